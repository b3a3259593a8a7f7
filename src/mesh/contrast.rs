//! Finds, with bit masks, the faces that light keeps from merging.
//!
//! Two faces in a line are lit alike, and evenly along it, if the 4 × 3 cells in front of them do not
//! change along that line. So it is enough to know which cells differ from the one before them.

use super::merge::{Tier, tier_of};
use crate::map::{CHUNK_SIDE, Face};

/// A word for each row of the padded grid.
#[derive(Debug)]
#[repr(align(16))]
pub(super) struct Words([[u32; Self::PITCH]; CHUNK_SIDE + 2]);

impl Words {
    const EMPTY: Self = Self([[0; _]; _]);
    /// Spare words around each height keep the chunk's own rows aligned.
    const PITCH: usize = CHUNK_SIDE + 8;
    const FIRST: usize = 3;

    #[inline(always)]
    pub fn at(&mut self, y: usize, z: usize) -> &mut u32 {
        &mut self.0[y][Self::FIRST + z]
    }

    /// The union of three rows in a line along Z, for each row of the chunk.
    #[inline(always)]
    fn level(&self, y: usize) -> Tier {
        let rows = &self.0[y][Self::FIRST..];
        tier_of(|z| rows[z] | rows[z + 1] | rows[z + 2])
    }

    /// The same along Y, from height `y` and row `from`.
    #[inline(always)]
    fn upright(&self, y: usize, from: usize) -> Tier {
        let at = |step: usize, z: usize| self.0[y + step][Self::FIRST + from + z];
        tier_of(|z| at(0, z) | at(1, z) | at(2, z))
    }

    #[inline(always)]
    fn set(&mut self, y: usize, tier: Tier) {
        self.0[y][Self::FIRST + 1..][..CHUNK_SIDE].copy_from_slice(&tier);
    }
}

/// Valid only in the rows near a visible side.
#[derive(Debug)]
pub(super) struct Contrast {
    /// For each axis, the cells that differ from the one before them.
    pub changes: [Words; 3],
    /// The same for the cell west of each row, in bit 0, and the one east of it, in bit 31.
    pub rims: [Words; 3],
    /// `changes`, spread by one cell each way along X.
    wide: [Words; 3],
    /// For faces that look east and west: those along Y and Z in front, spread along Z.
    deep: [[Words; 2]; 2],
}

impl Contrast {
    pub const EMPTY: Self = Self {
        changes: [Words::EMPTY; 3],
        rims: [Words::EMPTY; 3],
        wide: [Words::EMPTY; 3],
        deep: [const { [Words::EMPTY; 2] }; 2],
    };

    /// Adds changes along `axis` to a row of the grid, if it has that row: a bit for each place.
    #[inline(always)]
    pub fn note(&mut self, axis: usize, y: usize, z: usize, places: u64) {
        if y.max(z) < CHUNK_SIDE + 2 {
            *self.changes[axis].at(y, z) |= (places >> 1) as u32;
            if places & (1 | 1 << (CHUNK_SIDE + 1)) != 0 {
                *self.rims[axis].at(y, z) |= places as u32 & 1 | (places >> 2) as u32 & 1 << 31;
            }
        }
    }

    /// Works out the rest from `changes` and `rims`, around the chunk's `tiers`.
    #[inline(never)]
    pub fn spread(&mut self, tiers: u32) {
        let near = u64::from(tiers) | u64::from(tiers) << 1 | u64::from(tiers) << 2;
        for y in (0..CHUNK_SIDE + 2).filter(|y| near >> y & 1 != 0) {
            for ((wide, changes), rims) in self.wide.iter_mut().zip(&self.changes).zip(&self.rims) {
                widen(&mut wide.0[y], &changes.0[y], &rims.0[y]);
            }
            for axis in 1..3 {
                let (changes, rims) = (self.changes[axis].level(y), self.rims[axis].level(y));
                self.deep[0][axis - 1].set(y, tier_of(|z| changes[z] >> 1 | rims[z] & 1 << 31));
                self.deep[1][axis - 1].set(y, tier_of(|z| changes[z] << 1 | rims[z] & 1));
            }
        }
    }

    /// The faces of tier `y` that may not join the one before them, along each of `merge_axes`.
    #[inline(always)]
    pub fn apart(&self, face: Face, y: usize) -> [Tier; 2] {
        let front = 2 * usize::from(face.is_positive());
        let (deep, wide) = (&self.deep[face as usize % 2], &self.wide);
        match face.axis() {
            0 => [deep[0].upright(y, 1), deep[1].upright(y, 1)],
            1 => [wide[0].level(y + front), wide[2].level(y + front)],
            _ => [wide[0].upright(y, front), wide[1].upright(y, front)],
        }
    }
}

#[inline(always)]
fn widen<const N: usize>(wide: &mut [u32; N], changes: &[u32; N], rims: &[u32; N]) {
    for z in 0..N {
        wide[z] = changes[z] | changes[z] << 1 | changes[z] >> 1 | rims[z];
    }
}
