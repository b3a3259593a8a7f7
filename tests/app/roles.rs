//! Roles, limits and the map's properties, set and played by touch.

use voxpad::unstable::map::{Landform, Limits, MarkerKind, Property};
use voxpad::{Facing, IVec3, Map, Marker, Region, Value};

use crate::maps;
use crate::phone::{PORTRAIT, Phone, taps};
use crate::plugin::{change_markers, id, put};

const RUN: &str = r#"Settle, Down(1, Control("Stick")), Move(1, Beside("Stick", 0, -60))"#;

fn at(number: u64, kind: &str, x: i32) -> Marker {
    Marker::new(id(number), kind, IVec3::new(x, 1, 8)).with_facing(Facing::East)
}

/// A spawn, a door that has no role, and a goal.
fn old_map() -> Map {
    let mut map = maps::floor();
    let door =
        MarkerKind::new("door", "door", [200; 3]).with(Property::new("width", Value::Number(2.0)));
    change_markers(&mut map, |markers| markers.put_kind(door).unwrap());
    [at(1, "spawn", 2), at(2, "door", 8), at(3, "goal", 14)]
        .into_iter()
        .for_each(|it| put(&mut map, it));
    map
}

#[test]
fn one_tap_makes_an_old_door_stop_the_player() {
    let phone = Phone::new();
    phone.put("old.voxpad.ron", &old_map());
    let steps = format!(
        r#"{}, Tap(Map(8.5, 1.5, 8.5)), {}, {RUN}, Wait(3000), Up(1), Report("stopped"), Screenshot("door.png")"#,
        taps(&["Marker"]),
        taps(&["Edit", "Make this kind a gate", "Play"]),
    );
    phone.run(Some("old.voxpad.ron"), PORTRAIT, &steps);
    let x = phone.report("stopped").0["player"]["feet"][0].as_f64().unwrap();
    assert!((x - 7.7).abs() < 1e-6, "{x}");
}

#[test]
fn a_value_follows_the_default_again_and_limits_and_the_maps_properties_are_saved() {
    let (phone, mut map) = (Phone::new(), old_map());
    put(&mut map, at(2, "door", 8).with_property("width", Value::Number(9.0)));
    phone.put("old.voxpad.ron", &map);
    let steps = format!(
        r#"{}, Tap(Map(8.5, 1.5, 8.5)), {}, {}"#,
        taps(&["Marker"]),
        taps(&["Edit", "Reset Width", "Done", "Kinds", "Door", "Kinds", "Edit"]),
        taps(&[
            "Limits of width",
            "Whole numbers",
            "Close",
            "At first more",
            "Done",
            "Menu",
            "Properties",
            "Jump more",
            "Number",
            "Number more",
            "Done"
        ]),
    );
    phone.run(Some("old.voxpad.ron"), PORTRAIT, &steps);
    let map = phone.map("old.voxpad.ron");
    assert_eq!(map.marker(id(2)).unwrap().property("width"), Some(&Value::Number(3.0)));
    let whole = Limits { is_whole: true, ..Limits::default() };
    assert_eq!(map.marker_set().kind("door").unwrap().properties[0].limits, whole);
    assert_eq!((map.character_jump(), map.property("number")), (3.0, Some(&Value::Number(1.0))));
}

#[test]
fn a_kill_zone_shows_in_play_when_asked() {
    let (phone, mut map) = (Phone::new(), old_map());
    put(
        &mut map,
        at(4, "kill_zone", 5).with_region(Region::new(IVec3::new(5, 1, 4), IVec3::new(1, 4, 9))),
    );
    phone.put("old.voxpad.ron", &map);
    let (open, show) = (taps(&["Play", "Speed and jump"]), taps(&["Show zones"]));
    let steps = format!(r#"{open}, Screenshot("plain.png"), {show}, Screenshot("zones.png")"#);
    phone.run(Some("old.voxpad.ron"), PORTRAIT, &steps);
    let reddish = |name| phone.picture(name).find(|[red, green, _]| red > green).len();
    assert!(reddish("zones.png") > reddish("plain.png") + 10_000);
}

/// The finder looks only a little way beyond an endless map, and the goal is further out.
#[test]
fn the_builders_own_win_is_proof_until_the_map_changes() {
    let (phone, mut map) = (Phone::new(), maps::endless(Landform::Plains, [-6, 0, -6], [5, 11, 5]));
    let ground =
        map.standing_places(Region::new(IVec3::ZERO, IVec3::new(1, 12, 1))).next().unwrap();
    put(&mut map, Marker::new(id(1), "spawn", ground.as_ivec3()).with_facing(Facing::East));
    let goal = MarkerKind { is_zone: true, ..map.marker_set().kind("goal").unwrap().clone() };
    change_markers(&mut map, |markers| markers.put_kind(goal).unwrap());
    put(
        &mut map,
        at(2, "goal", 0).with_region(Region::new(IVec3::new(14, 0, -3), IVec3::new(1, 20, 7))),
    );
    phone.put("far.voxpad.ron", &map);
    let jumps = r#"Down(2, Control("Jump")), Up(2), Wait(700), "#.repeat(2);
    let steps = format!(
        r#"{}, Report("before"), {}, {RUN}, {jumps} Wait(3000), Up(1), {}, Report("won"), Tap(Map(3.5, {}, 3.5)), Settle, Report("changed")"#,
        taps(&["Warnings", "Show reach"]),
        taps(&["Play"]),
        taps(&["Back to editing"]),
        ground.y,
    );
    phone.run(Some("far.voxpad.ron"), PORTRAIT, &steps);
    ["before", "changed"]
        .into_iter()
        .for_each(|it| phone.report(it).assert_shows("No route found"));
    phone.report("won").assert_shows("You finished it");
    assert!(phone.report("won").control("Warnings").is_none());
}
