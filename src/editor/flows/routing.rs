//! Runs the route finder as the map changes. An edit drops the search that is under way.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use web_time::Instant;

use crate::check::has_route_to_check;
use crate::editor::runtime::{FrameRequests, LoopWaker};
use crate::editor::state::{MapSheet, OpenMap, OpenSheet, Playing, Routes, Sheet, Toggles};
use crate::solve::{Finder, Findings};
use crate::workers::{HAS_THREADS, Job, OwnThread, Progress};

/// A larger map is searched only while the answer is being looked at, to spare the battery.
const MOST_FACES: u64 = 60_000;
/// With no threads, for each frame.
const SLICE: Duration = Duration::from_millis(6);

enum Search {
    OnWorker(Job<Option<Findings>>, Progress),
    Here(Finder),
}

impl Search {
    fn poll(&mut self) -> Option<Findings> {
        match self {
            Self::OnWorker(job, _) => job.poll().flatten(),
            Self::Here(finder) => {
                let start = Instant::now();
                let steps =
                    std::iter::from_fn(|| (start.elapsed() < SLICE).then(|| finder.advance()));
                steps.flatten().next()
            }
        }
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        if let Self::OnWorker(_, progress) = self {
            progress.cancel();
        }
    }
}

#[derive(Default)]
pub struct Searcher {
    map_id: Option<u64>,
    /// With the revision of the map that it searches.
    search: Option<(u64, Search)>,
    /// Its own, since a search can take seconds, and meshes must not wait for it.
    thread: OwnThread,
}

pub fn search(
    (open, playing): (Option<Res<OpenMap>>, Option<Res<Playing>>),
    (sheet, mut toggles): (Res<OpenSheet>, ResMut<Toggles>),
    (loop_waker, mut frames): (Res<LoopWaker>, ResMut<FrameRequests>),
    mut routes: ResMut<Routes>,
    mut own: Local<Searcher>,
) {
    let id = open.as_ref().map(|open| open.id);
    if std::mem::replace(&mut own.map_id, id) != id {
        (*routes, own.search, toggles.reach) = (Routes::default(), None, false);
    }
    let Some(map) = open.as_ref().map(|open| open.map()) else { return };
    let is_watched = toggles.reach || matches!(sheet.0, Some(Sheet::Map(MapSheet::Checks)));
    let is_wanted = || is_watched || map.face_count() <= MOST_FACES && has_route_to_check(map);
    own.search.take_if(|(revision, _)| *revision != map.revision() || playing.is_some());
    if own.search.is_none() && playing.is_none() && routes.findings_for(map).is_none() {
        match is_wanted().then(|| Finder::new(map)).flatten() {
            Some(finder) => own.search = Some((map.revision(), own.start(finder, &loop_waker))),
            None if routes.found.is_some() => routes.found = None,
            None => {}
        }
    }
    if let Some(findings) = own.search.as_mut().and_then(|(_, search)| search.poll()) {
        (routes.found, own.search) = (Some((map.revision(), Arc::new(findings))), None);
        frames.redraw();
    }
    if routes.is_searching != own.search.is_some() {
        routes.is_searching = own.search.is_some();
    }
    match own.search {
        Some((_, Search::OnWorker(..))) => frames.working(),
        Some((_, Search::Here(_))) => frames.redraw(),
        None => {}
    }
}

impl Searcher {
    fn start(&self, mut finder: Finder, loop_waker: &LoopWaker) -> Search {
        if !HAS_THREADS {
            return Search::Here(finder);
        }
        let progress = Progress::default();
        let stop = progress.clone();
        let work = move || {
            std::iter::from_fn(|| (!stop.is_cancelled()).then(|| finder.advance())).flatten().next()
        };
        Search::OnWorker(self.thread.spawn(&loop_waker.waker(), work), progress)
    }
}
