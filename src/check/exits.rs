//! Exits that lead nowhere, and levels that nothing leads to. These need the whole project.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::warning::{Warning, names_of, short};
use crate::map::{Map, Marker, MarkerKind, Role};
use crate::text::text;

/// What other levels need to know of one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Doorways {
    /// The names of its spawns, in order.
    pub spawns: Vec<String>,
    /// The levels that its exits lead to.
    pub leads_to: Vec<String>,
}

impl Doorways {
    pub fn of(map: &Map) -> Self {
        let sorted = |mut names: Vec<String>| {
            names.sort();
            names.dedup();
            names
        };
        let spawns = map.markers().filter(|it| it.kind() == MarkerKind::SPAWN);
        Self {
            spawns: sorted(spawns.map(|it| it.name().to_owned()).collect()),
            leads_to: sorted(exits(map).map(|it| it.destination()[0].to_owned()).collect()),
        }
    }
}

fn exits(map: &Map) -> impl Iterator<Item = &Marker> {
    map.markers().filter(|it| map.marker_set().role_of(it) == Some(Role::Exit))
}

/// For one of the `levels` of a project, which starts at `first`.
pub fn project_warnings(
    name: &str,
    map: &Map,
    first: &str,
    levels: &BTreeMap<String, Doorways>,
) -> Vec<Warning> {
    let warning = |exit: &Marker| {
        let ([level, spawn], (kind, name, named)) = (exit.destination(), names_of(exit));
        let cause = match levels.get(level) {
            None if level.is_empty() => text!("check-exit-unset"),
            None => text!("check-exit-no-level", level = short(level)),
            Some(there) if there.spawns.is_empty() => {
                text!("check-exit-no-spawns", level = short(level))
            }
            Some(there) if spawn.is_empty() || there.spawns.iter().any(|it| it == spawn) => {
                return None;
            }
            Some(_) => text!("check-exit-no-spawn", level = short(level), spawn = short(spawn)),
        };
        let message = text!("check-exit", kind = kind, name = name, named = named, cause = cause);
        Some(Warning::new("exit-to-nowhere", message).about(exit))
    };
    // A game with no exit at all takes its levels in order.
    let has_exits = levels.values().any(|it| !it.leads_to.is_empty());
    let is_cut_off = has_exits && !reachable(first, levels).contains(&name);
    let cut_off = is_cut_off
        .then(|| Warning::new("no-way-in", text!("check-no-way-in", first = short(first))));
    exits(map).filter_map(warning).chain(cut_off).collect()
}

fn reachable<'a>(first: &'a str, levels: &'a BTreeMap<String, Doorways>) -> Vec<&'a str> {
    let (mut found, mut next) = (vec![first], 0);
    while let Some(&level) = found.get(next) {
        for to in levels.get(level).into_iter().flat_map(|it| &it.leads_to) {
            found.extend((!found.contains(&to.as_str())).then_some(to.as_str()));
        }
        next += 1;
    }
    found
}
