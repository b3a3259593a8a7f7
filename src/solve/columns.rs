//! The heights at which the character fits, above one point of the map.
//!
//! Points are half a block apart, which is less than the character is wide. So if it fits at two
//! neighbours at one height, nothing stands between them.

use std::ops::Range;

use glam::{IVec2, IVec3, Vec2, Vec3, Vec3Swizzles};

use crate::collide::{Convex, Solids};
use crate::map::{Region, Solid};
use crate::play::{CHEST, Character, FLOATING_DEPTH, Ground, Level};

pub const HALF_WIDTH: f32 = Character::HALF_SIZE.x as f32;
pub const HEIGHT: f32 = 2.0 * Character::HALF_SIZE.y as f32;

/// Counted in halves of a block: the middle of a column of cells is odd on both axes.
pub fn position_of(point: IVec2) -> Vec2 {
    point.as_vec2() / 2.0
}

/// The one, two or four columns of cells that the character is in at a point.
pub fn columns_at(point: IVec2) -> impl Iterator<Item = IVec2> + Clone {
    let [low, high] = [point - 1, point].map(|end| end.div_euclid(IVec2::splat(2)));
    (low.y..=high.y).flat_map(move |z| (low.x..=high.x).map(move |x| IVec2::new(x, z)))
}

/// What one column of cells holds, in the map's coordinates.
#[derive(Default)]
pub struct Stack {
    pub solids: Vec<Convex>,
    /// The bottom and the top of each run of liquid.
    pub pools: Vec<[f32; 2]>,
    pub has_hazard: bool,
}

impl Stack {
    pub fn of(level: &Level, column: IVec2, heights: Range<i32>) -> Self {
        let mut stack = Self::default();
        let at = |y| IVec3::new(column.x, y, column.y);
        for (cell, block) in heights.clone().filter_map(|y| Some((at(y), level.block_at(at(y))?))) {
            stack.has_hazard |= block.has_tag("hazard");
            let y = cell.y as f32;
            match (level.solid_at(cell), stack.pools.last_mut()) {
                (Some(solid), _) => stack.add(cell, solid),
                _ if !block.has_tag("liquid") => {}
                (_, Some([_, top])) if *top == y => *top += 1.0,
                _ => stack.pools.push([y, y + 1.0]),
            }
        }
        let cells = Region::spanning(at(heights.start), at(heights.end));
        stack
            .solids
            .extend(level.props_in(cells).into_iter().map(|(cell, part)| moved(part, cell)));
        stack
    }

    pub fn add(&mut self, cell: IVec3, solid: Solid) {
        for part in solid.hull().pieces().iter().map(|&part| moved(part, cell)) {
            let tops_up = |last: &Convex| {
                (last.slope, part.slope, last.max.y) == (None, None, part.min.y)
                    && (last.min.xz(), last.max.xz()) == (part.min.xz(), part.max.xz())
            };
            match self.solids.last_mut().filter(|last| tops_up(last)) {
                Some(last) => last.max.y = part.max.y,
                None => self.solids.push(part),
            }
        }
    }
}

fn moved(part: Convex, cell: IVec3) -> Convex {
    Convex { min: part.min + cell.as_vec3(), max: part.max + cell.as_vec3(), ..part }
}

/// The lowest and highest heights of the feet at which a character at `at` is within `part`.
fn blocked_by(part: &Convex, at: Vec2) -> Option<[f32; 2]> {
    let (min, max) = (part.min.xz().max(at - HALF_WIDTH), part.max.xz().min(at + HALF_WIDTH));
    if (max - min).min_element() <= 0.01 {
        return None;
    }
    let (mut bottom, mut top, middle) = (part.min.y, part.max.y, part.centre());
    for slope in part.slopes().map(|slope| slope.as_vec3()) {
        let thickest = Vec2::select(slope.xz().cmpgt(Vec2::ZERO), min, max);
        let rise = slope.xz().dot(middle.xz() - thickest);
        match slope.y > 0.0 {
            true => top = top.min(middle.y + rise),
            false => bottom = bottom.max(middle.y - rise),
        }
    }
    Some([bottom - HEIGHT, top])
}

/// A range of heights for the feet, and the one in it at which the character comes to rest.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    /// Infinite over the void.
    pub floor: f32,
    pub ceiling: f32,
    pub rest: f32,
    pub is_wet: bool,
}

/// From the lowest up. A gap comes once for its floor, and once for each pool in it.
pub fn gaps<'a>(
    level: &Level,
    at: Vec2,
    solids: impl Iterator<Item = &'a Convex>,
    pools: &[[f32; 2]],
) -> Vec<Gap> {
    let mut blocked: Vec<_> = solids.filter_map(|part| blocked_by(part, at)).collect();
    blocked.sort_unstable_by(|a, b| a[0].total_cmp(&b[0]));
    let (mut gaps, mut floor) = (Vec::new(), f32::NEG_INFINITY);
    for [ceiling, top] in blocked.into_iter().chain([[f32::INFINITY; 2]]) {
        if ceiling >= floor && ceiling > level.bottom() - HEIGHT {
            let chest = Vec3::new(at.x, floor.max(level.bottom()) + CHEST, at.y);
            let sea = level
                .water()
                .level()
                .filter(|&it| it > chest.y && level.water_level(chest).is_some());
            let waters = sea.map(|top| [floor, top]).into_iter().chain(pools.iter().copied());
            let wet =
                waters.filter(|[bottom, top]| top - CHEST > floor && bottom - CHEST < ceiling);
            let wet = wet.map(|[bottom, top]| Gap {
                floor: floor.max(bottom - CHEST),
                ceiling,
                rest: (top - CHEST - FLOATING_DEPTH).clamp(floor, ceiling),
                is_wet: true,
            });
            if wet.clone().all(|gap| gap.floor > floor) {
                gaps.push(Gap { floor, ceiling, rest: floor, is_wet: false });
            }
            gaps.extend(wet);
        }
        floor = floor.max(top);
    }
    gaps
}
