//! Opens maps: at the start, from the gallery, from a file, and from a backup.
//!
//! A map is read before the open one is closed, so a bad file leaves the open one untouched.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::autosave::SharedAutosave;
use super::editing::ToolSetup;
use super::library::{LibraryJobs, fail, say};
use super::{closing, gallery, memory, saving, sheets, stamps};
use crate::edit::{Document, supply_first_type};
use crate::editor::runtime::{Followup, FrameRequests, LoopWaker};
use crate::editor::state::{Maps, Messages, OpenMap, OpenPrompt, OpenSheet, Projects, Sheet};
use crate::store::{Backup, MapKey, Notes, Opened, RecoveryNotice, SaveStatus, StoreError};
use crate::text::text;
use crate::tools::SavedView;

/// The first opens on a first run. The names are stored, to offer each sample once.
const SAMPLES: [(&str, &[u8]); 4] = [
    ("Harbour", include_bytes!("../../../assets/maps/harbour.voxpad.ron")),
    ("Course", include_bytes!("../../../assets/maps/course.voxpad.ron")),
    ("Keep", include_bytes!("../../../assets/maps/dungeon.voxpad.ron")),
    ("Lagoon", include_bytes!("../../../assets/maps/island.voxpad.ron")),
];

const SAMPLE_PROJECT: (&[u8], [(&str, &[u8]); 3]) = (
    include_bytes!("../../../assets/project/voxpad.project.ron"),
    [
        ("Tower", include_bytes!("../../../assets/project/Tower.voxpad.ron")),
        ("Garden", include_bytes!("../../../assets/project/Garden.voxpad.ron")),
        ("Square", include_bytes!("../../../assets/project/Square.voxpad.ron")),
    ],
);

/// The file named on the command line, already read, until the start takes it.
#[derive(Resource)]
pub struct FirstFile(pub Option<(PathBuf, Opened)>);

pub fn start(
    first: Option<ResMut<FirstFile>>,
    maps: Res<Maps>,
    mut messages: ResMut<Messages>,
    mut library: LibraryJobs,
    mut commands: Commands,
) {
    let startup = maps.0.start();
    if let Some((path, opened)) = first.and_then(|mut first| first.0.take()) {
        return commands.queue(match memory::before_opening_file(&path, &opened.map) {
            Some(warning) => ask_on_home(warning),
            None => Followup::new(install, (name_of(&path), opened, Notes::default())),
        });
    }
    if startup.crashed {
        messages.toast(text!("opening-after-crash"));
    }
    library.run(text!("opening-tidy-failed"), |library| Ok(Followup::new(tell, library.tidy()?)));
    library.run_infallible(move |library| {
        let last = startup.reopen;
        let warning = last.as_ref().and_then(|key| memory::before_reopening(library, key));
        // With no room for the samples, the maps that are there must still open.
        let (file, levels) = SAMPLE_PROJECT;
        let added = library
            .add_sample_project_once(file, &levels)
            .and_then(|()| library.add_samples_once(&SAMPLES));
        let (added, told) = match added {
            Ok(added) => (added, Followup::none()),
            Err(error) => (Vec::new(), fail(text!("opening-samples-failed"), error)),
        };
        let welcome = added.into_iter().find(|key| key.name() == SAMPLES[0].0);
        let projects =
            Followup::new(gallery::show_projects, library.projects().unwrap_or_default());
        told.then(projects).then(Followup::new(resume, (last.or(welcome), warning)))
    });
}

/// Returns to the map that was open, or on a first run opens a sample; or else shows Home.
fn resume(
    In((first, warning)): In<(Option<MapKey>, Option<Sheet>)>,
    already: Option<Res<OpenMap>>,
    mut library: LibraryJobs,
    mut commands: Commands,
) {
    match (first.filter(|_| already.is_none()), warning) {
        (Some(_), Some(warning)) => commands.queue(ask_on_home(warning)),
        (Some(key), None) => commands.queue(Followup::new(open, key)),
        (None, _) => gallery::refresh(&mut library),
    }
}

fn ask_on_home(warning: Sheet) -> Followup {
    closing::go_home().then(Followup::new(sheets::show, warning))
}

pub fn open(In(key): In<MapKey>, mut commands: Commands) {
    commands.queue(Followup::new(open_and, (key, Followup::none())));
}

