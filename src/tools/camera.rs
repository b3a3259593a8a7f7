//! The maths of a camera that never rolls. From straight above it can drop its perspective.

use std::f32::consts::FRAC_PI_2;

use glam::{EulerRot, IVec3, Quat, Vec2, Vec3};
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
    /// With no perspective, the depth whose scale everything has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flat: Option<f32>,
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
            flat: None,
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

    /// With no perspective, all that is this far behind the eye is seen too.
    pub const FLAT_REACH: f32 = 1100.0;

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

    /// A step as the user sees it, with +X to the right and −Z away, as a step in the map.
    pub fn way_on_map(&self, way: IVec3) -> IVec3 {
        let ahead = self.ahead();
        ahead.turned().direction() * way.x + IVec3::Y * way.y - ahead.direction() * way.z
    }

    /// The ray through a point of the screen.
    pub fn ray(&self, point: Vec2) -> Ray {
        if let Some(depth) = self.flat {
            let origin = self.eye + self.rotation() * (self.slope(point) * depth).extend(0.0);
            return Ray { origin: origin + Vec3::Y * Self::FLAT_REACH, direction: Vec3::NEG_Y };
        }
        let direction = self.rotation() * self.slope(point).extend(-1.0);
        Ray { origin: self.eye, direction: direction.normalize() }
    }

    /// How far `position` is in front of the camera.
    pub fn depth(&self, position: Vec3) -> f32 {
        self.flat.unwrap_or_else(|| -self.relative(position).z)
    }

    /// Where `position` appears, unless it is behind the camera.
    pub fn project(&self, position: Vec3) -> Option<Vec2> {
        let (relative, depth) = (self.relative(position), self.depth(position));
        let scale = self.focal_length() / depth;
        (depth >= Self::NEAR / 2.0)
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
        let from = self.in_perspective(pivot);
        let turned = Self { yaw, pitch: pitch.clamp(PITCH_RANGE.0, PITCH_RANGE.1), ..from };
        let flat = self.flat.filter(|_| turned.pitch == self.pitch);
        Self { eye: pivot - turned.rotation() * from.relative(pivot), flat, ..turned }
    }

    /// The same with perspective, and `pivot` where it was on the screen.
    pub fn in_perspective(&self, pivot: Vec3) -> Self {
        match self.flat.zip(self.project(pivot)) {
            Some((depth, point)) => Self { flat: None, ..self.holding(pivot, point, depth) },
            None => *self,
        }
    }

    /// Moved so that `anchor` appears at `point`, at the given depth.
    pub fn holding(&self, anchor: Vec3, point: Vec2, depth: f32) -> Self {
        let eye = anchor - self.rotation() * self.slope(point).extend(-1.0) * depth;
        Self { eye, flat: self.flat.map(|_| depth), ..*self }
    }

    /// Moved as close as it can be with all of `region` inside `area`.
    pub fn framing(&self, region: Region, area: ScreenRect) -> Self {
        let (a, b) = (self.slope(area.min), self.slope(area.max));
        let (low, high) = (a.min(b), a.max(b).max(a.min(b) + 0.01));
        if self.flat.is_some() {
            let middle = (region.min() + region.end()).as_vec3() / 2.0;
            let reach = region
                .corners()
                .map(|corner| self.rotation().inverse() * (corner.as_vec3() - middle));
            let size = 2.0 * reach.fold(Vec3::ZERO, Vec3::max).truncate();
            return self.holding(
                middle,
                area.centre(),
                (size / (high - low)).max_element().max(1.0),
            );
        }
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
        let from_above = |depth| (Self::NEAR..1e6).contains(&depth) && self.pitch == PITCH_RANGE.1;
        near_enough
            && self.flat.is_none_or(from_above)
            && self.yaw.is_finite()
            && (PITCH_RANGE.0..=PITCH_RANGE.1).contains(&self.pitch)
    }

    fn relative(&self, position: Vec3) -> Vec3 {
        self.rotation().inverse() * (position - self.eye)
    }

    /// Right and up, for one block of depth.
    fn slope(&self, point: Vec2) -> Vec2 {
        (point - self.screen / 2.0) * Vec2::new(1.0, -1.0) / self.focal_length()
    }
}
