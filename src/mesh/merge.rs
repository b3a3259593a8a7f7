//! Merges the faces that look one way into rectangles, in all 32 slices of a chunk at once.
//!
//! Faces join into runs along one axis, and runs with the same two ends stack along the other. Both
//! steps are arithmetic on the chunk's own rows, so nothing is transposed and the loops vectorise.
//!
//! | Faces look along | Runs go along | Runs stack along |
//! |------------------|---------------|------------------|
//! | X                | Y             | Z                |
//! | Y                | X             | Z                |
//! | Z                | X             | Y                |
//!
//! `axis` is always the one that the faces look along. Callers that pass a constant get code for it.

use super::lanes::nonzero_words;
use crate::map::{CELL_STEPS, CHUNK_CELLS, CHUNK_ROWS, CHUNK_SIDE, Chunk, Rows, on_heap, ones};

/// The rows at one height.
pub(super) type Tier = [u32; CHUNK_SIDE];

/// `array::from_fn`, but sure to be inlined.
#[inline(always)]
pub(super) fn tier_of(row: impl Fn(usize) -> u32) -> Tier {
    let mut tier = [0; CHUNK_SIDE];
    for (z, own) in tier.iter_mut().enumerate() {
        *own = row(z);
    }
    tier
}

/// The axis of runs, then that of stacks.
pub(super) const fn merge_axes(axis: usize) -> [usize; 2] {
    [[1, 2], [0, 2], [0, 1]][axis]
}

/// What one step along each axis adds to a row's number.
const ROW_STEPS: [usize; 3] = [0, CHUNK_SIDE, 1];

/// A rectangle of equal faces, packed as in a quad: the index of its lowest cell, and then its
/// farthest cell's offset from that, as an index too.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Patch(pub u32);

impl Patch {
    const REACH: u32 = CHUNK_CELLS.ilog2();

    #[inline(always)]
    pub fn new(index: usize, reach: usize) -> Self {
        Self(index as u32 | (reach as u32) << Self::REACH)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize % CHUNK_CELLS
    }

    #[inline(always)]
    pub fn reach(self) -> usize {
        (self.0 >> Self::REACH) as usize % CHUNK_CELLS
    }
}

/// A chunk's rows, with a spare tier below and above so that every row has neighbours to read.
#[derive(Debug)]
#[repr(align(64))]
struct Mask([u32; CHUNK_ROWS + 2 * CHUNK_SIDE]);

impl Mask {
    const EMPTY: Self = Self([0; CHUNK_ROWS + 2 * CHUNK_SIDE]);

    /// The rows that lie `back` rows before those of tier `y`.
    #[inline(always)]
    fn tier(&self, y: usize, back: usize) -> &Tier {
        self.0[(y + 1) * CHUNK_SIDE - back..].first_chunk().expect("a spare tier is above")
    }

    #[inline(always)]
    fn tier_mut(&mut self, y: usize) -> &mut Tier {
        &mut self.0.as_chunks_mut().0[y + 1]
    }

    #[inline(always)]
    fn has(&self, row: usize, bit: u32) -> bool {
        self.0[row.wrapping_add(CHUNK_SIDE)] & bit != 0
    }
}

/// For `FaceSheet::load`, where light is left to `restrict`.
pub(super) fn none_apart(_: usize) -> [Tier; 2] {
    [[0; _]; 2]
}

/// The faces of a chunk that look one way, and which of them may merge.
#[derive(Debug)]
pub(super) struct FaceSheet {
    faces: Mask,
    /// The faces that may join the one before them in a run.
    runs: Mask,
    /// The faces that may join the one before them in a stack.
    stacks: Mask,
    /// At the last face of each run: whether the whole run stacks on the one before.
    stacked: Mask,
    /// The last face of each run that is the first of its stack.
    firsts: Mask,
    /// The tiers that have faces. The masks are stale in the others, but for the one just above.
    tiers: u32,
    /// The result of `merge`, and then stale ones.
    patches: Box<[Patch; CHUNK_CELLS]>,
}

impl FaceSheet {
    pub fn new() -> Self {
        Self {
            faces: Mask::EMPTY,
            runs: Mask::EMPTY,
            stacks: Mask::EMPTY,
            stacked: Mask::EMPTY,
            firsts: Mask::EMPTY,
            tiers: 0,
            patches: on_heap(Patch(0)),
        }
    }

