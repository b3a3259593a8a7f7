//! The sheets that edit a map, by touch.

use voxpad::unstable::format::FileKind;
use voxpad::{IVec3, Map, Region, Transparency, Value};

use crate::desktop::{focus, user};
use crate::maps::*;
use crate::phone::{PORTRAIT, Phone, eventually, taps};
use crate::picture::is_magenta;

const FILE: &str = "level.voxpad.ron";

fn phone_with(map: &Map) -> Phone {
    let phone = Phone::new();
    phone.put(FILE, map);
    phone
}

#[test]
fn a_tile_sheet_becomes_blocks_that_are_drawn_changed_and_saved() {
    let phone = phone_with(&floor());
    std::fs::write(phone.path("Runes.png"), tile_sheet(2)).unwrap();
    phone.picks(Some("Runes.png"));
    let steps = format!(
        r#"{}, Report("cut"), {}, Tap(Map(8.5, 1, 8.5)), Screenshot("drawn.png"), Report("drawn"), {}"#,
        taps(&["Blocks", "Import", "A block a row"]),
        taps(&["Done"]),
        taps(&["Blocks", "Edit", "Cut out", "Light more", "Solid to the touch", "hazard", "Done"]),
    );
    phone.run(Some(FILE), PORTRAIT, &steps);

    phone.report("cut").assert_shows("12 new tiles, 0 redrawn, and 2 new block types");
    assert!(is_magenta(
        phone.picture("drawn.png").at_point(&phone.report("drawn"), [8.5, 2.0, 8.5].into())
    ));
    let map = phone.map(FILE);
    let rune = map.block_at(IVec3::new(8, 1, 8)).unwrap();
    assert_eq!(
        (rune.name(), rune.transparency(), rune.light()),
        ("Runes_1", Transparency::Cutout, 1)
    );
    assert!(rune.has_tag("hazard") && !rune.is_solid());
}

