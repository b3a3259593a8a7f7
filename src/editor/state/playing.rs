//! A play-test that is under way, and what the last one left behind.

use bevy::prelude::*;

pub use crate::game::VoxpadRun as Playing;
use crate::play::{Preferences, Trail};

/// What the editor keeps beside a run.
#[derive(Resource, Default)]
pub struct PlayPanel {
    /// Whether the steppers for speed and jump are shown.
    pub is_open: bool,
    /// The longest gap that the run's tuning clears.
    pub reach: i32,
    /// Whether a win would prove that the map can be finished: the run began at the spawn, and has
    /// had one tuning throughout.
    pub is_proof: bool,
}

/// The path of the last play-test of the open map, until it is dismissed.
#[derive(Resource)]
pub struct LastRun(pub Trail);

/// How the user likes to play, on every map.
#[derive(Resource, Default)]
pub struct PlayPreferences(pub Preferences);

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    /// At the spawn, or else as `StartHere`.
    Start,
    /// On the ground in the middle of the view.
    StartHere,
    /// Has a ghost run the route that was found.
    Watch,
    Restart,
    Stop,
    SwitchPerson,
    ToggleTuning,
    ToggleZones,
    SpeedBy(i32),
    JumpBy(i32),
    HidePath,
}
