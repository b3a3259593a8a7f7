//! Which surfaces of a model, or of the corner of stairs or a ramp, the next block hides.

use super::surfaces::Surfaces;
use crate::map::{BlockTypes, Cell, Face, Solid, ones};

/// The set of those on one side of the `solid` of `cell` that the `other` block there covers.
/// `their_solid` is asked for only if that is the same model.
#[inline(always)]
pub(super) fn covered(
    (surfaces, types): (&Surfaces, &BlockTypes),
    (cell, solid): (Cell, Solid),
    face: Face,
    (other, their_solid): (Cell, impl FnOnce() -> Solid),
) -> u32 {
    let own = surfaces.of_detail(solid);
    let on_side = own.on_side[face as usize];
    if solid.model() != Some(types.model_of(other)) {
        let (side, cover) = (solid.side(face), types.sure_cover(other, face.opposite(), cell));
        let is_covered = cover.is_whole() || !side.is_empty() && cover.contains(side);
        return if is_covered { on_side } else { 0 };
    }
    let theirs = surfaces.of_detail(their_solid()).footprints[face.opposite() as usize];
    ones(on_side).map(|bit| ((theirs >> own.list[bit].footprint) as u32 & 1) << bit).sum()
}
