//! Asks the system for pickers, share sheets and text, and takes its answers.

use bevy::prelude::*;

use super::{Keeper, gallery, opening, saving, with_library};
use crate::editor::runtime::Agenda;
use crate::editor::state::{
    Action, Actions, Messages, OpenMap, OpenSheet, Outgoing, Request, Route, Sheet, System,
};
use crate::format;
use crate::platform::{Destination, Host, HostEvent, IncomingFile, OutgoingFile};
use crate::store::{Autosave, Library, MapKey, StoreError};

const ARCHIVE_NAME: &str = "voxpad maps.zip";

/// Makes a request, unless the last is still open.
fn ask(world: &mut World, request: Request, call: impl FnOnce(&dyn Host)) {
    // A picker can cost the app its life, on a phone that is short of memory.
    world.resource::<Keeper>().with(Autosave::save_soon);
    saving::keep_view(world);
    let mut system = world.non_send_mut::<System>();
    if system.request.is_none() {
        system.request = Some(request);
        call(&*system.host);
        world.resource_mut::<Agenda>().working();
    } else {
        world.resource_mut::<Messages>().toast("Another dialog is still open");
    }
}

pub fn pick(world: &mut World, request: Request) {
    ask(world, request, |host| host.pick_file());
}

pub fn ask_name(world: &mut World, key: MapKey) {
    if world.non_send::<System>().host.abilities().text_dialog {
        ask(world, Request::Name(key.clone()), |host| {
            host.ask_text("Name of the map", &key.name())
        });
    } else {
        world.resource_mut::<OpenSheet>().0 = Some(Sheet::Rename(key));
    }
}

/// A file to send, where it went last time, and what could not go into it.
type Parcel = (OutgoingFile, Option<Destination>, Vec<String>);
type Packing = Box<dyn FnOnce(&Library) -> Result<Parcel, StoreError> + Send>;

pub fn send(world: &mut World, what: Outgoing, route: Route) {
    // Another map may be open by the time the answer comes.
    let request = match (&what, world.get_resource::<OpenMap>()) {
        (Outgoing::OpenMap, Some(open)) => {
            Request::Send { key: open.key.clone(), open_id: Some(open.id) }
        }
        (Outgoing::Map(key), _) => Request::Send { key: Some(key.clone()), open_id: None },
        _ => Request::Send { key: None, open_id: None },
    };
    let pack: Packing = match what {
        // From memory, so that a map can be rescued when the storage is failing.
        Outgoing::OpenMap => {
            let Some(mut open) = world.get_resource_mut::<OpenMap>() else { return };
            open.controller.finish();
            let name = open.key.as_ref().map_or_else(
                || format!("{}.{}", open.name, format::EXTENSION),
                MapKey::export_name,
            );
            let (map, destination) = (open.controller.map().clone(), open.destination.clone());
            Box::new(move |_| {
                Ok((OutgoingFile { name, bytes: format::write(&map) }, destination, Vec::new()))
            })
        }
        Outgoing::Map(key) => Box::new(move |library| {
            let destination = library.notes(&key).destination;
            Ok((
                OutgoingFile { name: key.export_name(), bytes: library.export(&key)? },
                destination,
                Vec::new(),
            ))
        }),
        Outgoing::AllMaps => Box::new(|library| {
            let archive = library.export_all()?;
            Ok((
                OutgoingFile { name: ARCHIVE_NAME.into(), bytes: archive.bytes },
                None,
                archive.problems,
            ))
        }),
    };
    with_library(world, "export", pack, move |world, (file, destination, problems)| {
        report(world, "Not everything was exported", &problems);
        ask(world, request, |host| match route {
            Route::Export => host.export(file, destination),
            Route::ExportElsewhere => host.export(file, None),
            Route::Share => host.share(file),
        });
    });
}

pub fn receive(world: &mut World) {
    if world.non_send::<System>().request.is_some() {
        world.resource_mut::<Agenda>().working();
    }
    while let Ok(event) = world.non_send::<System>().events.try_recv() {
        world.resource_mut::<Agenda>().redraw();
        match event {
            HostEvent::Back => world.resource_mut::<Actions>().0.push(Action::Back),
            HostEvent::StorageChanged(state) => {
                world.resource_mut::<Messages>().storage_trouble = state.err()
            }
            HostEvent::Opened(Ok(file)) => open(world, file),
            HostEvent::Opened(Err(cause)) => world.resource_mut::<Messages>().error(cause),
            answer => {
                let request = world.non_send_mut::<System>().request.take();
                take_answer(world, request, answer);
            }
        }
    }
}

fn take_answer(world: &mut World, request: Option<Request>, answer: HostEvent) {
    match (request, answer) {
        (_, HostEvent::Failed(cause)) => world.resource_mut::<Messages>().error(cause),
        (Some(Request::Import), HostEvent::Picked(file)) => import(world, file, false),
        // With no request, the app was restarted while the picker was up.
        (_, HostEvent::Picked(file)) => open(world, file),
        (Some(Request::Send { key, open_id }), HostEvent::Exported(destination)) => {
            exported(world, key, open_id, destination)
        }
        (Some(Request::Name(key)), HostEvent::Text(name)) => gallery::rename(world, key, name),
        _ => {}
    }
}

fn open(world: &mut World, file: IncomingFile) {
    match file.path {
        Some(path) if !file.bytes.starts_with(b"PK") => opening::open_file(world, path),
        _ => import(world, file, true),
    }
}

fn import(world: &mut World, file: IncomingFile, then_open: bool) {
    with_library(
        world,
        "import",
        move |library| library.import(&file.name, &file.bytes),
        move |world, imported| {
            report(world, "Not everything was imported", &imported.problems);
            match &imported.added[..] {
                [] => {}
                [key] if then_open => opening::open(world, key.clone()),
                [key] => world.resource_mut::<Messages>().toast(format!("Imported “{key}”")),
                keys => {
                    world.resource_mut::<Messages>().toast(format!("Imported {} maps", keys.len()))
                }
            }
            gallery::refresh(world);
        },
    );
}

fn exported(
    world: &mut World,
    key: Option<MapKey>,
    open_id: Option<u64>,
    destination: Option<Destination>,
) {
    let told = destination
        .as_ref()
        .map_or_else(|| "Exported".to_owned(), |to| format!("Exported to {}", to.label));
    world.resource_mut::<Messages>().toast(told);
    let is_that_map =
        |open: &Mut<OpenMap>| Some(open.id) == open_id || (key.is_some() && open.key == key);
    if let Some(mut open) = world.get_resource_mut::<OpenMap>().filter(is_that_map) {
        open.destination.clone_from(&destination);
    }
    if let Some(key) = key {
        let keep = move |library: &Library| {
            library.update_notes(&key, |notes| notes.destination = destination)
        };
        with_library(world, "remember where the map went", keep, |_, ()| {});
    }
}

fn report(world: &mut World, heading: &str, problems: &[String]) {
    if !problems.is_empty() {
        world.resource_mut::<Messages>().error(format!("{heading}: {}", problems.join("; ")));
    }
}
