//! Slim and invisible blocks, custom tiles in pictures, and the built-in stamps.

use std::collections::HashSet;

use voxpad::unstable::art::{
    builtin_stamps, builtin_types, icon_key, mipmaps, stamp_icon, thumbnail, tile, tile_picture,
};
use voxpad::unstable::map::{BlockTypes, Cell, ChunkPos, Edit, Face, Look, MapBuilder, Tile};
use voxpad::{BlockType, IVec3, Map, Region, Shape};

use crate::{BLUE, RED, at, block_icon, builtin, count, cube};

fn filled(region: Region, types: BlockTypes, name: &str) -> Map {
    let cell = Cell::cube(types.find(name).expect(name));
    let mut map = Map::new(region, types).expect("legal bounds");
    map.apply(&Edit::of_cells(region.cells().map(|at| (at, cell)))).expect("an edit");
    map
}

#[test]
fn torches_and_plants_can_be_walked_through_and_a_barrier_cannot() {
    for block in ["torch", "flowers", "tall_grass"].map(builtin) {
        assert!(block.is_slim() && !block.is_solid() && !block.is_invisible());
    }
    assert_eq!(builtin("torch").light(), 14);
    assert!(builtin("barrier").is_solid() && builtin("barrier").is_invisible());
}

#[test]
fn custom_tile_shows_upright_in_icons_and_thumbnails_whatever_its_size() {
    let block = BlockType::new("own", Look::Tiles(["own:0,0"; 6].map(String::from)));
    let mut keys = HashSet::new();
    for side in [2, 24, 128] {
        let texels: Vec<_> = [RED, BLUE].iter().flat_map(|&c| vec![c; side * side / 2]).collect();
        let mut types = BlockTypes::default();
        types.put_tile("own:0,0", Tile::new(texels.clone()).expect("a square")).expect("room");
        types.add(block.clone()).expect("a new name");
        assert_eq!(tile_picture(&types, "own:0,0").map(|picture| picture.rgba), Some(texels));
        assert_eq!(tile_picture(&types, "stone"), tile("stone"));
        assert_eq!(tile_picture(&types, "own:1,0"), None);
        assert_eq!(icon_key(&types, &block), icon_key(&types.clone(), &block));
        assert!(keys.insert(icon_key(&types, &block)));

        let icon = block_icon(&types, &block, 64);
        for picture in [icon, thumbnail(&filled(cube([0; 3], 1), types, "own"), 64, 64)] {
            let ([r, _, b, _], [low_r, _, low_b, _]) =
                (at(&picture, 0.3, 0.48), at(&picture, 0.3, 0.75));
            assert!(r > b && low_b > low_r, "side {side}");
        }
    }
}

#[test]
fn slim_block_is_drawn_inside_its_cell() {
    let mut types = BlockTypes::default();
    let faces = Face::ALL.map(|face| if face.axis() == 1 { "clear" } else { "red" }.to_owned());
    let whole = BlockType::new("whole", Look::Tiles(faces));
    types.add(whole.clone().with_name("slim").with_slim(true)).expect("a new name");
    types.add(whole).expect("a new name");
    // Crossed panes reach the middles of the cell's sides, but not its upright edges.
    let edge =
        |name| at(&thumbnail(&filled(cube([0; 3], 1), types.clone(), name), 64, 64), 0.13, 0.5);
    assert_eq!([edge("whole")[3], edge("slim")[3]], [255, 0]);
    let torch = count(&block_icon(&types, &builtin("torch"), 64), |[.., alpha]| alpha > 127);
    assert!((200..800).contains(&torch), "{torch}");
}

#[test]
fn every_plant_in_a_meadow_keeps_its_four_sides() {
    let meadow = filled(Region::new(IVec3::ZERO, IVec3::new(5, 1, 5)), builtin_types(), "flowers");
    assert_eq!(meadow.face_count(), 25 * 6);

    // The middle chunk is all of one type, and so are its neighbours.
    let mut builder = MapBuilder::new(cube([0; 3], 96), builtin_types()).expect("legal bounds");
    let flowers = Cell::cube(builder.types().find("flowers").expect("flowers"));
    let middle = ChunkPos(IVec3::ONE);
    for pos in Face::ALL.map(|face| middle.beside(face)).into_iter().chain([middle]) {
        for start in Region::new(pos.origin(), IVec3::new(1, 32, 32)).cells() {
            builder.fill_row(start, 32, flowers).expect("inside");
        }
    }
    assert_eq!(builder.finish().chunk_face_count(middle), 32 * 32 * 32 * 4);
}

