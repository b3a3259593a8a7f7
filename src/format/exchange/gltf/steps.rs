//! Finds every step that voxpad's character walks up, for engines whose characters need a slope.
//!
//! The ground is looked at in squares of half a block. A square gets a wedge towards each tread
//! beside it that is up to a step higher, so a flight of stairs becomes a row of wedges at 45°.

use std::collections::{BTreeSet, HashSet};

use glam::{IVec2, IVec3, Vec3Swizzles};

use super::slopes::{HALF, Wedge};
use crate::collide::{Convex, Solids};
use crate::format::ExportError;
use crate::format::output::LimitedOutput;
use crate::map::{CHUNK_SIDE, Chunk, ChunkPos, Facet, Map, Region, cells_in};
use crate::play::STEP;

const SQUARES: [IVec2; 4] = [IVec2::ZERO, IVec2::Y, IVec2::ONE, IVec2::X];
const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
/// Ample for a wedge in its set, and for its corners as numbers and as text.
const WEDGE_SCRATCH: usize = 512;

pub fn wedges(map: &Map, output: &LimitedOutput) -> Result<BTreeSet<Wedge>, ExportError> {
    let mut wedges = BTreeSet::new();
    let shaped: HashSet<_> = map.used_chunks().filter(|&pos| has_shapes(map, pos)).collect();
    for pos in map.used_chunks() {
        let near = around(pos.0).map(ChunkPos).filter(|near| shaped.contains(near));
        for cell in cells_by_shapes(map, pos, near) {
            for square in SQUARES.map(|square| cell.xz() * 2 + square) {
                wedges.extend(of_ramps(map, square, cell.y));
                if let Some(height) = tread(map, square, cell.y) {
                    let ways = SIDES.into_iter().chain(SIDES.map(|side| side + side.perp()));
                    wedges.extend(ways.filter_map(|way| Tread { map, square, height }.wedge(way)));
                }
            }
        }
        output.check_room(wedges.len() * WEDGE_SCRATCH)?;
    }
    Ok(wedges)
}

fn around(middle: IVec3) -> impl Iterator<Item = IVec3> {
    Region::new(middle - 1, IVec3::splat(3)).cells()
}

fn has_shapes(map: &Map, pos: ChunkPos) -> bool {
    map.chunk(pos).shaped_count() > 0 && solid_shapes(map, pos).next().is_some()
}

fn solid_shapes(map: &Map, pos: ChunkPos) -> impl Iterator<Item = IVec3> {
    let (chunk, mut rows) = (map.chunk(pos), *map.chunk(pos).solid(map.types()));
    rows.iter_mut().zip(chunk.shaped()).for_each(|(row, shaped)| *row &= shaped);
    cells_in(rows.into_iter()).map(move |index| pos.origin() + Chunk::offset_of(index))
}

/// The cells of a chunk that touch a solid shape of `near`. Cubes alone make no low step.
fn cells_by_shapes(
    map: &Map,
    pos: ChunkPos,
    near: impl Iterator<Item = ChunkPos>,
) -> impl Iterator<Item = IVec3> {
    let (mut rows, own) = ([0_u32; CHUNK_SIDE * CHUNK_SIDE], pos.region());
    let reach = Region::new(own.min() - 1, own.size() + 2);
    let shapes = near.flat_map(|near| solid_shapes(map, near)).filter(|&it| reach.contains(it));
    for index in shapes.flat_map(around).filter(|&it| own.contains(it)).map(Chunk::index_of) {
        rows[index / CHUNK_SIDE] |= 1 << (index % CHUNK_SIDE);
    }
    cells_in(rows.into_iter()).map(move |index| pos.origin() + Chunk::offset_of(index))
}

/// The pieces of the cell at height `y` that lie over or under the middle of a square.
fn pieces(map: &Map, square: IVec2, y: i32) -> impl Iterator<Item = &'static Convex> {
    let middle = (square & 1).as_vec2() / 2.0 + 0.25;
    let solid = map.solid_at(IVec3::new(square.x >> 1, y, square.y >> 1));
    let all = solid.into_iter().flat_map(|solid| solid.hull().pieces());
    all.filter(move |it| it.min.xz().cmplt(middle).all() && it.max.xz().cmpgt(middle).all())
}

