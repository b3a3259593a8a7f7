//! The sea in the editor and in play-test.

use voxpad::unstable::map::{Edit, Markers};
use voxpad::unstable::water::PRESETS;
use voxpad::{IVec3, Marker, MarkerId, Vec2};

use crate::maps::{cuboid, empty, set};
use crate::phone::{PORTRAIT, Phone, taps};

#[test]
fn the_sea_is_still_in_the_editor_and_in_play_it_moves_tints_the_view_and_bears_a_swimmer() {
    let mut map = empty(32, 24, 32);
    set(&mut map, "white", cuboid([0, 0, 0], [31, 0, 31]));
    let mut markers = Markers::default();
    markers.put(Marker::new(MarkerId::from_bits(1), "spawn", IVec3::new(16, 1, 20))).unwrap();
    markers.put(Marker::new(MarkerId::from_bits(2), "float", IVec3::new(17, 1, 16))).unwrap();
    map.apply(&Edit::default().with_markers(markers).with_sea(Some(PRESETS[1].1(12.0)))).unwrap();
    let phone = Phone::new();
    phone.put("level.ron", &map);
    let steps = format!(
        r#"Screenshot("first.png"), Wait(900), Screenshot("later.png"), {}, Wait(50),
        Screenshot("under.png"), {} Report("afloat"), Screenshot("afloat.png"), Wait(700),
        Screenshot("moved.png"), {}, Screenshot("stopped.png")"#,
        taps(&["Play"]),
        "Wait(2000), ".repeat(6),
        taps(&["Stop", "Hide path"]),
    );
    phone.run(Some("level.ron"), PORTRAIT, &steps);

    let row = |name: &str, y: f32| {
        let picture = phone.picture(name);
        (20..300).map(|x| picture.at(Vec2::new(x as f32, y))).collect::<Vec<_>>()
    };
    assert!(row("first.png", 400.0) == row("later.png", 400.0));
    assert!(row("first.png", 400.0) == row("stopped.png", 400.0));
    assert!(row("afloat.png", 560.0) != row("moved.png", 560.0));
    assert!(
        row("under.png", 560.0).iter().all(|&[red, _, blue]| red + 40 < blue),
        "the white bed is blue"
    );
    let player = &phone.report("afloat").0["player"];
    assert_eq!(player["stance"], "Swimming");
    assert!((10.3..11.5).contains(&player["feet"][1].as_f64().unwrap()), "{player}");
}
