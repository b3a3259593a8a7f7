//! A required value that was not given, and a link to a kind that its property does not allow.

use super::fix::{Fix, put_marker};
use super::warning::{Warning, names_of, short};
use crate::map::{Map, Marker, MarkerId, Property};
use crate::text::text;

pub fn check(map: &Map) -> Vec<Warning> {
    let of_marker = |marker| {
        let kind = map.marker_set().kind(Marker::kind(marker));
        let properties = kind.into_iter().flat_map(|kind| &kind.properties);
        properties.filter_map(move |property| warning(map, marker, property))
    };
    map.markers().flat_map(of_marker).collect()
}

fn warning(map: &Map, marker: &Marker, property: &Property) -> Option<Warning> {
    let is_missing = property.limits.is_required && property.given_to(marker).is_none();
    if !is_missing && without_wrong_links(map, marker, property).is_none() {
        return None;
    }
    let ((kind, name, named), shown) = (names_of(marker), short(&property.name));
    let (id, own) = (marker.id(), property.name.clone());
    let subject = format!("{id} {own}");
    let warning = if is_missing {
        let message =
            text!("check-missing-value", kind = kind, name = name, named = named, property = shown);
        let fix = || {
            Fix::new(text!("check-keep-default"), subject, move |map| {
                put_marker(map, mended(map, id, &own, with_default))
            })
        };
        Warning::new("missing-value", message).with_fix(property.has_default().then(fix))
    } else {
        let message =
            text!("check-wrong-link", kind = kind, name = name, named = named, link = shown);
        let fix = Fix::new(text!("check-clear-link"), subject, move |map| {
            put_marker(map, mended(map, id, &own, without_wrong_links))
        });
        Warning::new("wrong-link", message).with_fix(fix)
    };
    Some(warning.about(marker))
}

fn mended(
    map: &Map,
    id: MarkerId,
    property: &str,
    mend: fn(&Map, &Marker, &Property) -> Option<Marker>,
) -> Option<Marker> {
    let marker = map.marker(id)?;
    mend(map, marker, map.marker_set().kind(marker.kind())?.property(property)?)
}

fn with_default(_: &Map, marker: &Marker, property: &Property) -> Option<Marker> {
    Some(marker.clone().with_given(&property.name, marker.property(&property.name)?.clone()))
}

/// `None` if it has none.
fn without_wrong_links(map: &Map, marker: &Marker, property: &Property) -> Option<Marker> {
    let is_allowed =
        |id: &MarkerId| map.marker(*id).is_none_or(|it| property.limits.allows_link_to(it.kind()));
    let value =
        marker.property(&property.name).filter(|it| !it.as_links().iter().all(is_allowed))?;
    Some(
        marker
            .clone()
            .with_property(&property.name, value.relinked(|id| Some(id).filter(is_allowed))),
    )
}
