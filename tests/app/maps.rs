//! Maps to start from, and to compare with.

use voxpad::unstable::art;
use voxpad::unstable::map::{Cell, Edit, Landform, Look, Terrain};
use voxpad::{BlockType, IVec3, Map, Region};

pub fn empty(x: i32, y: i32, z: i32) -> Map {
    Map::new(Region::new(IVec3::ZERO, IVec3::new(x, y, z)), art::builtin_types()).unwrap()
}

pub fn cuboid(from: [i32; 3], to: [i32; 3]) -> impl Iterator<Item = IVec3> {
    Region::spanning(from.into(), to.into()).cells()
}

pub fn set(map: &mut Map, block: &str, cells: impl IntoIterator<Item = IVec3>) {
    let cell =
        if block == "air" { Cell::AIR } else { Cell::cube(map.types().find(block).unwrap()) };
    map.apply(&Edit::of_cells(cells.into_iter().map(|position| (position, cell)))).unwrap();
}

pub fn add_color(map: &mut Map, name: &str, [r, g, b]: [u8; 3]) {
    map.add_block_type(BlockType::new(name, Look::Color([r, g, b, 255]))).unwrap();
}

/// A stone floor of 16 by 16.
pub fn floor() -> Map {
    let mut map = empty(16, 16, 16);
    set(&mut map, "stone", cuboid([0, 0, 0], [15, 0, 15]));
    map
}

/// The floor with grass blocks on it.
pub fn floor_with(blocks: &[(i32, i32)]) -> Map {
    let mut map = floor();
    set(&mut map, "grass", blocks.iter().map(|&(x, z)| IVec3::new(x, 1, z)));
    map
}

/// A PNG of six columns of 16 pixels, with a row for each block. Each tile is of one colour.
pub fn tile_sheet(rows: u32) -> Vec<u8> {
    let color =
        |pixel: u32| [255, (pixel / (96 * 16) * 120) as u8, 255 - (pixel % 96 / 16 * 8) as u8];
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 96, 16 * rows);
    encoder.set_color(png::ColorType::Rgb);
    let pixels: Vec<_> = (0..96 * 16 * rows).flat_map(color).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

/// Generated land that goes on around the box between two cells.
pub fn endless(landform: Landform, from: [i32; 3], to: [i32; 3]) -> Map {
    let bounds = Region::spanning(from.into(), to.into());
    let settings = Terrain { endless: true, ..Terrain::new(landform, 1, bounds) };
    voxpad::unstable::terrain::generate(&settings, bounds, &Default::default()).unwrap()
}

/// The same land within other bounds, with nothing around them.
pub fn same_land(map: &Map, from: [i32; 3], to: [i32; 3]) -> Map {
    let bounds = Region::spanning(from.into(), to.into());
    let settings = Terrain { endless: false, ..*map.terrain().unwrap() };
    voxpad::unstable::terrain::generate(&settings, bounds, &Default::default()).unwrap()
}
