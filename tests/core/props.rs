//! Props: their models, their boxes, and placing them.

use std::collections::HashMap;
use std::time::Duration;

use fastrand::Rng;
use voxpad::unstable::map::Orientation;
use voxpad::unstable::map::{Edit, Face, Look, MarkerKind, Markers, Prop, Voxels, Yaw};
use voxpad::unstable::mesh::voxel_quads;
use voxpad::unstable::play::{Course, Level, Person, Playthrough, Start, Tuning};
use voxpad::unstable::tools::{Action, ToolCommand};
use voxpad::unstable::{art, check};
use voxpad::{BlockType, Facing, IVec3, Map, Marker, MarkerId, Region, Vec2, Vec3};

use crate::fixtures::*;
use crate::hand::Hand;

fn random_model(rng: &mut Rng) -> Voxels {
    let size = IVec3::from([(); 3].map(|()| rng.i32(1..9)));
    let choices = [[0; 4], [0; 4], [200, 0, 0, 255], [200, 0, 0, 255], [200, 0, 0, Voxels::GLOWS]];
    let cells = Region::new(IVec3::ZERO, size).cells();
    let mut cells: HashMap<_, _> = cells.map(|at| (at, rng.choice(choices).unwrap())).collect();
    cells.insert(size / 2, [1, 2, 3, 255]);
    Voxels::new(size, |at| cells[&at]).unwrap()
}

fn random_yaw(rng: &mut Rng) -> Yaw {
    Yaw::from_degrees(rng.f64() * 360.0).unwrap()
}

fn random_prop(rng: &mut Rng) -> Prop {
    Prop {
        model: random_model(rng).into(),
        scale: 0.5 + 3.5 * rng.f32(),
        offset: [(); 3].map(|()| 4.0 * rng.f32() - 2.0).into(),
        yaw: random_yaw(rng),
        is_solid: true,
    }
}

/// With a kind named `thing`, and a marker of it at each place.
fn furnished(mut map: Map, prop: Prop, places: impl IntoIterator<Item = (IVec3, Yaw)>) -> Map {
    let mut markers = Markers::clone(map.marker_set());
    let kind = MarkerKind { prop: Some(prop), ..MarkerKind::new("thing", "pin", [0; 3]) };
    markers.put_kind(kind).unwrap();
    for (id, (cell, yaw)) in (1..).zip(places) {
        markers.put(Marker::new(MarkerId::from_bits(id), "thing", cell).with_yaw(yaw)).unwrap();
    }
    map.apply(&Edit::default().with_markers(markers)).unwrap();
    map
}

fn builtin(name: &str) -> Prop {
    art::builtin_prop(name).unwrap().clone()
}

#[test]
fn the_quads_of_a_model_cover_each_open_face_once_in_its_colour_and_look_outwards() {
    let rng = &mut Rng::with_seed(1);
    let builtin = art::builtin_props().iter().map(|(_, prop)| Voxels::clone(&prop.model));
    for model in builtin.chain((0..200).map(|_| random_model(rng))) {
        let mut covered = HashMap::new();
        for quad in voxel_quads(&model) {
            let [a, b, c, _] =
                quad.corners.map(|it| ((it - model.point(IVec3::ZERO)) * 16.0).as_ivec3());
            let normal = quad.face.normal();
            assert_eq!((b - a).cross(c - b).signum(), normal);
            let behind = [a, c, a - normal].into_iter();
            let [min, end] =
                [IVec3::min, IVec3::max].map(|end| behind.clone().reduce(end).unwrap());
            for cell in Region::new(min, end - min).cells() {
                assert_eq!(covered.insert((cell, normal), quad.voxel), None);
            }
        }
        let cells = Region::new(IVec3::ZERO, model.size()).cells();
        let open = cells
            .flat_map(|cell| Face::ALL.map(|face| (cell, face.normal())))
            .filter(|&(cell, normal)| model.at(cell + normal).is_none())
            .filter_map(|side| Some((side, model.at(side.0)?)));
        assert_eq!(covered, open.collect());
    }
}

#[test]
fn a_built_in_prop_is_light_enough_to_have_hundreds_and_the_check_counts_them() {
    for (name, prop) in art::builtin_props() {
        let triangles = 2 * voxel_quads(&prop.model).len();
        assert!(triangles <= 500, "{name} has {triangles} triangles");
    }
    let is_warned = |count| {
        let places = (0..count).map(|_| (at(3, 1, 3), Yaw::default()));
        let warnings = check::warnings(&furnished(lawn(), builtin("guard"), places));
        warnings.iter().any(|warning| warning.message.to_string().contains("triangles"))
    };
    assert_eq!([100, 2000].map(is_warned), [false, true]);
}

