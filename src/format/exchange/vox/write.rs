//! Writes a map as a scene of models. Every block becomes a voxel, and equal maps give equal bytes,
//! which `dot_vox`'s writer does not promise.

use std::collections::BTreeMap;

use glam::IVec3;

use super::file::{COLOURS, FileBuilder, words};
use super::palette::VoxPalette;
use crate::format::exchange::Exported;
use crate::format::{ExportError, MAX_FILE_BYTES};
use crate::map::{BlockType, Cell, Chunk, Look, Map, MapSettings, Transparency, Tuning};
use crate::text::{Text, text};

const MODEL_SIDE: i32 = 256;
/// How far MagicaVoxel's world reaches from its middle. Only a map's height can pass it.
const WORLD_REACH: i32 = 1000;
/// Leaves room in the largest file for all that is not voxels.
const MOST_VOXELS: u64 = (MAX_FILE_BYTES - (1 << 20)) / 4;
/// Stands for no node and no layer.
const NONE: u32 = u32::MAX;

/// The file for `map`. It stands on the ground in the middle of MagicaVoxel's world.
pub fn write(map: &Map) -> Result<Exported, ExportError> {
    if map.block_count() > MOST_VOXELS {
        let cause = text!("exchange-vox-too-many", count = map.block_count(), most = MOST_VOXELS);
        return Err(ExportError(cause.to_string()));
    }
    let mut counts = vec![0; VoxPalette::slots(map.types())];
    let mut shaped = 0;
    for_each_block(map, |_, cell, slot| {
        counts[slot] += 1;
        shaped += u64::from(map.types().is_shaped(cell));
    });
    let palette = VoxPalette::new(map.types(), &counts);

    let used = map.used_region();
    let size = IVec3::new(used.size().x, used.size().z, used.size().y).max(IVec3::ONE);
    // The voxels of each model, after room for their count.
    let mut models = BTreeMap::<[i32; 3], Vec<u8>>::new();
    for_each_block(map, |at, _, slot| {
        let voxel = IVec3::new(at.x - used.min().x, used.end().z - 1 - at.z, at.y - used.min().y);
        let [x, y, z] = (voxel % MODEL_SIDE).as_u8vec3().to_array();
        let model = models.entry((voxel / MODEL_SIDE).to_array()).or_insert_with(|| vec![0; 4]);
        model.extend([x, y, z, palette.number(slot)]);
    });
    if models.is_empty() {
        models.insert([0; 3], vec![0; 4]);
    }

    let mut file = FileBuilder::new();
    let mut centres = Vec::new();
    for (place, mut voxels) in models {
        let corner = IVec3::from(place) * MODEL_SIDE;
        let own_size = (size - corner).min(IVec3::splat(MODEL_SIDE));
        let count = voxels.len() as u32 / 4 - 1;
        voxels[..4].copy_from_slice(&count.to_le_bytes());
        file.chunk(b"SIZE", &words(own_size.as_uvec3().to_array()));
        file.chunk(b"XYZI", &voxels);
        centres.push(corner + own_size / 2 - size.with_z(0) / 2);
    }
    write_scene(&mut file, &centres);
    write_palette(&mut file, &palette);
    Ok(Exported { bytes: file.finish(), losses: losses(map, &counts, shaped, &palette) })
}

/// Calls `visit` with each block's position, its cell and its slot in the palette.
fn for_each_block(map: &Map, mut visit: impl FnMut(IVec3, Cell, usize)) {
    for pos in map.chunk_positions() {
        for run in map.chunk(pos).runs().into_iter().filter(|run| !run.cell.is_air()) {
            for at in run.indices().map(|index| pos.origin() + Chunk::offset_of(index)) {
                let above = map.cell(at + IVec3::Y);
                let shows_top = !map.types().is_opaque_type(above);
                visit(at, run.cell, VoxPalette::slot(run.cell, shows_top));
            }
        }
    }
}

