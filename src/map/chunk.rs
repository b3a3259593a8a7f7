//! A cube of 32³ cells, shared copy-on-write.
//!
//! A cell's index is `x + 32 z + 1024 y`, so a row runs along X and its number is `z + 32 y`.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use glam::IVec3;

use super::{BlockTypes, CHUNK_SIDE, Cell};

mod buffer;

pub use buffer::ChunkBuffer;

/// Rows in a chunk.
pub const CHUNK_ROWS: usize = CHUNK_SIDE * CHUNK_SIDE;
/// Cells in a chunk.
pub const CHUNK_CELLS: usize = CHUNK_ROWS * CHUNK_SIDE;
/// What one step along each axis adds to a cell's index.
pub(crate) const CELL_STEPS: [usize; 3] = [1, CHUNK_ROWS, CHUNK_SIDE];

/// One bit for each cell of a chunk: bit `x` of word `z + 32 y`.
pub type Rows = [u32; CHUNK_ROWS];

/// The numbers of the bits that are set, rising.
#[inline(always)]
pub(crate) fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let lowest = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            lowest
        })
    })
}

/// Whether cell `index` is in a mask.
#[inline(always)]
pub(crate) fn has(cells: &Rows, index: usize) -> bool {
    cells[index / CHUNK_SIDE % CHUNK_ROWS] >> (index % CHUNK_SIDE) & 1 != 0
}

/// The index of each cell in the rows of a mask, rising.
pub(crate) fn cells_in(rows: impl Iterator<Item = u32>) -> impl Iterator<Item = usize> {
    rows.enumerate().flat_map(|(row, bits)| ones(bits).map(move |x| row * CHUNK_SIDE + x))
}

/// `Box::new` would build the array on the stack, which is small on the web.
pub(crate) fn on_heap<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("it has that length"))
}

static NO_BITS: Rows = [0; CHUNK_ROWS];
static ALL_BITS: Rows = [!0; CHUNK_ROWS];
/// For each axis, every cell but the first.
static ALL_BUT_FIRST: [Rows; 3] = {
    let mut masks = [[!1; CHUNK_ROWS], [!0; CHUNK_ROWS], [!0; CHUNK_ROWS]];
    let mut i = 0;
    while i < CHUNK_SIDE {
        (masks[1][i], masks[2][i * CHUNK_SIDE]) = (0, 0);
        i += 1;
    }
    masks
};

/// Equal cells at consecutive indices of a chunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The first index.
    pub start: u16,
    /// How many cells.
    pub len: u16,
    /// What they hold.
    pub cell: Cell,
}

impl Run {
    /// The indices that the run covers.
    pub fn indices(self) -> Range<usize> {
        usize::from(self.start)..usize::from(self.start) + usize::from(self.len)
    }

    /// Adds one cell to a list of runs in rising order.
    pub fn append(runs: &mut Vec<Self>, index: usize, cell: Cell) {
        match runs.last_mut() {
            Some(last) if last.cell == cell && last.indices().end == index => last.len += 1,
            _ => runs.push(Self { start: index as u16, len: 1, cell }),
        }
    }
}

/// The cells of one chunk. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chunk(CellStorage);

