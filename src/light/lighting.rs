//! The light of a whole map.

use std::collections::{HashMap, VecDeque};

use glam::IVec3;

use super::{FULL_SUN, LightChunk};
use crate::map::{Chunk, ChunkPos, Face, Map};

/// The light of every cell of a map.
#[derive(Clone, Debug)]
pub struct Lighting {
    chunks: HashMap<ChunkPos, LightChunk>,
}

impl Lighting {
    /// Lights all of `map`.
    pub fn new(map: &Map) -> Self {
        let mut lighting = Self { chunks: HashMap::new() };
        let (bounds, types) = (map.bounds(), map.types());
        let mut queue = VecDeque::new();
        for position in bounds.cells() {
            let cell = map.cell(position);
            let glow = types.of(cell).map_or(0, |block| block.light());
            let open = position.y == bounds.end().y - 1 && !types.seals(cell, Face::Up);
            let own = if types.is_opaque(cell) { 0 } else { glow };
            lighting.set(position, if open { FULL_SUN } else { 0 } | own);
            if open || glow > 0 {
                queue.push_back(position);
            }
        }
        while let Some(position) = queue.pop_front() {
            let (cell, light) = (map.cell(position), lighting.at(position));
            let glow = types.of(cell).map_or(0, |block| block.light());
            for face in Face::ALL {
                let next = position + face.normal();
                if !bounds.contains(next) || types.seals(map.cell(next), face.opposite()) {
                    continue;
                }
                let passed = if types.seals(cell, face) { 0 } else { light };
                let sun = match passed >> 4 {
                    15 if face == Face::Down => 15,
                    sun => sun.saturating_sub(1),
                };
                let torch = (passed & 15).max(glow).saturating_sub(1);
                let old = lighting.at(next);
                let new = (old >> 4).max(sun) << 4 | (old & 15).max(torch);
                if new != old {
                    lighting.set(next, new);
                    queue.push_back(next);
                }
            }
        }
        lighting
    }

    /// Brings the light up to date with `map`.
    pub fn update(&mut self, map: &Map) {
        *self = Self::new(map);
    }

    /// Full sun outside the map.
    #[inline]
    pub fn chunk(&self, pos: ChunkPos) -> &LightChunk {
        static OUTSIDE: LightChunk = LightChunk::SUNLIT;
        self.chunks.get(&pos).unwrap_or(&OUTSIDE)
    }

    /// The light of the cell at `position`.
    #[inline]
    pub fn at(&self, position: IVec3) -> u8 {
        self.chunk(ChunkPos::of(position)).at(Chunk::index_of(position))
    }

    fn set(&mut self, position: IVec3, light: u8) {
        let chunk = self.chunks.entry(ChunkPos::of(position)).or_insert(LightChunk::SUNLIT);
        chunk.set(Chunk::index_of(position), light);
    }
}
