//! The light of coarse quads, which merge faces that are only roughly as bright as each other.

use super::corners::Corners;
use super::grid::{STEPS, beyond, place_of};
use super::merge::{Patch, merge_axes};
use super::padded::PaddedChunk;
use super::shading::corners_of_side;
use crate::map::{Chunk, Face};

/// Faces merge only within one band: no light, dim or bright, for the sun and for torches.
#[inline(always)]
pub(super) fn band(around: &PaddedChunk, index: usize, face: Face) -> u16 {
    // With these added, a level over 0 sets one bit, and a level over 10 another.
    let levels = around.samples[beyond(place_of(index), face)] >> 2 & 0x0f0f;
    (levels + 0x0f0f) & 0x1010 | ((levels + 0x0505) & 0x1010) << 1
}

/// Each corner is the mean of that corner of all the faces, so a wall stays darker at its foot.
#[inline(always)]
pub(super) fn mean_corners(around: &PaddedChunk, patch: Patch, face: Face) -> Corners {
    let [run, stack] = merge_axes(face.axis());
    let (size, first) = (Chunk::offset_of(patch.reach()) + 1, place_of(patch.index()));
    let (faces, mut totals) = (size.element_product() as u32, [0; 3]);
    for v in 0..size[stack] as usize {
        for u in 0..size[run] as usize {
            // A lane has room for all 1,024 faces.
            let levels =
                corners_of_side(around, first + u * STEPS[run] + v * STEPS[stack], face).levels();
            totals.iter_mut().zip(levels).for_each(|(total, levels)| *total += levels);
        }
    }
    let mut means = [0; 3];
    for lane in [0, 16, 32, 48] {
        let [shade, sun, torch] = totals.map(|total| u32::from((total >> lane) as u16));
        // The shader divides light by the cells that are not dark, so it is scaled to the rounded shade.
        let (quarters, open) = ((4 * shade + faces / 2) / faces, 4 * faces - shade);
        let [sun, torch] = [sun, torch].map(|light| (light * (16 - quarters)).div_ceil(open));
        for (mean, level) in means.iter_mut().zip([quarters, sun, torch]) {
            *mean |= u64::from(level) << lane;
        }
    }
    Corners::of_quarters(means)
}
