//! Reaches the user's maps from the main thread: as errands, so in the order that it was asked.

use bevy::prelude::*;

use crate::editor::runtime::Errands;
use crate::editor::state::{Maps, Messages};
use crate::store::{Library, MapKey, StoreError};

/// Writes a note on a worker. If the storage is failing, saving the map says so, not this.
pub fn note_quietly(
    world: &mut World,
    write: impl FnOnce(&Library) -> Result<(), StoreError> + Send + 'static,
) {
    let library = world.resource::<Maps>().0.clone();
    world.resource_mut::<Errands>().run(move || _ = write(&library), |_, ()| {});
}

/// Does `work` on a worker, then `then`. If it fails, says "Could not `verb`" with the cause.
pub fn with_library<T: Send + 'static>(
    world: &mut World,
    verb: &'static str,
    work: impl FnOnce(&Library) -> Result<T, StoreError> + Send + 'static,
    then: impl FnOnce(&mut World, T) + Send + 'static,
) {
    try_with_library(world, verb, |library| Ok(work(library)?), then);
}

/// Any error that has a message for the user.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// The same for work that can fail in other ways too.
pub fn try_with_library<T: Send + 'static>(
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
            Err(error) => world.resource_mut::<Messages>().could_not(verb, error),
        },
    );
}

/// Remembers which map to open at the next start.
pub fn note_open_map(world: &mut World, key: Option<MapKey>) {
    note_quietly(world, move |library| library.set_open_map(key.as_ref()));
}

/// A file's name without its extensions.
pub fn stem(name: &str) -> String {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    stem.strip_suffix(".voxpad").unwrap_or(stem).to_owned()
}
