//! Custom tiles, changes of look, and slim and invisible blocks.

use std::time::Duration;

use glam::IVec3;
use voxpad::unstable::map::{BlockId, BlockTypes, Edit, Look, Tile};
use voxpad::{BlockType, Map, Region};

use super::{SKY, Studio, hue};
use crate::maps::*;

const RED: [u8; 4] = [230, 0, 0, 255];
const GREEN: [u8; 4] = [0, 230, 0, 255];
const BLUE: [u8; 4] = [0, 0, 230, 255];

/// Gives the type `name` a tile of one colour with another in its top left quarter.
fn put_tile(map: &mut Map, name: &str, side: usize, [body, corner]: [[u8; 4]; 2]) {
    let texel = |at: usize| if (at % side).max(at / side) < side / 2 { corner } else { body };
    let (mut types, tile) = (BlockTypes::clone(map.types()), format!("{name}:0,0"));
    types.put_tile(&tile, Tile::new((0..side * side).map(texel).collect()).unwrap()).unwrap();
    if types.find(name).is_none() {
        types.add(BlockType::new(name, Look::Tiles([&tile; 6].map(String::clone)))).unwrap();
    }
    map.apply(&Edit::default().with_more_types(types)).unwrap();
}

#[test]
fn custom_tiles_of_any_size_stand_upright_never_bleed_and_follow_a_new_picture_with_no_remesh() {
    let mut map = empty(3, 1, 1);
    put_tile(&mut map, "small", 6, [RED, GREEN]);
    put_tile(&mut map, "large", 64, [BLUE, BLUE]);
    for (x, name) in (0..).zip(["small", "large", "green"]) {
        set(&mut map, name, [IVec3::new(x, 0, 0)]);
    }
    let mut studio = Studio::new(map);
    studio.look([1.5, 0.5, 1.0], [0.0, 0.0, 1.0], 4.0);
    let first = studio.settled();
    let spots = [[0.2, 0.8], [0.8, 0.8], [0.2, 0.2], [1.02, 0.98], [1.98, 0.02]];
    let hues = |studio: &Studio, picture| spots.map(|[x, y]| hue(studio.at(picture, [x, y, 1.0])));
    assert_eq!(hues(&studio, &first), ["green", "red", "red", "blue", "blue"]);
    assert!(crate::picture::is_green(studio.at(&first, [2.5, 0.5, 1.0])), "built-in tiles stay");

    let meshed = studio.drawn().stats().total_chunks;
    studio.edit(|map| put_tile(map, "small", 16, [GREEN, BLUE]));
    let second = studio.settled();
    assert_eq!(hues(&studio, &second), ["blue", "green", "green", "blue", "blue"]);
    assert_eq!(studio.drawn().stats().total_chunks, meshed);

    studio.look([1.5, 0.5, 1.0], [0.0, 0.0, 1.0], 100.0);
    assert_eq!(hue(studio.settled().at(glam::Vec2::splat(160.0))), "blue");
}

#[test]
fn the_most_custom_tiles_that_a_map_can_use_all_show() {
    let mut map = empty(25, 10, 1);
    let color = |cell: IVec3| [RED, GREEN, BLUE][(cell.x * 7 + cell.y * cell.y) as usize % 3];
    let cells: Vec<_> = map.bounds().cells().collect();
    for &cell in &cells {
        let name = format!("own_{}_{}", cell.x, cell.y);
        put_tile(&mut map, &name, 2, [color(cell); 2]);
        set(&mut map, &name, [cell]);
    }
    let mut studio = Studio::new(map);
    studio.look([12.5, 5.0, 1.0], [0.0, 0.0, 1.0], 26.0);
    let picture = studio.settled();
    for cell in cells {
        let [r, g, b, _] = color(cell);
        assert_eq!(
            hue(studio.at(&picture, (cell.as_vec3() + 0.5).into())),
            hue([r, g, b]),
            "{cell}"
        );
    }
}

#[test]
fn a_new_look_shows_in_the_next_frame_and_new_numbers_never_reach_an_old_mesh() {
    let typed = |list: [(&str, [u8; 4]); 2]| {
        let list = list.map(|(name, color)| BlockType::new(name, Look::Color(color)));
        BlockTypes::default().with_list(list).unwrap()
    };
    let bounds = Region::new(IVec3::ZERO, IVec3::new(320, 1, 32));
    let mut map = Map::new(bounds, typed([("floor", RED), ("other", BLUE)])).unwrap();
    set(&mut map, "floor", bounds.cells());
    let mut studio = Studio::new(map);
    studio.look([160.0, 1.0, 16.0], [0.0, 1.0, 0.01], 320.0);
    studio.settled();

    // One step a frame, so that old and new meshes are seen side by side.
    let budget = &mut studio.settings().into_inner().budget;
    (budget.use_workers, budget.frame_time) = (false, Duration::ZERO);
    let swap = |id: BlockId| BlockId::from_index(1 - id.index());
    for (list, expected) in
        [([("other", BLUE), ("floor", GREEN)], "green"), ([("floor", RED), ("other", BLUE)], "red")]
    {
        studio.edit(|map| *map = map.retyped(typed(list), swap).unwrap());
        for _ in 0..5 {
            let picture = studio.next_frame();
            for x in (16..320).step_by(32) {
                assert_eq!(hue(studio.at(&picture, [x as f32, 1.0, 16.0])), expected, "at {x}");
            }
        }
    }
    let picture = studio.settled();
    assert_eq!(picture.find(|pixel| hue(pixel) == "red").len(), 320 * 32);
}

#[test]
fn a_torch_is_a_thin_stick_from_every_side_shows_from_above_and_from_afar() {
    let mut map = empty(1, 1, 1);
    set(&mut map, "torch", [IVec3::ZERO]);
    let mut studio = Studio::new(map);
    for from in [[1.0, 0.0, 1.0], [-1.0, 0.0, -1.0]] {
        studio.look([0.5; 3], from, 2.0);
        let drawn = studio.settled().find(|pixel| pixel != SKY);
        let stick: Vec<_> = drawn.iter().filter(|pixel| pixel.y == 200.5).collect();
        // Two texels square, seen across its diagonal, at ten pixels a texel.
        assert!((27..=31).contains(&stick.len()), "{}", stick.len());
        assert!(stick.iter().all(|pixel| (pixel.x - 160.0).abs() < 16.0));
    }
    studio.look([0.5; 3], [0.0, 1.0, 0.001], 2.0);
    let above = studio.settled();
    let [red, green, _] = studio.at(&above, [0.5, 1.0, 0.5]);
    assert!(red > 240 && green > 200 && studio.at(&above, [0.2, 1.0, 0.2]) == SKY);

    studio.look([0.5; 3], [0.3, 0.3, 1.0], 64.0);
    assert!(studio.settled().find(|pixel| pixel != SKY).len() >= 4);
}

#[test]
fn an_invisible_block_is_drawn_only_on_request_and_hides_nothing() {
    let mut studio = Studio::new(floor());
    studio.look([8.0, 1.0, 8.0], [1.0, 1.0, 1.0], 12.0);
    let bare = studio.settled();
    studio.edit(|map| set(map, "barrier", cuboid([6, 1, 6], [9, 3, 9])));
    assert!(studio.settled() == bare);
    studio.settings().show_invisible = true;
    assert!(studio.settled().find(crate::picture::is_red).len() > 2_000);
}
