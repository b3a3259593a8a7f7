//! The convex pieces that solids are made of: boxes, and wedges.

use glam::{IVec3, Vec3};

use crate::map::{Form, Shape};

/// A box, or the half of one that lies behind a slope.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Convex {
    pub min: Vec3,
    pub max: Vec3,
    /// For a wedge, the way that its slope looks: 1 or −1 on Y and on one level axis. The slope
    /// passes through the middle of the box, which is one block long on both of those axes.
    pub slope: Option<IVec3>,
}

impl Convex {
    /// The pieces of a form, counted from its cell's lowest corner. They do not overlap.
    pub fn of_form(form: Form) -> impl Iterator<Item = Self> {
        let cell = Self { min: Vec3::ZERO, max: Vec3::ONE, slope: None };
        let up = if form.is_upside_down() { IVec3::NEG_Y } else { IVec3::Y };
        let ahead = form.facing().direction();
        let pieces = match form.shape() {
            Shape::Cube => [Some(cell), None],
            Shape::Slab => [Some(cell.half(-up)), None],
            Shape::Stairs => [Some(cell.half(-up)), Some(cell.half(up).half(ahead))],
            Shape::Ramp => [Some(Self { slope: Some(up - ahead), ..cell }), None],
        };
        pieces.into_iter().flatten()
    }

    /// The middle of its box.
    pub fn centre(self) -> Vec3 {
        self.min.midpoint(self.max)
    }

    /// Its eight corners, or a wedge's six.
    pub fn corners(self) -> impl Iterator<Item = Vec3> {
        let sides = (0..8).map(|bits| IVec3::new(bits & 1, bits >> 1 & 1, bits >> 2) * 2 - 1);
        sides
            .filter(move |&side| self.slope.is_none_or(|slope| slope.dot(side) <= 0))
            .map(move |side| Vec3::select(side.cmpgt(IVec3::ZERO), self.max, self.min))
    }

    fn half(self, side: IVec3) -> Self {
        let min = Vec3::select(side.cmpgt(IVec3::ZERO), self.centre(), self.min);
        let max = Vec3::select(side.cmplt(IVec3::ZERO), self.centre(), self.max);
        Self { min, max, ..self }
    }
}