#[derive(Clone, Debug, PartialEq, Eq)]
enum CellStorage {
    Uniform {
        cell: Cell,
        opaque: bool,
        shaped: bool,
    },
    /// Never all one cell, so that equal chunks compare equal.
    Mixed(Arc<Mixed>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Mixed {
    cells: [Cell; CHUNK_CELLS],
    filled: Rows,
    opaque: Rows,
    shaped: Rows,
    same_as_previous: [Rows; 3],
    shapes: u32,
    /// Bit `z` of word `y` is set if that row holds a block that shines.
    shining: [u32; CHUNK_SIDE],
    /// The same for a block that is not solid. A bit a cell would cost 4% more memory.
    passable: [u32; CHUNK_SIDE],
    /// And for a cube of turf.
    turf: [u32; CHUNK_SIDE],
    blocks: u32,
}

impl Chunk {
    /// A chunk with nothing in it.
    pub const AIR: Self =
        Self(CellStorage::Uniform { cell: Cell::AIR, opaque: false, shaped: false });

    /// The index, within its chunk, of the cell at `position`.
    pub fn index_of(position: IVec3) -> usize {
        let local = (position & (CHUNK_SIDE as i32 - 1)).as_usizevec3();
        local.x + local.z * CHUNK_SIDE + local.y * CHUNK_ROWS
    }

    /// The offset of cell `index` from its chunk's origin.
    pub fn offset_of(index: usize) -> IVec3 {
        let [x, y, z] = [index % CHUNK_SIDE, index / CHUNK_ROWS, index / CHUNK_SIDE % CHUNK_SIDE];
        IVec3::new(x as i32, y as i32, z as i32)
    }

    /// The cell at `index`.
    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        match &self.0 {
            CellStorage::Uniform { cell, .. } => *cell,
            CellStorage::Mixed(mixed) => mixed.cells[index % CHUNK_CELLS],
        }
    }

    /// For hot loops: cell `index` is `cells[index & mask]`, however the chunk is stored.
    #[inline]
    pub fn cells_and_index_mask(&self) -> (&[Cell], usize) {
        match &self.0 {
            CellStorage::Uniform { cell, .. } => (std::slice::from_ref(cell), 0),
            CellStorage::Mixed(mixed) => (&mixed.cells, CHUNK_CELLS - 1),
        }
    }

    /// The one cell that fills the chunk, if there is one.
    pub fn uniform(&self) -> Option<Cell> {
        match self.0 {
            CellStorage::Uniform { cell, .. } => Some(cell),
            CellStorage::Mixed(_) => None,
        }
    }

    /// The cells that are not air.
    pub fn filled(&self) -> &Rows {
        match &self.0 {
            CellStorage::Uniform { cell: Cell::AIR, .. } => &NO_BITS,
            CellStorage::Uniform { .. } => &ALL_BITS,
            CellStorage::Mixed(mixed) => &mixed.filled,
        }
    }

    /// The cells that hide what is behind them: whole cubes of opaque types.
    pub fn opaque(&self) -> &Rows {
        match &self.0 {
            CellStorage::Uniform { opaque: false, .. } => &NO_BITS,
            CellStorage::Uniform { .. } => &ALL_BITS,
            CellStorage::Mixed(mixed) => &mixed.opaque,
        }
    }

    /// The cells that are neither cubes nor air.
    pub fn shaped(&self) -> &Rows {
        match &self.0 {
            CellStorage::Uniform { shaped: true, .. } => &ALL_BITS,
            CellStorage::Uniform { .. } => &NO_BITS,
            CellStorage::Mixed(mixed) => &mixed.shaped,
        }
    }

    /// The cells that bodies collide with, whatever their shape.
    pub fn solid(&self, types: &BlockTypes) -> Cow<'_, Rows> {
        match &self.0 {
            CellStorage::Uniform { cell, .. } if types.is_passable(*cell) => {
                Cow::Borrowed(&NO_BITS)
            }
            CellStorage::Mixed(mixed) if mixed.passable != [0; CHUNK_SIDE] => {
                let mut solid = mixed.filled;
                for row in cells_in(mixed.passable.into_iter()) {
                    let passable = self.runs_in_row(row).filter(|run| types.is_passable(run.0));
                    passable.for_each(|(_, bits)| solid[row] &= !bits);
                }
                Cow::Owned(solid)
            }
            _ => Cow::Borrowed(self.filled()),
        }
    }

    /// Each run of equal cells in one row, with its bits.
    #[inline]
    pub fn runs_in_row(&self, row: usize) -> impl Iterator<Item = (Cell, u32)> {
        let same = self.same_as_previous(0)[row];
        ones(!same).zip(ones(!(same >> 1))).map(move |(first, last)| {
            (self.cell(row * CHUNK_SIDE + first), u32::MAX << first & u32::MAX >> (31 - last))
        })
    }

