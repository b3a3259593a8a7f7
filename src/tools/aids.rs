//! Aids to seeing and aiming. They are no part of the map.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Sight;
use crate::edit::Mirror;
use crate::map::Map;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    /// The layer of the work plane, and the highest that the cutaway shows.
    pub level: i32,
    pub work_plane: bool,
    pub cutaway: bool,
    pub offset_cursor: bool,
    pub mirror: Mirror,
}

impl Aids {
    /// From the finger to the offset cursor: clear of a thumb.
    pub const OFFSET: Vec2 = Vec2::new(0.0, -72.0);

    /// Whether the level matters.
    pub fn has_level(&self) -> bool {
        self.work_plane || self.cutaway
    }

    pub fn are_in_use(&self) -> bool {
        *self != Self { level: self.level, ..Self::default() }
    }

    /// The level, within the map.
    pub fn level_in(&self, map: &Map) -> i32 {
        self.level.clamp(map.bounds().min().y, map.bounds().end().y - 1)
    }

    pub fn sight<'a>(&self, map: &'a Map) -> Sight<'a> {
        let level = self.level_in(map);
        Sight {
            cut: self.cutaway.then_some(level + 1),
            plane: self.work_plane.then_some(level),
            ..Sight::of(map)
        }
    }

    /// The point of the screen that a finger at `at` acts on.
    pub fn cursor(&self, at: Vec2) -> Vec2 {
        if self.offset_cursor { at + Self::OFFSET } else { at }
    }
}
