//! The built-in tiles, blocks, props and stamps, tile sheets, and pictures drawn without a GPU.
//!
//! Tiles are drawn by code in integer maths, so they are the same on every machine. Maps store the
//! names of tiles and blocks: a released name is never removed or given to something else.

mod pixels;

mod mipmaps;

mod decode;

mod palette;

mod canvas;

mod patterns;

mod tiles;

mod blocks;

mod props;

#[cfg(feature = "_authoring")]
mod labels;

#[cfg(feature = "_authoring")]
mod stamps;

#[cfg(feature = "_authoring")]
mod sheet;

#[cfg(feature = "_authoring")]
mod sampling;

#[cfg(feature = "_authoring")]
mod kinds;

#[cfg(feature = "_authoring")]
mod skin;

#[cfg(feature = "_authoring")]
mod icon;

#[cfg(feature = "_authoring")]
mod miniature;

#[cfg(feature = "_authoring")]
mod prop_icon;

#[cfg(feature = "_authoring")]
mod thumbnail;

pub use blocks::{
    BlockGroup, as_builtin, block_group, builtin_blocks, builtin_types, new_map_types,
};
pub use canvas::TILE_SIDE;
pub use decode::{PngError, decode_png};
#[cfg(feature = "_authoring")]
pub use icon::{icon_key, shaped_icon};
#[cfg(feature = "_authoring")]
pub use kinds::ready_kinds;
#[cfg(feature = "_authoring")]
pub use labels::display_name;
#[cfg(feature = "_authoring")]
pub use miniature::{Miniature, miniature};
pub use mipmaps::mipmaps;
pub use pixels::Pixels;
#[cfg(feature = "_authoring")]
pub use prop_icon::prop_icon;
pub use props::{builtin_prop, builtin_props, prop_name};
#[cfg(feature = "_authoring")]
pub use sheet::{COLUMN_FACES, ImportedTiles, SheetError, SheetLayout, TileSheet};
#[cfg(feature = "_authoring")]
pub use stamps::builtin_stamps;
#[cfg(feature = "_authoring")]
pub use thumbnail::{stamp_icon, thumbnail};
pub use tiles::{CLEAR_TILE, guess_transparency, has_tile, tile, tile_names, tile_picture};