fn losses(map: &Map, counts: &[u64], shaped: u64, palette: &VoxPalette) -> Vec<Text> {
    let is_used = |cell| [false, true].iter().any(|&top| counts[VoxPalette::slot(cell, top)] > 0);
    let used = || map.types().iter().filter(|&(id, _)| is_used(Cell::cube(id)));
    let types =
        |test: fn(&BlockType) -> bool| used().filter(|(_, block)| test(block)).count() as u64;
    let tiled = types(|block| matches!(block.look(), Look::Tiles(_)));
    let lit_glass =
        types(|block| block.light() > 0 && block.transparency() == Transparency::Translucent);
    let (all, invisible) = (types(|_| true), types(BlockType::is_invisible));
    let (markers, wanted) = (map.markers().count() as u64, palette.wanted);
    let is_moved = map.used_region() != map.bounds() || map.bounds().min() != IVec3::ZERO;
    let height = map.used_region().size().y;
    let MapSettings {
        time: _,
        terrain,
        sea,
        character,
        properties,
        prefabs: _,
        copies: _,
        renames: _,
    } = map.settings();

    let losses = [
        (height > WORLD_REACH, text!("exchange-vox-too-high", height = height, most = WORLD_REACH)),
        (shaped > 0, text!("exchange-vox-shapes", count = shaped)),
        (tiled > 0, text!("exchange-vox-tiles", count = tiled)),
        (wanted > COLOURS, text!("exchange-vox-merged", count = wanted, most = COLOURS)),
        (invisible > 0, text!("exchange-vox-invisible", count = invisible)),
        (lit_glass > 0, text!("exchange-vox-lit-glass", count = lit_glass)),
        (all > 0, text!("exchange-vox-names", count = all)),
        (markers > 0, text!("exchange-vox-markers", count = markers)),
        (sea.is_some(), text!("exchange-vox-sea")),
        (terrain.is_some(), text!("exchange-vox-terrain")),
        (
            *character != Tuning::default() || !properties.is_empty(),
            text!("exchange-vox-properties"),
        ),
        (is_moved, text!("exchange-vox-origin")),
    ];
    losses.into_iter().filter_map(|(applies, loss)| applies.then_some(loss)).collect()
}

/// A root, a group, and in it a transform and a shape for each model.
fn write_scene(file: &mut FileBuilder, centres: &[IVec3]) {
    let ids = (2..).step_by(2).take(centres.len());
    file.chunk(b"nTRN", &words([0, 0, 1, NONE, NONE, 1, 0]));
    file.chunk(b"nGRP", &words([1, 0, centres.len() as u32].into_iter().chain(ids.clone())));
    for ((model, id), IVec3 { x, y, z }) in (0..).zip(ids).zip(centres) {
        let frame = dictionary(&[("_t", format!("{x} {y} {z}"))]);
        file.chunk(b"nTRN", &[words([id, 0, id + 1, NONE, 0, 1]), frame].concat());
        file.chunk(b"nSHP", &words([id + 1, 0, 1, model, 0]));
    }
    file.chunk(b"LAYR", &words([0, 0, NONE]));
}

fn write_palette(file: &mut FileBuilder, palette: &VoxPalette) {
    let mut colours = [[0, 0, 0, u8::MAX]; COLOURS + 1];
    for (colour, swatch) in colours.iter_mut().zip(&palette.swatches) {
        colour[..3].copy_from_slice(&swatch.rgb);
    }
    file.chunk(b"RGBA", colours.as_flattened());
    for (number, swatch) in (1..).zip(&palette.swatches) {
        let properties = swatch.material.properties();
        if !properties.is_empty() {
            file.chunk(b"MATL", &[words([number]), dictionary(&properties)].concat());
        }
    }
}

fn dictionary(entries: &[(&str, String)]) -> Vec<u8> {
    let mut bytes = words([entries.len() as u32]);
    for text in entries.iter().flat_map(|(key, value)| [*key, value]) {
        bytes.extend(words([text.len() as u32]));
        bytes.extend(text.bytes());
    }
    bytes
}
