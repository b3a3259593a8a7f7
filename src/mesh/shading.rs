//! Lights the four corners of a cube's side.
//!
//! A corner takes the four cells that meet it in the layer in front of the face. A cell is dark
//! there, giving no light and a step of shade, if it is opaque and fills the corner, or if it is cut
//! off from the face's own front cell: so no light comes through a wall or a roof.

use super::corners::Corners;
use super::grid::{DARK, Fronts, Grid, STEPS, Sample, beyond};
use super::lanes::Lanes;
use super::padded::PaddedChunk;
use super::shape_shading::sums_among_shapes;
use super::winding::{CORNERS, winding_axes};
use crate::map::Face;

/// The corners of the side of the cell at `place`. Eight at a time are much quicker.
#[inline(always)]
pub(super) fn corners_of_side(around: &PaddedChunk, place: usize, face: Face) -> Corners {
    let front = beyond(place, face);
    if !around.occluders.is_empty() {
        let fronts = Fronts::around(Lanes::splat(front as u16), face);
        return Corners::of_lanes(sums_among_shapes(around, &fronts, face, false))[0];
    }
    let [first, second] = winding_axes(face).map(|axis| STEPS[axis]);
    let near = &around.samples[front - first - second..][..=2 * (first + second)];
    Corners::pack(corner_sums(std::array::from_fn(|at| near[at % 3 * first + at / 3 * second])))
}

/// The sum at each corner, from the nine cells in front of a face when none of them is a shape.
#[inline(always)]
fn corner_sums(front: [Sample; 9]) -> [Sample; 4] {
    CORNERS.map(|corner| {
        let [u, v] = corner.map(|end| 2 * end as usize);
        let (first, second, diagonal) = (front[u + 3], front[1 + 3 * v], front[u + 3 * v]);
        let cut_off = first & second & DARK;
        let diagonal = diagonal & cut_off.wrapping_sub(1) | cut_off;
        front[4] + first + second + diagonal
    })
}

/// `corner_sums` for eight `fronts`.
#[inline(always)]
pub(super) fn sums_among_cubes(samples: &Grid, fronts: &Fronts, face: Face) -> [Lanes; 4] {
    let (front, mut sums) = (fronts.gather(samples, face), [Lanes::splat(0); 4]);
    for (sum, [u, v]) in sums.iter_mut().zip(CORNERS) {
        let (u, v) = (2 * u as usize, 2 * v as usize);
        let (first, second) = (front[1][u], front[v][1]);
        let cut_off = first & second & Lanes::splat(DARK);
        *sum = front[1][1] + first + second + (front[v][u] & (cut_off - Lanes::splat(1)) | cut_off);
    }
    sums
}
