//! Checkpoints that lead to nothing. A map with neither is a place, not a course, and is in order.

use glam::IVec3;

use super::fix::{Fix, put_marker};
use super::search::safe_ground_near;
use super::warning::Warning;
use crate::map::{Map, Marker, MarkerId, MarkerKind};
use crate::play::Start;
use crate::text::text;

pub fn check(map: &Map) -> Vec<Warning> {
    if loose_end(map).is_none() {
        return Vec::new();
    }
    let mend = |map: &Map| {
        let goal = |cell| Marker::new(MarkerId::random(), MarkerKind::GOAL, cell);
        put_marker(map, place_for_goal(map).map(goal))
    };
    let fix =
        place_for_goal(map).map(|_| Fix::new(text!("check-add-goal"), MarkerKind::GOAL, mend));
    vec![Warning::new("no-goal", text!("check-no-goal")).with_fix(fix)]
}

/// The checkpoint that is furthest from the spawn, if the map has no goal.
fn loose_end(map: &Map) -> Option<&Marker> {
    if map.markers().any(|marker| map.marker_set().is_finish(marker)) {
        return None;
    }
    let start = Start::at_spawn(map).map(|start| start.feet).unwrap_or_default();
    let distance = |marker: &Marker| marker.position().distance(start);
    let checkpoints = map.markers().filter(|marker| marker.kind() == MarkerKind::CHECKPOINT);
    checkpoints.max_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn place_for_goal(map: &Map) -> Option<IVec3> {
    safe_ground_near(map, loose_end(map)?.region().min())
}
