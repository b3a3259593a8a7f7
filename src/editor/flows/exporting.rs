//! Sends maps out of the app, and remembers where each went.

use bevy::prelude::*;

use super::dialogs;
use super::library::{JobError, LibraryJobs, stem};
use crate::editor::runtime::Followup;
use crate::editor::state::{
    Dialog, ExportOwner, Leaving, Messages, OpenMap, Outgoing, Overwriting, Route,
    SharedDiagnostics,
};
use crate::format::{self, Exported};
use crate::map::Map;
use crate::platform::{Destination, OutgoingFile};
use crate::store::{Library, MapKey};
use crate::text::{Text, text};

const ARCHIVE_NAME: &str = "voxpad maps.zip";
const REPORT_NAME: &str = "voxpad report.txt";

type Packing = Box<dyn FnOnce(&Library) -> Result<Packed, JobError> + Send>;

struct Packed {
    file: OutgoingFile,
    /// What its format cannot carry.
    losses: Vec<Text>,
    /// Why maps are missing from it.
    problems: Vec<Text>,
}

impl Packed {
    fn whole(name: String, bytes: Vec<u8>) -> Self {
        Self { file: OutgoingFile { name, bytes }, losses: Vec::new(), problems: Vec::new() }
    }
}

pub fn send(
    In((what, route)): In<(Outgoing, Route)>,
    mut open: Option<ResMut<OpenMap>>,
    diagnostics: Res<SharedDiagnostics>,
    mut library: LibraryJobs,
) {
    let is_remembered =
        matches!((&what, route), (Outgoing::OpenMap, Route::Export | Route::ExportElsewhere));
    let remembers = open.as_ref().filter(|_| is_remembered);
    let owner = remembers.map(|open| ExportOwner { key: open.key.clone(), open_id: open.id });
    let destination = remembers.and_then(|open| open.destination.clone());
    let key = match &what {
        Outgoing::OpenMap => open.as_ref().and_then(|open| open.key.clone()),
        Outgoing::Map(key) => Some(key.clone()),
        _ => None,
    };
    let Some(pack) = packing(what, open.as_deref_mut(), &diagnostics) else { return };
    library.run(text!("export-failed"), move |library| {
        let Packed { file, losses, problems } = pack(library)?;
        let leaving = Leaving { map: key.map(|key| (key, file.bytes[..].into())), losses };
        let tell = Followup::new(tell_left_out, problems);
        Ok(tell.then(dialogs::ask(Dialog::Send(owner, leaving), move |host| match route {
            Route::Export => host.export(file, destination),
            Route::ExportElsewhere | Route::ExportOnce => host.export(file, None),
            Route::Share => host.share(file),
        })))
    });
}

pub fn overwrite(Overwriting { owner, file, destination }: &Overwriting) -> Followup {
    let (file, destination) = (file.clone(), destination.clone());
    let key = owner.as_ref().and_then(|owner| owner.key.clone());
    let leaving = Leaving { map: key.map(|key| (key, file.bytes[..].into())), losses: Vec::new() };
    dialogs::ask(Dialog::Send(owner.clone(), leaving), |host| host.export(file, Some(destination)))
}

/// `None` if there is nothing to send.
fn packing(
    what: Outgoing,
    open: Option<&mut OpenMap>,
    diagnostics: &SharedDiagnostics,
) -> Option<Packing> {
    let whole = |name, bytes| Ok(Packed::whole(name, bytes));
    let pack: Packing = match what {
        Outgoing::OpenMap => {
            let (map, name) = snapshot(open?);
            Box::new(move |_| whole(name, format::try_write(&map)?))
        }
        Outgoing::OpenMapAs(kind) => {
            let (write, (map, name)) = (kind.write?, snapshot(open?));
            let name = format!("{}.{}", stem(&name), kind.extension);
            Box::new(move |_| {
                let Exported { bytes, losses } = write(&map)?;
                Ok(Packed { losses, ..Packed::whole(name, bytes) })
            })
        }
        Outgoing::Map(key) => {
            Box::new(move |library| whole(key.export_name(), library.export(&key)?))
        }
        Outgoing::AllMaps => Box::new(|library| {
            let archive = library.export_all()?;
            let whole = Packed::whole(ARCHIVE_NAME.into(), archive.bytes);
            Ok(Packed { problems: archive.problems, ..whole })
        }),
        Outgoing::Report => {
            let bytes = format!("{}\n", diagnostics.get()).into_bytes();
            Box::new(move |_| whole(REPORT_NAME.into(), bytes))
        }
    };
    Some(pack)
}

fn tell_left_out(In(problems): In<Vec<Text>>, mut messages: ResMut<Messages>) {
    messages.errors_of(text!("export-partly"), &problems);
}

/// The open map with every edit, and its file's name. It comes from memory, so that a map can be
/// rescued when the storage is failing.
fn snapshot(open: &mut OpenMap) -> (Map, String) {
    open.router.finish();
    let in_place = || format!("{}.{}", open.name, format::EXTENSION);
    (open.map().clone(), open.key.as_ref().map_or_else(in_place, MapKey::export_name))
}

pub fn note_left(
    In(Leaving { map, losses }): In<Leaving>,
    mut messages: ResMut<Messages>,
    mut library: LibraryJobs,
) {
    messages.note(&losses);
    // It is the base for merging, if the file comes back.
    if let Some((key, bytes)) = map {
        library.note(move |library| library.note_travelled(&key, &bytes));
    }
}

pub fn exported(
    In((owner, destination)): In<(Option<ExportOwner>, Option<Destination>)>,
    open: Option<ResMut<OpenMap>>,
    mut messages: ResMut<Messages>,
    mut library: LibraryJobs,
) {
    messages.toast(match &destination {
        Some(to) => text!("export-done-to", place = &to.label),
        None => text!("export-done"),
    });
    let Some(ExportOwner { key, open_id }) = owner else { return };
    if let Some(mut open) = open.filter(|it| it.id == open_id || (key.is_some() && it.key == key)) {
        open.destination.clone_from(&destination);
    }
    if let Some(key) = key {
        library.run(text!("export-not-remembered"), move |library| {
            library.update_notes(&key, |notes| notes.destination = destination)?;
            Ok(Followup::none())
        });
    }
}
