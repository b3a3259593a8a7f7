//! The used part of a map, and rays that leap over its empty space.

use std::cell::OnceCell;

use glam::{IVec3, Vec3};

use super::camera::Outline;
use crate::map::{CHUNK_SIDE, Cell, Chunk, ChunkPos, Map, Region};

const CHUNK: i32 = CHUNK_SIDE as i32;
const BRICK: i32 = 4;

/// Which of a chunk's 8³ bricks hold a block: bit `x + 8 z` of word `y`.
type Bricks = [u64; 8];

pub struct Scene<'a> {
    used: Region,
    /// Chunks along each axis.
    counts: IVec3,
    chunks: Vec<Slot<'a>>,
}

struct Slot<'a> {
    chunk: &'a Chunk,
    empty: bool,
    /// Found when a ray first arrives, which it never does in a buried chunk.
    bricks: OnceCell<Bricks>,
}

/// Where a ray enters a block.
pub struct Hit {
    pub position: IVec3,
    pub cell: Cell,
    /// The axis that the entered face looks along.
    pub axis: usize,
    pub point: Vec3,
}

impl Hit {
    /// The cell in front of the face, for a ray from the camera.
    pub fn outside(&self) -> IVec3 {
        self.position + IVec3::AXES[self.axis]
    }
}

impl<'a> Scene<'a> {
    /// `None` for an empty map.
    pub fn of(map: &'a Map) -> Option<Self> {
        let used = map.used_region();
        if used.is_empty() {
            return None;
        }
        let first = ChunkPos::of(used.min());
        let range = Region::spanning(first.0, ChunkPos::of(used.end() - 1).0);
        let slot = |chunk: &'a Chunk| Slot {
            chunk,
            empty: chunk.block_count() == 0,
            bricks: OnceCell::new(),
        };
        Some(Self {
            used: Region::new(used.min() - first.origin(), used.size()),
            counts: range.size(),
            chunks: range.cells().map(|pos| slot(map.chunk(ChunkPos(pos)))).collect(),
        })
    }

    /// What the blocks cover in the view. It is tighter than the box around them.
    pub fn outline(&self) -> Outline {
        let mut outline = Outline::NOTHING;
        let positions = Region::new(IVec3::ZERO, self.counts).cells().map(ChunkPos);
        for (pos, slot) in positions.zip(&self.chunks).filter(|(_, slot)| !slot.empty) {
            let part = pos.region().intersection(self.used);
            let widest = outline.union(Outline::of_box(part.min(), part.end()));
            if widest == outline || slot.chunk.uniform().is_some() {
                outline = widest;
                continue;
            }
            for (row, bits) in
                slot.chunk.filled().iter().enumerate().filter(|(_, bits)| **bits != 0)
            {
                let start = pos.origin() + Chunk::offset_of(row * CHUNK_SIDE);
                let at = |x: u32| start + IVec3::X * x as i32;
                outline =
                    outline.union(Outline::of_box(at(bits.trailing_zeros()), at(bits.ilog2()) + 1));
            }
        }
        outline
    }

    #[inline]
    pub fn cell(&self, position: IVec3) -> Cell {
        if !self.used.contains(position) {
            return Cell::AIR;
        }
        self.slot(position).chunk.cell(Chunk::index_of(position))
    }

    /// Every block on the whole line through `point`, in the order of `direction`.
    #[inline]
    pub fn hits(&self, point: Vec3, direction: Vec3) -> Ray<'_> {
        let (min, end) = (self.used.min().as_vec3(), self.used.end().as_vec3());
        let (a, b) = ((min - point) / direction, (end - point) / direction);
        let entry = a.min(b);
        let mut ray = self.hits_from(point + direction * entry.max_element(), direction);
        ray.axis = entry.max_position();
        ray.position = if entry.max_element() < a.max(b).min_element() {
            ray.position.clamp(self.used.min(), self.used.end() - 1)
        } else {
            IVec3::NEG_ONE
        };
        ray
    }

    /// Every block from `start` onwards. No part of `direction` is zero.
    #[inline]
    pub fn hits_from(&self, start: Vec3, direction: Vec3) -> Ray<'_> {
        let forwards = IVec3::from(direction.cmpgt(Vec3::ZERO));
        Ray {
            scene: self,
            start,
            direction,
            inverse: direction.recip(),
            forwards,
            position: start.as_ivec3(),
            point: start,
            axis: 0,
            leap: 0,
        }
    }

    #[inline]
    fn slot(&self, position: IVec3) -> &Slot<'a> {
        let pos = ChunkPos::of(position).0;
        &self.chunks[(pos.x + self.counts.x * (pos.z + self.counts.z * pos.y)) as usize]
    }
}

