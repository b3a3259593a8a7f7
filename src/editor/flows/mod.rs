//! The one place where actions take effect, and where the app talks to the store and the system.

mod apply;
mod checking;
mod drafts;
mod gallery;
mod importing;
mod keeper;
mod land;
mod lifecycle;
mod memory;
mod opening;
mod saving;
mod settings;
mod stamps;
mod tooling;
mod transfer;

use bevy::prelude::*;

pub use keeper::Keeper;
pub use opening::FirstFile;

use super::runtime::{Agenda, Errands, Phase};
use super::state::{Actions, Maps, Messages};
use crate::store::{Library, StoreError};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, (settings::recall, lifecycle::measure, opening::start).chain())
        .add_systems(
            Update,
            (transfer::receive, apply::apply_all, lifecycle::measure, drafts::follow)
                .chain()
                .in_set(Phase::Act)
                .after(Errands::finish_next),
        )
        .add_systems(
            Update,
            (
                saving::edit,
                lifecycle::watch,
                saving::save,
                checking::check,
                settings::notice_learning,
                land::draw,
                gallery::draw_next,
            )
                .chain()
                .in_set(Phase::Edit),
        )
        .add_systems(Last, (lifecycle::save_on_exit, await_actions).in_set(Phase::Plan))
        .init_resource::<lifecycle::SaveWhenDropped>()
        .init_resource::<saving::AfterClosing>();
}

fn await_actions(actions: Res<Actions>, mut agenda: ResMut<Agenda>) {
    if !actions.0.is_empty() {
        agenda.redraw();
    }
}

/// Writes a note on a worker. If the storage is failing, saving the map says so, not this.
fn note_quietly(
    world: &mut World,
    write: impl FnOnce(&Library) -> Result<(), StoreError> + Send + 'static,
) {
    let library = world.resource::<Maps>().0.clone();
    world.resource_mut::<Errands>().run(move || _ = write(&library), |_, ()| {});
}

/// Does `work` on a worker, then `then`. If it fails, says "Could not `verb`" with the cause.
fn with_library<T: Send + 'static>(
    world: &mut World,
    verb: &'static str,
    work: impl FnOnce(&Library) -> Result<T, StoreError> + Send + 'static,
    then: impl FnOnce(&mut World, T) + Send + 'static,
) {
    try_with_library(world, verb, |library| Ok(work(library)?), then);
}

/// Any error that has a message for the user.
type Failure = Box<dyn std::error::Error + Send + Sync>;

/// The same for work that can fail in other ways too.
fn try_with_library<T: Send + 'static>(
    world: &mut World,
    verb: &'static str,
    work: impl FnOnce(&Library) -> Result<T, Failure> + Send + 'static,
    then: impl FnOnce(&mut World, T) + Send + 'static,
) {
    let library = world.resource::<Maps>().0.clone();
    world.resource_mut::<Errands>().run(
        move || work(&library),
        move |world, result| match result {
            Ok(value) => then(world, value),
            Err(error) => {
                world.resource_mut::<Messages>().error(format!("Could not {verb}: {error}"))
            }
        },
    );
}
