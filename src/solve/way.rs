//! A move that may be possible.

use glam::{Vec2, Vec3};

use super::survey::PlaceId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Place(PlaceId),
    /// One of the tops of a mover's blocks.
    Deck {
        mover: usize,
        top: usize,
    },
    Trigger(usize),
    /// Dying is a way back to the last checkpoint.
    Death,
}

#[derive(Clone, Debug)]
pub struct Way {
    pub target: Target,
    /// Where the feet are to go. On a mover, where that was built.
    pub aim: Vec3,
    /// Where it bends, if something is in the way.
    pub corners: Box<[Vec2]>,
    pub length: f32,
    /// The lowest ceiling on the way, for the feet.
    pub ceiling: f32,
    /// Whether there is floor, or water, all the way.
    pub is_walk: bool,
}

impl Way {
    pub fn straight(target: Target, aim: Vec3, length: f32, is_walk: bool) -> Self {
        Self { target, aim, corners: Box::default(), length, ceiling: f32::INFINITY, is_walk }
    }
}
