//! The two textures that turn a vertex's block type into a picture.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{
    Extent3d, TextureDimension, TextureFormat, TextureViewDescriptor, TextureViewDimension,
};

use crate::art::{self, TILE_SIDE};
use crate::map::{BlockType, BlockTypes, Look};

/// Layer 0 is white, for blocks of a plain colour.
const FIRST_TILE_LAYER: usize = 1;
const MIP_LEVELS: u32 = TILE_SIDE.ilog2() + 1;

/// Every built-in tile as a layer with its own mipmaps, so that no tile bleeds into another.
pub(super) fn tile_array() -> Image {
    let white = vec![[255; 4]; TILE_SIDE * TILE_SIDE];
    let mut layers = vec![white.clone()];
    layers.extend(
        art::tile_names()
            .map(|name| art::tile(name).map_or_else(|| white.clone(), |tile| tile.rgba)),
    );
    // On OpenGL, wgpu takes a square array with a multiple of six layers for a cube map.
    if layers.len().is_multiple_of(6) {
        layers.push(white);
    }
    let side = TILE_SIDE as u32;
    let size = Extent3d { width: side, height: side, depth_or_array_layers: layers.len() as u32 };
    let mut image = Image::new_uninit(
        size,
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    let mipmaps = |layer| {
        std::iter::successors(Some(layer), |level: &Vec<_>| (level.len() > 1).then(|| halve(level)))
    };
    image.data = Some(layers.into_iter().flat_map(mipmaps).flatten().flatten().collect());
    image.texture_descriptor.mip_level_count = MIP_LEVELS;
    image.texture_view_descriptor =
        Some(TextureViewDescriptor { dimension: Some(TextureViewDimension::D2Array), ..default() });
    // The shader keeps texels crisp itself, and repeats the tile, so that edges do not wrap around.
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::ClampToEdge).set_anisotropic_filter(4);
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}

/// The next mipmap of a square image, averaged as light.
fn halve(texels: &[[u8; 4]]) -> Vec<[u8; 4]> {
    let side = texels.len().isqrt();
    let mean = |corner: usize| {
        let four = [0, 1, side, side + 1]
            .map(|step| LinearRgba::from(Srgba::from_u8_array(texels[corner + step])));
        Srgba::from(four.into_iter().fold(LinearRgba::NONE, |sum, texel| sum + texel) / 4.0)
            .to_u8_array()
    };
    (0..side)
        .step_by(2)
        .flat_map(|y| (0..side).step_by(2).map(move |x| x + y * side))
        .map(mean)
        .collect()
}

/// A row for each block type: six texels of (layer, glow, 0, 0), one for each face, then its colour.
pub(super) fn type_table(types: &BlockTypes) -> Image {
    const WIDTH: usize = 7;
    let layer_of = |name: &String| {
        art::tile_names().position(|tile| tile == name).map_or(0, |at| at + FIRST_TILE_LAYER)
    };
    let mut rows = vec![[[0_u8; 4]; WIDTH]; types.len().max(1)];
    for ((_, block), row) in types.iter().zip(&mut rows) {
        let (layers, color) = match block.look() {
            Look::Tiles(names) => (names.each_ref().map(layer_of), [255; 4]),
            Look::Color(color) => ([0; 6], *color),
        };
        let glow = block.light() * (u8::MAX / BlockType::MAX_LIGHT);
        row[..6].copy_from_slice(&layers.map(|layer| [layer as u8, glow, 0, 0]));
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
