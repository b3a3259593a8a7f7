//! Where a run begins.

use glam::{DVec3, EulerRot, IVec3, Vec3};

use super::Character;
use crate::collide::{Solids, walk_ray};
use crate::map::{Map, Marker, MarkerKind, Region};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Start {
    pub feet: Vec3,
    /// Anticlockwise from above; at 0 it faces north.
    pub heading: f32,
}

impl Start {
    pub fn of(marker: &Marker) -> Self {
        Self { feet: marker.position(), heading: marker.rotation().to_euler(EulerRot::YXZ).0 }
    }

    /// At the spawn that has no name, or else at the one whose name sorts first.
    pub fn at_spawn(map: &Map) -> Option<Self> {
        let spawns = map.markers().filter(|marker| marker.kind() == MarkerKind::SPAWN);
        spawns.min_by_key(|spawn| spawn.name()).map(Self::of)
    }

    /// At the spawn with this name, or else as `at_spawn`.
    pub fn at_spawn_named(map: &Map, name: &str) -> Option<Self> {
        let is_it = |it: &&Marker| it.kind() == MarkerKind::SPAWN && it.name() == name;
        map.markers().find(is_it).map(Self::of).or_else(|| Self::at_spawn(map))
    }

    /// On the block that a ray meets, or else on one near the ray. Cells from `cut_level` up are
    /// passed over. `None` if the map has nothing to stand on.
    pub fn in_view(
        map: &Map,
        origin: Vec3,
        direction: Vec3,
        heading: f32,
        cut_level: Option<i32>,
    ) -> Option<Self> {
        let seen =
            |cell: IVec3| map.solid_at(cell).filter(|_| cut_level.is_none_or(|y| cell.y < y));
        let cell = match walk_ray(seen, map.bounds(), origin, direction, f32::INFINITY) {
            Some(hit) => {
                // At a wall, the floor in front of it, if there is one.
                let front = hit.point + hit.normal / 2.0;
                let floor = map.raycast(front, Vec3::NEG_Y, 8.0).filter(|_| hit.normal.y <= 0.0);
                floor.map_or(hit.cell, |floor| floor.cell())
            }
            None => nearest_top(map, origin, direction.normalize_or_zero())?,
        };
        Some(Self { feet: cell.as_vec3() + Vec3::new(0.5, 1.0, 0.5), heading })
    }

    /// A character here, or as little higher as it takes to be clear of the blocks.
    pub(super) fn character(self, solids: &impl Solids) -> Character {
        let places = (0..=2 * Map::MAX_SIDE).map(|halves| DVec3::Y * f64::from(halves) / 2.0);
        let at = |lift| Character::standing(self.feet.as_dvec3() + lift, self.heading);
        let clear = places.map(at).find(|it| it.body().overlapped(solids).next().is_none());
        clear.unwrap_or(at(DVec3::ZERO))
    }
}

/// A solid block with none on it, near the ray. Only the chunks nearest to the ray are searched.
fn nearest_top(map: &Map, origin: Vec3, direction: Vec3) -> Option<IVec3> {
    let away = |cells: Region| {
        let middle = cells.min().as_vec3().midpoint(cells.end().as_vec3()) - origin;
        middle.distance(direction * middle.dot(direction).max(0.0))
    };
    let mut chunks: Vec<_> = map.used_chunks().collect();
    chunks.sort_by(|a, b| away(a.region()).total_cmp(&away(b.region())));
    let is_top =
        |cell: &IVec3| map.solid_at(*cell).is_some() && map.solid_at(cell + IVec3::Y).is_none();
    chunks.chunks(8).find_map(|group| {
        let tops = group.iter().flat_map(|pos| pos.region().cells()).filter(is_top);
        let tops = tops.map(|cell| (cell, away(Region::spanning(cell, cell))));
        tops.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
    })
}
