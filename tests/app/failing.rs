use std::fs;
use std::process::Command;

use crate::maps::*;
use crate::phone::{PORTRAIT, Phone, taps};

#[track_caller]
fn assert_stops(mut command: Command, cause: &str) {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && errors.contains(cause) && !errors.contains("panicked"),
        "{errors}"
    );
}

#[test]
fn with_no_display_or_no_gpu_the_app_says_so_and_exits_1() {
    let phone = Phone::new();
    let mut blind = phone.command(env!("CARGO_BIN_EXE_voxpad"));
    blind.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    assert_stops(blind, "there is no display");
    let mut driverless = phone.command(env!("CARGO_BIN_EXE_voxpad"));
    driverless
        .envs(["VK_DRIVER_FILES", "VK_ICD_FILENAMES"].map(|name| (name, phone.path("none.json"))));
    assert_stops(driverless, "there is no GPU adapter");
}

#[test]
fn a_bad_file_gets_its_line_and_cause_and_the_open_map_is_untouched() {
    let phone = Phone::new();
    phone.put("level.ron", &floor());
    let good = fs::read_to_string(phone.path("level.ron")).unwrap();
    let line_of = |text: &str| good.lines().position(|line| line.contains(text)).unwrap() + 1;
    let cut = &good[..good.find("z: 9").unwrap()];
    let cases = [
        (
            "damaged.ron",
            good.replacen("16*stone", "17*stone", 1),
            format!("damaged.ron:{}:", line_of("16*stone")),
        ),
        ("cut.ron", cut.to_owned(), format!("cut.ron:{}:", line_of("z: 9"))),
        (
            "newer.ron",
            good.replace("version: ", "version: 9"),
            format!("newer.ron:{}:", line_of("version")),
        ),
        ("huge.ron", String::new(), "256 MB".to_owned()),
    ];
    let mut steps = "Tap(Map(4.5, 1, 4.5))".to_owned();
    for (name, text, _) in &cases {
        fs::write(phone.path(name), text).unwrap();
        steps += &format!(r#", Settle, Open("{name}"), Report("{name}.json"), {}"#, taps(&["OK"]));
    }
    fs::File::create(phone.path("huge.ron")).unwrap().set_len(300 << 20).unwrap();
    phone.run(
        Some("level.ron"),
        PORTRAIT,
        &format!(r#"{steps}, {}, Report("undone")"#, taps(&["Undo"])),
    );
    for (name, _, message) in &cases {
        let report = phone.report(&format!("{name}.json"));
        report.assert_shows(message);
        assert_eq!(report.count("blocks"), 257);
        assert_stops(phone.app(Some(name), PORTRAIT, "Exit"), message);
    }
    assert_eq!(phone.report("undone").count("blocks"), 256, "its history is kept too");
}

#[test]
fn a_replay_that_cannot_go_on_names_the_step() {
    let phone = Phone::new();
    assert_stops(
        phone.app(None, PORTRAIT, r#"Tap(Control("Draw")), Tap(Control("Teleport"))"#),
        "step 2 of the replay: no control \"Teleport\"",
    );
    assert_stops(phone.app(None, PORTRAIT, "\nPoke(1)"), "touches.ron:2:");
}

#[test]
fn a_failed_export_shows_a_message_that_stays() {
    let phone = Phone::new();
    phone.picks(Some("no such folder/level.ron"));
    let steps = format!(r#"{}, Settle, Wait(60000), Report("failed")"#, taps(&["Menu", "Export"]));
    phone.run(None, PORTRAIT, &steps);
    phone.report("failed").assert_shows("Could not write");
}
