//! A .glb's markers.

use serde_json::{Value, from_value, json};
use voxpad::unstable::map::{Edit, Markers};
use voxpad::{Facing, IVec3, Marker, MarkerId, Quat, Vec3};

use super::glb_file::{Glb, items, number};
use super::{cubes, showcase};

fn with_markers(all: impl IntoIterator<Item = Marker>) -> Glb {
    let (mut map, mut markers) = (cubes("stone", []), Markers::default());
    for (id, marker) in (1..).zip(all) {
        markers.put(marker.with_id(MarkerId::from_bits(id))).unwrap();
    }
    map.apply(&Edit::default().with_markers(markers)).unwrap();
    Glb::of(&map)
}

fn spawn() -> Marker {
    Marker::new(MarkerId::from_bits(0), "spawn", IVec3::new(3, 1, -7))
}

#[test]
fn a_spawn_stands_and_faces_as_in_the_editor() {
    use Facing::{East, North, South, West};
    for (facing, ahead) in [(East, Vec3::X), (West, -Vec3::X), (South, Vec3::Z), (North, -Vec3::Z)]
    {
        let glb = with_markers([spawn().with_facing(facing)]);
        let node = glb.node("spawn");
        assert_eq!(node["translation"], json!([3.5, 1.0, -6.5]));
        let rotation: Quat = from_value(node["rotation"].clone()).unwrap();
        assert!((rotation * Vec3::NEG_Z).abs_diff_eq(ahead, 1e-6), "{facing:?}");
        assert!((rotation * Vec3::Y).abs_diff_eq(Vec3::Y, 1e-6));
    }
}

#[test]
fn extras_hold_a_markers_properties_links_and_zone() {
    let glb = Glb::of(&showcase());
    let expected = json!({
        "kind": "lever",
        "id": "00000000000c",
        "name": "gate \"A\"",
        "facing": "west",
        "zone": false,
        "cell": { "x": 2, "y": 1, "z": 3 },
        "size": { "x": 1, "y": 1, "z": 1 },
        "properties": { "on": true, "delay": 0.25, "hint": "Tirez ↓", "metal": "brass" },
        "links": { "opens": "00000000000b" },
    });
    assert_eq!(glb.node("gate \"A\"")["extras"], expected);
    let zone = &glb.node("kill_zone")["extras"];
    assert_eq!((&zone["zone"], &zone["size"]), (&json!(true), &json!({ "x": 3, "y": 1, "z": 2 })));
}

#[test]
fn markers_get_distinct_names_that_godot_leaves_alone() {
    let names = ["", "", "spawn_2", "wagon_wheel", "Rock-RIGID 2", "a$noimp b", "wheel"];
    let glb = with_markers(names.map(|name| spawn().with_name(name)));
    let name_of = |index: &Value| &glb.json["nodes"][number(index)]["name"];
    let found: Vec<_> = items(&glb.node("markers")["children"]).iter().map(name_of).collect();
    let expected = [
        "spawn",
        "spawn_2",
        "spawn_2_2",
        "wagon_wheel_marker",
        "Rock-RIGID 2_marker",
        "a_noimp b",
        "wheel",
    ];
    assert_eq!(found, expected);
}
