//! Keeps projects in step with their levels and their linked folders, one project at a time.
//!
//! A round looks at the folder, settles the project on a worker, and makes the writes that follow.
//! It sees the open level only as that has been saved.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::gallery;
use super::library::LibraryJobs;
use crate::check::Doorways;
use crate::editor::runtime::{Followup, FrameRequests};
use crate::editor::state::{MergeSource, Merging, Messages, OpenMap, Platform, Projects};
use crate::map::Map;
use crate::platform::Destination;
use crate::store::{FileInfo, Found, ProjectKey, Round, SaveStatus, Settled, StoreError, Visit};
use crate::text::{Text, text};

/// A folder that keeps changing under our writes is left until the next edit or return.
const MOST_VISITS: u32 = 5;

#[derive(Resource, Default)]
pub struct Rounds {
    /// What the next settling of the busy project takes: `None` within for no folder.
    ready: Option<Option<Result<Found, Text>>>,
    folder: Option<Destination>,
    visits: u32,
    is_void: bool,
    known: BTreeMap<ProjectKey, Vec<FileInfo>>,
    /// The id of the open level, and that level as it was last looked at.
    seen: Option<(u64, Map)>,
}

impl Rounds {
    /// What a round that `is_busy` finds in the old folder says nothing of the new.
    pub fn forget_folder(&mut self, key: &ProjectKey, is_busy: bool) {
        self.known.remove(key);
        self.is_void |= is_busy;
    }
}

pub fn visited(In(found): In<Result<Found, Text>>, mut rounds: ResMut<Rounds>) {
    rounds.ready = Some(Some(found));
}

/// At the start and on a return, when anything may have happened.
pub fn look_at_all(mut projects: ResMut<Projects>) {
    projects.due = projects.all.iter().map(|it| it.key.clone()).collect();
}

fn saved(open: &OpenMap) -> bool {
    open.status == SaveStatus::Saved && !open.session().bench().is_busy()
}

/// A level that is linked goes out after every edit. Any other matters only for what it shares.
pub fn notice_edits(
    open: If<Res<OpenMap>>,
    mut projects: ResMut<Projects>,
    mut rounds: ResMut<Rounds>,
) {
    let (map, seen) = (open.map(), rounds.seen.as_ref().filter(|(id, _)| *id == open.id));
    if !saved(&open) || seen.is_some_and(|(_, old)| old.revision() == map.revision()) {
        return;
    }
    let Some(key) = open.key.as_ref().and_then(|key| key.project()) else { return };
    let is_linked = projects.get(&key).is_some_and(|it| it.link.is_some());
    let has_news = |old: &Map| {
        !old.shares_parts_with(map)
            || old.marker_set() != map.marker_set() && Doorways::of(old) != Doorways::of(map)
    };
    if is_linked || seen.is_none_or(|(_, old)| has_news(old)) {
        projects.due.insert(key);
    }
    rounds.seen = Some((open.id, map.clone()));
}

