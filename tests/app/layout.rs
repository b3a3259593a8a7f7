use bevy_egui::egui::{Rect, pos2};
use serde_json::Value;
use voxpad::unstable::store::UserSettings;

use crate::maps;
use crate::phone::{Phone, taps};

pub fn rect(corners: &Value) -> Rect {
    let [left, top, right, bottom]: [f32; 4] = serde_json::from_value(corners.clone()).unwrap();
    Rect::from_min_max(pos2(left, top), pos2(right, bottom))
}

/// Every panel, each with the taps that lead to it from the one before. `@` is a touch on the map.
const SCREENS: &[(&str, &[&str])] = &[
    ("editor", &[]),
    ("figure", &["Rectangle"]),
    ("room", &["Room"]),
    ("tools", &["Tools"]),
    ("sphere", &["Sphere"]),
    ("roof", &["Tools", "Roof"]),
    ("flight", &["Tools", "tool-stairs"]),
    ("opening", &["Tools", "Opening"]),
    ("fill", &["Fill"]),
    ("picking", &["Block", "Pick"]),
    ("shapes", &["Shape"]),
    ("stairs", &["Stairs"]),
    ("aids", &["Aids", "Cutaway", "Mirror X"]),
    ("light", &["Light"]),
    ("terrain", &["Close light", "Tools", "Terrain"]),
    ("nothing selected", &["Select"]),
    ("selected", &["@"]),
    ("selection", &["More"]),
    ("replace", &["Replace"]),
    ("refill", &["Close", "More", "Fill with terrain"]),
    ("repeat and question", &["Close", "Repeat"]),
    ("no stamp", &["Cancel", "Cutaway", "Mirror X", "Aids", "Tools", "Stamp"]),
    ("stamps", &["Stamps"]),
    ("stamp", &["Bush", "@"]),
    ("scatter", &["Scatter"]),
    ("marker", &["Marker"]),
    ("kinds", &["Kinds"]),
    ("marker selected", &["Guard", "@"]),
    ("marker sheet", &["Edit"]),
    ("typing", &["Name"]),
    ("markers", &["Close", "Close", "List"]),
    ("kind", &["Close", "Kinds", "Edit"]),
    ("limits", &["Limits of speed"]),
    ("roles", &["Close", "Role"]),
    ("props", &["Enemy", "Model"]),
    ("kind with a prop", &["Guard"]),
    ("delete kind", &["Delete this kind"]),
    ("warnings", &["Close", "Warnings"]),
    ("blocks", &["Close", "Draw", "Blocks"]),
    ("mix", &["Mix", "Meadow"]),
    ("block type", &["Done", "Grass", "Blocks", "Edit"]),
    ("models", &["Model"]),
    ("tiles", &["Close", "Up"]),
    ("colour", &["Close", "Colour"]),
    ("delete type", &["Delete this type"]),
    ("tile sheet", &["Close", "Blocks", "Import"]),
    ("menu", &["Close", "Menu"]),
    ("resize", &["Resize", "East less"]),
    ("sea", &["Close", "Menu", "Sea", "Storm"]),
    ("properties", &["Close", "Menu", "Properties", "Number"]),
    ("route", &["Done", "Menu", "Level check", "Add a spawn"]),
    ("reach", &["Show reach"]),
    ("export as", &["Hide reach", "Menu", "Export as"]),
    ("play", &["Close", "Play"]),
    ("tuning", &["Speed and jump"]),
    ("path", &["Jump", "Stop"]),
    ("settings", &["Menu", "Settings"]),
    ("gestures", &["Close", "Menu", "Gestures"]),
    ("home", &["Close", "Back"]),
    ("card", &["More for Harbour"]),
    ("new", &["Close", "New map"]),
    ("new terrain", &["From terrain"]),
    ("too large", &["Close", "Vast"]),
    ("join", &["Close", "More for Harbour", "Move to a project"]),
    ("project name", &["New project"]),
    ("project", &["OK"]),
    ("level card", &["More for Harbour"]),
    ("project menu", &["Close", "Project menu"]),
    ("delete project", &["Delete project"]),
    ("exit", &["Close", "Harbour", "Marker", "Kinds", "Exit", "@", "@", "Edit"]),
    ("destination", &["Leads to"]),
];

