//! Decides which chunks look different after the light of some cells changed.
//!
//! A cube's side shows the light of the 3 × 3 cells in front of it. Other shapes have surfaces
//! inside their cell, and are taken to show all 27 around.

use std::collections::{BTreeMap, BTreeSet};

use glam::IVec3;

use super::sheet::{self, SunSheetPos};
use crate::map::{CHUNK_ROWS, CHUNK_SIDE, ChunkPos, Map, Region, Rows, visible_sides};

const PADDED: usize = CHUNK_SIDE + 2;

/// The cells whose light changed, by chunk.
pub(super) type LightChanges = BTreeMap<ChunkPos, Box<Rows>>;

/// Adds the chunks that show any of `changes` to `relit`.
pub(super) fn mark(map: &Map, changes: &LightChanges, relit: &mut BTreeSet<ChunkPos>) {
    let mut near = BTreeSet::new();
    for (pos, rows) in changes {
        for (y, cells) in (pos.origin().y..).zip(rows.as_chunks().0) {
            if !sheet::is_empty(cells) {
                let extent = sheet::extent(cells, SunSheetPos(pos.0.with_y(y)).origin());
                near.extend(sheet::chunks_of(sheet::grown(extent, 1)).cells().map(ChunkPos));
            }
        }
    }
    for pos in near {
        if map.chunk_face_count(pos) > 0 && !relit.contains(&pos) && shows(map, pos, changes) {
            relit.insert(pos);
        }
    }
}

fn shows(map: &Map, pos: ChunkPos, changes: &LightChanges) -> bool {
    let changed = in_and_around(pos, changes);
    let chunk = map.chunk(pos);
    let mut sides = [[0; CHUNK_ROWS]; 6];
    visible_sides(&map.neighbourhood(pos), map.types(), &mut sides, |_| ());
    let [east, west, up, down, south, north] = &sides;
    // For each cell of a row, whether it or one beside it in that row changed.
    let widened = |row: u64| (row | row >> 1 | row >> 2) as u32;
    (0..CHUNK_ROWS).any(|row| {
        let (y, z) = (row / CHUNK_SIDE, row % CHUNK_SIDE);
        let layer =
            |dy: usize| changed[y + dy][z] | changed[y + dy][z + 1] | changed[y + dy][z + 2];
        let wall = |dz: usize| changed[y][z + dz] | changed[y + 1][z + dz] | changed[y + 2][z + dz];
        let all = layer(0) | layer(1) | layer(2);
        all != 0 && {
            east[row] & (all >> 2) as u32
                | west[row] & all as u32
                | up[row] & widened(layer(2))
                | down[row] & widened(layer(0))
                | south[row] & widened(wall(2))
                | north[row] & widened(wall(0))
                | chunk.shaped()[row] & widened(all)
                != 0
        }
    })
}

/// The changed cells of a chunk and of a border of one cell: bit `x + 1` of `[y + 1][z + 1]`.
fn in_and_around(pos: ChunkPos, changes: &LightChanges) -> [[u64; PADDED]; PADDED] {
    let mut padded = [[0; PADDED]; PADDED];
    let span = |step: i32| [0..1, 1..PADDED - 1, PADDED - 1..PADDED][(step + 1) as usize].clone();
    let unpadded = |at: usize| (at + CHUNK_SIDE - 1) % CHUNK_SIDE;
    for step in Region::spanning(IVec3::NEG_ONE, IVec3::ONE).cells() {
        let Some(rows) = changes.get(&ChunkPos(pos.0 + step)) else { continue };
        for y in span(step.y) {
            for z in span(step.z) {
                let row = u64::from(rows[unpadded(y) * CHUNK_SIDE + unpadded(z)]);
                padded[y][z] |= match step.x {
                    -1 => row >> (CHUNK_SIDE - 1),
                    0 => row << 1,
                    _ => (row & 1) << (PADDED - 1),
                };
            }
        }
    }
    padded
}