    /// Takes `faces`, and joins those of equal cells of `chunk`, but for those of each tier that are
    /// to be `apart` from the one before them in a run and in a stack.
    #[inline(always)]
    pub fn load(
        &mut self,
        axis: usize,
        chunk: &Chunk,
        faces: &Rows,
        apart: impl Fn(usize) -> [Tier; 2],
    ) {
        self.faces.0[CHUNK_SIDE..][..CHUNK_ROWS].copy_from_slice(faces);
        self.tiers = tiers_in_use(faces);
        let [run, stack] = merge_axes(axis);
        let [same_in_run, same_in_stack] =
            [run, stack].map(|axis| chunk.same_as_previous(axis).as_chunks::<CHUNK_SIDE>().0);
        for y in ones(self.tiers) {
            let faces = self.faces.tier(y, 0);
            let in_run = self.faces.tier(y, ROW_STEPS[run]);
            let in_stack = self.faces.tier(y, ROW_STEPS[stack]);
            let (same_in_run, same_in_stack) = (same_in_run[y], same_in_stack[y]);
            let apart = apart(y);
            let (runs, stacks) = (self.runs.tier_mut(y), self.stacks.tier_mut(y));
            for z in 0..CHUNK_SIDE {
                runs[z] =
                    faces[z] & in_run[z] << u32::from(run == 0) & same_in_run[z] & !apart[0][z];
                stacks[z] = faces[z] & in_stack[z] & same_in_stack[z] & !apart[1][z];
            }
        }
        for y in ones(self.tiers << 1 & !self.tiers) {
            self.runs.tier_mut(y).fill(0);
            self.stacked.tier_mut(y).fill(0);
        }
    }

    /// Visits each face that is joined to any other, in rising order, with its cell's
    /// index and those of the cells before it in its run and its stack (which wrap). It stays joined
    /// to those two only where `may_join` says so.
    #[inline(always)]
    pub fn restrict(
        &mut self,
        axis: usize,
        mut may_join: impl FnMut(usize, [usize; 2]) -> [bool; 2],
    ) {
        let [run, stack] = merge_axes(axis);
        for y in ones(self.tiers) {
            let faces = self.faces.tier(y, 0);
            let (runs, stacks) = (self.runs.tier(y, 0), self.stacks.tier(y, 0));
            let next_runs = self.runs.tier(y + 1, CHUNK_SIDE - ROW_STEPS[run]);
            let next_stacks = self.stacks.tier(y + 1, CHUNK_SIDE - ROW_STEPS[stack]);
            let joined = self.firsts.tier_mut(y);
            for z in 0..CHUNK_SIDE {
                let to_next = next_runs[z] >> u32::from(run == 0) | next_stacks[z];
                joined[z] = faces[z] & (runs[z] | stacks[z] | to_next);
            }
            let (runs, stacks) = (self.runs.tier_mut(y), self.stacks.tier_mut(y));
            for z in ones(nonzero_words(joined)) {
                let (mut in_run, mut in_stack) = (!joined[z], !joined[z]);
                for x in ones(joined[z]) {
                    let index = x + z * CHUNK_SIDE + y * CHUNK_ROWS;
                    let before = |axis: usize| index.wrapping_sub(CELL_STEPS[axis]) % CHUNK_CELLS;
                    let [run, stack] = may_join(index, [before(run), before(stack)]);
                    in_run |= u32::from(run) << x;
                    in_stack |= u32::from(stack) << x;
                }
                runs[z] &= in_run;
                stacks[z] &= in_stack;
            }
        }
    }

