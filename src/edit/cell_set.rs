//! A set of cell positions, one bit each.

use std::collections::BTreeMap;

use glam::IVec3;

use crate::map::{CHUNK_ROWS, CHUNK_SIDE, Chunk, ChunkPos, Region, Rows};

/// Any set of cells. It takes 4 KB for each chunk that it touches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellSet {
    chunks: BTreeMap<ChunkPos, Box<Rows>>,
}

impl CellSet {
    /// Adds every cell of `region`.
    pub fn insert(&mut self, region: Region) {
        for pos in ChunkPos::touching(region) {
            let part = region.intersection(pos.region());
            let (min, end) = (part.min() - pos.origin(), part.end() - pos.origin());
            let bits = u32::MAX >> (CHUNK_SIDE as i32 - part.size().x) << min.x;
            let rows = self.chunks.entry(pos).or_insert_with(|| Box::new([0; CHUNK_ROWS]));
            for y in min.y..end.y {
                for z in min.z..end.z {
                    rows[z as usize + y as usize * CHUNK_SIDE] |= bits;
                }
            }
        }
    }

    /// Whether `cell` is in the set.
    pub fn contains(&self, cell: IVec3) -> bool {
        let index = Chunk::index_of(cell);
        let rows = self.chunks.get(&ChunkPos::of(cell));
        rows.is_some_and(|rows| rows[index / CHUNK_SIDE] >> (index % CHUNK_SIDE) & 1 != 0)
    }

    pub fn count(&self) -> u64 {
        self.chunks
            .values()
            .flat_map(|rows| rows.iter())
            .map(|bits| u64::from(bits.count_ones()))
            .sum()
    }

    pub fn cells(&self) -> impl Iterator<Item = IVec3> {
        self.by_chunk().flat_map(|(pos, indices)| {
            indices.map(move |index| pos.origin() + Chunk::offset_of(index))
        })
    }

    /// For each chunk that the set touches, its cells' indices in rising order.
    pub fn by_chunk(&self) -> impl Iterator<Item = (ChunkPos, impl Iterator<Item = usize>)> {
        self.chunks.iter().map(|(&pos, rows)| {
            let indices = rows.iter().enumerate().flat_map(|(row, &bits)| {
                std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)))
                    .take_while(|&bits| bits != 0)
                    .map(move |bits| row * CHUNK_SIDE + bits.trailing_zeros() as usize)
            });
            (pos, indices)
        })
    }
}