    /// The rows that hold a block that shines: bit `z` of word `y`.
    pub fn shining_rows(&self, types: &BlockTypes) -> [u32; CHUNK_SIDE] {
        match &self.0 {
            CellStorage::Uniform { cell, .. } if types.light_of(*cell) > 0 => [!0; CHUNK_SIDE],
            CellStorage::Uniform { .. } => [0; CHUNK_SIDE],
            CellStorage::Mixed(mixed) => mixed.shining,
        }
    }

    /// The same for a cube of turf.
    pub fn turf_rows(&self, types: &BlockTypes) -> [u32; CHUNK_SIDE] {
        match &self.0 {
            CellStorage::Uniform { cell, .. } => [if types.is_turf(*cell) { !0 } else { 0 }; _],
            CellStorage::Mixed(mixed) => mixed.turf,
        }
    }

    /// The cells that equal the one before them on `axis`, within the chunk.
    #[inline]
    pub fn same_as_previous(&self, axis: usize) -> &Rows {
        match &self.0 {
            CellStorage::Uniform { .. } => &ALL_BUT_FIRST[axis],
            CellStorage::Mixed(mixed) => &mixed.same_as_previous[axis],
        }
    }

    /// The number of cells that are neither cubes nor air.
    pub fn shaped_count(&self) -> u32 {
        match &self.0 {
            CellStorage::Uniform { shaped, .. } => u32::from(*shaped) * CHUNK_CELLS as u32,
            CellStorage::Mixed(mixed) => mixed.shapes,
        }
    }

    /// The number of cells that are not air.
    pub fn block_count(&self) -> u32 {
        match &self.0 {
            CellStorage::Uniform { cell: Cell::AIR, .. } => 0,
            CellStorage::Uniform { .. } => CHUNK_CELLS as u32,
            CellStorage::Mixed(mixed) => mixed.blocks,
        }
    }

    /// Every cell, air included, as runs in rising order.
    pub fn runs(&self) -> Vec<Run> {
        if let Some(cell) = self.uniform() {
            return vec![Run { start: 0, len: CHUNK_CELLS as u16, cell }];
        }
        let mut runs = Vec::new();
        for index in 0..CHUNK_CELLS {
            Run::append(&mut runs, index, self.cell(index));
        }
        runs
    }

    /// The memory that it holds, unless `other` shares that.
    pub(super) fn bytes_apart_from(&self, other: &Self) -> usize {
        match (&self.0, &other.0) {
            (CellStorage::Mixed(ours), CellStorage::Mixed(theirs)) if Arc::ptr_eq(ours, theirs) => {
                0
            }
            (CellStorage::Mixed(_), _) => size_of::<Mixed>(),
            (CellStorage::Uniform { .. }, _) => 0,
        }
    }

    pub(super) fn fill(&mut self, run: Run, types: &BlockTypes) {
        let (opaque, shaped) = (types.is_opaque(run.cell), types.is_shaped(run.cell));
        let whole = CellStorage::Uniform { cell: run.cell, opaque, shaped };
        if self.0 == whole || usize::from(run.len) == CHUNK_CELLS {
            self.0 = whole;
            return;
        }
        if let Some(cell) = self.uniform() {
            self.0 = CellStorage::Mixed(Arc::new(Mixed {
                cells: [cell; CHUNK_CELLS],
                filled: *self.filled(),
                opaque: *self.opaque(),
                shaped: *self.shaped(),
                same_as_previous: ALL_BUT_FIRST,
                shapes: self.shaped_count(),
                shining: self.shining_rows(types),
                passable: [if types.is_passable(cell) { !0 } else { 0 }; CHUNK_SIDE],
                turf: self.turf_rows(types),
                blocks: self.block_count(),
            }));
        }
        if let CellStorage::Mixed(mixed) = &mut self.0 {
            let mixed = Arc::make_mut(mixed);
            mixed.fill(run, opaque, shaped);
            note_rows(&mut mixed.shining, &mixed.cells, run, |cell| types.light_of(cell) > 0);
            note_rows(&mut mixed.passable, &mixed.cells, run, |cell| types.is_passable(cell));
            note_rows(&mut mixed.turf, &mixed.cells, run, |cell| types.is_turf(cell));
            if mixed.holds_only(run) {
                self.0 = whole;
            }
        }
    }
}

