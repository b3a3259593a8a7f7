//! The grid, its edits and its counts.

use std::collections::BTreeSet;

use fastrand::Rng;
use voxpad::unstable::art;
use voxpad::unstable::map::{
    BlockId, BlockTypes, Cell, ChunkPos, Edit, Landform, Look, MapBuilder, MapError, MapSettings,
    Sea, Terrain, TimeOfDay,
};
use voxpad::{BlockType, Form, IVec3, Map, Region};

use crate::fixtures::*;
use crate::{oracle, solids};

pub fn assert_counts_equal_a_recount(map: &Map, seed: u64) {
    let mut total = 0;
    for pos in map.chunk_positions() {
        let recount = solids::count_faces(map, pos.region());
        assert_eq!(map.chunk_face_count(pos) as usize, recount, "seed {seed}, {pos:?}");
        total += recount as u64;
    }
    assert_eq!(map.face_count(), total, "seed {seed}");
    let blocks: Vec<_> =
        map.bounds().cells().filter(|&cell| map.block_at(cell).is_some()).collect();
    assert_eq!(
        (map.block_count(), map.blocks().count()),
        (blocks.len() as u64, blocks.len()),
        "seed {seed}"
    );
    let used = blocks.iter().map(|&cell| Region::spanning(cell, cell)).reduce(Region::union);
    assert_eq!(Some(map.used_region()).filter(|used| !used.is_empty()), used, "seed {seed}");
}

#[test]
fn counts_equal_a_recount_after_any_edits_and_their_inverses() {
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let mut map = around_a_chunk_corner(&mut rng);
        let mut earlier = Vec::new();
        for _ in 0..10 {
            let before = map.clone();
            earlier.push((map.apply(&random_edit(&mut rng, &before)).unwrap().inverse, before));
            assert_counts_equal_a_recount(&map, seed);
        }
        for (inverse, before) in earlier.into_iter().rev() {
            map.apply(&inverse).unwrap();
            assert_eq!((&map, map.face_count()), (&before, before.face_count()), "seed {seed}");
        }
    }
}

#[test]
fn a_map_built_in_bulk_equals_one_edited_cell_by_cell() {
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed);
        let mut edited = around_a_chunk_corner(&mut rng);
        for _ in 0..8 {
            edited.apply(&random_edit(&mut rng, &edited)).unwrap();
        }
        let mut builder = MapBuilder::new(edited.bounds(), art::builtin_types()).unwrap();
        for position in edited.bounds().cells() {
            builder.fill_row(position, 1, edited.cell(position)).unwrap();
        }
        let built = builder.finish();
        assert_eq!(built, edited, "seed {seed}");
        assert_counts_equal_a_recount(&built, seed);
    }
}

#[test]
fn whole_chunks_count_right_and_cost_no_cells() {
    let mut map = empty(at(64, 32, 32));
    fill(&mut map, at(0, 0, 0), at(31, 31, 31), "stone");
    fill(&mut map, at(32, 0, 0), at(63, 31, 31), "glass");
    assert_eq!(map.face_count(), (6 + 5) * 32 * 32);
    let first = ChunkPos(IVec3::ZERO);
    fill(&mut map, at(5, 5, 5), at(5, 5, 5), "air");
    assert_eq!((map.chunk(first).uniform(), map.chunk_face_count(first)), (None, 6 * 32 * 32 + 6));
    fill(&mut map, at(5, 5, 5), at(5, 5, 5), "stone");
    assert_eq!(map.chunk(first).uniform(), Some(cell(&map, "stone")));
}

#[test]
fn the_chunks_whose_picture_changes_are_dirty_and_among_cubes_no_others() {
    for seed in 0..60 {
        let cubes_only = seed % 2 == 0;
        let allowed = |cell: Cell| if cubes_only { cell.with_form(Form::CUBE) } else { cell };
        let mut rng = Rng::with_seed(seed);
        let mut map = around_a_chunk_corner(&mut rng);
        let corner = ChunkPos::of(map.bounds().end() - 1).origin();
        let near_corner = Region::spanning(corner - 2, corner + 1).intersection(map.bounds());
        for step in 0..40 {
            let single = step >= 6;
            let edit = if single {
                let new = if rng.bool() { Cell::AIR } else { random_block(&mut rng, &map) };
                Edit::of_cells([(random_position(&mut rng, near_corner), allowed(new))])
            } else {
                let mut plan = random_plan(&mut rng, &map);
                plan.brush.cell = allowed(plan.brush.cell);
                plan.edit(&map, Default::default(), &Default::default()).0
            };
            let before = map.clone();
            let dirty = map.apply(&edit).unwrap().dirty;
            let (old, new) = (oracle::rebuild(&before), oracle::rebuild(&map));
            let changed: BTreeSet<_> =
                map.chunk_positions().filter(|pos| old.get(pos) != new.get(pos)).collect();
            let revised = map
                .chunk_positions()
                .filter(|&pos| map.chunk_revision(pos) != before.chunk_revision(pos));
            assert_eq!(revised.collect::<BTreeSet<_>>(), dirty, "seed {seed}");
            assert!(
                changed.is_subset(&dirty),
                "seed {seed}, step {step}: {changed:?} changed, {dirty:?} dirty"
            );
            assert!(
                !(single && cubes_only) || changed == dirty,
                "seed {seed}, step {step}: {changed:?} changed, {dirty:?} dirty"
            );
        }
    }
}

