//! Finds what a ray hits: a block, or the ground at the bottom of the map.

use glam::{IVec3, Vec3};

use super::Ray;
use crate::map::{Face, Map, Meeting};

/// A touched face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The block; for the ground, the cell just below the map.
    pub cell: IVec3,
    /// The way that the surface looks, also one inside the cell. A slope looks up, or down.
    pub face: Face,
    pub point: Vec3,
    pub on_ground: bool,
}

impl Hit {
    /// The cell that the face looks at.
    pub fn front(self) -> IVec3 {
        self.cell + self.face.normal()
    }
}

/// The first surface that `ray` enters. From inside a solid, it looks past that solid.
pub fn pick(map: &Map, ray: Ray) -> Option<Hit> {
    let bounds = map.bounds();
    let (min, end) = (bounds.min().as_vec3(), bounds.end().as_vec3());
    let (mut distance, mut exit, mut axis) = (0.0_f32, f32::INFINITY, None);
    for candidate in 0..3 {
        let [a, b] = [min, end]
            .map(|side| (side[candidate] - ray.origin[candidate]) / ray.direction[candidate]);
        exit = exit.min(a.max(b));
        if a.min(b) > distance {
            (distance, axis) = (a.min(b), Some(candidate));
        }
    }
    if !ray.origin.is_finite() || !ray.direction.is_normalized() || distance > exit {
        return None;
    }

    let step = ray.direction.signum().as_ivec3();
    let mut cell = ray.at(distance).floor().as_ivec3().clamp(bounds.min(), bounds.end() - 1);
    let mut in_solid = axis.is_none();
    loop {
        let on_ground = cell.y < bounds.min().y;
        if !on_ground && !bounds.contains(cell) {
            return None;
        }
        let (block, within) = (map.cell(cell), |distance| ray.at(distance) - cell.as_vec3());
        let meeting = block.form().meet(within(distance), ray.direction);
        let surface = match meeting.filter(|_| on_ground || !block.is_air()) {
            Some(Meeting::AtStart) if !in_solid => {
                axis.map(|axis| (distance, Face::along(axis, step[axis] < 0)))
            }
            Some(Meeting::Inside { distance: further, face }) => Some((distance + further, face)),
            _ => None,
        };
        if let Some((distance, face)) = surface {
            return Some(Hit { cell, face, point: ray.at(distance), on_ground });
        }
        if on_ground {
            return None;
        }
        let borders = (cell + step.max(IVec3::ZERO)).as_vec3();
        let still = ray.direction.cmpeq(Vec3::ZERO);
        let distances = Vec3::select(still, Vec3::INFINITY, (borders - ray.origin) / ray.direction);
        let next = distances.min_position();
        (distance, axis) = (distances[next], Some(next));
        in_solid &= !block.is_air() && block.form().holds_point(within(distance));
        cell[next] += step[next];
    }
}
