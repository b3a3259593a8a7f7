//! Gives each finger to the map, the orbit pad or the panels, by where it landed.

use std::collections::HashSet;

use bevy::input::touch::{self, TouchInput};
use bevy::prelude::*;

use crate::editor::runtime::Clock;
use crate::editor::state::{Hover, Layout, OpenMap, Surface};
use crate::tools::{Touch, TouchPhase};

/// A finger, or the left mouse button standing in for one.
#[derive(Message, Clone, Copy)]
pub struct Touched(pub Touch);

pub fn read(
    mut inputs: MessageReader<TouchInput>,
    clock: Res<Clock>,
    layout: Res<Layout>,
    mut hover: ResMut<Hover>,
    mut out: MessageWriter<Touched>,
) {
    for input in inputs.read() {
        let phase = match input.phase {
            touch::TouchPhase::Started => TouchPhase::Down,
            touch::TouchPhase::Moved => TouchPhase::Move,
            touch::TouchPhase::Ended => TouchPhase::Up,
            touch::TouchPhase::Canceled => TouchPhase::Cancel,
        };
        hover.0 = None;
        out.write(Touched(Touch {
            finger: input.id,
            phase,
            at: input.position / layout.zoom,
            time: clock.now(),
        }));
    }
}

pub fn route(
    mut touches: MessageReader<Touched>,
    surface: Res<Surface>,
    open: Option<ResMut<OpenMap>>,
) {
    let Some(mut open) = open.filter(|open| open.takes_edits()) else { return touches.clear() };
    for &Touched(touch) in touches.read() {
        open.controller.touch(touch, surface.zone(touch.at));
    }
}

/// How many times a first finger has landed.
#[derive(Resource, Default)]
pub struct GestureCount(pub u64);

pub fn count(
    mut touches: MessageReader<Touched>,
    mut count: ResMut<GestureCount>,
    mut down: Local<HashSet<u64>>,
) {
    for Touched(touch) in touches.read() {
        match touch.phase {
            TouchPhase::Down => {
                count.0 += u64::from(down.is_empty());
                down.insert(touch.finger);
            }
            TouchPhase::Move => {}
            TouchPhase::Up | TouchPhase::Cancel => _ = down.remove(&touch.finger),
        }
    }
}
