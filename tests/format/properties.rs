//! What holds for every map and every file, tried on seeded ones.

use std::collections::BTreeSet;

use fastrand::Rng;
use voxpad::unstable::map::{
    BlockId, BlockTypes, Cell, Edit, Look, MapBuilder, MapSettings, TimeOfDay,
};
use voxpad::unstable::{art, format};
use voxpad::{BlockType, Form, IVec3, Map, Region, Transparency};

use crate::{SAMPLE, SAMPLE_2, SHAPES, plain_ron, sample, seeded, sorted_blocks, text_of};

fn random_type(rng: &mut Rng, index: usize) -> BlockType {
    const NAMES: [&str; 6] = ["", "stone", "mod:thing.a-", "#ff", "石", "air"];
    const TAGS: [&str; 7] = ["ice", "", "a \"b\"", "c:\\d", "two\r\nlines", "// no", "\0é\u{2028}"];
    let tiles: Vec<_> = art::tile_names().take(rng.usize(1..4)).collect();
    let look = match rng.u8(..3) {
        0 => Look::Color([rng.u8(..), rng.u8(..), rng.u8(..), 255]),
        1 => Look::Color(rng.u32(..).to_be_bytes()),
        _ => Look::Tiles([(); 6].map(|()| rng.choice(&tiles).unwrap().to_string())),
    };
    let see = [Transparency::Opaque, Transparency::Cutout, Transparency::Translucent];
    BlockType::new(format!("{}{index}", rng.choice(NAMES).unwrap()), look)
        .with_transparency(rng.choice(see).unwrap())
        .with_light(rng.u8(..=15))
        .with_tags((0..rng.u8(..3)).map(|_| rng.choice(TAGS).unwrap()))
}

fn random_position(rng: &mut Rng, bounds: Region) -> IVec3 {
    IVec3::from([0, 1, 2].map(|axis| rng.i32(bounds.min()[axis]..bounds.end()[axis])))
}

fn random_cell(rng: &mut Rng, types: &BlockTypes) -> Cell {
    let id = BlockId::from_index(rng.usize(..types.len())).unwrap();
    let form =
        Form::from_index(rng.usize(..Form::LIMIT)).filter(|it| !it.is_laid()).unwrap_or_default();
    if rng.u8(..4) == 0 { Cell::AIR } else { Cell::cube(id).with_form(form) }
}

/// Boxes and scattered cells, across chunk borders and on both sides of zero. Two maps in three
/// also have what format 2 added.
fn random_map(rng: &mut Rng) -> Map {
    let mut types = BlockTypes::default();
    for index in 0..rng.usize(1..12) {
        types.add(random_type(rng, index)).unwrap();
    }
    let origin = IVec3::from([(); 3].map(|()| rng.i32(-70..40)));
    let bounds = Region::new(origin, IVec3::from([(); 3].map(|()| rng.i32(1..70))));
    let mut builder = MapBuilder::new(bounds, types).unwrap();
    let time = TimeOfDay::from_minutes(rng.u16(..2000)).unwrap_or_default();
    builder.set_settings(MapSettings { time, ..MapSettings::default() });
    let mut boxes = vec![bounds; rng.usize(..2)];
    for _ in 0..rng.u8(..4) {
        boxes.push(Region::spanning(random_position(rng, bounds), random_position(rng, bounds)));
    }
    boxes.extend((0..rng.u8(..)).map(|_| Region::new(random_position(rng, bounds), IVec3::ONE)));
    for region in boxes {
        let cell = random_cell(rng, builder.types());
        for start in Region::new(region.min(), region.size().with_x(1)).cells() {
            builder.fill_row(start, region.size().x as u32, cell).unwrap();
        }
    }
    let mut map = builder.finish();
    for _ in 0..rng.u8(..3) * 12 {
        seeded::change_any_part(rng, &mut map);
    }
    map
}

#[test]
fn save_then_load_is_equal_and_saving_again_gives_the_same_bytes() {
    for seed in 0..100 {
        let map = random_map(&mut Rng::with_seed(seed));
        let bytes = format::write(&map);
        let loaded = Map::from_bytes(&bytes).unwrap();
        assert_eq!(loaded, map, "seed {seed}");
        assert_eq!(loaded.face_count(), map.face_count(), "seed {seed}");
        assert!(format::write(&loaded) == bytes, "seed {seed}");
        assert!(!format::has_comments(&bytes), "seed {seed}");
    }
}

#[test]
fn maps_at_the_limits_survive_a_save() {
    let mut most_types = BlockTypes::default();
    for index in 0..BlockId::LIMIT {
        most_types.add(random_type(&mut Rng::with_seed(index as u64), index)).unwrap();
    }
    for (origin, types) in [
        (Map::MAX_ORIGIN, most_types),
        (-Map::MAX_ORIGIN, art::builtin_types()),
        (0, BlockTypes::default()),
    ] {
        let bounds = Region::new(IVec3::splat(origin), IVec3::new(1024, 128, 1024));
        let last = types.iter().last().map_or(Cell::AIR, |(id, _)| Cell::cube(id));
        let mut map = Map::new(bounds, types).unwrap();
        map.apply(&Edit::of_cells([(bounds.min(), last), (bounds.end() - 1, last)])).unwrap();
        assert_eq!(Map::from_bytes(format::write(&map)).unwrap(), map);
    }
}

