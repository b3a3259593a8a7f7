//! Lights merged quads and packs them into vertices.
//!
//! The sides of cubes go a batch at a time, with one array for each quantity, so that all but
//! fetching the samples and storing the vertices is vector arithmetic with no branch.

use std::array::from_fn;

use glam::IVec3;

use super::merge::Patch;
use super::pieces::Piece;
use super::shading::{Corners, corner_sums, levels, winding_axes};
use super::surroundings::{SHAPED, Sample, Surroundings, place_of};
use super::{Quad, Vertex};
use crate::map::{Cell, Chunk, Face};

/// How many sides are packed at once.
pub(super) const BATCH: usize = 32;

/// The two words of each of the four vertices, for a batch of sides.
pub(super) struct Packed([[[u32; BATCH]; 2]; 4]);

impl Packed {
    pub const EMPTY: Self = Self([[[0; BATCH]; 2]; 4]);

    #[inline(always)]
    pub fn vertices(&self, quad: usize) -> [Vertex; 4] {
        from_fn(|at| Vertex(from_fn(|word| self.0[at][word][quad % BATCH])))
    }

    /// Packs sides of cubes that look towards `Face::ALL[FACE]`.
    #[inline(never)]
    pub fn cubes<const FACE: usize>(&mut self, quads: &[Quad; BATCH], around: &Surroundings) {
        let face = Face::ALL[FACE];
        let mut sums = [[0; BATCH]; 4];
        light_batch::<FACE>(quads, around, &mut sums);

        let mut turns = [0; BATCH];
        for i in 0..BATCH {
            let [a, b, c, d] = from_fn(|at| sums[at][i]);
            let turn = splits_from_second([a, b, c, d].map(levels));
            turns[i] = 0_u16.wrapping_sub(turn.into());
            for (at, (own, next)) in [(a, b), (b, c), (c, d), (d, a)].into_iter().enumerate() {
                sums[at][i] = own ^ (own ^ next) & turns[i];
            }
        }

        for i in 0..BATCH {
            let Patch { index, size } = quads[i].patch();
            let lowest = Chunk::offset_of(index) + face.normal().max(IVec3::ZERO);
            let near = Vertex::face_bits(face) + 2 * position_bits(lowest);
            let [first, second] = winding_axes(face).map(|axis| {
                size[axis] * 2 * Vertex::half_step(axis) + Vertex::high_end(face, axis)
            });
            let turn = i32::from(turns[i] as i16) as u32;
            let offsets =
                [first & turn, first + (second & turn), second + (first & !turn), second & !turn];
            for (at, offset) in offsets.into_iter().enumerate() {
                self.0[at][0][i] = near + offset;
                self.0[at][1][i] = surface_bits(quads[i].cell(), sums[at][i]);
            }
        }
    }
}

#[inline(never)]
fn light_batch<const FACE: usize>(
    quads: &[Quad; BATCH],
    around: &Surroundings,
    sums: &mut [[Sample; BATCH]; 4],
) {
    let face = Face::ALL[FACE];
    let mut places = [0; BATCH];
    for (place, quad) in places.iter_mut().zip(quads) {
        *place = place_of(quad.patch().index) as u16;
    }
    let mut samples = [[0; BATCH]; 9];
    for (i, place) in places.into_iter().enumerate() {
        for (samples, sample) in samples.iter_mut().zip(around.in_front(place.into(), face)) {
            samples[i] = sample;
        }
    }
    for i in 0..BATCH {
        for (sums, sum) in sums.iter_mut().zip(corner_sums(from_fn(|at| samples[at][i]))) {
            sums[i] = sum;
        }
    }
    if around.has_shapes {
        for i in (0..BATCH).filter(|&i| samples.iter().any(|samples| samples[i] & SHAPED != 0)) {
            for (sums, sum) in sums.iter_mut().zip(around.side(places[i].into(), face).sums()) {
                sums[i] = sum;
            }
        }
    }
}

/// Word 1 from a corner's sum, whose light is laid out as the word's upper half is.
#[inline(always)]
fn surface_bits(cell: Cell, sum: Sample) -> u32 {
    Vertex::surface_bits(cell, [4 * (sum & 3), 0, 0]) | u32::from(sum & !3) << 16
}

#[inline(always)]
fn position_bits(halves: IVec3) -> u32 {
    (0..3).map(|axis| halves[axis] as u32 * Vertex::half_step(axis)).sum()
}

/// Whether a quad is better split from its second corner than from its first. A corner unlike the
/// others should keep to its own triangle, so the diagonal joins the two that are most alike, and
/// between equals the lighter two.
#[inline(always)]
fn splits_from_second(corners: [[u16; 3]; 4]) -> bool {
    // Shade counts too, so that this works in the dark.
    let [a, b, c, d] = corners.map(|[shade, sun, torch]| (sun + torch) as i16 - 4 * shade as i16);
    let (first, second) = ((a - c).abs(), (b - d).abs());
    (second < first) | (second == first) & (b + d > a + c)
}

/// One piece of the shapes in `patch`, whose whole side or slope has these `corners`.
pub(super) fn pack_piece(
    piece: &Piece,
    face: Face,
    patch: Patch,
    cell: Cell,
    corners: Corners,
) -> [Vertex; 4] {
    let near = Vertex::normal_bits(piece.normal) + 2 * position_bits(Chunk::offset_of(patch.index));
    let (axes, stretched) = (winding_axes(face), piece.stretched(patch.size));
    let highest = piece.corners.into_iter().fold(IVec3::ZERO, IVec3::max);
    let light = piece.corners.map(|corner| corners.at(axes.map(|axis| corner[axis])));
    let [a, b, c, d] = [0, 1, 2, 3].map(|at| {
        let high = axes.into_iter().filter(|&axis| piece.corners[at][axis] == highest[axis]);
        let ends: u32 = high.map(|axis| Vertex::high_end(face, axis)).sum();
        Vertex([near + position_bits(stretched[at]) + ends, Vertex::surface_bits(cell, light[at])])
    });
    if splits_from_second(light) { [b, c, d, a] } else { [a, b, c, d] }
}

/// One piece of the top of `size` cells from `index`, as a cap of the cutaway.
pub(super) fn pack_cap(piece: &Piece, index: usize, size: [u32; 3], cell: Cell) -> [Vertex; 4] {
    let quad = pack_piece(piece, Face::Up, Patch { index, size }, cell, Corners::default());
    quad.map(|Vertex([place, surface])| Vertex([place | Vertex::CAP, surface]))
}
