//! What a journal record or a step of history says of a map's markers, their kinds, and its settings.
//!
//! They travel as a map file of one empty cell, so they have no second encoding to keep in step.
//! The time of day is not among them: it has two bytes of its own wherever they are stored.

use glam::IVec3;

use crate::format;
use crate::map::{
    BlockTypes, Edit, Map, MapBuilder, MapSettings, Marker, MarkerId, MarkerKind, Markers, Prefabs,
    Region, TimeOfDay,
};

/// A bit beside the count of markers that went. The file's kinds then lack their props, whose
/// models would otherwise be stored again with every marker that is placed.
const KINDS_STAY: u32 = 1 << 31;
/// Another, for a file that lacks the prefabs for the same reason.
const PREFABS_STAY: u32 = 1 << 30;

/// A map of one empty cell.
pub(super) fn carrier(types: BlockTypes) -> MapBuilder {
    MapBuilder::new(Region::new(IVec3::ZERO, IVec3::ONE), types).expect("one cell is a map's size")
}

/// A map of one empty cell, with these `markers` and the settings of `map`.
pub(super) fn parts_of(map: &Map, markers: Markers) -> Map {
    let mut parts = carrier(BlockTypes::default());
    parts.set_markers(markers);
    parts.set_settings(settings_at(TimeOfDay::default(), map));
    parts.finish()
}

fn settings_at(time: TimeOfDay, map: &Map) -> MapSettings {
    MapSettings { time, ..map.settings().clone() }
}

/// Whether the maps differ in any of these parts.
pub(super) fn differ(old: &Map, new: &Map) -> bool {
    old.marker_set() != new.marker_set() || *old.settings() != settings_at(old.time(), new)
}

/// The ids of the markers that went, then a file with those that came or changed, and all the rest.
pub(super) fn encode(old: &Map, new: &Map) -> Option<Vec<u8>> {
    let gone: Vec<_> =
        old.markers().map(Marker::id).filter(|&id| new.marker(id).is_none()).collect();
    let mut changed = Markers::default();
    let kinds = new.marker_set().kinds();
    let omits_props = kinds == old.marker_set().kinds() && kinds.iter().any(|it| it.prop.is_some());
    for kind in kinds {
        let prop = kind.prop.clone().filter(|_| !omits_props);
        changed.put_kind(MarkerKind { prop, ..kind.clone() }).ok()?;
    }
    for marker in new.markers().filter(|&marker| old.marker(marker.id()) != Some(marker)) {
        changed.put(marker.clone()).ok()?;
    }
    let (mut parts, prefabs) = (parts_of(new, changed), &new.settings().prefabs);
    let mut count = gone.len() as u32 | if omits_props { KINDS_STAY } else { 0 };
    if !prefabs.is_empty() && *prefabs == old.settings().prefabs {
        parts.apply(&Edit::default().with_prefabs(Prefabs::default())).ok()?;
        count |= PREFABS_STAY;
    }
    let mut bytes = count.to_le_bytes().to_vec();
    bytes.extend(gone.iter().flat_map(|id| id.to_bits().to_le_bytes()));
    bytes.extend(format::write(&parts));
    Some(bytes)
}

/// The edit that `bytes` make to `map`.
pub(super) fn decode(bytes: &[u8], map: &Map) -> Option<Edit> {
    let (count, rest) = bytes.split_first_chunk()?;
    let count = u32::from_le_bytes(*count);
    let (gone, file) =
        rest.split_at_checked(((count & !(KINDS_STAY | PREFABS_STAY)) as usize).checked_mul(8)?)?;
    let carrier = format::read(file, "journal").ok()?;

    let mut kept = Markers::clone(map.marker_set());
    for &bits in gone.as_chunks().0 {
        kept.remove(MarkerId::from_bits(u64::from_le_bytes(bits)))?;
    }
    // While the kinds stay, only the few markers that changed need checking.
    let changed = Markers::clone(carrier.marker_set());
    let kinds_stay = count & KINDS_STAY != 0 || kept.kinds() == changed.kinds();
    let (mut markers, added) = if kinds_stay { (kept, changed) } else { (changed, kept) };
    let is_newest = |marker: &&Marker| carrier.marker(marker.id()).is_none_or(|new| new == *marker);
    for marker in added.iter().filter(is_newest) {
        markers.put(marker.clone()).ok()?;
    }
    let edit =
        Edit::default().with_markers(markers).with_settings(settings_at(map.time(), &carrier));
    let prefabs = if count & PREFABS_STAY != 0 { map } else { &carrier }.settings().prefabs.clone();
    Some(edit.with_prefabs(prefabs))
}