#[test]
fn the_box_of_a_prop_is_the_least_around_its_turned_voxels() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..200 {
        let prop = random_prop(rng);
        let map = furnished(lawn(), prop.clone(), [(at(-3, 5, 40), random_yaw(rng))]);
        let marker = map.markers().next().unwrap();
        let corners = voxel_quads(&prop.model).into_iter().flat_map(|quad| quad.corners);
        let placed = corners.map(|corner| {
            marker.position()
                + marker.rotation() * (prop.offset + prop.rotation() * corner * prop.scale)
        });
        let [min, max] = [Vec3::min, Vec3::max].map(|end| placed.clone().reduce(end).unwrap());
        let [own_min, own_max] = map.prop_box(marker).unwrap();
        assert!(own_min.abs_diff_eq(min, 1e-3) && own_max.abs_diff_eq(max, 1e-3), "{prop:?}");
    }
}

#[test]
fn a_sweep_among_props_stops_where_a_test_of_every_box_does() {
    let (rng, mut hits) = (&mut Rng::with_seed(3), 0);
    let around = Region::spanning(at(-10, -10, -10), at(20, 10, 10));
    for _ in 0..40 {
        let places: Vec<_> =
            (0..150).map(|_| (random_position(rng, around), random_yaw(rng))).collect();
        let map = furnished(lawn(), random_prop(rng), places);
        for _ in 0..20 {
            let [from, to] = [(); 2].map(|()| random_position(rng, around).as_vec3() + rng.f32());
            let half = Vec3::new(0.3, 0.85, 0.3);
            let entries = map.markers().filter_map(|marker| {
                let [min, max] = map.prop_box(marker)?;
                let [a, b] = [min - half, max + half].map(|side| (side - from) / (to - from));
                let (enters, leaves) = (a.min(b).max_element(), a.max(b).min_element());
                (enters < leaves && leaves > 0.0 && enters <= 1.0).then_some([enters, leaves])
            });
            let first = entries.min_by(|a, b| a[0].total_cmp(&b[0]));
            // A start inside a box and a mere graze are the sweep's own business.
            if first.is_some_and(|[enters, leaves]| enters < 0.0 || leaves - enters < 1e-3) {
                continue;
            }
            let found = map.sweep_props(from, half, to - from).map(|hit| hit.distance());
            let expected = first.map(|[enters, _]| enters * from.distance(to));
            assert!(
                found.is_some() == expected.is_some()
                    && found.zip(expected).is_none_or(|(a, b)| (a - b).abs() < 0.01),
                "{found:?}, not {expected:?}"
            );
            hits += usize::from(found.is_some());
        }
    }
    assert!(hits > 200, "{hits} hits");
}

#[test]
fn a_solid_barrel_stops_the_character_and_can_be_stood_on_and_a_sign_stops_nothing() {
    let feet_after = |name: &str, start: IVec3, stick: Vec2| {
        let map = furnished(lawn(), builtin(name), [(at(8, 1, 4), Facing::West.into())]);
        let start = Start::of(
            &Marker::new(MarkerId::from_bits(9), "spawn", start).with_facing(Facing::East),
        );
        let mut level = Level::new(&map);
        let mut run =
            Playthrough::new(&level, Course::of(&map), start, Tuning::default(), Person::Third);
        run.controls.stick = stick;
        (0..100).for_each(|_| run.advance(&mut level, Duration::from_millis(20)));
        run.character().feet.as_vec3()
    };
    let stopped = feet_after("barrel", at(4, 1, 4), Vec2::Y);
    assert!(stopped.abs_diff_eq(Vec3::new(8.5 - 7.0 / 16.0 - 0.3, 1.0, 4.5), 1e-3), "{stopped}");
    assert_eq!(feet_after("barrel", at(8, 5, 4), Vec2::ZERO).y, 2.0);
    assert!(feet_after("sign", at(4, 1, 4), Vec2::Y).x > 12.0);
}

#[test]
fn a_yaw_turns_and_mirrors_as_the_way_that_it_looks_does() {
    let rng = &mut Rng::with_seed(4);
    let mut by = Orientation::default();
    for _ in 0..200 {
        by = if rng.bool() { by.turned() } else { by.flipped(rng.usize(..3)) };
        let yaw = random_yaw(rng);
        let ahead = |yaw: Yaw| (yaw.rotation() * Vec3::NEG_Z * 10_000.0).round().as_ivec3();
        assert!((ahead(by.yaw(yaw)) - by.vector(ahead(yaw))).abs().max_element() <= 1);
        assert_eq!(by.inverse().yaw(by.yaw(yaw)), yaw);
    }
}

