//! Makes a map of a parsed file, checking all that the syntax cannot.

use glam::IVec3;

use super::literals::{face_field, parse_color};
use super::rows::RowEntry;
use super::scan::PathStep::Field;
use super::schema::{AIR, BlockEntry, MapFile, Tiles, TransparencyName};
use super::section::{Entry, Named};
use super::{forms, markers, prefabs, renames, rows, scan, tiles, version, world};
use crate::art;
use crate::format::error::{ContentError, did_you_mean, quoted};
use crate::map::{
    BlockType, BlockTypes, Cell, CustomTiles, Face, Look, Map, MapBuilder, MapError, MapSettings,
    Region, Transparency,
};

/// The map that `file` describes. `text` is what it was parsed from.
pub fn map(file: &MapFile, text: &str) -> Result<Map, ContentError> {
    let types = types(&file.tiles, &file.blocks, text)?.with_joining(file.joining.unwrap_or(false));
    let (origin, size) = (IVec3::from(file.origin.unwrap_or_default()), IVec3::from(file.size));
    let bounds = Region::new(origin, size);
    let mut builder = MapBuilder::new(bounds, types).map_err(|error| {
        let (field, error) = match error {
            MapError::FarOrigin(_) => ("origin", error),
            // As written: a region has no negative sides.
            MapError::BadSize(_) => ("size", MapError::BadSize(size)),
            _ => ("size", error),
        };
        ContentError::at(text, scan::offset(text, &[Field(field)]), error.to_string())
    })?;

    builder.set_settings(MapSettings {
        prefabs: prefabs::read(&file.prefabs, text)?,
        copies: prefabs::read_copies(&file.copies, text)?,
        renames: file.renames.as_deref().map(|list| renames::read(list, text)).transpose()?,
        ..world::read(&file.settings, bounds, text)?
    });
    builder.set_markers(markers::read(&file.marker_kinds, &file.markers, file.version, text)?);

    let mut first_at = vec![None::<u32>; (size.y * size.z) as usize];
    for (row, entry) in file.rows.entries(text) {
        let start = row_start(row, bounds, entry)?;
        let local = start - origin;
        let first = first_at[(local.y * size.z + local.z) as usize].replace(entry.index as u32);
        if let Some(first) = first {
            let which = format!("y {}, z {}", row.y, row.z);
            return Err(entry.duplicate(first as usize, "row", &which, "keep one, or join them"));
        }
        fill_row(&mut builder, start, bounds, &row.cells)
            .map_err(|(run, cause)| entry.error_in_cells(&row.cells, run, cause))?;
    }
    Ok(builder.finish())
}

pub fn types(
    tiles: &Named<String>,
    blocks: &Named<BlockEntry>,
    text: &str,
) -> Result<BlockTypes, ContentError> {
    let mut types = tiles::read(tiles, text)?;
    for ((name, block), entry) in blocks.entries(text) {
        add_type(&mut types, name, block, entry)?;
    }
    Ok(types)
}

fn add_type(
    types: &mut BlockTypes,
    name: &str,
    block: &BlockEntry,
    entry: Entry,
) -> Result<(), ContentError> {
    let shown = quoted(name);
    if let Some(first) = types.find(name) {
        return Err(entry.duplicate(first.index(), "block type", &shown, "keep one"));
    }
    let look = match (&block.tiles, &block.color) {
        (Some(tiles), None) => tiled(tiles, types.tiles(), entry)?,
        (None, Some(color)) => Look::Color(parse_color(color).ok_or_else(|| {
            let cause = format!("a colour is `#rrggbb` or `#rrggbbaa`, not {}", quoted(color));
            entry.error(&["color"], cause)
        })?),
        _ => {
            let cause = format!("block type {shown} needs either `tiles` or `color`, and not both");
            return Err(entry.error(&[], cause));
        }
    };
    let transparency = match block.transparency {
        None | Some(TransparencyName::Opaque) => Transparency::Opaque,
        Some(TransparencyName::Cutout) => Transparency::Cutout,
        Some(TransparencyName::Translucent) => Transparency::Translucent,
    };
    // An error repeats the name, so one that is too long is cut to just too long.
    let name = &name[..name.ceil_char_boundary(BlockType::MAX_NAME_BYTES + 1)];
    let made = BlockType::new(name, look)
        .with_transparency(transparency)
        .with_light(block.light.unwrap_or(0))
        .with_tags(block.tags.iter().flatten())
        .with_invisible(block.invisible.unwrap_or(false))
        .with_model(block.model.unwrap_or_default())
        .with_slim(block.slim.unwrap_or(false));
    let solid = block.solid.unwrap_or_else(|| version::solid_if_absent(&made));
    types.add(made.with_solid(solid)).map(drop).map_err(|error| match error {
        MapError::TooBright { .. } => entry.error(&["light"], error.to_string()),
        _ => entry.error(&[], error.to_string()),
    })
}

fn tiled(tiles: &Tiles, custom: &CustomTiles, entry: Entry) -> Result<Look, ContentError> {
    let is_known = |tile| art::has_tile(tile) || custom.get(tile).is_some();
    if let Some((field, tile)) = tiles.fields().find(|(_, tile)| !is_known(tile)) {
        let hint = if CustomTiles::is_custom(tile) {
            did_you_mean(tile, custom.iter().map(|(name, _)| name))
                .unwrap_or_else(|| "; add it to the map's `tiles`".to_owned())
        } else {
            did_you_mean(tile, art::tile_names()).unwrap_or_default()
        };
        return Err(entry.error(&["tiles", field], format!("unknown tile {}{hint}", quoted(tile))));
    }
    let mut names = <[String; 6]>::default();
    for (name, face) in names.iter_mut().zip(Face::ALL) {
        *name = tiles.on(face).map(str::to_owned).ok_or_else(|| {
            let field = face_field(face);
            entry.error(&["tiles"], format!("a face has no tile; add `{field}` or `all`"))
        })?;
    }
    Ok(Look::Tiles(names))
}

fn row_start(row: &RowEntry, bounds: Region, entry: Entry) -> Result<IVec3, ContentError> {
    let start = IVec3::new(row.x, row.y, row.z);
    for (axis, field) in ["x", "y", "z"].into_iter().enumerate() {
        let (at, first, last) = (start[axis], bounds.min()[axis], bounds.end()[axis] - 1);
        if !(first..=last).contains(&at) {
            let cause = format!(
                "the row is outside the map: {field} is {at}, and the map's runs from {first} to \
                 {last}"
            );
            return Err(entry.error(&[field], cause));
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
    let (count, name) = rows::split_run(run)?;
    if name == AIR {
        return Ok((count, Cell::AIR));
    }
    match types.find(name) {
        Some(id) => Ok((count, Cell::cube(id))),
        None if name.contains('/') => Ok((count, shaped_cell(name, types)?)),
        None if name.bytes().all(|byte| byte.is_ascii_digit()) => Err(rows::bad_count(run)),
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
