//! The rectangles and triangles that each form's surfaces are made of.

use std::collections::HashMap;
use std::sync::LazyLock;

use glam::IVec3;

use super::winding::{CORNERS, winding_axes};
use crate::map::{Face, Facet, Facing, Form, Shape, Solid};

/// The way that a quad looks is `face as usize`, or this.
pub(super) const SLOPES: usize = 6;
pub(super) const WAYS: usize = SLOPES + 1;

/// The first pieces are the six sides of a cube, then of one that lies along X, then along Z, and
/// then of one that is bare.
pub(super) const LYING: [u16; 3] = [6, 0, 12];
pub(super) const BARE: u16 = 18;

/// A flat part of a block's surface, and how it is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FacePiece {
    /// In sixteenths of a cell, anticlockwise from outside. A triangle repeats one.
    pub corners: [IVec3; 4],
    /// Each part is −1, 0 or 1.
    pub normal: IVec3,
    /// The face whose tile it takes.
    pub tile: Face,
    /// The ways in which that tile runs: to the right, and down.
    pub grain: [IVec3; 2],
}

impl FacePiece {
    /// A cell's side, in the units of `corners`.
    pub const CELL: i32 = Facet::CELL;

    /// Every piece, by its number. The first six are a cube's sides, in the order of `Face::ALL`.
    pub fn all() -> &'static [Self] {
        &TABLES.pieces
    }

    /// On a block whose upright runs along `axis`.
    fn of(facet: Facet, axis: usize) -> Self {
        let (Facet { corners, normal }, face) = (facet, facet.face());
        let level = normal.with_y(0);
        // Tiles stand upright and read from left to right, seen from outside.
        let grain = match level.abs().element_sum() {
            0 => [IVec3::X, IVec3::Z],
            1 => [IVec3::Y.cross(level), IVec3::NEG_Y],
            _ => [IVec3::X, IVec3::NEG_Y],
        };
        let (tile, grain) = match axis {
            1 => (face, grain),
            _ if face.axis() == axis => (Face::along(1, face.is_positive()), grain),
            _ => (Face::South, [IVec3::AXES[axis].cross(normal), -IVec3::AXES[axis]]),
        };
        Self { corners, normal, tile, grain }.in_lighting_order()
    }

    /// The way of the whole side or slope that it takes its light from.
    pub(super) fn lit_as(&self) -> Face {
        let square = Face::ALL.into_iter().find(|face| face.normal() == self.normal);
        square.unwrap_or(Face::along(1, self.normal.y >= 0))
    }

    /// With its corners in such an order that the first and the last, and the two between them, are
    /// equally far along the first winding axis. `blending.rs` then finds its light by edges.
    fn in_lighting_order(self) -> Self {
        let [first, second] = winding_axes(self.lit_as());
        let mut ring = self.corners.to_vec();
        ring.dedup();
        ring.pop_if(|last| *last == self.corners[0]);
        // A triangle may repeat any of its corners.
        let steps = [[0, 1, 2, 3], [0, 1, 2, 2], [0, 1, 1, 2]];
        let steps = &steps[..if ring.len() == 4 { 1 } else { 3 }];
        let ring = &ring;
        let orders = (0..4).flat_map(|from| {
            steps.iter().map(move |steps| steps.map(|step| ring[(from + step) % ring.len()]))
        });
        let fitting = orders.filter(|[a, b, c, d]| a[first] == d[first] && b[first] == c[first]);
        let corners = fitting.min_by_key(|[a, ..]| (a[first], a[second]));
        Self { corners: corners.expect("each piece has an edge along an axis"), ..self }
    }
}

fn cube_side(face: Face) -> Facet {
    let [first, second] = winding_axes(face).map(|axis| IVec3::AXES[axis]);
    let near = face.normal().max(IVec3::ZERO);
    let corners = CORNERS.map(|[u, v]| (near + first * u + second * v) * Facet::CELL);
    Facet { corners, normal: face.normal() }
}