#[test]
fn changing_a_block_changes_one_line() {
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let mut map = random_map(rng);
        let before = text_of(&map);
        let at = random_position(rng, map.bounds());
        let cells = std::iter::repeat_with(|| random_cell(rng, map.types()));
        let cell = { cells }.find(|&cell| cell != map.cell(at)).unwrap();
        map.apply(&Edit::of_cells([(at, cell)])).unwrap();
        let after = text_of(&map);

        let row = format!("(y: {}, z: {},", at.y, at.z);
        let others = |text| str::lines(text).filter(|line| !line.contains(&row));
        assert!(before != after && others(&before).eq(others(&after)), "seed {seed}");
    }
}

#[test]
fn a_merge_that_keeps_both_sides_lines_holds_both_peoples_work() {
    let with = |name: &str, at: IVec3| {
        let mut map = sample();
        let id = map.add_block_type(BlockType::new(name, Look::Color([9; 4]))).unwrap();
        map.apply(&Edit::of_cells([(at, Cell::cube(id))])).unwrap();
        map
    };
    let (ours, theirs) = (with("ours", IVec3::new(0, 1, 3)), with("theirs", IVec3::new(1, 0, 2)));
    let mut merged = text_of(&ours);
    let their_text = text_of(&theirs);
    let added: Vec<_> = their_text.split_inclusive('\n').filter(|l| !SAMPLE.contains(l)).collect();
    assert_eq!(added.len(), 2);
    for (line, closer) in added.into_iter().zip(["    },\n", "    ],\n"]) {
        merged.insert_str(merged.find(closer).unwrap(), line);
    }

    let both = BTreeSet::from_iter([ours, theirs].iter().flat_map(sorted_blocks));
    assert_eq!(sorted_blocks(&Map::from_bytes(merged).unwrap()), Vec::from_iter(both));
}

#[test]
fn serde_and_ron_alone_find_the_same_blocks_and_markers_as_the_library() {
    for map in (0..20).map(|seed| random_map(&mut Rng::with_seed(seed))).chain([sample()]) {
        let plain: plain_ron::Map = ron::from_str(&text_of(&map)).unwrap();
        // From version 3 on, a marker lists only the values that it was given.
        let is_newest = text_of(&map).contains("version: 3");
        let ours = map.markers().map(|m| {
            let given = map.marker_set().kind(m.kind()).unwrap().stripped(m);
            let listed = if is_newest { &given } else { m }.properties().count();
            (m.id().to_string(), m.kind(), m.region().min().to_array(), listed)
        });
        let theirs = plain.markers.iter();
        assert!(ours.eq(theirs.map(|(id, m)| (id.clone(), &*m.kind, m.at, m.properties.len()))));
        let mut blocks = plain_ron::blocks(plain.rows).unwrap();
        blocks.sort();
        assert!(blocks == sorted_blocks(&map), "{map:?}");
    }
}

#[test]
fn a_file_cut_off_at_any_byte_says_so_on_its_last_line() {
    let cuts = |text: &'static str| (1..text.trim_end().len()).map(|len| &text.as_bytes()[..len]);
    for bytes in cuts(SAMPLE).chain(cuts(SAMPLE_2)) {
        let len = bytes.len();
        let error = Map::from_bytes(bytes).unwrap_err();
        let last_line = String::from_utf8_lossy(bytes).trim_end().lines().count();
        assert!(error.cause().contains("cut off"), "{len} bytes: {error}");
        assert_eq!(error.line(), Some(last_line), "{len} bytes: {error}");
    }
}

#[test]
fn a_mutated_file_loads_soundly_or_names_one_of_its_lines() {
    let scraps: Vec<_> = "( ) [ ] { } \" ' \\ , : * / /* */ // r# r#\" #! Some( None - 0 \n \r é \
                          \0 \u{feff} 2147483647 -2147483648 99999999999999999999 version NaN inf 1e999"
        .split(' ')
        .collect();
    let (mut loaded, mut refused) = (0, 0);
    for seed in 0..20_000 {
        let mut rng = Rng::with_seed(seed);
        let mut bytes = [SAMPLE, SHAPES, SAMPLE_2][seed as usize % 3].as_bytes().to_vec();
        for _ in 0..rng.u8(1..4) {
            let start = rng.usize(..bytes.len());
            let end = bytes.len().min(start + rng.usize(..3) * rng.usize(..6));
            let patch = match rng.u8(..4) {
                0 => vec![rng.u8(..)],
                1 => bytes[rng.usize(..=start)..start].to_vec(),
                2 => Vec::new(),
                _ => rng.choice(&scraps).unwrap().as_bytes().to_vec(),
            };
            bytes.splice(start..end, patch);
        }
        format::has_comments(&bytes);
        match Map::from_bytes(&bytes) {
            Ok(map) => {
                assert_eq!(Map::from_bytes(format::write(&map)).unwrap(), map, "seed {seed}");
                loaded += 1;
            }
            Err(error) => {
                let lines = bytes.split(|byte| b"\r\n".contains(byte)).count();
                assert!((1..=lines).contains(&error.line().unwrap()), "seed {seed}: {error}");
                assert!(!error.cause().contains(char::is_control), "seed {seed}: {error}");
                refused += 1;
            }
        }
    }
    assert!(loaded > 100 && refused > 100, "{loaded} loaded, {refused} refused");
}
