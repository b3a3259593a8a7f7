//! `sync`, and `check` on a project.

use std::fs;

use voxpad::{IVec3, Map, Project, Value};

use crate::{Folder, GOOD, LEVEL};

const PROJECT: &str = "game/voxpad.project.ron";
const HUB: &str = "game/Hub.voxpad.ron";
const CAVE: &str = "game/Cave.voxpad.ron";

impl Folder {
    fn with_project() -> Self {
        let folder = Self::new();
        fs::create_dir(folder.0.path().join("game")).unwrap();
        folder.write(PROJECT, include_str!("../fixtures/format-3-project/voxpad.project.ron"));
        folder.write(HUB, include_str!("../fixtures/format-3-project/Hub.voxpad.ron"));
        folder.write(CAVE, include_str!("../fixtures/format-3-project/Cave.voxpad.ron"));
        folder
    }

    #[track_caller]
    fn edit(&self, name: &str, from: &str, to: &str) {
        assert!(self.read(name).contains(from), "{from}");
        self.write(name, &self.read(name).replacen(from, to, 1));
    }

    fn add_rename(&self, line: &str) {
        self.edit(PROJECT, "    ],\n)", &format!("        {line},\n    ],\n)"));
    }

    fn map(&self, name: &str) -> Map {
        Map::from_bytes(self.read(name)).unwrap()
    }

    fn chest(&self, name: &str, property: &str) -> Option<f64> {
        self.map(name)
            .markers()
            .find(|it| it.kind() == "chest")?
            .property(property)
            .and_then(Value::as_number)
    }
}