/// In sixteenths, the height of the level, open top that the cell at `y` has in a square.
fn tread(map: &Map, square: IVec2, y: i32) -> Option<i32> {
    let top = pieces(map, square, y).max_by(|a, b| a.max.y.total_cmp(&b.max.y))?;
    let is_covered = top.max.y == 1.0 && pieces(map, square, y + 1).any(|it| it.min.y == 0.0);
    let is_level = top.slopes().all(|slope| slope.y < 0);
    (is_level && !is_covered).then_some(y * Facet::CELL + (top.max.y * Facet::CELL as f32) as i32)
}

/// A ramp is a slope already, but its triangles have edges that stop a character.
fn of_ramps(map: &Map, square: IVec2, y: i32) -> impl Iterator<Item = Wedge> {
    let slopes = pieces(map, square, y).filter(|it| it.cross_slope.is_none());
    slopes.filter_map(|it| it.slope).filter(|slope| slope.y > 0).map(move |slope| {
        let way = -slope.xz();
        let is_upper = ((square & 1) * 2 - 1).dot(way) > 0;
        Wedge::new(square, way, y * Facet::CELL + HALF * i32::from(is_upper), HALF)
    })
}

/// A square of level ground, at a height in sixteenths.
#[derive(Clone, Copy)]
struct Tread<'a> {
    map: &'a Map,
    square: IVec2,
    height: i32,
}

impl Tread<'_> {
    /// The wedge towards a side or a corner, if the ground goes a step up there.
    fn wedge(self, way: IVec2) -> Option<Wedge> {
        let rise = self.rise(way).filter(|&rise| rise > 0)?;
        let towards = |way| Some(Wedge::new(self.square, way, self.height, rise));
        let depths = SIDES.map(|side| self.depth(side));
        let least = depths.into_iter().flatten().min();
        if !SIDES.contains(&way) {
            let is_covered = self.rise(way.with_x(0)).max(self.rise(way.with_y(0))) >= Some(rise);
            return towards(way).filter(|_| !is_covered && least.is_none());
        }
        // One towards the bank beside a flight would stand in the way of those who climb it.
        if self.depth(way) != least {
            return None;
        }
        // So would its upright side, where people come up from there. It then ends in a hip.
        let is_crossed = |side: &IVec2| match least {
            Some(_) => self.depth(-*side) == least && self.falls(*side),
            None => {
                self.falls(*side) && [1, 2].iter().all(|far| self.rise(-*side * far) == Some(0))
            }
        };
        towards(way - [way.perp(), -way.perp()].into_iter().find(is_crossed).unwrap_or_default())
    }

    /// How much higher the tread so many squares away is, if that is within a step up or down.
    fn rise(self, offset: IVec2) -> Option<i32> {
        let (y, most) = (self.y(), (STEP * f64::from(Facet::CELL)) as i32);
        let treads = [y + 1, y, y - 1].map(|y| tread(self.map, self.square + offset, y));
        treads.into_iter().flatten().map(|other| other - self.height).find(|it| it.abs() <= most)
    }

    /// Whether a step or a ramp leads down on that side.
    fn falls(self, side: IVec2) -> bool {
        let ramp = Wedge::new(self.square + side, -side, self.height - HALF, HALF);
        self.rise(side).is_some_and(|rise| rise < 0)
            || of_ramps(self.map, self.square + side, self.y()).any(|other| other == ramp)
    }

    /// How many squares deep it is, if it is a tread of a flight that climbs that way.
    fn depth(self, way: IVec2) -> Option<i32> {
        let edge =
            |way: IVec2| (1..=2).map(|far| (far, self.rise(way * far))).find(|it| it.1 != Some(0));
        let ((ahead, up), (behind, down)) = (edge(way)?, edge(-way)?);
        (up? > 0 && down? < 0).then_some(ahead + behind - 1)
    }

    /// Of the cell that it is the top of, or lies in.
    fn y(self) -> i32 {
        (self.height - 1).div_euclid(Facet::CELL)
    }
}
