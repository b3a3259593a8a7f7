//! Starts the two floods: from the sunlit columns, and from the blocks that shine.

use super::BRIGHTEST;
use super::flood::Flood;
use super::sheet::{self, EMPTY, Sheet, SheetPos};
use super::sky::Skies;
use crate::map::{CHUNK_ROWS, CHUNK_SIDE, ChunkPos, Face, Map, Region};

/// The sunlight in `window` that has come round a corner. The cells that the sun falls on hold 0.
pub(super) fn sun<'a>(map: &'a Map, skies: &'a Skies, window: Region) -> Flood<'a> {
    let mut flood = Flood::new(map, Some(skies), window);
    for stack in sheet::footprint(sheet::chunks_of(window)).cells() {
        let Some(sky) = skies.get(stack) else { continue };
        // Sunlight only turns sideways where a taller column stands beside it.
        let tallest = [Face::East, Face::West, Face::South, Face::North]
            .into_iter()
            .filter_map(|face| skies.get(stack + face.normal()))
            .fold(sky.clear_from(), |tallest, other| tallest.max(other.clear_from()));
        for y in sky.lowest_lit().max(window.min().y)..tallest.min(window.end().y) {
            let pos = SheetPos(stack.with_y(y));
            let seals = pos.sealed_by_shapes(map.chunk(pos.chunk()), map.types());
            flood.offer_sideways(pos, sky.sunlit(y), seals.as_deref());
        }
    }
    (1..BRIGHTEST).rev().for_each(|level| flood.advance(level));
    flood
}

/// The torchlight in `window`.
pub(super) fn torches(map: &Map, window: Region) -> Flood<'_> {
    let mut flood = Flood::new(map, None, window);
    let emitters = emitters(map, window);
    for level in (1..=BRIGHTEST).rev() {
        let emitters = &emitters[usize::from(level)];
        emitters.iter().for_each(|(pos, cells)| flood.offer(*pos, cells));
        flood.advance(level);
        // A block's own light leaves by every side, even one that it seals.
        emitters.iter().for_each(|(pos, cells)| flood.offer_around(*pos, cells, Some(&[EMPTY; 6])));
    }
    flood
}

/// For each level, the blocks in and near `window` that shine so brightly.
fn emitters(map: &Map, window: Region) -> [Vec<(SheetPos, Sheet)>; BRIGHTEST as usize + 1] {
    let mut emitters: [Vec<(SheetPos, Sheet)>; _] = Default::default();
    let types = map.types();
    for chunk_pos in sheet::chunks_of(window).cells().map(ChunkPos) {
        let chunk = map.chunk(chunk_pos);
        for (layer, rows) in chunk.shining_rows(types).into_iter().enumerate() {
            let pos = SheetPos(chunk_pos.0.with_y(chunk_pos.origin().y + layer as i32));
            if rows == 0 || !(window.min().y..window.end().y).contains(&pos.0.y) {
                continue;
            }
            for (x, z) in sheet::ones(rows).flat_map(|z| (0..CHUNK_SIDE).map(move |x| (x, z))) {
                let level = types.light_of(chunk.cell(x + z * CHUNK_SIDE + layer * CHUNK_ROWS));
                if level > 0 {
                    let list = &mut emitters[usize::from(level)];
                    if list.last().is_none_or(|(last, _)| last.0 != pos.0) {
                        list.push((pos, EMPTY));
                    }
                    if let Some((_, cells)) = list.last_mut() {
                        cells[z] |= 1 << x;
                    }
                }
            }
        }
    }
    emitters
}
