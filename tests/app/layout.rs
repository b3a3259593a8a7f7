use bevy_egui::egui::{Rect, pos2};
use serde_json::Value;

use crate::phone::{Phone, taps};

fn rect(corners: &Value) -> Rect {
    let [left, top, right, bottom]: [f32; 4] = serde_json::from_value(corners.clone()).unwrap();
    Rect::from_min_max(pos2(left, top), pos2(right, bottom))
}

#[test]
fn every_control_is_large_enough_inside_the_safe_area_and_clear_of_the_others() {
    let screens = [
        ("editor", vec![]),
        ("figure", vec!["Rectangle"]),
        ("fill", vec!["Fill"]),
        ("picking", vec!["Block", "Pick"]),
        ("shapes", vec!["Shape"]),
        ("stairs", vec!["Stairs"]),
        ("light", vec!["Light"]),
        ("blocks", vec!["Blocks"]),
        ("menu", vec!["Close", "Menu"]),
        ("play", vec!["Play from here"]),
        ("tuning", vec!["Speed and jump"]),
        ("home", vec!["Stop", "Back"]),
        ("card", vec!["More for Harbour"]),
        ("new", vec!["Close", "New map"]),
    ];
    let steps = screens.iter().map(|(name, path)| {
        format!("{}{} Report({name:?})", taps(path), if path.is_empty() { "" } else { "," })
    });
    let steps = steps.collect::<Vec<_>>().join(", ");
    for ((width, height), [left, top, right, bottom]) in [
        ((360, 640), [0, 24, 0, 0]),
        ((390, 844), [0, 47, 0, 34]),
        ((844, 390), [47, 0, 47, 21]),
        ((640, 360), [0, 24, 0, 24]),
        ((1366, 1024), [0, 24, 0, 20]),
    ] {
        let phone = Phone::new();
        phone.run(
            None,
            &format!("window: ({width}, {height}), insets: ({left}, {top}, {right}, {bottom})"),
            &steps,
        );
        let safe = rect(&serde_json::json!([left, top, width - right, height - bottom]));
        for (name, _) in &screens {
            let report = phone.report(name).0;
            let place = format!("{name} at {width}×{height}");
            assert_eq!(report["shortened_texts"], serde_json::json!([]), "{place}");
            let controls: Vec<_> = report["controls"]
                .as_array()
                .unwrap()
                .iter()
                .map(|control| (&control["label"], rect(&control["rect"])))
                .collect();
            assert!(controls.len() >= 4, "{place}");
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
