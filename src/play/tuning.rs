//! How fast the character runs and how high it jumps, and so how far it gets.

use std::ops::RangeInclusive;

use glam::{DVec3, IVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::character::{COYOTE_TICKS, GRAVITY};
use super::{Character, Ground, Intent, Person};
use crate::collide::{SKIN, Solids};
use crate::map::{BlockType, Form};

/// A jump rises this much above the ledge that it is meant for.
const CLEARANCE: f32 = 0.35;

/// How someone likes to play. It is stored: add only optional fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub tuning: Tuning,
    pub person: Person,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tuning {
    speed: i32,
    jump: i32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { speed: 6, jump: 2 }
    }
}

impl Tuning {
    pub const SPEEDS: RangeInclusive<i32> = 2..=16;
    pub const JUMPS: RangeInclusive<i32> = 1..=8;

    pub fn new(speed: i32, jump: i32) -> Self {
        let unchecked = Self { speed, jump };
        Self { speed: unchecked.speed(), jump: unchecked.jump() }
    }

    /// In blocks a second. One that was read from a file may be out of range.
    pub fn speed(self) -> i32 {
        self.speed.clamp(*Self::SPEEDS.start(), *Self::SPEEDS.end())
    }

    /// The highest ledge that a jump gets onto, in blocks.
    pub fn jump(self) -> i32 {
        self.jump.clamp(*Self::JUMPS.start(), *Self::JUMPS.end())
    }

    /// The longest level gap that a running jump clears, in blocks.
    pub fn reach(self) -> i32 {
        let flights = (0..=COYOTE_TICKS + 1).map(|delay| self.flight(delay));
        flights.fold(0.0, f64::max) as i32
    }

    pub(super) fn jump_speed(self) -> f32 {
        (2.0 * GRAVITY * (self.jump() as f32 + CLEARANCE)).sqrt()
    }

    /// How far from the ledge the toes are when they sink below it, after a jump that comes `delay`
    /// ticks after the heels' last moment on it.
    fn flight(self, delay: u32) -> f64 {
        let half_width = Character::HALF_SIZE.x;
        let mut runner = Character::standing(DVec3::X * (half_width - 2.0 * SKIN), 0.0);
        runner.velocity.x = self.speed() as f32;
        for tick in 0.. {
            runner.tick(&Ledge, self, Intent { run: Vec3::X, jump: tick == delay, ..Intent::NONE });
            if tick >= delay && runner.feet.y < -SKIN && runner.velocity.y < 0.0 {
                break;
            }
        }
        runner.feet.x + half_width - 2.0 * SKIN
    }
}

/// Solid below zero and west of it.
struct Ledge;

impl Solids for Ledge {
    fn solid_at(&self, cell: IVec3) -> Option<Form> {
        (cell.x < 0 && cell.y < 0).then_some(Form::CUBE)
    }
}

impl Ground for Ledge {
    fn block_at(&self, _cell: IVec3) -> Option<&BlockType> {
        None
    }

    fn water_level(&self, _point: Vec3) -> Option<f32> {
        None
    }

    fn bottom(&self) -> f32 {
        f32::NEG_INFINITY
    }
}
