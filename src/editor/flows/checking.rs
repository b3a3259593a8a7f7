//! Runs the level check as the map changes, and leads to what it finds.

use std::sync::Arc;

use bevy::prelude::*;

use super::drafts::with_map;
use super::tooling::control;
use crate::check::{self, Fix, Warning};
use crate::edit::Change;
use crate::editor::runtime::{Agenda, Alarm};
use crate::editor::state::{Action, MapSheet, Messages, OpenMap, OpenSheet, Sheet, Warnings};
use crate::map::{MarkerId, Region};
use crate::tools::Tool;
use crate::workers::Job;

/// Counting the triangles of a larger map after every edit would drain a battery. Such a map is
/// checked when it opens, and while the warnings are being read.
const MOST_FACES: u64 = 400_000;

#[derive(Default)]
pub struct Checker {
    /// The id and the revision of the map that was last checked.
    checked: (u64, u64),
    job: Option<Job<Vec<Warning>>>,
}

pub fn check(
    open: If<Res<OpenMap>>,
    sheet: Res<OpenSheet>,
    alarm: Res<Alarm>,
    mut warnings: ResMut<Warnings>,
    mut agenda: ResMut<Agenda>,
    mut checker: Local<Checker>,
) {
    let map = open.controller.map();
    if checker.checked.0 != open.id {
        (warnings.0, checker.job) = (Vec::new(), None);
    }
    if let Some(found) = checker.job.as_mut().and_then(Job::poll) {
        (warnings.0, checker.job) = (found, None);
    }
    let is_read = matches!(sheet.0, Some(Sheet::Map(MapSheet::Checks)));
    let is_wanted = checker.checked.0 != open.id || is_read || map.face_count() <= MOST_FACES;
    if is_wanted && checker.job.is_none() && checker.checked != (open.id, map.revision()) {
        let map = map.clone();
        checker.checked = (open.id, map.revision());
        checker.job = Some(Job::spawn(&alarm.waker(), move || check::warnings(&map)));
    }
    if checker.job.is_some() {
        agenda.working();
    }
}

pub fn visit(world: &mut World, warning: Warning) {
    if let Some(place) = warning.place {
        go_to(world, place, warning.marker);
    }
    if let Some(fix) = warning.fix {
        world.resource_mut::<Messages>().offer(fix.label.clone(), "Fix", Action::Fix(fix));
    }
}

/// Frames a place, lifts the cutaway off it, and selects the marker there.
pub fn go_to(world: &mut World, place: Region, marker: Option<MarkerId>) {
    control(world, |controller| {
        if controller.sight().cut.is_some_and(|cut| cut <= place.min().y) {
            controller.options_mut().aids.level = place.min().y;
        }
        if marker.is_some() {
            controller.choose_tool(Tool::Marker);
            controller.select_marker(marker);
        }
        controller.steer(|rig, _| rig.frame(place));
    });
}

pub fn fix(world: &mut World, fix: Fix) {
    with_map(
        world,
        move |map| fix.edit(map),
        |world, edit| match edit {
            Ok(edit) => {
                _ = control(world, |controller| {
                    controller.apply(Change::Ready(Arc::new(edit), "fix"))
                })
            }
            Err(error) => world.resource_mut::<Messages>().could_not("fix that", error),
        },
    );
}
