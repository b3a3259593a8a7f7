//! Gathers the cells that are in conflict into a few places, each with one answer.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use glam::IVec3;

use super::conflict::{Holding, Subject};
use super::referee::Referee;
use crate::map::{BlockType, BlockTypes, Cell, Region};
use crate::text::text;

/// Cells are filed in cubes of 2 to this power, and cubes that touch are one place.
const BRICK_BITS: u32 = 2;
const MOST_NAMES: usize = 3;

struct Patch {
    around: Region,
    count: u64,
    /// The type bits that ours and theirs have there.
    types: [BTreeSet<u16>; 2],
}

impl Patch {
    fn take_in(&mut self, other: Self) {
        (self.around, self.count) = (self.around.union(other.around), self.count + other.count);
        self.types.iter_mut().zip(other.types).for_each(|(own, more)| own.extend(more));
    }
}

#[derive(Default)]
pub struct DisputedCells(BTreeMap<[i32; 3], Patch>);

/// The places that go their way.
#[derive(Default)]
pub struct Conceded(HashSet<[i32; 3]>);

fn brick_of(cell: IVec3) -> [i32; 3] {
    (cell >> BRICK_BITS).to_array()
}

impl Conceded {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, cell: IVec3) -> bool {
        self.0.contains(&brick_of(cell))
    }
}

impl DisputedCells {
    pub fn add(&mut self, cell: IVec3, sides: [Cell; 2]) {
        let around = Region::spanning(cell, cell);
        let new = || Patch { around, count: 0, types: Default::default() };
        let patch = self.0.entry(brick_of(cell)).or_insert_with(new);
        (patch.around, patch.count) = (patch.around.union(around), patch.count + 1);
        patch.types.iter_mut().zip(sides).for_each(|(own, cell)| _ = own.insert(cell.type_bits()));
    }

    pub fn settle(mut self, referee: &mut Referee, types: &BlockTypes) -> Conceded {
        let names: Vec<_> =
            ["air"].into_iter().chain(types.iter().map(|it| BlockType::name(it.1))).collect();
        let holding = |bits: BTreeSet<u16>| {
            let first: Vec<_> =
                bits.iter().take(MOST_NAMES).map(|&it| names[usize::from(it)]).collect();
            Holding::Value(first.join(", ") + if bits.len() > MOST_NAMES { ", …" } else { "" })
        };
        let mut conceded = Conceded::default();
        while let Some((first, mut place)) = self.0.pop_first() {
            let (mut bricks, mut next) = (vec![first], 0);
            while let Some(brick) = bricks.get(next).copied().map(IVec3::from) {
                for beside in Region::spanning(brick - 1, brick + 1).cells().map(|it| it.to_array())
                {
                    if let Some(patch) = self.0.remove(&beside) {
                        place.take_in(patch);
                        bricks.push(beside);
                    }
                }
                next += 1;
            }
            let words = text!("merge-cells", count = place.count);
            let subject = Subject { words, place: Some(place.around), marker: None };
            if referee.dispute(subject, place.types.map(holding)) {
                conceded.0.extend(bricks);
            }
        }
        conceded
    }
}
