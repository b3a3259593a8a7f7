//! The handle that pulls the last figure to another height.

use glam::{Vec2, Vec3};

use super::Camera;
use crate::edit::Figure;
use crate::map::Region;

/// How far the knob stands off the figure, so that the figure's end can still be touched.
const STALK: f32 = 44.0;
const RADIUS: f32 = 24.0;
/// However small blocks look, a layer takes this much travel.
const LEAST_STEP: f32 = 9.0;

/// Where the handle is on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handle {
    /// The middle of the figure's far end.
    pub foot: Vec2,
    /// The middle of the part that is dragged.
    pub knob: Vec2,
    /// The travel that adds one layer.
    pub step: Vec2,
}

impl Handle {
    pub(super) fn of(figure: &Figure, camera: &Camera) -> Option<Self> {
        let (region, normal) = (figure.region(), figure.pull.normal().as_vec3());
        let end: Vec3 =
            (region.min() + region.end()).as_vec3() / 2.0 + normal * figure.height as f32 / 2.0;
        let foot = camera.project(end)?;
        let along =
            camera.project(end + normal * 0.1).map_or(Vec2::ZERO, |next| (next - foot) * 10.0);
        // Seen end on, the pull has no direction on the screen, so up means more.
        let end_on = along.length() < 0.35 * camera.focal_length() / camera.depth(end);
        let step = if end_on {
            Vec2::NEG_Y * 2.0 * LEAST_STEP
        } else {
            along.clamp_length_min(LEAST_STEP)
        };
        Some(Self { foot, knob: foot + step.normalize() * STALK, step })
    }

    pub(super) fn is_under(&self, point: Vec2) -> bool {
        self.knob.distance(point) <= RADIUS
    }

    /// The layers that a drag by `moved` adds.
    pub(super) fn layers(&self, moved: Vec2) -> i32 {
        (moved.dot(self.step) / self.step.length_squared()).round() as i32
    }
}

/// `figure` at `height`, or as near to it as `bounds` allow.
pub(super) fn pulled(figure: Figure, height: i32, bounds: Region) -> Figure {
    let axis = figure.pull.axis();
    let from = figure.from[axis];
    let room = if figure.pull.is_positive() {
        bounds.end()[axis] - from
    } else {
        from + 1 - bounds.min()[axis]
    };
    Figure { height: height.min(room).max(1), ..figure }
}
