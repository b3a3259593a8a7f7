//! The run that is under way.

use bevy::prelude::*;

use crate::game::MapLand;
use crate::play::{Level, PlayState, Playthrough};

/// The run of the map that has a [`VoxpadPlay`](super::VoxpadPlay). The resource exists from when
/// that map is ready, so take it as `If<ResMut<VoxpadRun>>`.
#[derive(Resource)]
pub struct VoxpadRun {
    pub(crate) session: Playthrough,
    pub(crate) level: Level,
    /// The entity that shows the map.
    pub(crate) map: Entity,
    /// Whether a pin stands in for each marker that a game would give a look of its own.
    pub(crate) shows_pins: bool,
    pub(crate) shows_zones: bool,
    pub(super) is_to_restart: bool,
}

impl VoxpadRun {
    pub(crate) fn new(session: Playthrough, level: Level, map: Entity) -> Self {
        Self { session, level, map, shows_pins: false, shows_zones: false, is_to_restart: false }
    }

    /// Holds the stick: X is to the right and Y forwards, as the camera sees it, up to a length of 1.
    pub fn steer(&mut self, stick: Vec2) {
        self.session.controls.stick = if stick.is_finite() { stick } else { Vec2::ZERO };
    }

    /// Presses jump, once.
    pub fn jump(&mut self) {
        self.session.controls.jump = true;
    }

    /// Turns the camera right and down, by angles in radians. A swimmer who looks down dives.
    pub fn look(&mut self, turn: Vec2) {
        self.session.view.turn(if turn.is_finite() { turn } else { Vec2::ZERO });
    }

    /// Starts again from the spawn, with nothing collected.
    pub fn restart(&mut self) {
        self.is_to_restart = true;
    }

    /// The middle of the character's soles, in the map's coordinates.
    pub fn feet(&self) -> Vec3 {
        self.session.shown_feet()
    }

    /// The worth of the pickups that have been collected.
    pub fn score(&self) -> f64 {
        self.session.score().0
    }

    /// Seconds from the first move until now, or until the goal.
    pub fn seconds(&self) -> f32 {
        self.session.timer()
    }

    /// Whether a goal has been reached.
    pub fn is_finished(&self) -> bool {
        matches!(self.session.progress(), PlayState::Finished { .. })
    }
}

/// Lets the run walk on the land that is drawn, so that it need not generate its own.
pub(super) fn share_land(mut run: If<ResMut<VoxpadRun>>, lands: Query<&MapLand>) {
    let land = lands.get(run.map).ok().and_then(|known| known.around(&run.level.parted().fixed));
    land.into_iter().for_each(|land| run.level.share_land(land));
}
