//! Copies the light and the occluders of a chunk, and of one cell all around it, into one grid.

use std::array::from_fn;

use glam::IVec3;

use super::contrast::Contrast;
use super::extent::{Extent, RowSet};
use super::grid::{DARK, Grid, LIGHT, SIDE, STEPS, Sample, back};
use super::lanes::{Lanes, bits};
use super::occluder::Occluders;
use crate::light::LightSource;
use crate::map::{CHUNK_ROWS, CHUNK_SIDE, ChunkPos, Map, Rows, on_heap, ones};

const LAST: usize = CHUNK_SIDE - 1;

#[inline(always)]
fn sample(light: u8, opaque: bool) -> Sample {
    let light = Sample::from(light);
    std::hint::select_unpredictable(opaque, DARK, (light >> 2 | light << 10) & LIGHT)
}

type LightRow = [u8; CHUNK_SIDE];

#[derive(Debug)]
pub(super) struct PaddedChunk {
    pub samples: Box<Grid>,
    pub contrast: Contrast,
    pub occluders: Occluders,
}

/// The rows that the grid needs from one of 27 chunks.
struct SourceRows<'a> {
    pos: ChunkPos,
    /// Its place west to east: 0, 1 or 2.
    column: usize,
    /// The grid's Y of its first height, and the rows needed at each.
    first_y: usize,
    needed: &'a [u64],
    /// The grid's Z of its first row, and a bit for each row that it has.
    first_z: usize,
    width: u32,
}

impl<'a> SourceRows<'a> {
    /// The nine in one column, in such an order that each row comes after those before it.
    #[inline(always)]
    fn each(middle: ChunkPos, column: usize, needed: &'a RowSet, mut visit: impl FnMut(Self)) {
        let parts = [(-1, 0, 1), (0, 1, CHUNK_SIDE), (1, SIDE - 1, 1)];
        for (dy, first_y, height) in parts {
            let needed = &needed[first_y..][..height];
            let any = needed.iter().fold(0, |any, rows| any | rows);
            for (dz, first_z, depth) in parts {
                let width = u32::MAX >> (CHUNK_SIDE - depth);
                if (any >> first_z) as u32 & width != 0 {
                    let pos = ChunkPos(middle.0 + IVec3::new(column as i32 - 1, dy, dz));
                    visit(Self { pos, column, first_y, needed, first_z, width });
                }
            }
        }
    }

    /// Gives each row's number in the chunk, and its Y and Z in the grid.
    #[inline(always)]
    fn each_row(&self, mut visit: impl FnMut(usize, usize, usize)) {
        for (y, needed) in (self.first_y..).zip(self.needed) {
            let first = (self.first_z + LAST) % CHUNK_SIDE + (y + LAST) % CHUNK_SIDE * CHUNK_SIDE;
            for z in ones((needed >> self.first_z) as u32 & self.width) {
                // The limits never bind. They show the compiler that no index is out of bounds.
                visit((first + z) % CHUNK_ROWS, y.min(SIDE - 1), (self.first_z + z).min(SIDE - 1));
            }
        }
    }
}

