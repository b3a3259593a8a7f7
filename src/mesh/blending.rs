//! Cuts lit surfaces into their pieces, and gives each piece its share of the light.

use std::array::from_fn;
use std::sync::LazyLock;

use super::corners::Corners;
use super::lanes::Lanes;
use super::packing::splits;
use super::surface::PlacedSurface;
use super::surfaces::Surfaces;
use super::winding::winding_axes;
use super::{FacePiece, Quad};
use crate::map::on_heap;

/// More than there are pieces, and a power of two, so that a mask stands in for a check.
const PIECES: usize = 1024;

/// Where each piece's corners lie in its side, in sixteenths, two to a lane: the first two along the
/// first winding axis, and then all four along the second.
type Spots = [[u16; 4]; PIECES];

static SPOTS: LazyLock<Box<Spots>> = LazyLock::new(|| {
    let mut spots: Box<Spots> = on_heap([0; 4]);
    for (number, piece) in FacePiece::all().iter().enumerate() {
        let [first, second] = winding_axes(piece.lit_as());
        let two = |from: usize, axis| {
            (piece.corners[from][axis] | piece.corners[from + 1][axis] << 8) as u16
        };
        spots[number] = [two(0, first), two(0, second), two(2, second), 0];
    }
    spots
});

/// So many surfaces are cut up at a time, into at most so many pieces.
const BATCH: usize = 64;
const CUT: usize = BATCH * Surfaces::MOST_PIECES;

/// Scratch space for the pieces of a batch, each with the light of its whole side.
#[derive(Debug)]
pub(super) struct Blender {
    pieces: [PlacedSurface; CUT],
    wholes: [Corners; CUT],
}

impl Blender {
    pub fn new() -> Self {
        Self { pieces: [PlacedSurface::default(); _], wholes: [Corners::default(); _] }
    }

    /// Appends a quad for each piece of `listed`, whose whole sides have these `corners`.
    pub fn add_pieces(
        &mut self,
        listed: &[PlacedSurface],
        corners: &[Corners],
        quads: &mut Vec<Quad>,
    ) {
        for (listed, corners) in listed.chunks(BATCH).zip(corners.chunks(BATCH)) {
            let count = self.cut(listed, corners, Surfaces::get());
            self.blend(count, quads);
        }
    }

    #[inline(never)]
    fn cut(&mut self, listed: &[PlacedSurface], corners: &[Corners], surfaces: &Surfaces) -> usize {
        let mut count = 0;
        for (&placed, &whole) in listed.iter().zip(corners) {
            let mut add = |piece| {
                (self.pieces[count % CUT], self.wholes[count % CUT]) = (piece, whole);
                count += 1;
            };
            if placed.id() < surfaces.none {
                add(placed);
                continue;
            }
            let mut rest = placed.id();
            while let Some([first, others]) = surfaces.split(rest) {
                add(placed.with_id(first));
                rest = others;
            }
            if rest != surfaces.none {
                add(placed.with_id(rest));
            }
        }
        count
    }

    #[inline(never)]
    fn blend(&self, count: usize, quads: &mut Vec<Quad>) {
        let (end, spots) = (quads.len() + count, &**SPOTS);
        let pieces = self.pieces[..count.next_multiple_of(8)].as_chunks().0;
        let eights = pieces.iter().zip(self.wholes.as_chunks().0);
        quads.extend(eights.flat_map(
            #[inline(always)]
            |(pieces, wholes)| blend_eight(pieces, wholes, spots),
        ));
        quads.truncate(end);
    }
}

#[inline(always)]
fn blend_eight(pieces: &[PlacedSurface; 8], wholes: &[Corners; 8], spots: &Spots) -> [Quad; 8] {
    let spot = |at: usize| Lanes::of_half(&spots[usize::from(pieces[at].id()) % PIECES]);
    let [us, near, far, _] =
        Lanes::columns(from_fn(|pair| spot(2 * pair).zip(spot(2 * pair + 1))[0]));
    let bytes = |two: Lanes| [two & Lanes::splat(0xff), two.shifted_down::<8>()];
    let spots = [bytes(us), bytes(near), bytes(far)];
    let whole = |at: usize| Lanes::of_halves([wholes[at].0, 0]);
    let whole = Lanes::columns(from_fn(|pair| whole(2 * pair).zip(whole(2 * pair + 1))[0]));

    // As in `Corners::of_quarters`, light rounds up.
    let shade = quarters(whole.map(|sum| sum & Lanes::splat(3)), &spots, 0);
    let sun = quarters(whole.map(|sum| sum.shifted_down::<2>() & Lanes::splat(63)), &spots, 3);
    let torch = quarters(whole.map(|sum| sum.shifted_down::<10>()), &spots, 3);
    let (mut sums, mut brightness) = (whole, whole);
    for at in 0..4 {
        let high = shade[at] & Lanes::splat(3) | torch[at] & Lanes::splat(0xfc);
        sums[at] =
            shade[at].shifted_down::<2>() | sun[at] & Lanes::splat(0xfc) | high.shifted_up::<8>();
        brightness[at] = sun[at] + torch[at] - shade[at].shifted_up::<2>();
    }

    let (light, splits, mut quads) = (Lanes::rows(sums), splits(brightness), [Quad([0; 4]); 8]);
    for (pair, quads) in quads.as_chunks_mut().0.iter_mut().enumerate() {
        let splits = splits[pair / 2].zip_words(Lanes::splat(0))[pair % 2];
        let heads = Lanes::of_halves([pieces[2 * pair].0, pieces[2 * pair + 1].0]) | splits;
        let [first, second] = heads.zip_halves(light[pair]);
        *quads = [Quad(first.words()), Quad(second.words())];
    }
    quads
}

/// From a level at the corners of whole sides, four times that at their pieces' corners, rounded
/// down, plus `extra`.
#[inline(always)]
fn quarters(
    [a, b, c, d]: [Lanes; 4],
    &[us, near, far]: &[[Lanes; 2]; 3],
    extra: u16,
) -> [Lanes; 4] {
    let (start, by_u, by_v) = (a.shifted_up::<4>(), b - a, (d - a).shifted_up::<4>());
    let (by_both, extra) = (c - d - by_u, Lanes::splat(extra << 2));
    let edge = |u: Lanes, vs: [Lanes; 2]| {
        // In 256ths.
        let (start, by_v) = ((start + extra + by_u * u).shifted_up::<4>(), by_v + by_both * u);
        [(start + by_v * vs[0]).shifted_down::<6>(), (start + by_v * vs[1]).shifted_down::<6>()]
    };
    let ([a, d], [b, c]) = (edge(us[0], [near[0], far[1]]), edge(us[1], [near[1], far[0]]));
    [a, b, c, d]
}
