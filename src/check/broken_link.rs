//! A link to a marker that is gone.

use super::fix::{Fix, put_marker};
use super::idle_marker::{MOST_RELINKED, link_to_nearest, needs_link};
use super::warning::{Warning, names_of, short};
use crate::map::{Map, Marker, MarkerId, Value};
use crate::text::text;

pub fn check(map: &Map) -> Vec<Warning> {
    let all = map.markers().flat_map(|marker| broken(map, marker).map(move |it| (marker, it)));
    let with_fix = |(index, (marker, property)): (usize, (&Marker, &str))| {
        // Clearing a lever's only link would bring the next warning.
        let needs_another = index < MOST_RELINKED && needs_link(map, marker);
        warning(marker, property, needs_another.then(|| link_to_nearest(map, marker)).flatten())
    };
    all.enumerate().map(with_fix).collect()
}

fn warning(marker: &Marker, property: &str, relink: Option<Fix>) -> Warning {
    let ((kind, name, named), link) = (names_of(marker), short(property));
    let message = text!("check-broken-link", kind = kind, name = name, named = named, link = link);
    let (id, property) = (marker.id(), property.to_owned());
    let fix = Fix::new(text!("check-clear-link"), format!("{id} {property}"), move |map| {
        put_marker(map, cleared(map, id, &property))
    });
    Warning::new("broken-link", message).about(marker).with_fix(relink.unwrap_or(fix))
}

/// The marker without those links of one property that are broken.
fn cleared(map: &Map, id: MarkerId, property: &str) -> Option<Marker> {
    let marker = map.marker(id)?;
    let sound = marker.property(property)?.relinked(|id| map.marker(id).map(Marker::id));
    Some(marker.clone().with_property(property, sound))
}

fn broken<'a>(map: &'a Map, marker: &'a Marker) -> impl Iterator<Item = &'a str> {
    let is_broken = |value: &Value| value.as_links().iter().any(|&id| map.marker(id).is_none());
    marker.properties().filter(move |(_, value)| is_broken(value)).map(|(name, _)| name)
}