#[test]
fn a_rename_a_default_and_a_jump_reach_every_level_and_check_only_reports() {
    let folder = Folder::with_project();
    assert_eq!(folder.run("sync --check game", 0), ["game: 2 levels in step\n", ""]);
    folder.edit(PROJECT, "Number(1.0)", "Number(5.0)");
    folder.edit(PROJECT, "jump: 2", "jump: 3");
    folder.add_rename(r#"Property("chest", "loot", "coins")"#);
    let before = [PROJECT, HUB, CAVE].map(|name| folder.read(name));
    assert!(folder.run("sync --check game", 1)[1].contains("game/Hub.voxpad.ron: out of step"));
    assert_eq!([PROJECT, HUB, CAVE].map(|name| folder.read(name)), before);

    folder.run("sync game", 0);
    assert_eq!([HUB, CAVE].map(|it| folder.chest(it, "coins")), [Some(7.0), Some(5.0)]);
    assert_eq!((folder.chest(HUB, "loot"), folder.map(CAVE).character_jump()), (None, 3.0));
    assert_eq!(folder.run("sync game", 0), ["game: 2 levels in step\n", ""]);
}

#[test]
fn a_name_that_is_changed_with_no_line_for_it_loses_no_value() {
    let folder = Folder::with_project();
    folder.edit(PROJECT, "\"loot\"", "\"coins\"");
    assert!(folder.run("sync game", 0)[1].contains("its line in `renames`"));
    assert_eq!(folder.chest(HUB, "loot"), Some(7.0));
}

#[test]
fn tidying_the_list_of_renames_takes_none_back() {
    let folder = Folder::with_project();
    folder.edit(PROJECT, "        Kind(\"box\", \"chest\"),\n", "");
    folder.run("sync game", 0);
    assert_eq!(folder.chest(HUB, "loot"), Some(7.0));
    assert!(!folder.read(HUB).contains("box"));
}

#[test]
fn a_prefab_that_is_changed_in_the_project_changes_its_copies_as_they_lie() {
    let folder = Folder::with_project();
    folder.edit(CAVE, "lamp 3*air", "stone 3*air");
    folder.edit(PROJECT, "stairs-east lamp", "stairs-east air lamp");
    folder.run("sync game", 0);
    assert!(folder.read(HUB).contains("stone/stairs-east air lamp air lamp air stone/stairs-west"));
    assert!(
        folder.read(CAVE).contains("stone/stairs-east stone lamp air lamp air stone/stairs-west")
    );
}

#[test]
fn a_renamed_level_takes_its_file_and_its_exits_along() {
    let folder = Folder::with_project();
    folder.add_rename(r#"Level("Cave", "Grotto")"#);
    folder.run("sync game", 0);
    assert!(
        folder.read(HUB).contains(r#""level": "Grotto""#) && !folder.0.path().join(CAVE).exists()
    );
    assert!(folder.run("check --strict game", 0)[0].contains("Grotto.voxpad.ron: ok"));
}

#[test]
fn a_level_that_does_not_load_stops_it_before_anything_is_written() {
    let folder = Folder::with_project();
    folder.add_rename(r#"Property("chest", "loot", "coins")"#);
    folder.edit(CAVE, "16*stone", "16*stoen");
    let before = [PROJECT, HUB].map(|name| folder.read(name));
    assert!(folder.run("sync game", 1)[1].contains("Cave.voxpad.ron:12:"));
    assert_eq!([PROJECT, HUB].map(|name| folder.read(name)), before);
    assert!(folder.run("sync .", 1)[1].contains("`voxpad sync --init`"));
}

#[test]
fn loose_maps_of_older_formats_become_a_project_and_keep_their_looks() {
    let folder = Folder::new();
    let other_stone = GOOD.replace("(all: \"stone\")", "(all: \"gold\")");
    folder.write("a.voxpad.ron", LEVEL);
    folder.write("b.voxpad.ron", &other_stone);
    folder.run("sync --init .", 0);
    folder.run("sync --check .", 0);
    let project = Project::load(folder.0.path().join("voxpad.project.ron")).unwrap();
    assert_eq!(project.levels().collect::<Vec<_>>(), ["a", "b"]);
    for (name, old) in [("a.voxpad.ron", LEVEL), ("b.voxpad.ron", &other_stone)] {
        let looks = |map: Map| -> Vec<(IVec3, _)> {
            map.blocks().map(|(at, it)| (at, it.look().clone())).collect()
        };
        assert_eq!(looks(folder.map(name)), looks(Map::from_bytes(old).unwrap()));
    }
    assert!(folder.read("b.voxpad.ron").contains("stone_2"));
}

#[test]
fn check_finds_exits_that_lead_nowhere_and_levels_that_nothing_leads_to() {
    let told = |name, from, to| {
        let folder = Folder::with_project();
        folder.run("check --strict game", 0);
        folder.edit(name, from, to);
        folder.run("check --strict game/voxpad.project.ron", 1)[1].clone()
    };
    let no_level = told(HUB, "\"level\": \"Cave\"", "\"level\": \"Cove\"");
    assert!(
        no_level
            .contains("Hub.voxpad.ron: warning: The exit leads nowhere: there is no level “Cove”")
    );
    assert!(no_level.contains("Cave.voxpad.ron: warning: No chain of exits leads here from “Hub”"));
    assert!(told(CAVE, "back door", "side door").contains("“Cave” has no spawn “back door”"));
    assert!(
        told(PROJECT, "\"Cave\",", "\"Cave\", \"Pit\",").contains("there is no Pit.voxpad.ron")
    );
    assert!(told(HUB, "at: (14, 1, 1)", "at: (14, 7, 1)").contains("No route"));
}

#[test]
fn project_files_merge_by_level_and_by_kind() {
    let folder = Folder::with_project();
    let base = folder.read(PROJECT);
    folder.write("base", &base);
    folder.write(
        "theirs",
        &base.replace("\"Hub\",", "\"Hub\", \"Pit\",").replace("Number(1.0)", "Number(2.0)"),
    );
    folder.edit(PROJECT, "\"Cave\",", "\"Cave\", \"Sky\",");
    folder.edit(PROJECT, "\"loot\"", "\"coins\"");
    folder.add_rename(r#"Property("chest", "loot", "coins")"#);
    folder.run(&format!("merge base {PROJECT} theirs"), 0);
    let project = Project::load(folder.0.path().join(PROJECT)).unwrap();
    assert_eq!(project.levels().collect::<Vec<_>>(), ["Hub", "Pit", "Cave", "Sky"]);
    assert!(folder.read(PROJECT).contains(r#"{"coins": Number(2.0)}"#));
    assert!(
        folder.run(&format!("diff base {PROJECT}"), 0)[0]
            .contains("property “coins”, default: 1.0 → 2.0")
    );
}

#[test]
fn a_deleted_kind_takes_its_markers_along_and_says_so() {
    let folder = Folder::with_project();
    let text = folder.read(PROJECT);
    let definition = text.lines().find(|line| line.contains("\"chest\": (")).unwrap();
    folder.edit(PROJECT, definition, "");
    folder.add_rename(r#"DeleteKind("chest", "")"#);
    let [_, warnings] = folder.run("sync game", 0);
    assert_eq!(warnings.matches("it loses 1 marker").count(), 2, "{warnings}");
    assert_eq!(folder.map(HUB).markers().count(), 2);
}

#[test]
fn the_sample_project_is_in_step_and_can_be_finished() {
    let (folder, sample) = (Folder::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/assets/project"));
    for file in fs::read_dir(sample).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.0.path().join(file.file_name())).unwrap();
    }
    assert_eq!(folder.run("sync --check .", 0), [".: 3 levels in step\n", ""]);
    assert_eq!(folder.run("check --strict .", 0)[1], "");
}
