//! Writes a map in the one layout that keeps diffs small and merges sound: a line for each entry.
//!
//! Every entry ends in a comma and every bracket of a section has its own line, even when the
//! section is empty, so adding an entry touches no other line. From version 2 on, no git conflict
//! takes in a bracket that does not also close within it:
//!
//! - Four lines part the entries of two sections, since git joins conflicts that are any closer.
//! - Every section is written, and the last closes otherwise than `rows`, so a diff from version 1
//!   cannot take the end of one for the end of the other.

use std::fmt::{self, Write};

use glam::IVec3;

use super::literals::{color, face_field, string, strings, triple};
use super::schema::AIR;
use super::{forms, markers, prefabs, renames, tiles, version, world};
use crate::format::output::{self, LimitedOutput, counted};
use crate::format::{ExportError, least};
use crate::map::{
    BlockType, CHUNK_SIDE, Cell, Chunk, ChunkPos, Face, Look, Map, MapSettings, Model, Region,
    Transparency,
};

/// The file for `map`, unless it would be too large to read back. Equal maps give equal bytes.
pub fn try_write(map: &Map) -> Result<Vec<u8>, ExportError> {
    write_within(map, output::LIMIT)
}

/// The same, refusing to make more than `limit` bytes.
pub fn write_within(map: &Map, limit: usize) -> Result<Vec<u8>, ExportError> {
    let shortest_run = map.block_types().map(|block| block.name().len() + 1).min().unwrap_or(0);
    let rows = (least::runs(map) * shortest_run as u64, counted(map.block_count(), "block"));
    let mut out =
        LimitedText { output: LimitedOutput::for_map("ron", limit, map, rows)?, refusal: None };
    match write_map(&mut out, map) {
        Ok(()) => Ok(out.output.into_bytes()),
        Err(error) => Err(out.refusal.unwrap_or_else(|| ExportError(error.to_string()))),
    }
}

/// The same with no limit, for a map that is known to be small.
pub fn write(map: &Map) -> Vec<u8> {
    let mut text = String::new();
    write_map(&mut text, map).expect("writing to a string cannot fail");
    text.into_bytes()
}

/// Keeps the cause that a `fmt::Error` has no room for.
struct LimitedText {
    output: LimitedOutput,
    refusal: Option<ExportError>,
}

impl Write for LimitedText {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.output.append(text.as_bytes()).map_err(|refusal| {
            self.refusal = Some(refusal);
            fmt::Error
        })
    }
}

fn write_map(out: &mut impl Write, map: &Map) -> fmt::Result {
    let (origin, size) = (map.bounds().min(), map.bounds().size());
    let version = version::needed_by(map);
    let gap = if version == 1 { "" } else { "\n\n" };
    writeln!(out, "(\n    version: {version},")?;
    writeln!(out, "    origin: {},\n    size: {},", triple(origin), triple(size))?;
    world::write(out, map.settings())?;
    if map.types().is_joining() {
        writeln!(out, "    joining: true,")?;
    }
    writeln!(out, "    blocks: {{")?;
    for block in map.block_types() {
        write_block(out, block)?;
    }
    writeln!(out, "    }},\n{gap}    rows: [")?;
    let mut runs = Vec::new();
    for start in Region::new(origin, size.with_x(1)).cells() {
        find_runs(map, start, &mut runs);
        write_row(out, map, start, &runs)?;
    }
    writeln!(out, "    ],")?;
    if version > 1 {
        writeln!(out, "{gap}    marker_kinds: {{")?;
        markers::write_kinds(out, map.marker_set())?;
        writeln!(out, "    }},\n{gap}    markers: {{")?;
        markers::write_markers(out, map.marker_set(), version)?;
        writeln!(out, "    }},\n{gap}    tiles: {{")?;
        tiles::write(out, map.types().tiles())?;
        writeln!(out, "    }},")?;
    }
    let MapSettings { prefabs, copies, renames, .. } = map.settings();
    if !prefabs.is_empty() || !copies.is_empty() {
        out.write_str(gap)?;
        prefabs::write(out, prefabs)?;
        out.write_str(gap)?;
        prefabs::write_copies(out, copies)?;
    }
    if let Some(list) = renames {
        out.write_str(gap)?;
        renames::write(out, list)?;
    }
    writeln!(out, ")")
}

