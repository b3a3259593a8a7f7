//! The `prefabs` and `copies` sections.

use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Write};
use std::sync::Arc;

use glam::IVec3;
use serde::Deserialize;

use super::forms;
use super::literals::{string, triple};
use super::markers::{self, MarkerEntry};
use super::properties::parse_id;
use super::rows::{self, RowEntry};
use super::section::{Entry, Named};
use crate::format::error::{ContentError, quoted};
use crate::map::{
    BlockType, CellTransform, Form, LinkedCopies, LinkedCopy, Map, MapError, Orientation, Prefab,
    PrefabBlock, PrefabBlocks, Prefabs,
};

#[derive(Deserialize)]
#[serde(rename = "Prefab", deny_unknown_fields)]
pub struct PrefabEntry<'a> {
    #[serde(borrow, default)]
    rows: Vec<RowEntry<'a>>,
    #[serde(default)]
    markers: BTreeMap<String, MarkerEntry>,
}

#[derive(Deserialize)]
#[serde(rename = "Copy", deny_unknown_fields)]
pub struct CopyEntry {
    prefab: String,
    at: [i32; 3],
    turns: Option<u8>,
    mirrored: Option<bool>,
    upside_down: Option<bool>,
}

pub fn read(section: &Named<PrefabEntry>, text: &str) -> Result<Prefabs, ContentError> {
    let (mut prefabs, mut seen) = (Prefabs::default(), HashMap::new());
    for ((name, file), entry) in section.entries(text) {
        if let Some(first) = seen.insert(name, entry.index) {
            return Err(entry.duplicate(first, "prefab", &quoted(name), "keep one"));
        }
        let blocks = read_blocks(file, entry)?;
        let markers = file.markers.iter().map(|(id, it)| markers::read_loose(id, it, entry));
        Prefab::new(blocks, markers.collect::<Result<Vec<_>, _>>()?)
            .and_then(|prefab| prefabs.put(name, Arc::new(prefab)))
            .map_err(|error| entry.error(&[], error.to_string()))?;
    }
    Ok(prefabs)
}

fn read_blocks(file: &PrefabEntry, entry: Entry) -> Result<PrefabBlocks, ContentError> {
    let mut blocks = PrefabBlocks::new();
    for (index, row) in file.rows.iter().enumerate() {
        read_row(row, &mut blocks).map_err(|cause| entry.error_in("rows", index, cause))?;
    }
    Ok(blocks)
}

fn read_row(row: &RowEntry, blocks: &mut PrefabBlocks) -> Result<(), String> {
    let mut along = 0;
    for run in row.cells.split_whitespace() {
        let (count, word) = rows::split_run(run)?;
        if count > (Prefab::MAX_SIDE - along) as u64 {
            return Err(MapError::BadPrefabSize.to_string());
        } else if blocks.len() > Prefab::MAX_BLOCKS {
            return Err(MapError::TooManyPrefabs.to_string());
        }
        let (name, form) = match word.split_once('/') {
            Some((name, suffix)) => (name, forms::parse(suffix)?),
            None => (word, Form::CUBE),
        };
        let (block, end) = (PrefabBlock { name: name.into(), form }, along + count as i32);
        if name != "air" {
            if !BlockType::can_be_named(name) {
                return Err(format!("{} cannot name a block type", quoted(name)));
            }
            let key = |step: i32| [row.y, row.z, row.x.saturating_add(step)];
            blocks.extend((along..end).map(|step| (key(step), block.clone())));
        }
        along = end;
    }
    Ok(())
}

pub fn read_copies(section: &Named<CopyEntry>, text: &str) -> Result<LinkedCopies, ContentError> {
    let (mut copies, mut seen) = (LinkedCopies::default(), HashMap::new());
    for ((id, file), entry) in section.entries(text) {
        let id = parse_id(id).map_err(|cause| entry.error(&[], cause))?;
        let (at, turns, reach) =
            (IVec3::from(file.at), file.turns.unwrap_or(0), 2 * Map::MAX_ORIGIN);
        if let Some(first) = seen.insert(id, entry.index) {
            return Err(entry.duplicate(first, "copy", &format!("the id `{id}`"), "keep one"));
        } else if at.min_element() < -reach || at.max_element() > reach {
            return Err(entry.error(&["at"], format!("a copy is within {reach} cells of zero")));
        } else if turns > 3 {
            return Err(entry.error(&["turns"], format!("`turns` is from 0 to 3, not {turns}")));
        }
        let [is_mirrored, is_flipped] =
            [file.mirrored, file.upside_down].map(|it| it == Some(true));
        let transform =
            CellTransform::new(Orientation::of_steps(is_mirrored, is_flipped, turns), at);
        let copy = LinkedCopy { id, prefab: file.prefab.clone(), transform };
        copies.put(copy).map_err(|error| entry.error(&[], error.to_string()))?;
    }
    Ok(copies)
}

pub fn write(out: &mut impl Write, prefabs: &Prefabs) -> fmt::Result {
    writeln!(out, "    prefabs: {{")?;
    for (name, prefab) in prefabs.iter() {
        writeln!(out, "        {}: (rows: [", string(name))?;
        let blocks: Vec<_> = prefab.blocks().iter().collect();
        blocks.chunk_by(|a, b| a.0[..2] == b.0[..2]).try_for_each(|row| write_row(out, row))?;
        writeln!(out, "        ], markers: {{")?;
        for marker in prefab.markers().values() {
            out.write_str("    ")?;
            markers::write_marker(out, marker, marker.region().volume() > 1, None)?;
        }
        writeln!(out, "        }}),")?;
    }
    writeln!(out, "    }},")
}

fn write_row(out: &mut impl Write, row: &[(&[i32; 3], &PrefabBlock)]) -> fmt::Result {
    let [y, z, mut x] = *row[0].0;
    write!(out, "            (y: {y}, z: {z}, x: {x}, cells: \"")?;
    let counted = |count, word: String| if count == 1 { word } else { format!("{count}*{word}") };
    let mut words = Vec::new();
    for run in row.chunk_by(|a, b| a.1 == b.1 && a.0[2] + 1 == b.0[2]) {
        let (start, PrefabBlock { name, form }) = (run[0].0[2], run[0].1);
        words.extend((start > x).then(|| counted(start - x, "air".to_owned())));
        let word =
            forms::suffix(*form).map_or_else(|| name.to_string(), |it| format!("{name}/{it}"));
        words.push(counted(run.len() as i32, word));
        x = start + run.len() as i32;
    }
    writeln!(out, "{}\"),", words.join(" "))
}

pub fn write_copies(out: &mut impl Write, copies: &LinkedCopies) -> fmt::Result {
    writeln!(out, "    copies: {{")?;
    for LinkedCopy { id, prefab, transform } in copies.iter() {
        let (is_mirrored, is_upside_down, turns) = transform.orientation.steps();
        let (prefab, at) = (string(prefab), triple(transform.position(IVec3::ZERO)));
        write!(out, "        \"{id}\": (prefab: {prefab}, at: {at}, turns: {turns}")?;
        out.write_str(if is_mirrored { ", mirrored: true" } else { "" })?;
        out.write_str(if is_upside_down { ", upside_down: true" } else { "" })?;
        writeln!(out, "),")?;
    }
    writeln!(out, "    }},")
}
