//! Models and corners: their sizes, their joins, and that everything follows the same solid.

use std::collections::BTreeMap;

use fastrand::Rng;
use voxpad::unstable::art;
use voxpad::unstable::collide::{Convex, ShapeCache};
use voxpad::unstable::edit::{Change, TypeChange};
use voxpad::unstable::format;
use voxpad::unstable::light::Lighting;
use voxpad::unstable::map::{Cell, ChunkPos, Edit, Face, Facing, Form, Model, Orientation};
use voxpad::unstable::mesh::{Budget, Capper, ChunkMesh, Layer, cap_mesh, most_quads};
use voxpad::unstable::workers::Waker;
use voxpad::{Block, IVec3, Map, Region, Shape, Vec3};

use crate::fixtures::{at, cell, random_position};
use crate::remeshing::{Screen, relit_and_rebuilt};
use crate::solids::strike;
use crate::surface::assert_vertices_lit_right;

/// Opaque and solid, so that what is drawn can be held against what is there.
const OPAQUE: [&str; 13] = [
    "stone",
    "stone",
    "brick",
    "grass",
    "log",
    "fence",
    "stone_wall",
    "trapdoor",
    "post",
    "lantern",
    "plate",
    "snow_layer",
    "bed",
];
const OTHERS: [&str; 6] = ["pane", "bars", "ladder", "wheat", "glass", "torch"];

/// Around zero, where eight chunks meet.
fn yard() -> Map {
    Map::new(Region::new(IVec3::splat(-3), IVec3::splat(6)), art::new_map_types()).unwrap()
}

fn any_cell(rng: &mut Rng, map: &Map, names: &[&str]) -> Cell {
    let stepped = |rng: &mut Rng| {
        let shape = [Shape::Stairs, Shape::Ramp][rng.usize(..2)];
        Form::new(shape, Facing::ALL[rng.usize(..4)], rng.u8(..4) == 0)
    };
    match rng.u8(..10) {
        ..3 => Cell::AIR,
        3..6 => cell(map, "stone").with_form(stepped(rng)),
        _ => {
            let form = Form::all_with_laid().nth(rng.usize(..45)).unwrap_or(Form::CUBE);
            map.types().fitted(cell(map, names[rng.usize(..names.len())]), form)
        }
    }
}

fn jumble(rng: &mut Rng, names: &[&str]) -> Map {
    let mut map = yard();
    let cells: Vec<_> = map.bounds().cells().map(|it| (it, any_cell(rng, &map, names))).collect();
    map.apply(&Edit::of_cells(cells)).unwrap();
    map
}

fn any_point(rng: &mut Rng) -> Vec3 {
    Vec3::new(rng.f32(), rng.f32(), rng.f32())
}

fn triangles(meshes: &BTreeMap<ChunkPos, ChunkMesh>) -> Vec<[Vec3; 3]> {
    let of_chunk = |(pos, mesh): (&ChunkPos, &ChunkMesh)| {
        let quads = Layer::ALL.into_iter().flat_map(|layer| mesh.quads(layer));
        let corners =
            quads.map(|it| it.vertices().map(|at| pos.origin().as_vec3() + at.position()));
        corners.flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]).collect::<Vec<_>>()
    };
    meshes.iter().flat_map(of_chunk).filter(|[a, b, c]| a != b && b != c && c != a).collect()
}

/// The box around what is drawn of the block at zero, in sixteenths.
fn extent(map: &Map) -> [IVec3; 2] {
    let pieces = map.solid_in(IVec3::ZERO).drawn().pieces().iter();
    let ends =
        pieces.fold([Vec3::ONE, Vec3::ZERO], |[min, max], it| [min.min(it.min), max.max(it.max)]);
    ends.map(|end| (end * 16.0).as_ivec3())
}

/// How high the ground is at the four corners of a cell: north-west, north-east, south-west, south-east.
fn heights(map: &Map, x: i32, z: i32) -> [u8; 4] {
    [[0.02, 0.01], [0.98, 0.01], [0.02, 0.99], [0.98, 0.99]].map(|[across, down]| {
        let above = Vec3::new(x as f32 + across, 2.5, z as f32 + down);
        (map.raycast(above, Vec3::NEG_Y, 9.0).unwrap().position().y * 2.0).round() as u8
    })
}

