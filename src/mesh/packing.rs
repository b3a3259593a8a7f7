//! Packs merged faces and their light into quads.

use std::array::from_fn;

use super::Quad;
use super::corners::{Corners, EACH_CORNER};
use super::grid::{Fronts, all_beyond, places_of};
use super::lanes::Lanes;
use super::merge::Patch;
use super::padded::PaddedChunk;
use super::shading::sums_among_cubes;
use super::shape_shading::sums_among_shapes;
use crate::map::{CHUNK_CELLS, Cell, Chunk, Face};

/// Appends the sides of cubes that look towards `Face::ALL[FACE]`.
///
/// They go eight at a time, one in each lane, with no branch.
#[inline(never)]
pub(super) fn pack_sides<const FACE: usize>(
    patches: &[Patch],
    chunk: &Chunk,
    around: &PaddedChunk,
    quads: &mut Vec<Quad>,
) {
    if around.occluders.is_empty() {
        pack_all::<FACE, false>(patches, chunk, around, quads);
    } else {
        pack_all::<FACE, true>(patches, chunk, around, quads);
    }
}

#[inline(always)]
fn pack_all<const FACE: usize, const AMONG_SHAPES: bool>(
    patches: &[Patch],
    chunk: &Chunk,
    around: &PaddedChunk,
    quads: &mut Vec<Quad>,
) {
    let face = Face::ALL[FACE];
    let (whole, rest) = patches.as_chunks();
    let last = [from_fn(|at| rest.get(at).copied().unwrap_or_default())];
    let (cells, start) = (chunk.cells_and_index_mask().0, quads.len());
    // Growing inside the loop would make the compiler keep every sample on the stack.
    quads.resize(start + 8 * (whole.len() + 1), Quad([0; 4]));
    for (batch, quads) in whole.iter().chain(&last).zip(quads[start..].as_chunks_mut().0) {
        let places = places_of(Lanes::of(from_fn(|at| batch[at].0 as u16)));
        let fronts = Fronts::around(all_beyond(places, face), face);
        let sums = match AMONG_SHAPES {
            true => sums_among_shapes(around, &fronts, face, false),
            false => sums_among_cubes(&around.samples, &fronts, face),
        };
        *quads = pack_eight(face, batch, cells[0], sums);
        if let Ok(cells) = <&[Cell; CHUNK_CELLS]>::try_from(cells) {
            for (quad, patch) in quads.iter_mut().zip(batch) {
                quad.0[1] = Quad::cube_kind(cells[patch.index()], face);
            }
        }
    }
    quads.truncate(start + patches.len());
}

/// `Quad::new` in lanes, for patches of `cell`.
#[inline(always)]
fn pack_eight(face: Face, patches: &[Patch; 8], cell: Cell, sums: [Lanes; 4]) -> [Quad; 8] {
    let brightness = |sum: Lanes| {
        let light = (sum.shifted_down::<2>() & Lanes::splat(63)) + sum.shifted_down::<10>();
        light - (sum & Lanes::splat(3)).shifted_up::<2>()
    };
    let splits = splits([
        brightness(sums[0]),
        brightness(sums[1]),
        brightness(sums[2]),
        brightness(sums[3]),
    ]);
    let kinds = Lanes::of_words([Quad::cube_kind(cell, face); 4]);
    let light = [sums[0].zip(sums[1]), sums[2].zip(sums[3])];
    let mut quads = [Quad([0; 4]); 8];
    for (half, quads) in quads.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let places = Lanes::of_words(from_fn(|at| patches[4 * half + at].0)) | splits[half];
        let (low, high) = (places.zip_words(kinds), light[0][half].zip_words(light[1][half]));
        let ([a, b], [c, d]) = (low[0].zip_halves(high[0]), low[1].zip_halves(high[1]));
        *quads = [Quad(a.words()), Quad(b.words()), Quad(c.words()), Quad(d.words())];
    }
    quads
}

/// The sides of the cubes in `patch`.
#[inline(always)]
pub(super) fn pack_side(face: Face, patch: Patch, cell: Cell, corners: Corners) -> Quad {
    let piece = (Quad::cube_kind(cell, face) >> 16) as u16;
    Quad::new(patch, cell, piece, corners, splits_from_second(corners.levels()))
}

/// `splits_from_second` in lanes, from the brightness of each corner. It gives each quad's word 0.
#[inline(always)]
pub(super) fn splits([a, b, c, d]: [Lanes; 4]) -> [Lanes; 2] {
    let (first, second) = ((a - c).max(c - a), (b - d).max(d - b));
    // A comparison gives −1, so between equals the lighter diagonal tips it.
    let splits = first.greater(second + (b + d).greater(a + c));
    Lanes::splat(0).zip(splits & Lanes::splat((Quad::SPLIT >> 16) as u16))
}

/// Whether a quad is better split from its second corner than from its first. A corner unlike the
/// others should keep to its own triangle, so the diagonal joins the two that are most alike, and
/// between equals the lighter two.
#[inline(always)]
fn splits_from_second([shade, sun, torch]: [u64; 3]) -> bool {
    // Shade counts too, so that this works in the dark. What is added keeps each lane above zero.
    let lanes = sun + torch + 64 * EACH_CORNER - 4 * shade;
    let at = |corner: u32| i32::from((lanes >> (16 * corner)) as u16);
    let [a, b, c, d] = [at(0), at(1), at(2), at(3)];
    let (first, second) = ((a - c).abs(), (b - d).abs());
    (second < first) | (second == first) & (b + d > a + c)
}
