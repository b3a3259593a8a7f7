//! Values that follow their kind's default, and the limits on them.

use voxpad::unstable::check::plain_warnings;
use voxpad::unstable::edit::{Change, MarkerChange, Reset};
use voxpad::unstable::format;
use voxpad::unstable::map::{Limits, MarkerKind, Property, Role};
use voxpad::unstable::workers::Progress;
use voxpad::{Map, MarkerId, Value};

use crate::fixtures::at;
use crate::levels::*;

fn nest(eggs: f64, limits: Limits) -> MarkerKind {
    MarkerKind::new("nest", "pin", [0; 3])
        .with(Property::new("eggs", Value::Number(eggs)).within(limits))
}

fn replacing(name: &str, kind: MarkerKind) -> MarkerChange {
    MarkerChange::PutKind { replaces: Some(name.into()), kind, renames: Vec::new() }
}

fn apply(map: &mut Map, change: MarkerChange) {
    map.apply(&Change::Markers(change).effect(map, &Progress::default()).unwrap().edit).unwrap();
}

/// Three nests: one with no value, one given the default, and one given another.
fn nests(limits: Limits) -> Map {
    let mut map = corridor(12, 1);
    apply(&mut map, MarkerChange::new_kind(nest(3.0, limits)));
    put(&mut map, point("nest", at(3, 2, 0)));
    put(&mut map, point("nest", at(4, 2, 0)).with_given("eggs", Value::Number(3.0)));
    put(&mut map, point("nest", at(5, 2, 0)).with_given("eggs", Value::Number(5.0)));
    map
}

fn eggs(map: &Map) -> Vec<f64> {
    map.markers().filter_map(|it| it.property("eggs")?.as_number()).collect()
}

fn warned(map: &Map) -> Vec<(&'static str, Option<MarkerId>)> {
    plain_warnings(map).iter().map(|warning| (warning.code, warning.marker)).collect()
}

fn fix_first(map: &mut Map) {
    map.apply(&plain_warnings(map)[0].fix.as_ref().unwrap().edit(map).unwrap()).unwrap();
}

#[test]
fn a_marker_follows_the_default_until_it_is_given_a_value_also_through_a_file() {
    let mut map = nests(Limits::default());
    for default in [5.0, 7.0] {
        apply(&mut map, replacing("nest", nest(default, Limits::default())));
        map = Map::from_bytes(format::write(&map)).unwrap();
        assert_eq!(eggs(&map), [default, 3.0, 5.0]);
    }
}

#[test]
fn a_narrower_range_says_what_it_changes_and_then_takes_the_nearest_value() {
    let (mut map, change) =
        (nests(Limits::default()), replacing("nest", nest(2.0, Limits::between(0.0, 4.0))));
    let resets: Vec<_> = change.resets(map.marker_set()).into_iter().collect();
    assert_eq!(resets, [(Reset::Value { property: "eggs".into() }, 1)]);
    apply(&mut map, change);
    assert_eq!(eggs(&map), [2.0, 3.0, 4.0]);
}

#[test]
fn a_required_value_is_missed_until_it_is_given() {
    let mut map = nests(Limits { is_required: true, ..Limits::default() });
    assert_eq!(warned(&map), [("missing-value", Some(MarkerId::from_bits(3)))]);
    fix_first(&mut map);
    assert_eq!(warned(&map), []);
}

#[test]
fn a_link_to_another_kind_is_found_and_the_limit_follows_a_rename() {
    let mut map = corridor(12, 1);
    let only_gates = Limits { kinds: vec!["gate".into()], ..Limits::default() };
    let wire = Property::new("opens", Value::Links(Vec::new())).within(only_gates);
    apply(&mut map, MarkerChange::new_kind(MarkerKind::new("wire", "pin", [0; 3]).with(wire)));
    let gate = put(&mut map, zone("gate", at(5, 2, 0), at(5, 4, 0)));
    let wire = put(&mut map, opening(point("wire", at(2, 2, 0)), &[MarkerId::from_bits(1), gate]));
    let renamed =
        MarkerKind { name: "hatch".into(), ..map.marker_set().kind("gate").unwrap().clone() };
    apply(&mut map, replacing("gate", renamed));
    assert_eq!(warned(&map), [("wrong-link", Some(wire))]);
    fix_first(&mut map);
    assert_eq!(map.marker(wire).unwrap().property("opens").unwrap().as_links(), [gate]);
}

#[test]
fn an_old_lever_and_door_are_led_to_their_roles_and_keep_their_link() {
    let mut map = corridor(12, 1);
    let lever = MarkerKind::new("wall_lever", "pin", [0; 3])
        .with(Property::new("target", Value::Link(None)));
    apply(&mut map, MarkerChange::new_kind(lever.clone()));
    apply(&mut map, MarkerChange::new_kind(MarkerKind::new("door", "pin", [0; 3])));
    let ids = [("wall_lever", 2), ("door", 9), ("door", 5)]
        .map(|(kind, x)| put(&mut map, point(kind, at(x, 2, 0))));
    assert_eq!(warned(&map), [("links-to-nothing", Some(ids[0]))]);
    fix_first(&mut map);
    assert_eq!(warned(&map), []);

    let change = replacing("wall_lever", lever.with_role(Role::Switch));
    assert!(change.resets(map.marker_set()).is_empty());
    apply(&mut map, change);
    assert_eq!(map.marker(ids[0]).unwrap().property("target"), Some(&Value::Links(vec![ids[2]])));
    assert_eq!(
        plain_warnings(&map)[0].message.to_string(),
        "The wall lever links to a door that is no gate"
    );
    fix_first(&mut map);
    assert_eq!((warned(&map), map.marker_set().owners().count()), (vec![], 2));
}
