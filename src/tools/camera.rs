//! The maths of a perspective camera that never rolls.

use std::f32::consts::FRAC_PI_2;

use glam::{EulerRot, Quat, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::map::{Facing, Region};

const PITCH_RANGE: (f32, f32) = (-1.3, FRAC_PI_2);

/// A half line in the map's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    pub origin: Vec3,
    /// Of length one.
    pub direction: Vec3,
}

impl Ray {
    pub fn at(self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }

    /// Where it crosses the plane on which `axis` equals `level`.
    pub fn crossing(self, axis: usize, level: f32) -> Option<Vec3> {
        let distance = (level - self.origin[axis]) / self.direction[axis];
        (distance.is_finite() && distance > 0.0).then(|| self.at(distance))
    }
}

/// A part of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct ScreenRect {
    pub min: Vec2,
    pub max: Vec2,
}

impl ScreenRect {
    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }
}

/// Where the map is seen from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    pub eye: Vec3,
    /// Anticlockwise from above; at 0 it looks north.
    pub yaw: f32,
    /// Downwards from level.
    pub pitch: f32,
    /// The size of the window.
    #[serde(skip, default = "Camera::default_screen")]
    pub screen: Vec2,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            eye: Vec3::splat(32.0),
            yaw: Self::CORNER,
            pitch: Self::SLANT,
            screen: Self::default_screen(),
        }
    }
}

impl Camera {
    /// The yaw of the usual view from above a corner. Just off the diagonal, edges do not line up.
    pub const CORNER: f32 = 0.7;
    /// Its pitch.
    pub const SLANT: f32 = 0.6;
    /// Nothing closer than this is drawn.
    pub const NEAR: f32 = 0.1;

    fn default_screen() -> Vec2 {
        Vec2::new(390.0, 844.0)
    }

    /// Points on the screen for one block, one block away. Turning the phone does not change it.
    pub fn focal_length(&self) -> f32 {
        1.35 * self.screen.element_product().max(1.0).sqrt()
    }

    /// The vertical field of view, in radians.
    pub fn field_of_view(&self) -> f32 {
        2.0 * (self.screen.y.max(1.0) / 2.0 / self.focal_length()).atan()
    }

    pub fn rotation(&self) -> Quat {
        Quat::from_euler(EulerRot::YXZ, self.yaw, -self.pitch, 0.0)
    }

    /// The level direction nearest to straight ahead; in the top view, up the screen.
    pub fn ahead(&self) -> Facing {
        let right = self.rotation() * Vec3::X;
        Facing::nearest(right.z, -right.x).unwrap_or(Facing::North)
    }

    /// The ray through a point of the screen.
    pub fn ray(&self, point: Vec2) -> Ray {
        let direction = self.rotation() * self.slope(point).extend(-1.0);
        Ray { origin: self.eye, direction: direction.normalize() }
    }

    /// How far `position` is in front of the camera.
    pub fn depth(&self, position: Vec3) -> f32 {
        -self.relative(position).z
    }

    /// Where `position` appears, unless it is behind the camera.
    pub fn project(&self, position: Vec3) -> Option<Vec2> {
        let relative = self.relative(position);
        let scale = self.focal_length() / -relative.z;
        (-relative.z >= Self::NEAR / 2.0)
            .then(|| self.screen / 2.0 + Vec2::new(relative.x, -relative.y) * scale)
    }

    /// Where the part of a line that is in front of the camera appears.
    pub fn project_line(&self, a: Vec3, b: Vec3) -> Option<[Vec2; 2]> {
        let cut = |end: Vec3, other: Vec3| {
            let (depth, other_depth) = (self.depth(end), self.depth(other));
            let hidden =
                if depth < Self::NEAR { (Self::NEAR - depth) / (other_depth - depth) } else { 0.0 };
            self.project(end.lerp(other, hidden)).filter(|_| (0.0..=1.0).contains(&hidden))
        };
        Some([cut(a, b)?, cut(b, a)?])
    }

    /// Turned about `pivot`, which keeps its place on the screen.
    pub fn orbited(&self, pivot: Vec3, yaw: f32, pitch: f32) -> Self {
        let turned = Self { yaw, pitch: pitch.clamp(PITCH_RANGE.0, PITCH_RANGE.1), ..*self };
        Self { eye: pivot - turned.rotation() * self.relative(pivot), ..turned }
    }

    /// Moved so that `anchor` appears at `point`, at the given depth.
    pub fn holding(&self, anchor: Vec3, point: Vec2, depth: f32) -> Self {
        Self { eye: anchor - self.rotation() * self.slope(point).extend(-1.0) * depth, ..*self }
    }

    /// Moved as close as it can be with all of `region` inside `area`.
    pub fn framing(&self, region: Region, area: ScreenRect) -> Self {
        let (a, b) = (self.slope(area.min), self.slope(area.max));
        let (low, high) = (a.min(b), a.max(b).max(a.min(b) + 0.01));
        // Each side of the view is a plane through the eye; slide it until it touches a corner.
        let (mut past_high, mut past_low) = (Vec2::NEG_INFINITY, Vec2::INFINITY);
        for corner in region.corners().map(|corner| self.rotation().inverse() * corner.as_vec3()) {
            past_high = past_high.max(corner.truncate() + high * corner.z);
            past_low = past_low.min(corner.truncate() + low * corner.z);
        }
        let z = ((past_high - past_low) / (high - low)).max_element();
        let across = (past_high - high * z).midpoint(past_low - low * z);
        Self { eye: self.rotation() * across.extend(z), ..*self }
    }

    /// Whether it can be used, as one read from a file may not be.
    pub fn is_sound(&self) -> bool {
        let near_enough = self.eye.abs().cmplt(Vec3::splat(1e6)).all();
        near_enough && self.yaw.is_finite() && (PITCH_RANGE.0..=PITCH_RANGE.1).contains(&self.pitch)
    }

    fn relative(&self, position: Vec3) -> Vec3 {
        self.rotation().inverse() * (position - self.eye)
    }

    /// Right and up, for one block of depth.
    fn slope(&self, point: Vec2) -> Vec2 {
        (point - self.screen / 2.0) * Vec2::new(1.0, -1.0) / self.focal_length()
    }
}
