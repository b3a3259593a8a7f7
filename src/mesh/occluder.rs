//! How the shapes of opaque types, in a chunk and around it, stand in the way of light.
//!
//! A slab or stairs fill a corner of their cell exactly if it is on one of their whole sides. So
//! those six bits say nearly all, and they fit in the sample beside the light.

use std::hint::select_unpredictable;

use super::contrast::Contrast;
use super::grid::{DARK, Grid, LIGHT, SIDE, STEPS, Sample, back};
use crate::map::{CellKind, Face, Shape, Solid, on_heap};

/// The bit of a sample for a whole side, through which no light comes.
#[inline(always)]
pub(super) const fn side_bit(side: Face) -> Sample {
    const BITS: &[Sample; 6] = &[1 << 1, 1 << 6, 1 << 7, 1 << 8, 1 << 9, 1 << 14];
    BITS[side as usize]
}

/// A model is too slight to shade a corner. It is the sign, so that one comparison passes over it.
pub(super) const SLIGHT: Sample = 1 << 15;

/// A ramp's sharp edge casts nothing on a face that it lies flat on, or a floor would have a dark
/// band at the foot of each ramp. So of its sides, only those that stand on the face count.
pub(super) const RAMP: Sample = SLIGHT | DARK;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(8))]
struct Occluder {
    /// What it adds to its sample. Zero stops nothing.
    mark: Sample,
    /// Along X and Z, the mark of a shape that it is one with, or else that of no cell.
    goes_on_from: [Sample; 2],
}

impl Occluder {
    fn of(solid: Solid) -> Self {
        let whole = || Face::ALL.into_iter().filter(move |&side| solid.side(side).is_whole());
        let class = match solid.plain().map(|form| form.shape()) {
            Some(Shape::Ramp) => RAMP,
            Some(_) => 0,
            None => SLIGHT,
        };
        let mark = whole().map(|side| side_bit(side) | class).fold(0, |all, bits| all | bits);
        let goes_on = |axis| whole().all(|side| side.axis() != axis);
        Self {
            mark,
            goes_on_from: [0, 2].map(|axis| if goes_on(axis) { mark } else { Sample::MAX }),
        }
    }
}

/// The shapes in one row of the grid, a bit for each.
#[derive(Clone, Copy, Debug, Default)]
struct Row {
    marked: u64,
    /// Those that are one with the shape before them, along X and along Z.
    going_on: [u64; 2],
}

#[derive(Debug)]
pub(super) struct Occluders {
    by_kind: [Occluder; CellKind::LIMIT],
    /// By Y and Z, with a spare one after each height's.
    rows: Box<[[Row; SIDE + 1]; SIDE]>,
    /// The Y and Z of those that have a mark.
    in_use: Vec<[usize; 2]>,
    /// The bits of all marks together.
    any: Sample,
}

impl Occluders {
    pub fn new() -> Self {
        let mut by_kind = [Occluder::default(); CellKind::LIMIT];
        for (kind, model, form) in CellKind::examples() {
            by_kind[kind.opaque_if(true).index()] = Occluder::of(Solid::lone(model, form));
        }
        Self { by_kind, rows: on_heap([Row::default(); _]), in_use: Vec::new(), any: 0 }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.any == 0
    }

    #[inline(always)]
    pub fn has_ramps(&self) -> bool {
        self.any & RAMP == RAMP
    }

    pub fn clear(&mut self) {
        self.in_use.drain(..).for_each(|[y, z]| self.rows[y][z] = Row::default());
        self.any = 0;
    }

    /// Marks shapes, given with their X. Those before them along X and Z must have come already.
    #[inline(always)]
    pub fn add_row(
        &mut self,
        y: usize,
        z: usize,
        shapes: impl Iterator<Item = (usize, CellKind)>,
        samples: &mut Grid,
    ) {
        let (mut row, mut any) = (self.rows[y][z], 0);
        for (x, kind) in shapes {
            let own = &self.by_kind[kind.index()];
            if own.mark == 0 {
                continue;
            }
            let (place, bit) = (usize::from((x + y * STEPS[1] + z * STEPS[2]) as u16), 1 << x);
            (samples[place], row.marked, any) =
                (samples[place] | own.mark, row.marked | bit, any | own.mark);
            for (way, axis) in [0, 2].into_iter().enumerate() {
                let goes_on = samples[back(place, axis)] & !LIGHT == own.goes_on_from[way];
                row.going_on[way] |= select_unpredictable(goes_on, bit, 0);
            }
        }
        if self.rows[y][z].marked == 0 && any != 0 {
            self.in_use.push([y, z]);
        }
        (self.rows[y][z], self.any) = (row, self.any | any);
    }

    /// A shape is a change on both its sides along an axis, unless the same goes on through them.
    #[inline(never)]
    pub fn note_changes(&self, contrast: &mut Contrast) {
        for &[y, z] in &self.in_use {
            let Row { marked, going_on } = self.rows[y][z];
            contrast.note(0, y, z, (marked | marked << 1) & !going_on[0] & !1);
            contrast.note(1, y, z, marked);
            contrast.note(1, y + 1, z, marked);
            contrast.note(2, y, z, marked & !going_on[1]);
            contrast.note(2, y, z + 1, marked & !self.rows[y][z + 1].marked);
        }
    }
}
