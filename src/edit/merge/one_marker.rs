//! Merges one marker, field by field and property by property.

use std::collections::BTreeSet;

use super::conflict::{Holding, Subject};
use super::referee::{Referee, Sides, merged_set, shown};
use crate::format::value_literal;
use crate::map::{Marker, Region, Value};
use crate::text::text;

pub fn subject_of(marker: &Marker) -> Subject {
    let (kind, name) = (marker.kind(), marker.name());
    let words =
        text!("merge-marker", kind = kind, name = name, named = u32::from(!name.is_empty()));
    Subject { words, place: Some(marker.region()), marker: Some(marker.id()) }
}

pub fn holding_of(value: &Option<&Value>) -> Holding {
    value.map_or_else(|| shown(&text!("merge-default")), |value| shown(&value_literal(value)))
}

/// Each side holds only the values that it was given, and so does the result.
pub fn merged_marker(referee: &mut Referee, subject: Subject, sides: Sides<&Marker>) -> Marker {
    let part = |words| || subject.part(words);
    let kind = referee.pick(sides.map(Marker::kind), part(text!("merge-kind-of")), shown);
    let name = referee
        .pick(sides.map(Marker::name), part(text!("merge-name")), |it| shown(&format!("{it:?}")));
    let at = referee.pick(sides.map(|it| it.region().min()), part(text!("merge-place")), shown);
    let size = referee.pick(sides.map(|it| it.region().size()), part(text!("merge-size")), shown);
    let yaw =
        referee.pick(sides.map(Marker::yaw), part(text!("merge-yaw")), |it| shown(&it.degrees()));
    let bare = Marker::new(sides[1].id(), kind, at).with_name(name).with_yaw(yaw);
    let mut marker = bare.with_region(Region::new(at, size));
    let names: BTreeSet<_> = sides.iter().flat_map(|it| it.properties()).map(|it| it.0).collect();
    for name in names {
        let values = sides.map(|it| it.property(name));
        let value = match values {
            [base, Some(Value::Links(ours)), Some(Value::Links(theirs))] if referee.has_base() => {
                Some(Value::Links(merged_set([base.map_or(&[], Value::as_links), ours, theirs])))
            }
            _ => referee
                .pick(values, part(text!("merge-property", name = name)), holding_of)
                .cloned(),
        };
        if let Some(value) = value {
            marker = marker.with_given(name, value);
        }
    }
    marker
}
