//! The time that gestures, toasts and animations go by. A replay sets its own pace.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet};
use web_time::Instant;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Clock {
        now: Duration::ZERO,
        read_at: Instant::now(),
        held: false,
        owed: Duration::ZERO,
        passed: Duration::ZERO,
    })
    .add_systems(First, tick)
    .add_systems(
        PreUpdate,
        tell_egui.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

#[derive(Resource)]
pub struct Clock {
    now: Duration,
    read_at: Instant,
    held: bool,
    owed: Duration,
    passed: Duration,
}

impl Clock {
    pub fn now(&self) -> Duration {
        self.now
    }

    /// How far a simulation should go in this frame. A stall is not caught up with. In a replay it is
    /// the wait that follows this frame's touches, and nothing while the replay only settles.
    pub fn step(&self) -> Duration {
        if self.held { self.owed } else { self.passed.min(Duration::from_millis(100)) }
    }

    /// While it is held, only `advance` moves it.
    pub fn hold(&mut self, held: bool) {
        self.held = held;
    }

    pub fn advance(&mut self, time: Duration) {
        self.now = self.now.saturating_add(time);
    }

    pub fn advance_next_frame(&mut self, time: Duration) {
        self.owed = time;
    }
}

fn tick(mut clock: ResMut<Clock>) {
    let before = std::mem::replace(&mut clock.read_at, Instant::now());
    let passed = if clock.held { std::mem::take(&mut clock.owed) } else { clock.read_at - before };
    clock.advance(passed);
    clock.passed = passed;
}

fn tell_egui(clock: Res<Clock>, mut inputs: Query<&mut EguiInput>) {
    for mut input in &mut inputs {
        input.time = Some(clock.now.as_secs_f64());
    }
}
