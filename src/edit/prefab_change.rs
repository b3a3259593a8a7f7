//! Makes, updates, renames and deletes prefabs, and unlinks their copies.

use std::collections::HashSet;
use std::sync::Arc;

use glam::IVec3;

use super::difference::edit_between;
use super::linking::{block_from, marker_from, prefab_of};
use super::merge::with_prefabs;
use super::rename_record::settings_after;
use super::{Effect, Selection};
use crate::map::{
    BlockType, CellTransform, Edit, LinkedCopy, Map, MapError, Marker, MarkerId, Orientation,
    Prefab, Region, Rename,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PrefabChange {
    /// The selection becomes the first copy, with this id.
    Make {
        name: String,
        selection: Selection,
        id: MarkerId,
    },
    /// What has been done in and onto a copy `since` then is done to its prefab, and so to all.
    Update {
        copy: MarkerId,
        since: Arc<Map>,
    },
    Unlink(Vec<MarkerId>),
    Rename {
        old: String,
        new: String,
    },
    /// Its copies stay, unlinked.
    Delete(String),
}

impl PrefabChange {
    pub(super) fn effect(&self, map: &Map) -> Result<Effect, MapError> {
        let (mut prefabs, mut copies) =
            (map.settings().prefabs.clone(), map.settings().copies.clone());
        let renamed =
            |rename| settings_after(map, &[rename]).map(|it| Edit::default().with_settings(it));
        Ok(Effect::of(match self {
            Self::Make { name, .. } | Self::Rename { new: name, .. }
                if prefabs.get(name).is_some() =>
            {
                return Err(MapError::DuplicatePrefabName(name.clone()));
            }
            Self::Make { name, selection, id } => {
                let transform =
                    CellTransform::new(Orientation::default(), selection.region().min());
                let copy = LinkedCopy { id: *id, prefab: name.clone(), transform };
                prefabs.put(name, Arc::new(captured(map, &copy, selection)?))?;
                copies.put(copy)?;
                Edit::default().with_prefabs(prefabs).with_copies(copies)
            }
            Self::Update { copy, since } => {
                match copies.get(*copy).and_then(|it| Some((it, prefab_of(map, it)?))) {
                    Some((copy, old)) => {
                        prefabs.put(&copy.prefab, Arc::new(reworked(old, copy, since, map)?))?;
                        edit_between(map, with_prefabs(map, &prefabs)?)
                    }
                    None => Edit::default(),
                }
            }
            Self::Unlink(ids) => {
                ids.iter().for_each(|&id| copies.remove(id));
                Edit::default().with_copies(copies)
            }
            Self::Rename { old, new } => renamed(Rename::Prefab(old.clone(), new.clone()))?,
            Self::Delete(name) => renamed(Rename::DeletePrefab(name.clone()))?,
        }))
    }

    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Update { .. } => "update-prefab",
            Self::Unlink(_) => "unlink",
            Self::Delete(_) => "delete-prefab",
            Self::Make { .. } | Self::Rename { .. } => "prefab",
        }
    }
}

fn captured(map: &Map, copy: &LinkedCopy, selection: &Selection) -> Result<Prefab, MapError> {
    let back = copy.transform.inverse();
    let blocks = selection.blocks(map).take(Prefab::MAX_BLOCKS + 1);
    let blocks = blocks
        .filter_map(|(at, _)| Some((Prefab::key(back.position(at)), block_from(map, copy, at)?)));
    let ids: HashSet<_> = selection.markers(map).map(Marker::id).collect();
    let markers =
        selection.markers(map).filter_map(|it| marker_from(map, copy, it, |id| ids.contains(&id)));
    Prefab::new(blocks.collect(), markers)
}

fn reworked(old: &Prefab, copy: &LinkedCopy, since: &Map, map: &Map) -> Result<Prefab, MapError> {
    let (back, region) = (copy.transform.inverse(), copy.transform.region(old.bounds()));
    let (mut blocks, mut markers, mut reach) =
        (old.blocks().clone(), old.markers().clone(), region);
    for at in changed_cells(since, map, region) {
        let key = Prefab::key(back.position(at));
        _ = match block_from(map, copy, at) {
            Some(block) => blocks.insert(key, block),
            None => blocks.remove(&key),
        };
        reach = reach.union(Region::spanning(at, at));
    }
    let is_own = |id| old.markers().contains_key(&copy.counterpart(id));
    let is_near = |it: &Marker| !grown(reach).intersection(it.region()).is_empty();
    let is_changed = |it: &&Marker| since.marker(it.id()) != Some(*it);
    let changed: Vec<_> =
        map.markers().filter(is_changed).filter(|it| is_own(it.id()) || is_near(it)).collect();
    let inside = |id| is_own(id) || changed.iter().any(|it| it.id() == id);
    markers.retain(|&id, _| {
        since.marker(copy.counterpart(id)).is_none() || map.marker(copy.counterpart(id)).is_some()
    });
    markers.extend(
        changed.iter().filter_map(|it| marker_from(map, copy, it, inside)).map(|it| (it.id(), it)),
    );
    Prefab::new(blocks, markers.into_values())
}

/// The cells that differ in and beside `region`, and all that differ and hang together with those.
fn changed_cells(since: &Map, map: &Map, region: Region) -> Vec<IVec3> {
    // Numbers shift when a type is deleted, and names when one is renamed.
    let by_name = map.types().len() < since.types().len();
    let is_changed = |&at: &IVec3| match by_name {
        true => {
            since.form_at(at) != map.form_at(at)
                || since.block_at(at).map(BlockType::name) != map.block_at(at).map(BlockType::name)
        }
        false => since.cell(at) != map.cell(at),
    };
    let mut found: Vec<_> = grown(region).cells().filter(is_changed).collect();
    let (mut seen, mut next): (HashSet<_>, _) = (found.iter().copied().collect(), 0);
    while let Some(&at) = found.get(next).filter(|_| next <= Prefab::MAX_BLOCKS) {
        found.extend(
            grown(Region::spanning(at, at))
                .cells()
                .filter(is_changed)
                .filter(|&it| seen.insert(it)),
        );
        next += 1;
    }
    found
}

fn grown(region: Region) -> Region {
    Region::new(region.min() - 1, region.size() + 2)
}
