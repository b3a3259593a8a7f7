//! The project file, and the sections that a level gains: prefabs, copies and renames.

use voxpad::Map;
use voxpad::unstable::format::{read_project, write, write_project};

const PROJECT: &str = include_str!("../fixtures/format-3-project/voxpad.project.ron");
const HUB: &str = include_str!("../fixtures/format-3-project/Hub.voxpad.ron");

#[test]
fn the_fixtures_are_written_back_as_they_are() {
    let project = read_project(PROJECT.as_bytes(), "p").unwrap();
    assert_eq!((project.name(), project.levels().collect()), ("Quest", vec!["Hub", "Cave"]));
    assert_eq!(String::from_utf8(write_project(&project)).unwrap(), PROJECT);
    assert_eq!(String::from_utf8(write(&Map::from_bytes(HUB).unwrap())).unwrap(), HUB);
}

#[test]
fn a_project_as_a_person_types_it_loads_and_its_texts_stay_text() {
    let typed = "\u{feff}// Ours\r\n(version: 3, name: \"a \\\"b\\\" é\", levels: [\"l 01.voxpad.ron\", \"洞\"])";
    let project = read_project(typed.as_bytes(), "p").unwrap();
    assert_eq!((project.name(), project.levels().collect()), ("a \"b\" é", vec!["l 01", "洞"]));
    assert_eq!(read_project(&write_project(&project), "p").unwrap(), project);
}

#[test]
fn each_fault_names_its_line_and_its_cause() {
    for (from, to, wanted) in [
        ("\"Cave\",", "\"../Cave\",", "p:6:9: `../Cave` cannot name a level"),
        ("\"Cave\",", "\"Hub\",", "p:6:9: the level `Hub` is listed twice"),
        ("version: 3", "version: 4", "update voxpad"),
        ("Kind(\"box\"", "Knd(\"box\"", "did you mean `Kind`"),
        ("Kind(\"box\"", "Level(\"a/b\"", "cannot name a level"),
        ("stairs-east lamp", "stairs-est lamp", "p:22:13: unknown shape"),
        ("stone/stairs-east lamp", "999999999999*lamp", "at most 128 cells"),
        ("y: 0, z: 0, x: 0", "y: 0, z: 0, x: 2147483647", "at most 128 cells"),
    ] {
        let error =
            read_project(PROJECT.replace(from, to).as_bytes(), "p").unwrap_err().to_string();
        assert!(error.contains(wanted), "{error}");
    }
    for (from, to, wanted) in [
        ("turns: 0),", "turns: 4),", "`turns` is from 0 to 3"),
        ("at: (4, 1, 0)", "at: (-2147483648, 1, 0)", "a copy is within"),
        ("00000000000b", "00000000000a", "duplicate copy"),
    ] {
        let error = Map::from_bytes(HUB.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(wanted), "{error}");
    }
    assert!(Map::from_bytes(PROJECT).unwrap_err().cause().contains("this is a project, not a map"));
}
