//! The map file: what is written, what is read, and what is said about a bad one.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic too")]

mod disk;
mod errors;
mod export;
mod foreign;
mod hand_edits;
mod limits;
mod merges;
mod opening;
#[allow(dead_code, reason = "the example's `main`")]
#[path = "../../examples/plain_ron.rs"]
mod plain_ron;
mod projects;
mod properties;
mod props;
mod roles;
mod seeded;
mod version_2;
mod version_3;

use voxpad::unstable::format;
use voxpad::unstable::map::Look;
use voxpad::unstable::text::Text;
use voxpad::{Facing, Form, IVec3, Map, Region, Shape, Transparency};

/// Written by format 1. It must load for ever, so it never changes.
const SAMPLE: &str = include_str!("../fixtures/format-1.voxpad.ron");
const SHAPES: &str = include_str!("../fixtures/format-1-shapes.voxpad.ron");
/// The same for format 2.
const SAMPLE_2: &str = include_str!("../fixtures/format-2.voxpad.ron");

fn worded(sentences: &[Text]) -> Vec<String> {
    sentences.iter().map(Text::to_string).collect()
}

fn sample() -> Map {
    Map::from_bytes(SAMPLE).unwrap()
}

/// The sample with the first `old` replaced.
#[track_caller]
fn edited(old: &str, new: &str) -> String {
    assert!(SAMPLE.contains(old), "the sample has no {old:?}");
    SAMPLE.replacen(old, new, 1)
}

fn text_of(map: &Map) -> String {
    String::from_utf8(format::write(map)).unwrap()
}

fn sorted_blocks(map: &Map) -> Vec<([i32; 3], String, String)> {
    let shape = |form: Form| {
        let facing = form.shape().has_facing().then(|| format!("-{:?}", form.facing()));
        let flip = if form.is_upside_down() { "-flipped" } else { "" };
        format!("{:?}{}{flip}", form.shape(), facing.unwrap_or_default()).to_lowercase()
    };
    let mut blocks: Vec<_> = map
        .blocks()
        .map(|(at, block)| (at.to_array(), block.name().into(), shape(map.form_at(at).unwrap())))
        .collect();
    blocks.sort();
    blocks
}

#[test]
fn a_format_1_file_has_the_expected_cells() {
    let map = sample();
    assert_eq!(map.bounds(), Region::new(IVec3::new(-2, -1, 0), IVec3::new(6, 3, 4)));
    let expected = [
        ([-2, -1, 0], "grass"),
        ([-2, 0, 0], "mist"),
        ([-1, -1, 0], "grass"),
        ([-1, 0, 0], "mist"),
        ([0, -1, 0], "grass"),
        ([1, -1, 3], "lava"),
        ([2, -1, 3], "dice"),
        ([3, -1, 0], "stone"),
        ([3, 1, 2], "crème"),
    ];
    assert_eq!(sorted_blocks(&map), expected.map(|(at, name)| (at, name.into(), "cube".into())));
    // Of 54 sides: 4 between grass, 2 between lava and dice, 2 between mist and 2 under it.
    assert_eq!(map.face_count(), 44);
}

#[test]
fn a_format_1_file_has_the_expected_block_types() {
    use Transparency::{Cutout, Opaque, Translucent};
    let tiles = |names: [&str; 6]| Look::Tiles(names.map(str::to_owned));
    let side = "grass_side";
    let expected = [
        ("grass", tiles([side, side, "grass_top", "earth", side, side]), Opaque, 0, vec![]),
        ("stone", tiles(["stone"; 6]), Opaque, 0, vec![]),
        ("dice", tiles(["red", "orange", "yellow", "green", "blue", "purple"]), Opaque, 0, vec![]),
        ("leaves", tiles(["leaves"; 6]), Cutout, 0, vec![]),
        ("lava", tiles(["lava"; 6]), Opaque, 13, vec!["hazard", "liquid"]),
        ("crème", Look::Color([0xff, 0xf4, 0xd6, 0xff]), Opaque, 0, vec![]),
        ("mist", Look::Color([0x20, 0x40, 0xff, 0x80]), Translucent, 0, vec![]),
    ];
    let map = sample();
    let found: Vec<_> = map
        .block_types()
        .map(|b| (b.name(), b.look().clone(), b.transparency(), b.light(), b.tags().collect()))
        .collect();
    assert_eq!(found, expected);
}

#[test]
fn a_format_1_file_has_the_expected_shapes_and_time() {
    let map = Map::from_bytes(SHAPES).unwrap();
    assert_eq!((map.time_of_day(), sample().time_of_day()), (18.75, 13.0));
    let form = |x, y, z| map.form_at(IVec3::new(x, y, z));
    let slab = |flipped| Some(Form::new(Shape::Slab, Facing::East, flipped));
    let first_row = [Some(Form::CUBE), slab(false), slab(false), None, slab(true)];
    assert_eq!([0, 1, 2, 3, 4].map(|x| form(x, 0, 0)), first_row);
    for (x, facing) in (0..).zip([Facing::East, Facing::West, Facing::South, Facing::North]) {
        for (z, shape) in [(1, Shape::Stairs), (2, Shape::Ramp)] {
            let expected = [false, true].map(|flipped| Some(Form::new(shape, facing, flipped)));
            assert_eq!([form(x, 0, z), form(x, 1, z)], expected);
        }
    }
    assert_eq!(text_of(&map), SHAPES);
}

#[test]
fn the_layout_that_is_written_is_that_of_format_1() {
    assert_eq!(text_of(&sample()), SAMPLE);
}

#[test]
fn the_example_in_the_reference_is_as_voxpad_writes_it() {
    let reference = include_str!("../../docs/format.md").replace("\r\n", "\n");
    let examples: Vec<_> = reference.split("```ron\n").skip(1).collect();
    assert_eq!(examples.len(), 2);
    for example in examples.into_iter().map(|rest| rest.split("```").next().unwrap()) {
        assert_eq!(text_of(&Map::from_bytes(example).unwrap()), example);
    }
}

#[test]
fn the_plain_example_is_under_60_lines() {
    assert!(include_str!("../../examples/plain_ron.rs").lines().count() < 60);
}

#[test]
fn a_load_error_can_cross_threads_as_a_standard_error() {
    let error = format::read(edited("size", "sise").as_bytes(), "a.ron").unwrap_err();
    assert_eq!((error.file(), error.line(), error.column()), ("a.ron", Some(4), Some(5)));
    let boxed: Box<dyn std::error::Error + Send + Sync> = error.into();
    assert_eq!(boxed.to_string(), "a.ron:4:5: unknown field `sise`; did you mean `size`?");
}
