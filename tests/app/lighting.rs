use glam::{IVec3, Vec3};
use voxpad::{Facing, Shape};

use crate::maps::*;
use crate::phone::{PORTRAIT, Phone, taps};

fn brightness(pixel: [u8; 3]) -> u32 {
    pixel.map(u32::from).iter().sum()
}

#[test]
fn the_time_slider_moves_the_sun_with_no_remesh_and_is_saved_as_one_undo_step() {
    let phone = Phone::new();
    let mut map = empty(16, 16, 16);
    add_color(&mut map, "plain", [200, 200, 200]);
    set(&mut map, "plain", cuboid([4, 0, 4], [11, 5, 11]));
    phone.put("level.ron", &map);
    // The track is 254 points long here, for 24 hours.
    let slide = |to: i32| {
        format!(
            r#"Drag([Control("Time of day"), Beside("Time of day", 20, 0), Beside("Time of day", {to}, 0)])"#
        )
    };
    let shoot = |name: &str| format!(r#"Screenshot("{name}.png"), Report("{name}")"#);
    let steps = [
        taps(&["Light"]),
        shoot("day"),
        slide(-53),
        shoot("morning"),
        slide(58),
        shoot("dusk"),
        slide(125),
        shoot("night"),
        r#"Down(0, Control("Time of day")), Wait(50), Wait(50), Move(0, Beside("Time of day", -40, 0)), Wait(50), Wait(50), Cancel(0), Wait(50),
        Tap(Control("Erase")), Report("cancelled")"#.into(),
        taps(&["Undo"]),
    ];
    phone.run(Some("level.ron"), PORTRAIT, &steps.join(", "));
    assert_eq!(phone.map("level.ron").time_of_day(), 17.5);
    phone.report("dusk").assert_shows("17:30");
    phone.report("cancelled").assert_shows("23:50");

    let day = phone.report("day");
    let at = |name: &str, point: Vec3| {
        assert_eq!(phone.report(name).count("chunks_meshed"), day.count("chunks_meshed"));
        phone.picture(&format!("{name}.png")).at_point(&day, point)
    };
    let (top, east, south) =
        (Vec3::new(8.0, 6.0, 8.0), Vec3::new(12.0, 3.0, 8.0), Vec3::new(8.0, 3.0, 12.0));
    assert!(
        brightness(at("day", top)) > brightness(at("day", south))
            && brightness(at("day", south)) > brightness(at("day", east))
    );
    assert!(
        brightness(at("morning", east)) > brightness(at("morning", top)),
        "the sun rises in the east"
    );
    let [red, _, blue] = at("dusk", south);
    assert!(red > blue + 20, "the low sun is warm");
    assert!(brightness(at("night", top)) < brightness(at("day", top)) / 2);
    let sky = |name: &str| phone.picture(&format!("{name}.png")).at([195.0, 130.0].into());
    assert!(
        sky("dusk")[0] > sky("dusk")[2]
            && sky("day")[2] > sky("day")[0]
            && brightness(sky("night")) < 250
    );
}

#[test]
fn a_cave_is_dark_until_a_lamp_warms_it_or_full_brightness_is_on() {
    let phone = Phone::new();
    let mut map = empty(16, 16, 16);
    add_color(&mut map, "plain", [200, 200, 200]);
    set(&mut map, "plain", cuboid([0, 0, 0], [15, 9, 15]));
    // Open towards the camera, where the map ends and no sunlight comes in.
    set(&mut map, "air", cuboid([1, 1, 1], [15, 8, 15]));
    // To pick from. It stands on the roof, so it lights nothing below.
    set(&mut map, "lamp", [IVec3::new(8, 10, 8)]);
    phone.put("level.ron", &map);
    let steps = format!(
        r#"Screenshot("dark.png"), Report("view"), {}, Screenshot("bright.png"), {}, Tap(Map(10.5, 1, 13.5)), Screenshot("lit.png")"#,
        taps(&["Light", "Full brightness"]),
        taps(&["Full brightness", "Close light", "Pick"]) + ", Tap(Map(8.5, 11, 8.5))",
    );
    phone.run(Some("level.ron"), PORTRAIT, &steps);
    let floor = |name: &str| {
        phone.picture(name).at_point(&phone.report("view"), Vec3::new(12.5, 1.0, 12.5))
    };
    assert!(brightness(floor("dark.png")) < 100 && brightness(floor("bright.png")) > 500);
    let [red, _, blue] = floor("lit.png");
    assert!(red > 130 && red > blue + 40, "{:?}", floor("lit.png"));
}

#[test]
fn shapes_are_chosen_follow_the_drag_and_turn_at_a_tap() {
    let phone = Phone::new();
    phone.put("level.ron", &floor());
    let steps = [
        taps(&["Shape", "Stairs", "Line"]),
        "Drag([Map(3.5, 1, 3.5), Map(7.5, 1, 3.5)]), Drag([Map(12.5, 1, 9.5), Map(12.5, 1, 4.5)])"
            .into(),
        taps(&["Shape", "Ramp"]),
        "Drag([Map(3.5, 1, 12.5), Map(7.5, 1, 12.5)])".into(),
        taps(&["Turn", "Flip"]),
    ];
    phone.run(Some("level.ron"), PORTRAIT, &steps.join(", "));
    let map = phone.map("level.ron");
    let form_at = |x, z| {
        map.form_at(IVec3::new(x, 1, z))
            .map(|form| (form.shape(), form.facing(), form.is_upside_down()))
    };
    assert_eq!(map.block_count(), 256 + 5 + 6 + 5);
    assert_eq!(form_at(5, 3), Some((Shape::Stairs, Facing::East, false)));
    assert_eq!(form_at(12, 6), Some((Shape::Stairs, Facing::North, false)));
    assert_eq!(form_at(5, 12), Some((Shape::Ramp, Facing::South, true)));
}

#[test]
fn the_cutaway_offers_full_brightness_only_where_it_opens_an_unlit_room() {
    let phone = Phone::new();
    let mut map = empty(16, 16, 16);
    set(&mut map, "white", cuboid([2, 0, 2], [13, 5, 13]));
    phone.put("solid.ron", &map);
    set(&mut map, "air", cuboid([3, 1, 3], [12, 4, 12]));
    phone.put("room.ron", &map);
    let cut = taps(&["Top view", "Aids", "Cutaway"]);
    phone.run(Some("solid.ron"), PORTRAIT, &format!(r#"{cut}, Report("solid")"#));
    assert!(!phone.report("solid").shows("dark inside"));

    let steps = format!(
        r#"{cut}, Report("dark"), Screenshot("dark.png"), {}, Screenshot("lit.png")"#,
        taps(&["Brighten"])
    );
    phone.run(Some("room.ron"), PORTRAIT, &steps);
    let [dark, lit] = ["dark.png", "lit.png"].map(|name| {
        brightness(phone.picture(name).at_point(&phone.report("dark"), Vec3::new(8.0, 1.0, 8.0)))
    });
    assert!(dark < 200 && lit > 450, "{dark} and {lit}");
}