#[test]
fn a_sheet_that_cannot_be_cut_is_refused_with_its_numbers() {
    let phone = phone_with(&floor());
    let mut bytes = Vec::new();
    png::Encoder::new(&mut bytes, 37, 23)
        .write_header()
        .unwrap()
        .write_image_data(&[9; 37 * 23])
        .unwrap();
    std::fs::write(phone.path("odd.png"), bytes).unwrap();
    phone.picks(Some("odd.png"));
    phone.run(
        Some(FILE),
        PORTRAIT,
        &format!(r#"{}, Report("refused")"#, taps(&["Blocks", "Import"])),
    );
    ["odd.png", "37", "23"].into_iter().for_each(|text| phone.report("refused").assert_shows(text));
    assert_eq!(phone.map(FILE), floor());
}

#[test]
fn deleting_a_type_or_a_kind_in_use_asks_what_replaces_it() {
    let phone = phone_with(&floor_with(&[(3, 3), (4, 3)]));
    let steps = format!(
        r#"{}, Report("asked"), {}, Tap(Map(8.5, 1, 8.5)), {}, Report("asked again"), {}"#,
        taps(&["Blocks", "Edit", "Delete this type"]),
        taps(&["Sand", "Done", "Marker", "Kinds", "Chest"]),
        taps(&["Kinds", "Edit", "Delete this kind"]),
        taps(&["Pickup", "Done"]),
    );
    phone.run(Some(FILE), PORTRAIT, &steps);

    for (name, text) in [("asked", "has 2 blocks of grass"), ("asked again", "has 1 marker of it")]
    {
        phone.report(name).assert_shows(text);
        assert!(phone.report(name).control("Done").is_none(), "not before there is an answer");
    }
    let map = phone.map(FILE);
    assert_eq!(
        (map.block_at(IVec3::new(3, 1, 3)).unwrap().name(), map.types().find("grass")),
        ("sand", None)
    );
    assert_eq!(
        (map.markers().next().unwrap().kind(), map.marker_set().kind("chest")),
        ("pickup", None)
    );
}

#[test]
fn a_kind_of_ones_own_needs_no_typing_and_the_list_finds_its_markers() {
    let phone = phone_with(&floor());
    let steps = format!(
        r#"{}, Tap(Map(2.5, 1, 12.5)), {}, Report("away"), {}, Report("found")"#,
        taps(&["Marker", "Kinds", "New", "Flag", "Number", "Choice", "Done"]),
        taps(&[
            "Edit",
            "Flag",
            "Number more",
            "Number more",
            "Second",
            "Done",
            "Draw",
            "Menu",
            "Markers"
        ]),
        taps(&["Marker"]),
    );
    phone.run(Some(FILE), PORTRAIT, &steps);

    let map = phone.map(FILE);
    let values: Vec<_> =
        map.markers().next().unwrap().properties().map(|(_, value)| value.clone()).collect();
    assert_eq!(values, [Value::Choice("second".into()), Value::Flag(true), Value::Number(2.0)]);
    let (away, found) = (phone.report("away"), phone.report("found"));
    away.assert_shows("2, 1, 12");
    assert!(found.control("Edit").is_some() && found.0["map"]["camera"] != away.0["map"]["camera"]);
}

#[test]
fn a_crop_and_a_paste_say_what_they_cut_off_first_and_closing_changes_nothing() {
    let phone = phone_with(&floor());
    let steps = format!(
        r#"{}, Report("crop"), Drag([Map(2.5, 1, 2.5), Map(6.5, 1, 2.5)]), MultiTap(2, Screen(150, 200)), {},
        Report("closed"), {}, Report("cropped"), {}, Tap(Map(8.5, 1, 8.5)), {}, Tap(Map(11.5, 1, 7.5)),
        Report("paste"), {}, Report("pasted"), {}"#,
        taps(&["Menu", "Resize", "West less"]),
        taps(&["Close"]),
        taps(&["Menu", "Resize", "West less", "Done"]),
        taps(&["Undo", "Frame all", "Select"]),
        taps(&["Copy", "Paste"]),
        taps(&["Cut off"]),
        taps(&["Undo", "Menu", "Resize", "North more", "Done"]),
    );
    phone.run(Some(FILE), PORTRAIT, &steps);

    phone.report("crop").assert_shows("128 blocks will be cut off");
    phone.report("paste").assert_shows("64 blocks would be cut off");
    let blocks = ["crop", "closed", "cropped", "paste", "pasted"]
        .map(|name| phone.report(name).count("blocks"));
    assert_eq!(blocks, [256, 256, 128, 256, 256 + 192]);
    assert_eq!(
        phone.map(FILE),
        floor().resized(Region::new(IVec3::new(0, 0, -8), IVec3::new(16, 16, 24))).unwrap()
    );
}

#[test]
fn a_vox_file_is_imported_as_a_map_and_an_export_says_what_it_lost() {
    let phone = Phone::new();
    let vox = FileKind::of("a.vox".as_ref()).unwrap().write.unwrap()(&floor()).unwrap();
    std::fs::write(phone.path("Yard.vox"), vox.bytes).unwrap();
    phone.picks_and_saves("Yard.vox");
    let steps = taps(&["Back", "Import", "Course", "Menu", "Export as", "MagicaVoxel"]);
    phone.run(None, PORTRAIT, &format!(r#"{steps}, Report("lost")"#));

    assert_eq!(phone.map("maps/Yard.voxpad.ron").block_count(), 256);
    phone.report("lost").assert_shows("marker");
    assert!(std::fs::read(phone.path("Course.vox")).unwrap().starts_with(b"VOX "));
}

#[test]
fn a_glb_is_exported_with_lit_materials_when_asked() {
    let phone = Phone::new();
    phone.put("Yard.voxpad.ron", &floor());
    phone.picks(Some("lit.glb"));
    let steps = taps(&["Menu", "Export as", "glTF for your own lights"]);
    phone.run(Some("Yard.voxpad.ron"), PORTRAIT, &steps);
    let file = std::fs::read(phone.path("lit.glb")).unwrap();
    assert!(String::from_utf8_lossy(&file).contains(r#""materials":"lit""#));
}

#[test]
fn making_land_shows_its_progress_and_when_cancelled_leaves_no_map() {
    let phone = Phone::new();
    let steps = format!(
        r#"{}, Wait(40), Wait(500), Down(0, Control("Cancel")), Wait(40), Up(0), Wait(40), Report("after")"#,
        taps(&["Back", "New map", "From terrain", "Caves", "Size", "Size", "Create"]),
    );
    phone.run(None, PORTRAIT, &steps);
    assert!(phone.report("after").is_home() && !phone.path("maps/Caves.voxpad.ron").exists());
    assert!(!phone.report("after").shows("Could not"));
}

#[test]
fn the_sea_moves_only_while_it_is_being_adjusted() {
    let phone = phone_with(&floor());
    let two =
        |name: &str| format!(r#"Screenshot("{name}1.png"), Wait(700), Screenshot("{name}2.png")"#);
    let steps = format!(
        "{}, {}, {}, {}",
        taps(&["Menu", "Sea", "Storm"]),
        two("open"),
        taps(&["Done"]),
        two("shut")
    );
    phone.run(Some(FILE), PORTRAIT, &steps);
    let bytes = |name: &str| std::fs::read(phone.path(&format!("{name}.png"))).unwrap();
    assert!(bytes("open1") != bytes("open2") && bytes("shut1") == bytes("shut2"));
    assert_eq!(phone.map(FILE).sea().unwrap().waves().len(), 6);
}

/// Types `text` into the prompt that is open at the report `name`.
fn answer(phone: &Phone, name: &str, text: &str) {
    phone.report(name);
    focus(phone);
    user(phone, &format!("type {text}"));
    user(phone, "key Return");
}

#[test]
fn a_typed_seed_makes_that_land() {
    let phone = Phone::new();
    let steps = format!(
        r#"{}, Report("asked"), Await("typed"), Report("shown"), {}, Report("made")"#,
        taps(&["Back", "New map", "From terrain", "Type a seed"]),
        taps(&["Create"]),
    );
    let _app = phone.start(None, PORTRAIT, &steps);
    answer(&phone, "asked", "4711");
    phone.signal("typed");
    phone.report("shown").assert_shows("Seed 4711");
    phone.report("made");
    assert_eq!(phone.map("maps/Island.voxpad.ron").terrain().unwrap().seed, 4711);
}

#[test]
fn the_sea_keeps_its_level_while_there_is_none() {
    let phone = phone_with(&floor());
    let steps = [
        taps(&["Menu", "Sea", "Storm", "Sea level more", "None", "Swell", "Done"]),
        taps(&["Menu", "Sea", "None", "Done"]),
        taps(&["Menu", "Sea", "Storm", "Done"]),
    ];
    phone.run(Some(FILE), PORTRAIT, &steps.join(", "));
    assert_eq!(phone.map(FILE).sea().unwrap().level(), 2.0);
}

#[test]
fn an_empty_selection_makes_no_stamp() {
    let phone = phone_with(&empty(16, 8, 16));
    let steps = format!(
        r#"{}, Drag([Map(4.5, 0, 4.5), Map(10.5, 0, 10.5)]), {}, Report("refused")"#,
        taps(&["Select"]),
        taps(&["More", "Save as a stamp"]),
    );
    phone.run(Some(FILE), PORTRAIT, &steps);
    phone.report("refused").assert_shows("The selection has no blocks");
    assert!(!phone.path("maps/stamps/Stamp.voxpad.ron").exists());
}

#[test]
fn a_stamp_is_named_twice_from_its_toast() {
    let phone = phone_with(&floor());
    let steps = format!(
        r#"{}, Tap(Map(8.5, 1, 8.5)), {}, Report("first"), Await("named"), {}, Report("second")"#,
        taps(&["Select"]),
        taps(&["More", "Save as a stamp", "Name"]),
        taps(&["Name"]),
    );
    let _app = phone.start(Some(FILE), PORTRAIT, &steps);
    answer(&phone, "first", "Yard");
    eventually("the first name", || phone.path("maps/stamps/Yard.voxpad.ron").exists());
    phone.signal("named");
    answer(&phone, "second", "Court");
    eventually("the second name", || phone.path("maps/stamps/Court.voxpad.ron").exists());
}

#[test]
fn a_deleted_stamp_leaves_the_hand() {
    let phone = phone_with(&floor());
    let mut post = empty(1, 2, 1);
    set(&mut post, "brick", cuboid([0, 0, 0], [0, 1, 0]));
    phone.put("maps/stamps/Post.voxpad.ron", &post);
    let steps = format!(
        r#"{}, Tap(Map(8.5, 1, 8.5)), Report("gone")"#,
        taps(&["Tools", "Stamp", "Post", "Stamps", "Delete", "Delete the stamp"]),
    );
    phone.run(Some(FILE), PORTRAIT, &steps);
    phone.report("gone").assert_shows("Choose a stamp");
    assert_eq!(phone.map(FILE), floor());
}
