//! What floats, as something to stand on and to swim into.

use glam::{DVec3, Quat, Vec3};

use super::motion::STEP;
use crate::collide::Body;

/// A deck is felt this far beyond its edge, as a block is by the edge of a foot.
const FOOT: f32 = 0.3;

/// One float at one moment.
#[derive(Clone, Copy, Debug)]
pub struct HullPose {
    pub position: Vec3,
    pub rotation: Quat,
    pub half_size: Vec3,
}

impl HullPose {
    /// The height of the deck, if that is a little above or below `point`.
    pub(super) fn deck_at(&self, point: Vec3) -> Option<f32> {
        if !self.is_near(point) {
            return None;
        }
        let (aboard, half) = (self.aboard(point), self.half_size);
        let on_deck = aboard.clamp(-half, half).with_y(half.y);
        let is_over = (aboard - on_deck).abs().cmple(Vec3::new(FOOT, 1.0, FOOT)).all();
        is_over.then(|| (self.position + self.rotation * on_deck).y)
    }

    /// Through a side or the keel. A body whose feet are within a step of the deck is left to climb.
    pub(super) fn way_out(&self, body: Body) -> Option<DVec3> {
        if !self.is_near(body.centre.as_vec3()) {
            return None;
        }
        let (aboard, own) = (self.aboard(body.centre.as_vec3()), body.half_size.as_vec3());
        let depth = self.half_size + own - aboard.abs();
        let is_aboard = aboard.y - own.y > self.half_size.y - STEP as f32;
        if is_aboard || depth.min_element() <= 0.0 {
            return None;
        }
        let axis = depth.with_y(if aboard.y < 0.0 { depth.y } else { f32::MAX }).min_position();
        Some((self.rotation * Vec3::AXES[axis] * depth[axis].copysign(aboard[axis])).as_dvec3())
    }

    fn is_near(&self, point: Vec3) -> bool {
        point.distance_squared(self.position) < (self.half_size + 1.0).length_squared()
    }

    fn aboard(&self, point: Vec3) -> Vec3 {
        self.rotation.inverse() * (point - self.position)
    }
}
