//! A body that runs, jumps, slides on ice and swims.

use std::f32::consts::{PI, TAU};

use glam::{DVec3, IVec3, Quat, Vec3};

use super::motion::{self, STEP};
use super::{Ground, TICK, Tuning};
use crate::collide::{Body, SKIN, Solids};

/// In blocks a second, each second.
pub const GRAVITY: f32 = 32.0;
/// A jump rises this much above the ledge that it is meant for.
pub const CLEARANCE: f32 = 0.35;
/// A jump still works this long after the feet have left the ground.
pub const COYOTE_TICKS: u32 = 6;
/// A jump that is asked for this long before landing is not lost.
const BUFFER_TICKS: u32 = 8;
const FASTEST_FALL: f32 = 40.0;
/// The height above the feet from which water carries the body.
pub const CHEST: f32 = 0.9;
/// How far under the chest floats, and the fastest that it rises or dives.
pub const FLOATING_DEPTH: f32 = 0.2;
const SWIM_CLIMB: f32 = 3.5;

/// What the player wants in one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Intent {
    /// Level, and at most 1 long.
    pub run: Vec3,
    /// Whether jump was just pressed.
    pub jump: bool,
    pub dive: bool,
}

impl Intent {
    pub const NONE: Self = Self { run: Vec3::ZERO, jump: false, dive: false };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Standing,
    /// Standing on ice.
    Sliding,
    Airborne,
    Swimming,
}

