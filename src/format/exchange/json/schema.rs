//! The objects of the JSON file. Their names and words are promised, so none is derived from a
//! name in the code.

use std::fmt;

use glam::{IVec3, Vec3};
use serde::Serialize;

use crate::format::ron;
use crate::map::{
    BlockType, Facing, Form, Look, Marker, MarkerKind, Prop, Role, Sea, Terrain, Transparency,
    Tuning, Value, Wave, WaveSource,
};

/// Unity reads it as a `Vector3`.
#[derive(Serialize)]
pub struct Xyz<T> {
    x: T,
    y: T,
    z: T,
}

impl From<IVec3> for Xyz<i32> {
    fn from(IVec3 { x, y, z }: IVec3) -> Self {
        Self { x, y, z }
    }
}

impl From<Vec3> for Xyz<f32> {
    fn from(Vec3 { x, y, z }: Vec3) -> Self {
        Self { x, y, z }
    }
}

pub fn facing_name(facing: Facing) -> &'static str {
    ["east", "west", "south", "north"][facing as usize]
}

fn hex(color: &[u8]) -> String {
    color.iter().fold("#".to_owned(), |text, channel| format!("{text}{channel:02x}"))
}

#[derive(Serialize)]
pub struct BlockData<'a> {
    name: &'a str,
    tiles: &'a [String],
    color: String,
    transparency: &'static str,
    light: u8,
    tags: Vec<&'a str>,
    solid: bool,
    invisible: bool,
    slim: bool,
    model: String,
}

impl<'a> BlockData<'a> {
    pub fn of(block: &'a BlockType) -> Self {
        let (tiles, color) = match block.look() {
            Look::Tiles(names) => (&names[..], [255; 4]),
            Look::Color(color) => (&[][..], *color),
        };
        Self {
            name: block.name(),
            tiles,
            color: hex(&color),
            transparency: match block.transparency() {
                Transparency::Opaque => "opaque",
                Transparency::Cutout => "cutout",
                Transparency::Translucent => "translucent",
            },
            light: block.light(),
            tags: block.tags().collect(),
            solid: block.is_solid(),
            invisible: block.is_invisible(),
            slim: block.is_slim(),
            model: format!("{:?}", block.model()).to_lowercase(),
        }
    }
}

#[derive(Serialize)]
pub struct TileData<'a> {
    pub name: &'a str,
    pub side: usize,
    /// In base64.
    pub png: String,
}

#[derive(Serialize)]
pub struct FormData {
    shape: &'static str,
    facing: &'static str,
    upside_down: bool,
    against: String,
    layers: u8,
}

impl FormData {
    pub fn of(form: Form) -> Self {
        Self {
            shape: ["cube", "slab", "stairs", "ramp"][form.shape() as usize],
            facing: facing_name(form.facing()),
            upside_down: form.is_upside_down(),
            against: format!("{:?}", form.lies_against()).to_lowercase(),
            layers: form.layers(),
        }
    }
}

/// A value in the one of the fields that its type uses.
#[derive(Serialize)]
pub struct PropertyData<'a> {
    name: &'a str,
    r#type: &'static str,
    flag: bool,
    number: f64,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    links: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Vec<Xyz<i32>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    choices: Option<&'a [String]>,
}

pub fn link_list(value: &Value) -> Option<Vec<String>> {
    let Value::Links(ids) = value else { return None };
    Some(ids.iter().map(ToString::to_string).collect())
}

pub fn path_points(value: &Value) -> Option<Vec<Xyz<i32>>> {
    Some(value.as_path()?.iter().copied().map(Xyz::from).collect())
}

#[derive(Serialize)]
pub struct CharacterData {
    speed: i32,
    jump: i32,
}

impl CharacterData {
    pub fn of(character: Tuning) -> Self {
        Self { speed: character.speed(), jump: character.jump() }
    }
}

impl<'a> PropertyData<'a> {
    pub fn of(name: &'a str, value: &Value, choices: Option<&'a [String]>) -> Self {
        let link = value.as_link().map(|id| id.to_string());
        Self {
            name,
            r#type: match value {
                Value::Flag(_) => "flag",
                Value::Number(_) => "number",
                Value::Text(_) => "text",
                Value::Choice(_) => "choice",
                Value::Link(_) => "link",
                Value::Links(_) => "links",
                Value::Path(_) => "path",
            },
            flag: value.as_flag().unwrap_or_default(),
            number: value.as_number().unwrap_or_default(),
            text: value.as_text().map(str::to_owned).or(link).unwrap_or_default(),
            links: link_list(value),
            path: path_points(value),
            choices,
        }
    }
}

