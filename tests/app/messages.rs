//! What the app says, when it says it, and that nothing hides it.

use std::fs;
use std::sync::Arc;

use voxpad::Value;
use voxpad::unstable::store::{DiskStorage, Library, UserSettings};

use crate::layout::rect;
use crate::maps::floor;
use crate::phone::{PORTRAIT, Phone, taps};
use crate::plugin::{marker, put};

const FILE: &str = "level.voxpad.ron";

#[test]
fn a_long_error_scrolls_and_no_toast_covers_its_button() {
    let phone = Phone::new();
    fs::create_dir(phone.path("other")).unwrap();
    for number in 0..12 {
        fs::write(phone.path(&format!("other/Broken level {number}.voxpad.ron")), "(oops").unwrap();
    }
    let other = Library::new(Arc::new(DiskStorage::new(phone.path("other"))));
    fs::write(phone.path("maps.zip"), other.export_all().unwrap().bytes).unwrap();
    phone.put(FILE, &floor());
    let steps = r#"Tap(Map(8.5, 1, 8.5)), Tap(Control("Undo")), Report("before"), Open("maps.zip"), Report("long"),
        Screenshot("top.png"), Drag([Beside("OK", 0, -50), Beside("OK", 0, -130)]), Screenshot("scrolled.png")"#;
    phone.run(Some(FILE), "window: (640, 360)", steps);

    let long = phone.report("long");
    long.assert_shows("Not everything was imported");
    assert_eq!(long.0["shortened_texts"], serde_json::json!([]));
    assert!(phone.report("before").shows("Undid") && !long.shows("Undid"));
    assert!(rect(&long.control("OK").unwrap()["rect"]).max.y <= 360.0);
    assert!(phone.picture("top.png").share_unlike(&phone.picture("scrolled.png"), 40) > 0.01);
}

#[test]
fn a_duplicate_is_announced_and_a_cancelled_export_tells_of_no_losses() {
    let phone = Phone::new();
    phone.picks(None);
    let steps = format!(
        r#"{}, Report("copied"), {}, Report("cancelled")"#,
        taps(&["Back", "More for Course", "Duplicate"]),
        taps(&["Course", "Menu", "Export as", "MagicaVoxel"]),
    );
    phone.run(None, PORTRAIT, &steps);
    phone.report("copied").assert_shows("Made “Course copy”");
    assert!(phone.report("cancelled").control("OK").is_none());
}

#[test]
fn the_hint_to_undo_waits_for_something_to_undo() {
    let phone = Phone::new();
    phone.put(FILE, &floor());
    phone.set_settings(UserSettings { learnt: vec!["build".into()], ..UserSettings::default() });
    phone.run(Some(FILE), PORTRAIT, r#"Report("new"), Tap(Map(8.5, 1, 8.5)), Report("built")"#);
    assert_eq!(["new", "built"].map(|it| phone.report(it).shows("to undo")), [false, true]);
}

#[test]
fn the_score_shows_though_the_pickups_add_up_to_nothing() {
    let (phone, mut map) = (Phone::new(), floor());
    put(&mut map, marker(1, "spawn", 1));
    put(&mut map, marker(2, "pickup", 5).with_property("value", Value::Number(5.0)));
    put(&mut map, marker(3, "pickup", 9).with_property("value", Value::Number(-5.0)));
    phone.put(FILE, &map);
    phone.run(Some(FILE), PORTRAIT, r#"Tap(Control("Play")), Report("playing")"#);
    phone.report("playing").assert_shows("0 / 0");
}

#[test]
fn the_aids_leave_the_warning_count_in_view() {
    let phone = Phone::new();
    phone.put(FILE, &floor());
    phone.run(Some(FILE), "window: (360, 640)", r#"Tap(Control("Aids")), Report("aids")"#);
    assert!(phone.report("aids").control("Warnings").is_some());
}

#[test]
fn the_stepper_follows_the_handle_before_the_finger_lifts() {
    let phone = Phone::new();
    phone.put(FILE, &floor());
    let steps = r#"Tap(Control("Rectangle")), Drag([Map(4.5, 1, 4.5), Map(9.5, 1, 9.5)]), Settle,
        Down(0, Control("Height handle")), Wait(100), Move(0, Beside("Height handle", 0, -60)), Wait(100),
        Report("held"), Up(0), Report("lifted")"#;
    phone.run(Some(FILE), PORTRAIT, steps);
    let height = |name| {
        let texts = phone.report(name).0["texts"].as_array().unwrap().clone();
        texts[texts.iter().position(|it| it == "Height").unwrap() - 1].clone()
    };
    assert!(height("held") != "1" && height("held") == height("lifted"));
}
