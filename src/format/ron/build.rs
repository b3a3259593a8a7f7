//! Makes a map of a parsed file, checking all that the syntax cannot.

use glam::IVec3;

use super::scan::Step::{self, Field, Item};
use super::schema::{self, AIR, Block, MapFile, Row, Tiles, face_field};
use super::{forms, scan};
use crate::art;
use crate::format::error::{Fault, did_you_mean, line_at, quoted};
use crate::map::{
    BlockType, BlockTypes, Cell, Face, Look, Map, MapBuilder, MapError, Region, TimeOfDay,
    Transparency,
};

/// The map that `file` describes. `text` is what it was parsed from.
pub fn map(file: &MapFile, text: &str) -> Result<Map, Fault> {
    let mut types = BlockTypes::default();
    for (index, (name, block)) in file.blocks.0.iter().enumerate() {
        add_type(&mut types, name, block, Entry { text, list: "blocks", index })?;
    }

    let (origin, size) = (IVec3::from(file.origin.unwrap_or_default()), IVec3::from(file.size));
    let bounds = Region::new(origin, size);
    let mut builder = MapBuilder::new(bounds, types).map_err(|error| {
        let (field, error) = match error {
            MapError::FarOrigin(_) => ("origin", error),
            // As written: a region has no negative sides.
            MapError::BadSize(_) => ("size", MapError::BadSize(size)),
            _ => ("size", error),
        };
        Fault::at(text, scan::offset(text, &[Field(field)]), error.to_string())
    })?;

    if let Some(time) = &file.time_of_day {
        builder.set_time(TimeOfDay::parse(time).ok_or_else(|| {
            let cause = format!("a time of day is `00:00` to `23:59`, not {}", quoted(time));
            Fault::at(text, scan::offset(text, &[Field("time_of_day")]), cause)
        })?);
    }

    let mut first_at = vec![None::<u32>; (size.y * size.z) as usize];
    for (index, row) in file.rows.iter().enumerate() {
        let entry = Entry { text, list: "rows", index };
        let start = row_start(row, bounds, entry)?;
        let local = start - origin;
        if let Some(first) = first_at[(local.y * size.z + local.z) as usize].replace(index as u32) {
            let (y, z, line) = (row.y, row.z, entry.line_of(first as usize));
            let cause = format!("duplicate row: y {y}, z {z} is also on line {line}");
            return Err(entry.fault(&[], cause + "; keep one, or join them"));
        }
        fill_row(&mut builder, start, bounds, &row.cells)
            .map_err(|(run, cause)| entry.fault_in_cells(&row.cells, run, cause))?;
    }
    Ok(builder.finish())
}

/// A block type or a row, as the way to find its line when it is at fault.
#[derive(Clone, Copy)]
struct Entry<'a> {
    text: &'a str,
    list: &'static str,
    index: usize,
}

