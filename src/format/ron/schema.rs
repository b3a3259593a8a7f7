//! What a file holds. These types follow the file, never the map in memory.
//!
//! Later versions only add, so one schema reads them all. `markers`, `world` and `tiles` have the
//! types for what version 2 added.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, Visitor};

use super::literals::face_field;
use super::markers::{KindEntry, MarkerEntry};
use super::prefabs::{CopyEntry, PrefabEntry};
use super::rows::RowEntry;
use super::section::{Append, Named, Section};
use super::world::SettingFields;
use crate::map::{
    BlockId, CustomTiles, Face, LinkedCopies, MapError, Markers, Model, Prefabs, Rename,
};

/// The name of an empty cell.
pub const AIR: &str = "air";

pub struct MapFile<'a> {
    pub version: u32,
    pub origin: Option<[i32; 3]>,
    pub size: [i32; 3],
    pub settings: SettingFields,
    pub joining: Option<bool>,
    pub blocks: Named<BlockEntry>,
    pub rows: Section<RowEntry<'a>>,
    pub marker_kinds: Named<KindEntry>,
    pub markers: Named<MarkerEntry>,
    pub tiles: Named<String>,
    pub prefabs: Named<PrefabEntry<'a>>,
    pub copies: Named<CopyEntry>,
    pub renames: Option<Vec<Rename>>,
}

#[derive(Deserialize)]
#[serde(rename = "Block", deny_unknown_fields)]
pub struct BlockEntry {
    pub tiles: Option<Tiles>,
    pub color: Option<String>,
    pub transparency: Option<TransparencyName>,
    pub light: Option<u8>,
    pub tags: Option<Vec<String>>,
    pub solid: Option<bool>,
    pub invisible: Option<bool>,
    pub slim: Option<bool>,
    pub model: Option<Model>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename = "Transparency")]
pub enum TransparencyName {
    Opaque,
    Cutout,
    Translucent,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tiles {
    all: Option<String>,
    sides: Option<String>,
    east: Option<String>,
    west: Option<String>,
    up: Option<String>,
    down: Option<String>,
    south: Option<String>,
    north: Option<String>,
}

impl Tiles {
    /// Each field that is present, with its tile.
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let Self { all, sides, east, west, up, down, south, north } = self;
        let faces = Face::ALL.map(face_field).into_iter().zip([east, west, up, down, south, north]);
        [("all", all), ("sides", sides)]
            .into_iter()
            .chain(faces)
            .filter_map(|(field, tile)| Some((field, tile.as_deref()?)))
    }

    /// The tile on `face`: the narrowest field wins.
    pub fn on(&self, face: Face) -> Option<&str> {
        let own = self.fields().find(|&(field, _)| field == face_field(face));
        let side = self.sides.as_deref().filter(|_| !matches!(face, Face::Up | Face::Down));
        own.map(|(_, tile)| tile).or(side).or(self.all.as_deref())
    }
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum MapField {
    Version,
    Origin,
    Size,
    TimeOfDay,
    Terrain,
    Sea,
    Character,
    Properties,
    Joining,
    Blocks,
    Rows,
    MarkerKinds,
    Markers,
    Tiles,
    Prefabs,
    Copies,
    Renames,
}

/// By hand, since a derived one would refuse a section that is given twice.
impl<'de> Deserialize<'de> for MapFile<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Map", &[], MapVisitor)
    }
}

struct MapVisitor;

impl<'de> Visitor<'de> for MapVisitor {
    type Value = MapFile<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let fields = &mut fields;
        // The version's value is checked before parsing.
        let (mut version, mut origin, mut size, mut time) = (None::<u32>, None, None, None);
        let (mut terrain, mut sea, mut joining) = (None, None, None);
        let (mut character, mut properties) = (None, None);
        let (mut blocks, mut rows) = (Section::new("blocks"), Section::new("rows"));
        let (mut kinds, mut markers) = (Section::new("marker_kinds"), Section::new("markers"));
        let (mut tiles, mut renames) = (Section::new("tiles"), None);
        let (mut prefabs, mut copies) = (Section::new("prefabs"), Section::new("copies"));
        while let Some(field) = fields.next_key()? {
            use MapError::{TooManyBlockTypes, TooManyMarkerKinds, TooManyMarkers, TooManyTiles};
            match field {
                MapField::Version => once(fields, "version", &mut version),
                MapField::Origin => once(fields, "origin", &mut origin),
                MapField::Size => once(fields, "size", &mut size),
                MapField::TimeOfDay => once(fields, "time_of_day", &mut time),
                MapField::Terrain => once(fields, "terrain", &mut terrain),
                MapField::Sea => once(fields, "sea", &mut sea),
                MapField::Character => once(fields, "character", &mut character),
                MapField::Properties => once(fields, "properties", &mut properties),
                MapField::Joining => once(fields, "joining", &mut joining),
                MapField::Blocks => append(fields, &mut blocks, BlockId::LIMIT, TooManyBlockTypes),
                MapField::Rows => fields.next_value().map(|part| join(rows.next_part(), part)),
                MapField::MarkerKinds => {
                    append(fields, &mut kinds, Markers::KIND_LIMIT, TooManyMarkerKinds)
                }
                MapField::Markers => append(fields, &mut markers, Markers::LIMIT, TooManyMarkers),
                MapField::Tiles => append(fields, &mut tiles, CustomTiles::LIMIT, TooManyTiles),
                MapField::Prefabs => {
                    append(fields, &mut prefabs, Prefabs::LIMIT, MapError::TooManyPrefabs)
                }
                MapField::Copies => {
                    append(fields, &mut copies, LinkedCopies::LIMIT, MapError::TooManyCopies)
                }
                MapField::Renames => once(fields, "renames", &mut renames),
            }?;
        }
        Ok(MapFile {
            version: version.ok_or_else(|| Error::missing_field("version"))?,
            origin: origin.flatten(),
            size: size.ok_or_else(|| Error::missing_field("size"))?,
            settings: SettingFields {
                time_of_day: time.flatten(),
                terrain: terrain.flatten(),
                sea: sea.flatten(),
                character: character.flatten(),
                properties: properties.flatten(),
            },
            joining: joining.flatten(),
            blocks,
            rows,
            marker_kinds: kinds,
            markers,
            tiles,
            prefabs,
            copies,
            renames: renames.flatten(),
        })
    }
}

pub fn once<'de, A: MapAccess<'de>, T: Deserialize<'de>>(
    fields: &mut A,
    name: &'static str,
    place: &mut Option<T>,
) -> Result<(), A::Error> {
    if place.is_some() {
        return Err(Error::duplicate_field(name));
    }
    fields.next_value().map(|value| *place = Some(value))
}

pub fn append<'de, A: MapAccess<'de>, T: Deserialize<'de>>(
    fields: &mut A,
    section: &mut Named<T>,
    limit: usize,
    too_many: MapError,
) -> Result<(), A::Error> {
    fields.next_value_seed(Append { entries: section.next_part(), limit, too_many: &too_many })
}

/// The first part may be most of a large file, and is not copied.
fn join<T>(all: &mut Vec<T>, part: Vec<T>) {
    if all.is_empty() { *all = part } else { all.extend(part) }
}