#[test]
fn models_have_their_sizes() {
    let lone = |block: Block| {
        let mut map = yard();
        map.set_block(IVec3::ZERO, block).unwrap();
        extent(&map)
    };
    let flat = Block::new("trapdoor").with_shape(Shape::Slab);
    assert_eq!(lone(flat), [at(0, 0, 0), at(16, 3, 16)]);
    assert_eq!(lone(flat.upside_down()), [at(0, 13, 0), at(16, 16, 16)]);
    assert_eq!(lone(Block::new("door").with_facing(Facing::North)), [at(0, 0, 0), at(16, 16, 3)]);
    for (name, width) in [("pane", 2), ("fence", 4), ("post", 4), ("stone_wall", 8)] {
        let margin = (16 - width) / 2;
        assert_eq!(lone(name.into()), [at(margin, 0, margin), at(16 - margin, 16, 16 - margin)]);
    }
    assert_eq!([lone("bed".into())[1].y, lone("carpet".into())[1].y], [9, 1]);
    for count in 1..=8 {
        let deep = Block::new("snow_layer").with_form(Form::of_layers(count));
        assert_eq!(lone(deep)[1].y, 2 * i32::from(count));
    }
}

#[test]
fn a_fence_reaches_fences_and_whole_sides_and_nothing_else() {
    let mut map = yard();
    let slab = Block::new("stone").with_shape(Shape::Slab);
    let around = [(at(1, 0, 0), "dark_fence".into()), (at(-1, 0, 0), "pane".into())];
    let around = around.into_iter().chain([(at(0, 0, -1), "stone".into()), (at(0, 0, 1), slab)]);
    map.set_blocks(around.chain([(IVec3::ZERO, "fence".into())])).unwrap();
    assert_eq!(extent(&map), [at(6, 0, 0), at(16, 16, 10)]);
}

#[test]
fn stairs_and_ramps_make_corners_only_in_a_map_that_joins() {
    for (shape, low) in [(Shape::Stairs, 1), (Shape::Ramp, 0)] {
        let rising = |facing| Block::new("stone").with_shape(shape).with_facing(facing);
        let mut map = Map::new(yard().bounds(), art::builtin_types()).unwrap();
        let hip = [(at(-2, 0, -2), Facing::East), (at(-1, 0, -2), Facing::South)];
        let valley = [(at(2, 0, 2), Facing::East), (at(1, 0, 2), Facing::South)];
        map.set_blocks(hip.into_iter().chain(valley).map(|(cell, way)| (cell, rising(way))))
            .unwrap();
        assert_eq!([heights(&map, -2, -2), heights(&map, 2, 2)], [[low, 2, low, 2]; 2]);

        let joining = Change::Types(TypeChange::Joining(true));
        map.apply(&joining.effect(&map, &Default::default()).unwrap().edit).unwrap();
        assert_eq!(heights(&map, -2, -2), [low, low, low, 2]);
        assert_eq!(heights(&map, 2, 2), [low, 2, 2, 2]);
        // A straight run goes on through what would be the hip.
        map.set_block(at(-2, 0, -3), rising(Facing::East)).unwrap();
        assert_eq!(heights(&map, -2, -2), [low, 2, low, 2]);
    }
}

#[test]
fn a_ray_meets_the_mesh_and_the_collision_mesh_where_small_steps_meet_the_solid() {
    const STEP: f32 = 0.002;
    for seed in 0..12 {
        let rng = &mut Rng::with_seed(seed);
        let map = jumble(rng, &OPAQUE);
        let meshes = relit_and_rebuilt(&map);
        assert!(meshes.iter().all(|(&pos, mesh)| mesh.quad_count() <= most_quads(&map, pos)));
        let (drawn, hull) =
            (triangles(&meshes), map.collision_mesh().corners().collect::<Vec<_>>());
        let is_in = |point: Vec3, is_hull: bool| {
            let (cell, solid) = (point.floor(), map.solid_in(point.floor().as_ivec3()));
            let parts = if is_hull { solid.hull() } else { solid.drawn() };
            !map.cell(cell.as_ivec3()).is_air() && parts.holds(point - cell)
        };
        for _ in 0..150 {
            let (from, way) = (any_point(rng) * 6.0 - 3.0, (any_point(rng) - 0.5).normalize());
            if is_in(from, true) {
                continue;
            }
            let first = |all: &[[Vec3; 3]]| {
                all.iter().filter_map(|&it| strike(it, from, way)).min_by(f32::total_cmp)
            };
            for (is_hull, met) in [(false, first(&drawn)), (true, first(&hull))] {
                let steps = (0..).map(|step| step as f32 * STEP);
                let mut before = steps.take_while(|&far| far < met.unwrap_or(11.0) - STEP);
                assert!(!before.any(|far| is_in(from + way * far, is_hull)), "a hole, seed {seed}");
                let is_real = |far: f32| is_in(from + way * (far + 2e-5), is_hull);
                assert!(met.is_none_or(is_real), "a false face, seed {seed}");
            }
            let cast = map.raycast(from, way, 99.0).map(|hit| hit.distance());
            assert!((cast.unwrap_or(99.0) - first(&hull).unwrap_or(99.0)).abs() < 1e-3, "{seed}");
        }
    }
}

