//! What the route finder has found, as warnings.

use std::sync::Arc;

use glam::{IVec3, Vec3};

use super::fix::{Fix, put_marker, remove_marker};
use super::search::taken_cells;
use super::warning::{Warning, names_of};
use crate::map::{Map, Marker, MarkerId, MarkerKind, Region, Role};
use crate::solve::{Findings, Limit, Verdict};
use crate::text::text;

/// Whether the map has anything that a player is to get to.
pub fn has_route_to_check(map: &Map) -> bool {
    map.markers().any(|it| it.kind() == MarkerKind::PICKUP || map.marker_set().is_finish(it))
}

pub fn route_warnings(map: &Map, findings: &Arc<Findings>) -> Vec<Warning> {
    let markers =
        |ids: &[MarkerId]| ids.iter().filter_map(|&id| map.marker(id)).collect::<Vec<_>>();
    let mut warnings: Vec<_> = of_verdict(map, findings).into_iter().collect();
    for marker in markers(&findings.out_of_reach) {
        // What lies beyond the gap in an unfinished level goes without saying, but its locks do not.
        let is_lock = map.marker_set().role_of(marker).is_some_and(Role::works_others);
        if findings.verdict != Verdict::NoRoute || is_lock {
            let (kind, name, named) = names_of(marker);
            let message = text!("check-out-of-reach", kind = kind, name = name, named = named);
            let fix = bring_within_reach(marker.id(), findings);
            warnings.push(Warning::new("out-of-reach", message).about(marker).with_fix(fix));
        }
    }
    for marker in markers(&findings.dead_ends) {
        let ((_, name, named), id) = (names_of(marker), marker.id());
        let fix = Fix::new(text!("check-delete-it"), id, move |map| remove_marker(map, id));
        let message = text!("check-dead-end", name = name, named = named);
        warnings.push(Warning::new("dead-end", message).about(marker).with_fix(fix));
    }
    for &pit in &findings.pits {
        let warning = Warning { place: Some(pit), ..Warning::new("pit", text!("check-pit")) };
        warnings.push(warning.with_fix(make_deadly(map, pit, findings)));
    }
    for marker in markers(&findings.bypassed) {
        let (kind, name, named) = names_of(marker);
        let message = text!("check-bypass", kind = kind, name = name, named = named);
        warnings.push(Warning::new("gate-bypassed", message).about(marker));
    }
    warnings.into_iter().map(|warning| Warning { is_about_routes: true, ..warning }).collect()
}

fn of_verdict(map: &Map, findings: &Arc<Findings>) -> Option<Warning> {
    let goal = map.markers().find(|marker| map.marker_set().is_finish(marker))?;
    let message = match findings.verdict {
        Verdict::CanBeFinished(_) | Verdict::NoGoal => return None,
        Verdict::GaveUp(Limit::Time) => text!("check-gave-up-time", hours = Limit::HOURS),
        Verdict::GaveUp(Limit::Memory) => {
            text!("check-gave-up-memory", megabytes = Limit::MEGABYTES)
        }
        Verdict::NoRoute => {
            let furthest = findings.furthest.map(cell_of).map(|cell| Region::spanning(cell, cell));
            let warning = Warning::new(Warning::NO_ROUTE, text!("check-no-route"));
            let label = text!("check-move-goal");
            let fix = bring_within_reach(goal.id(), findings).map(|fix| fix.labelled(label));
            return Some(
                Warning { place: furthest.or(Some(goal.region())), ..warning }.with_fix(fix),
            );
        }
    };
    Some(Warning::new(Warning::GAVE_UP, message))
}

fn cell_of(feet: Vec3) -> IVec3 {
    (feet - Vec3::Y * 0.1).floor().as_ivec3() + IVec3::Y
}

fn bring_within_reach(id: MarkerId, findings: &Arc<Findings>) -> Option<Fix> {
    let findings = Some(findings.clone()).filter(|it| !it.reach.is_empty())?;
    let moved = move |map: &Map| {
        let (marker, taken) = (map.marker(id)?, taken_cells(map));
        let from = marker.region().min();
        let free = findings
            .reach
            .iter()
            .copied()
            .map(cell_of)
            .filter(|it| *it == from || !taken.contains(it));
        let cell = free.min_by_key(|cell| cell.as_i64vec3().distance_squared(from.as_i64vec3()))?;
        Some(marker.clone().with_region(marker.region().moved(cell - from)))
    };
    Some(Fix::new(text!("check-move-within-reach"), id, move |map| put_marker(map, moved(map))))
}

/// A kill zone on its floor, unless that would take in the route or a marker.
fn make_deadly(map: &Map, pit: Region, findings: &Findings) -> Option<Fix> {
    let floor = Region::new(pit.min(), pit.size().with_y(1));
    let mut route = findings.trail.stretches().flat_map(|stretch| &stretch.points);
    let near = Region::new(floor.min() - IVec3::Y, floor.size() + IVec3::Y);
    let is_in_use = route.any(|point| near.contains(point.floor().as_ivec3()))
        || map.markers().any(|it| !it.region().intersection(floor).is_empty());
    let mend = move |map: &Map| {
        let zone =
            Marker::new(MarkerId::random(), MarkerKind::KILL_ZONE, floor.min()).with_region(floor);
        put_marker(map, Some(zone).filter(|_| map.markers().all(|it| it.region() != floor)))
    };
    (!is_in_use).then(|| Fix::new(text!("check-add-kill-zone"), floor.min(), mend))
}
