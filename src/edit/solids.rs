//! Figures whose layers differ: spheres, domes and rooms.

use glam::{DVec3, IVec3};

use super::CellSet;
use crate::map::{Face, Map, Region};

/// A ceiling this far above a room's top still makes the place indoors.
const HEADROOM: i32 = 8;

/// The ball that fills `region`, or the half of one that bulges towards `dome`, within `bounds`.
///
/// A hollow one keeps each cell with any of its 26 neighbours outside, so nothing slips through.
pub(super) fn ball(region: Region, dome: Option<Face>, hollow: bool, bounds: Region) -> CellSet {
    // A dome is cut from a ball of twice its height, less the middle layer that both halves share.
    let whole = dome.map_or(region, |face| {
        region.union(region.moved(-face.normal() * (region.size()[face.axis()] - 1)))
    });
    let size = whole.size();
    // For a row along X, how many cells it stands back from either end.
    let inset = |y: i32, z: i32| {
        let off = (2 * (IVec3::new(0, y, z) - whole.min()) + 1 - size).abs();
        let (radii, is_middle) = (size.as_dvec3() - 0.2, [off.y <= 1, off.z <= 1]);
        let DVec3 { y: up, z: across, .. } = off.as_dvec3() / radii;
        let half = radii.x * (1.0 - up * up - across * across).sqrt();
        // The middle rows are always there, so that a thin ball still touches all six sides.
        match is_middle {
            _ if off.y >= size.y || off.z >= size.z => size.x,
            [true, true] => 0,
            _ if half >= f64::from(1 - size.x % 2) => {
                ((f64::from(size.x - 1) - half) / 2.0).ceil() as i32
            }
            [true, _] | [_, true] => (size.x - 1) / 2,
            _ => size.x,
        }
    };
    let (mut cells, limits) = (CellSet::default(), region.intersection(bounds));
    for IVec3 { y, z, .. } in Region::new(limits.min(), limits.size().with_x(1)).cells() {
        let mut add = |first: i32, last: i32| {
            let row = Region::new(
                IVec3::new(whole.min().x + first, y, z),
                IVec3::new(last + 1 - first, 1, 1),
            );
            cells.insert(row.intersection(limits));
        };
        let own = inset(y, z);
        let rim_end =
            (0..9).map(|near| inset(y + near / 3 - 1, z + near % 3 - 1)).fold(own, i32::max);
        if hollow && 2 * (rim_end + 1) < size.x {
            add(own, rim_end);
            add(size.x - 1 - rim_end, size.x - 1 - own);
        } else {
            add(own, size.x - 1 - own);
        }
    }
    cells
}

/// The shell and the inside of a hollow box that is open towards `open`, within the map.
///
/// Where it overlaps a roofed room on the same floor, its walls are left out, so the two join.
pub(super) fn room(region: Region, open: Option<Face>, map: &Map) -> (CellSet, CellSet) {
    let mut inside = Region::new(region.min() + 1, region.size() - 2);
    if let Some(face) = open {
        let longer = region.union(region.moved(face.normal()));
        inside = Region::new(longer.min() + 1, longer.size() - 2);
    }
    let (limits, floor) = (region.intersection(map.bounds()), region.min().y);
    let is_opaque = |cell: IVec3| map.types().is_opaque(map.cell(cell));
    let is_indoors = |foot: IVec3| {
        is_opaque(foot)
            && !is_opaque(foot + IVec3::Y)
            && (floor + 2..region.end().y + HEADROOM).any(|y| is_opaque(foot.with_y(y)))
    };
    let feet = || Region::new(limits.min().with_y(floor), limits.size().with_y(1)).cells();
    let is_wall = |foot: &IVec3| !inside.contains(foot.with_y(inside.min().y));
    // A room that is all indoors is a room within a hall, and keeps its walls.
    let joins = !feet().filter(is_wall).all(is_indoors);
    let (mut shell, mut hollow) = (CellSet::default(), CellSet::default());
    for foot in feet().filter(|&foot| !(joins && is_indoors(foot))) {
        let column = Region::new(foot, IVec3::new(1, region.size().y, 1));
        let air = column.intersection(inside);
        let parts = if air.is_empty() {
            [column, air]
        } else {
            let under = Region::new(foot, IVec3::new(1, air.min().y - floor, 1));
            [
                under,
                Region::new(
                    foot.with_y(air.end().y),
                    IVec3::new(1, column.end().y - air.end().y, 1),
                ),
            ]
        };
        parts.into_iter().for_each(|part| shell.insert(part.intersection(limits)));
        hollow.insert(air.intersection(limits));
    }
    (shell, hollow)
}
