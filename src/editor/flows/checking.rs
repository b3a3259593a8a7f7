//! Runs the level check as the map changes, and leads to what it finds.

use std::sync::Arc;

use bevy::prelude::*;

use super::editing::{self, Editing};
use super::library::fail;
use super::map_jobs::MapJobs;
use crate::check::{self, Fix, Warning};
use crate::edit::Change;
use crate::editor::runtime::{Followup, FrameRequests, LoopWaker};
use crate::editor::state::{
    Intent, MapSheet, Messages, OpenMap, OpenSheet, Projects, Routes, Sheet, Toggles, Warnings,
};
use crate::map::{MarkerId, Region};
use crate::store::MapKey;
use crate::text::text;
use crate::tools::ToolCommand;
use crate::tools::tool::{Tool, marker};
use crate::workers::Job;

/// Counting the triangles of a larger map after every edit would drain a battery. Such a map is
/// checked when it opens, and while the warnings are being read.
const MOST_FACES: u64 = 400_000;

#[derive(Default)]
pub struct Checker {
    /// The id and the revision of the map that was last checked.
    checked: (u64, u64),
    job: Option<Job<Vec<Warning>>>,
    /// What the last job found.
    plain: Vec<Warning>,
}

pub fn check(
    open: If<Res<OpenMap>>,
    (sheet, routes, projects): (Res<OpenSheet>, Res<Routes>, Res<Projects>),
    loop_waker: Res<LoopWaker>,
    mut warnings: ResMut<Warnings>,
    mut frames: ResMut<FrameRequests>,
    mut checker: Local<Checker>,
) {
    let map = open.map();
    let mut has_news = routes.is_changed() || projects.is_changed();
    if checker.checked.0 != open.id {
        (checker.plain, checker.job, has_news) = (Vec::new(), None, true);
    }
    if let Some(found) = checker.job.as_mut().and_then(Job::poll) {
        (checker.plain, checker.job, has_news) = (found, None, true);
    }
    if has_news {
        let findings = routes.latest().filter(|_| check::has_route_to_check(map));
        let mut of_routes = findings.map(|it| check::route_warnings(map, it)).unwrap_or_default();
        of_routes.retain(|it| {
            ![Warning::NO_ROUTE, Warning::GAVE_UP].contains(&it.code) || !routes.is_won(map)
        });
        warnings.0 = check::joined(&checker.plain, of_routes);
        let level = open.key.as_ref().and_then(MapKey::level);
        if let Some((level, project)) = level.zip(projects.of(open.key.as_ref())) {
            let first = project.levels.first().map_or(level, String::as_str);
            warnings.0.extend(check::project_warnings(level, map, first, &project.doorways));
        }
    }
    let is_read = matches!(sheet.0, Some(Sheet::Map(MapSheet::Checks)));
    let is_wanted = checker.checked.0 != open.id || is_read || map.face_count() <= MOST_FACES;
    if is_wanted && checker.job.is_none() && checker.checked != (open.id, map.revision()) {
        let map = map.clone();
        checker.checked = (open.id, map.revision());
        checker.job = Some(Job::spawn(&loop_waker.waker(), move || check::plain_warnings(&map)));
    }
    if checker.job.is_some() {
        frames.working();
    }
}

pub fn visit(
    In(warning): In<Warning>,
    (mut messages, mut toggles): (ResMut<Messages>, ResMut<Toggles>),
    mut commands: Commands,
) {
    toggles.reach |= warning.is_about_routes;
    if let Some(place) = warning.place {
        commands.queue(Followup::new(go_to, (place, warning.marker)));
    }
    if let Some(fix) = warning.fix {
        messages.offer(fix.label.clone(), text!("warning-fix"), Intent::Fix(fix));
    }
}

/// Frames a place, lifts the cutaway off it, and selects the marker there.
pub fn go_to(In((place, id)): In<(Region, Option<MarkerId>)>, mut editing: Editing) {
    let Some(workspace) = editing.workspace() else { return };
    if workspace.sight().cut.is_some_and(|cut| cut <= place.min().y) {
        workspace.options.aids.level = place.min().y;
    }
    if id.is_some() {
        marker::TOOL.choose(workspace);
        workspace.select_marker(id);
    }
    workspace.rig.frame(place);
}

pub fn fix(In(fix): In<Fix>, mut jobs: MapJobs) {
    jobs.run(move |map| match fix.edit(map) {
        Ok(edit) => {
            Followup::new(editing::run, ToolCommand::Apply(Change::Ready(Arc::new(edit), "fix")))
        }
        Err(error) => fail(text!("warning-fix-failed"), error),
    });
}
