//! Lights corners where shapes are near, by the rules of `shading.rs`, and the shapes themselves.

use std::array::from_fn;

use super::corners::Corners;
use super::grid::{DARK, Fronts, LIGHT, Sample, all_beyond, beyond, place_of, places_of};
use super::lanes::Lanes;
use super::occluder::{RAMP, SLIGHT, side_bit};
use super::padded::PaddedChunk;
use super::surface::{Depth, PlacedSurface};
use super::surfaces::Surfaces;
use super::winding::{CORNERS, winding_axes};
use crate::map::Face;

/// A corner that no light reaches. Shade stops at three steps.
const BURIED: Sample = 3 * DARK;

/// Scratch space for lighting lists of surfaces.
#[derive(Debug, Default)]
pub(super) struct SurfaceLighter {
    /// Found ahead, since the processor would else wait for each eight.
    fronts: Vec<Fronts>,
    /// Those of the last list, and then stale ones.
    corners: Vec<Corners>,
}

impl SurfaceLighter {
    /// The corners of the whole side or slope of each of `listed`.
    ///
    /// A surface inside a cell has that cell in front of it, and the corners on its far side.
    #[inline(never)]
    pub fn light(
        &mut self,
        around: &PaddedChunk,
        (face, depth): (Face, Depth),
        listed: &[PlacedSurface],
    ) -> &[Corners] {
        let (eights, rest) = listed.as_chunks::<8>();
        let last =
            (!rest.is_empty()).then(|| from_fn(|at| rest.get(at).copied().unwrap_or_default()));
        let places =
            |eight: &[PlacedSurface; 8]| places_of(Lanes::of(from_fn(|lane| eight[lane].0 as u16)));
        let is_inside = depth != Depth::Side;
        let step = if is_inside { Lanes::splat(0) } else { all_beyond(Lanes::splat(0), face) };
        self.fronts.clear();
        self.fronts
            .extend(eights.iter().chain(&last).map(|it| Fronts::around(places(it) + step, face)));
        self.corners.resize(self.corners.len().max(8 * self.fronts.len()), Corners::default());
        let corners = self.corners.as_chunks_mut().0;
        for (fronts, corners) in self.fronts.iter().zip(corners.iter_mut()) {
            *corners = Corners::of_lanes(sums_among_shapes(around, fronts, face, is_inside));
        }
        if depth == Depth::Slope {
            for (eight, corners) in eights.iter().chain(&last).zip(corners) {
                let over = Fronts::around(all_beyond(places(eight), face), face);
                let tops = Corners::of_lanes(sums_among_shapes(around, &over, face, true));
                *corners = from_fn(|at| of_slope(around, face, eight[at], [corners[at], tops[at]]));
            }
        }
        &self.corners[..listed.len()]
    }
}

/// The corners of a slope, from those of its own cell and of the next. Its top edge is lit as the
/// foot of the next slope up is, so a long one shows no bands.
fn of_slope(
    around: &PaddedChunk,
    face: Face,
    slope: PlacedSurface,
    [own, top]: [Corners; 2],
) -> Corners {
    let over = around.samples[beyond(place_of(slope.patch().index()), face)];
    let is_sealed = over == DARK || over & side_bit(face.opposite()) != 0;
    let top = if is_sealed { Corners::pack([BURIED; 4]) } else { top };
    let rises = Surfaces::get()[slope.id()].ramp.facing().face();
    let way = usize::from(winding_axes(face)[0] != rises.axis());
    let is_high = |at: usize| (CORNERS[at][way] == 1) == rises.is_positive();
    let high = Corners::pack(from_fn(|at| if is_high(at) { !0 } else { 0 })).0;
    Corners(top.0 & high | own.0 & !high)
}

/// The sums at the corners of eight `fronts`: on the side where the face is, or the `far` one.
#[inline(always)]
pub(super) fn sums_among_shapes(
    around: &PaddedChunk,
    fronts: &Fronts,
    face: Face,
    far: bool,
) -> [Lanes; 4] {
    // One copy for each face, in which the steps are constants.
    match face {
        Face::East => sums_towards::<0>(around, fronts, far),
        Face::West => sums_towards::<1>(around, fronts, far),
        Face::Up => sums_towards::<2>(around, fronts, far),
        Face::Down => sums_towards::<3>(around, fronts, far),
        Face::South => sums_towards::<4>(around, fronts, far),
        Face::North => sums_towards::<5>(around, fronts, far),
    }
}

#[inline(never)]
fn sums_towards<const FACE: usize>(around: &PaddedChunk, fronts: &Fronts, far: bool) -> [Lanes; 4] {
    let face = Face::ALL[FACE];
    // The side of the cells on which the corners lie.
    let level = if far { side_bit(face) } else { side_bit(face.opposite()) };
    let mut cells = fronts.gather(&around.samples, face);
    if around.occluders.has_ramps() {
        for cell in cells.as_flattened_mut() {
            let is_ramp = (*cell & Lanes::splat(RAMP)).equal(Lanes::splat(RAMP));
            *cell = cell.without(is_ramp & Lanes::splat(RAMP | level));
        }
    }
    let fills = Lanes::splat(level | DARK | SLIGHT);
    [
        sum_at::<FACE, 0, 0>(&cells, fills),
        sum_at::<FACE, 1, 0>(&cells, fills),
        sum_at::<FACE, 1, 1>(&cells, fills),
        sum_at::<FACE, 0, 1>(&cells, fills),
    ]
}

/// One corner of `sums_towards`, by its ends on the winding axes.
#[inline(always)]
fn sum_at<const FACE: usize, const U: usize, const V: usize>(
    cells: &[[Lanes; 3]; 3],
    fills: Lanes,
) -> Lanes {
    let [[near_u, far_u], [near_v, far_v]] = const {
        let [u, v] = winding_axes(Face::ALL[FACE]);
        [
            [side_bit(Face::along(u, U == 1)), side_bit(Face::along(u, U == 0))],
            [side_bit(Face::along(v, V == 1)), side_bit(Face::along(v, V == 0))],
        ]
    };
    let (own, first, second, diagonal) =
        (cells[1][1], cells[1][2 * U], cells[2 * V][1], cells[2 * V][2 * U]);
    let fills = |cell: Lanes, sides: Sample| {
        (cell & (fills | Lanes::splat(sides))).greater(Lanes::splat(0))
    };
    let seals = |side: Sample| (own & Lanes::splat(side)).equal(Lanes::splat(side));
    let dark_first = fills(first, far_u | near_v) | seals(near_u);
    let dark_second = fills(second, near_u | far_v) | seals(near_v);
    let (dark_own, cut_off) = (fills(own, near_u | near_v), dark_first & dark_second);
    let dark_diagonal = fills(diagonal, far_u | far_v) | cut_off;
    // From four dark cells, each that is not gives its light in the place of a step of shade.
    let gain = |cell: Lanes, dark: Lanes| {
        ((cell & Lanes::splat(LIGHT)) - Lanes::splat(DARK)).without(dark)
    };
    let gains = gain(own, dark_own)
        + gain(first, dark_first)
        + gain(second, dark_second)
        + gain(diagonal, dark_diagonal);
    // A comparison gives −1, so four that are dark make `BURIED`.
    Lanes::splat(4 * DARK) + gains + (dark_own & cut_off)
}
