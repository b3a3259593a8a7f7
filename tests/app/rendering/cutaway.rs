//! The cutaway, and the view without perspective that goes with it.

use glam::{IVec3, Vec3};
use voxpad::unstable::map::{Cell, Edit};
use voxpad::{Form, Map, Region};

use super::{SKY, Studio, brightness, hue};
use crate::maps::*;

#[test]
fn the_cut_opens_a_room_leaves_it_dark_and_caps_its_walls_with_no_remesh() {
    let mut map = empty(16, 48, 16);
    add_color(&mut map, "plain", [200, 0, 0]);
    add_color(&mut map, "core", [0, 0, 200]);
    set(&mut map, "plain", cuboid([0, 28, 0], [15, 38, 15]));
    set(&mut map, "air", cuboid([3, 30, 3], [12, 36, 12]));
    let mut studio = Studio::new(map);
    studio.look([8.0, 32.0, 8.0], [0.2, 1.0, 0.3], 24.0);
    let whole = studio.settled();
    let meshed = studio.drawn().stats().total_chunks;
    let floor = [8.0, 30.0, 8.0];
    assert!(brightness(studio.at(&whole, floor)) > 180);

    // Within the lower chunk, on the border, and within the upper one.
    for level in [31, 32, 34] {
        studio.settings().cut_level = Some(level);
        let cut = studio.settled();
        let [red, green, _] = studio.at(&cut, [1.5, level as f32, 8.5]);
        assert!(red > 200 && (90..150).contains(&green), "a whitened cap at {level}");
        assert!(brightness(studio.at(&cut, floor)) < 40, "no sun at {level}");
        assert_eq!(hue(studio.at(&cut, [8.0, level as f32 - 0.5, 16.0])), "red");
        assert_eq!(studio.at(&cut, [8.0, level as f32, -0.3]), SKY);
    }
    assert_eq!(studio.drawn().stats().total_chunks, meshed);

    // This block is buried, so only its cap can show the edit.
    studio.edit(|map| set(map, "core", [IVec3::new(1, 33, 8)]));
    let edited = studio.settled();
    let [red, _, blue] = studio.at(&edited, [1.5, 34.0, 8.5]);
    assert!(blue > 200 && red < 150);

    studio.settings().cut_level = None;
    assert!(studio.settled() == whole);
}

#[test]
fn a_cut_map_covers_the_same_pixels_as_one_with_its_upper_blocks_removed() {
    let mut rng = fastrand::Rng::with_seed(3);
    let bounds = Region::new(IVec3::new(0, -36, 0), IVec3::new(9, 6, 9));
    let mut map = Map::new(bounds, voxpad::unstable::art::builtin_types()).unwrap();
    let forms: Vec<_> = Form::all().collect();
    let stone = Cell::cube(map.types().find("stone").unwrap());
    let mut pick = |at| (rng.u8(..4) == 0).then(|| (at, stone.with_form(forms[rng.usize(..19)])));
    map.apply(&Edit::of_cells(bounds.cells().filter_map(&mut pick))).unwrap();
    let mut studio = Studio::new(map.clone());
    for (level, from) in [(-34, [1.0, 0.9, 0.6]), (-32, [-0.7, -0.8, -1.0])] {
        studio.look([4.5, -34.0, 4.5], from, 14.0);
        studio.edit(|shown| *shown = map.clone());
        studio.settings().cut_level = Some(level);
        let cut = studio.settled();
        studio.settings().cut_level = None;
        studio.edit(|map| set(map, "air", bounds.cells().filter(|cell| cell.y >= level)));
        let removed = studio.settled();
        let only_in = |a: &crate::picture::Picture, b: &crate::picture::Picture| {
            a.find(|pixel| pixel == SKY).into_iter().filter(|&at| b.at(at) != SKY).count()
        };
        assert!(removed.find(|pixel| pixel != SKY).len() > 10_000);
        // The top edges of cut walls do not overlap, which moves an outline by a tenth of a pixel.
        let differing = [only_in(&cut, &removed), only_in(&removed, &cut)];
        assert!(differing[0] < 60 && differing[1] < 5, "{differing:?} at level {level}");
    }
}

#[test]
fn no_crack_shows_between_merged_quads_without_perspective() {
    let mut rng = fastrand::Rng::with_seed(9);
    let mut map = empty(128, 1, 128);
    set(&mut map, "stone", cuboid([0, 0, 0], [127, 0, 127]));
    set(&mut map, "sand", (0..1500).map(|_| IVec3::new(rng.i32(0..128), 0, rng.i32(0..128))));
    let mut studio = Studio::new(map);
    for _ in 0..6 {
        let from = Vec3::new(rng.f32() - 0.5, 0.6, rng.f32() - 0.5);
        studio.look([64.0, 1.0, 64.0], from.into(), 40.0 + rng.f32() * 10.0);
        assert_eq!(studio.settled().find(|pixel| pixel == SKY), [], "from {from}");
    }
}
