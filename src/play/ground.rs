//! What a character needs to know of the world.

use glam::{DVec3, IVec3, Vec3};

use super::pieces::{Piece, Placed};
use crate::collide::{Body, Solids};
use crate::map::{BlockType, Map, MarkerId};

pub trait Ground: Solids {
    fn block_at(&self, cell: IVec3) -> Option<&BlockType>;

    /// The block that a contact with this cell is with. A mover's is named by where it was built.
    fn floor_at(&self, cell: IVec3) -> Option<&BlockType> {
        self.block_at(cell)
    }

    /// The blocks of a gate or a mover, which are no part of the ground itself.
    fn piece(&self, _marker: MarkerId) -> Option<&Piece> {
        None
    }

    /// Those that are among its solids at this moment.
    fn moving_pieces(&self) -> impl Iterator<Item = Placed<'_>> {
        std::iter::empty()
    }

    /// The sea's surface there now, if the sea reaches that point.
    fn water_level(&self, point: Vec3) -> Option<f32>;

    /// The height below which there is nothing to land on.
    fn bottom(&self) -> f32;

    /// The top of something afloat whose deck is above or below `point`.
    fn deck_at(&self, _point: Vec3) -> Option<f32> {
        None
    }

    /// The shortest move that takes a body out through the side or the keel of something afloat.
    fn way_out_of_hulls(&self, _body: Body) -> Option<DVec3> {
        None
    }

    /// Moves the waves on, to so many seconds after the start.
    fn set_time(&mut self, _seconds: f64) {}
}

/// The blocks alone: no sea, and no land around them.
impl Ground for Map {
    fn block_at(&self, cell: IVec3) -> Option<&BlockType> {
        Map::block_at(self, cell)
    }

    fn water_level(&self, _point: Vec3) -> Option<f32> {
        None
    }

    fn bottom(&self) -> f32 {
        self.bounds().min().y as f32
    }
}
