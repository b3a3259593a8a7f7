//! A map as JSON, for engines without RON. `docs/exchange.md` is the reference.
//!
//! Invariant: Unity's `JsonUtility` can read all of it. So there is no dictionary, no array directly
//! within an array, no null, no field whose type varies, and no name that is a C# keyword.

mod schema;

use std::collections::BTreeSet;
use std::io::{self, Write};

use base64::Engine;
use glam::IVec3;
use serde::Serialize;

pub use schema::{CharacterData, SeaData, TerrainData, Xyz, facing_name, link_list, path_points};

use self::schema::{BlockData, FormData, KindData, MarkerData, PropertyData, TileData};
use super::kind::{Exported, FileKind, MenuEntry};
use super::picture;
use crate::art;
use crate::format::output::{self, ExportError, LimitedOutput, counted};
use crate::format::{least, ron};
use crate::map::{Form, Look, Map, MapSettings};
use crate::text::text;

pub const KIND: FileKind = FileKind {
    extension: "json",
    recognises: None,
    read: None,
    write: Some(write),
    menu: Some(MenuEntry {
        icon: "BRACKETS_CURLY",
        name: || text!("exchange-json-name"),
        purpose: || text!("exchange-json-purpose"),
    }),
};

/// Raised when a field goes or changes its meaning, not when one is added.
const VERSION: u32 = 1;
const SHORTEST_RUN: &str = "\n    0,0,0,1,0,0";

pub fn write(map: &Map) -> Result<Exported, ExportError> {
    write_within(map, output::LIMIT)
}

/// The same, refusing to make more than `limit` bytes.
pub fn write_within(map: &Map, limit: usize) -> Result<Exported, ExportError> {
    let runs = (least::runs(map) * SHORTEST_RUN.len() as u64, counted(map.block_count(), "block"));
    let mut out = LimitedOutput::for_map("json", limit, map, runs)?;
    write_map(&mut out, map, &tiles(map)?).map_err(|error| ExportError(error.to_string()))?;
    Ok(Exported { bytes: out.into_bytes(), losses: Vec::new() })
}

/// The custom tiles, and the built-in ones that a type names: another engine has none of ours.
fn tiles(map: &Map) -> Result<Vec<TileData<'_>>, ExportError> {
    let mut names: BTreeSet<&str> = map.types().tiles().iter().map(|(name, _)| name).collect();
    for block in map.block_types() {
        if let Look::Tiles(tiles) = block.look() {
            names.extend(tiles.iter().map(String::as_str));
        }
    }
    let pictures =
        names.into_iter().filter_map(|name| Some((name, art::tile_picture(map.types(), name)?)));
    pictures
        .map(|(name, pixels)| {
            let png = base64::engine::general_purpose::STANDARD.encode(picture::encode(&pixels)?);
            Ok(TileData { name, side: pixels.width, png })
        })
        .collect()
}

fn write_map(out: &mut LimitedOutput, map: &Map, tiles: &[TileData]) -> io::Result<()> {
    writeln!(out, "{{")?;
    field(out, "format", "voxpad")?;
    field(out, "version", VERSION)?;
    field(out, "origin", Xyz::from(map.bounds().min()))?;
    field(out, "size", Xyz::from(map.bounds().size()))?;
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
    field(out, "time_of_day", time.hours())?;
    field(out, "has_sea", sea.is_some())?;
    if let Some(sea) = sea {
        field(out, "sea", SeaData::of(sea))?;
    }
    field(out, "has_terrain", terrain.is_some())?;
    if let Some(terrain) = terrain {
        field(out, "terrain", TerrainData::of(terrain))?;
    }
    field(out, "character", CharacterData::of(*character))?;
    list(out, "properties", properties.iter().map(|(name, it)| PropertyData::of(name, it, None)))?;
    field(out, "joining", map.types().is_joining())?;
    list(out, "blocks", map.block_types().map(BlockData::of))?;
    list(out, "tiles", tiles)?;
    list(out, "forms", Form::all_with_laid().map(FormData::of))?;
    let kinds: Result<Vec<_>, _> = map.marker_set().kinds().iter().map(KindData::of).collect();
    list(out, "marker_kinds", kinds.map_err(io::Error::other)?)?;
    list(out, "markers", map.markers().map(MarkerData::of))?;
    runs(out, map)?;
    writeln!(out, "}}")
}

fn field(out: &mut LimitedOutput, name: &str, value: impl Serialize) -> io::Result<()> {
    write!(out, "  \"{name}\": ")?;
    serde_json::to_writer(&mut *out, &value)?;
    writeln!(out, ",")
}

/// An item a line, so that the file can be read and compared.
fn list(
    out: &mut LimitedOutput,
    name: &str,
    items: impl IntoIterator<Item = impl Serialize>,
) -> io::Result<()> {
    write!(out, "  \"{name}\": [")?;
    let mut separator = "";
    for item in items {
        write!(out, "{separator}\n    ")?;
        serde_json::to_writer(&mut *out, &item)?;
        separator = ",";
    }
    writeln!(out, "\n  ],")
}

/// Six numbers a run in one flat array, which parses several times smaller than objects would.
fn runs(out: &mut LimitedOutput, map: &Map) -> io::Result<()> {
    let mut places = [0; Form::LIMIT];
    for (place, form) in Form::all_with_laid().enumerate() {
        places[form.index()] = place;
    }
    write!(out, "  \"runs\": [")?;
    let (min, end) = (map.bounds().min(), map.bounds().end());
    let (mut row, mut separator) = (Vec::new(), "");
    for (y, z) in (min.y..end.y).flat_map(|y| (min.z..end.z).map(move |z| (y, z))) {
        ron::find_runs(map, IVec3::new(min.x, y, z), &mut row);
        let mut x = min.x;
        for &(length, cell) in &row {
            if let Some(block) = cell.block() {
                let (block, form) = (block.index(), places[cell.form().index()]);
                write!(out, "{separator}\n    {x},{y},{z},{length},{block},{form}")?;
                separator = ",";
            }
            x += length as i32;
        }
    }
    writeln!(out, "\n  ]")
}