impl PaddedChunk {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            samples: on_heap(0),
            contrast: Contrast::EMPTY,
            occluders: Occluders::new(),
        })
    }

    /// Fills the places that are near a visible side, and leaves the others stale.
    pub fn gather(&mut self, map: &Map, lighting: LightSource, pos: ChunkPos, extent: &Extent) {
        self.occluders.clear();
        let columns = [(1, &extent.rows), (0, &extent.ends[0]), (2, &extent.ends[1])];
        let mut any_shapes = false;
        for (column, needed) in columns {
            SourceRows::each(pos, column, needed, |source| {
                let (chunk, light) = (map.chunk(source.pos), lighting.chunk(source.pos));
                let uniform = [[light.at(0); CHUNK_SIDE]];
                let light = light.cells().map_or(&uniform[..], |cells| cells.as_chunks().0);
                match column {
                    0 => self.copy_ends::<false>(&source, light, chunk.opaque()),
                    1 => self.copy_rows(&source, light, chunk.opaque()),
                    _ => self.copy_ends::<true>(&source, light, chunk.opaque()),
                }
                any_shapes |= chunk.shaped_count() > 0;
            });
        }
        if any_shapes {
            // From west to east, so that each shape comes after those before it.
            for (column, needed) in [columns[1], columns[0], columns[2]] {
                SourceRows::each(pos, column, needed, |source| self.mark_shapes(&source, map));
            }
            self.occluders.note_changes(&mut self.contrast);
        }
        self.contrast.spread(extent.used[1]);
    }

    /// `light` is every row, or the one that stands for all.
    #[inline(never)]
    fn copy_rows(&mut self, source: &SourceRows, light: &[LightRow], opaque: &Rows) {
        let Some(wrap) = light.len().checked_sub(1) else { return };
        source.each_row(
            #[inline(always)]
            |row, y, z| {
                let (light, opaque) = (&light[row & wrap], opaque[row]);
                let bytes = |at: usize| Lanes::of_bytes(&light[at..].as_chunks().0[0]);
                let own = to_samples([bytes(0), bytes(16)], opaque);
                let place = 1 + z * STEPS[2] + y * STEPS[1];

                let same = bytes(0).equal_bytes(bytes(1)).byte_bits() << 1
                    | bytes(16).equal_bytes(bytes(15)).byte_bits() << 16;
                *self.contrast.changes[0].at(y, z) = !same | opaque ^ opaque << 1;
                for axis in 1..3 {
                    let before = &self.samples[back(place, axis)..][..CHUNK_SIDE].as_chunks().0;
                    let same = |at: usize| own[at].equal(Lanes::of(before[at]));
                    *self.contrast.changes[axis].at(y, z) =
                        !bits([same(0).narrow(same(1)), same(2).narrow(same(3))]);
                }
                for (to, own) in
                    self.samples[place..][..CHUNK_SIDE].as_chunks_mut().0.iter_mut().zip(own)
                {
                    *to = own.lanes();
                }
            },
        );
    }

    /// Copies the cell beyond one end of each row, after the rows themselves.
    #[inline(never)]
    fn copy_ends<const EAST: bool>(
        &mut self,
        source: &SourceRows,
        light: &[LightRow],
        opaque: &Rows,
    ) {
        let Some(wrap) = light.len().checked_sub(1) else { return };
        let (from_x, to_x, bit) = if EAST { (0, SIDE - 1, LAST) } else { (LAST, 0, 0) };
        source.each_row(
            #[inline(always)]
            |row, y, z| {
                let own = sample(light[row & wrap][from_x], opaque[row] >> from_x & 1 != 0);
                let place = to_x + z * STEPS[2] + y * STEPS[1];
                self.samples[place] = own;
                let differs = |other: usize| u32::from(own != self.samples[other]) << bit;
                let Contrast { changes, rims, .. } = &mut self.contrast;
                if EAST {
                    *rims[0].at(y, z) = differs(place - 1);
                } else {
                    *changes[0].at(y, z) = *changes[0].at(y, z) & !1 | differs(place + 1);
                }
                for (axis, rims) in rims.iter_mut().enumerate().skip(1) {
                    // The west ends come first, so only the east ones have a bit to keep.
                    let word = rims.at(y, z);
                    *word = *word & u32::from(EAST) | differs(back(place, axis));
                }
            },
        );
    }

    #[inline(never)]
    fn mark_shapes(&mut self, source: &SourceRows, map: &Map) {
        let (chunk, within) = (map.chunk(source.pos), [1 << LAST, u32::MAX, 1][source.column]);
        if chunk.shaped_count() == 0 {
            return;
        }
        let (shaped, (cells, mask), kind_of) =
            (chunk.shaped(), chunk.cells_and_index_mask(), map.types().kinds().lookup());
        let to_grid = (1 + source.column * CHUNK_SIDE).wrapping_sub(CHUNK_SIDE);
        source.each_row(
            #[inline(always)]
            |row, y, z| {
                if shaped[row] & within != 0 {
                    let shape = |x: usize| {
                        (x.wrapping_add(to_grid), kind_of(cells[(x + row * CHUNK_SIDE) & mask]))
                    };
                    self.occluders.add_row(
                        y,
                        z,
                        ones(shaped[row] & within).map(shape),
                        &mut self.samples,
                    );
                }
            },
        );
    }
}

/// `sample` for a whole row, whose low and high bytes are made apart.
#[inline(always)]
fn to_samples(light: [Lanes; 2], opaque: u32) -> [Lanes; 4] {
    let opaque = Lanes::of_words([opaque, 0, 0, 0]);
    let twice = opaque.zip_bytes(opaque)[0];
    let four_times = twice.zip(twice)[0];
    let opaque = four_times.zip_words(four_times);
    let half = |light: Lanes, opaque: Lanes| {
        let own_bit = Lanes::of_bytes(&from_fn(|x| 1 << (x % 8)));
        let open = (opaque & own_bit).equal_bytes(Lanes::splat(0));
        let levels = open & Lanes::splat(LIGHT);
        let low = light.shifted_down::<2>() & levels | Lanes::splat(DARK * 0x101).without(open);
        low.zip_bytes(light.shifted_up::<2>() & levels)
    };
    let ([a, b], [c, d]) = (half(light[0], opaque[0]), half(light[1], opaque[1]));
    [a, b, c, d]
}
