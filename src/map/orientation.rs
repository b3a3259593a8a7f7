//! Quarter turns about the upright axis, and flips.

use glam::IVec3;

use super::{BlockTypes, Cell, Face, Facing, Form, Marker, Model, Region, Shape, Value, Yaw};

/// Where each axis goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation([IVec3; 3]);

impl Default for Orientation {
    fn default() -> Self {
        Self(IVec3::AXES)
    }
}

impl Orientation {
    /// This, and then `next`.
    pub fn then(self, next: Self) -> Self {
        Self(self.0.map(|axis| next.vector(axis)))
    }

    /// A quarter turn on, clockwise as seen from above.
    pub fn turned(self) -> Self {
        self.then(Self([IVec3::Z, IVec3::Y, IVec3::NEG_X]))
    }

    /// Mirrored along `axis`.
    pub fn flipped(self, axis: usize) -> Self {
        let mut flip = IVec3::AXES;
        flip[axis] = -flip[axis];
        self.then(Self(flip))
    }

    /// Mirrored along X and along Y if asked, and then turned clockwise.
    pub fn of_steps(is_mirrored: bool, is_upside_down: bool, turns: u8) -> Self {
        let flips = [(0, is_mirrored), (1, is_upside_down)].into_iter().filter(|flip| flip.1);
        let flipped = flips.fold(Self::default(), |way, (axis, _)| way.flipped(axis));
        (0..turns).fold(flipped, |way, _| way.turned())
    }

    /// What `of_steps` makes it of.
    pub fn steps(self) -> (bool, bool, u8) {
        let is_mirrored = self.facing(Facing::East) != self.facing(Facing::North).turned();
        let is_upside_down = self.0[1].y < 0;
        let turns = (0..4).find(|&it| Self::of_steps(is_mirrored, is_upside_down, it) == self);
        (is_mirrored, is_upside_down, turns.unwrap_or(0))
    }

    pub fn inverse(self) -> Self {
        Self([0, 1, 2].map(|row| IVec3::from(self.0.map(|axis| axis[row]))))
    }

    pub fn vector(self, vector: IVec3) -> IVec3 {
        self.0[0] * vector.x + self.0[1] * vector.y + self.0[2] * vector.z
    }

    pub fn size(self, size: IVec3) -> IVec3 {
        self.vector(size).abs()
    }

    pub fn facing(self, facing: Facing) -> Facing {
        let way = self.vector(facing.direction()).as_vec3();
        Facing::nearest(way.x, way.z).unwrap_or(facing)
    }

    pub fn yaw(self, yaw: Yaw) -> Yaw {
        let north = self.facing(Facing::North);
        let is_mirrored = self.facing(Facing::East) != north.turned();
        Yaw::from(north) + if is_mirrored { -yaw } else { yaw }
    }

    pub fn cell(self, cell: Cell, types: &BlockTypes) -> Cell {
        let (model, form) = (types.model_of(cell), cell.form());
        let is_against = model.can_hang() || model.has_axis() && form.is_laid();
        cell.with_form(if is_against && form.shape() == Shape::Cube {
            let way = self.vector(form.lies_against().normal());
            let axis = way.abs().max_position();
            Form::against(Face::along(axis, way[axis] > 0))
        } else if model == Model::Layers || form.shape() == Shape::Cube {
            form
        } else {
            let upside_down = form.is_upside_down() != (self.0[1].y < 0);
            Form::new(form.shape(), self.facing(form.facing()), upside_down)
        })
    }
}

/// An orientation and a shift: it takes cells to cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellTransform {
    pub orientation: Orientation,
    shift: IVec3,
}

impl CellTransform {
    /// Orients about the cell at zero, and puts that one at `shift`.
    pub fn new(orientation: Orientation, shift: IVec3) -> Self {
        Self { orientation, shift }
    }

    /// Orients `from`, and puts its lowest corner at `min`.
    pub fn of(from: Region, orientation: Orientation, min: IVec3) -> Self {
        Self {
            orientation,
            shift: min - Self { orientation, shift: IVec3::ZERO }.region(from).min(),
        }
    }

    /// Mirrors along `axis`, in the plane at half of `twice`.
    pub fn reflection(axis: usize, twice: i32) -> Self {
        let orientation = Orientation::default().flipped(axis);
        Self { orientation, shift: IVec3::AXES[axis] * (twice - 1) }
    }

    pub fn then(self, next: Self) -> Self {
        Self {
            orientation: self.orientation.then(next.orientation),
            shift: next.position(self.shift),
        }
    }

    pub fn inverse(self) -> Self {
        let orientation = self.orientation.inverse();
        Self { orientation, shift: -orientation.vector(self.shift) }
    }

    pub fn position(self, cell: IVec3) -> IVec3 {
        self.orientation.vector(cell) + self.shift
    }

    pub fn region(self, region: Region) -> Region {
        if region.is_empty() {
            return region;
        }
        Region::spanning(self.position(region.min()), self.position(region.end() - 1))
    }

    pub fn marker(self, marker: &Marker) -> Marker {
        let yaw = self.orientation.yaw(marker.yaw());
        let turned = |value: &Value| match value.as_path() {
            Some(path) => Value::Path(path.iter().map(|&it| self.orientation.vector(it)).collect()),
            None => value.clone(),
        };
        marker
            .clone()
            .with_region(self.region(marker.region()))
            .with_yaw(yaw)
            .with_each_value(turned)
    }
}
