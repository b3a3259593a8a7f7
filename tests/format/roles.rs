//! Roles, lists, limits, defaults and the map's own properties, in the file.

use voxpad::unstable::format::{self, FileKind};
use voxpad::{IVec3, Map, MarkerId, Value};

const SAMPLE: &str = include_str!("../fixtures/format-3-roles.voxpad.ron");

fn value<'a>(map: &'a Map, marker: u64, name: &str) -> &'a Value {
    map.marker(MarkerId::from_bits(marker)).unwrap().property(name).unwrap()
}

#[test]
fn the_sample_loads_and_is_written_as_it_was() {
    let map = Map::from_bytes(SAMPLE).unwrap();
    assert_eq!(value(&map, 2, "opens").as_links(), [3, 4].map(MarkerId::from_bits));
    assert_eq!(
        value(&map, 5, "path").as_path().unwrap(),
        [IVec3::new(0, 3, 0), IVec3::new(-1, 3, 0)]
    );
    assert_eq!(map.property("music").and_then(Value::as_text), Some("caves.ogg"));
    assert_eq!((map.character_speed(), map.character_jump()), (5.0, 1.0));
    assert_eq!(String::from_utf8(format::write(&map)).unwrap(), SAMPLE);
}

#[test]
fn a_default_that_is_changed_by_hand_reaches_only_the_markers_that_list_no_value() {
    let map = Map::from_bytes(SAMPLE.replace("Flag(false)", "Flag(true)")).unwrap();
    assert_eq!([3, 4].map(|gate| value(&map, gate, "open").as_flag()), [Some(true), Some(false)]);
}

#[test]
fn a_role_that_is_typed_alone_brings_its_properties_and_one_link_will_do_for_a_list() {
    let typed = SAMPLE.replace(r#"role: Gate, properties: {"open": Flag(false)}"#, "role: Gate");
    assert_eq!(Map::from_bytes(typed).unwrap(), Map::from_bytes(SAMPLE).unwrap());
    let one =
        Map::from_bytes(SAMPLE.replace(r#"["000000000003", "000000000004"]"#, r#""3""#)).unwrap();
    assert_eq!(value(&one, 2, "opens"), &Value::Links(vec![MarkerId::from_bits(3)]));
}

#[test]
fn each_slip_is_named_with_its_line() {
    let endless = format!("[{}]", "(1, 0, 0), ".repeat(300));
    for (from, to, line, cause) in [
        ("jump: 1", "jump: 9", 5, "`jump` is from 1 to 8, not 9"),
        ("12.5", "[1]", 9, "must be a flag, a number or a text"),
        ("\"par\"", "\"dark\"", 9, "given twice"),
        ("role: Switch", "role: Swich", 22, "Swich"),
        ("\"seconds\": (whole", "\"second\": (whole", 22, "did you mean `seconds`"),
        ("min: 0.0", "min: 2.0", 22, "must be a whole number from 2 to 60"),
        ("\"000000000004\"]}", "\"3\"]}", 30, "different markers"),
        ("\"000000000004\"]}", "\"4\"], \"seconds\": 0.5}", 30, "a whole number from 0 to 60"),
        ("(4, 1, 0), size: (1, 3, 1)", "(4, 1, 0), size: (99, 99, 99)", 31, "at most 32768 cells"),
        ("(0, 3, 0), (-1", "(0, 3), (-1", 33, "a path of whole offsets"),
        ("(0, 3, 0), (-1", "(0, 3e9, 0), (-1", 33, "within 1024 blocks"),
        ("[(0, 3, 0), (-1, 3, 0)]", &endless, 33, "at most 256"),
    ] {
        let error = Map::from_bytes(SAMPLE.replacen(from, to, 1)).unwrap_err();
        assert!(error.line() == Some(line) && error.cause().contains(cause), "{to}: {error}");
    }
}

#[test]
fn a_glb_has_the_roles_the_lists_and_the_character() {
    let map = Map::from_bytes(SAMPLE).unwrap();
    let glb = FileKind::of("map.glb".as_ref()).unwrap().write.unwrap()(&map).unwrap().bytes;
    let text = String::from_utf8_lossy(&glb);
    for part in [
        r#""link_lists":{"opens":["000000000003","000000000004"]}"#,
        r#""paths":{"path":[{"x":0,"y":3,"z":0},{"x":-1,"y":3,"z":0}]},"role":"enemy""#,
        r#""character":{"speed":5,"jump":1},"properties":{"dark":true,"music":"caves.ogg","par":12.5}"#,
    ] {
        assert!(text.contains(part), "{part}");
    }
}