/// The number of the piece that `facet` is, on a block whose upright runs along `axis`.
pub(super) fn number_of(facet: Facet, axis: usize) -> u16 {
    TABLES.numbers[&FacePiece::of(facet, axis)]
}

/// The surface of a plain form. Those of corners and models are `Solid::facets`.
pub(super) fn facets_of(form: Form) -> impl Iterator<Item = Facet> {
    rising_east(form.shape()).into_iter().map(move |own| turned(own, form))
}

struct Tables {
    pieces: Vec<FacePiece>,
    numbers: HashMap<FacePiece, u16>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let cube = |axis| Face::ALL.map(|face| FacePiece::of(cube_side(face), axis));
    let bare = cube(1).map(|piece| FacePiece { tile: Face::Down, ..piece });
    let mut pieces = [cube(1), cube(0), cube(2), bare].concat();
    let mut numbers: HashMap<_, _> = cube(1).into_iter().zip(0..).collect();
    let plain = Form::all().flat_map(facets_of).map(|facet| FacePiece::of(facet, 1));
    let details = Solid::all().flat_map(|solid| {
        solid.facets().iter().map(move |&facet| FacePiece::of(facet, solid.grain_axis()))
    });
    for piece in plain.chain(details) {
        numbers.entry(piece).or_insert_with(|| {
            pieces.push(piece);
            pieces.len() as u16 - 1
        });
    }
    Tables { pieces, numbers }
});

/// The pieces of an upright shape that faces east, in half blocks and wound either way. Each shape
/// is an outline in X and Y drawn out along Z, and closed at both ends.
fn rising_east(shape: Shape) -> Vec<Facet> {
    const WHOLE: [[i32; 2]; 4] = [[0, 0], [2, 0], [2, 2], [0, 2]];
    const LOWER_HALF: [[i32; 2]; 4] = [[0, 0], [2, 0], [2, 1], [0, 1]];
    const STEP: [[i32; 2]; 4] = [[1, 1], [2, 1], [2, 2], [1, 2]];
    const WEDGE: [[i32; 2]; 4] = [[0, 0], [2, 0], [2, 2], [2, 2]];
    let (outline, ends): (&[[i32; 2]], &[[[i32; 2]; 4]]) = match shape {
        Shape::Cube => (&WHOLE, &[WHOLE]),
        Shape::Slab => (&LOWER_HALF, &[LOWER_HALF]),
        Shape::Stairs => (&[[0, 0], [2, 0], [2, 2], [1, 2], [1, 1], [0, 1]], &[LOWER_HALF, STEP]),
        Shape::Ramp => (&WEDGE[..3], &[WEDGE]),
    };
    let at = |[x, y]: [i32; 2], z| IVec3::new(x, y, z);
    let around = outline.iter().zip(outline.iter().cycle().skip(1)).map(|(&from, &to)| Facet {
        corners: [at(from, 0), at(to, 0), at(to, 2), at(from, 2)],
        normal: IVec3::new(to[1] - from[1], from[0] - to[0], 0).signum(),
    });
    let ends = ends.iter().flat_map(|end| {
        [0, 2].map(|z| Facet { corners: end.map(|point| at(point, z)), normal: IVec3::Z * (z - 1) })
    });
    around.chain(ends).collect()
}

/// Turns and flips a piece about the middle of its cell, and winds it outward.
fn turned(halves: Facet, form: Form) -> Facet {
    let turn = |IVec3 { x, y, z }| {
        let y = if form.is_upside_down() { -y } else { y };
        match if form.shape().has_facing() { form.facing() } else { Facing::East } {
            Facing::East => IVec3::new(x, y, z),
            Facing::West => IVec3::new(-x, y, z),
            Facing::South => IVec3::new(z, y, x),
            Facing::North => IVec3::new(z, y, -x),
        }
    };
    let corners = halves.corners.map(|at| (turn(at - 1) + 1) * Facet::CELL / 2);
    Facet::new(corners, turn(halves.normal))
}
