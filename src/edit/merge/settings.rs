//! Merges a map's settings, with its prefabs and the records of their copies.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::conflict::{Holding, Subject};
use super::referee::{Referee, Sides, presence, shown};
use crate::format::value_literal;
use crate::map::{
    LinkedCopies, LinkedCopy, MapError, MapProperties, MapSettings, Prefab, Prefabs, Tuning, Value,
};
use crate::text::text;

/// All sides have the same renames by now, and `prefabs` are merged already.
pub fn merged_settings(
    referee: &mut Referee,
    sides: Sides<&MapSettings>,
    prefabs: Prefabs,
) -> Result<MapSettings, MapError> {
    let speed = referee.pick(sides.map(|it| it.character.speed()), || text!("merge-speed"), shown);
    let jump = referee.pick(sides.map(|it| it.character.jump()), || text!("merge-jump"), shown);
    Ok(MapSettings {
        time: referee.pick(sides.map(|it| it.time), || text!("merge-time"), shown),
        terrain: referee.pick(sides.map(|it| it.terrain), || text!("merge-terrain"), presence),
        sea: referee.pick(sides.map(|it| it.sea.clone()), || text!("merge-sea"), presence),
        character: Tuning::new(speed, jump),
        properties: merged_properties(referee, sides.map(|it| &it.properties))?,
        copies: merged_copies(referee, sides.map(|it| &it.copies), &prefabs)?,
        prefabs,
        renames: sides[1].renames.clone(),
    })
}

fn merged_properties(
    referee: &mut Referee,
    sides: Sides<&MapProperties>,
) -> Result<MapProperties, MapError> {
    let holding = |it: &Option<&Value>| it.map_or(Holding::Nothing, |it| shown(&value_literal(it)));
    let mut merged = MapProperties::default();
    for name in sides.iter().flat_map(|it| it.iter()).map(|it| it.0).collect::<BTreeSet<_>>() {
        let subject = || text!("merge-map-property", name = name);
        if let Some(value) = referee.pick(sides.map(|it| it.get(name)), subject, holding) {
            merged.put(name, value.clone())?;
        }
    }
    Ok(merged)
}

fn merged_copies(
    referee: &mut Referee,
    sides: Sides<&LinkedCopies>,
    prefabs: &Prefabs,
) -> Result<LinkedCopies, MapError> {
    let subject = |_: &_, copy: &&LinkedCopy| {
        let place = prefabs.get(&copy.prefab).map(|it| copy.transform.region(it.bounds()));
        Subject { words: text!("merge-copy", name = &copy.prefab), place, marker: None }
    };
    let lists = sides.map(|it| it.iter().map(|copy| (copy.id, copy)).collect());
    let mut merged = LinkedCopies::default();
    for (_, copy) in referee.keyed(lists, subject, Referee::whole) {
        if prefabs.get(&copy.prefab).is_some() {
            merged.put(copy.clone())?;
        }
    }
    Ok(merged)
}

pub fn merged_prefabs(referee: &mut Referee, sides: Sides<&Prefabs>) -> Result<Prefabs, MapError> {
    let lists = sides.map(|it| it.iter().map(|(name, prefab)| (name, prefab.clone())).collect());
    let mut merged = Prefabs::default();
    for (name, prefab) in
        referee.keyed(lists, |name, _| text!("merge-prefab", name = *name).into(), merged_prefab)
    {
        merged.put(name, prefab)?;
    }
    Ok(merged)
}

/// By cell and by marker. It has no place on the map, so all that is disputed in it is one conflict.
fn merged_prefab(
    referee: &mut Referee,
    subject: Subject,
    sides: Sides<&Arc<Prefab>>,
) -> Arc<Prefab> {
    let has_base = referee.has_base();
    let merge = |takes_theirs: bool| {
        let choose = move |_: &_| takes_theirs;
        let mut own = Referee::new(has_base, &choose);
        let blocks = sides.map(|it| it.blocks().iter().collect());
        let blocks = own.keyed(blocks, |_, _| subject.clone(), Referee::whole);
        let markers = sides.map(|it| it.markers().iter().collect());
        let markers = own.keyed(markers, |_, _| subject.clone(), Referee::whole);
        let blocks = blocks.into_iter().map(|(&key, block)| (key, block.clone())).collect();
        let prefab = Prefab::new(blocks, markers.into_iter().map(|(_, it)| it.clone()));
        (prefab.ok().map(Arc::new), own.conflicts.is_empty())
    };
    if let (Some(prefab), true) = merge(false) {
        return prefab;
    }
    let takes_theirs = referee.dispute(subject.clone(), [Holding::Something, Holding::Something]);
    merge(takes_theirs).0.unwrap_or_else(|| sides[1 + usize::from(takes_theirs)].clone())
}
