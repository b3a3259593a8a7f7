//! Opens maps: at the start, from the gallery, from a file, and from a backup.
//!
//! A map is read before the open one is closed, so a bad file leaves the open one untouched.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Keeper, gallery, note_quietly, saving, stamps, with_library};
use crate::art;
use crate::edit::{Document, History, Workbench};
use crate::editor::runtime::{Agenda, Alarm};
use crate::editor::state::{Layout, Maps, Messages, OpenMap, OpenSheet, Sheet, View};
use crate::map::Map;
use crate::store::{Backup, MapKey, Notes, Opened, SaveStatus, StoreError};
use crate::tools::Controller;

/// The first opens on a first run. The names are stored, to offer each sample once.
const SAMPLES: [(&str, &[u8]); 4] = [
    ("Harbour", include_bytes!("../../../assets/maps/harbour.voxpad.ron")),
    ("Course", include_bytes!("../../../assets/maps/course.voxpad.ron")),
    ("Keep", include_bytes!("../../../assets/maps/dungeon.voxpad.ron")),
    ("Lagoon", include_bytes!("../../../assets/maps/island.voxpad.ron")),
];

/// The file named on the command line, already read.
#[derive(Resource)]
pub struct FirstFile(pub PathBuf, pub Opened);

pub fn start(world: &mut World) {
    let startup = world.resource::<Maps>().0.start();
    if let Some(FirstFile(path, opened)) = world.remove_resource() {
        return install(world, name_of(&path), opened, Notes::default());
    }
    if startup.crashed {
        world.resource_mut::<Messages>().toast("voxpad closed unexpectedly last time");
    }
    with_library(
        world,
        "tidy your maps",
        |library| library.tidy(),
        |world, notices| {
            for notice in notices {
                world.resource_mut::<Messages>().error(notice.to_string());
            }
        },
    );
    // With no room for the samples, the maps that are there must still open.
    with_library(
        world,
        "add the samples",
        |library| Ok(library.add_samples_once(&SAMPLES)),
        move |world, added| {
            let added = added.unwrap_or_else(|error| {
                world
                    .resource_mut::<Messages>()
                    .error(format!("Could not add the samples: {error}"));
                Vec::new()
            });
            let welcome = added.into_iter().find(|key| key.name() == SAMPLES[0].0);
            match startup.reopen.or(welcome) {
                Some(key) if !world.contains_resource::<OpenMap>() => open(world, key),
                _ => gallery::refresh(world),
            }
        },
    );
}

pub fn open(world: &mut World, key: MapKey) {
    let waker = world.resource::<Alarm>().waker();
    let wanted = key.clone();
    let read = move |library: &crate::store::Library| {
        Ok(library.open(&wanted, &waker).map(|opened| (opened, library.notes(&wanted))))
    };
    with_library(world, "open the map", read, move |world, result| match result {
        Ok((opened, notes)) => {
            saving::leave(world, move |world| install(world, key.name(), opened, notes))
        }
        // A second tap on the same card.
        Err(_)
            if world
                .get_resource::<OpenMap>()
                .is_some_and(|open| open.key.as_ref() == Some(&key)) => {}
        Err(error) => {
            match error {
                StoreError::Damaged { cause, backup } => {
                    world.resource_mut::<OpenSheet>().0 =
                        Some(Sheet::Damaged { key, cause, backup });
                }
                error => world
                    .resource_mut::<Messages>()
                    .error(format!("Could not open the map: {error}")),
            }
            gallery::refresh(world);
        }
    });
}

pub fn open_file(world: &mut World, path: PathBuf) {
    let (waker, name) = (world.resource::<Alarm>().waker(), name_of(&path));
    with_library(
        world,
        "open the file",
        move |library| library.open_file(&path, &waker),
        |world, opened| {
            saving::leave(world, move |world| install(world, name, opened, Notes::default()));
        },
    );
}

pub fn restore(world: &mut World, key: MapKey, backup: Backup) {
    saving::leave(world, move |world| {
        let restored = key.clone();
        with_library(
            world,
            "restore the backup",
            move |library| library.restore(&restored, &backup),
            |world, ()| {
                world.resource_mut::<Messages>().toast("Backup restored");
                open(world, key);
            },
        );
        gallery::refresh(world);
    });
}

/// Remembers which map to open at the next start.
pub fn note_open_map(world: &mut World, key: Option<MapKey>) {
    note_quietly(world, move |library| library.set_open_map(key.as_ref()));
}

/// Lets a map that was written by hand use every built-in block, as far as it has room.
pub fn add_builtin_blocks(map: &mut Map) {
    for block in art::builtin_blocks() {
        if map.types().find(block.name()).is_none() && map.add_block_type(block).is_err() {
            break;
        }
    }
}

pub fn controller_for(map: Map, view: View, layout: &Layout, alarm: &Alarm) -> Controller {
    let bench = Workbench::new(Document::new(map, History::default()), alarm.waker());
    let mut controller = Controller::new(bench, view.options);
    controller.set_screen(layout.size(), layout.open_area(false, false));
    controller.steer(|rig, sight| {
        rig.restore(view.camera.unwrap_or_default());
        if view.camera.is_none() {
            rig.frame_all(sight);
            rig.finish_glide();
        }
    });
    controller
}

fn install(
    world: &mut World,
    name: String,
    Opened { mut map, mut autosave, notices }: Opened,
    notes: Notes,
) {
    add_builtin_blocks(&mut map);
    autosave.set_baseline(&map);
    let key = autosave.key().cloned();
    world.resource::<Keeper>().replace(Some(autosave));
    let controller =
        controller_for(map, View::from_text(&notes.view), world.resource(), world.resource());
    world.insert_resource(OpenMap {
        id: controller.map().revision(),
        controller,
        name,
        key: key.clone(),
        destination: notes.destination,
        status: SaveStatus::Saved,
        leaving: false,
        reloading: false,
    });
    world.resource_mut::<OpenSheet>().0 = None;
    world.resource_mut::<Agenda>().redraw();
    for notice in notices {
        world.resource_mut::<Messages>().error(notice.to_string());
    }
    saving::hand_over(world);
    note_open_map(world, key);
    stamps::refresh(world);
}

fn name_of(path: &std::path::Path) -> String {
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    MapKey::from_file_name(&file).map_or_else(|| file.to_string(), |key| key.name())
}
