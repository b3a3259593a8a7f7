//! Brings one level in step with its project.

use std::collections::BTreeMap;

use super::adopting::adopt;
use super::joining::join;
use crate::edit::{MarkerChange, Reset, caught_up, make_rename, renames_beyond, with_prefabs};
use crate::map::{Edit, Map, MapError, MarkerKind, Project, Property, Rename};
use crate::text::Text;

/// How far a level was behind its project.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lag {
    None,
    /// It only lacked things that it does not use, so its file may as well stay.
    Additions,
    Changes,
}

#[derive(Clone, Debug)]
pub struct Stepped {
    pub map: Map,
    pub lag: Lag,
    /// What the project has gained from the level.
    pub adopted: Vec<Text>,
    /// The values that no longer fit, each with its kind and the number of markers that lost it.
    pub resets: Vec<(String, Reset, u64)>,
}

/// A map that is in no project yet joins this one. After an error, the project is as it was.
pub fn bring_in_step(project: &mut Project, level: &Map) -> Result<Stepped, MapError> {
    let mut new = project.clone();
    let renamed = match level.settings().renames {
        Some(_) => renamed(&new.shared, level)?,
        None => join(&mut new, level)?,
    };
    let adopted = adopt_from(&mut new.shared, &renamed)?;
    let (map, resets) = impose(&new.shared, renamed)?;
    let lag = match map == *level {
        true => Lag::None,
        false if only_adds(level, &map) => Lag::Additions,
        false => Lag::Changes,
    };
    *project = new;
    Ok(Stepped { map, lag, adopted, resets })
}

/// `level` with all that its project has to offer, if that changes nothing that it has.
pub fn with_additions(project: &Project, level: &Map) -> Option<Map> {
    let stepped = bring_in_step(&mut project.clone(), level).ok()?;
    (stepped.lag == Lag::Additions).then_some(stepped.map)
}

/// Carries out on the project itself the renames that a person has listed and not yet made.
pub fn finish_renames(project: &mut Project) -> Result<(), MapError> {
    let list = project.shared.settings().renames.clone().unwrap_or_default();
    // Only the last word on a name still holds.
    let last: BTreeMap<_, _> = list
        .iter()
        .enumerate()
        .flat_map(|(index, it)| names_in(it).map(move |name| (name, index)))
        .collect();
    for (_, rename) in
        list.iter().enumerate().filter(|(index, it)| names_in(it).all(|name| last[name] == *index))
    {
        let (shared, levels) = (&mut project.shared, &mut project.levels);
        let has = |name: &str| match rename {
            Rename::Block(..) => shared.types().find(name).is_some(),
            Rename::Kind(..) => shared.marker_set().kind(name).is_some(),
            Rename::Property(kind, ..) => {
                shared.marker_set().kind(kind).is_some_and(|it| it.property(name).is_some())
            }
            Rename::Prefab(..) => shared.settings().prefabs.get(name).is_some(),
            _ => levels.iter().any(|it| it == name),
        };
        let Some([old, new]) = rename.names().filter(|[old, new]| has(old) && !has(new)) else {
            continue;
        };
        match rename {
            Rename::Level(..) => {
                levels.iter_mut().filter(|it| *it == old).for_each(|it| it.clone_from(new))
            }
            _ => make_rename(shared, rename)?,
        }
    }
    Ok(())
}

fn names_in(rename: &Rename) -> impl Iterator<Item = &String> {
    let deleted = match rename {
        Rename::DeleteBlock(name, _)
        | Rename::DeleteKind(name, _)
        | Rename::DeleteProperty(_, name)
        | Rename::DeletePrefab(name) => Some(name),
        _ => None,
    };
    rename.names().into_iter().flatten().chain(deleted)
}

/// A rename that only the level has was undone, or its line was tidied away. In the second case the
/// project does not know the old name, and the level keeps the new.
fn renamed(shared: &Map, level: &Map) -> Result<Map, MapError> {
    let [own, wanted] = [level, shared].map(|it| it.settings().renames.clone().unwrap_or_default());
    let (undone, extra) = (caught_up(level, &wanted)?, renames_beyond(&own, &wanted));
    if extra.is_empty() {
        return Ok(undone);
    }
    let extra: Vec<_> = extra.into_iter().cloned().collect();
    let common: Vec<_> = renames_beyond(&own, &extra).into_iter().cloned().collect();
    let mut forgetful = level.clone();
    forgetful.apply(&Edit::default().with_renames(Some(common.into())))?;
    let kept = caught_up(&forgetful, &wanted)?;
    let strangers = |map: &Map| adopt(&mut shared.clone(), map, |_, _| true).map(|it| it.len());
    Ok(if strangers(&undone)? < strangers(&kept)? { undone } else { kept })
}

fn adopt_from(shared: &mut Map, level: &Map) -> Result<Vec<Text>, MapError> {
    let is_given = |kind: &MarkerKind, property: &Property| {
        level.markers().any(|it| it.kind() == kind.name && property.given_to(it).is_some())
    };
    adopt(shared, level, is_given)
}

type Resets = Vec<(String, Reset, u64)>;

/// The project has every name of the level by now. The level's own types keep their numbers.
fn impose(shared: &Map, mut map: Map) -> Result<(Map, Resets), MapError> {
    let (all, own) = (shared.types(), map.types());
    let known = own.iter().filter_map(|(_, it)| all.get(all.find(it.name())?));
    let others = shared.block_types().filter(|it| own.find(it.name()).is_none());
    let types = all.with_list(known.chain(others).cloned())?.with_joining(own.is_joining());
    if types != **own {
        map = map.retyped(types, Some)?;
    }
    let mut resets = Vec::new();
    for kind in shared.marker_set().kinds() {
        let old = map.marker_set().kind(&kind.name);
        if old != Some(kind) {
            let replaces = old.map(|old| old.name.clone());
            let change =
                MarkerChange::PutKind { replaces, kind: kind.clone(), renames: Vec::new() };
            let lost = change.resets(map.marker_set()).into_iter();
            resets.extend(lost.map(|(reset, count)| (kind.name.clone(), reset, count)));
            map.apply(&change.effect(&map)?.edit.with_prefabs(map.settings().prefabs.clone()))?;
        }
    }
    let settings = shared.settings();
    if map.settings().prefabs != settings.prefabs {
        map = with_prefabs(&map, &settings.prefabs)?;
    }
    map.apply(
        &Edit::default().with_character(settings.character).with_renames(settings.renames.clone()),
    )?;
    Ok((map, resets))
}

fn only_adds(old: &Map, new: &Map) -> bool {
    let (was, now) = (old.settings(), new.settings());
    (was.character, &was.renames) == (now.character, &now.renames)
        && new.types().extends(old.types())
        && old.types().tiles().iter().all(|(name, it)| new.types().tiles().get(name) == Some(it))
        && new.marker_set().kinds().starts_with(old.marker_set().kinds())
        && was.prefabs.iter().all(|(name, it)| now.prefabs.get(name) == Some(it))
}