/// Does `then` once the map is open.
pub fn open_and(
    In((key, then)): In<(MapKey, Followup)>,
    waker: Res<LoopWaker>,
    mut library: LibraryJobs,
) {
    let waker = waker.waker();
    library.run_infallible(move |library| match library.open_in_step(&key, &waker) {
        Ok(opened) => closing::leave(
            Followup::new(install, (key.name(), opened, library.notes(&key))).then(then),
        ),
        Err(error) => Followup::new(refuse, (key, error)),
    });
}

fn refuse(
    In((key, error)): In<(MapKey, StoreError)>,
    open: Option<Res<OpenMap>>,
    (mut sheet, mut messages): (ResMut<OpenSheet>, ResMut<Messages>),
    mut library: LibraryJobs,
) {
    match error {
        // A second tap on the same card.
        _ if open.is_some_and(|open| open.key.as_ref() == Some(&key)) => return,
        StoreError::Damaged { cause, backup } => {
            sheet.0 = Some(Sheet::Damaged { key, cause, backup })
        }
        error => messages.failed(text!("opening-map-failed"), error),
    }
    gallery::refresh(&mut library);
}

/// Opens a file to edit it in place. If it `asks`, it first does so where the map may not fit in memory.
pub fn open_file(
    In((path, asks)): In<(PathBuf, bool)>,
    waker: Res<LoopWaker>,
    mut library: LibraryJobs,
) {
    let waker = waker.waker();
    library.run(text!("opening-file-failed"), move |library| {
        let mut opened = library.open_file(&path, &waker)?;
        if asks && let Some(warning) = memory::before_opening_file(&path, &opened.map) {
            return Ok(Followup::new(sheets::show, warning));
        }
        // It may be the open file, whose last edits are saved only after it was read.
        opened.autosave.check_outside_change();
        Ok(closing::leave(Followup::new(install, (name_of(&path), opened, Notes::default()))))
    });
}

pub fn restore(key: MapKey, backup: Backup) -> Followup {
    closing::leave(Followup::new(restore_closed, (key, backup)))
}

fn restore_closed(In((key, backup)): In<(MapKey, Backup)>, mut library: LibraryJobs) {
    library.run(text!("opening-restore-failed"), move |library| {
        library.restore(&key, &backup)?;
        // The backup may be far larger than the map was.
        let next = match memory::before_reopening(library, &key) {
            Some(warning) => ask_on_home(warning),
            None => Followup::new(open, key),
        };
        Ok(say(text!("opening-backup-restored")).then(next))
    });
    gallery::refresh(&mut library);
}

fn install(
    In((name, opened, notes)): In<(String, Opened, Notes)>,
    (shared, setup): (Res<SharedAutosave>, ToolSetup),
    (mut sheet, mut prompt): (ResMut<OpenSheet>, ResMut<OpenPrompt>),
    (messages, mut frames, mut projects): (Res<Messages>, ResMut<FrameRequests>, ResMut<Projects>),
    mut library: LibraryJobs,
    mut commands: Commands,
) {
    let Opened { mut map, history, mut autosave, notices } = opened;
    // Steps fit only the map that they were kept with.
    if history.undo_count() + history.redo_count() == 0 {
        supply_first_type(&mut map);
    }
    autosave.set_baseline(&map);
    let key = autosave.key().cloned();
    projects.shown = key.as_ref().and_then(MapKey::project);
    shared.replace(Some(autosave));
    let open = OpenMap {
        id: map.revision(),
        router: setup.router_for(Document::new(map, history), SavedView::from_text(&notes.view)),
        name,
        key: key.clone(),
        destination: notes.destination,
        status: SaveStatus::Saved,
        leaving: false,
        reloading: false,
    };
    saving::hand_over(&open, &shared, &messages);
    commands.insert_resource(open);
    (sheet.0, prompt.0) = (None, None);
    frames.redraw();
    library.note_open_map(key);
    commands.queue(Followup::new(tell, notices).then(Followup::of(stamps::refresh)));
}

fn tell(In(notices): In<Vec<RecoveryNotice>>, mut messages: ResMut<Messages>) {
    notices.into_iter().for_each(|notice| messages.error(notice.text()));
}

fn name_of(path: &Path) -> String {
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    MapKey::from_file_name(&file).map_or_else(|| file.to_string(), |key| key.name())
}
