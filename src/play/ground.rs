//! What a character needs to know of the world.

use glam::{IVec3, Vec3};

use crate::collide::Solids;
use crate::map::{BlockType, Map};

pub trait Ground: Solids {
    fn block_at(&self, cell: IVec3) -> Option<&BlockType>;

    /// The sea's surface there now, if the sea reaches that point.
    fn water_level(&self, point: Vec3) -> Option<f32>;

    /// The height below which there is nothing to land on.
    fn bottom(&self) -> f32;

    /// The top of something afloat whose deck is above or below `point`.
    fn deck_at(&self, _point: Vec3) -> Option<f32> {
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
