//! From inside a closed room, against a magenta sky.

use bevy::prelude::*;
use fastrand::Rng;
use voxpad::unstable::map::{Cell, Edit, Form, Look};
use voxpad::{BlockType, Map, Region};

use super::Studio;
use crate::maps::*;
use crate::picture::Rgb;

const SIZE: IVec3 = IVec3::new(90, 44, 90);

/// Flat walls across several chunks, with lumps of every shape, so that long quads meet short ones.
/// All of it has one green tile, whose neighbours in the tile array are of other colours.
fn uneven_room(rng: &mut Rng) -> Map {
    let mut map = empty(SIZE.x, SIZE.y, SIZE.z);
    let green =
        |name: &str| BlockType::new(name, Look::Tiles([(); 6].map(|()| "green".to_owned())));
    let [wall, patch, lamp] = [green("wall"), green("patch"), green("glow").with_light(15)]
        .map(|block| map.add_block_type(block).unwrap());
    let inside = Region::spanning(IVec3::ONE, SIZE - 2);
    let core = Region::spanning(IVec3::splat(2), SIZE - 3);
    let forms: Vec<_> = Form::all().collect();
    let mut cells = Vec::new();
    for cell in map.bounds().cells().filter(|&cell| !core.contains(cell)) {
        let block = match rng.u32(..150) {
            0 => lamp,
            1..4 => patch,
            _ => wall,
        };
        if !inside.contains(cell) {
            cells.push((cell, Cell::cube(block)));
        } else if rng.u32(..40) == 0 {
            let form = rng.choice(&forms).unwrap();
            cells.push((
                cell,
                Cell::shaped(block, form.shape(), form.facing(), form.is_upside_down()),
            ));
        }
    }
    map.apply(&Edit::of_cells(cells)).unwrap();
    map
}

#[test]
fn no_crack_shows_between_quads_and_no_tile_bleeds_at_any_distance_or_angle() {
    let mut rng = Rng::with_seed(14);
    let mut studio = Studio::sized(uneven_room(&mut rng), 640, 480);
    let is_sky = |[r, g, b]: Rgb| r > g.saturating_add(100) && b > g.saturating_add(100);
    let is_green = |[r, g, b]: Rgb| g >= r.saturating_sub(12) && g >= b;

    // From outside there is both sky and room.
    let eye = Transform::from_xyz(200.0, 150.0, 200.0).looking_at(SIZE.as_vec3() / 2.0, Vec3::Y);
    studio.set(studio.camera, eye);
    let outside = studio.settled();
    assert!(!outside.find(is_sky).is_empty());
    assert!(!outside.find(|pixel| is_green(pixel) && pixel[1] > 80).is_empty());

    for view in 0..50 {
        let mut somewhere =
            || 2.5 + Vec3::new(rng.f32(), rng.f32(), rng.f32()) * (SIZE.as_vec3() - 5.0);
        // Every other view skims the floor.
        let eye = if view % 2 == 0 { somewhere() } else { somewhere().with_y(2.3) };
        studio
            .set(studio.camera, Transform::from_translation(eye).looking_at(somewhere(), Vec3::Y));
        let picture = studio.next_frame();
        assert_eq!(picture.find(is_sky).len(), 0, "cracks in view {view}");
        assert_eq!(
            picture.find(|pixel| !is_green(pixel)).first(),
            None,
            "another tile in view {view}"
        );
        assert!(!picture.find(|pixel| pixel[1] > 40).is_empty(), "view {view} shows lit walls");
    }
}
