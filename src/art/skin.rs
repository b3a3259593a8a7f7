//! The three faces of a block that show from +X +Z above, ready to sample.

use glam::{Vec3, Vec4};

use super::{TILE_SIDE, tile};
use crate::map::{BlockType, Face, Form, Look, Transparency};

/// Stands in for a tile that this version does not have.
const MISSING: [u8; 4] = [214, 92, 190, 255];

/// The light on the faces towards +X, +Y and +Z: warm from above, cool in the shade.
pub const DAYLIGHT: [Vec3; 3] =
    [Vec3::new(0.66, 0.67, 0.75), Vec3::new(1.03, 1.02, 0.99), Vec3::new(0.87, 0.85, 0.85)];

/// The light on a ramp's slope.
pub fn slope_daylight(form: Form) -> Vec3 {
    let level = DAYLIGHT[form.facing().face().axis()];
    if form.is_upside_down() { level * 0.8 } else { level.lerp(DAYLIGHT[1], 0.6) }
}

/// Colours from 0 to 1 with straight alpha. A face is named by the axis that it looks along.
pub struct Skin {
    /// A tile or a single texel for each face.
    texels: [Vec<Vec4>; 3],
    glow: f32,
}

impl Skin {
    pub fn of(block: &BlockType) -> Self {
        let texels = [0, 1, 2].map(|axis| {
            let rgba = match block.look() {
                Look::Color(color) => vec![*color],
                Look::Tiles(names) => tile(&names[Face::along(axis, true) as usize])
                    .map_or_else(|| vec![MISSING], |tile| tile.rgba),
            };
            rgba.into_iter().map(|texel| as_drawn(texel, block.transparency())).collect()
        });
        Self { texels, glow: (f32::from(block.light()) / f32::from(BlockType::MAX_LIGHT)).min(1.0) }
    }

    /// The skin from too far away to tell texels apart: one colour a face.
    pub fn averaged(self) -> Self {
        let mean = |texels: Vec<Vec4>| vec![texels.iter().sum::<Vec4>() / texels.len() as f32];
        Self { texels: self.texels.map(mean), ..self }
    }

    /// The colour of a face at `point`, which runs from 0 to 1 across the block.
    #[inline]
    pub fn color(&self, axis: usize, point: Vec3) -> Vec4 {
        let [across, down] = match axis {
            0 => [1.0 - point.z, 1.0 - point.y],
            1 => [point.x, point.z],
            _ => [point.x, 1.0 - point.y],
        };
        let texel = |part: f32| ((part * TILE_SIDE as f32) as u8).min(TILE_SIDE as u8 - 1);
        let index = usize::from(texel(down)) * TILE_SIDE + usize::from(texel(across));
        let texels = &self.texels[axis];
        *texels.get(index).unwrap_or(&texels[0])
    }

    /// `light` with the block's own added.
    #[inline]
    pub fn glowing(&self, light: Vec3) -> Vec3 {
        light.lerp(Vec3::ONE, self.glow * 0.8)
    }
}

fn as_drawn(texel: [u8; 4], transparency: Transparency) -> Vec4 {
    let color = Vec4::from_array(texel.map(f32::from)) / 255.0;
    color.with_w(match transparency {
        Transparency::Opaque => 1.0,
        Transparency::Cutout => color.w.round(),
        Transparency::Translucent => color.w,
    })
}
