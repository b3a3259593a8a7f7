//! Decides which chunks look different after some cells changed.
//!
//! A chunk's picture is its visible sides, and the shading of their corners by the opaque cells
//! around the cell in front of each.

use std::collections::BTreeSet;

use glam::IVec3;

use super::{CHUNK_SIDE, Cell, Chunk, ChunkPos, Face, Map, Region, Run};

/// Adds the chunks affected by a change to the chunk at `pos`, given the cells that it replaced.
pub(super) fn mark(map: &Map, pos: ChunkPos, replaced: &[Run], dirty: &mut BTreeSet<ChunkPos>) {
    let slot = |chunk: IVec3| ((chunk - pos.0 + 1).dot(IVec3::new(1, 9, 3))) as u32;
    // One bit for each of the 27 chunks around that could still turn out dirty.
    let mut open = Region::spanning(pos.0 - 1, pos.0 + 1)
        .cells()
        .filter(|&chunk| chunk == pos.0 || map.chunk(ChunkPos(chunk)).block_count() > 0)
        .filter(|&chunk| !dirty.contains(&ChunkPos(chunk)))
        .fold(0_u32, |bits, chunk| bits | 1 << slot(chunk));
    let own = 1 << slot(pos.0);

    for run in replaced {
        for index in run.indices() {
            if open == 0 {
                return;
            }
            let offset = Chunk::offset_of(index);
            let on_border =
                offset.min_element() == 0 || offset.max_element() == CHUNK_SIDE as i32 - 1;
            if open & own == 0 && !on_border {
                continue;
            }
            let position = pos.origin() + offset;
            let change = Change { map, position, old: run.cell, new: map.chunk(pos).cell(index) };
            let reach = i32::from(change.hides_differently());
            for near in Region::spanning(position - reach, position + reach).cells() {
                let chunk = ChunkPos::of(near);
                let bit = 1 << slot(chunk.0);
                if open & bit != 0 && change.shows_on(near) {
                    open &= !bit;
                    dirty.insert(chunk);
                }
            }
        }
    }
}

struct Change<'a> {
    map: &'a Map,
    position: IVec3,
    old: Cell,
    new: Cell,
}

impl Change<'_> {
    /// False for a repaint from one opaque type to another, which no other cell can notice.
    fn hides_differently(&self) -> bool {
        !(self.map.types.is_opaque(self.old) && self.map.types.is_opaque(self.new))
    }

    /// Whether the cell at `near`, at most one step away on each axis, looks different.
    fn shows_on(&self, near: IVec3) -> bool {
        let Self { map, position, old, new } = *self;
        let types = &map.types;
        if near == position {
            let mut beside = Face::ALL.into_iter().map(|face| map.cell(position + face.normal()));
            return beside
                .any(|other| types.shows_side(old, other) || types.shows_side(new, other));
        }
        let cell = map.cell(near);
        let towards = position - near;
        (0..3).filter(|&axis| towards[axis] != 0).any(|axis| {
            let front = near + Face::along(axis, towards[axis] > 0).normal();
            if front == position {
                types.shows_side(cell, old) != types.shows_side(cell, new)
            } else {
                // A corner between two opaque cells is fully dark, whatever lies diagonally beyond.
                let walled_in = Face::along(axis, true).plane_axes().into_iter().all(|other| {
                    let beside = front + IVec3::AXES[other] * towards[other];
                    beside != position && types.is_opaque(map.cell(beside))
                });
                types.is_opaque(old) != types.is_opaque(new)
                    && types.shows_side(cell, map.cell(front))
                    && !walled_in
            }
        })
    }
}
