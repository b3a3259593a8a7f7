//! A .glb's tiles, colours and light.

use glam::{Vec2, Vec4};
use voxpad::unstable::art;
use voxpad::unstable::map::{BlockType, Edit, Face, Look, Tile, TimeOfDay};
use voxpad::{Form, IVec3, Map, Region, Transparency, Vec3};

use super::glb_file::{Glb, items};
use super::{cubes, map_of};

fn floor() -> impl Iterator<Item = IVec3> {
    Region::new(IVec3::new(-5, -1, -20), IVec3::new(30, 1, 20)).cells()
}

fn at_hour(mut map: Map, hours: f32) -> Map {
    map.apply(&Edit::of_time(TimeOfDay::from_hours(hours))).unwrap();
    map
}

/// The colour at the corner nearest to `point` among faces that look that way.
fn color_near(glb: &Glb, face: Face, point: Vec3) -> Vec4 {
    let facing = glb.drawn().into_iter().filter(|each| each.normals[0] == face.normal().as_vec3());
    let corners = facing.flat_map(|each| each.positions.into_iter().zip(each.colors));
    corners.min_by(|a, b| a.0.distance(point).total_cmp(&b.0.distance(point))).unwrap().1
}

#[test]
fn each_face_shows_its_own_tile_upright_and_once_a_block() {
    let mut types = art::builtin_types();
    let names = Face::ALL.map(|face| format!("dice:{},0", face as u8));
    for (face, name) in (0..).zip(&names) {
        types
            .put_tile(name, Tile::new((0..9).map(|at| [face, at, 0, 255]).collect()).unwrap())
            .unwrap();
    }
    types.add(BlockType::new("dice", Look::Tiles(names.clone()))).unwrap();
    let cells = Region::new(IVec3::new(-4, -2, -35), IVec3::new(9, 3, 7)).cells();
    let map = map_of(types, cells.map(|at| (at, "dice", Form::CUBE)));
    let glb = Glb::of(&map);
    let (x, y, z) = (Vec3::X, Vec3::Y, Vec3::Z);
    let right_and_down = [(-z, -y), (z, -y), (x, z), (x, z), (x, -y), (-x, -y)];
    for ((face, name), (right, down)) in Face::ALL.into_iter().zip(names).zip(right_and_down) {
        let mut triangles = glb.drawn();
        triangles.retain(|each| each.normals[0] == face.normal().as_vec3());
        assert!(!triangles.is_empty());
        for triangle in triangles {
            assert_eq!(glb.picture(&triangle), art::tile_picture(map.types(), &name));
            let [a, b, c] = [0, 1, 2].map(|corner| {
                let at = triangle.positions[corner];
                triangle.uvs[corner] - Vec2::new(at.dot(right), at.dot(down))
            });
            assert_eq!([b, c, a.round()], [a; 3], "{face:?}");
        }
    }
    let [sampler] = items(&glb.json["samplers"]) else { panic!("one sampler") };
    let (nearest, repeat) = (9728, 10497);
    assert_eq!(["magFilter", "wrapS", "wrapT"].map(|key| &sampler[key]), [nearest, repeat, repeat]);
}

#[test]
fn see_through_types_get_unlit_materials_that_cut_out_or_blend() {
    for (name, mode) in [("stone", "OPAQUE"), ("leaves", "MASK"), ("glass", "BLEND")] {
        let glb = Glb::of(&cubes(name, [IVec3::ZERO]));
        let triangle = &glb.drawn()[0];
        let material = glb.material(triangle);
        assert_eq!(material["alphaMode"], mode);
        assert_eq!(material["doubleSided"], name == "leaves");
        assert!(material["extensions"].get("KHR_materials_unlit").is_some());
        assert_eq!(glb.picture(triangle), art::tile(name));
    }
}

#[test]
fn a_plain_colour_is_in_the_vertices_as_linear_light_with_its_alpha() {
    let side_of = |color, transparency| {
        let mut types = art::builtin_types();
        types
            .add(BlockType::new("plain", Look::Color(color)).with_transparency(transparency))
            .unwrap();
        let glb = Glb::of(&map_of(types, [(IVec3::ZERO, "plain", Form::CUBE)]));
        assert_eq!(glb.json.get("images"), None);
        color_near(&glb, Face::North, Vec3::ZERO)
    };
    for (transparency, alpha) in [(Transparency::Opaque, 1.0), (Transparency::Translucent, 0.2)] {
        let ratio = side_of([255, 128, 0, 51], transparency) / side_of([255; 4], transparency);
        assert!(ratio.abs_diff_eq(Vec4::new(1.0, 0.2159, 0.0, alpha), 0.001), "{ratio}");
    }
}

#[test]
fn open_ground_takes_the_light_of_the_maps_time_of_day() {
    let top = |hours| {
        color_near(&Glb::of(&at_hour(cubes("stone", floor()), hours)), Face::Up, Vec3::ZERO)
    };
    // Worked by hand from the night's palette: ambient, the moon at 0.876, and the gloom.
    let midnight = top(0.0);
    assert!(midnight.abs_diff_eq(Vec4::new(0.0888, 0.1233, 0.2439, 1.0), 0.001), "{midnight}");
    assert_eq!(top(12.0), Vec4::ONE);
    assert!(top(17.8).x > 1.2 * top(17.8).z, "{}", top(17.8));
}

#[test]
fn a_closed_room_is_dark_until_a_lamp_glows_in_it() {
    let (outer, inner) = [0, 1]
        .map(|by| Region::spanning(IVec3::new(-5, -3, -9) + by, IVec3::new(9, 4, 4) - by))
        .into();
    let walls =
        || outer.cells().filter(|&at| !inner.contains(at)).map(|at| (at, "stone", Form::CUBE));
    let dark = Glb::of(&map_of(art::builtin_types(), walls()));
    let lit =
        Glb::of(&map_of(art::builtin_types(), walls().chain([(IVec3::ZERO, "lamp", Form::CUBE)])));
    let [near, far] = [0.0, 6.0].map(|x| color_near(&lit, Face::Up, Vec3::new(x, -2.0, 0.0)));
    assert!(color_near(&dark, Face::Up, Vec3::NEG_Y * 2.0).truncate().max_element() < 0.03);
    assert!(near.x > 2.0 * far.x && far.x > 0.05 && far.x > 2.0 * far.z, "{near} {far}");
    assert_eq!(color_near(&lit, Face::Down, Vec3::ZERO), Vec4::ONE);
}

#[test]
fn the_foot_of_a_wall_is_shaded() {
    let foot = IVec3::new(5, 0, -10);
    let glb = Glb::of(&at_hour(cubes("stone", floor().chain([foot])), 17.0));
    let [beside, away] =
        [0.0, 4.0].map(|by| color_near(&glb, Face::Up, foot.as_vec3() - Vec3::X * by));
    assert!((beside.y / away.y - 0.68).abs() < 0.01, "{beside} {away}");
}
