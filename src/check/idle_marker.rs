//! A key or a switch that works nothing, and a mover that goes nowhere.

use super::fix::{Fix, put_marker};
use super::warning::{Warning, names_of};
use crate::map::{Edit, Map, MapError, Marker, MarkerId, Markers, Role, Value};
use crate::text::text;

/// Finding the nearest gate looks at every marker, so it is done for only so many at once.
pub(super) const MOST_RELINKED: usize = 100;

pub fn check(map: &Map) -> Vec<Warning> {
    map.markers().filter_map(|marker| warning(map, marker)).take(MOST_RELINKED).collect()
}

fn warning(map: &Map, marker: &Marker) -> Option<Warning> {
    let (role, (kind, name, named)) = (map.marker_set().role_of(marker), names_of(marker));
    let warning = if role == Some(Role::Mover) && marker.path().is_none_or(|(_, it)| it.is_empty())
    {
        Warning::new("no-path", text!("check-no-path", kind = kind, name = name, named = named))
    } else if needs_link(map, marker) && marker.links().next().is_none() {
        let message = text!("check-no-link", kind = kind, name = name, named = named);
        Warning::new("links-to-nothing", message).with_fix(link_to_nearest(map, marker))
    } else if role.is_some_and(Role::works_others) {
        let target = idle_target(map, marker)?;
        let (target_kind, id) = (names_of(target).0, marker.id());
        let message = text!(
            "check-idle-link",
            kind = kind,
            name = name,
            named = named,
            target = &target_kind
        );
        let label = text!("check-make-gate", kind = target_kind);
        Warning::new("links-to-nothing", message)
            .with_fix(Fix::new(label, id, move |map| make_gate(map, id)))
    } else {
        return None;
    };
    Some(warning.about(marker))
}

/// Whether it is a key or a switch, by its role or, in a map from before roles, by its name.
pub(super) fn needs_link(map: &Map, marker: &Marker) -> bool {
    let role = map.marker_set().role_of(marker).or_else(|| Role::suggested_for(marker.kind()));
    role.is_some_and(Role::works_others)
        && marker.properties().any(|(_, value)| value.holds_links())
}

fn is_gate(map: &Map, marker: &Marker) -> bool {
    let role = map.marker_set().role_of(marker).or_else(|| Role::suggested_for(marker.kind()));
    role.is_some_and(Role::owns_blocks)
}

/// A door that `marker` links to and cannot open, since its kind has no role. Links to anything
/// else are the game's own business.
fn idle_target<'a>(map: &'a Map, marker: &Marker) -> Option<&'a Marker> {
    let is_idle = |it: &&Marker| {
        map.marker_set().role_of(it).is_none() && Role::suggested_for(it.kind()) == Some(Role::Gate)
    };
    marker.links().filter_map(|(_, id)| map.marker(id)).find(is_idle)
}

fn make_gate(map: &Map, id: MarkerId) -> Result<Edit, MapError> {
    let target = map.marker(id).and_then(|marker| idle_target(map, marker));
    let Some(kind) = target.and_then(|it| map.marker_set().kind(it.kind())) else {
        return Ok(Edit::default());
    };
    let mut markers = Markers::clone(map.marker_set());
    markers.put_kind(kind.clone().with_role(Role::Gate))?;
    Ok(Edit::default().with_markers(markers))
}

/// Links a marker that has no sound link to the nearest gate or mover, if there is one.
pub(super) fn link_to_nearest(map: &Map, marker: &Marker) -> Option<Fix> {
    let id = marker.id();
    let (_, target) = linked(map, id)?;
    let label = text!("check-link-nearest", kind = names_of(target).0);
    Some(Fix::new(label, id, move |map| put_marker(map, linked(map, id).map(|(new, _)| new))))
}

fn linked(map: &Map, id: MarkerId) -> Option<(Marker, &Marker)> {
    let marker = map.marker(id).filter(|it| it.links().all(|(_, id)| map.marker(id).is_none()))?;
    let property = map
        .marker_set()
        .kind(marker.kind())?
        .properties
        .iter()
        .find(|it| it.default.holds_links())?;
    let distance = |it: &Marker| it.position().distance(marker.position());
    let gates =
        map.markers().filter(|it| is_gate(map, it) && property.limits.allows_link_to(it.kind()));
    let target = gates.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    let value = property.fitted(&Value::Link(Some(target.id())))?;
    let cleared = marker.clone().with_each_value(|value| value.relinked(|_| None));
    Some((cleared.with_property(&property.name, value), target))
}
