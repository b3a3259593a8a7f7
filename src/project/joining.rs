//! Readies a loose map for a project. Where the two use one name for different things, the map's is
//! renamed, unless it is a built-in type that the map has not changed.

use crate::edit::{Selection, adopt_kind, adopt_type, make_rename, numbered};
use crate::map::{BlockTypes, Edit, Map, MapError, MarkerKind, Markers, Project, Rename};

pub fn join(project: &mut Project, map: &Map) -> Result<Map, MapError> {
    let (mut map, shared) = (map.clone(), &mut project.shared);
    let is_first = shared.types().is_empty();
    let mut types = BlockTypes::clone(shared.types());
    let used = Selection::of_box(map.bounds()).census(&map);
    let mut renames = Vec::new();
    for (id, block) in map.types().iter() {
        if types.find(block.name()).is_none() || used.iter().any(|(own, _)| *own == id) {
            let adopted = adopt_type(&mut types, block, map.types())?;
            let name = types.get(adopted).map_or(block.name(), |it| it.name());
            renames.extend(
                (name != block.name()).then(|| Rename::Block(block.name().into(), name.into())),
            );
        }
    }
    for (name, tile) in map.types().tiles().iter() {
        if types.tiles().get(name).is_none() {
            types.put_tile(name, tile.clone())?;
        }
    }
    let (own, theirs) = (&map.settings().prefabs, &shared.settings().prefabs);
    for (name, _) in
        own.iter().filter(|(name, it)| theirs.get(name).is_some_and(|other| other != *it))
    {
        let free = numbered(name).find(|it| own.get(it).or(theirs.get(it)).is_none());
        renames.extend(free.map(|free| Rename::Prefab(name.into(), free)));
    }
    let mut kinds = Markers::clone(shared.marker_set());
    for kind in map.marker_set().kinds() {
        let is_untouched =
            kinds.kind(&kind.name).is_some_and(|it| MarkerKind::builtin().contains(it));
        if is_untouched { kinds.put_kind(kind.clone()) } else { adopt_kind(&mut kinds, kind) }?;
    }
    let character = if is_first { &map } else { &*shared }.settings().character;
    shared.apply(
        &Edit::default().with_more_types(types).with_markers(kinds).with_character(character),
    )?;
    // From the last, since a type may get the name that a later one has now.
    renames.iter().rev().try_for_each(|rename| make_rename(&mut map, rename))?;
    map.apply(&Edit::default().with_renames(shared.settings().renames.clone()))?;
    Ok(map)
}
