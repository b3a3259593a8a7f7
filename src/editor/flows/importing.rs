//! Takes in a file that was picked, dropped or handed over, whatever it turns out to be.

use std::sync::Arc;

use bevy::prelude::*;

use super::library::{JobError, LibraryJobs, say, stem};
use super::{closing, drafts, gallery, memory, opening, sheets, stamps};
use crate::edit::merge;
use crate::editor::runtime::Followup;
use crate::editor::state::{Importing, MergeSource, Merging, Messages, OpenMap, Projects, Sheet};
use crate::format;
use crate::platform::IncomingFile;
use crate::store::{ImportReport, Library, ProjectKey, is_archive};
use crate::text::{Text, text};

/// Whether the library takes it as it is: a zip of maps, or one of voxpad's own.
fn is_for_library(file: &IncomingFile) -> bool {
    is_archive(&file.bytes) || !format::is_foreign(&file.bytes, &file.name)
}

pub fn open(In(file): In<IncomingFile>, open: Option<Res<OpenMap>>, mut commands: Commands) {
    let is_map = !is_archive(&file.bytes) && is_for_library(&file);
    commands.queue(match file.path.clone() {
        _ if file.bytes.starts_with(b"\x89PNG") && open.is_some() => {
            Followup::new(drafts::read_tile_sheet, file)
        }
        Some(path) if is_map => Followup::new(opening::open_file, (path, true)),
        _ => Followup::new(import, (file, true)),
    });
}

/// Copies a file into the library, and opens it too if asked and it holds one map.
/// If a map has its name, the user is asked first.
pub fn import(
    In((file, then_open)): In<(IncomingFile, bool)>,
    projects: Res<Projects>,
    mut library: LibraryJobs,
) {
    let project = projects.shown.clone();
    library.run(text!("import-failed"), move |library| {
        let is_map = !is_archive(&file.bytes) && is_for_library(&file);
        let namesake = is_map.then(|| library.namesake(project.as_ref(), &file.name, &file.bytes));
        Ok(match namesake.transpose()?.flatten() {
            Some(namesake) => Followup::new(
                sheets::show,
                Sheet::Namesake(Arc::new(Importing { file, namesake, then_open })),
            ),
            None => add(library, project, &file, then_open)?,
        })
    });
}

pub fn keep_both(In(importing): In<Arc<Importing>>, mut library: LibraryJobs) {
    library.run(text!("import-failed"), move |library| {
        add(library, importing.namesake.key.project(), &importing.file, importing.then_open)
    });
}

pub fn replace(importing: Arc<Importing>) -> Followup {
    fn run(In(importing): In<Arc<Importing>>, mut library: LibraryJobs) {
        library.run(text!("import-failed"), move |library| {
            let key = importing.namesake.key.clone();
            library.replace_by_import(&key, &importing.file.bytes)?;
            let told = say(text!("import-replaced", name = key.name()));
            Ok(told.then(if importing.then_open {
                Followup::new(opening::open, key)
            } else {
                Followup::none()
            }))
        });
        gallery::refresh(&mut library);
    }
    closing::leave(Followup::new(run, importing))
}

pub fn merge_in(importing: Arc<Importing>) -> Followup {
    fn run(In(importing): In<Arc<Importing>>, mut library: LibraryJobs) {
        library.run(text!("import-failed"), move |library| {
            let (key, bytes) = (importing.namesake.key.clone(), &importing.file.bytes);
            let incoming = library.incoming(&key, bytes)?;
            let conflicts =
                merge(incoming.base.as_ref(), &library.load(&key)?, &incoming.theirs, &|_| false)?
                    .conflicts;
            let (incoming, source) = (Arc::new(incoming), MergeSource::File(bytes[..].into()));
            let merging =
                Merging { key: key.clone(), incoming, conflicts: conflicts.into(), source };
            let offer = |In(it): In<Merging>, mut all: ResMut<Projects>| all.merging = Some(it);
            Ok(Followup::new(opening::open_and, (key, Followup::new(offer, merging))))
        });
        gallery::refresh(&mut library);
    }
    closing::leave(Followup::new(run, importing))
}

/// It blocks.
fn add(
    library: &Library,
    project: Option<ProjectKey>,
    file: &IncomingFile,
    then_open: bool,
) -> Result<Followup, JobError> {
    let (imported, notes) = if is_for_library(file) {
        (library.import_into(project.as_ref(), &file.name, &file.bytes)?, Vec::new())
    } else {
        let format::ImportedMap { map, notes } = format::import(&file.bytes, &file.name)?;
        let key = library.create_in(project.as_ref(), &stem(&file.name), &map)?;
        (ImportReport { added: vec![key], ..default() }, notes)
    };
    let next = next_step(library, &imported, then_open);
    Ok(Followup::new(take_in, (imported, notes)).then(next).then(gallery::listed(library)))
}

fn take_in(
    In((imported, notes)): In<(ImportReport, Vec<Text>)>,
    mut messages: ResMut<Messages>,
    mut commands: Commands,
) {
    messages.errors_of(text!("import-partly"), &imported.problems);
    messages.note(&notes);
    if !imported.stamps.is_empty() {
        commands.queue(Followup::of(stamps::refresh));
    }
}

/// It blocks.
fn next_step(library: &Library, imported: &ImportReport, then_open: bool) -> Followup {
    let had = imported.already_there;
    match &imported.added[..] {
        [] if had > 0 && imported.stamps.is_empty() => say(text!("import-nothing-new")),
        [] if imported.stamps.is_empty() => Followup::none(),
        [] => say(text!("import-stamps", count = imported.stamps.len())),
        [key] => {
            let entry = library.list().unwrap_or_default().into_iter().find(|it| it.key == *key);
            match entry.as_ref().and_then(memory::before_opening) {
                Some(warning) => Followup::new(sheets::show, warning),
                None if then_open => Followup::new(opening::open, key.clone()),
                None => say(text!("import-one", name = key.name(), had = had)),
            }
        }
        keys => say(text!("import-several", count = keys.len(), had = had)),
    }
}