/// Set `VOXPAD_PANELS` to a folder to keep a picture of each.
#[test]
fn every_control_is_named_large_enough_inside_the_safe_area_and_clear_of_the_others() {
    let mut map = maps::empty(12, 12, 12);
    maps::set(&mut map, "grass", maps::cuboid([0, 0, 0], [11, 0, 11]));
    let pictures = std::env::var("VOXPAD_PANELS").ok();
    let steps = |size: &str| {
        let screen = |(name, path): &(&str, &[&str])| {
            let tap = |&label: &&str| {
                if label == "@" { "Tap(Map(6.5, 1, 3.5))".into() } else { taps(&[label]) }
            };
            let picture = pictures
                .as_ref()
                .map(|folder| format!(r#"Screenshot("{folder}/{size} {name}.png")"#));
            path.iter()
                .map(tap)
                .chain([format!("Report({name:?})")])
                .chain(picture)
                .collect::<Vec<_>>()
        };
        SCREENS.iter().flat_map(screen).collect::<Vec<_>>().join(", ")
    };
    for ((width, height), [left, top, right, bottom]) in [
        ((360, 640), [0, 24, 0, 0]),
        ((390, 844), [0, 47, 0, 34]),
        ((844, 390), [47, 0, 47, 21]),
        ((640, 360), [47, 24, 47, 24]),
        ((1366, 1024), [0, 24, 0, 20]),
    ] {
        let phone = Phone::new();
        phone.put("level.voxpad.ron", &map);
        phone.put("maps/Harbour.voxpad.ron", &map);
        phone.put("maps/Vast.voxpad.ron", &crate::memory::vast());
        std::fs::write(phone.path("tiles.png"), maps::tile_sheet(2)).unwrap();
        phone.picks(Some("tiles.png"));
        // The tightest of the layouts is tried for the other hand.
        phone.set_settings(UserSettings { left_handed: width == 640, ..UserSettings::default() });
        phone.run(
            Some("level.voxpad.ron"),
            &format!("window: ({width}, {height}), insets: ({left}, {top}, {right}, {bottom})"),
            &steps(&width.to_string()),
        );
        let safe = rect(&serde_json::json!([left, top, width - right, height - bottom]));
        for (name, _) in SCREENS {
            let report = phone.report(name).0;
            let place = format!("{name} at {width}×{height}");
            assert_eq!(report["shortened_texts"], serde_json::json!([]), "{place}");
            let spoken = report["accessible_names"].as_array().unwrap();
            for control in report["controls"].as_array().unwrap() {
                assert!(control["label"] != "" && spoken.contains(&control["label"]), "{control}");
            }
            let controls: Vec<_> = report["controls"]
                .as_array()
                .unwrap()
                .iter()
                // Handles stand on the map, and pass under the panels with it.
                .filter(|control| !control["label"].as_str().unwrap().ends_with(" handle"))
                .map(|control| (&control["label"], rect(&control["rect"])))
                .collect();
            assert!(!controls.is_empty(), "{place}");
            for (index, &(label, own)) in controls.iter().enumerate() {
                assert!(
                    own.size().min_elem() >= 43.99 && safe.contains_rect(own),
                    "{label} in {place}: {own}"
                );
                // A card's menu button sits on the card.
                let overlaps =
                    |other: &Rect| other.shrink(0.01).intersects(own) && !other.contains_rect(own);
                assert!(
                    !controls[..index].iter().any(|(_, other)| overlaps(other)),
                    "{label} in {place}"
                );
            }
        }
        if (width, height) == (390, 844) {
            let covered: f32 = phone.report("editor").0["panels"]
                .as_array()
                .unwrap()
                .iter()
                .map(|panel| rect(panel).area())
                .sum();
            assert!(covered < 390.0 * 844.0 / 3.0, "two thirds of the screen show the map");
        }
    }
}