impl Stance {
    /// The share of the top speed, and how many times a second that speed can be gained.
    pub fn handling(self) -> (f32, f32) {
        match self {
            Self::Standing => (1.0, 10.0),
            Self::Sliding => (1.0, 0.9),
            Self::Airborne => (1.0, 6.0),
            Self::Swimming => (0.6, 3.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Character {
    /// The middle of its soles.
    pub feet: DVec3,
    pub velocity: Vec3,
    /// Anticlockwise from above; at 0 it faces north.
    pub heading: f32,
    pub stance: Stance,
    /// How far above its feet it seems to be, so that steps look smooth.
    pub lag: f32,
    /// How far it has run or swum, which times its stride.
    pub travelled: f32,
    /// The surface that it stands on.
    floor: Vec3,
    /// Ticks left in which a jump is allowed, and in which one is wanted.
    may_jump: u32,
    wants_jump: u32,
}

impl Character {
    pub const HALF_SIZE: DVec3 = DVec3::new(0.3, 0.85, 0.3);

    pub fn standing(feet: DVec3, heading: f32) -> Self {
        Self {
            feet,
            velocity: Vec3::ZERO,
            heading,
            stance: Stance::Standing,
            lag: 0.0,
            travelled: 0.0,
            floor: Vec3::Y,
            may_jump: 0,
            wants_jump: 0,
        }
    }

    /// The turn that takes −Z to its heading, as with `Marker::rotation`.
    pub fn rotation(&self) -> Quat {
        Quat::from_rotation_y(self.heading)
    }

    pub fn body(&self) -> Body {
        let centre = self.feet + DVec3::Y * Self::HALF_SIZE.y;
        Body { centre, half_size: Self::HALF_SIZE, skin: SKIN }
    }

    pub fn is_on_ground(&self) -> bool {
        matches!(self.stance, Stance::Standing | Stance::Sliding)
    }

    pub fn tick(&mut self, ground: &impl Ground, tuning: Tuning, intent: Intent) {
        // A leap out of the water is not slowed by it.
        let depth = self.depth(ground).filter(|_| self.velocity.y <= SWIM_CLIMB);
        if depth.is_some() {
            self.stance = Stance::Swimming;
        }
        self.steer(tuning, intent.run);
        self.jump(tuning, intent.jump, depth);

        let may_climb = self.stance != Stance::Airborne;
        let motion = (self.velocity.with_y(0.0) * TICK).as_dvec3();
        let stride = motion::stride(self.body(), ground, motion, may_climb);
        self.velocity *= stride.kept.as_vec3();
        self.travelled += self.velocity.with_y(0.0).length() * TICK;
        self.lag = (self.lag * 0.75 - stride.climbed as f32).clamp(-0.6, 0.6);
        self.feet = stride.body.centre - DVec3::Y * Self::HALF_SIZE.y;

        if let Some(way_out) = ground.way_out_of_hulls(self.body()) {
            self.shove(ground, way_out);
        }

        let before = self.velocity.y;
        self.velocity.y = match depth.filter(|_| self.stance == Stance::Swimming) {
            Some(depth) => {
                let rise = ((depth - FLOATING_DEPTH) * 6.0).min(SWIM_CLIMB);
                before + (if intent.dive { -SWIM_CLIMB } else { rise } - before) * 0.15
            }
            None => (before - GRAVITY * TICK).max(-FASTEST_FALL),
        };
        self.rise(ground, f64::from(before.midpoint(self.velocity.y) * TICK), depth.is_some());
    }

    /// Throws it up, so that it gets onto a ledge at this height.
    pub(super) fn launch(&mut self, ledge: f32) {
        self.velocity.y =
            (2.0 * GRAVITY * (ledge + CLEARANCE - self.feet.y as f32)).max(0.0).sqrt();
        (self.may_jump, self.wants_jump, self.stance) = (0, 0, Stance::Airborne);
    }

    /// Moves it along each axis in turn, as far as there is room.
    pub(super) fn shove(&mut self, solids: &impl Solids, motion: DVec3) {
        let mut body = self.body();
        for axis in [DVec3::Y, DVec3::X, DVec3::Z] {
            motion::shift(&mut body, solids, motion * axis);
        }
        self.feet = body.centre - DVec3::Y * Self::HALF_SIZE.y;
    }

    /// How far under the sea, or under blocks tagged `liquid`, its chest is.
    fn depth(&self, ground: &impl Ground) -> Option<f32> {
        let chest = self.feet.as_vec3() + Vec3::Y * CHEST;
        let cell = chest.floor().as_ivec3();
        let is_liquid = |up: &i32| {
            let block = ground.block_at(cell + IVec3::Y * up);
            block.is_some_and(|block| block.has_tag("liquid") && !block.is_solid())
        };
        let pool = cell.y + (0..3).take_while(is_liquid).count() as i32;
        let depth = ground.water_level(chest).unwrap_or(f32::MIN).max(pool as f32) - chest.y;
        (depth > 0.0).then_some(depth)
    }

    fn steer(&mut self, tuning: Tuning, run: Vec3) {
        let (share, agility) = self.stance.handling();
        let speed = tuning.speed() as f32;
        let mut level = self.velocity.with_y(0.0);
        if self.stance == Stance::Sliding {
            level += self.floor.with_y(0.0) * self.floor.y * GRAVITY * 0.6 * TICK;
        }
        level = level.move_towards(run * speed * share, speed * agility * TICK);
        self.velocity = level.clamp_length_max(FASTEST_FALL / 2.0).with_y(self.velocity.y);
        if run != Vec3::ZERO {
            let turn = ((-run.x).atan2(-run.z) - self.heading + PI).rem_euclid(TAU) - PI;
            self.heading += turn * 0.25;
        }
    }

    fn jump(&mut self, tuning: Tuning, pressed: bool, depth: Option<f32>) {
        let has_footing = self.is_on_ground() || depth.is_some_and(|depth| depth < 0.6);
        self.may_jump =
            if has_footing { COYOTE_TICKS + 1 } else { self.may_jump.saturating_sub(1) };
        self.wants_jump = if pressed { BUFFER_TICKS } else { self.wants_jump.saturating_sub(1) };
        if self.may_jump > 0 && self.wants_jump > 0 {
            // From the water, even the weakest jump gets onto a bank one block above it.
            let least = if depth.is_some() { 2 } else { 1 };
            self.velocity.y =
                (2.0 * GRAVITY * (tuning.jump().max(least) as f32 + CLEARANCE)).sqrt();
            (self.may_jump, self.wants_jump, self.stance) = (0, 0, Stance::Airborne);
        }
    }

    /// Moves up or down, and finds out what it stands on.
    fn rise(&mut self, ground: &impl Ground, rise: f64, in_water: bool) {
        // Feet that were on the ground follow it down slopes and steps.
        let reach = if self.is_on_ground() { -STEP } else { rise };
        let (from, contact) = (self.feet.y, self.body().sweep(ground, DVec3::Y * reach));
        self.feet.y = contact.map_or(from + rise, |it| it.centre.y - Self::HALF_SIZE.y);
        if contact.is_some() {
            self.velocity.y = 0.0;
        }
        let deck = ground.deck_at(self.feet.as_vec3()).map(f64::from).filter(|&deck| {
            let lowest = if contact.is_some() { self.feet.y } else { from + reach };
            self.velocity.y <= 0.0 && (lowest..from + STEP).contains(&deck)
        });
        let floor = contact.filter(motion::is_floor).filter(|_| !in_water);
        self.stance = match (deck, floor) {
            (Some(deck), _) => {
                let (mut body, lift) = (self.body(), DVec3::Y * (deck - self.feet.y));
                motion::shift(&mut body, ground, lift);
                (self.feet.y, self.velocity.y) = (body.centre.y - Self::HALF_SIZE.y, 0.0);
                Stance::Standing
            }
            (_, Some(floor)) => {
                if self.is_on_ground() && floor.normal == DVec3::Y {
                    self.lag += (from - self.feet.y) as f32;
                }
                self.floor = floor.normal.as_vec3();
                let is_ice = ground.floor_at(floor.cell).is_some_and(|block| block.has_tag("ice"));
                if is_ice { Stance::Sliding } else { Stance::Standing }
            }
            _ if self.stance == Stance::Swimming && in_water => Stance::Swimming,
            _ => Stance::Airborne,
        };
    }
}
