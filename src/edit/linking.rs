//! Translates between a prefab and one of its copies in a map.

use glam::IVec3;

use crate::map::{Cell, LinkedCopy, Map, Marker, MarkerId, Prefab, PrefabBlock, Region, Value};

pub fn prefab_of<'a>(map: &'a Map, copy: &LinkedCopy) -> Option<&'a Prefab> {
    map.settings().prefabs.get(&copy.prefab).map(|prefab| &**prefab)
}

/// Where its prefab has a block or a marker.
pub(super) fn cells_of<'a>(map: &'a Map, copy: &'a LinkedCopy) -> impl Iterator<Item = IVec3> {
    let own = prefab_of(map, copy).into_iter().flat_map(|prefab| {
        let blocks = prefab.blocks().keys().map(|&key| Prefab::cell(key));
        blocks.chain(
            prefab.markers().values().flat_map(|it| [it.region().min(), it.region().end() - 1]),
        )
    });
    own.map(|cell| copy.transform.position(cell))
}

/// False for a copy that has been erased, block by block.
pub(super) fn is_there(map: &Map, copy: &LinkedCopy) -> bool {
    prefab_of(map, copy).is_some_and(|prefab| {
        let mut cells =
            prefab.blocks().keys().map(|&key| copy.transform.position(Prefab::cell(key)));
        cells.any(|cell| !map.cell(cell).is_air())
            || prefab.markers().keys().any(|&id| map.marker(copy.counterpart(id)).is_some())
    })
}

/// The copies that can be seen, each with the box around it.
pub fn linked_copies(map: &Map) -> impl Iterator<Item = (&LinkedCopy, Region)> {
    map.settings().copies.iter().filter(|copy| is_there(map, copy)).filter_map(|copy| {
        let region = copy.transform.region(prefab_of(map, copy)?.bounds());
        Some((copy, region.intersection(map.bounds())))
    })
}

/// The copy whose prefab has a block at `cell`; the smallest, if they are nested.
pub fn copy_at(map: &Map, cell: IVec3) -> Option<(&LinkedCopy, Region)> {
    let has_it = |(copy, region): &(&LinkedCopy, Region)| {
        let key = Prefab::key(copy.transform.inverse().position(cell));
        region.contains(cell)
            && prefab_of(map, copy).is_some_and(|it| it.blocks().contains_key(&key))
    };
    linked_copies(map).filter(has_it).min_by_key(|(_, region)| region.volume())
}

pub(super) fn cell_in(map: &Map, copy: &LinkedCopy, block: &PrefabBlock) -> Cell {
    let cube = map.types().find(&block.name).map_or(Cell::AIR, Cell::cube);
    copy.transform.orientation.cell(cube.with_form(block.form), map.types())
}

pub(super) fn block_from(map: &Map, copy: &LinkedCopy, cell: IVec3) -> Option<PrefabBlock> {
    let own = copy.transform.orientation.inverse().cell(map.cell(cell), map.types());
    Some(PrefabBlock { name: map.types().of(own)?.name().into(), form: own.form() })
}

/// One of a prefab's markers as the copy should have it, with only the values that it is given.
pub(super) fn marker_in(map: &Map, copy: &LinkedCopy, marker: &Marker) -> Option<Marker> {
    let kind = map.marker_set().kind(marker.kind())?;
    let mut placed = copy.transform.marker(marker).with_id(copy.counterpart(marker.id()));
    for (name, value) in placed.clone().properties() {
        let value = match (value, kind.property(name).map(|own| &own.default)) {
            (Value::Text(word), Some(Value::Choice(_))) => Value::Choice(word.clone()),
            _ => value.relinked(|id| Some(copy.counterpart(id))),
        };
        placed = placed.with_given(name, value);
    }
    Some(kind.stripped(&kind.conformed(placed)))
}

/// The other way round. Links stay only to those markers that are `inside` too.
pub(super) fn marker_from(
    map: &Map,
    copy: &LinkedCopy,
    marker: &Marker,
    inside: impl Fn(MarkerId) -> bool,
) -> Option<Marker> {
    let given =
        copy.transform.inverse().marker(&map.marker_set().kind(marker.kind())?.stripped(marker));
    let mut own = given.clone().without_properties().with_id(copy.counterpart(marker.id()));
    for (name, value) in given.properties() {
        let links: Vec<_> = value
            .as_links()
            .iter()
            .filter(|&&id| inside(id))
            .map(|&id| copy.counterpart(id))
            .collect();
        own = match value {
            Value::Choice(word) => own.with_given(name, Value::Text(word.clone())),
            _ if !value.holds_links() => own.with_given(name, value.clone()),
            _ if links.is_empty() => own,
            _ => own.with_given(name, Value::Links(links)),
        };
    }
    Some(own)
}