#[test]
fn a_prop_faces_the_builder_a_drag_turns_it_finely_and_a_touch_anywhere_on_it_takes_it() {
    let tall = Prop { scale: 4.0, ..builtin("guard") };
    let mut hand = Hand::on(furnished(lawn(), tall, []), "marker");
    hand.run(ToolCommand::MarkerKind("thing".into()));
    hand.tap(hand.over(4.5, 1.0, 18.5));
    let first = hand.marker().unwrap().clone();
    assert_eq!(first.facing(), hand.camera().ahead().turned().turned());

    hand.drag(&[hand.over(18.5, 1.0, 6.5), hand.over(20.5, 1.0, 5.5), hand.over(22.5, 1.0, 4.5)]);
    assert_eq!(hand.marker().unwrap().yaw().degrees(), 60.0);
    hand.buttons(&[Action::Turn]);
    assert_eq!(hand.marker().unwrap().yaw().degrees(), 150.0);

    hand.tap(hand.over(4.5, 7.0, 18.5));
    assert_eq!((hand.marker(), hand.places().len()), (Some(&first), 2));
}

#[test]
fn barrels_are_tapped_down_side_by_side_and_a_key_can_be_taken() {
    for name in ["barrel", "key"] {
        // Small enough to be seen from near by, where props have no icons.
        let mut yard = empty(at(14, 4, 14));
        fill(&mut yard, at(0, 0, 0), at(13, 0, 13), "grass");
        let mut hand = Hand::above(furnished(yard, builtin(name), []), "marker");
        assert!(hand.over(6.0, 1.0, 7.0).distance(hand.over(7.0, 1.0, 7.0)) < 22.0);
        hand.run(ToolCommand::MarkerKind("thing".into()));
        for x in [6, 7, 8, 6] {
            hand.trace(&[[x, 7]]);
        }
        assert_eq!(hand.places(), [6, 7, 8].map(|x| at(x, 1, 7)), "{name}");
        assert_eq!(hand.marker().unwrap().region().min(), at(6, 1, 7));
    }
}

fn in_colour(size: IVec3, cells: impl Iterator<Item = IVec3>) -> Map {
    let mut map = empty(size);
    map.add_block_type(BlockType::new("paint", Look::Color([10, 20, 30, 255]))).unwrap();
    map.set_blocks(cells.map(|cell| (cell, "paint"))).unwrap();
    map
}

#[test]
fn plain_cubes_become_a_voxel_each_and_too_many_become_fewer() {
    let made =
        art::miniature(&in_colour(at(9, 9, 9), [at(2, 1, 3), at(4, 5, 3)].into_iter())).unwrap();
    assert_eq!((made.model.size(), made.coarseness, made.model.face_count()), (at(3, 5, 1), 1, 12));
    assert_eq!(made.model.at(at(2, 4, 0)), Some([10, 20, 30, 255]));

    let long = in_colour(at(150, 2, 2), Region::new(IVec3::ZERO, at(150, 2, 2)).cells());
    let made = art::miniature(&long).unwrap();
    assert_eq!((made.model.size(), made.coarseness), (at(50, 1, 1), 3));
    let all = Region::new(IVec3::ZERO, IVec3::splat(30)).cells();
    let chequered = in_colour(IVec3::splat(30), all.filter(|cell| cell.element_sum() % 2 == 0));
    assert_eq!(art::miniature(&chequered).unwrap().coarseness, 2);

    let mut unseen = empty(at(4, 4, 4));
    assert!(art::miniature(&unseen).is_none());
    fill(&mut unseen, at(0, 0, 0), at(1, 1, 1), "barrier");
    assert!(art::miniature(&unseen).is_none());
}

#[test]
fn a_stamp_keeps_its_shapes_and_its_glow_and_every_block_and_stamp_makes_a_model() {
    let mut lamp = empty(at(1, 3, 1));
    fill(&mut lamp, at(0, 0, 0), at(0, 1, 0), "fence");
    fill(&mut lamp, at(0, 2, 0), at(0, 2, 0), "lamp");
    let model = art::miniature(&lamp).unwrap().model;
    let layer =
        |y| Region::spanning(at(0, y, 0), at(7, y, 7)).cells().filter_map(|it| model.at(it));
    assert_eq!(layer(3).map(|voxel| voxel[3]).collect::<Vec<_>>(), [255; 4]);
    assert_eq!(layer(20).map(|voxel| voxel[3]).collect::<Vec<_>>(), [Voxels::GLOWS; 64]);

    for block in art::builtin_blocks().iter().filter(|block| !block.is_invisible()) {
        let mut one = empty(IVec3::ONE);
        fill(&mut one, IVec3::ZERO, IVec3::ZERO, block.name());
        assert_eq!(art::miniature(&one).unwrap().model.size(), IVec3::splat(8), "{}", block.name());
    }
    for (name, stamp) in art::builtin_stamps() {
        let made = art::miniature(&stamp).unwrap();
        let icon = art::prop_icon(&made.model, 32);
        assert!(made.coarseness == 1 && icon.rgba.iter().any(|pixel| pixel[3] == 255), "{name}");
    }
}
