//! Finds what a ray hits: a block, or the ground at the bottom of the map.

use glam::{IVec3, Vec3};

use super::Ray;
use crate::map::{Face, Map};

/// A touched face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The block; for the ground, the cell just below the map.
    pub cell: IVec3,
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

/// The first face that `ray` enters. From inside a solid, it looks past that solid.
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
        let solid = !map.cell(cell).is_air();
        if let Some(axis) = axis.filter(|_| (on_ground || solid) && !in_solid) {
            return Some(Hit {
                cell,
                face: Face::along(axis, step[axis] < 0),
                point: ray.at(distance),
                on_ground,
            });
        }
        if on_ground {
            return None;
        }
        in_solid &= solid;
        let borders = (cell + step.max(IVec3::ZERO)).as_vec3();
        let still = ray.direction.cmpeq(Vec3::ZERO);
        let distances = Vec3::select(still, Vec3::INFINITY, (borders - ray.origin) / ray.direction);
        let next = distances.min_position();
        (distance, axis) = (distances[next], Some(next));
        cell[next] += step[next];
    }
}
