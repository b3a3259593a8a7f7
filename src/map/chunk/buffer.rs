//! Makes a chunk from all its cells at once, in memory that can be used again.

use std::array;
use std::sync::Arc;

use super::{ALL_BUT_FIRST, CHUNK_CELLS, CHUNK_ROWS, CHUNK_SIDE, CellStorage, Chunk, Mixed};
use crate::map::{BlockTypes, Cell};

type CellRow = [Cell; CHUNK_SIDE];

/// The memory of one chunk, with no other owner. What its cells hold is arbitrary until written.
#[derive(Debug)]
pub struct ChunkBuffer(Arc<Mixed>);

impl Default for ChunkBuffer {
    fn default() -> Self {
        Self(Arc::new(Mixed {
            cells: [Cell::AIR; CHUNK_CELLS],
            filled: [0; CHUNK_ROWS],
            opaque: [0; CHUNK_ROWS],
            shaped: [0; CHUNK_ROWS],
            same_as_previous: ALL_BUT_FIRST,
            shapes: 0,
            shining: [0; CHUNK_SIDE],
            passable: [0; CHUNK_SIDE],
            turf: [0; CHUNK_SIDE],
            blocks: 0,
        }))
    }
}

impl ChunkBuffer {
    /// The memory of `chunk`, unless it has none or shares it.
    pub fn reclaim(chunk: Chunk) -> Option<Self> {
        let CellStorage::Mixed(mut mixed) = chunk.0 else { return None };
        Arc::get_mut(&mut mixed).is_some().then_some(Self(mixed))
    }

    pub fn cells_mut(&mut self) -> &mut [Cell; CHUNK_CELLS] {
        &mut Arc::make_mut(&mut self.0).cells
    }

    /// The chunk with these cells; and the buffer back, if they are all equal and it needs none.
    pub fn finish(mut self, types: &BlockTypes) -> (Chunk, Option<Self>) {
        let cell = self.0.cells[0];
        if self.0.cells.as_chunks().0.iter().all(|row| same(row, &[cell; CHUNK_SIDE])) {
            return (
                Chunk(CellStorage::Uniform {
                    cell,
                    opaque: types.is_opaque(cell),
                    shaped: types.is_shaped(cell),
                }),
                Some(self),
            );
        }
        Arc::make_mut(&mut self.0).measure(types);
        (Chunk(CellStorage::Mixed(self.0)), None)
    }
}

impl Mixed {
    /// Works out every mask and count from the cells.
    fn measure(&mut self, types: &BlockTypes) {
        let rows = self.cells.as_chunks::<CHUNK_SIDE>().0;
        let [along_x, along_y, along_z] = &mut self.same_as_previous;
        [self.shining, self.passable, self.turf] = [[0; CHUNK_SIDE]; 3];
        for (number, row) in rows.iter().enumerate() {
            let (y, z) = (number / CHUNK_SIDE, number % CHUNK_SIDE);
            along_x[number] = equal(row, &array::from_fn(|x| row[x.saturating_sub(1)])) & !1;
            along_y[number] = if y > 0 { equal(row, &rows[number - CHUNK_SIDE]) } else { 0 };
            along_z[number] = if z > 0 { equal(row, &rows[number - 1]) } else { 0 };

            // Each run of equal cells sets its own bits and all later ones, which the next corrects.
            let (mut masks, mut starts) = ([0; 3], !along_x[number]);
            while starts != 0 {
                let x = starts.trailing_zeros();
                let (cell, onward) = (row[x as usize], u32::MAX << x);
                self.shining[y] |= u32::from(types.light_of(cell) > 0) << z;
                self.passable[y] |= u32::from(types.is_passable(cell)) << z;
                self.turf[y] |= u32::from(types.is_turf(cell)) << z;
                let flags = [!cell.is_air(), types.is_opaque(cell), types.is_shaped(cell)];
                for (mask, flag) in masks.iter_mut().zip(flags) {
                    *mask = if flag { *mask | onward } else { *mask & !onward };
                }
                starts &= starts - 1;
            }
            [self.filled[number], self.opaque[number], self.shaped[number]] = masks;
        }
        self.blocks = self.filled.iter().map(|row| row.count_ones()).sum();
        self.shapes = self.shaped.iter().map(|row| row.count_ones()).sum();
    }
}

/// With no early exit, so that it becomes vector code.
#[inline]
fn same(a: &CellRow, b: &CellRow) -> bool {
    (0..CHUNK_SIDE).fold(0, |any, x| any | a[x].to_bits() ^ b[x].to_bits()) == 0
}

/// One bit for each place at which the rows agree.
#[inline]
fn equal(a: &CellRow, b: &CellRow) -> u32 {
    if same(a, b) {
        return u32::MAX;
    }
    (0..CHUNK_SIDE).fold(0, |bits, x| bits | u32::from(a[x] == b[x]) << x)
}
