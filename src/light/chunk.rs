//! The light of 32³ cells, indexed as the cells of a `Chunk` are.

use crate::map::CHUNK_CELLS;

/// The light under the open sky, and everywhere outside the bounds.
pub const FULL_SUN: u8 = 0xF0;

/// The light of one chunk.
#[derive(Clone, Debug)]
pub struct LightChunk(Storage);

#[derive(Clone, Debug)]
enum Storage {
    Uniform(u8),
    Mixed(Box<[u8; CHUNK_CELLS]>),
}

impl LightChunk {
    pub(super) const SUNLIT: Self = Self(Storage::Uniform(FULL_SUN));

    /// The light of every cell, if the chunk is kept as one value.
    #[inline]
    pub fn uniform(&self) -> Option<u8> {
        match self.0 {
            Storage::Uniform(light) => Some(light),
            Storage::Mixed(_) => None,
        }
    }

    /// The light of each cell, unless the chunk is kept as one value.
    #[inline]
    pub fn cells(&self) -> Option<&[u8; CHUNK_CELLS]> {
        match &self.0 {
            Storage::Uniform(_) => None,
            Storage::Mixed(cells) => Some(cells),
        }
    }

    /// The light of the cell at `index`.
    #[inline]
    pub fn at(&self, index: usize) -> u8 {
        match &self.0 {
            Storage::Uniform(light) => *light,
            Storage::Mixed(cells) => cells[index % CHUNK_CELLS],
        }
    }

    pub(super) fn set(&mut self, index: usize, light: u8) {
        match &mut self.0 {
            Storage::Uniform(all) if *all == light => {}
            Storage::Uniform(all) => {
                let mut cells = Box::new([*all; CHUNK_CELLS]);
                cells[index] = light;
                self.0 = Storage::Mixed(cells);
            }
            Storage::Mixed(cells) => cells[index] = light,
        }
    }
}
