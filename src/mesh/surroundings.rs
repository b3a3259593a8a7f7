//! Copies the light and the occluders of a chunk, and of one cell all around it, into one grid.

use glam::IVec3;

use super::merge::set_bits;
use crate::light::{LightChunk, Lighting};
use crate::map::{CHUNK_ROWS, CHUNK_SIDE, Chunk, ChunkPos, Form, Map};

const SIDE: usize = CHUNK_SIDE + 2;
const PLACES: usize = SIDE * SIDE * SIDE;

/// What one step along each axis adds to a place in the grid.
pub(super) const STEPS: [usize; 3] = [1, SIDE * SIDE, SIDE];

/// A cell as the corners around it see it, laid out so that four can be summed: bits 0–1 count dark
/// cells, 2–7 are the sun and 10–15 the torches.
pub(super) type Sample = u16;
/// An opaque cube.
pub(super) const DARK: Sample = 1;
/// Marks a shape of an opaque type, which is dark at some corners only.
pub(super) const SHAPED: Sample = 1 << 8;

#[inline(always)]
fn sample(light: u8, opaque: bool) -> Sample {
    if opaque { DARK } else { Sample::from(light >> 4) << 2 | Sample::from(light & 15) << 10 }
}

/// The place of the chunk's cell `index`.
#[inline(always)]
pub(super) fn place_of(index: usize) -> usize {
    let [x, y, z] = [index, index / CHUNK_ROWS, index / CHUNK_SIDE].map(|n| n % CHUNK_SIDE + 1);
    x + y * STEPS[1] + z * STEPS[2]
}

#[derive(Debug)]
pub(super) struct Surroundings {
    pub samples: [Sample; PLACES],
    /// Stale but where the sample is `SHAPED`.
    pub forms: [Form; PLACES],
}

impl Surroundings {
    pub fn new() -> Box<Self> {
        Box::new(Self { samples: [0; PLACES], forms: [Form::CUBE; PLACES] })
    }

    pub fn gather(&mut self, map: &Map, lighting: &Lighting, pos: ChunkPos) {
        // For each step to a neighbour: its rows that are needed, and where the first of them goes.
        let parts =
            [(-1, CHUNK_SIDE - 1..CHUNK_SIDE, 0), (0, 0..CHUNK_SIDE, 1), (1, 0..1, SIDE - 1)];
        for (dy, ys, to_y) in parts.clone() {
            for (dz, zs, to_z) in parts.clone() {
                let line = [-1, 0, 1].map(|dx| ChunkPos(pos.0 + IVec3::new(dx, dy, dz)));
                let chunks = line.map(|pos| map.chunk(pos));
                let (opaque, light) =
                    (chunks.map(Chunk::opaque), line.map(|at| lighting.chunk(at)));
                let any_shapes = chunks.iter().any(|chunk| chunk.shaped_count() > 0);
                for (y, to_y) in ys.clone().zip(to_y..) {
                    for (z, to_z) in zs.clone().zip(to_z..) {
                        let (row, to) = (z + y * CHUNK_SIDE, to_z + to_y * SIDE);
                        let samples = &mut self.samples.as_chunks_mut().0[to];
                        copy_row(samples, opaque.map(|rows| rows[row]), light, row);
                        if any_shapes {
                            self.mark_shapes(map, chunks, row, to * SIDE);
                        }
                    }
                }
            }
        }
    }

    fn mark_shapes(&mut self, map: &Map, chunks: [&Chunk; 3], row: usize, start: usize) {
        for (step, needed) in [1 << (CHUNK_SIDE - 1), u32::MAX, 1].into_iter().enumerate() {
            for x in set_bits(chunks[step].shaped()[row] & needed) {
                let cell = chunks[step].cell(x + row * CHUNK_SIDE);
                if map.types().is_opaque_type(cell) {
                    let place = start + 1 + x + step * CHUNK_SIDE - CHUNK_SIDE;
                    self.samples[place] |= SHAPED;
                    self.forms[place] = cell.form();
                }
            }
        }
    }
}

/// Fills a row of the grid from the same row of three chunks, west to east.
#[inline(always)]
fn copy_row(to: &mut [Sample; SIDE], opaque: [u32; 3], light: [&LightChunk; 3], row: usize) {
    const LAST: usize = CHUNK_SIDE - 1;
    let first = row * CHUNK_SIDE;
    let levels = match light[1].cells() {
        Some(cells) => cells.as_chunks::<CHUNK_SIDE>().0[row],
        None => [light[1].at(0); CHUNK_SIDE],
    };
    for (half, bits) in [opaque[1] as u16, (opaque[1] >> 16) as u16].into_iter().enumerate() {
        for x in 0..16 {
            to[1 + half * 16 + x] = sample(levels[half * 16 + x], bits & 1 << x != 0);
        }
    }
    to[0] = sample(light[0].at(first + LAST), opaque[0] >> LAST != 0);
    to[SIDE - 1] = sample(light[2].at(first), opaque[2] & 1 != 0);
}
