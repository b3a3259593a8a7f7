//! Merged collision shapes, and the cache of them.

use std::collections::BTreeSet;

use fastrand::Rng;
use voxpad::unstable::collide::{ChunkShape, Convex, ShapeCache};
use voxpad::unstable::map::ChunkPos;
use voxpad::unstable::workers::Waker;
use voxpad::{Map, Region, Vec3};

use crate::colliding::{is_in_solid, random_vector, rubble};
use crate::fixtures::{around_a_chunk_corner, at, empty, fill, random_edit};

fn holds(piece: &Convex, point: Vec3) -> bool {
    point.cmpgt(piece.min).all()
        && point.cmplt(piece.max).all()
        && piece.slope.is_none_or(|slope| slope.as_vec3().dot(point - piece.centre()) < 0.0)
}

fn shapes_of(map: &Map) -> Vec<(ChunkPos, ChunkShape)> {
    let all = map.chunk_positions().map(|pos| (pos, ChunkShape::of(map, pos)));
    all.filter(|(_, shape)| !shape.pieces.is_empty()).collect()
}

#[test]
fn each_solid_point_is_in_exactly_one_piece() {
    let mut rng = Rng::with_seed(1);
    for count in [100, 2000] {
        let map = rubble(&mut rng, count);
        let shapes = shapes_of(&map);
        for point in (0..3000).map(|_| random_vector(&mut rng, 4.5)) {
            let holders = shapes.iter().flat_map(|(pos, shape)| {
                shape.pieces.iter().filter(|piece| holds(piece, point - pos.origin().as_vec3()))
            });
            assert_eq!(holders.count(), usize::from(is_in_solid(&map, point)), "{point}");
        }
    }
}

#[test]
fn the_surface_parts_solid_from_empty_and_encloses_the_whole_volume() {
    let mut rng = Rng::with_seed(2);
    for count in [100, 600, 2000] {
        let (map, mut volume) = (rubble(&mut rng, count), 0.0);
        for [a, b, c] in map.collision_mesh().corners() {
            let out = (b - a).cross(c - a).normalize() / 1000.0;
            for weights in [[0.31, 0.42], [0.83, 0.06], [0.07, 0.81], [0.04, 0.09]] {
                let point = a + (b - a) * weights[0] + (c - a) * weights[1];
                assert!(is_in_solid(&map, point - out) && !is_in_solid(&map, point + out));
            }
            // Seen from off the grid, so that no missing face can count for nothing.
            let [a, b, c] = [a, b, c].map(|corner| corner.as_dvec3() + glam::dvec3(7.1, 9.3, 11.7));
            volume += a.dot(b.cross(c)) / 6.0;
        }
        let solids = map.blocks().filter(|(_, block)| block.is_solid());
        let expected = solids.map(|(cell, _)| map.form_at(cell).unwrap().shape() as usize);
        let expected: f64 = expected.map(|shape| [1.0, 0.5, 0.75, 0.5][shape]).sum();
        assert!((volume - expected).abs() < 1e-6, "{volume} is not {expected}");
    }
}

#[test]
fn a_floor_of_glass_and_stone_under_water_is_one_box() {
    let mut map = empty(at(32, 8, 32));
    fill(&mut map, at(0, 0, 0), at(31, 1, 31), "stone");
    fill(&mut map, at(3, 1, 3), at(9, 1, 20), "glass");
    fill(&mut map, at(0, 2, 0), at(20, 4, 20), "water");
    let shape = ChunkShape::of(&map, ChunkPos(at(0, 0, 0)));
    let floor = Convex { min: Vec3::ZERO, max: Vec3::new(32.0, 2.0, 32.0), slope: None };
    assert_eq!(shape.pieces, [floor]);
    assert_eq!((shape.surface.vertices().len(), shape.surface.triangles().len()), (8, 12));
}

#[test]
fn after_edits_under_busy_workers_the_cache_equals_a_rebuild() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..4 {
        let (mut map, mut cache) = (around_a_chunk_corner(&mut rng), ShapeCache::new(|_, it| it));
        for _ in 0..2 {
            for _ in 0..5 {
                map.apply(&random_edit(&mut rng, &map)).unwrap();
                cache.update(&map, &Waker::default());
            }
            cache.settle(&map);
            assert!(cache.is_current(&map));
            let cached: Vec<_> = cache.iter().map(|(pos, shape)| (pos, shape.clone())).collect();
            assert!(cached == shapes_of(&map));
        }
    }
}

#[test]
fn only_chunks_whose_solids_change_are_rebuilt() {
    let (mut map, mut cache) = (empty(at(96, 8, 8)), ShapeCache::new(|_, shape| shape));
    fill(&mut map, at(0, 0, 0), at(95, 2, 7), "stone");
    let mut rebuilt = |map: &Map| {
        assert!(!cache.is_current(map));
        cache.settle(map).into_iter().map(|pos| pos.0.x).collect::<BTreeSet<_>>()
    };
    assert_eq!(rebuilt(&map), [0, 1, 2].into());
    for (x, block, chunks) in [(40, "glass", &[][..]), (40, "water", &[1]), (32, "air", &[0, 1])] {
        fill(&mut map, at(x, 1, 4), at(x, 1, 4), block);
        assert_eq!(rebuilt(&map), chunks.iter().copied().collect(), "{block}");
    }
    map = map.resized(Region::new(at(0, 0, 0), at(64, 8, 8))).unwrap();
    assert_eq!(rebuilt(&map), [1, 2].into());
    let ghosts = map.block_types().map(|block| block.clone().with_solid(false));
    map = map.retyped(map.types().with_list(ghosts).unwrap(), Some).unwrap();
    assert_eq!(rebuilt(&map), [0, 1].into());
    assert_eq!(cache.iter().count(), 0);
}
