//! Play-test, by touches.

use std::time::Duration;

use serde_json::{Value, json};
use voxpad::unstable::play::{Course, Level, Person, Progress, Session, Start, Tuning};
use voxpad::{Map, Vec2, Vec3};

use crate::maps::{self, cuboid, set};
use crate::phone::{PORTRAIT, Phone, taps};

pub const COURSE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/maps/course.voxpad.ron");
const PUSH_FORWARDS: &str = r#"Down(1, Control("Stick")), Move(1, Beside("Stick", 0, -60))"#;
const JUMP: &str = r#"Down(2, Control("Jump")), Up(2)"#;

fn feet(player: &Value) -> Vec3 {
    serde_json::from_value(player["feet"].clone()).unwrap()
}

/// Runs straight on and jumps before each gap. Gives the milliseconds between jumps, and to the end.
fn rehearse(map: &Map) -> (Vec<u64>, Session) {
    let (mut level, start) = (Level::new(map), Start::at_spawn(map).unwrap());
    let mut session =
        Session::new(&level, Course::of(map), start, Tuning::default(), Person::Third);
    let mut waits = vec![0];
    session.controls.stick = Vec2::Y;
    while session.progress() == Progress::Running && session.timer() < 60.0 {
        let ahead = session.character().feet.as_vec3() + Vec3::new(0.6, 1.5, 0.0);
        if session.character().is_on_ground() && map.raycast(ahead, Vec3::NEG_Y, 3.0).is_none() {
            session.controls.jump = true;
            waits.push(0);
        }
        session.advance(&mut level, Duration::from_millis(50));
        *waits.last_mut().unwrap() += 50;
    }
    (waits, session)
}

#[test]
fn the_sample_course_is_played_from_spawn_to_goal_by_touches() {
    let course = Map::load(COURSE).unwrap();
    let (waits, rehearsal) = rehearse(&course);
    let waits: Vec<_> = waits.iter().map(|wait| format!("Wait({wait})")).collect();
    let phone = Phone::new();
    let steps = format!(
        r#"{}, Report("editing"), {}, Settle, {PUSH_FORWARDS}, {}, Up(1), Report("goal"), {},
        Report("stopped"), Screenshot("path.png"), {}, Report("hidden"), Screenshot("plain.png")"#,
        taps(&["Back", "Course"]),
        taps(&["Play"]),
        waits.join(&format!(", {JUMP}, ")),
        taps(&["Back to editing"]),
        taps(&["Hide path"]),
    );
    phone.run(None, PORTRAIT, &steps);

    let goal = phone.report("goal");
    let player = &goal.0["player"];
    ["Goal!", "10 / 10"].into_iter().for_each(|text| goal.assert_shows(text));
    assert_eq!((&player["deaths"], &player["has_checkpoint"]), (&json!(0), &json!(true)));
    assert_eq!(feet(player), rehearsal.character().feet.as_vec3(), "a replay is exact");

    let [editing, stopped, hidden] = ["editing", "stopped", "hidden"].map(|it| phone.report(it).0);
    assert_eq!(stopped["map"]["camera"], editing["map"]["camera"]);
    assert_eq!(stopped["mesh_assets"], editing["mesh_assets"]);
    assert!(stopped["player"].is_null() && stopped["path_points"].as_u64() > Some(300));
    assert!(hidden["path_points"].is_null());
    assert_eq!(phone.map("maps/Course.voxpad.ron"), course);
}

#[test]
fn three_fingers_run_jump_and_look_at_once_and_none_of_them_edits() {
    let (phone, floor) = (Phone::new(), maps::floor());
    phone.put("floor.voxpad.ron", &floor);
    let steps = format!(
        r#"{}, Report("start"), {PUSH_FORWARDS}, Down(2, Control("Jump")), Down(3, Screen(300, 300)),
        Move(3, Screen(200, 300)), Wait(300), Report("all"), Up(2), Up(3), {}, Report("first"),
        Wait(4000), Up(1), Wait(1000), Report("fallen"), MultiTap(2, Screen(200, 300)),
        Drag([Screen(200, 400), Screen(220, 420)]), {}, Report("stopped")"#,
        taps(&["Play"]),
        taps(&["First person"]),
        taps(&["Stop"]),
    );
    phone.run(Some("floor.voxpad.ron"), PORTRAIT, &steps);

    let [start, all, first, fallen] =
        ["start", "all", "first", "fallen"].map(|name| phone.report(name).0["player"].clone());
    assert!(feet(&start).distance(Vec3::new(8.0, 1.0, 8.0)) < 8.0 && feet(&start).y == 1.0);
    let yaw = all["yaw"].as_f64().unwrap() as f32;
    assert!(yaw > start["yaw"].as_f64().unwrap() as f32 + 0.5, "a drag to the left turns left");
    let moved = feet(&all) - feet(&start);
    assert!(moved.y > 2.0 && moved.dot(-Vec3::new(yaw.sin(), 0.0, yaw.cos())) > 1.2, "{moved}");
    let eye: Vec3 = serde_json::from_value(first["eye"].clone()).unwrap();
    assert!(eye.distance(feet(&first)) < 2.0, "a button works while the stick is held");
    assert!(fallen["deaths"].as_u64() >= Some(1));
    assert!(phone.report("all").control("Undo").is_none());
    assert!(phone.report("stopped").control("Play from here").is_some());
    assert_eq!(phone.map("floor.voxpad.ron"), floor);
}

#[test]
fn play_from_here_ignores_the_spawn_and_the_tuning_is_remembered() {
    let phone = Phone::new();
    let mut course = Map::load(COURSE).unwrap();
    set(&mut course, "stone", cuboid([0, 3, 0], [127, 3, 31]));
    phone.put("course.voxpad.ron", &course);
    let tune = taps(&[
        "Menu",
        "Play from here",
        "Speed and jump",
        "Speed more",
        "Speed more",
        "Jump less",
    ]);
    phone.run(Some("course.voxpad.ron"), PORTRAIT, &format!(r#"{tune}, Report("here")"#));
    let again = format!(r#"{}, Report("spawn")"#, taps(&["Play"]));
    phone.run(Some("course.voxpad.ron"), PORTRAIT, &again);

    let (here, spawn) = (phone.report("here"), phone.report("spawn"));
    here.assert_shows(&format!("Reach: {} blocks across, 1 up", Tuning::new(8, 1).reach()));
    assert!(feet(&here.0["player"]).x > 40.0);
    assert_eq!(feet(&spawn.0["player"]), Vec3::new(5.5, 12.0, 16.5));
    assert_eq!(spawn.0["player"]["tuning"], json!({ "speed": 8, "jump": 1 }));
}

#[test]
fn a_map_with_nothing_to_stand_on_says_so() {
    let phone = Phone::new();
    phone.put("empty.voxpad.ron", &maps::empty(16, 16, 16));
    phone.run(Some("empty.voxpad.ron"), PORTRAIT, &format!(r#"{}, Report("r")"#, taps(&["Play"])));
    phone.report("r").assert_shows("something to stand on");
    assert!(phone.report("r").0["player"].is_null());
}
