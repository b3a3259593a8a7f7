//! Merges the bounds and the cells. Beyond its bounds, a map has air.

use std::collections::BTreeSet;

use glam::IVec3;

use super::disputed_cells::{Conceded, DisputedCells};
use super::referee::{Referee, Sides, shown};
use crate::map::{
    BlockTypes, CHUNK_CELLS, Cell, Chunk, ChunkPos, Edit, Map, MapError, Region, Run,
};
use crate::text::text;

/// Our map with the merged bounds and cells, in `types`, which begin with ours and hold theirs.
pub fn merged_cells(
    referee: &mut Referee,
    maps: Sides<&Map>,
    types: BlockTypes,
) -> Result<Map, MapError> {
    let bounds = merged_bounds(referee, maps.map(Map::bounds));
    let cells = Cells::new(maps, &types, bounds);
    let (mut decided, disputed) = cells.decide(referee, &Conceded::default());
    let conceded = disputed.settle(referee, &types);
    if !conceded.is_empty() {
        decided = cells.decide(referee, &conceded).0;
    }
    let mut map = maps[1].clone();
    if decided.bounds != map.bounds() {
        map = map.resized(decided.bounds)?;
    }
    if types != **map.types() {
        map = map.retyped(types, Some)?;
    }
    let mut edit = Edit::default();
    for (pos, runs) in decided.runs {
        // Air needs no writing where the map has ended.
        edit.set_runs(pos, if map.chunk_range().contains(pos.0) { runs } else { Vec::new() });
    }
    map.apply(&edit)?;
    Ok(map)
}

/// Each of the six sides on its own. Where both moved one outwards, the further loses nothing.
fn merged_bounds(referee: &mut Referee, sides: Sides<Region>) -> Region {
    let reaches = sides.map(|it| [(-it.min()).to_array(), it.end().to_array()].concat());
    let merged = (0..6).map(|face| {
        let reach @ [base, ours, theirs] = reaches.each_ref().map(|it| it[face]);
        let have_grown = referee.has_base() && ours.min(theirs) > base;
        let agreed = referee.verdict(&reach).map(|is_theirs| if is_theirs { theirs } else { ours });
        agreed.or(have_grown.then(|| ours.max(theirs)))
    });
    let merged = merged.collect::<Option<Vec<_>>>().map(|it| {
        let (min, end) = (-IVec3::from_slice(&it), IVec3::from_slice(&it[3..]));
        Region::new(min, end - min)
    });
    merged.filter(|&it| Map::new(it, BlockTypes::default()).is_ok()).unwrap_or_else(|| {
        let words = |it: &Region| shown(&format!("{} to {}", it.min(), it.end() - 1));
        referee.pick(sides, || text!("merge-bounds"), words)
    })
}

struct Cells<'a> {
    maps: Sides<&'a Map>,
    /// For each side, by type bits: the merged type. Only the base can have one that is gone.
    cubes: Sides<Vec<Option<Cell>>>,
    bounds: Region,
}

struct Decided {
    /// Where the result differs from ours.
    runs: Vec<(ChunkPos, Vec<Run>)>,
    /// With room for every block that stays.
    bounds: Region,
}

impl<'a> Cells<'a> {
    fn new(maps: Sides<&'a Map>, types: &BlockTypes, bounds: Region) -> Self {
        let cubes = maps.map(|map| {
            let own = map.block_types().map(|block| types.find(block.name()).map(Cell::cube));
            [Some(Cell::AIR)].into_iter().chain(own).collect()
        });
        Self { maps, cubes, bounds }
    }

    /// Whether two sides hold the same in a chunk, as far as that is quick to see.
    fn agree(&self, a: usize, b: usize, pos: ChunkPos) -> bool {
        self.cubes[a].iter().zip(&self.cubes[b]).all(|(a, b)| a == b)
            && self.maps[a].chunk(pos) == self.maps[b].chunk(pos)
    }

    fn decide(&self, referee: &Referee, conceded: &Conceded) -> (Decided, DisputedCells) {
        let (mut decided, mut disputed) =
            (Decided { runs: Vec::new(), bounds: self.bounds }, DisputedCells::default());
        let used: BTreeSet<_> = self.maps.iter().flat_map(|map| map.used_chunks()).collect();
        for pos in used {
            let is_cropped = !self.bounds.holds(pos.region().intersection(self.maps[1].bounds()));
            if !is_cropped && (self.agree(1, 2, pos) || referee.has_base() && self.agree(0, 2, pos))
            {
                continue;
            }
            let (chunks, mut runs) = (self.maps.map(|map| map.chunk(pos)), Vec::new());
            for index in 0..CHUNK_CELLS {
                let cells = [0, 1, 2].map(|side| {
                    let cell = chunks[side].cell(index);
                    self.cubes[side][usize::from(cell.type_bits())]
                        .map(|it| it.with_form(cell.form()))
                });
                let (at, [_, ours, theirs]) =
                    (pos.origin() + Chunk::offset_of(index), cells.map(Option::unwrap_or_default));
                let side = |is_theirs| if is_theirs { theirs } else { ours };
                // A block where the other side has cropped the map is in conflict too.
                let fits = |cell: &Cell| cell.is_air() || self.bounds.contains(at);
                let cell = referee.verdict(&cells).map(side).filter(fits).unwrap_or_else(|| {
                    disputed.add(at, [ours, theirs]);
                    side(conceded.contains(at))
                });
                if !fits(&cell) {
                    decided.bounds = decided.bounds.union(Region::spanning(at, at));
                }
                if cell != ours {
                    Run::append(&mut runs, index, cell);
                }
            }
            decided.runs.push((pos, runs));
        }
        (decided, disputed)
    }
}
