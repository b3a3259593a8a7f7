//! A character that runs a level by the built-in rules, with no engine.
//!
//! Invariants: time moves in fixed ticks, so the same controls give the same run at any frame rate;
//! nothing here changes a map; memory does not grow with the length of a run.

mod character;
mod course;
mod ground;
mod hazards;
mod hulls;
mod level;
mod motion;
mod pieces;
mod playthrough;
mod preferences;
mod reach;
mod route;
mod run;
mod scene;
mod standing;
mod start;
mod track;
mod trail;
mod view;
mod works;

pub use character::{
    CHEST, CLEARANCE, COYOTE_TICKS, Character, FLOATING_DEPTH, GRAVITY, Intent, Stance,
};
pub use course::{Course, Enemy, Machine, MachineKind, Thing, Trigger, TriggerKind};
pub use ground::Ground;
pub use hulls::HullPose;
pub use level::Level;
pub use motion::STEP;
pub use pieces::{Parted, Piece, Placed};
pub use playthrough::{Controls, Playthrough};
pub use preferences::Preferences;
pub use route::{Input, Route, RouteError};
pub use run::{Death, PlayState, Rules, Run};
pub use scene::Scene;
pub use start::Start;
pub use track::Track;
pub use trail::{Stretch, Trail};
pub use view::{Person, PlayCamera};
pub use works::Works;

pub use crate::map::Tuning;

/// Ticks in a second.
pub const TICK_RATE: u32 = 60;
/// Seconds in a tick.
pub const TICK: f32 = 1.0 / TICK_RATE as f32;
