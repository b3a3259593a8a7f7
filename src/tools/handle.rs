//! Handles that pull one side of a box: the last figure, the selection or a zone.

use glam::{Vec2, Vec3};

use super::Camera;
use crate::edit::Figure;
use crate::map::{Face, Region};

/// How far the knob stands off the box, so that the box's side can still be touched.
const STALK: f32 = 44.0;
const RADIUS: f32 = 24.0;
/// However small blocks look, a layer takes this much travel.
const LEAST_STEP: f32 = 9.0;

/// Where a handle is on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handle {
    /// The side that it pulls.
    pub face: Face,
    /// The middle of that side.
    pub foot: Vec2,
    /// The middle of the part that is dragged.
    pub knob: Vec2,
    /// The travel that adds one layer.
    pub step: Vec2,
    is_end_on: bool,
}

impl Handle {
    pub(super) fn on(region: Region, face: Face, camera: &Camera) -> Option<Self> {
        let normal = face.normal().as_vec3();
        let end: Vec3 =
            ((region.min() + region.end()).as_vec3() + normal * region.size().as_vec3()) / 2.0;
        let foot = camera.project(end)?;
        let along =
            camera.project(end + normal * 0.1).map_or(Vec2::ZERO, |next| (next - foot) * 10.0);
        // Seen end on, the pull has no direction on the screen, so up means more.
        let is_end_on = along.length() < 0.35 * camera.focal_length() / camera.depth(end);
        let step = if is_end_on {
            Vec2::NEG_Y * 2.0 * LEAST_STEP
        } else {
            along.clamp_length_min(LEAST_STEP)
        };
        Some(Self { face, foot, knob: foot + step.normalize() * STALK, step, is_end_on })
    }

    /// One for each side that can be pulled from here without touching another's.
    pub(super) fn around(region: Region, camera: &Camera) -> Vec<Self> {
        let mut handles: Vec<Self> = Vec::new();
        for face in [Face::Up, Face::East, Face::West, Face::South, Face::North, Face::Down] {
            let is_clear = |new: &Self| {
                handles.iter().all(|old| (old.knob - new.knob).abs().max_element() >= STALK)
            };
            let handle =
                Self::on(region, face, camera).filter(|new| !new.is_end_on && is_clear(new));
            handles.extend(handle);
        }
        handles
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
    let first_layer = Figure { height: 1, ..figure }.region();
    let region = stretched(first_layer, figure.pull, height.saturating_sub(1), bounds);
    Figure { height: region.size()[figure.pull.axis()], ..figure }
}

/// `region` with one side moved out by `layers`, but not past `bounds` or the side opposite.
pub(super) fn stretched(region: Region, face: Face, layers: i32, bounds: Region) -> Region {
    let (axis, mut min, mut last) = (face.axis(), region.min(), region.end() - 1);
    if face.is_positive() {
        last[axis] = last[axis].saturating_add(layers).min(bounds.end()[axis] - 1).max(min[axis]);
    } else {
        min[axis] = min[axis].saturating_sub(layers).max(bounds.min()[axis]).min(last[axis]);
    }
    Region::spanning(min, last)
}