    /// Covers the faces exactly with rectangles of joined faces.
    #[inline(always)]
    pub fn merge(&mut self, axis: usize) -> &[Patch] {
        let [run, stack] = merge_axes(axis);
        for y in ones(self.tiers) {
            let (stacked, firsts) =
                if run == 0 { self.stack_rows(y, ROW_STEPS[stack]) } else { self.stack_columns(y) };
            *self.stacked.tier_mut(y) = stacked;
            *self.firsts.tier_mut(y) = firsts;
        }
        let mut count = 0;
        for y in ones(self.tiers) {
            let (firsts, runs) = (self.firsts.tier(y, 0), self.runs.tier(y, 0));
            let next = self.stacked.tier(y + 1, CHUNK_SIDE - ROW_STEPS[stack]);
            let merged: Tier = tier_of(|z| firsts[z] & (runs[z] | next[z]));
            let lone: Tier = tier_of(|z| firsts[z] ^ merged[z]);
            for z in ones(nonzero_words(&lone)) {
                for x in ones(lone[z]) {
                    self.patches[count % CHUNK_CELLS] =
                        Patch::new(x + z * CHUNK_SIDE + y * CHUNK_ROWS, 0);
                    count += 1;
                }
            }
            for z in ones(nonzero_words(&merged)) {
                for x in ones(merged[z]) {
                    self.patches[count % CHUNK_CELLS] = self.measure(axis, x, z + y * CHUNK_SIDE);
                    count += 1;
                }
            }
        }
        &self.patches[..count]
    }

    /// The rectangle whose first run ends at that cell.
    #[inline(always)]
    fn measure(&self, axis: usize, x: usize, row: usize) -> Patch {
        let ([run, stack], bit) = (merge_axes(axis), 1 << x);
        let back = if run == 0 {
            x - (!self.runs.0[row + CHUNK_SIDE] & (bit | (bit - 1)) | 1).ilog2() as usize
        } else {
            let mut first = row;
            while self.runs.has(first, bit) {
                first -= ROW_STEPS[run];
            }
            (row - first) * CHUNK_SIDE
        };
        let mut last = row;
        while self.stacked.has(last + ROW_STEPS[stack], bit) {
            last += ROW_STEPS[stack];
        }
        Patch::new(x + row * CHUNK_SIDE - back, back + (last - row) * CHUNK_SIDE)
    }

    /// For runs along X: the ends of those that stack on the row `back` before, and of the others.
    #[inline(always)]
    fn stack_rows(&self, y: usize, back: usize) -> (Tier, Tier) {
        let (faces, stacks) = (self.faces.tier(y, 0), self.stacks.tier(y, 0));
        let (runs, runs_before) = (self.runs.tier(y, 0), self.runs.tier(y, back));
        let (mut stacked, mut firsts) = ([0; CHUNK_SIDE], [0; CHUNK_SIDE]);
        for z in 0..CHUNK_SIDE {
            let differs = runs[z] ^ runs_before[z];
            let fits = stacks[z] & !(differs | differs >> 1);
            let (starts, not_ends) = (faces[z] ^ runs[z], runs[z] >> 1);
            let ends = faces[z] ^ not_ends;
            // A carry that sets out from a run's start reaches its end only if every face fits.
            stacked[z] = (fits & not_ends).wrapping_add(starts) & ends & fits;
            firsts[z] = ends ^ stacked[z];
        }
        (stacked, firsts)
    }

    /// The same for runs along Y, where the carry climbs from tier to tier.
    #[inline(always)]
    fn stack_columns(&self, y: usize) -> (Tier, Tier) {
        let (faces, stacks) = (self.faces.tier(y, 0), self.stacks.tier(y, 0));
        let (runs, runs_before) = (self.runs.tier(y, 0), self.runs.tier(y, 1));
        let (above, above_before) = (self.runs.tier(y + 1, 0), self.runs.tier(y + 1, 1));
        let carry = self.stacked.tier(y, CHUNK_SIDE);
        let (mut stacked, mut firsts) = ([0; CHUNK_SIDE], [0; CHUNK_SIDE]);
        for z in 0..CHUNK_SIDE {
            let differs = (runs[z] ^ runs_before[z]) | (above[z] ^ above_before[z]);
            stacked[z] = stacks[z] & !differs & (carry[z] | !runs[z]);
            firsts[z] = faces[z] & !(above[z] | stacked[z]);
        }
        (stacked, firsts)
    }
}

/// One bit for each tier that is not empty.
#[inline(never)]
fn tiers_in_use(rows: &Rows) -> u32 {
    let mut any = [0; CHUNK_SIDE];
    for (any, tier) in any.iter_mut().zip(rows.as_chunks::<CHUNK_SIDE>().0) {
        *any = tier.iter().fold(0, |any, row| any | row);
    }
    nonzero_words(&any)
}
