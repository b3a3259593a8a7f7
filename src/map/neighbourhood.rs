//! Reads the cells beside those of one chunk, by their indices.

use super::{CELL_STEPS, CHUNK_CELLS, CHUNK_ROWS, CHUNK_SIDE, Cell, Chunk, Face};

const LAST: usize = CHUNK_SIDE - 1;

/// A chunk, and the six beside it in the order of `Face::ALL`.
#[derive(Clone, Copy)]
pub struct Neighbourhood<'a> {
    pub chunk: &'a Chunk,
    pub neighbours: [&'a Chunk; 6],
}

impl<'a> Neighbourhood<'a> {
    /// The cell across `face` from the chunk's cell `index`.
    #[inline(always)]
    pub fn beside(&self, index: usize, face: Face) -> Cell {
        match step_across(index, face) {
            (next, true) => self.chunk.cell(next),
            (next, false) => self.neighbours[face as usize].cell(next),
        }
    }

    /// Cell `index`, and those beside it in the order of `Face::ALL`.
    #[inline(never)]
    pub(super) fn around(&self, index: usize) -> (Cell, [Cell; 6]) {
        let mut beside = [Cell::AIR; 6];
        Face::ALL.into_iter().for_each(|face| beside[face as usize] = self.beside(index, face));
        (self.chunk.cell(index), beside)
    }

    /// A quicker way to do that, unless the row is on the border or the chunk all one cell.
    #[inline(always)]
    pub(super) fn inner_row(&self, row: usize) -> Option<InnerRow<'a>> {
        let cells = <&[Cell; CHUNK_CELLS]>::try_from(self.chunk.cells_and_index_mask().0).ok()?;
        let from = cells.get((row * CHUNK_SIDE).checked_sub(CHUNK_ROWS)?..)?;
        from.first_chunk().filter(|_| (1..LAST).contains(&(row % CHUNK_SIDE))).map(InnerRow)
    }
}

/// The cells from the row under one to the row over it.
#[derive(Clone, Copy)]
pub(super) struct InnerRow<'a>(&'a [Cell; 2 * CHUNK_ROWS + CHUNK_SIDE]);

impl InnerRow<'_> {
    /// As `Neighbourhood::around`, but for the two ends.
    #[inline(always)]
    pub fn around(self, x: usize) -> Option<(Cell, [Cell; 6])> {
        let (Self(cells), at, [_, y, z]) = (self, CHUNK_ROWS + x, CELL_STEPS);
        if !(1..LAST).contains(&x) {
            return None;
        }
        let beside = [
            cells[at + 1],
            cells[at - 1],
            cells[at + y],
            cells[at - y],
            cells[at + z],
            cells[at - z],
        ];
        Some((cells[at], beside))
    }
}

/// The index of the cell across `face`, and whether that is in the same chunk.
#[inline(always)]
pub fn step_across(index: usize, face: Face) -> (usize, bool) {
    /// For each face: its axis's bits of an index, the step within them, and their value at the border.
    static STEPS: [[usize; 3]; 6] = {
        let (mut steps, mut axis) = ([[0; 3]; 6], 0);
        while axis < 3 {
            let (stride, field) = (CELL_STEPS[axis], LAST * CELL_STEPS[axis]);
            (steps[2 * axis], steps[2 * axis + 1]) = ([field, stride, field], [field, field, 0]);
            axis += 1;
        }
        steps
    };
    let [field, by, border] = STEPS[face as usize];
    (index & !field | (index + by) & field, index & field != border)
}
