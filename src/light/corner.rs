//! Turns the light levels at a corner of a face into a colour, for meshes that no shader of ours
//! draws. `game/chunk.wgsl` does the same sums on the GPU: change the two together.

use glam::{FloatExt, Vec3, vec3};

use super::Daylight;

const TORCH: Vec3 = vec3(1.75, 1.08, 0.52);
/// Where no light reaches, shapes can just be made out.
const GLOOM: Vec3 = vec3(0.010, 0.012, 0.020);
/// What a block that shines at full strength shows, whatever falls on it.
const GLOW: Vec3 = Vec3::splat(1.05);

/// The light at a corner, in the units of a mesh's vertex.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CornerLight {
    /// From 0 in the open to 12 in an inner corner.
    pub shade: u32,
    /// From 0 to 240.
    pub sun: u32,
    /// From 0 to 240.
    pub torch: u32,
    /// How brightly the block itself shines, from 0 to 1.
    pub glow: f32,
}

impl CornerLight {
    /// In linear RGB, on a face with this unit `normal`. It can exceed 1.
    pub fn color(self, normal: Vec3, daylight: &Daylight) -> Vec3 {
        let shade = self.shade as f32 / 4.0;
        let level = |sum: u32| (sum as f32 / (60.0 * (4.0 - shade).max(1.0))).min(1.0);
        let (sky, torch) = (level(self.sun), level(self.torch));
        let facing =
            (normal * normal).dot(vec3(0.70, if normal.y > 0.0 { 1.0 } else { 0.52 }, 0.84));
        let open = ((sky - 0.88) / 0.12).clamp(0.0, 1.0);
        let direct = open * open * (3.0 - 2.0 * open) * normal.dot(daylight.towards_sun).max(0.0);
        let ambient = daylight.ambient * brightness(sky);
        let day = ambient * facing + daylight.sun * direct;
        let outshone = 1.0 - 0.9 * (1.6 * ambient.y + 0.3 * day.y).min(1.0);
        let torch = TORCH * brightness(torch) * facing.lerp(1.0, 0.35) * outshone;
        ((day + torch + GLOOM * facing) * self.openness()).lerp(GLOW, self.glow)
    }

    /// The share of any light that the blocks around the corner let through.
    pub fn openness(self) -> f32 {
        0.68_f32.powf(self.shade as f32 / 4.0)
    }
}

/// How bright a level from 0 to 1 looks.
fn brightness(level: f32) -> f32 {
    level * (2.9 * (level - 1.0)).exp2()
}