impl Entry<'_> {
    fn path(self, fields: &[&'static str]) -> Vec<Step> {
        let fields = fields.iter().copied().map(Field);
        [Field(self.list), Item(self.index)].into_iter().chain(fields).collect()
    }

    fn fault(self, fields: &[&'static str], cause: impl Into<String>) -> Fault {
        Fault::at(self.text, scan::offset(self.text, &self.path(fields)), cause)
    }

    /// The line of another entry of the same list.
    fn line_of(self, index: usize) -> usize {
        line_at(self.text, scan::offset(self.text, &Self { index, ..self }.path(&[])))
    }

    /// A fault at run number `run` of `cells`, which a person may have wrapped over many lines.
    fn fault_in_cells(self, cells: &str, run: usize, cause: String) -> Fault {
        let found = scan::value(self.text, &self.path(&["cells"])).and_then(|string| {
            let mut from = string.text.find('"')?;
            let mut start = from;
            for word in cells.split_whitespace().take(run + 1) {
                start = from + string.text[from..].find(word)?;
                from = start + word.len();
            }
            Some(string.start + start)
        });
        match found {
            Some(offset) => Fault::at(self.text, offset, cause),
            None => self.fault(&["cells"], cause),
        }
    }
}

fn add_type(types: &mut BlockTypes, name: &str, block: &Block, entry: Entry) -> Result<(), Fault> {
    let shown = quoted(name);
    if let Some(first) = types.find(name) {
        let line = entry.line_of(first.index());
        let cause = format!("duplicate block type: {shown} is also on line {line}; keep one");
        return Err(entry.fault(&[], cause));
    }
    let look = match (&block.tiles, &block.color) {
        (Some(tiles), None) => tiled(tiles, entry)?,
        (None, Some(color)) => Look::Color(parse_color(color).ok_or_else(|| {
            let cause = format!("a colour is `#rrggbb` or `#rrggbbaa`, not {}", quoted(color));
            entry.fault(&["color"], cause)
        })?),
        _ => {
            let cause = format!("block type {shown} needs either `tiles` or `color`, and not both");
            return Err(entry.fault(&[], cause));
        }
    };
    let transparency = match block.transparency {
        None | Some(schema::Transparency::Opaque) => Transparency::Opaque,
        Some(schema::Transparency::Cutout) => Transparency::Cutout,
        Some(schema::Transparency::Translucent) => Transparency::Translucent,
    };
    // An error repeats the name, so one that is too long is cut to just too long.
    let name = &name[..name.ceil_char_boundary(BlockType::MAX_NAME_BYTES + 1)];
    let block = BlockType::new(name, look)
        .with_transparency(transparency)
        .with_light(block.light.unwrap_or(0))
        .with_tags(block.tags.iter().flatten());
    let solid = !block.has_tag("liquid");
    let block = block.with_solid(solid);
    types.add(block).map(drop).map_err(|error| match error {
        MapError::TooBright { .. } => entry.fault(&["light"], error.to_string()),
        _ => entry.fault(&[], error.to_string()),
    })
}

fn tiled(tiles: &Tiles, entry: Entry) -> Result<Look, Fault> {
    if let Some((field, tile)) = tiles.fields().find(|(_, tile)| !art::has_tile(tile)) {
        let hint = did_you_mean(tile, art::tile_names()).unwrap_or_default();
        return Err(entry.fault(&["tiles", field], format!("unknown tile {}{hint}", quoted(tile))));
    }
    let mut names = <[String; 6]>::default();
    for (name, face) in names.iter_mut().zip(Face::ALL) {
        *name = tiles.on(face).map(str::to_owned).ok_or_else(|| {
            let field = face_field(face);
            entry.fault(&["tiles"], format!("a face has no tile; add `{field}` or `all`"))
        })?;
    }
    Ok(Look::Tiles(names))
}

fn parse_color(text: &str) -> Option<[u8; 4]> {
    let digits = text.strip_prefix('#').filter(|hex| hex.bytes().all(|c| c.is_ascii_hexdigit()))?;
    let value = u32::from_str_radix(digits, 16).ok()?;
    match digits.len() {
        6 => Some((value << 8 | 0xff).to_be_bytes()),
        8 => Some(value.to_be_bytes()),
        _ => None,
    }
}

fn row_start(row: &Row, bounds: Region, entry: Entry) -> Result<IVec3, Fault> {
    let start = IVec3::new(row.x, row.y, row.z);
    for (axis, field) in ["x", "y", "z"].into_iter().enumerate() {
        let (at, first, last) = (start[axis], bounds.min()[axis], bounds.end()[axis] - 1);
        if !(first..=last).contains(&at) {
            let cause = format!(
                "the row is outside the map: {field} is {at}, and the map's runs from {first} to \
                 {last}"
            );
            return Err(entry.fault(&[field], cause));
        }
    }
    Ok(start)
}

/// On failure, gives the number of the run at fault and the cause.
fn fill_row(
    builder: &mut MapBuilder,
    mut at: IVec3,
    bounds: Region,
    cells: &str,
) -> Result<(), (usize, String)> {
    let (first_x, end_x) = (at.x, bounds.end().x);
    for (index, run) in cells.split_whitespace().enumerate() {
        let (count, cell) = parse_run(run, builder.types()).map_err(|cause| (index, cause))?;
        if count > (end_x - at.x) as u64 {
            let (room, last) = (end_x - first_x, end_x - 1);
            let cause = format!(
                "the row is too long: {} passes the map's edge; {room} cells fit from x {first_x} \
                 to {last}",
                quoted(run)
            );
            return Err((index, cause));
        }
        if !cell.is_air() {
            builder.fill_row(at, count as u32, cell).map_err(|error| (index, error.to_string()))?;
        }
        at.x += count as i32;
    }
    Ok(())
}

/// Reads `name` or `count*name`, with or without a `/shape`.
fn parse_run(run: &str, types: &BlockTypes) -> Result<(u64, Cell), String> {
    let bad_count = || {
        format!("bad count in {}: write a run like `3*stone`, with a count from 1 up", quoted(run))
    };
    let (count, name) = match run.bytes().position(|byte| byte == b'*') {
        Some(star) => (run[..star].parse().unwrap_or(0), &run[star + 1..]),
        None => (1, run),
    };
    if count == 0 || name.is_empty() {
        return Err(bad_count());
    }
    if name == AIR {
        return Ok((count, Cell::AIR));
    }
    match types.find(name) {
        Some(id) => Ok((count, Cell::cube(id))),
        None if name.contains('/') => Ok((count, shaped_cell(name, types)?)),
        None if name.bytes().all(|byte| byte.is_ascii_digit()) => Err(bad_count()),
        None => Err(unknown_block(name, types)),
    }
}

fn shaped_cell(word: &str, types: &BlockTypes) -> Result<Cell, String> {
    let (name, suffix) = word.split_once('/').unwrap_or((word, ""));
    match types.find(name) {
        Some(id) => Ok(Cell::cube(id).with_form(forms::parse(suffix)?)),
        None if name == AIR => Err(format!("air has no shape: write `air`, not {}", quoted(word))),
        None if name.is_empty() => Err(format!("{} needs a block type before it", quoted(word))),
        None => Err(unknown_block(name, types)),
    }
}

fn unknown_block(name: &str, types: &BlockTypes) -> String {
    let shown = quoted(name);
    let names = types.iter().map(|(_, block)| block.name()).chain([AIR]);
    let hint = did_you_mean(name, names).unwrap_or_else(|| "; add it to `blocks`".to_owned());
    format!("unknown block type {shown}{hint}")
}
