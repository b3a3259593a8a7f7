//! Greedy merging of the equal faces in one slice of a chunk, with bit masks.

use crate::map::CHUNK_SIDE;

/// One bit for each face of a slice: bit `across` of word `up`.
pub(super) type SliceMask = [u32; CHUNK_SIDE];

/// A rectangle of faces in a slice.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch<K> {
    pub across: u32,
    pub up: u32,
    pub width: u32,
    pub height: u32,
    pub key: K,
}

/// Scratch space, reused from slice to slice. Only keys under set bits are ever trusted.
#[derive(Debug)]
pub(super) struct Merger<K> {
    keys: [[K; CHUNK_SIDE]; CHUNK_SIDE],
}

impl<K: Copy + Default + PartialEq> Merger<K> {
    pub fn new() -> Self {
        Self { keys: [[K::default(); CHUNK_SIDE]; CHUNK_SIDE] }
    }

    /// Covers `faces` exactly with rectangles in which `key_of(across, up)` is the same.
    #[inline]
    pub fn merge(
        &mut self,
        mut faces: SliceMask,
        key_of: impl Fn(usize, usize) -> K,
        mut emit: impl FnMut(Patch<K>),
    ) {
        // Which faces equal the one before them in the row, and the one in the row below.
        let mut joins_across = [0; CHUNK_SIDE];
        let mut joins_up = [0; CHUNK_SIDE + 1];
        let mut below = 0;
        for (up, &row) in faces.iter().enumerate() {
            let (mut bits, mut previous) = (row, K::default());
            let (mut same_across, mut same_up) = (0_u32, 0_u32);
            while bits != 0 {
                let across = bits.trailing_zeros() as usize;
                bits &= bits - 1;
                let key = key_of(across, up);
                same_across |= u32::from(key == previous) << across;
                same_up |= u32::from(key == self.keys[up.saturating_sub(1)][across]) << across;
                self.keys[up][across] = key;
                previous = key;
            }
            joins_across[up] = same_across & row << 1;
            joins_up[up] = same_up & below;
            below = row;
        }

        for up in 0..CHUNK_SIDE {
            let mut row = faces[up];
            while row != 0 {
                let across = row.trailing_zeros();
                let width = 1 + ((joins_across[up] & row) >> across >> 1).trailing_ones();
                let span = u32::MAX >> (u32::BITS - width) << across;
                row &= !span;
                let mut end = up + 1;
                while joins_up[end] & span == span {
                    faces[end] &= !span;
                    end += 1;
                }
                let key = self.keys[up][across as usize];
                emit(Patch { across, up: up as u32, width, height: (end - up) as u32, key });
            }
        }
    }
}