impl Slot<'_> {
    /// The side of the largest empty, aligned cube around `position`; 1 if it may hold a block.
    #[inline]
    fn clearance(&self, position: IVec3) -> i32 {
        if self.empty {
            return CHUNK;
        }
        let bricks = self.bricks.get_or_init(|| bricks_of(self.chunk));
        let brick = (position & (CHUNK - 1)).as_uvec3() / BRICK as u32;
        if bricks[brick.y as usize] >> (brick.x + 8 * brick.z) & 1 != 0 {
            return 1;
        }
        let pair = brick & !1;
        let layers = bricks[pair.y as usize] | bricks[pair.y as usize + 1];
        if layers >> (pair.x + 8 * pair.z) & 0x0303 != 0 { BRICK } else { 2 * BRICK }
    }
}

fn bricks_of(chunk: &Chunk) -> Bricks {
    let mut rows = [0; 64];
    for (row, bits) in chunk.filled().iter().enumerate() {
        let (y, z) = (row / CHUNK_SIDE, row % CHUNK_SIDE);
        rows[y / 4 * 8 + z / 4] |= bits;
    }
    let mut bricks = [0; 8];
    for (row, bits) in rows.into_iter().enumerate() {
        for x in 0..8 {
            bricks[row / 8] |= u64::from(bits >> (4 * x) & 0xf != 0) << (x + row % 8 * 8);
        }
    }
    bricks
}

/// The blocks along a ray, nearest first.
pub struct Ray<'a> {
    scene: &'a Scene<'a>,
    start: Vec3,
    direction: Vec3,
    inverse: Vec3,
    /// 1 on the axes along which the ray rises, else 0.
    forwards: IVec3,
    position: IVec3,
    point: Vec3,
    axis: usize,
    /// The side of the cube to leave before the next look; 0 at the start.
    leap: i32,
}

impl Ray<'_> {
    #[inline]
    fn leave_cube(&mut self) {
        let low = self.position & -self.leap;
        let exit = low + self.forwards * self.leap;
        let distances = (exit.as_vec3() - self.start) * self.inverse;
        self.axis = distances.min_position();
        self.point = self.start + self.direction * distances[self.axis];
        if self.leap > 1 {
            // Rounding must never move the ray backwards, or it could circle for ever.
            let far = exit - self.forwards;
            let (min, max) = (self.position.min(far), self.position.max(far));
            self.position = self.point.as_ivec3().clamp(min, max);
        }
        self.position[self.axis] = exit[self.axis] + self.forwards[self.axis] - 1;
    }
}

impl Iterator for Ray<'_> {
    type Item = Hit;

    #[inline]
    fn next(&mut self) -> Option<Hit> {
        loop {
            if self.leap > 0 {
                self.leave_cube();
            }
            let position = self.position;
            if !self.scene.used.contains(position) {
                return None;
            }
            let slot = self.scene.slot(position);
            self.leap = slot.clearance(position);
            if self.leap == 1 {
                let cell = slot.chunk.cell(Chunk::index_of(position));
                if !cell.is_air() {
                    return Some(Hit { position, cell, axis: self.axis, point: self.point });
                }
            }
        }
    }
}
