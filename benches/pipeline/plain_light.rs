//! The usual way to light a map of cubes: a flood fill that queues every sunlit cell.
//!
//! It is given every help but a better method: one flat array with a wall around it, so that it
//! never looks up a chunk or tests a bound, and its list of torches ready.

use std::collections::VecDeque;

use voxpad::{IVec3, Map, Region};

pub struct PlainLight {
    bounds: Region,
    opaque: Vec<bool>,
    torches: Vec<(u32, u8)>,
}

impl PlainLight {
    pub fn of(map: &Map) -> Self {
        let bounds = map.bounds();
        let opaque = vec![true; (bounds.size() + 2).element_product() as usize];
        let mut plain = Self { bounds, opaque, torches: Vec::new() };
        for at in bounds.cells() {
            let (index, cell) = (plain.index(at), map.cell(at));
            plain.opaque[index] = map.types().is_opaque(cell);
            if map.types().light_of(cell) > 0 {
                plain.torches.push((index as u32, map.types().light_of(cell)));
            }
        }
        plain
    }

    pub fn index(&self, at: IVec3) -> usize {
        let size = self.bounds.size() + 2;
        (at - self.bounds.min() + 1).dot(IVec3::new(1, size.x * size.z, size.x)) as usize
    }

    /// A byte for each cell, as `Lighting` gives it.
    pub fn light(&self) -> Vec<u8> {
        let mut light = vec![0; self.opaque.len()];
        let mut queue = VecDeque::new();
        let (min, end) = (self.bounds.min(), self.bounds.end());
        for at in Region::spanning(min.with_y(end.y - 1), end - 1).cells() {
            let index = self.index(at);
            if !self.opaque[index] {
                light[index] = 15 << 4;
                queue.push_back((index as u32, 15));
            }
        }
        self.flood::<4>(&mut light, &mut queue);
        queue.extend(&self.torches);
        self.flood::<0>(&mut light, &mut queue);
        light
    }

    fn flood<const SHIFT: u8>(&self, light: &mut [u8], queue: &mut VecDeque<(u32, u8)>) {
        let size = (self.bounds.size() + 2).as_uvec3();
        let (row, layer) = (size.x, size.x * size.z);
        while let Some((at, level)) = queue.pop_front() {
            let mut offer = |next: u32, level: u8| {
                let index = next as usize;
                if light[index] >> SHIFT & 15 < level && !self.opaque[index] {
                    light[index] = light[index] & !(15 << SHIFT) | level << SHIFT;
                    queue.push_back((next, level));
                }
            };
            offer(at - layer, if SHIFT > 0 && level == 15 { 15 } else { level - 1 });
            for next in [at + 1, at - 1, at + row, at - row, at + layer] {
                offer(next, level - 1);
            }
        }
    }
}
