//! What a rename does besides its own work: prefabs follow it, and a project's level notes it.

use std::sync::Arc;

use crate::map::{
    LinkedCopy, Map, MapError, MapSettings, Marker, Prefab, PrefabBlock, Prefabs, Rename,
};

/// The settings of `map` once these have been made in it.
pub(super) fn settings_after(map: &Map, renames: &[Rename]) -> Result<MapSettings, MapError> {
    let mut settings = map.settings().clone();
    for rename in renames {
        follow(&mut settings, rename)?;
    }
    settings.renames = settings.renames.map(|old| [&old, renames].concat().into());
    Ok(settings)
}

fn follow(settings: &mut MapSettings, rename: &Rename) -> Result<(), MapError> {
    let MapSettings { prefabs, copies, .. } = settings;
    match rename {
        Rename::Prefab(old, new) => {
            if let Some(prefab) = prefabs.remove(old) {
                prefabs.put(new, prefab)?;
            }
            for copy in copies.clone().iter().filter(|copy| copy.prefab == *old) {
                copies.put(LinkedCopy { prefab: new.clone(), ..copy.clone() })?;
            }
        }
        Rename::DeletePrefab(name) => _ = prefabs.remove(name),
        _ => *prefabs = with_new_names(prefabs, rename)?,
    }
    for copy in copies.clone().iter().filter(|copy| prefabs.get(&copy.prefab).is_none()) {
        copies.remove(copy.id);
    }
    Ok(())
}

fn with_new_names(old: &Prefabs, rename: &Rename) -> Result<Prefabs, MapError> {
    let mut prefabs = old.clone();
    for (name, prefab) in old.iter() {
        let blocks = prefab.blocks().iter();
        let blocks = blocks.filter_map(|(&key, block)| Some((key, renamed_block(block, rename)?)));
        let markers = prefab.markers().values().filter_map(|it| renamed_marker(it, rename));
        match Prefab::new(blocks.collect(), markers) {
            Ok(new) if new == **prefab => {}
            Ok(new) => prefabs.put(name, Arc::new(new))?,
            // Nothing is left of it.
            Err(_) => _ = prefabs.remove(name),
        }
    }
    Ok(prefabs)
}

fn renamed_block(block: &PrefabBlock, rename: &Rename) -> Option<PrefabBlock> {
    match rename {
        Rename::Block(old, new) | Rename::DeleteBlock(old, new) if **old == *block.name => {
            let renamed = || PrefabBlock { name: new.as_str().into(), form: block.form };
            (!new.is_empty() && new != "air").then(renamed)
        }
        _ => Some(block.clone()),
    }
}

fn renamed_marker(marker: &Marker, rename: &Rename) -> Option<Marker> {
    let own = marker.clone();
    Some(match rename {
        Rename::Kind(old, new) | Rename::DeleteKind(old, new) if old == marker.kind() => {
            return (!new.is_empty()).then(|| own.with_kind(new));
        }
        Rename::Property(kind, old, new) if kind == marker.kind() => match marker.property(old) {
            Some(value) => own.without_property(old).with_given(new, value.clone()),
            None => own,
        },
        Rename::DeleteProperty(kind, old) if kind == marker.kind() => own.without_property(old),
        _ => own,
    })
}
