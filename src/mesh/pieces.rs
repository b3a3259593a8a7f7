//! The rectangles and triangles that each form's surfaces are made of.

use std::sync::LazyLock;

use glam::IVec3;

use super::sweep::Depth;
use crate::map::{Face, Facing, Form, Shape};

/// A flat part of a block's surface.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    /// In half blocks, anticlockwise from outside. A triangle repeats one.
    pub corners: [IVec3; 4],
    /// Each part is −1, 0 or 1.
    pub normal: IVec3,
}

impl Piece {
    /// Whether it is the same all along `axis`, from one side of its cell to the other.
    fn stretches_along(&self, axis: usize) -> bool {
        let across = IVec3::AXES[axis] * 2;
        let has = |corner: IVec3| self.corners.contains(&corner);
        self.corners.iter().all(|&corner| has(corner + across) || has(corner - across))
    }

    /// Its corners when it is drawn out over `size` cells.
    pub fn stretched(&self, size: [u32; 3]) -> [IVec3; 4] {
        self.corners.map(|corner| corner * IVec3::from_array(size.map(|cells| cells as i32)))
    }
}

/// All of one form that looks one way at one depth.
#[derive(Debug, Default)]
pub(super) struct Surface {
    pub pieces: Vec<Piece>,
    /// The axes along which it can merge with the same surface in the next cell.
    pub stretches: [bool; 3],
}

impl Surface {
    pub fn of(form: Form, face: Face, depth: Depth) -> &'static Self {
        static ALL: LazyLock<[[[Surface; 2]; 6]; Form::LIMIT]> = LazyLock::new(|| {
            std::array::from_fn(|index| Form::from_index(index).map(surfaces).unwrap_or_default())
        });
        &ALL[form.index()][face as usize][depth as usize]
    }
}

fn surfaces(form: Form) -> [[Surface; 2]; 6] {
    let mut surfaces = <[[Surface; 2]; 6]>::default();
    for piece in rising_east(form.shape()).into_iter().map(|piece| turned(piece, form)) {
        let axis = [1, 0, 2].into_iter().find(|&axis| piece.normal[axis] != 0).unwrap_or(1);
        let positive = piece.normal[axis] > 0;
        let on_side = piece.corners.iter().all(|corner| corner[axis] == 2 * i32::from(positive));
        let depth = if on_side { Depth::Side } else { Depth::Inner };
        surfaces[Face::along(axis, positive) as usize][depth as usize].pieces.push(piece);
    }
    for Surface { pieces, stretches } in surfaces.as_flattened_mut() {
        *stretches = [0, 1, 2].map(|axis| pieces.iter().all(|piece| piece.stretches_along(axis)));
    }
    surfaces
}

/// The pieces of an upright shape that faces east, wound either way. Each shape is an outline in X
/// and Y drawn out along Z, and closed at both ends.
fn rising_east(shape: Shape) -> Vec<Piece> {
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
    let around = outline.iter().zip(outline.iter().cycle().skip(1)).map(|(&from, &to)| Piece {
        corners: [at(from, 0), at(to, 0), at(to, 2), at(from, 2)],
        normal: IVec3::new(to[1] - from[1], from[0] - to[0], 0).signum(),
    });
    let ends = ends.iter().flat_map(|end| {
        [0, 2].map(|z| Piece { corners: end.map(|point| at(point, z)), normal: IVec3::Z * (z - 1) })
    });
    around.chain(ends).collect()
}

/// Turns and flips a piece about the middle of its cell, and winds it outward.
fn turned(piece: Piece, form: Form) -> Piece {
    let turn = |IVec3 { x, y, z }| {
        let y = if form.is_upside_down() { -y } else { y };
        match form.facing() {
            Facing::East => IVec3::new(x, y, z),
            Facing::West => IVec3::new(-x, y, z),
            Facing::South => IVec3::new(z, y, x),
            Facing::North => IVec3::new(z, y, -x),
        }
    };
    let (normal, [a, b, c, d]) = (turn(piece.normal), piece.corners.map(|at| turn(at - 1) + 1));
    let outward = (c - a).cross(d - b).dot(normal) > 0;
    Piece { corners: if outward { [a, b, c, d] } else { [a, d, c, b] }, normal }
}