pub fn advance(
    (mut projects, mut rounds): (ResMut<Projects>, ResMut<Rounds>),
    (open, platform): (Option<Res<OpenMap>>, NonSend<Platform>),
    mut library: LibraryJobs,
    mut frames: ResMut<FrameRequests>,
) {
    // What has arrived is taken in first, or it would arrive again.
    let is_taking_in = projects.merging.as_ref().is_some_and(|it| it.conflicts.is_empty());
    if projects.busy.is_none() && !projects.due.is_empty() && !is_taking_in {
        projects.busy = projects.due.pop_first();
        (rounds.visits, rounds.is_void, rounds.ready) = (0, false, Some(None));
        if let Some(key) = projects.busy.clone()
            && let Some(link) = projects.get(&key).and_then(|it| it.link.clone())
        {
            let known = rounds.known.get(&key).cloned().unwrap_or_default();
            let may_ask = std::mem::take(&mut projects.standing(&key).may_ask);
            (rounds.ready, rounds.folder) = (None, Some(link.clone()));
            platform.host.visit_folder(&link, Visit { writes: Vec::new(), known, may_ask });
        }
    }
    let Some(key) = projects.busy.clone() else { return };
    let level = open.as_ref().and_then(|open| Some((open.key.clone()?, open)));
    let level = level.filter(|(level, _)| level.project().as_ref() == Some(&key));
    let is_saving =
        |open: &OpenMap| open.status == SaveStatus::Saving || open.session().bench().is_busy();
    if rounds.ready.is_none() {
        return frames.working();
    } else if level.as_ref().is_some_and(|(_, open)| is_saving(open)) {
        return;
    }
    let (found, failure) = match rounds.ready.take().flatten().filter(|_| !rounds.is_void) {
        Some(Err(cause)) => (None, Some(cause)),
        found => (found.and_then(Result::ok), None),
    };
    let (found, standing) = (rounds.folder.clone().zip(found), projects.standing(&key));
    let round = Round {
        open: level.filter(|(_, open)| saved(open)).map(|(key, open)| (key, open.map().clone())),
        answered: standing.answered,
        takes_theirs: standing.takes_theirs.take(),
        found,
    };
    library.run_infallible(move |library| {
        let settled = library.settle(&key, round);
        Followup::new(take_result, (key, settled, failure))
    });
}

fn take_result(
    In((key, settled, failure)): In<(ProjectKey, Result<Settled, StoreError>, Option<Text>)>,
    (mut projects, mut rounds): (ResMut<Projects>, ResMut<Rounds>),
    (open, platform): (Option<Res<OpenMap>>, NonSend<Platform>),
    (mut messages, mut frames): (ResMut<Messages>, ResMut<FrameRequests>),
    mut library: LibraryJobs,
) {
    projects.busy = None;
    frames.redraw();
    if rounds.is_void {
        return;
    }
    let is_open = open
        .as_ref()
        .is_some_and(|open| open.key.as_ref().and_then(|it| it.project()).as_ref() == Some(&key));
    let problems: Vec<_> = match &settled {
        Ok(settled) => failure.into_iter().chain(settled.problems.clone()).collect(),
        Err(error) => vec![error.text()],
    };
    let standing = projects.standing(&key);
    // Home shows them all. Over a map each is told once, since no edit is lost by it.
    if let Some(new) =
        problems.iter().find(|it| !standing.problems.contains(it)).filter(|_| is_open)
    {
        messages.note = Some(text!("project-trouble", cause = new));
    }
    for mended in standing.problems.iter().filter(|it| !problems.contains(it)) {
        messages.note.take_if(|note| *note == text!("project-trouble", cause = mended));
    }
    standing.problems = problems;
    let Ok(Settled {
        entry,
        arrival,
        mut visit,
        followed,
        received,
        disputed,
        conflicts,
        problems,
    }) = settled
    else {
        return;
    };
    if is_open && !conflicts.is_empty() && standing.conflicts.is_empty() {
        messages.note = Some(text!("project-file-conflicts-elsewhere"));
    }
    (standing.disputed, standing.conflicts) = (disputed, conflicts);
    if !received.is_empty() {
        messages.toast(text!("project-received", count = received.len(), name = &received[0]));
    } else if followed > 0 {
        messages.toast(text!("project-followed", count = followed));
    }
    if followed > 0 || !received.is_empty() {
        gallery::refresh(&mut library);
    }
    if is_open && !matches!(projects.merging, Some(Merging { source: MergeSource::File(_), .. })) {
        projects.merging = arrival.map(Merging::from);
    }
    rounds.visits += 1;
    let is_refused = !problems.is_empty() && rounds.visits > 1;
    rounds.known.insert(key.clone(), visit.known.clone());
    if let Some(link) = entry.link.as_ref().filter(|_| !visit.writes.is_empty() && !is_refused) {
        if rounds.visits < MOST_VISITS {
            platform.host.visit_folder(link, std::mem::take(&mut visit));
            projects.busy = Some(key.clone());
        } else {
            projects.standing(&key).problems.push(text!("project-folder-restless"));
        }
    }
    projects.all.iter_mut().filter(|it| it.key == key).for_each(|it| it.clone_from(&entry));
}
