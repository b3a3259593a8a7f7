//! Level warnings: what would spoil a map in a game, though it is a sound file.
//!
//! A new check is a file and one line in `CHECKS`.
//!
//! Invariants: the same map gives the same warnings in the same order; a fix takes its warning
//! away, and changes nothing else.

mod broken_link;
mod buried_marker;
mod fix;
mod no_spawn;
mod room;
mod triangles;

pub use fix::Fix;
pub use triangles::TRIANGLE_BUDGET;

use crate::map::{Map, Marker, MarkerId, Region};

const CHECKS: &[fn(&Map) -> Vec<Warning>] =
    &[no_spawn::check, triangles::check, buried_marker::check, broken_link::check];

/// One thing that the builder should look at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// Short enough for a phone.
    pub message: String,
    /// Where to look.
    pub place: Option<Region>,
    /// The marker at fault.
    pub marker: Option<MarkerId>,
    /// What would put it right.
    pub fix: Option<Fix>,
}

/// All that is amiss with `map`. This may mesh the whole of a large map, so call it on a worker.
pub fn warnings(map: &Map) -> Vec<Warning> {
    CHECKS.iter().flat_map(|check| check(map)).collect()
}

impl Warning {
    /// A sentence that begins with the marker's kind and name, and goes on with `trouble`.
    fn about(marker: &Marker, trouble: &str, fix: Fix) -> Self {
        let kind = short(&marker.kind().replace('_', " "));
        let message = match short(marker.name()) {
            name if name.is_empty() => format!("The {kind} {trouble}"),
            name => format!("The {kind} “{name}” {trouble}"),
        };
        Self { message, place: Some(marker.region()), marker: Some(marker.id()), fix: Some(fix) }
    }
}

/// A name that the builder chose, on one short line.
fn short(name: &str) -> String {
    const MOST_CHARS: usize = 20;
    let mut chars = name.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(MOST_CHARS).collect();
    if chars.next().is_some() { start + "…" } else { start }
}
