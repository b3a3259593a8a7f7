//! The changes that a game makes to a map while it runs.

use fastrand::Rng;
use voxpad::{Block, ChangeError, Facing, IVec3, Region, Shape};

use crate::fixtures::{around_a_chunk_corner, at, empty, random_position};

#[test]
fn a_block_is_set_by_name_with_its_shape() {
    let mut map = empty(at(8, 8, 8));
    let stairs = Block::new("brick").with_shape(Shape::Stairs).with_facing(Facing::North);
    map.set_block(at(1, 2, 3), stairs.upside_down()).unwrap();
    let form = map.form_at(at(1, 2, 3)).unwrap();
    assert_eq!(map.block_at(at(1, 2, 3)).unwrap().name(), "brick");
    assert_eq!((form.shape(), form.facing()), (Shape::Stairs, Facing::North));
    assert!(form.is_upside_down());

    map.set_block(at(0, 0, 0), Block::new("stone").with_form(form)).unwrap();
    assert_eq!(map.form_at(at(0, 0, 0)), Some(form));
    map.set_blocks([(at(0, 0, 0), "air"), (at(1, 2, 3), "air")]).unwrap();
    assert_eq!(map, empty(at(8, 8, 8)));
}

#[test]
fn a_refused_change_names_its_cause_and_changes_nothing() {
    let mut map = empty(at(8, 8, 8));
    let revision = map.revision();
    let misspelt = map.set_blocks([(at(0, 0, 0), "stone"), (at(1, 0, 0), "stoen")]).unwrap_err();
    assert_eq!(misspelt.to_string(), "the map has no block type \"stoen\"");
    let outside = map.set_blocks([(at(0, 0, 0), "stone"), (at(8, 0, 0), "stone")]).unwrap_err();
    let expected = "cell [8, 0, 0] is outside the map, which spans [0, 0, 0] to [7, 7, 7]";
    assert_eq!(outside.to_string(), expected);
    let everywhere = Region::spanning(IVec3::MIN, IVec3::MAX);
    assert!(matches!(map.fill(everywhere, "stone"), Err(ChangeError::OutOfBounds { .. })));

    map.fill(everywhere, Block::AIR).unwrap();
    map.fill(Region::new(at(100, 0, 0), IVec3::ONE), Block::AIR).unwrap();
    map.set_block(IVec3::MAX, Block::AIR).unwrap();
    assert_eq!((map.block_count(), map.revision()), (0, revision));
}

#[test]
fn filling_a_box_equals_setting_its_cells_one_by_one() {
    for seed in 0..20 {
        let rng = &mut Rng::with_seed(seed);
        let mut map = around_a_chunk_corner(rng);
        let mut oracle = map.clone();
        for name in ["stone", "glass", "air"] {
            let [a, b] = [(); 2].map(|()| random_position(rng, map.bounds()));
            let block = Block::new(name).with_shape(rng.choice(Shape::ALL).unwrap());
            map.fill(Region::spanning(a, b), block).unwrap();
            Region::spanning(a, b).cells().for_each(|cell| oracle.set_block(cell, block).unwrap());
            assert_eq!((&map, map.face_count()), (&oracle, oracle.face_count()), "seed {seed}");
        }
    }
}

#[test]
fn a_block_dirties_its_own_chunk_and_the_time_of_day_none() {
    let mut map = empty(at(96, 32, 96));
    map.fill(Region::new(IVec3::ZERO, at(96, 1, 96)), "grass").unwrap();
    let before = map.clone();
    for (hours, expected) in [(42.5, 18.5), (-1.0, 23.0), (f32::NAN, 23.0)] {
        map.set_time_of_day(hours);
        assert_eq!(map.time_of_day(), expected);
    }
    assert_eq!(map.chunks_revised_from(&before).count(), 0);
    map.set_block(at(40, 1, 40), "stone").unwrap();
    assert_eq!(
        map.chunks_revised_from(&before).map(|pos| pos.0).collect::<Vec<_>>(),
        [at(1, 0, 1)]
    );
}