#[test]
fn models_and_corners_and_all_beside_them_have_the_light_of_the_plain_rules() {
    let names = [&OPAQUE[..], &OTHERS].concat();
    for seed in 0..20 {
        let rng = &mut Rng::with_seed(seed);
        let mut map = jumble(rng, &names);
        // The mesher saves a step where there are no ramps.
        let is_dropped = |&at: &IVec3| seed % 2 == 0 && map.cell(at).shape() == Shape::Ramp;
        let ramps: Vec<_> = map.bounds().cells().filter(is_dropped).collect();
        map.apply(&Edit::of_cells(ramps.into_iter().map(|at| (at, Cell::AIR)))).unwrap();
        let lighting = Lighting::new(&map);
        for (pos, mesh) in relit_and_rebuilt(&map) {
            assert_vertices_lit_right(&map, &lighting, pos, &mesh);
        }
    }
}

#[test]
fn a_chunks_count_of_faces_is_that_of_the_rule_for_each_side() {
    let names = [&OPAQUE[..], &OTHERS].concat();
    for seed in 0..40 {
        // Few types put many blocks beside their own kind.
        let rng = &mut Rng::with_seed(seed);
        let few = rng.choose_multiple(names.iter().copied(), 2 + seed as usize % 8);
        let map = jumble(rng, &few);
        let map = map.retyped((**map.types()).clone().with_joining(seed % 2 == 0), Some).unwrap();
        let sides = map.bounds().cells().flat_map(|at| Face::ALL.map(|face| (at, face)));
        let shown = sides.filter(|&(at, face)| {
            map.types().shows_anything(map.cell(at), face, map.cell(at + face.normal()))
        });
        assert_eq!(map.face_count(), shown.count() as u64, "seed {seed}");
    }
}

#[test]
fn where_two_of_a_model_meet_neither_shows_its_end() {
    for name in ["fence", "stone_wall", "pane", "bed"] {
        // One joint is within a chunk, and the other between two.
        let mut map = yard();
        map.fill(Region::spanning(at(-1, 0, 0), at(1, 0, 0)), name).unwrap();
        let triangles = triangles(&relit_and_rebuilt(&map));
        let lies_at = |x: f32| triangles.iter().any(|it| it.iter().all(|corner| corner.x == x));
        assert!(!triangles.is_empty() && !lies_at(0.0) && !lies_at(1.0), "{name}");
    }
}

#[test]
fn counts_light_meshes_caps_and_colliders_follow_edits_and_undo() {
    let names = [&OPAQUE[..], &OTHERS].concat();
    for seed in 0..6 {
        let rng = &mut Rng::with_seed(seed);
        let mut map = jumble(rng, &names);
        let mut screen = Screen::new(Budget { use_workers: false, ..Budget::default() });
        let (mut colliders, mut capper) =
            (ShapeCache::new(|_, it| it), Capper::new(Waker::default()));
        let (mut undos, mut caps) = (Vec::new(), BTreeMap::new());
        for step in 0..30 {
            let near_borders = Region::new(IVec3::splat(-2), IVec3::splat(4));
            let change = (random_position(rng, near_borders), any_cell(rng, &map, &names));
            match undos.pop_if(|_| rng.u8(..4) == 0) {
                Some(undo) => _ = map.apply(&undo).unwrap(),
                None => undos.push(map.apply(&Edit::of_cells([change])).unwrap().inverse),
            }
            let place = format!("seed {seed}, step {step}");
            assert_eq!(
                map.face_count(),
                map.resized(map.bounds()).unwrap().face_count(),
                "{place}"
            );
            screen.settle(&map);
            assert!(screen.meshes == relit_and_rebuilt(&map), "{place}");

            colliders.settle(&map);
            let cached = |pos| colliders.get(pos).cloned().unwrap_or_default();
            assert!(
                map.chunk_positions().all(|it| cached(it) == Convex::of_chunk(&map, it)),
                "{place}"
            );

            while !capper.is_settled(&map) || capper.level().is_none() {
                caps.extend(
                    capper.update(&map, Some(0), false).into_iter().map(|it| (it.pos, it.mesh)),
                );
                std::thread::yield_now();
            }
            for (&pos, mesh) in &caps {
                let fresh = Some(cap_mesh(&map, 0, pos)).filter(|it| it.quad_count() > 0);
                assert!(*mesh == fresh, "{place}");
            }
        }
    }
}

