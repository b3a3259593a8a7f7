//! Asks the system for pickers, share sheets and text, and takes its answers.

use bevy::prelude::*;

use super::{
    Failure, Keeper, drafts, importing, opening, saving, stamps, try_with_library, with_library,
};
use crate::editor::runtime::Agenda;
use crate::editor::state::{
    Action, Actions, Messages, OpenMap, OpenSheet, Outgoing, Prompt, Request, Route, Sheet, System,
};
use crate::format::{self, Exported};
use crate::platform::{Destination, Host, HostEvent, OutgoingFile};
use crate::store::{Autosave, Library, MapKey};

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

/// `asker` is the sheet that waits for the answer, if one does.
pub fn ask_text(world: &mut World, prompt: Prompt, asker: Option<Sheet>) {
    world.resource_mut::<OpenSheet>().0 = if world.non_send::<System>().host.abilities().text_dialog
    {
        ask(world, Request::Text(prompt.clone()), |host| {
            host.ask_text(&prompt.title, &prompt.initial)
        });
        asker
    } else {
        Some(Sheet::Text(Prompt { asker: asker.map(Box::new), ..prompt }))
    };
}

/// A file to send, where it went last time, and what could not go into it.
type Parcel = (OutgoingFile, Option<Destination>, Vec<String>);
type Packing = Box<dyn FnOnce(&Library) -> Result<Parcel, Failure> + Send>;

fn ron_name(open: &OpenMap) -> String {
    open.key
        .as_ref()
        .map_or_else(|| format!("{}.{}", open.name, format::EXTENSION), MapKey::export_name)
}

pub fn send(world: &mut World, what: Outgoing, route: Route) {
    // Another map may be open by the time the answer comes.
    let request = match (&what, world.get_resource::<OpenMap>()) {
        (Outgoing::OpenMap, Some(open)) => {
            Request::Send { key: open.key.clone(), open_id: Some(open.id) }
        }
        (Outgoing::Map(key), _) => Request::Send { key: Some(key.clone()), open_id: None },
        _ => Request::Send { key: None, open_id: None },
    };
    let is_archive = matches!(what, Outgoing::AllMaps);
    let pack: Packing = match what {
        // From memory, so that a map can be rescued when the storage is failing.
        Outgoing::OpenMap => {
            let Some(mut open) = world.get_resource_mut::<OpenMap>() else { return };
            open.controller.finish();
            let name = ron_name(&open);
            let (map, destination) = (open.controller.map().clone(), open.destination.clone());
            Box::new(move |_| {
                Ok((OutgoingFile { name, bytes: format::write(&map) }, destination, Vec::new()))
            })
        }
        Outgoing::OpenMapAs(kind) => {
            let (Some(mut open), Some(write)) = (world.get_resource_mut::<OpenMap>(), kind.write)
            else {
                return;
            };
            open.controller.finish();
            let (map, stem) = (open.controller.map().clone(), importing::stem(&ron_name(&open)));
            Box::new(move |_| {
                let Exported { bytes, losses } = write(&map)?;
                Ok((
                    OutgoingFile { name: format!("{stem}.{}", kind.extension), bytes },
                    None,
                    losses,
                ))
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
    try_with_library(world, "export", pack, move |world, (file, destination, problems)| {
        let mut messages = world.resource_mut::<Messages>();
        if is_archive {
            messages.errors_of("Not everything was exported", &problems);
        } else {
            messages.note(&problems);
        }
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
            HostEvent::Opened(Ok(file)) => importing::open(world, file),
            // As an errand, so that at launch it follows the return to the last map.
            HostEvent::OpenedOwn(key) => {
                with_library(world, "open the map", |_| Ok(key), opening::open)
            }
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
        (Some(Request::Import), HostEvent::Picked(file)) => importing::import(world, file, false),
        (Some(Request::Stamp), HostEvent::Picked(file)) => stamps::import(world, file),
        (Some(Request::TileSheet), HostEvent::Picked(file)) => drafts::read_tile_sheet(world, file),
        // With no request, the app was restarted while the picker was up.
        (_, HostEvent::Picked(file)) => importing::open(world, file),
        (Some(Request::Send { key, open_id }), HostEvent::Exported(destination)) => {
            exported(world, key, open_id, destination)
        }
        // A system's dialog accepts an empty line, whatever the question.
        (Some(Request::Text(prompt)), HostEvent::Text(text))
            if !prompt.needs_text || !text.trim().is_empty() =>
        {
            world.resource_mut::<Actions>().0.push((prompt.answer)(text))
        }
        _ => {}
    }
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
