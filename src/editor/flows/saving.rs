//! Runs the open map's edits, hands them to autosave, and closes the map once they are safe.

use std::sync::Mutex;

use bevy::prelude::*;
use web_time::Instant;

use super::{Keeper, gallery, note_quietly, opening};
use crate::editor::runtime::{Agenda, Alarm, Clock, Then};
use crate::editor::state::{Layout, Messages, OpenMap, OpenSheet, Sheet};
use crate::store::{Autosave, Resolution, SaveEvent, SaveStatus};
use crate::tools::Notice;

/// What to do once the map has closed, and whether that is to quit.
#[derive(Resource, Default)]
pub struct AfterClosing(Option<(Mutex<Then>, bool)>);

pub fn edit(
    open: Option<ResMut<OpenMap>>,
    clock: Res<Clock>,
    mut messages: ResMut<Messages>,
    mut agenda: ResMut<Agenda>,
) {
    let Some(mut open) = open else { return };
    for notice in open.controller.update(clock.now()) {
        match notice {
            Notice::Undid(what) => messages.toast(format!("Undid {what}")),
            Notice::Redid(what) => messages.toast(format!("Redid {what}")),
            Notice::NothingToUndo => messages.toast("Nothing to undo"),
            Notice::NothingToRedo => messages.toast("Nothing to redo"),
            Notice::Dropped(_) => messages.toast("Not done: it would not fit in the map"),
            Notice::Failed(cause) => messages.error(format!("Could not make that edit: {cause}")),
        }
    }
    if open.controller.is_animating() {
        agenda.redraw();
    }
    if open.controller.is_working() {
        agenda.working();
    }
}

/// Gives the keeper the open map as it is now.
pub fn hand_over(world: &World) {
    if let Some(open) = world.get_resource::<OpenMap>() {
        let keeper = world.resource::<Keeper>();
        keeper.with(|autosave| autosave.changed(open.controller.map(), Instant::now()));
        keeper.set_view(open.view());
    }
}

pub fn save(world: &mut World) {
    hand_over(world);
    let Some(open) = world.get_resource::<OpenMap>() else { return };
    let (leaving, busy) = (open.leaving, open.controller.bench().is_busy());
    let at_rest = open.status == SaveStatus::Saved && !open.controller.is_touched() && !leaving;
    let now = Instant::now();
    let polled = world.resource::<Keeper>().with(|autosave| {
        if leaving && autosave.status() == SaveStatus::Saving {
            autosave.save_soon();
        }
        let due = autosave.poll(now);
        // With nothing of the user's to lose, the map follows its file. A file that does not load
        // is tried once, and then it is the user's choice.
        let in_conflict = matches!(autosave.status(), SaveStatus::Conflict(_));
        if in_conflict && at_rest && !busy && !autosave.has_unsaved_edits() {
            autosave.resolve(Resolution::TakeTheirs);
            autosave.poll(now);
        }
        // Closing cannot be taken back, so it starts only when nothing is left to fail.
        if leaving && !busy && !autosave.has_unsaved_edits() && !autosave.is_working() {
            autosave.close();
            autosave.poll(now);
        }
        (
            due,
            autosave.take_event(),
            autosave.status(),
            autosave.is_working(),
            autosave.is_reloading(),
        )
    });
    let Some((due, event, status, working, reloading)) = polled else { return };
    if working {
        world.resource_mut::<Agenda>().working();
    }
    if let Some(due) = due {
        world.resource_mut::<Agenda>().wake_in(due.saturating_duration_since(now));
    }
    if let Some(event) = event {
        follow(world, event);
    }
    let mut open = world.resource_mut::<OpenMap>();
    (open.status, open.reloading) = (status.clone(), reloading);
    match status {
        _ if !leaving => {}
        SaveStatus::Saved | SaveStatus::Saving => world.resource_mut::<Agenda>().working(),
        SaveStatus::Closed => closed(world),
        // What is under way may yet mend it.
        _ if working => {}
        SaveStatus::Failed(_) | SaveStatus::Conflict(_) | SaveStatus::NeedsConsent => {
            let quit = world.resource_mut::<AfterClosing>().0.take().is_some_and(|(_, quit)| quit);
            world.resource_mut::<OpenMap>().leaving = false;
            world.resource_mut::<OpenSheet>().0 = Some(Sheet::Unsaved { quit });
        }
    }
}

fn follow(world: &mut World, event: SaveEvent) {
    match event {
        SaveEvent::Reloaded(mut map) => {
            opening::add_builtin_blocks(&mut map);
            world.resource::<Keeper>().with(|autosave| autosave.set_baseline(&map));
            let view = world.resource::<OpenMap>().view();
            let controller = opening::controller_for(
                map,
                view,
                world.resource::<Layout>(),
                world.resource::<Alarm>(),
            );
            world.resource_mut::<OpenMap>().controller = controller;
            world.resource_mut::<Messages>().toast("Loaded the changed file");
        }
        SaveEvent::MovedTo(key) => {
            world.resource_mut::<Messages>().toast(format!("Now editing “{key}” in your maps"));
            let mut open = world.resource_mut::<OpenMap>();
            (open.name, open.key) = (key.name(), Some(key.clone()));
            opening::note_open_map(world, Some(key));
        }
        SaveEvent::ResolveFailed(cause) => {
            world.resource_mut::<Messages>().error(format!("Nothing was changed: {cause}"))
        }
    }
}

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
    world.resource::<Keeper>().replace(None);
    world.remove_resource::<OpenMap>();
    if and_quit { quit(world) } else { show_home(world) }
}

/// Stores the view, off the main thread.
pub fn keep_view(world: &mut World) {
    let Some(open) = world.get_resource::<OpenMap>() else { return };
    let (Some(key), view) = (open.key.clone(), open.view().to_text()) else { return };
    note_quietly(world, move |library| library.update_notes(&key, |notes| notes.view = view));
}

fn show_home(world: &mut World) {
    opening::note_open_map(world, None);
    gallery::refresh(world);
}

fn begin_leaving(world: &mut World, then: Then, quit: bool) {
    let Some(mut open) = world.get_resource_mut::<OpenMap>() else { return then(world) };
    open.controller.interrupt();
    open.leaving = true;
    keep_view(world);
    world.resource::<Keeper>().with(Autosave::save_soon);
    world.resource_mut::<AfterClosing>().0 = Some((Mutex::new(then), quit));
    world.resource_mut::<Agenda>().redraw();
}

fn closed(world: &mut World) {
    world.resource::<Keeper>().replace(None);
    world.remove_resource::<OpenMap>();
    world.resource_mut::<Messages>().toast = None;
    world.resource_mut::<Agenda>().redraw();
    let then =
        world.resource_mut::<AfterClosing>().0.take().and_then(|(then, _)| then.into_inner().ok());
    if let Some(then) = then {
        then(world);
    }
}
