//! Merges the lit surfaces of plain shapes. They are too few to be worth a `FaceSheet`, and since
//! each has its light already, they join wherever one quad would show both unchanged.

use super::corners::Corners;
use super::merge::Patch;
use super::surface::PlacedSurface;
use super::surfaces::Surfaces;
use super::winding::winding_axes;
use crate::map::{CELL_STEPS, CHUNK_SIDE, Face};

/// Joins `listed`, which are in rising order, along X and then along Z: shapes seldom repeat upwards.
/// One that joins the one before it is left with no surface.
#[inline(never)]
pub(super) fn merge_strips(
    face: Face,
    listed: &mut [PlacedSurface],
    corners: &[Corners],
    surfaces: &Surfaces,
) {
    let (corners, way) =
        (&corners[..listed.len()], |axis| usize::from(winding_axes(face)[0] != axis));
    if face.axis() != 0 {
        let (way, mut first) = (way(0), 0);
        for at in 1..listed.len() {
            if corners[at] != corners[at - 1]
                || !join::<0>(way, listed, [first, at], corners[at], surfaces)
            {
                first = at;
            }
        }
    }
    if face.axis() != 2 {
        // For each X, the last strip that starts there, and its light.
        let (way, mut latest) = (way(2), [(0, Corners(u64::MAX)); CHUNK_SIDE]);
        for (at, &own) in corners.iter().enumerate() {
            let (first, light) = &mut latest[listed[at].patch().index() % CHUNK_SIDE];
            if *light != own || !join::<2>(way, listed, [*first, at], own, surfaces) {
                (*first, *light) = (at, own);
            }
        }
    }
}

/// Draws the `first` out over the `next`, if they can be one. Both have these `corners`, of whose
/// winding axes `AXIS` is the one at `way`.
#[inline(always)]
fn join<const AXIS: usize>(
    way: usize,
    listed: &mut [PlacedSurface],
    [first, next]: [usize; 2],
    corners: Corners,
    surfaces: &Surfaces,
) -> bool {
    let (own, other, step) = (listed[first], listed[next], CELL_STEPS[AXIS]);
    let (from, to, along) = (own.patch(), other.patch(), (CHUNK_SIDE - 1) * step);
    let can_join = own.look() == other.look()
        && from.index() + (from.reach() & along) + step == to.index()
        && to.index() & along != 0
        && from.reach() & !along == to.reach()
        && corners.is_level()[way]
        && surfaces[own.id()].stretches[AXIS];
    if can_join {
        listed[first].0 += u64::from(Patch::new(0, step).0);
        listed[next] = other.with_id(surfaces.none);
    }
    can_join
}
