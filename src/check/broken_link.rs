//! A link to a marker that is gone.

use super::fix::Remedy;
use super::{Fix, Warning, short};
use crate::map::{Map, Marker, MarkerId, Value};

pub fn check(map: &Map) -> Vec<Warning> {
    let warning = |marker: &Marker, property: &str| {
        let fix = Fix::new("Clear the link", Remedy::ClearLink(marker.id(), property.to_owned()));
        Warning::about(marker, &format!("has a broken link: {}", short(property)), fix)
    };
    map.markers()
        .flat_map(|marker| broken(map, marker).map(move |property| warning(marker, property)))
        .collect()
}

/// The marker with that link unset, if it is broken.
pub fn cleared(map: &Map, id: MarkerId, property: &str) -> Option<Marker> {
    let marker = map.marker(id)?;
    let is_broken = broken(map, marker).any(|name| name == property);
    is_broken.then(|| marker.clone().with_property(property, Value::Link(None)))
}

fn broken<'a>(map: &'a Map, marker: &'a Marker) -> impl Iterator<Item = &'a str> {
    marker.links().filter(|&(_, target)| map.marker(target).is_none()).map(|(name, _)| name)
}
