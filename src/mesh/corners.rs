//! The light and shade at the four corners of a face, as a quad holds them.

use std::array::from_fn;

use super::grid::Sample;
use super::lanes::Lanes;

/// A one in the lane of each corner.
pub(super) const EACH_CORNER: u64 = 0x0001_0001_0001_0001;

/// The sum of four samples at each corner of a face, in winding order from the lowest 16 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Corners(pub u64);

impl Corners {
    #[inline(always)]
    pub fn pack(sums: [Sample; 4]) -> Self {
        Self(sums.iter().rev().fold(0, |lanes, &sum| lanes << 16 | u64::from(sum)))
    }

    /// From the sums at each corner of eight faces.
    #[inline(always)]
    pub fn of_lanes(sums: [Lanes; 4]) -> [Self; 8] {
        let pairs = Lanes::rows(sums);
        from_fn(|lane| {
            let [low, high] = pairs[lane / 2].words().as_chunks().0[lane % 2];
            Self(u64::from(low) | u64::from(high) << 32)
        })
    }

    /// From four times the shade, sun and torch, each with a lane for each corner. Light rounds
    /// up, so that full sun stays full.
    #[inline(always)]
    pub fn of_quarters([shade, sun, torch]: [u64; 3]) -> Self {
        let up = |light: u64| (light + 3 * EACH_CORNER) & (0xfc * EACH_CORNER);
        let steps = 3 * EACH_CORNER;
        Self(shade >> 2 & steps | up(sun) | (shade & steps) << 8 | up(torch) << 8)
    }

    /// The shade from 0 to 3, and the sums of sun and torch from 0 to 60, in the corners' lanes.
    #[inline(always)]
    pub fn levels(self) -> [u64; 3] {
        let light = 63 * EACH_CORNER;
        [self.0 & (3 * EACH_CORNER), self.0 >> 2 & light, self.0 >> 10 & light]
    }

    /// Whether nothing changes along the first winding axis, and along the second.
    #[inline(always)]
    pub fn is_level(self) -> [bool; 2] {
        let change = self.0 ^ self.0.rotate_right(16);
        [change & 0xffff_0000_ffff == 0, change & 0xffff_0000_ffff_0000 == 0]
    }
}
