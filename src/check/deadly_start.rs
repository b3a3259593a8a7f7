//! A spawn or a checkpoint where a player who stands still dies.

use std::cell::LazyCell;

use super::fix::{Fix, put_marker};
use super::room::{Dangers, fits_player, holds_player};
use super::search::safe_ground_near;
use super::warning::{Warning, names_of};
use crate::map::{Map, Marker, MarkerId, Region};
use crate::play::{Course, Death, Intent, Level, PlayState, Rules, Run, Stance, Start};
use crate::text::text;

/// In ticks.
const SHORTEST_STAY: u64 = 15;
const LONGEST_FALL: u64 = 3600;

pub fn check(map: &Map) -> Vec<Warning> {
    let has_safe_ground = LazyCell::new(|| safe_ground_near(map, map.bounds().min()).is_some());
    let warning = |(marker, death): (&Marker, Death)| {
        let ((kind, name, named), id) = (names_of(marker), marker.id());
        let message = match death {
            Death::Fall => text!("check-over-void", kind = kind, name = name, named = named),
            Death::KillZone => text!("check-kill-zone", kind = kind, name = name, named = named),
            _ => text!("check-on-hazard", kind = kind, name = name, named = named),
        };
        let mend = move |map: &Map| put_marker(map, moved_to_safety(map, id));
        let fix = has_safe_ground.then(|| Fix::new(text!("check-move-to-safety"), id, mend));
        Warning::new("deadly-start", message).about(marker).with_fix(fix)
    };
    deaths(map, map.markers()).into_iter().map(warning).collect()
}

fn moved_to_safety(map: &Map, id: MarkerId) -> Option<Marker> {
    let (marker, _) = deaths(map, map.marker(id).into_iter()).pop()?;
    let cell = safe_ground_near(map, marker.region().min())?;
    Some(marker.clone().with_region(Region::spanning(cell, cell)))
}

/// Those of `markers` that the player appears at and dies. One with no room has its own warning.
fn deaths<'a>(map: &Map, markers: impl Iterator<Item = &'a Marker>) -> Vec<(&'a Marker, Death)> {
    let dangers = Dangers::of(map);
    let is_in_doubt = |marker: &&Marker| {
        let cell = marker.region().min();
        holds_player(marker) && fits_player(map, cell) && !dangers.is_safe_ground(cell)
    };
    let doubtful: Vec<_> = markers.filter(is_in_doubt).collect();
    // The check runs after every edit, and a level surveys the whole of its sea.
    if doubtful.is_empty() {
        return Vec::new();
    }
    let mut level = Level::new(map);
    let course = Course::of_kill_zones(map);
    let (start, tuning) = (Start::of(doubtful[0]), map.settings().character);
    let mut rules = Rules { course, start, tuning };
    let fate = |marker| {
        rules.start = Start::of(marker);
        Some((marker, stand_still(&mut level, &rules)?))
    };
    doubtful.into_iter().filter_map(fate).collect()
}

/// Plays with no controls, until the character has landed, swims or dies.
fn stand_still(level: &mut Level, rules: &Rules) -> Option<Death> {
    let mut run = Run::new(level, rules);
    while run.ticks < LONGEST_FALL {
        run.tick(level, rules, Intent::NONE, drop);
        if let PlayState::Dead { cause, .. } = run.progress {
            return Some(cause);
        } else if run.ticks >= SHORTEST_STAY && run.character.stance != Stance::Airborne {
            break;
        }
    }
    None
}
