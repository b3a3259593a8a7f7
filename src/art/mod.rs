//! The built-in tiles and blocks, and pictures of blocks and maps drawn without a GPU.
//!
//! Tiles are drawn by code in integer maths, so they are the same on every machine. Maps store the
//! names of tiles and blocks: a released name is never removed or given to something else.

mod pixels;

mod palette;

mod canvas;

mod patterns;

mod tiles;

mod blocks;

mod skin;

mod icon;

mod thumbnail;

pub use blocks::{block_group, builtin_blocks, builtin_types, display_name};
pub use canvas::TILE_SIDE;
pub use icon::{block_icon, shaped_icon};
pub use pixels::Pixels;
pub use thumbnail::thumbnail;
pub use tiles::{has_tile, tile, tile_names, tile_picture};