#[derive(Serialize)]
pub struct KindData<'a> {
    name: &'a str,
    zone: bool,
    icon: &'a str,
    color: String,
    properties: Vec<PropertyData<'a>>,
    role: &'static str,
    has_prop: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    prop: Option<PropData>,
}

#[derive(Serialize)]
struct PropData {
    size: Xyz<i32>,
    scale: f32,
    offset: Xyz<f32>,
    yaw: f64,
    solid: bool,
    png: String,
}

impl PropData {
    fn of(prop: &Prop) -> Result<Self, fmt::Error> {
        let [x, y, z] = prop.offset.to_array();
        Ok(Self {
            size: prop.model.size().into(),
            scale: prop.scale,
            offset: Xyz { x, y, z },
            yaw: prop.yaw.degrees(),
            solid: prop.is_solid,
            png: ron::picture_of(&prop.model)?,
        })
    }
}

impl<'a> KindData<'a> {
    pub fn of(kind: &'a MarkerKind) -> Result<Self, fmt::Error> {
        let MarkerKind { name, is_zone, icon, color, properties, prop, role } = kind;
        let properties = properties
            .iter()
            .map(|each| PropertyData::of(&each.name, &each.default, Some(&each.choices)));
        Ok(Self {
            name,
            zone: *is_zone,
            icon,
            color: hex(color),
            properties: properties.collect(),
            role: role.map_or("", Role::name),
            has_prop: prop.is_some(),
            prop: prop.as_ref().map(PropData::of).transpose()?,
        })
    }
}

#[derive(Serialize)]
pub struct MarkerData<'a> {
    id: String,
    kind: &'a str,
    name: &'a str,
    cell: Xyz<i32>,
    size: Xyz<i32>,
    position: Xyz<f32>,
    facing: &'static str,
    forward: Xyz<i32>,
    yaw: f64,
    properties: Vec<PropertyData<'a>>,
}

impl<'a> MarkerData<'a> {
    pub fn of(marker: &'a Marker) -> Self {
        let [x, y, z] = marker.position().to_array();
        let properties = marker.properties().map(|(name, own)| PropertyData::of(name, own, None));
        Self {
            id: marker.id().to_string(),
            kind: marker.kind(),
            name: marker.name(),
            cell: marker.region().min().into(),
            size: marker.region().size().into(),
            position: Xyz { x, y, z },
            facing: facing_name(marker.facing()),
            forward: marker.facing().direction().into(),
            yaw: marker.yaw().degrees(),
            properties: properties.collect(),
        }
    }
}

#[derive(Serialize)]
pub struct SeaData {
    level: f32,
    waves: Vec<WaveData>,
}

#[derive(Serialize)]
struct WaveData {
    amplitude: f32,
    wavelength: f32,
    source: &'static str,
    heading: f32,
    x: f32,
    z: f32,
}

impl SeaData {
    pub fn of(sea: &Sea) -> Self {
        let waves = sea.waves().iter().map(|&Wave { amplitude, wavelength, source }| {
            let (source, heading, [x, z]) = match source {
                WaveSource::Heading(heading) => ("heading", heading, [0.0; 2]),
                WaveSource::Point(point) => ("point", 0.0, point.to_array()),
            };
            WaveData { amplitude, wavelength, source, heading, x, z }
        });
        Self { level: sea.level(), waves: waves.collect() }
    }
}

#[derive(Serialize)]
pub struct TerrainData {
    generator: u32,
    seed: u32,
    landform: &'static str,
    origin: Xyz<i32>,
    size: Xyz<i32>,
    shore: i32,
    height: u8,
    scale: u8,
    roughness: u8,
    trees: u8,
    endless: bool,
}

impl TerrainData {
    pub fn of(terrain: &Terrain) -> Self {
        let Terrain {
            version,
            seed,
            landform,
            frame,
            shore,
            height,
            scale,
            roughness,
            trees,
            endless,
        } = *terrain;
        let (origin, size) = (frame.min().into(), frame.size().into());
        Self {
            generator: version,
            seed,
            landform: landform.name(),
            origin,
            size,
            shore,
            height,
            scale,
            roughness,
            trees,
            endless,
        }
    }
}
