//! Brings linked copies from one version of their prefab to another. The old prefab is the base,
//! the copy is ours and the new prefab theirs, so what was changed by hand stays.

use std::collections::BTreeSet;

use super::one_marker::{merged_marker, subject_of};
use super::referee::Referee;
use crate::edit::adoption::adopt_type;
use crate::edit::linking::{cell_in, is_there, marker_in};
use crate::map::{
    BlockTypes, Cell, Edit, LinkedCopy, Map, MapError, Markers, Prefab, PrefabBlock, Prefabs,
};

/// `map` with these prefabs, and its copies following them. The rest of its copies are unlinked.
pub fn with_prefabs(map: &Map, prefabs: &Prefabs) -> Result<Map, MapError> {
    let (mut new, mut copies) = (map.clone(), map.settings().copies.clone());
    for copy in map.settings().copies.iter() {
        match [&map.settings().prefabs, prefabs].map(|it| it.get(&copy.prefab)) {
            [Some(was), Some(now)] if is_there(map, copy) => follow(&mut new, copy, was, now)?,
            _ => copies.remove(copy.id),
        }
    }
    new.apply(&Edit::default().with_prefabs(prefabs.clone()).with_copies(copies))?;
    Ok(new)
}

/// `map` with the types and kinds that `prefabs` use and it lacks, as far as `lenders` have them.
pub fn equipped(map: &Map, prefabs: &Prefabs, lenders: &[Map]) -> Result<Map, MapError> {
    let (mut types, mut markers) =
        (BlockTypes::clone(map.types()), Markers::clone(map.marker_set()));
    for (lender, (_, prefab)) in
        lenders.iter().flat_map(|it| prefabs.iter().map(move |own| (it, own)))
    {
        for PrefabBlock { name, .. } in prefab.blocks().values() {
            if types.find(name).is_none()
                && let Some(block) = lender.block_types().find(|it| it.name() == &**name)
            {
                adopt_type(&mut types, block, lender.types())?;
            }
        }
        for kind in prefab.markers().values().filter_map(|it| lender.marker_set().kind(it.kind())) {
            if markers.kind(&kind.name).is_none() {
                markers.put_kind(kind.clone())?;
            }
        }
    }
    let mut map = map.clone();
    map.apply(&Edit::default().with_more_types(types).with_markers(markers))?;
    Ok(map)
}

pub fn follow(
    map: &mut Map,
    copy: &LinkedCopy,
    old: &Prefab,
    new: &Prefab,
) -> Result<(), MapError> {
    if std::ptr::eq(old, new) || old == new {
        return Ok(());
    }
    let mut referee = Referee::new(true, &|_| false);
    let keys: BTreeSet<_> = old.blocks().keys().chain(new.blocks().keys()).collect();
    let cells = keys.into_iter().filter_map(|key| {
        let at = copy.transform.position(Prefab::cell(*key));
        let [base, theirs] = [old, new]
            .map(|it| it.blocks().get(key).map_or(Cell::AIR, |it| cell_in(map, copy, it)));
        let follows = referee.verdict(&[base, map.cell(at), theirs]) == Some(true);
        (follows && map.bounds().contains(at)).then_some((at, theirs))
    });
    let edit = Edit::of_cells(cells);

    let mut markers = Markers::clone(map.marker_set());
    let of = |prefab: &Prefab| -> Vec<_> {
        let placed = prefab.markers().values().filter_map(|it| marker_in(map, copy, it));
        placed.map(|marker| (marker.id(), marker)).collect()
    };
    let (base, theirs) = (of(old), of(new));
    let ids: BTreeSet<_> = base.iter().chain(&theirs).map(|(id, _)| *id).collect();
    let ours = ids.into_iter().filter_map(|id| {
        let marker = markers.remove(id)?;
        Some((id, markers.kind(marker.kind())?.stripped(&marker)))
    });
    let lists = [base, ours.collect(), theirs];
    for (id, marker) in referee.keyed(lists, |_, it| subject_of(it), merged_marker) {
        let has_place = map.bounds().holds(marker.region()) || map.marker(id).is_some();
        if let Some(kind) = markers.kind(marker.kind()).filter(|_| has_place) {
            markers.put(kind.conformed(marker))?;
        }
    }
    map.apply(&edit.with_markers(markers)).map(drop)
}
