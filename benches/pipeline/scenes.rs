//! The large scenes: hills, with or without caves and torches.

use voxpad::unstable::art;
use voxpad::unstable::map::{Cell, Edit, MapBuilder};
use voxpad::{IVec3, Map, Region};

use crate::Result;

pub const TORCH: &str = "lamp";
const CAVE_ABOVE: f32 = 1.8;

pub fn cube(map: &Map, name: &str) -> Result<Cell> {
    Ok(Cell::cube(map.types().find(name).ok_or("a block type is missing")?))
}

/// The highest solid cell of a column, in hills whose mean height is half of `n`.
pub fn height(n: i32, x: i32, z: i32) -> i32 {
    let (x, z) = (x as f32, z as f32);
    (n as f32 / 2.0
        + 6.0 * (0.17 * x).sin()
        + 5.0 * (0.13 * z + 1.0).cos()
        + 2.0 * (0.41 * x + 0.37 * z).sin()) as i32
}

pub fn hills(size: IVec3, n: i32) -> Result<Map> {
    terrain(size, n, |_| false)
}

/// Hills 64 cells high with caves, and 200 torches on their floors for each 256 × 256.
pub fn land(width: i32, depth: i32) -> Result<Map> {
    let size = IVec3::new(width, 64, depth);
    let [xs, ys, zs] = [(0.11, size.x), (0.23, size.y), (0.13, size.z)]
        .map(|(rate, len)| (0..len).map(|at| (rate * at as f32).sin()).collect::<Vec<_>>());
    let is_cave =
        |at: IVec3| xs[at.x as usize] + ys[at.y as usize] + zs[at.z as usize] > CAVE_ABOVE;
    let mut map = terrain(size, 64, is_cave)?;

    let (mut rng, torch) = (fastrand::Rng::with_seed(200), cube(&map, TORCH)?);
    let mut places = Vec::new();
    while places.len() < (200 * width * depth / (256 * 256)) as usize {
        let at = IVec3::new(rng.i32(0..width), rng.i32(1..size.y), rng.i32(0..depth));
        let on_a_cave_floor =
            is_cave(at) && at.y <= height(64, at.x, at.z) && map.block_at(at - IVec3::Y).is_some();
        if on_a_cave_floor && !places.contains(&at) {
            places.push(at);
        }
    }
    map.apply(&Edit::of_cells(places.into_iter().map(|at| (at, torch))))?;
    Ok(map)
}

fn terrain(size: IVec3, n: i32, is_cave: impl Fn(IVec3) -> bool) -> Result<Map> {
    let mut builder = MapBuilder::new(Region::new(IVec3::ZERO, size), art::builtin_types())?;
    let find = |name| builder.types().find(name).map(Cell::cube).ok_or("a block type is missing");
    let (grass, earth, stone) = (find("grass")?, find("earth")?, find("stone")?);
    let heights: Vec<Vec<_>> =
        (0..size.z).map(|z| (0..size.x).map(|x| height(n, x, z)).collect()).collect();
    let top = heights.iter().flatten().copied().max().unwrap_or(0).min(size.y - 1);
    let mut row = Vec::new();
    for y in 0..=top {
        for (z, heights) in (0..).zip(&heights) {
            row.clear();
            row.extend((0..).zip(heights).map(|(x, height)| match height - y {
                ..0 => Cell::AIR,
                _ if is_cave(IVec3::new(x, y, z)) => Cell::AIR,
                0 => grass,
                1 | 2 => earth,
                _ => stone,
            }));
            let mut start = IVec3::new(0, y, z);
            for run in row.chunk_by(|a, b| a == b) {
                builder.fill_row(start, run.len() as u32, run[0])?;
                start.x += run.len() as i32;
            }
        }
    }
    Ok(builder.finish())
}
