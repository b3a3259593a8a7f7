//! Play-test: a run through a snapshot of the open map, with its own controls and camera.
//!
//! Invariants: it changes neither the map nor the editor's view; while there is no `Playing`, it
//! asks for no frames.

mod actions;
mod controls;
mod stage;

use bevy::prelude::*;

pub use controls::{Pad, Thumbs};

use super::runtime::{Clock, FrameRequests, Phase};
use super::state::{PlayAction, PlayPreferences, Playing};
use crate::game::show_runs;

pub fn plugin(app: &mut App) {
    app.add_plugins(show_runs)
        .add_message::<PlayAction>()
        .init_resource::<PlayPreferences>()
        .init_resource::<Thumbs>()
        .add_systems(Startup, actions::recall_preferences)
        .add_systems(
            Update,
            (
                actions::follow_open_map,
                actions::apply,
                controls::read,
                advance,
                actions::note_win,
                actions::follow_exit,
            )
                .chain()
                .after(Phase::Edit)
                .before(Phase::Show),
        )
        // After the editor's own scene, to overrule it.
        .add_systems(Update, (stage::aim_camera, stage::follow_surroundings).after(Phase::Show));
}

fn advance(mut playing: If<ResMut<Playing>>, clock: Res<Clock>, mut frames: ResMut<FrameRequests>) {
    let Playing { session, level, .. } = &mut **playing;
    session.advance(level, clock.step());
    // Not a redraw: a run never settles, and a replay must not wait for it to.
    frames.keep_awake();
}
