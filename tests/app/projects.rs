//! Projects, prefabs, exits and linked folders, by touch.

use std::fs;

use voxpad::{BlockType, IVec3, Map};

use crate::maps::{floor, set};
use crate::phone::{PORTRAIT, Phone, eventually, taps};

const LEAN: &str = "window: (390, 844), insets: (0, 47, 0, 34), lean: true";
const HUB: &str = "quest/Hub.voxpad.ron";
/// Links the folder, as one that is dropped on the window, and opens its first level.
const OPEN_HUB: &str =
    r#"Tap(Control("Back")), Settle, Open("quest"), Settle, Tap(Control("Hub")), Settle"#;

/// With a folder that holds a hub and a cave, each with two copies of a prefab.
fn phone_with_a_folder() -> Phone {
    let phone = Phone::new();
    fs::create_dir(phone.path("quest")).unwrap();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-3-project");
    for file in fs::read_dir(fixture).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), phone.path("quest").join(file.file_name())).unwrap();
    }
    phone
}

fn block(map: &Map, cell: [i32; 3]) -> Option<&str> {
    map.block_at(cell.into()).map(BlockType::name)
}

#[test]
fn the_play_test_follows_an_exit_to_its_spawn() {
    let phone = phone_with_a_folder();
    let run =
        r#"Settle, Down(1, Control("Stick")), Move(1, Beside("Stick", 0, -60)), Wait(2300), Up(1)"#;
    let steps = format!(
        r#"{OPEN_HUB}, {}, {run}, Settle, Wait(100), Report("there"), {}, Report("stopped")"#,
        taps(&["Play"]),
        taps(&["Stop"])
    );
    phone.run(None, PORTRAIT, &steps);
    let there = phone.report("there");
    assert_eq!(there.0["player"]["feet"][2], 2.5, "{there:#?}");
    phone.report("stopped").assert_shows("Cave");
}

#[test]
fn an_edited_copy_changes_every_copy_in_every_level() {
    let phone = phone_with_a_folder();
    let steps = format!(
        r#"{OPEN_HUB}, {}, Tap(Map(5.5, 2, 0.5)), {}, Tap(Map(5.5, 2, 0.5)), Report("reworking"), {},
        Report("updated"), Await("followed"), {}, Report("undone")"#,
        taps(&["Select"]),
        taps(&["More", "Edit the prefab"]),
        taps(&["Update all"]),
        taps(&["Undo"]),
    );
    let _app = phone.start(None, LEAN, &steps);
    let before = phone.report("reworking");
    before.assert_shows("all 2 levels");
    assert_eq!(phone.report("updated").count("blocks"), before.count("blocks") + 1);
    eventually("the cave to follow", || {
        let cave = phone.map("quest/Cave.voxpad.ron");
        // The second copy is mirrored.
        [5, 9].iter().all(|&x| block(&cave, [x, 2, 0]).is_some())
    });
    phone.signal("followed");
    assert_eq!(phone.report("undone").count("blocks"), before.count("blocks"));
}

#[test]
fn a_clash_with_the_folder_waits_for_a_side_and_the_rest_merges() {
    let phone = phone_with_a_folder();
    let steps = format!(
        r#"{OPEN_HUB}, Report("open"), Await("away"), Tap(Map(2.5, 1, 2.5)), Report("edited"), Await("back"),
        Suspend, Resume, Report("clash"), Screenshot("clash.png"), {}, Report("sheet"), Screenshot("sheet.png"), {}, Report("chosen")"#,
        taps(&["Choose"]),
        taps(&["Take theirs in 1", "Done"]),
    );
    let _app = phone.start(None, LEAN, &steps);
    let blocks = phone.report("open").count("blocks");
    let mut theirs = phone.map(HUB);
    set(&mut theirs, "stone", [IVec3::new(2, 1, 2), IVec3::new(12, 1, 2)]);
    fs::rename(phone.path("quest"), phone.path("unplugged")).unwrap();
    phone.put("unplugged/Hub.voxpad.ron", &theirs);
    phone.signal("away");
    phone.report("edited").assert_shows("Your edits are safe here");
    fs::rename(phone.path("unplugged"), phone.path("quest")).unwrap();
    phone.signal("back");

    let clash = phone.report("clash");
    clash.assert_shows("one change clashes");
    assert!(!clash.shows("not in step"));
    phone.report("sheet").assert_shows("Theirs: ");
    assert_eq!(phone.report("chosen").count("blocks"), blocks + 2);
    eventually("the choice to be saved", || {
        let own = phone.map("maps/projects/quest/Hub.voxpad.ron");
        [2, 12].iter().all(|&x| block(&own, [x, 1, 2]) == Some("stone"))
    });
}

/// The map comes in, and then both it and its file get a block.
fn import_again(answer: &str) -> Phone {
    let phone = Phone::new();
    phone.put("desk/Yard.voxpad.ron", &floor());
    phone.picks(Some("desk/Yard.voxpad.ron"));
    let import = taps(&["Back", "Import"]);
    let steps = format!(
        r#"{import}, {}, Tap(Map(4.5, 1, 4.5)), Report("edited"), Await("changed"), {import}, {}, Report("done")"#,
        taps(&["Yard"]),
        taps(&[answer])
    );
    let _app = phone.start(None, LEAN, &steps);
    phone.report("edited");
    let mut theirs = floor();
    set(&mut theirs, "brick", [IVec3::new(9, 1, 9)]);
    phone.put("desk/Yard.voxpad.ron", &theirs);
    phone.signal("changed");
    phone.report("done");
    phone
}

#[test]
fn a_file_with_a_taken_name_is_merged_or_replaces_or_is_kept_beside() {
    let has = |map: Map| [[4, 1, 4], [9, 1, 9]].map(|cell| block(&map, cell).is_some());
    assert_eq!(has(import_again("Merge").map("maps/Yard.voxpad.ron")), [true, true]);
    assert_eq!(has(import_again("Replace").map("maps/Yard.voxpad.ron")), [false, true]);
    let both = import_again("Keep both");
    assert_eq!(has(both.map("maps/Yard.voxpad.ron")), [true, false]);
    assert_eq!(has(both.map("maps/Yard 2.voxpad.ron")), [false, true]);
}