#[test]
fn face_counts_stay_right_as_slim_blocks_come_and_go() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut map = Map::new(cube([30; 3], 4), builtin_types()).expect("legal bounds");
    let names = ["air", "flowers", "flowers", "torch", "stone", "glass"];
    for _ in 0..150 {
        let position = IVec3::from([(); 3].map(|()| random.i32(30..34)));
        let cell = map.types().find(names[random.usize(..6)]).map_or(Cell::AIR, Cell::cube);
        map.apply(&Edit::of_cells([(position, cell)])).expect("an edit");
        let shows = |at: IVec3, block: &BlockType, face: Face| {
            map.block_at(at + face.normal()).is_none_or(|other| {
                let stands_apart = block.is_slim() && face.axis() != 1;
                other.name() != "stone" && (other != block || stands_apart)
            })
        };
        let blocks = map.bounds().cells().filter_map(|at| Some((at, map.block_at(at)?)));
        let sides = blocks.flat_map(|(at, block)| Face::ALL.map(|face| shows(at, block, face)));
        assert_eq!(map.face_count(), sides.filter(|&shown| shown).count() as u64);
    }
}

#[test]
fn invisible_block_shows_in_a_stamp_icon_but_not_in_a_thumbnail() {
    let map = filled(cube([0; 3], 2), builtin_types(), "barrier");
    assert_eq!(count(&thumbnail(&map, 48, 48), |[.., alpha]| alpha > 0), 0);
    assert!(count(&stamp_icon(&map, 48), |[.., alpha]| alpha > 0) > 1_000);
}

#[test]
fn builtin_stamps_are_tight_at_the_origin_with_only_the_types_that_they_use() {
    let stamps = builtin_stamps();
    for (name, stamp) in &stamps {
        assert_eq!((stamp.bounds().min(), stamp.used_region()), (IVec3::ZERO, stamp.bounds()));
        let used: HashSet<_> = stamp.blocks().map(|(_, block)| block.name()).collect();
        assert_eq!(used.len(), stamp.types().len(), "{name}");
        assert!(stamp.block_types().all(|block| *block == builtin(block.name())));
        let icon = stamp_icon(stamp, 48);
        assert!(count(&icon, |[.., alpha]| alpha == 255) > 300 && icon.rgba[0][3] == 0, "{name}");
    }
    let (_, house) = stamps.iter().find(|(name, _)| *name == "House").expect("a house");
    assert!(house.types().find("torch").and(house.types().find("window")).is_some());
    assert!(house.blocks().any(|(at, _)| house.cell(at).shape() == Shape::Stairs));
}

#[test]
fn mipmaps_halve_any_size_average_light_and_take_no_colour_from_holes() {
    let sizes = |side| mipmaps(&[RED], side).iter().map(|level| level.len().isqrt()).collect();
    let sizes: [Vec<_>; 2] = [1, 24].map(sizes);
    assert_eq!(sizes, [vec![1], vec![24, 12, 6, 3, 1]]);
    for grey in 0..=255 {
        let texel = [grey, grey, grey, 255];
        assert_eq!(mipmaps(&[texel], 6)[2], [texel]);
    }
    let (black, white) = ([0, 0, 0, 255], [255; 4]);
    assert_eq!(mipmaps(&[black, white, white, black], 2)[1], [[188, 188, 188, 255]]);

    let sprite = mipmaps(&[RED, [0; 4], [0; 4], [0, 255, 0, 0]], 8);
    assert!(sprite.concat().iter().all(|texel| texel[..3] == RED[..3]));
    assert_eq!((sprite[0][7][3], sprite[3][0][3]), (0, 64));
}