impl Mixed {
    fn fill(&mut self, run: Run, opaque: bool, shaped: bool) {
        let indices = run.indices();
        self.cells[indices.clone()].fill(run.cell);
        let mut index = indices.start;
        while index < indices.end {
            let (row, x) = (index / CHUNK_SIDE, index % CHUNK_SIDE);
            let width = (CHUNK_SIDE - x).min(indices.end - index);
            let bits = (u32::MAX >> (CHUNK_SIDE - width)) << x;
            let set = |word: u32, on: bool| if on { word | bits } else { word & !bits };
            self.blocks -= self.filled[row].count_ones();
            self.filled[row] = set(self.filled[row], !run.cell.is_air());
            self.opaque[row] = set(self.opaque[row], opaque);
            self.blocks += self.filled[row].count_ones();
            self.shapes -= self.shaped[row].count_ones();
            self.shaped[row] = set(self.shaped[row], shaped);
            self.shapes += self.shaped[row].count_ones();
            self.compare_with_neighbours(row, x..x + width, bits, run.cell);
            index += width;
        }
    }

    /// Mends `same_as_previous` around the cells `xs` of `row`, which are `bits` and hold `cell`.
    fn compare_with_neighbours(&mut self, row: usize, xs: Range<usize>, bits: u32, cell: Cell) {
        let rows = self.cells.as_chunks::<CHUNK_SIDE>().0;
        let [along_x, along_y, along_z] = &mut self.same_as_previous;
        let equal = |x: usize| u32::from(rows[row].get(x) == Some(&cell));
        let (first, after) = (1 << xs.start, bits << 1 & !bits);
        along_x[row] = (along_x[row] | bits) & !(first | after)
            | (first * equal(xs.start.wrapping_sub(1)))
            | (after * equal(xs.end));

        let (y, z) = (row / CHUNK_SIDE, row % CHUNK_SIDE);
        for (same, step, place) in [(along_y, CHUNK_SIDE, y), (along_z, 1, z)] {
            let mut compare = |other: usize| {
                let cells = rows[other][xs.clone()].iter().rev();
                let equal = cells.fold(0, |equal, &other| equal << 1 | u32::from(other == cell));
                let later = &mut same[other.max(row)];
                *later = *later & !bits | equal << xs.start;
            };
            if place > 0 {
                compare(row - step);
            }
            if place < CHUNK_SIDE - 1 {
                compare(row + step);
            }
        }
    }

    /// Whether the run just written left the chunk all one cell.
    fn holds_only(&self, run: Run) -> bool {
        if run.cell.is_air() {
            return self.blocks == 0;
        }
        // Runs are written in rising order, so a different cell is likeliest just after this one.
        let (before, after) = self.cells.split_at(run.indices().end);
        self.blocks as usize == CHUNK_CELLS
            && after.iter().chain(before).all(|&cell| cell == run.cell)
    }
}

/// Mends `marks`, a bit for each row that holds a cell that `counts`, after `run` was written.
fn note_rows(
    marks: &mut [u32; CHUNK_SIDE],
    cells: &[Cell; CHUNK_CELLS],
    run: Run,
    counts: impl Fn(Cell) -> bool,
) {
    for row in run.indices().start / CHUNK_SIDE..run.indices().end.div_ceil(CHUNK_SIDE) {
        let (word, bit) = (&mut marks[row / CHUNK_SIDE], 1 << (row % CHUNK_SIDE));
        if counts(run.cell) {
            *word |= bit;
        } else if *word & bit != 0
            && !cells[row * CHUNK_SIDE..][..CHUNK_SIDE].iter().any(|&cell| counts(cell))
        {
            *word &= !bit;
        }
    }
}