#[test]
fn turning_and_mirroring_the_cells_turns_and_mirrors_their_solids() {
    let turned = Orientation::default().turned();
    for (seed, orientation) in
        (0..).zip([turned, turned.turned(), turned.flipped(0), turned.flipped(1)])
    {
        let rng = &mut Rng::with_seed(seed);
        // The others stand the same way up, however they are flipped.
        let is_flipped = orientation.vector(IVec3::Y).y < 0;
        let names =
            if is_flipped { &["stone", "door", "post", "plate", "pane"][..] } else { &OPAQUE };
        let (map, mut image) = (jumble(rng, names), yard());
        let moved = |cell: IVec3| (orientation.vector(2 * cell + 1) - 1) / 2;
        let cells =
            map.bounds().cells().map(|it| (moved(it), orientation.cell(map.cell(it), map.types())));
        image.apply(&Edit::of_cells(cells)).unwrap();
        for position in map.bounds().cells().flat_map(|cell| [cell; 40]) {
            // In the middles of sixteenths, and off every slope.
            let point =
                IVec3::new(rng.i32(-8..8), rng.i32(-8..8), rng.i32(-8..8)) * 8 + at(3, 4, 6);
            let holds = |map: &Map, cell, point: IVec3| {
                map.solid_in(cell).drawn().holds(point.as_vec3() / 128.0 + 0.5)
            };
            let there = holds(&image, moved(position), orientation.vector(point));
            assert_eq!(holds(&map, position, point), there, "{:?}", map.solid_in(position));
        }
    }
}

#[test]
fn a_body_slides_along_a_fence_a_wall_and_panes_without_catching() {
    let half = Vec3::new(0.3, 0.9, 0.3);
    for name in ["fence", "stone_wall", "pane"] {
        let mut map = yard();
        map.fill(Region::spanning(at(-3, 0, 0), at(2, 0, 0)), name).unwrap();
        let beside = map.sweep(Vec3::new(-2.0, 0.9, 2.5), half, Vec3::NEG_Z * 3.0).unwrap();
        assert_eq!(beside.normal(), Vec3::Z);
        assert_eq!(map.sweep(beside.position(), half, Vec3::X * 4.0), None, "{name}");
        let on_top = map.sweep(Vec3::new(-2.0, 2.5, 0.5), half, Vec3::NEG_Y).unwrap();
        assert_eq!(map.sweep(on_top.position(), half, Vec3::X * 4.0), None, "{name}");
    }
}

#[test]
fn covered_grass_is_bare_and_a_lying_log_has_its_ends_on_its_axis() {
    let tiles_towards = |map: &Map, normal: IVec3| {
        let meshes = relit_and_rebuilt(map);
        let quads = meshes.values().flat_map(|mesh| mesh.quads(Layer::Opaque));
        let mut seen: Vec<_> = quads.filter(|it| it.piece().normal == normal).collect();
        seen.sort_by_key(|quad| quad.cell().y);
        seen.iter().map(|quad| (quad.size().y, quad.piece().tile)).collect::<Vec<_>>()
    };
    let mut map = yard();
    map.fill(Region::spanning(at(0, 0, 0), at(2, 2, 2)), "grass").unwrap();
    assert_eq!(tiles_towards(&map, IVec3::X), [(2, Face::Down), (1, Face::East)]);
    let plain = map.block_types().map(|block| block.clone().with_model(Model::Block));
    let plain = map.retyped(map.types().with_list(plain).unwrap(), Some).unwrap();
    assert_eq!(tiles_towards(&plain, IVec3::X), [(3, Face::East)]);
    let again = plain.retyped((**map.types()).clone(), Some).unwrap();
    assert_eq!(tiles_towards(&again, IVec3::X), tiles_towards(&map, IVec3::X));

    let mut map = yard();
    map.set_block(IVec3::ZERO, Block::new("log").with_form(Form::against(Face::East))).unwrap();
    let tiles = [IVec3::X, IVec3::Y].map(|normal| tiles_towards(&map, normal)[0].1);
    assert_eq!(tiles, [Face::Up, Face::South]);
}

#[test]
fn a_shut_door_stops_light_and_a_fence_does_not() {
    let light_behind = |block: Block| {
        let mut map = yard();
        map.fill(Region::spanning(at(-2, -1, -1), at(1, 1, 1)), "stone").unwrap();
        map.set_blocks([
            (at(-1, 0, 0), Block::AIR),
            (at(0, 0, 0), Block::AIR),
            (at(1, 0, 0), block),
        ])
        .unwrap();
        Lighting::new(&map).at(at(-1, 0, 0))
    };
    assert_eq!(light_behind(Block::new("door").with_facing(Facing::East)), 0);
    assert!(light_behind(Block::new("door").with_facing(Facing::North)) > 0);
    assert!(light_behind("fence".into()) > 0);
}

#[test]
fn a_file_keeps_every_model_and_form_and_says_that_it_needs_version_3() {
    let map = jumble(&mut Rng::with_seed(1), &[&OPAQUE[..], &OTHERS].concat());
    let file = format::write(&map);
    assert!(file.starts_with(b"(\n    version: 3,") && Map::from_bytes(&file).unwrap() == map);
    let has_type = |model| map.block_types().any(|block| block.model() == model);
    assert!(Model::ALL.into_iter().all(has_type));
}
