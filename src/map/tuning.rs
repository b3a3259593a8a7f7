//! How fast the character runs and how high it jumps.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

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
}
