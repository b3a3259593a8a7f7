//! Slabs, stairs and ramps: what they fill and what they hide.

use fastrand::Rng;
use glam::Vec3;
use voxpad::unstable::art;
use voxpad::unstable::map::{Cell, ChunkPos, Edit, Face, MapBuilder};
use voxpad::unstable::tools::{Ray, Sight};
use voxpad::{Facing, Form, IVec3, Map, Region, Shape};

use crate::fixtures::*;
use crate::solids;

fn every_form_of(map: &Map, names: &[&str]) -> Vec<Cell> {
    let forms = |name| Form::all().map(move |form| cell(map, name).with_form(form));
    names.iter().copied().flat_map(forms).collect()
}

#[test]
fn equal_solids_are_equal_cells() {
    let block = cell(&empty(IVec3::ONE), "stone").block().unwrap();
    assert_eq!(Cell::shaped(block, Shape::Cube, Facing::North, true), Cell::cube(block));
    let slabs = Facing::ALL.map(|facing| Cell::shaped(block, Shape::Slab, facing, true));
    assert_eq!(slabs, [slabs[0]; 4]);
    assert_eq!(Form::all().count(), 1 + 2 + 8 + 8);
    assert!(Form::all().all(|form| Cell::AIR.with_form(form).is_air()));
}

#[test]
fn a_shape_fills_the_corners_that_its_triangles_reach() {
    for block in every_form_of(&empty(IVec3::ONE), &["stone"]) {
        let vertices = solids::triangles(block.form()).concat();
        for corner in Region::spanning(IVec3::ZERO, IVec3::ONE).cells() {
            let reached = vertices.contains(&corner.as_vec3());
            let filled = block.form().corners() >> corner.dot(at(1, 4, 2)) & 1 != 0;
            assert_eq!(filled, reached, "{block:?} {corner}");
        }
    }
}

#[test]
fn a_side_is_hidden_only_when_wholly_covered_for_every_pair_of_shapes_and_kinds() {
    let mut map = empty(at(3, 3, 3));
    let blocks = every_form_of(&map, &["stone", "brick", "glass", "water", "leaves"]);
    for face in Face::ALL {
        let (here, front) = (IVec3::ONE, 1 + face.normal());
        for &own in &blocks {
            for &other in blocks.iter().chain(&[Cell::AIR]) {
                map.apply(&Edit::of_cells([(here, own), (front, other)])).unwrap();
                let shown = map.types().shows_side(own, face, other);
                assert_eq!(
                    shown,
                    solids::shows_side(&map, here, face),
                    "{own:?} {face:?} {other:?}"
                );
                assert_eq!(map.face_count() as usize, solids::count_faces(&map, map.bounds()));
            }
            let whole = solids::probed(own.form(), face).touched == u64::MAX;
            let opaque = ["stone", "brick"].contains(&map.block_at(here).unwrap().name());
            assert_eq!(map.types().seals(own, face), whole && opaque, "{own:?} {face:?}");
        }
    }
}

#[test]
fn a_jumble_of_shapes_across_chunks_counts_right_in_bulk_and_cell_by_cell() {
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed);
        let mut map = around_a_chunk_corner(&mut rng);
        let mut blocks = every_form_of(&map, &["stone", "glass"]);
        blocks.extend([Cell::AIR, cell(&map, "stone"), cell(&map, "glass")].repeat(10));
        let mut builder = MapBuilder::new(map.bounds(), art::builtin_types()).unwrap();
        for position in map.bounds().cells() {
            let block = blocks[rng.usize(..blocks.len())];
            builder.fill_row(position, 1, block).unwrap();
            map.apply(&Edit::of_cells([(position, block)])).unwrap();
        }
        let built = builder.finish();
        for pos in map.chunk_positions() {
            let counts = [&map, &built].map(|map| map.chunk_face_count(pos) as usize);
            assert_eq!(counts, [solids::count_faces(&map, pos.region()); 2], "seed {seed}");
        }
    }
}

#[test]
fn a_whole_chunk_of_one_shape_buried_in_more_counts_right() {
    let map = empty(at(96, 96, 96));
    let slab = cell(&map, "stone").with_form(Form::new(Shape::Slab, Facing::East, false));
    let mut builder = MapBuilder::new(map.bounds(), art::builtin_types()).unwrap();
    for start in Region::new(IVec3::ZERO, at(1, 96, 96)).cells() {
        builder.fill_row(start, 96, slab).unwrap();
    }
    assert_eq!(builder.finish().chunk_face_count(ChunkPos(IVec3::ONE)), 2 * 32 * 32 * 32);
}

#[test]
fn picking_finds_the_nearest_triangle() {
    let (mut hits, mut inner_hits) = (0, 0);
    for seed in 0..30 {
        let mut rng = Rng::with_seed(seed);
        let mut map =
            Map::new(Region::new(at(-2, -2, -2), at(5, 5, 5)), art::builtin_types()).unwrap();
        let blocks = every_form_of(&map, &["stone"]);
        let scattered = (0..40)
            .map(|_| (random_position(&mut rng, map.bounds()), blocks[rng.usize(..blocks.len())]));
        map.apply(&Edit::of_cells(scattered.filter(|(cell, _)| *cell != IVec3::ZERO))).unwrap();
        let mut triangles = Vec::new();
        for (cell, _) in map.blocks() {
            let own = solids::triangles(map.form_at(cell).unwrap());
            triangles.extend(own.into_iter().map(|own| (cell, own.map(|v| v + cell.as_vec3()))));
        }
        for index in 0..200 {
            let mut spread = |by: f32| 0.5 + by * Vec3::from([(); 3].map(|()| rng.f32() - 0.5));
            // From the empty middle cell, from around and above, and straight down.
            let (origin, towards) = match (index % 4, spread(5.0)) {
                (0, towards) => (spread(1.0), towards),
                (1, towards) => (towards.with_y(9.0), towards),
                (_, towards) => (spread(20.0).with_y(3.5), towards),
            };
            let direction = (towards - origin).normalize();
            let nearest = triangles
                .iter()
                .filter_map(|&(cell, own)| {
                    Some((solids::strike(own, origin, direction)?, cell, own))
                })
                .min_by(|a, b| a.0.total_cmp(&b.0));
            let hit = Sight::of(&map).pick(Ray { origin, direction }).filter(|hit| !hit.on_ground);
            assert_eq!(
                hit.map(|hit| (hit.cell, hit.face)),
                nearest.map(|(_, cell, triangle)| (cell, solids::face_of(triangle))),
                "seed {seed}, ray {index}"
            );
            if let Some((hit, (distance, ..))) = hit.zip(nearest) {
                assert!(hit.point.abs_diff_eq(origin + direction * distance, 1e-3));
                hits += 1;
                inner_hits += u32::from((hit.point - hit.point.round()).abs().min_element() > 0.01);
            }
        }
    }
    assert!(hits > 2000 && inner_hits > 500, "{hits} hits, {inner_hits} inside cells");
}
