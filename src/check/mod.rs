//! Level warnings: what would spoil a map in a game, though it is a sound file.
//!
//! A new check is a file, with its fix if it has one, and one line in `CHECKS`.
//!
//! Invariants: the same map gives the same warnings in the same order; a fix takes its warning
//! away, and changes nothing else.

mod broken_link;
mod buried_marker;
mod deadly_start;
mod exits;
mod fix;
mod idle_marker;
mod no_goal;
mod no_spawn;
mod room;
mod routes;
mod search;
mod triangles;
mod twin_spawn;
mod unfit_value;
mod warning;

use std::collections::HashSet;

pub use exits::{Doorways, project_warnings};
pub use fix::Fix;
pub use routes::{has_route_to_check, route_warnings};
pub use triangles::TRIANGLE_BUDGET;
pub use warning::Warning;

use crate::map::Map;
use crate::solve;

const CHECKS: &[fn(&Map) -> Vec<Warning>] = &[
    no_spawn::check,
    triangles::check,
    buried_marker::check,
    deadly_start::check,
    broken_link::check,
    twin_spawn::check,
    no_goal::check,
    idle_marker::check,
    unfit_value::check,
];

/// All that is amiss with `map`. This can take seconds, so call it on a worker.
pub fn warnings(map: &Map) -> Vec<Warning> {
    let findings = has_route_to_check(map).then(|| solve::find(map)).flatten();
    let of_routes = findings.map(|findings| route_warnings(map, &findings.into()));
    joined(&plain_warnings(map), of_routes.unwrap_or_default())
}

/// Both lists. That a marker is inside a block says enough, without its being out of reach too.
pub fn joined(plain: &[Warning], of_routes: Vec<Warning>) -> Vec<Warning> {
    let misplaced = ["inside-block", "no-head-room", "deadly-start"];
    let told: HashSet<_> =
        plain.iter().filter(|it| misplaced.contains(&it.code)).map(|it| it.marker).collect();
    plain
        .iter()
        .cloned()
        .chain(of_routes.into_iter().filter(|it| !told.contains(&it.marker)))
        .collect()
}

/// Those that need no route finder. This may still mesh the whole of a large map.
pub fn plain_warnings(map: &Map) -> Vec<Warning> {
    CHECKS.iter().flat_map(|check| check(map)).collect()
}