#[test]
fn an_edit_with_one_bad_cell_changes_nothing() {
    let mut map = empty(at(40, 8, 8));
    let stone = cell(&map, "stone");
    let unknown = BlockId::from_index(map.types().len()).unwrap();
    for (bad, error) in [
        ((at(40, 0, 0), stone), MapError::OutOfBounds(at(40, 0, 0))),
        ((at(64, 0, 0), stone), MapError::OutOfBounds(at(64, 0, 0))),
        ((at(39, 0, 0), Cell::cube(unknown)), MapError::UnknownBlock(unknown)),
    ] {
        assert_eq!(map.apply(&Edit::of_cells([(at(0, 0, 0), stone), bad])).unwrap_err(), error);
        assert_eq!(map, empty(at(40, 8, 8)));
    }
}

#[test]
fn settings_are_compared_kept_by_a_rebuild_and_undone_one_by_one() {
    let plain = empty(at(40, 8, 8));
    let settings = MapSettings {
        time: TimeOfDay::from_hours(5.0),
        terrain: Some(Terrain::new(Landform::Island, 3, plain.bounds())),
        sea: Some(Sea::new(2.5, Vec::new()).unwrap().into()),
        character: voxpad::unstable::map::Tuning::new(9, 1),
        ..MapSettings::default()
    };
    let mut map = plain.clone();
    let undo = map.apply(&Edit::default().with_settings(settings.clone())).unwrap().inverse;
    assert_ne!(map, plain);
    assert_eq!(map.resized(Region::new(IVec3::ZERO, IVec3::ONE)).unwrap().settings(), &settings);
    assert_eq!(map.retyped((**map.types()).clone(), Some).unwrap(), map);

    let at_noon = MapSettings { time: TimeOfDay::from_hours(12.0), ..settings.clone() };
    let applied = map.apply(&Edit::default().with_settings(at_noon)).unwrap();
    assert_eq!(applied.inverse, Edit::of_time(settings.time));
    map.apply(&undo).unwrap();
    assert_eq!(map, plain);
}

#[test]
fn sizes_beyond_the_limits_are_refused() {
    let make = |min, size| Map::new(Region::new(min, size), BlockTypes::default()).map(|_| ());
    assert_eq!(make(IVec3::ZERO, at(1024, 128, 1024)), Ok(()));
    assert_eq!(make(IVec3::ZERO, at(1024, 129, 1024)), Err(MapError::TooManyCells(129 << 20)));
    assert_eq!(make(IVec3::ZERO, at(1025, 1, 1)), Err(MapError::BadSize(at(1025, 1, 1))));
    assert_eq!(make(IVec3::ZERO, at(4, 0, 4)), Err(MapError::BadSize(at(4, 0, 4))));
    assert_eq!(make(IVec3::MAX, IVec3::ONE), Err(MapError::FarOrigin(IVec3::MAX)));
}

#[test]
fn a_map_holds_2047_block_types() {
    let mut map = Map::new(Region::new(IVec3::ZERO, IVec3::ONE), BlockTypes::default()).unwrap();
    let mut add = |n: usize| {
        map.add_block_type(BlockType::new(format!("type_{n}"), Look::Color([1, 2, 3, 255])))
    };
    let last = (0..2047).map(|n| add(n).unwrap()).last().unwrap();
    assert_eq!(add(2047), Err(MapError::TooManyBlockTypes));
    map.apply(&Edit::of_cells([(IVec3::ZERO, Cell::cube(last))])).unwrap();
    assert_eq!(map.block_at(IVec3::ZERO).unwrap().name(), "type_2046");
    let mesh = &oracle::rebuild(&map)[&ChunkPos(IVec3::ZERO)];
    assert!(crate::surface::quads_of(mesh).flatten().all(|vertex| vertex.block() == Some(last)));
}
