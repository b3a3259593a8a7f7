//! Gives a project what a map has and it lacks.

use crate::map::{BlockTypes, Edit, Map, MapError, MarkerKind, Markers, Property};
use crate::text::{Text, text};

/// Adds to `shared` each type, kind and prefab of `map` whose name it lacks, and each property that
/// `is_wanted`. Gives what it added.
pub fn adopt(
    shared: &mut Map,
    map: &Map,
    is_wanted: impl Fn(&MarkerKind, &Property) -> bool,
) -> Result<Vec<Text>, MapError> {
    let (mut types, mut added) = (BlockTypes::clone(shared.types()), Vec::new());
    for block in map.block_types().filter(|it| shared.types().find(it.name()).is_none()) {
        for name in block.custom_tiles() {
            let tile = types.tiles().get(name).or(map.types().tiles().get(name));
            tile.cloned().into_iter().try_for_each(|tile| types.put_tile(name, tile))?;
        }
        types.add(block.clone())?;
        added.push(text!("merge-block", name = block.name()));
    }
    let mut kinds = Markers::clone(shared.marker_set());
    for own in map.marker_set().kinds() {
        let Some(mut kind) = kinds.kind(&own.name).cloned() else {
            kinds.put_kind(own.clone())?;
            added.push(text!("merge-kind", name = &own.name));
            continue;
        };
        for property in &own.properties {
            if kind.property(&property.name).is_none() && is_wanted(own, property) {
                kind.properties.push(property.clone());
                kinds.put_kind(kind.clone())?;
                let (whole, part) = (
                    text!("merge-kind", name = &own.name),
                    text!("merge-property", name = &property.name),
                );
                added.push(text!("merge-part", whole = whole, part = part));
            }
        }
    }
    let mut prefabs = shared.settings().prefabs.clone();
    for (name, prefab) in map.settings().prefabs.iter() {
        if prefabs.get(name).is_none() {
            prefabs.put(name, prefab.clone())?;
            added.push(text!("merge-prefab", name = name));
        }
    }
    shared
        .apply(&Edit::default().with_more_types(types).with_markers(kinds).with_prefabs(prefabs))?;
    Ok(added)
}
