//! Unpacks a quad as the shaders in `game` do: its place, its tile, and the colour of its light.

use glam::{Vec2, Vec3, Vec4};

use super::container::DrawnVertex;
use super::materials::Materials;
use crate::light::{CornerLight, Daylight};
use crate::map::{BlockType, Look, Transparency};
use crate::mesh::{FacePiece, Vertex};

/// The tile on a piece, unless the block is of a plain colour.
pub fn tile_on<'a>(block: &'a BlockType, piece: &FacePiece) -> Option<&'a str> {
    let Look::Tiles(names) = block.look() else { return None };
    Some(&names[piece.tile as usize])
}

/// The corners of a quad of the chunk whose lowest corner is `origin`.
pub fn corners(
    quad: &[Vertex; 4],
    block: &BlockType,
    origin: Vec3,
    daylight: &Daylight,
    style: Materials,
) -> [DrawnVertex; 4] {
    let towards = quad[0].normal().as_vec3();
    let (normal, [right, down]) =
        (towards.normalize(), quad[0].piece().grain.map(|way| way.as_vec3()));
    let inset = if block.is_slim() && towards.y == 0.0 { BlockType::SLIM_INSET } else { 0.0 };
    let (tint, glow) = (tint(block), f32::from(block.light()) / f32::from(BlockType::MAX_LIGHT));
    quad.map(|vertex| {
        let (shade, sun, torch) = (vertex.shade(), vertex.sun(), vertex.torch());
        let corner = CornerLight { shade, sun, torch, glow };
        let light = match style {
            Materials::Baked => corner.color(normal, daylight),
            Materials::Lit => Vec3::splat(corner.openness()),
        };
        // From the chunk's corner, so that the numbers stay small enough for any GPU.
        let local = vertex.position();
        DrawnVertex {
            position: origin + local - normal * inset,
            normal,
            uv: Vec2::new(local.dot(right), local.dot(down)),
            // glTF allows no vertex colour above 1.
            color: (tint * light.extend(1.0)).min(Vec4::ONE),
        }
    })
}

/// A plain block's colour in linear RGB, or white.
fn tint(block: &BlockType) -> Vec4 {
    let Look::Color(color) = block.look() else { return Vec4::ONE };
    let is_opaque = block.transparency() == Transparency::Opaque;
    linear(*color).extend(if is_opaque { 1.0 } else { f32::from(color[3]) / 255.0 })
}

pub fn linear([red, green, blue, _]: [u8; 4]) -> Vec3 {
    let linear = |c: f32| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
    Vec3::from([red, green, blue].map(|channel| linear(f32::from(channel) / 255.0)))
}
