//! The flat parts of a solid's surface.

use std::collections::BTreeSet;

use glam::IVec3;

use super::model_boxes::CELL;
use super::{Face, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Facet {
    /// In sixteenths of a cell, anticlockwise from outside. A triangle repeats one.
    pub corners: [IVec3; 4],
    /// Each part is −1, 0 or 1.
    pub normal: IVec3,
}

impl Facet {
    /// A cell's side, in the units of `corners`.
    pub const CELL: i32 = CELL;

    /// `corners` may go round either way.
    pub fn new([a, b, c, d]: [IVec3; 4], normal: IVec3) -> Self {
        let is_outward = (c - a).cross(d - b).dot(normal) > 0;
        Self { corners: if is_outward { [a, b, c, d] } else { [a, d, c, b] }, normal }
    }

    /// The way that it looks. A slope counts as looking up, or down.
    pub fn face(&self) -> Face {
        let axis = [1, 0, 2].into_iter().find(|&axis| self.normal[axis] != 0).unwrap_or(1);
        Face::along(axis, self.normal[axis] > 0)
    }

    /// The side of the cell that it lies on, unless it is inside.
    pub fn side(&self) -> Option<Face> {
        let face = self.face();
        let level = CELL * i32::from(face.is_positive());
        self.corners.iter().all(|corner| corner[face.axis()] == level).then_some(face)
    }

    /// Whether it is on a side, and one of `beyond`, the facets of the cell there, lies over it.
    pub fn meets_one_of(&self, beyond: &[Self]) -> bool {
        let moved = self.corners.map(|corner| corner - self.normal * CELL);
        let lies_over = |other: &Self| moved.iter().all(|corner| other.corners.contains(corner));
        beyond.iter().any(|other| other.normal == -self.normal && lies_over(other))
    }

    pub(super) fn is_whole_side(&self) -> bool {
        let span = (self.corners[0] - self.corners[2]).abs();
        self.side().is_some() && span.element_sum() == 2 * CELL
    }
}

/// The surface of some boxes as one solid, in few rectangles.
pub(super) fn of_boxes(boxes: &[Region]) -> Vec<Facet> {
    by_level(boxes, |_, bare| rectangles(bare))
}

/// The same to the eye, in fewer: a post's side runs on behind its rails, rather than around them.
pub(super) fn seen_of_boxes(boxes: &[Region]) -> Vec<Facet> {
    by_level(boxes, |ends, bare| std::cmp::min_by_key(rectangles(bare), rectangles(ends), Vec::len))
}

/// A row of bits for each step up.
type Layer = [u32; CELL as usize];

/// `cover` is given the ends of boxes that lie in one plane, and the part of them that is bare.
fn by_level(boxes: &[Region], cover: impl Fn(Layer, Layer) -> Vec<[i32; 4]>) -> Vec<Facet> {
    let mut facets = Vec::new();
    for face in Face::ALL {
        let (axis, [across, up]) = (face.axis(), face.plane_axes());
        let layer = |counts: &dyn Fn(&&Region) -> bool| {
            let mut rows = Layer::default();
            for part in boxes.iter().filter(counts) {
                let bits = (1 << part.end()[across]) - (1 << part.min()[across]);
                (part.min()[up]..part.end()[up]).for_each(|row| rows[row as usize] |= bits);
            }
            rows
        };
        let end = |part: &Region| if face.is_positive() { part.end() } else { part.min() }[axis];
        for level in boxes.iter().map(end).collect::<BTreeSet<_>>() {
            let in_front = level - i32::from(!face.is_positive());
            let ends = layer(&|it| end(it) == level);
            let covered = layer(&|it| (it.min()[axis]..it.end()[axis]).contains(&in_front));
            let bare = std::array::from_fn(|row| ends[row] & !covered[row]);
            facets.extend(cover(ends, bare).into_iter().map(|[left, bottom, right, top]| {
                let corners = [[left, bottom], [right, bottom], [right, top], [left, top]];
                let point = |[u, v]: [i32; 2]| {
                    IVec3::AXES[axis] * level + IVec3::AXES[across] * u + IVec3::AXES[up] * v
                };
                Facet::new(corners.map(point), face.normal())
            }));
        }
    }
    facets
}

/// Each as its left, bottom, right and top.
fn rectangles(mut rows: Layer) -> Vec<[i32; 4]> {
    let mut found = Vec::new();
    for bottom in 0..rows.len() {
        while rows[bottom] != 0 {
            let left = rows[bottom].trailing_zeros();
            let right = left + (rows[bottom] >> left).trailing_ones();
            let bits = (1 << right) - (1 << left);
            let height = rows[bottom..].iter().take_while(|&&row| row & bits == bits).count();
            rows[bottom..][..height].iter_mut().for_each(|row| *row &= !bits);
            found.push([left as i32, bottom as i32, right as i32, (bottom + height) as i32]);
        }
    }
    found
}

/// The surface of a ramp's corner, which is highest towards `peak`: 1 or −1 on each axis.
pub(super) fn of_ramp_corner(peak: IVec3, is_inner: bool) -> Vec<Facet> {
    // The half with the slope that rises along X, by the numbers of the cell's corners:
    // X + 2 Y + 4 Z, where 7 is the peak. The other half is its mirror image.
    let half: &[([i32; 4], [i32; 3])] = if is_inner {
        &[([0, 3, 7, 7], [-1, 1, 0]), ([1, 3, 7, 5], [1, 0, 0]), ([0, 1, 3, 3], [0, 0, -1])]
    } else {
        &[([0, 4, 7, 7], [-1, 1, 0]), ([4, 5, 7, 7], [0, 0, 1])]
    };
    let facet = |(corners, normal): ([i32; 4], [i32; 3]), is_mirrored: bool| {
        let turn = |at: IVec3| peak * if is_mirrored { IVec3::new(at.z, at.y, at.x) } else { at };
        let signs = |number: i32| IVec3::new(number & 1, number >> 1 & 1, number >> 2) * 2 - 1;
        Facet::new(corners.map(|at| (turn(signs(at)) + 1) * CELL / 2), turn(normal.into()))
    };
    let halves = half.iter().flat_map(|&own| [facet(own, false), facet(own, true)]);
    halves.chain([facet(([0, 1, 5, 4], [0, -1, 0]), false)]).collect()
}

/// Two sheets from corner to corner. They are drawn from both sides.
pub(super) fn of_cross() -> Vec<Facet> {
    let sheet = |from: i32| {
        let corners = [[0, 0, from], [1, 0, 1 - from], [1, 1, 1 - from], [0, 1, from]];
        Facet::new(corners.map(|at| IVec3::from(at) * CELL), IVec3::new(2 * from - 1, 0, 1))
    };
    vec![sheet(0), sheet(1)]
}
