use std::fs;

use glam::Vec2;

use crate::maps::*;
use crate::phone::{PORTRAIT, Phone, eventually, taps};
use crate::picture::is_green;

#[test]
fn the_first_run_opens_the_sample_and_home_shows_its_picture() {
    let phone = Phone::new();
    phone.run(
        None,
        PORTRAIT,
        &format!(
            r#"Report("first"), Screenshot("first.png"), {}, Screenshot("home.png")"#,
            taps(&["Back"])
        ),
    );
    assert!(phone.report("first").count("blocks") > 10_000);
    for picture in ["first.png", "home.png"] {
        let grass = phone.picture(picture).find(is_green);
        assert!(
            grass.iter().filter(|at| (170.0..600.0).contains(&at.y)).count() > 300,
            "{picture}"
        );
    }
}

#[test]
fn maps_are_made_duplicated_deleted_and_brought_back() {
    let phone = Phone::new();
    let steps = [
        taps(&["Back", "New map", "Dungeon", "Back"]),
        taps(&["New map", "Choose a size", "Width more", "Height less", "Create", "Back"]),
        taps(&["More for Dungeon", "Duplicate", "More for Dungeon", "Delete", "Undo"]),
        taps(&["More for Map", "Delete"]),
        r#"Report("deleted")"#.into(),
        taps(&["Menu", "Recently deleted", "Map"]),
    ];
    phone.run(None, PORTRAIT, &steps.join(", "));
    assert!(phone.report("deleted").control("Map").is_none());
    let mut sizes: Vec<_> = fs::read_dir(phone.path("maps"))
        .unwrap()
        .filter_map(|file| voxpad::Map::load(file.unwrap().path()).ok())
        .map(|map| map.bounds().size().to_array())
        .collect();
    sizes.sort();
    let samples = [[48, 40, 48], [64, 24, 64], [128, 32, 32], [144, 64, 144]];
    let mut expected = [&samples[..], &[[64, 24, 64], [64, 24, 64], [72, 28, 64]]].concat();
    expected.sort();
    assert_eq!(sizes, expected);
}

#[test]
fn export_remembers_its_destination_and_a_cancelled_picker_changes_nothing() {
    let phone = Phone::new();
    phone.put("maps/Level.voxpad.ron", &floor());
    phone.picks(None);
    phone.run(
        None,
        PORTRAIT,
        &format!(
            r#"{}, Report("cancelled")"#,
            taps(&["Back", "Import", "Level", "Menu", "Export"])
        ),
    );
    assert!(
        phone.report("cancelled").control("Export again").is_none()
            && phone.report("cancelled").control("OK").is_none()
    );

    phone.picks(Some("game.ron"));
    phone.run(None, PORTRAIT, &taps(&["Menu", "Export"]));
    assert_eq!(phone.map("game.ron"), floor());

    phone.picks(None);
    phone.run(None, PORTRAIT, &format!("Tap(Map(4.5, 1, 4.5)), {}", taps(&["Export again"])));
    assert_eq!(phone.map("game.ron"), floor_with(&[(4, 4)]));
}

#[test]
fn export_all_imports_again_after_an_uninstall() {
    let phone = Phone::new();
    phone.put("maps/Замок.voxpad.ron", &floor_with(&[(2, 3)]));
    phone.picks(Some("all.zip"));
    phone.run(None, PORTRAIT, &taps(&["Back", "Menu", "Export all"]));
    fs::remove_dir_all(phone.path("maps")).unwrap();
    phone.run(None, PORTRAIT, &format!(r#"{}, Report("imported")"#, taps(&["Back", "Import"])));
    phone.report("imported").assert_shows("Imported “Замок”; you had 7");
    assert_eq!(phone.map("maps/Замок.voxpad.ron"), floor_with(&[(2, 3)]));
}

#[test]
fn names_in_other_scripts_are_drawn_as_their_own_letters() {
    // Without a font, any two names of one length would be the same row of boxes.
    let phone = Phone::new();
    let names = ["성곽", "동굴", "洞窟", "しろ", "Ров", "Дом"];
    let mut steps = Vec::new();
    for name in names {
        phone.put(&format!("{name}.ron"), &floor());
        steps.push(format!(r#"Open("{name}.ron"), Screenshot("{name}.png")"#));
    }
    phone.run(None, PORTRAIT, &steps.join(", "));
    let in_title = |at: &Vec2| (52.0..80.0).contains(&at.x) && (62.0..92.0).contains(&at.y);
    let letters = names.map(|name| {
        phone
            .picture(&format!("{name}.png"))
            .find(|[r, ..]| r > 180)
            .into_iter()
            .filter(in_title)
            .collect::<Vec<_>>()
    });
    for (index, drawn) in letters.iter().enumerate() {
        assert!(drawn.len() > 30 && !letters[..index].contains(drawn), "{}", names[index]);
    }
}

#[test]
fn a_tap_beside_a_sheet_closes_it_and_reaches_nothing_under_it() {
    let phone = Phone::new();
    let steps =
        format!(r#"{}, Tap(Screen(100, 180)), Report("after")"#, taps(&["Back", "New map"]));
    phone.run(None, PORTRAIT, &steps);
    let after = phone.report("after");
    assert!(
        after.is_home() && after.control("Harbour").is_some() && after.control("Sketch").is_none()
    );
}

#[test]
fn an_export_that_ends_after_another_map_was_opened_is_remembered_for_its_own_map() {
    let phone = Phone::new();
    phone.put("maps/Level.voxpad.ron", &floor());
    phone.put("other.ron", &floor_with(&[(1, 1)]));
    phone.picks_after("go on", "game.ron");
    let steps = format!(
        r#"{}, Await("asked"), Open("other.ron"), Await("game.ron"), Report("other"), {}, Report("level")"#,
        taps(&["Back", "Level", "Menu", "Export"]),
        taps(&["Back", "Level"]),
    );
    let _app = phone.start(None, PORTRAIT, &steps);
    let state = || fs::read_to_string(phone.path("maps/.voxpad/state.ron")).unwrap_or_default();
    eventually("the dialog", || phone.path("asked").exists());
    eventually("the other map", || !state().is_empty() && !state().contains("Level"));
    phone.signal("go on");
    assert!(phone.report("other").control("Export again").is_none());
    assert!(phone.report("level").control("Export again").is_some());
}
