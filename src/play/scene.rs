//! The ground at one moment, with its shut gates and its movers where they are.

use glam::{DVec3, IVec3, Vec3};

use super::pieces::Placed;
use super::{Course, Ground, Thing, Works};
use crate::collide::{Body, Convex, Solids};
use crate::map::{BlockType, Region, Solid};

pub struct Scene<'a, G> {
    ground: &'a G,
    /// Each with its place among the course's machines.
    pub(super) pieces: Vec<(usize, Placed<'a>)>,
}

impl<'a, G: Ground> Scene<'a, G> {
    /// With all of the course's machines.
    pub fn new(ground: &'a G, course: &Course, works: &Works) -> Self {
        Self::among(ground, course, works, (0..course.machines.len()).map(Thing::Machine))
    }

    pub(super) fn among(
        ground: &'a G,
        course: &Course,
        works: &Works,
        things: impl Iterator<Item = Thing>,
    ) -> Self {
        let placed = |thing| {
            let Thing::Machine(index) = thing else { return None };
            let machine = &course.machines[index];
            let is_there = machine.track().is_some() || !works.is_working(index);
            let piece = ground.piece(machine.marker).filter(|_| is_there)?;
            Some((index, Placed { piece, offset: works.offset(course, index, 0) }))
        };
        Self { ground, pieces: things.filter_map(placed).collect() }
    }

    pub(super) fn without(&self, machine: usize) -> Self {
        let others = self.pieces.iter().filter(|(index, _)| *index != machine);
        Self { ground: self.ground, pieces: others.copied().collect() }
    }
}

impl<G: Ground> Solids for Scene<'_, G> {
    #[inline]
    fn solid_at(&self, cell: IVec3) -> Option<Solid> {
        self.ground.solid_at(cell)
    }

    fn props_in(&self, cells: Region) -> Vec<(IVec3, Convex)> {
        let mut parts = self.ground.props_in(cells);
        self.pieces.iter().for_each(|(_, placed)| parts.extend(placed.props_in(cells)));
        parts
    }
}

impl<G: Ground> Ground for Scene<'_, G> {
    #[inline]
    fn block_at(&self, cell: IVec3) -> Option<&BlockType> {
        self.ground.block_at(cell)
    }

    fn floor_at(&self, cell: IVec3) -> Option<&BlockType> {
        let of_piece = || self.pieces.iter().find_map(|(_, it)| it.piece.blocks.block_at(cell));
        self.block_at(cell).or_else(of_piece)
    }

    fn moving_pieces(&self) -> impl Iterator<Item = Placed<'_>> {
        self.pieces.iter().map(|&(_, placed)| placed)
    }

    fn water_level(&self, point: Vec3) -> Option<f32> {
        self.ground.water_level(point)
    }

    fn bottom(&self) -> f32 {
        self.ground.bottom()
    }

    fn deck_at(&self, point: Vec3) -> Option<f32> {
        self.ground.deck_at(point)
    }

    fn way_out_of_hulls(&self, body: Body) -> Option<DVec3> {
        self.ground.way_out_of_hulls(body)
    }
}
