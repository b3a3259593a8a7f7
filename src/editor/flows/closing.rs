//! Closes the open map, to go Home, to open another or to quit.
//!
//! Invariant: a map closes only once its edits are stored, or when the user says to abandon it.

use std::sync::Mutex;

use bevy::prelude::*;

use super::keeper::Keeper;
use super::library::note_open_map;
use super::{gallery, saving};
use crate::editor::runtime::{Agenda, Then};
use crate::editor::state::{Messages, OpenMap, OpenSheet, Sheet};
use crate::store::{Autosave, SaveStatus};

/// What to do once the map has closed, and whether that is to quit.
#[derive(Resource, Default)]
pub struct AfterClosing(Option<(Mutex<Then>, bool)>);

/// Saves and closes the open map, if there is one, then does `then`. If it cannot be saved, it stays
/// open, the user is asked, and `then` is dropped.
pub fn leave(world: &mut World, then: impl FnOnce(&mut World) + Send + 'static) {
    begin_leaving(world, Box::new(then), false);
}

pub fn go_home(world: &mut World) {
    leave(world, show_home);
}

pub fn quit(world: &mut World) {
    begin_leaving(world, Box::new(|world| _ = world.write_message(AppExit::Success)), true);
}

pub fn abandon(world: &mut World, and_quit: bool) {
    let_go(world);
    if and_quit { quit(world) } else { show_home(world) }
}

/// Acts on how the map stood when `saving::save` looked, earlier in this frame.
pub fn proceed(world: &mut World) {
    let Some(open) = world.get_resource::<OpenMap>().filter(|open| open.leaving) else { return };
    let is_working = world.resource::<Keeper>().with(|autosave| autosave.is_working());
    match open.status {
        SaveStatus::Saved | SaveStatus::Saving => world.resource_mut::<Agenda>().working(),
        SaveStatus::Closed => closed(world),
        // What is under way may yet mend it.
        _ if is_working == Some(true) => {}
        SaveStatus::Failed(_) | SaveStatus::Conflict(_) | SaveStatus::NeedsConsent => stay(world),
    }
}

fn show_home(world: &mut World) {
    note_open_map(world, None);
    gallery::refresh(world);
}

fn begin_leaving(world: &mut World, then: Then, quit: bool) {
    let Some(mut open) = world.get_resource_mut::<OpenMap>() else { return then(world) };
    open.controller.interrupt();
    open.leaving = true;
    saving::keep_view(world);
    world.resource::<Keeper>().with(Autosave::save_soon);
    world.resource_mut::<AfterClosing>().0 = Some((Mutex::new(then), quit));
    world.resource_mut::<Agenda>().redraw();
}

fn closed(world: &mut World) {
    let_go(world);
    world.resource_mut::<Messages>().toast = None;
    world.resource_mut::<Agenda>().redraw();
    let then =
        world.resource_mut::<AfterClosing>().0.take().and_then(|(then, _)| then.into_inner().ok());
    if let Some(then) = then {
        then(world);
    }
}

fn stay(world: &mut World) {
    let quit = world.resource_mut::<AfterClosing>().0.take().is_some_and(|(_, quit)| quit);
    world.resource_mut::<OpenMap>().leaving = false;
    world.resource_mut::<OpenSheet>().0 = Some(Sheet::Unsaved { quit });
}

fn let_go(world: &mut World) {
    world.resource::<Keeper>().replace(None);
    world.remove_resource::<OpenMap>();
}
