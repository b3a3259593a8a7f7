//! A map as binary glTF, which any engine can show and collide with. `docs/exchange.md` is the
//! reference.
//!
//! Invariants: a block is one metre, in the map's own coordinates; equal maps give
//! equal bytes.

mod blocks;
mod collision;
mod container;
mod floats;
mod lights;
mod markers;
mod materials;
mod paint;
mod part;
mod props;
mod sea;
mod seams;
mod slopes;
mod steps;
mod tags;

use std::collections::BTreeMap;

use gltf_json::{Node, Scene};
use serde::Serialize;

use self::container::{Container, extras};
use self::lights::DaylightData;
pub use self::materials::Materials;
use super::json::{CharacterData, SeaData, TerrainData, Xyz};
use super::kind::{Exported, FileKind, MenuEntry};
use crate::format::output::{self, ExportError, LimitedOutput, counted};
use crate::map::{CHUNK_ROWS, CHUNK_SIDE, Map, MapSettings};
use crate::play::Parted;
use crate::text::{Text, text};
use crate::water::Water;

pub const KIND: FileKind = FileKind {
    extension: "glb",
    recognises: None,
    read: None,
    write: Some(write),
    menu: Some(MenuEntry {
        icon: "CUBE",
        name: || text!("exchange-glb-name"),
        purpose: || text!("exchange-glb-purpose"),
    }),
};

/// A second row of the menu. A file's extension always stands for [`KIND`].
pub const LIT: FileKind = FileKind {
    write: Some(|map| write_with(map, Materials::Lit)),
    menu: Some(MenuEntry {
        icon: "CUBE",
        name: || text!("exchange-glb-lit-name"),
        purpose: || text!("exchange-glb-lit-purpose"),
    }),
    ..KIND
};

/// Of the extras and the names of nodes. Raised when one goes or changes its meaning.
const VERSION: u32 = 1;

#[derive(Serialize)]
struct MapExtras<'a> {
    format: &'static str,
    version: u32,
    origin: Xyz<i32>,
    size: Xyz<i32>,
    time_of_day: f32,
    character: CharacterData,
    properties: BTreeMap<&'a str, serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sea: Option<SeaData>,
    #[serde(skip_serializing_if = "Option::is_none")]
    terrain: Option<TerrainData>,
    materials: Materials,
    daylight: DaylightData,
}

pub fn write(map: &Map) -> Result<Exported, ExportError> {
    write_with(map, Materials::Baked)
}

pub fn write_with(map: &Map, materials: Materials) -> Result<Exported, ExportError> {
    write_file(map, materials, output::LIMIT)
}

/// As `write`, refusing to make more than `limit` bytes, which is within the 4 GB of any .glb.
pub fn write_within(map: &Map, limit: usize) -> Result<Exported, ExportError> {
    write_file(map, Materials::Baked, limit)
}

fn write_file(map: &Map, materials: Materials, limit: usize) -> Result<Exported, ExportError> {
    let quads = (least_quads(map) * blocks::QUAD_BYTES as u64, counted(map.face_count(), "face"));
    let mut glb = Container::new(LimitedOutput::for_map("glb", limit, map, quads)?);
    let (parted, water) = (Parted::of(map), Water::new(map));
    let blocks = blocks::add(&mut glb, &parted, materials)?;
    let collision = collision::add(&mut glb, map)?;
    let markers = markers::add(&mut glb, map);
    props::add(&mut glb, map, &markers, materials)?;
    floats::add(&mut glb, &water, &markers, materials)?;
    let children = [
        glb.group("blocks", blocks),
        collision,
        glb.group("markers", markers.clone()),
        props::add_collision(&mut glb, map)?,
        // Last, since importers give a repeated name to the first node that asks for it.
        collision::add_parts(&mut glb, map, &parted)?,
        tags::add(&mut glb, &parted)?,
        lights::add_lamps(&mut glb, &parted.fixed)?,
        sea::add(&mut glb, &water, materials)?,
    ];
    let children: Vec<_> = children.into_iter().flatten().collect();
    let MapSettings {
        time,
        terrain,
        sea,
        character,
        properties,
        prefabs: _,
        copies: _,
        renames: _,
    } = map.settings();
    // On a node, since not every importer keeps the extras of a scene.
    let extras = extras(MapExtras {
        format: "voxpad",
        version: VERSION,
        origin: map.bounds().min().into(),
        size: map.bounds().size().into(),
        time_of_day: time.hours(),
        character: CharacterData::of(*character),
        properties: markers::plain_values(properties.iter()),
        sea: sea.as_deref().map(SeaData::of),
        terrain: terrain.as_ref().map(TerrainData::of),
        materials,
        daylight: DaylightData::at(time.hours()),
    })?;
    let top = glb.root.push(Node {
        name: Some("map".to_owned()),
        children: (!children.is_empty()).then_some(children),
        extras,
        ..Node::default()
    });
    let scene = Scene { nodes: vec![top], name: None, extensions: None, extras: None };
    glb.root.scene = Some(glb.root.push(scene));
    let late_extras = map.markers().map(|marker| markers::extras_of(map, marker));
    Ok(Exported { bytes: glb.finish(markers.into_iter().zip(late_extras))?, losses: losses(map) })
}

/// No fewer quads than this are drawn. The open top of an opaque cube begins one if the cells to its
/// west and north are unlike it.
fn least_quads(map: &Map) -> u64 {
    let in_chunk = |pos| {
        let chunk = map.chunk(pos);
        let (opaque, filled) = (chunk.opaque(), chunk.filled());
        let [west, north] = [0, 2].map(|axis| chunk.same_as_previous(axis));
        let starts =
            |row: usize| opaque[row] & !(filled[row + CHUNK_SIDE] | west[row] | north[row]);
        (0..CHUNK_ROWS - CHUNK_SIDE).map(|row| starts(row).count_ones()).sum::<u32>()
    };
    map.used_chunks().map(in_chunk).map(u64::from).sum()
}

fn losses(map: &Map) -> Vec<Text> {
    let endless = map.terrain().filter(|terrain| terrain.endless);
    endless.map(|_| text!("exchange-glb-land")).into_iter().collect()
}
