//! Reads a map's blocks with `serde` and `ron` alone: a game needs nothing of voxpad's.
//!
//! `cargo run --no-default-features --example plain_ron -- MAP.voxpad.ron`

use std::error::Error;

use serde::Deserialize;

/// Serde skips the fields that are not named here.
#[derive(Deserialize)]
struct Map {
    version: u32,
    #[serde(default)]
    rows: Vec<Row>,
}

#[derive(Deserialize)]
struct Row {
    x: i32,
    y: i32,
    z: i32,
    cells: String,
}

/// A block's position, the name of its type, and its shape, such as `cube` or `stairs-east`.
pub type Block = ([i32; 3], String, String);

/// Every block in the text of a map file.
pub fn read_blocks(text: &str) -> Result<Vec<Block>, Box<dyn Error>> {
    let map: Map = ron::from_str(text.trim_start_matches('\u{feff}'))?;
    if map.version != 1 {
        return Err(format!("format version {} is not 1", map.version).into());
    }
    let mut blocks = Vec::new();
    for Row { mut x, y, z, cells } in map.rows {
        for run in cells.split_whitespace() {
            let (count, name) = run.split_once('*').unwrap_or(("1", run));
            let (name, shape) = name.split_once('/').unwrap_or((name, "cube"));
            let end = x + i32::from(count.parse::<u16>()?);
            if name != "air" {
                blocks.extend((x..end).map(|x| ([x, y, z], name.to_owned(), shape.to_owned())));
            }
            x = end;
        }
    }
    Ok(blocks)
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: plain_ron MAP.voxpad.ron")?;
    for ([x, y, z], name, shape) in read_blocks(&std::fs::read_to_string(path)?)? {
        println!("{x} {y} {z} {name} {shape}");
    }
    Ok(())
}
