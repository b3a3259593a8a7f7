use std::collections::HashSet;

use fastrand::Rng;
use voxpad::unstable::map::{ChunkPos, Edit};
use voxpad::unstable::mesh::{Indices, Mesher, Vertex};
use voxpad::{IVec3, Map};

use crate::fixtures::*;
use crate::oracle;

fn assert_meshes_cover_the_visible_sides(map: &Map, mesher: &mut Mesher, seed: u64) {
    for pos in map.chunk_positions() {
        let expected: HashSet<_> = oracle::visible_sides(map, pos.region()).into_iter().collect();
        let meshed = oracle::sides_of_mesh(map, pos, mesher.mesh(map, pos));
        assert_eq!(meshed.symmetric_difference(&expected).next(), None, "seed {seed}, {pos:?}");
    }
}

#[test]
fn merged_meshes_cover_exactly_the_sides_that_a_plain_loop_finds() {
    let mut mesher = Mesher::default();
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        // Some maps fill a chunk from side to side.
        let mut map =
            if seed % 10 == 0 { empty(IVec3::splat(35)) } else { around_a_chunk_corner(&mut rng) };
        for _ in 0..4 {
            for _ in 0..3 {
                map.apply(&random_edit(&mut rng, &map)).unwrap();
            }
            assert_meshes_cover_the_visible_sides(&map, &mut mesher, seed);
        }
    }
}

#[test]
fn a_box_of_one_type_is_six_quads() {
    for (from, to) in [(at(0, 0, 0), at(31, 31, 31)), (at(3, 4, 5), at(20, 4, 31))] {
        let mut map = empty(IVec3::splat(32));
        fill(&mut map, from, to, "stone");
        assert_eq!(Mesher::default().mesh(&map, ChunkPos(IVec3::ZERO)).quad_count(), 6);
    }
}

#[test]
fn a_checkerboard_chunk_is_meshed_whole_with_wide_indices() {
    let mut map = empty(IVec3::splat(32));
    let stone = cell(&map, "stone");
    let black = map.bounds().cells().filter(|cell| cell.element_sum() % 2 == 0);
    map.apply(&Edit::of_cells(black.map(|cell| (cell, stone)))).unwrap();
    assert_eq!(map.face_count(), 98_304);
    assert_meshes_cover_the_visible_sides(&map, &mut Mesher::default(), 0);
    let Indices::U32(indices) = Indices::for_quads(98_304) else {
        panic!("too many vertices for 16 bits")
    };
    assert_eq!((indices.len(), indices.iter().max()), (6 * 98_304, Some(&(4 * 98_304 - 1))));
}

#[test]
fn vertices_take_eight_bytes_and_narrow_indices_avoid_the_restart_value() {
    assert_eq!(size_of::<Vertex>(), 8);
    assert!(
        matches!(Indices::for_quads(16_383), Indices::U16(indices) if indices.iter().max() == Some(&65_531))
    );
    assert!(matches!(Indices::for_quads(16_384), Indices::U32(_)));
}