pub fn write_block(out: &mut impl Write, block: &BlockType) -> fmt::Result {
    write!(out, "        {}: (", string(block.name()))?;
    match block.look() {
        Look::Tiles(tiles) => {
            let mut fields = Vec::new();
            for (field, tile) in tile_fields(tiles) {
                fields.push(format!("{field}: {}", string(tile)));
            }
            write!(out, "tiles: ({})", fields.join(", "))?;
        }
        Look::Color(rgba) => write!(out, "color: {}", color(*rgba))?,
    }
    match block.transparency() {
        Transparency::Opaque => {}
        Transparency::Cutout => out.write_str(", transparency: Cutout")?,
        Transparency::Translucent => out.write_str(", transparency: Translucent")?,
    }
    if block.light() > 0 {
        write!(out, ", light: {}", block.light())?;
    }
    if block.tags().next().is_some() {
        write!(out, ", tags: {}", strings(block.tags()))?;
    }
    if block.is_solid() != version::solid_if_absent(block) {
        write!(out, ", solid: {}", block.is_solid())?;
    }
    if block.is_invisible() {
        out.write_str(", invisible: true")?;
    }
    if block.is_slim() {
        out.write_str(", slim: true")?;
    }
    if block.model() != Model::Block {
        write!(out, ", model: {:?}", block.model())?;
    }
    writeln!(out, "),")
}

/// The shortest of three forms: one tile; sides, up and down; or all six.
fn tile_fields(tiles: &[String; 6]) -> Vec<(&'static str, &str)> {
    let on = |face: Face| tiles[face as usize].as_str();
    let own = |face| (face_field(face), on(face));
    let side = on(Face::East);
    if tiles.iter().all(|tile| tile == side) {
        vec![("all", side)]
    } else if [Face::West, Face::South, Face::North].map(on) == [side; 3] {
        vec![("sides", side), own(Face::Up), own(Face::Down)]
    } else {
        Face::ALL.map(own).to_vec()
    }
}

/// Replaces `runs` with those from `start` to the map's east edge, less any air at the end.
pub fn find_runs(map: &Map, start: IVec3, runs: &mut Vec<(usize, Cell)>) {
    runs.clear();
    let mut add = |count, cell| match runs.last_mut() {
        Some((len, last)) if *last == cell => *len += count,
        _ => runs.push((count, cell)),
    };
    let (mut at, end_x) = (start, map.bounds().end().x);
    while at.x < end_x {
        let (chunk, index) = (map.chunk(ChunkPos::of(at)), Chunk::index_of(at));
        let width = (CHUNK_SIDE - index % CHUNK_SIDE).min((end_x - at.x) as usize);
        match chunk.uniform() {
            Some(cell) => add(width, cell),
            None if chunk.filled()[index / CHUNK_SIDE] == 0 => add(width, Cell::AIR),
            None => (index..index + width).for_each(|index| add(1, chunk.cell(index))),
        }
        at.x += width as i32;
    }
    runs.pop_if(|(_, cell)| cell.is_air());
}

fn write_row(out: &mut impl Write, map: &Map, start: IVec3, runs: &[(usize, Cell)]) -> fmt::Result {
    let (x, runs) = match runs {
        [] => return Ok(()),
        [(gap, Cell::AIR), rest @ ..] => (start.x + *gap as i32, rest),
        _ => (start.x, runs),
    };
    write!(out, "        (y: {}, z: {}, x: {x}, cells: \"", start.y, start.z)?;
    for (index, &(count, cell)) in runs.iter().enumerate() {
        if index > 0 {
            out.write_str(" ")?;
        }
        if count > 1 {
            write!(out, "{count}*")?;
        }
        // No character of a name needs an escape.
        out.write_str(map.types().of(cell).map_or(AIR, BlockType::name))?;
        if let Some(suffix) = forms::suffix(cell.form()) {
            write!(out, "/{suffix}")?;
        }
    }
    writeln!(out, "\"),")
}
