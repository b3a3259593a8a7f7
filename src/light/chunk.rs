//! The light of 32³ cells, indexed as the cells of a `Chunk` are.

use std::sync::Arc;

use crate::map::{CHUNK_CELLS, CHUNK_SIDE};

/// The light under the open sky, and everywhere outside the bounds.
pub const FULL_SUN: u8 = 0xF0;

/// The light of one chunk. Clones share its cells until one of them changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LightChunk(LightStorage);

#[derive(Clone, Debug, PartialEq, Eq)]
enum LightStorage {
    Uniform(u8),
    /// Never all one value, so that equal chunks compare equal; but `light_only` keeps its cells.
    #[allow(clippy::redundant_allocation, reason = "a `Vec` becomes a `Box` with no copy")]
    Mixed(Arc<Box<[u8; CHUNK_CELLS]>>),
}

impl LightChunk {
    pub(super) const SUNLIT: Self = Self::filled(FULL_SUN);

    pub const fn filled(light: u8) -> Self {
        Self(LightStorage::Uniform(light))
    }

    pub(super) fn of(cells: Box<[u8; CHUNK_CELLS]>) -> Self {
        let mut chunk = Self(LightStorage::Mixed(Arc::new(cells)));
        chunk.compact();
        chunk
    }

    /// The light of every cell, if they are all equal.
    #[inline]
    pub fn uniform(&self) -> Option<u8> {
        match self.0 {
            LightStorage::Uniform(light) => Some(light),
            LightStorage::Mixed(_) => None,
        }
    }

    /// The light of each cell, unless they are all equal.
    #[inline]
    pub fn cells(&self) -> Option<&[u8; CHUNK_CELLS]> {
        match &self.0 {
            LightStorage::Uniform(_) => None,
            LightStorage::Mixed(cells) => Some(cells),
        }
    }

    /// The light of the cell at `index`.
    #[inline]
    pub fn at(&self, index: usize) -> u8 {
        match &self.0 {
            LightStorage::Uniform(light) => *light,
            LightStorage::Mixed(cells) => cells[index % CHUNK_CELLS],
        }
    }

    pub(super) fn row(&self, row: usize) -> [u8; CHUNK_SIDE] {
        match &self.0 {
            LightStorage::Uniform(light) => [*light; CHUNK_SIDE],
            LightStorage::Mixed(cells) => cells.as_chunks().0[row],
        }
    }

    pub(super) fn cells_mut(&mut self) -> &mut [u8; CHUNK_CELLS] {
        if let LightStorage::Uniform(light) = self.0 {
            // By way of a `Vec`, since an array would be filled on the stack and then copied.
            let cells = vec![light; CHUNK_CELLS].try_into().expect("it has that length");
            self.0 = LightStorage::Mixed(Arc::new(cells));
        }
        match &mut self.0 {
            LightStorage::Mixed(cells) => Arc::<Box<_>>::make_mut(cells),
            LightStorage::Uniform(_) => unreachable!("it was just given cells"),
        }
    }

    /// Frees the cells if they are all equal.
    pub(super) fn compact(&mut self) {
        if let LightStorage::Mixed(cells) = &self.0
            && cells[0] == cells[CHUNK_CELLS - 1]
            && cells[1..] == cells[..CHUNK_CELLS - 1]
        {
            self.0 = LightStorage::Uniform(cells[0]);
        }
    }
}
