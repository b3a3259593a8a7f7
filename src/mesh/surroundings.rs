//! Copies the light and the occluders of a chunk, and of one cell all around it, into one grid.

use glam::IVec3;

use super::merge::{rows_in_use, set_bits};
use super::occluder::Occluder;
use crate::light::{LightChunk, Lighting};
use crate::map::{CHUNK_ROWS, CHUNK_SIDE, Chunk, ChunkPos, Form, Map, SideMasks};

const SIDE: usize = CHUNK_SIDE + 2;
const LAST: usize = CHUNK_SIDE - 1;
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
    let light = Sample::from(light);
    std::hint::select_unpredictable(opaque, DARK, (light >> 2 | light << 10) & 0x3c3c)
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
    forms: [Form; PLACES],
    occluders: [Occluder; Form::LIMIT],
    /// Whether any sample that is not stale is `SHAPED`.
    pub has_shapes: bool,
}

impl Surroundings {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            samples: [0; PLACES],
            forms: [Form::CUBE; PLACES],
            occluders: std::array::from_fn(|index| {
                Form::from_index(index).map(Occluder::of).unwrap_or_default()
            }),
            has_shapes: false,
        })
    }

    #[inline(always)]
    pub fn occluder(&self, place: usize) -> Occluder {
        match self.samples[place] & (DARK | SHAPED) {
            0 => Occluder::default(),
            DARK => self.occluders[Form::CUBE.index()],
            _ => self.occluders[self.forms[place].index()],
        }
    }

    /// Fills the rows that are at most one step from any of `sides`, and leaves the others stale.
    pub fn gather(&mut self, map: &Map, lighting: &Lighting, pos: ChunkPos, sides: &SideMasks) {
        let needed = rows_near(sides);
        self.has_shapes = false;
        // For each step to a neighbour: its first row that is needed, where that goes, and how many.
        let parts = [(-1, LAST, 0, 1), (0, 0, 1, CHUNK_SIDE), (1, 0, SIDE - 1, 1)];
        for (dy, from_y, to_y, height) in parts {
            for (dz, from_z, to_z, depth) in parts {
                let line = [-1, 0, 1].map(|dx| ChunkPos(pos.0 + IVec3::new(dx, dy, dz)));
                let chunks = line.map(|pos| map.chunk(pos));
                let opaque = chunks.map(Chunk::opaque);
                let light = line.map(|pos| lighting.chunk(pos));
                let uniform = light.map(|light| [[light.at(0); CHUNK_SIDE]]);
                let light = [0, 1, 2].map(|step| rows_of(light[step], &uniform[step]));
                let any_shapes = chunks.iter().any(|chunk| chunk.shaped_count() > 0);
                for y in 0..height {
                    for z in set_bits((needed[to_y + y] >> to_z & ((1 << depth) - 1)) as u32) {
                        let row = (from_z + z + (from_y + y) * CHUNK_SIDE) % CHUNK_ROWS;
                        let to = to_z + z + (to_y + y) * SIDE;
                        copy_row(
                            &mut self.samples.as_chunks_mut().0[to],
                            opaque.map(|rows| rows[row]),
                            light.map(|rows| &rows[row & (rows.len() - 1)]),
                        );
                        if any_shapes {
                            self.mark_shapes(map, chunks, row, to * SIDE);
                        }
                    }
                }
            }
        }
    }

    fn mark_shapes(&mut self, map: &Map, chunks: [&Chunk; 3], row: usize, start: usize) {
        for (step, needed) in [1 << LAST, u32::MAX, 1].into_iter().enumerate() {
            for x in set_bits(chunks[step].shaped()[row] & needed) {
                let cell = chunks[step].cell(x + row * CHUNK_SIDE);
                if map.types().is_opaque_type(cell) {
                    let place = start + 1 + x + step * CHUNK_SIDE - CHUNK_SIDE;
                    self.samples[place] |= SHAPED;
                    self.forms[place] = cell.form();
                    self.has_shapes = true;
                }
            }
        }
    }
}

/// For each height in the grid, one bit for each row that is at most one step from any of `sides`.
fn rows_near(sides: &SideMasks) -> [u64; SIDE] {
    let mut any = sides[0];
    for rows in &sides[1..] {
        any.iter_mut().zip(rows).for_each(|(any, row)| *any |= row);
    }
    let mut near = [0; SIDE];
    for (y, tier) in any.as_chunks().0.iter().enumerate() {
        let used = u64::from(rows_in_use(tier));
        near[y..y + 3].iter_mut().for_each(|near| *near |= used | used << 1 | used << 2);
    }
    near
}

type LightRow = [u8; CHUNK_SIDE];

/// Every row, or the one that stands for all.
fn rows_of<'a>(light: &'a LightChunk, uniform: &'a [LightRow; 1]) -> &'a [LightRow] {
    light.cells().map_or(uniform, |cells| cells.as_chunks().0)
}

/// Fills a row of the grid from the same row of three chunks, west to east.
#[inline(never)]
fn copy_row(to: &mut [Sample; SIDE], opaque: [u32; 3], light: [&LightRow; 3]) {
    const BITS: [u16; 8] = [1, 2, 4, 8, 16, 32, 64, 128];
    let (levels, mut dark) = (*light[1], [0; CHUNK_SIDE]);
    for (dark, bits) in dark.as_chunks_mut().0.iter_mut().zip(opaque[1].to_le_bytes()) {
        *dark = BITS.map(|bit| u16::from(bits) & bit);
    }
    for x in 0..CHUNK_SIDE {
        to[x + 1] = sample(levels[x], dark[x] != 0);
    }
    to[0] = sample(light[0][LAST], opaque[0] >> LAST != 0);
    to[SIDE - 1] = sample(light[2][0], opaque[2] & 1 != 0);
}
