//! Follows the window: its size, its focus, and its going away.

use bevy::ecs::system::SystemState;
use bevy::prelude::*;
use bevy::window::{AppLifecycle, PrimaryWindow, WindowEvent};

use super::{Keeper, gallery, saving, with_library};
use crate::editor::runtime::Errands;
use crate::editor::state::{Layout, Messages, OpenMap, System};
use crate::store::{Autosave, Flushed, Presence};

pub fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    system: NonSend<System>,
    mut layout: ResMut<Layout>,
    open: Option<ResMut<OpenMap>>,
) {
    // A minimised window has no size, and must not disturb the view.
    if window.size().min_element() < 1.0 {
        return;
    }
    *layout = Layout::new(window.size(), system.insets());
    if let Some(mut open) = open {
        open.controller.set_screen(layout.size(), layout.open_area());
    }
}

pub fn watch(
    world: &mut World,
    reader: &mut SystemState<MessageReader<WindowEvent>>,
    mut asleep: Local<bool>,
) {
    let events: Vec<_> = reader
        .get_mut(world)
        .map(|mut events| events.read().cloned().collect())
        .unwrap_or_default();
    let suspended = events.iter().rev().find_map(|event| match event {
        WindowEvent::AppLifecycle(stage) => Some(*stage == AppLifecycle::Suspended),
        _ => None,
    });
    *asleep = suspended.unwrap_or(*asleep);
    if suspended == Some(true) {
        // This is the last frame that the app is sure to get.
        return put_away(world);
    }
    if !*asleep && world.resource::<Keeper>().take_away() {
        with_library(
            world,
            "note the return",
            |library| Ok(library.set_presence(Presence::Foreground).is_ok()),
            |_, _| {},
        );
        look_for_changes(world);
    }
    for event in events {
        match event {
            WindowEvent::WindowFocused(focus) if focus.focused => look_for_changes(world),
            WindowEvent::WindowFocused(_) => {
                if let Some(mut open) = world.get_resource_mut::<OpenMap>() {
                    open.controller.interrupt();
                }
                world.resource::<Keeper>().with(Autosave::save_soon);
                saving::keep_view(world);
            }
            WindowEvent::WindowCloseRequested(_) => saving::quit(world),
            _ => {}
        }
    }
}

pub fn save_on_exit(world: &mut World, reader: &mut SystemState<MessageReader<AppExit>>) {
    let exit = reader.get_mut(world).ok().and_then(|mut exits| exits.read().last().cloned());
    let Some(exit) = exit else { return };
    finish_edits(world);
    let keeper = world.resource::<Keeper>();
    // After an error the map is not opened again at the next start: it may have been the cause.
    match if exit.is_success() || exit == AppExit::from_code(130) {
        keeper.put_away()
    } else {
        keeper.flush()
    } {
        Flushed::Saved => {}
        Flushed::Copied(key) => {
            warn!("The file could not take the last edits. They are in your maps, as “{key}”.")
        }
        Flushed::Failed(cause) => error!("The last edits could not be saved: {cause}"),
    }
    Errands::finish_all(world);
}

fn put_away(world: &mut World) {
    finish_edits(world);
    world.resource::<Keeper>().flush();
    Errands::finish_all(world);
    if let Flushed::Copied(key) = world.resource::<Keeper>().put_away() {
        world.resource_mut::<Messages>().toast(format!("Your edits are also kept as “{key}”"));
    }
}

fn finish_edits(world: &mut World) {
    if let Some(mut open) = world.get_resource_mut::<OpenMap>() {
        open.controller.finish();
    }
    saving::hand_over(world);
}

/// Files may have come, gone or changed while the user was elsewhere.
fn look_for_changes(world: &mut World) {
    let listed = world.resource::<crate::editor::state::Gallery>().cards.is_some();
    if world.resource::<Keeper>().with(Autosave::check_outside_change).is_none() && listed {
        gallery::refresh(world);
    }
}
