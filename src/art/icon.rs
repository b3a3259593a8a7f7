//! A block as an isometric cube, for the palette.

use glam::{Vec3, Vec4};

use super::Pixels;
use super::pixels::{lit, over};
use super::skin::{DAYLIGHT, Skin};
use crate::map::BlockType;

const SAMPLES: &[u8] = &[1, 4, 7, 2, 5, 0, 3, 6];
/// An upright edge of the cube, as a part of the icon's side.
const EDGE: f32 = 0.48;
const COS_30: f32 = 0.866_025_4;
/// How far, in blocks, the glint on the three nearest edges reaches.
const GLINT_WIDTH: f32 = 0.03;
const INSIDE_LIGHT: Vec3 = Vec3::new(0.55, 0.6, 0.68);

/// Draws `block` from +X +Z above, `side` pixels square, on a transparent background.
pub fn block_icon(block: &BlockType, side: usize) -> Pixels {
    let skin = Skin::of(block);
    let (middle, scale) = (side as f32 / 2.0, 1.0 / (side as f32 * EDGE));
    Pixels::sampled(side, side, SAMPLES, |at| {
        let (right, down) = ((at.x - middle) * scale / COS_30, (at.y - middle) * scale);
        // Every point on this sample's line of sight is `line + (t, t, t)`.
        let line = Vec3::new(down + right / 2.0, 0.0, down - right / 2.0);
        let (high, low) = (line.max_element(), line.min_element());
        if high - low > 1.0 {
            return Vec4::ZERO;
        }
        let (axis, point) = (line.max_position(), line + (1.0 - high));
        let mut color = skin.color(axis, point);
        let to_edge = high - (line.element_sum() - high - low);
        if to_edge < GLINT_WIDTH {
            color = color.lerp(Vec4::ONE.with_w(color.w), 0.16);
        }
        let front = lit(color, skin.glowing(DAYLIGHT[axis]));
        if front.w >= 1.0 {
            return front;
        }
        over(front, lit(skin.color(line.min_position(), line - low), INSIDE_LIGHT))
    })
}
