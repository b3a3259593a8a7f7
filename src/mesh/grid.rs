//! The layout of the grid that holds a chunk and one cell all around it, and of a cell in it.

use super::lanes::Lanes;
use super::winding::winding_axes;
use crate::map::{CHUNK_ROWS, CHUNK_SIDE, Face};

pub(super) const SIDE: usize = CHUNK_SIDE + 2;
/// So many that nothing near a 16-bit place is out of bounds, which spares the checks.
const ROOMY: usize = (1 << 16) + 3 * SIDE * SIDE;

/// What one step along each axis adds to a place in the grid.
pub(super) const STEPS: [usize; 3] = [1, SIDE * SIDE, SIDE];
/// The place of the chunk's first cell.
const FIRST: usize = STEPS[0] + STEPS[1] + STEPS[2];

/// A cell as the corners around it see it, laid out so that four can be summed: bits 0–1 count dark
/// cells, 2–7 are the sun and 10–15 the torches. A shape keeps its sides in the bits left over.
pub(super) type Sample = u16;
/// An opaque cube.
pub(super) const DARK: Sample = 1;
/// The bits of one cell's sun and torchlight.
pub(super) const LIGHT: Sample = 0x3c3c;

/// A value for each place.
pub(super) type Grid = [u16; ROOMY];

/// The place of the chunk's cell `index`.
#[inline(always)]
pub(super) fn place_of(index: usize) -> usize {
    // The index has all but the padding of the rows and the heights before it.
    FIRST + index + 2 * (index / CHUNK_SIDE) + 2 * SIDE * (index / CHUNK_ROWS)
}

/// The same for eight, whose highest bits are ignored.
#[inline(always)]
pub(super) fn places_of(indices: Lanes) -> Lanes {
    let indices = indices & Lanes::splat(0x7fff);
    let (rows, heights) = (indices.shifted_down::<5>(), indices.shifted_down::<10>());
    Lanes::splat(FIRST as u16) + indices + rows + rows + heights * Lanes::splat(2 * SIDE as u16)
}

/// The place before this one on `axis`, or any place if there is none.
#[inline(always)]
pub(super) fn back(place: usize, axis: usize) -> usize {
    usize::from(place.wrapping_sub(STEPS[axis]) as u16)
}

/// The place one step from `place` across `face`.
#[inline(always)]
pub(super) fn beyond(place: usize, face: Face) -> usize {
    if face.is_positive() { place + STEPS[face.axis()] } else { place - STEPS[face.axis()] }
}

/// The same for eight.
#[inline(always)]
pub(super) fn all_beyond(places: Lanes, face: Face) -> Lanes {
    let step = Lanes::splat(STEPS[face.axis()] as u16);
    if face.is_positive() { places + step } else { places - step }
}

/// For eight faces, the first of the 3 × 3 places that light each.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fronts([u16; 8]);

impl Fronts {
    /// From the places right in front of the faces.
    #[inline(always)]
    pub fn around(middles: Lanes, face: Face) -> Self {
        let across = FIRST - STEPS[face.axis()];
        Self((middles - Lanes::splat(across as u16)).lanes())
    }

    /// The values there, by the second winding axis and then the first. It has no loops, which the
    /// web's build would not unroll.
    #[inline(always)]
    pub fn gather(&self, grid: &Grid, face: Face) -> [[Lanes; 3]; 3] {
        let [first, second] = winding_axes(face);
        match (STEPS[first], STEPS[second]) {
            (1, step) => self.lines(grid, 0, step),
            (step, 1) => {
                let [a, b, c] = self.lines(grid, 0, step);
                [[a[0], b[0], c[0]], [a[1], b[1], c[1]], [a[2], b[2], c[2]]]
            }
            (first, second) => {
                let a = self.lines(grid, 0, first);
                let b = self.lines(grid, second, first);
                let c = self.lines(grid, 2 * second, first);
                [
                    [a[0][0], a[1][0], a[2][0]],
                    [b[0][0], b[1][0], b[2][0]],
                    [c[0][0], c[1][0], c[2][0]],
                ]
            }
        }
    }

    /// Three lines along X, a `step` apart, since neighbours along X are fetched together.
    #[inline(always)]
    fn lines(&self, grid: &Grid, from: usize, step: usize) -> [[Lanes; 3]; 3] {
        [
            Lanes::gather(&grid[from..], &self.0),
            Lanes::gather(&grid[from + step..], &self.0),
            Lanes::gather(&grid[from + 2 * step..], &self.0),
        ]
    }
}
