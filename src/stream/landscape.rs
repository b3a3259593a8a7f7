//! A map and its surroundings as one world, for bodies and for questions.

use std::sync::Arc;

use glam::{IVec3, Vec3};

use super::Land;
use crate::collide::{Hit, Solids};
use crate::map::{BlockType, BlockTypes, Cell, Map, Region, Solid};

/// How far from its start a ray or a sweep looks into the surroundings, which have no end.
const SEARCH: i32 = 1024;

/// Answers for any cell. Land that has not loaded is generated on the spot, which takes about as
/// long as meshing a stack: so nothing falls through it, or stops at a wall that is not there.
#[derive(Clone, Copy)]
pub struct Landscape<'a> {
    map: &'a Map,
    land: Option<&'a Land>,
}

impl<'a> Landscape<'a> {
    /// With no `land`, or one made for other settings, there is only air around the map.
    pub fn new(map: &'a Map, land: Option<&'a Land>) -> Self {
        Self { map, land: land.filter(|land| land.fits(map)) }
    }

    /// For `land` that is known to fit.
    #[inline]
    pub fn fitted(map: &'a Map, land: Option<&'a Land>) -> Self {
        Self { map, land }
    }

    /// The types that `cell` speaks of.
    pub fn types(&self) -> &'a Arc<BlockTypes> {
        self.land.map_or(self.map.types(), Land::types)
    }

    #[inline]
    pub fn cell(&self, position: IVec3) -> Cell {
        let bounds = self.map.bounds();
        match self.land {
            Some(land) if !bounds.contains(position.with_y(bounds.min().y)) => land.cell(position),
            _ => self.map.cell(position),
        }
    }

    /// `None` for air.
    pub fn block_at(&self, position: IVec3) -> Option<&'a BlockType> {
        self.types().of(self.cell(position))
    }

    /// The height below which there is no block.
    pub fn bottom(&self) -> i32 {
        self.land.map_or(self.map.bounds().min().y, |land| land.heights().start)
    }

    /// As `Map::raycast`.
    pub fn raycast(&self, origin: Vec3, direction: Vec3, max_distance: f32) -> Option<Hit> {
        let near = self
            .surroundings_near(origin)
            .and_then(|near| Hit::of_ray(self, near, origin, direction, max_distance));
        near.or_else(|| self.map.raycast(origin, direction, max_distance))
    }

    /// As `Map::sweep`.
    pub fn sweep(&self, centre: Vec3, half_size: Vec3, motion: Vec3) -> Option<Hit> {
        let near = self
            .surroundings_near(centre)
            .and_then(|near| Hit::of_box(self, near, centre, half_size, motion));
        near.or_else(|| self.map.sweep(centre, half_size, motion))
    }

    fn surroundings_near(&self, point: Vec3) -> Option<Region> {
        let heights = self.land?.heights();
        let min = point.as_ivec3().saturating_sub(IVec3::splat(SEARCH)).with_y(heights.start);
        Some(Region::new(min, IVec3::splat(2 * SEARCH).with_y(heights.len() as i32)))
    }
}

impl Solids for Landscape<'_> {
    #[inline]
    fn solid_at(&self, cell: IVec3) -> Option<Solid> {
        let (types, content) = (self.types(), self.cell(cell));
        let solid = || types.solid_of(content, |face| self.cell(cell + face.normal()));
        types.of(content)?.is_solid().then(solid)
    }
}
