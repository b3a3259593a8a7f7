//! A bound on where one jump or fall can lead. It errs on the generous side.

use glam::Vec3;

use crate::play::{CLEARANCE, COYOTE_TICKS, Character, GRAVITY, Stance, TICK, Tuning};

/// From the middle of a cell to the last foothold on it, and from the first foothold on another to
/// its edge, both on a diagonal.
const FOOTHOLDS: f32 = 1.55;
/// The survey's paths go in eight directions, and so are longer than straight ones by up to this.
const DETOUR: f32 = 1.08;

#[derive(Clone, Copy, Debug)]
pub struct Leap {
    pub from: Vec3,
    pub is_airborne: bool,
    /// Upwards, as it leaves.
    rise: f32,
    speed: f32,
    /// How far it gets before its time in the air counts.
    head_start: f32,
}

impl Leap {
    pub fn standing(from: Vec3, is_wet: bool, tuning: Tuning) -> Self {
        // A swimmer jumps from a little above where it floats, and higher on a wave.
        let height = if is_wet { tuning.jump().max(2) as f32 + 0.6 } else { tuning.jump() as f32 };
        let speed = tuning.speed() as f32;
        Self {
            from,
            is_airborne: false,
            rise: (2.0 * GRAVITY * (height + CLEARANCE)).sqrt(),
            speed,
            head_start: FOOTHOLDS + speed * TICK * (COYOTE_TICKS + 1) as f32,
        }
    }

    pub fn of(character: &Character, tuning: Tuning) -> Self {
        let is_wet = character.stance == Stance::Swimming;
        let leap = Self::standing(character.feet.as_vec3(), is_wet, tuning);
        match character.stance {
            Stance::Airborne => {
                Self { is_airborne: true, rise: character.velocity.y, head_start: 0.8, ..leap }
            }
            _ => leap,
        }
    }

    /// The highest that the feet can be after so many blocks.
    pub fn height_after(&self, distance: f32) -> f32 {
        let seconds = (distance / DETOUR - self.head_start).max(0.0) / self.speed;
        let seconds = seconds.max(self.rise / GRAVITY);
        self.from.y + self.rise * seconds - GRAVITY * seconds * seconds / 2.0 + 0.02
    }

    /// The furthest that is looked: as far as a leap goes that ends 24 blocks down.
    pub fn range(&self) -> f32 {
        let seconds = (self.rise + (self.rise * self.rise + 48.0 * GRAVITY).sqrt()) / GRAVITY;
        (self.head_start + seconds * self.speed) * DETOUR
    }
}
