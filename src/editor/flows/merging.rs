//! Takes another version of the open map in, as one edit.

use bevy::prelude::*;

use super::library::LibraryJobs;
use crate::edit::Change;
use crate::editor::runtime::{Followup, FrameRequests};
use crate::editor::state::{
    MergeSource, Merging, Messages, OpenMap, OpenSheet, Playing, Projects, Sheet,
};
use crate::text::text;

/// One with no conflict goes in by itself, once that takes nothing from under a finger.
pub fn take_in(
    mut open: Option<ResMut<OpenMap>>,
    (sheet, playing): (Res<OpenSheet>, Option<Res<Playing>>),
    (mut projects, mut frames): (ResMut<Projects>, ResMut<FrameRequests>),
    mut commands: Commands,
) {
    let Some(merging) = &projects.merging else { return };
    let Some(open) = open.as_mut().filter(|open| open.key.as_ref() == Some(&merging.key)) else {
        projects.merging = None;
        return frames.redraw();
    };
    let is_in_use = open.router.is_touched()
        || open.session().question().is_some()
        || playing.is_some()
        || sheet.0.as_ref().is_some_and(Sheet::is_live);
    if merging.conflicts.is_empty() && open.takes_edits() && !is_in_use {
        open.router.edit().session.apply(Change::Merge(merging.incoming.clone(), Vec::new()));
        commands.queue(Followup::new(merged, merging.clone()));
    }
}

/// The edit has been sent to the map.
pub fn merged(
    In(Merging { key, source, .. }): In<Merging>,
    (mut projects, mut messages): (ResMut<Projects>, ResMut<Messages>),
    (mut library, mut frames): (LibraryJobs, ResMut<FrameRequests>),
) {
    projects.merging = None;
    frames.redraw();
    match (source, key.project()) {
        (MergeSource::File(bytes), _) => {
            messages.toast(text!("import-merged"));
            library.note(move |library| library.note_travelled(&key, &bytes));
        }
        (MergeSource::Folder(id), Some(project)) => {
            messages.toast(text!("project-level-merged"));
            projects.standing(&project).answered = Some(id);
            projects.due.insert(project);
        }
        _ => messages.toast(text!("project-level-followed")),
    }
}
