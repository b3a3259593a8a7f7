//! Hints, and the settings.

use voxpad::IVec3;

use crate::maps::floor;
use crate::phone::{PORTRAIT, Phone, Report, taps};

const FILE: &str = "level.voxpad.ron";
const HINTS: [&str; 4] = ["to build", "to undo", "Pinch to", "Press play"];

fn hint(report: &Report) -> Option<usize> {
    HINTS.iter().position(|words| report.shows(words))
}

#[test]
fn each_hint_goes_for_good_once_it_is_followed() {
    let phone = Phone::new();
    phone.put(FILE, &floor());
    let steps = r#"Report("0"), Tap(Map(8.5, 1, 8.5)), Report("1"), MultiTap(2, Screen(150, 400)), Wait(3000), Report("2")"#;
    phone.run(Some(FILE), PORTRAIT, steps);
    let steps = format!(
        r#"Report("3"), Pinch((Screen(150, 400), Screen(240, 400)), (Screen(140, 400), Screen(250, 400))),
        Report("4"), {}, Report("5")"#,
        taps(&["Play", "Stop"])
    );
    phone.run(Some(FILE), PORTRAIT, &steps);
    let seen = ["0", "1", "2", "3", "4", "5"].map(|name| hint(&phone.report(name)));
    assert_eq!(seen, [Some(0), Some(1), Some(2), Some(2), Some(3), None]);
}

#[test]
fn an_ignored_hint_makes_way_for_the_next_until_the_next_launch() {
    let phone = Phone::new();
    phone.put(FILE, &floor());
    let build = |z| (4..9).map(|x| format!("Tap(Map({x}.5, 1, {z}.5)), ")).collect::<String>();
    let steps = format!(r#"{} Report("0"), {} Report("1")"#, build(4), build(10));
    phone.run(Some(FILE), PORTRAIT, &steps);
    phone.run(Some(FILE), PORTRAIT, r#"Report("2")"#);
    assert_eq!(["0", "1", "2"].map(|name| hint(&phone.report(name))), [Some(1), Some(2), Some(1)]);
}

#[test]
fn a_left_hand_and_a_larger_interface_are_remembered_and_touches_still_land_true() {
    const TABLET: &str = "window: (1024, 768)";
    let phone = Phone::new();
    phone.put(FILE, &floor());
    let choose = taps(&[
        "Menu",
        "Settings",
        "Left-handed",
        "Size more",
        "Size more",
        "Size more",
        "Size more",
        "Size more",
    ]);
    phone.run(Some(FILE), TABLET, &format!(r#"Report("before"), {choose}"#));
    let steps = format!(
        r#"{}, Tap(Map(3.5, 1, 12.5)), Report("after"), Screenshot("after.png")"#,
        taps(&["Top view"])
    );
    phone.run(Some(FILE), TABLET, &steps);

    let (before, after) = (phone.report("before"), phone.report("after"));
    let left_of =
        |report: &Report, label| report.control(label).unwrap()["rect"][0].as_f64().unwrap();
    assert!(left_of(&before, "Draw") > 700.0 && left_of(&after, "Draw") < 50.0);
    assert_eq!(phone.map(FILE).block_at(IVec3::new(3, 1, 12)).unwrap().name(), "grass");
    // Draw is the chosen tool, so its button is amber, where a quarter more puts it.
    let corner =
        [0, 1].map(|axis| after.control("Draw").unwrap()["rect"][axis].as_f64().unwrap() as f32);
    let [red, green, blue] =
        phone.picture("after.png").at((voxpad::Vec2::from(corner) + 8.0) * 1.25);
    assert!(red > 240 && (160..200).contains(&green) && blue < 100, "{red} {green} {blue}");
}
