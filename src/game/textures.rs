//! The textures that turn a vertex's block type into a picture.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{
    Extent3d, TextureDimension, TextureFormat, TextureViewDescriptor, TextureViewDimension,
};

use crate::art::{self, TILE_SIDE};
use crate::map::{BlockType, BlockTypes, Look, Tile};

/// Layer 0 is white, for blocks of a plain colour.
const FIRST_TILE_LAYER: usize = 1;
const WHITE: &[[u8; 4]] = &[[255; 4]];

/// Every built-in tile.
pub(super) fn tile_array() -> Image {
    let tiles: Vec<_> = art::tile_names().filter_map(art::tile).collect();
    let tiles = tiles.iter().map(|tile| &tile.rgba[..]);
    array_of([WHITE].into_iter().chain(tiles).collect(), TILE_SIDE)
}

/// The custom tiles that some types use, in the order of their names and of their layers.
#[derive(Clone, Default, PartialEq)]
pub(super) struct TileSet(Vec<(String, Tile)>);

impl TileSet {
    pub fn used_by(types: &BlockTypes) -> Self {
        let entry = |name: &str| Some((name.to_owned(), types.tiles().get(name)?.clone()));
        Self(types.tiles_in_use().filter_map(entry).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Smaller tiles are enlarged: by a whole factor, if some size allows that for all.
    pub fn to_array(&self) -> Image {
        let sides = || self.0.iter().map(|(_, tile)| tile.side());
        let largest = sides().max().unwrap_or(1);
        let even = (largest..=Tile::MAX_SIDE).find(|side| sides().all(|own| side % own == 0));
        array_of(self.0.iter().map(|(_, tile)| tile.rgba()).collect(), even.unwrap_or(largest))
    }

    fn layer_of(&self, name: &str) -> Option<usize> {
        self.0.binary_search_by(|(own, _)| own.as_str().cmp(name)).ok()
    }
}

/// Each tile as a layer with its own mipmaps, so that none bleeds into another.
fn array_of(mut layers: Vec<&[[u8; 4]]>, side: usize) -> Image {
    // On OpenGL, wgpu takes one layer for a plain texture, and a multiple of six for a cube map.
    while layers.len() < 2 || layers.len().is_multiple_of(6) {
        layers.push(WHITE);
    }
    let (width, height) = (side as u32, side as u32);
    let mut image = Image::new_uninit(
        Extent3d { width, height, depth_or_array_layers: layers.len() as u32 },
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    let levels: Vec<_> = layers.into_iter().flat_map(|tile| art::mipmaps(tile, side)).collect();
    image.data = Some(levels.concat().into_flattened());
    image.texture_descriptor.mip_level_count = side.ilog2() + 1;
    image.texture_view_descriptor =
        Some(TextureViewDescriptor { dimension: Some(TextureViewDimension::D2Array), ..default() });
    // The shader keeps texels crisp itself, and repeats the tile, so that edges do not wrap around.
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::ClampToEdge).set_anisotropic_filter(4);
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}

/// A row for each block type. It has a texel for each face, of the tile's layer, the glow, whether
/// the tile is custom, and 1 for slim plus 2 for invisible; then one of the type's colour.
pub(super) fn type_table(types: &[BlockType], custom: &TileSet) -> Image {
    const WIDTH: usize = 7;
    let place_of = |name: &String| {
        let builtin = || art::tile_names().position(|tile| tile == name);
        match custom.layer_of(name) {
            Some(layer) => (layer, true),
            None => (builtin().map_or(0, |at| at + FIRST_TILE_LAYER), false),
        }
    };
    let mut rows = vec![[[0_u8; 4]; WIDTH]; types.len().max(1)];
    for (block, row) in types.iter().zip(&mut rows) {
        let (places, color) = match block.look() {
            Look::Tiles(names) => (names.each_ref().map(place_of), [255; 4]),
            Look::Color(color) => ([(0, false); 6], *color),
        };
        let glow = block.light() * (u8::MAX / BlockType::MAX_LIGHT);
        let flags = u8::from(block.is_slim()) | u8::from(block.is_invisible()) << 1;
        row[..6]
            .copy_from_slice(&places.map(|(layer, own)| [layer as u8, glow, own.into(), flags]));
        row[6] = color;
    }
    let size =
        Extent3d { width: WIDTH as u32, height: rows.len() as u32, depth_or_array_layers: 1 };
    let data = rows.into_flattened().into_flattened();
    Image::new(
        size,
        TextureDimension::D2,
        data,
        TextureFormat::Rgba8Unorm,
        RenderAssetUsages::RENDER_WORLD,
    )
}
