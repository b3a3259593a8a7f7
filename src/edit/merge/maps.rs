//! Merges whole maps.

use super::cells::merged_cells;
use super::conflict::{Conflict, Holding};
use super::copies::{equipped, with_prefabs};
use super::markers::merged_markers;
use super::referee::{Referee, Sides};
use super::settings::{merged_prefabs, merged_settings};
use super::types::{MergedTypes, merged_types, without_unused};
use crate::edit::renaming::{caught_up, renames_beyond};
use crate::format::rename_literal;
use crate::map::{Edit, Map, MapError, Rename, Renames};
use crate::text::text;

/// Another version of a map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Incoming {
    /// What both versions came from. With none, every difference is a conflict.
    pub base: Option<Map>,
    pub theirs: Map,
}

#[derive(Clone, Debug)]
pub struct Merged<T> {
    pub result: T,
    /// In an order that depends only on the three versions.
    pub conflicts: Vec<Conflict>,
}

/// The changes of both sides together. It fails only if they are more than a map can hold.
pub fn merge(
    base: Option<&Map>,
    ours: &Map,
    theirs: &Map,
    takes_theirs: &dyn Fn(&Conflict) -> bool,
) -> Result<Merged<Map>, MapError> {
    let mut referee = Referee::new(base.is_some(), takes_theirs);
    let mut maps = [base.unwrap_or(ours), ours, theirs].map(Map::clone);
    // A rename or a prefab's update reaches what the other side has added only if all make it first.
    if let Some(renames) = merged_renames(maps.each_ref(), base.is_some()) {
        for map in &mut maps {
            *map = caught_up(map, &renames)?;
        }
    }
    let prefabs = merged_prefabs(&mut referee, maps.each_ref().map(|it| &it.settings().prefabs))?;
    let lenders = [maps[1].clone(), maps[2].clone()];
    for map in maps.iter_mut().filter(|map| base.is_some() && map.settings().prefabs != prefabs) {
        *map = with_prefabs(&equipped(map, &prefabs, &lenders)?, &prefabs)?;
    }
    let maps = maps.each_ref();
    let MergedTypes { all, deleted } = merged_types(&mut referee, maps.map(|it| &**it.types()))?;
    let mut map = merged_cells(&mut referee, maps, all)?;
    let markers = merged_markers(&mut referee, maps.map(|it| &**it.marker_set()))?;
    let settings = merged_settings(&mut referee, maps.map(Map::settings), prefabs)?;
    map.apply(&Edit::default().with_markers(markers).with_settings(settings))?;
    Ok(Merged { result: without_unused(map, &deleted)?, conflicts: referee.conflicts })
}

/// All that differs, with `old` as ours. A rename is told once, and not for all that it touched.
pub fn differences(old: &Map, new: &Map) -> Result<Vec<Conflict>, MapError> {
    let [was, now] = [old, new].map(|map| map.settings().renames.clone().unwrap_or_default());
    let renamed = renames_beyond(&now, &was).into_iter().map(|rename| Conflict {
        subject: text!("merge-rename", rename = rename_literal(rename)).into(),
        sides: [Holding::Nothing, Holding::Something],
    });
    Ok(renamed.chain(merge(None, old, new, &|_| false)?.conflicts).collect())
}

fn merged_renames(maps: Sides<&Map>, has_base: bool) -> Option<Renames> {
    let [base, ours, theirs] = maps.map(|map| map.settings().renames.clone());
    let is_member = if has_base && base.is_some() {
        ours.is_some() && theirs.is_some()
    } else {
        ours.is_some() || theirs.is_some()
    };
    let [base, ours, theirs] =
        [base.filter(|_| has_base), ours, theirs].map(Option::unwrap_or_default);
    let beyond = |list: &[_], other: &[_]| {
        renames_beyond(list, other).into_iter().cloned().collect::<Vec<_>>()
    };
    // What they took back are the last of its like, so it is sought from the end.
    let reversed = |list: &[Rename]| list.iter().rev().cloned().collect::<Vec<_>>();
    let kept = reversed(&beyond(
        &reversed(&ours),
        &beyond(&beyond(&base, &theirs), &beyond(&base, &ours)),
    ));
    let added = beyond(&beyond(&theirs, &base), &beyond(&ours, &base));
    is_member.then(|| [kept, added].concat().into())
}
