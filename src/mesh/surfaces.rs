//! The table of every solid's surfaces.

use std::collections::{BTreeSet, HashMap};
use std::ops::Index;
use std::sync::LazyLock;

use super::FacePiece;
use super::pieces::{facets_of, number_of};
use super::surface::{Depth, Surface, SurfaceId};
use crate::map::{Facet, Form, Model, Solid};

/// The surfaces of a plain form.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlainSurfaces {
    pub sides: [SurfaceId; 6],
    /// Each with its `Surface::light_group`. Stairs have two.
    pub inside: [Option<(SurfaceId, u8)>; 2],
}

/// The surfaces of a corner or a model. Each piece on a side is one, since each is hidden on its own.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct DetailSurfaces {
    pub list: [DetailSurface; u32::BITS as usize],
    /// Sets of them have a bit for each in `list`.
    pub all: u32,
    pub on_side: [u32; 6],
    /// For each side, a bit for each `footprint` that it covers.
    pub footprints: [u64; 6],
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct DetailSurface {
    pub id: SurfaceId,
    pub light_group: u8,
    /// On a side, a number that it shares only with pieces of its model that have its outline.
    pub footprint: u8,
}

#[derive(Debug)]
pub(super) struct Surfaces {
    all: Vec<Surface>,
    /// It has no pieces, and comes right after those that have one.
    pub none: SurfaceId,
    /// For each after that, its first piece and the surface that the others make.
    splits: Vec<[SurfaceId; 2]>,
    /// By the index of the form.
    plain: Vec<PlainSurfaces>,
    /// By the index of the solid.
    details: Vec<DetailSurfaces>,
}

impl Surfaces {
    pub const MOST_PIECES: usize = 16;

    pub fn get() -> &'static Self {
        static SURFACES: LazyLock<Surfaces> = LazyLock::new(Surfaces::new);
        &SURFACES
    }

    #[inline(always)]
    pub fn of_form(&self, form: Form) -> &PlainSurfaces {
        &self.plain[form.index()]
    }

    #[inline(always)]
    pub fn of_detail(&self, solid: Solid) -> &DetailSurfaces {
        &self.details[solid.index()]
    }

    /// For a surface of several pieces: the first of them, and the surface that the others make.
    #[inline(always)]
    pub fn split(&self, id: SurfaceId) -> Option<[SurfaceId; 2]> {
        self.splits.get(usize::from(id.wrapping_sub(self.none + 1))).copied()
    }

    fn new() -> Self {
        let pieces = (0..).zip(FacePiece::all());
        let mut all: Vec<_> = pieces.map(|(at, piece)| Surface::of_piece(at, piece)).collect();
        let none = all.len() as SurfaceId;
        all.push(Surface { pieces: Vec::new(), stretches: [false; 3], ..all[0].clone() });
        let mut table =
            Self { all, none, splits: Vec::new(), plain: Vec::new(), details: Vec::new() };
        let forms = (0..Form::LIMIT).map(|index| Form::from_index(index).unwrap_or_default());
        table.plain = forms.map(|form| table.add_plain(form)).collect();
        let mut footprints = Footprints::new();
        table.details = Solid::all().map(|it| table.add_detail(it, &mut footprints)).collect();
        table
    }

    fn add_plain(&mut self, form: Form) -> PlainSurfaces {
        let mut surfaces = Vec::new();
        facets_of(form).for_each(|facet| self.of_facet(facet, 1).add_to(&mut surfaces));
        let mut own = PlainSurfaces { sides: [self.none; 6], inside: [None; 2] };
        for surface in surfaces {
            let id = self.add(&surface);
            if surface.depth == Depth::Side {
                own.sides[surface.lit_as as usize] = id;
            } else {
                own.inside = [Some((id, surface.light_group())), own.inside[0]];
            }
        }
        own
    }

    fn add_detail(&mut self, solid: Solid, footprints: &mut Footprints) -> DetailSurfaces {
        let pieces = solid.facets().iter().map(|&facet| self.of_facet(facet, solid.grain_axis()));
        let (mut surfaces, inside): (Vec<_>, Vec<_>) =
            pieces.partition(|it| it.depth == Depth::Side);
        inside.into_iter().for_each(|piece| piece.add_to(&mut surfaces));
        let mut own = DetailSurfaces::default();
        for (bit, surface) in surfaces.iter().enumerate() {
            let (face, mut footprint) = (surface.lit_as, 0);
            if surface.depth == Depth::Side {
                let corners = FacePiece::all()[usize::from(surface.pieces[0])].corners;
                let outline = corners.map(|at| face.plane_axes().map(|axis| at[axis])).into();
                let known = footprints.entry((solid.model(), face.axis())).or_default();
                let next = known.len() as u8;
                footprint = *known.entry(outline).or_insert(next);
                let is_whole = solid.side(face).is_whole();
                own.footprints[face as usize] |= if is_whole { !0 } else { 1 << footprint };
                own.on_side[face as usize] |= 1 << bit;
            }
            let (id, light_group) = (self.add(surface), surface.light_group());
            own.list[bit] = DetailSurface { id, light_group, footprint };
            own.all |= 1 << bit;
        }
        own
    }

    fn of_facet(&self, facet: Facet, grain_axis: usize) -> Surface {
        self[number_of(facet, grain_axis)].clone()
    }

    /// Numbers it, and all that it splits into.
    fn add(&mut self, surface: &Surface) -> SurfaceId {
        assert!(surface.pieces.len() <= Self::MOST_PIECES);
        let mut pieces = surface.pieces.clone();
        let first = pieces.remove(0);
        if pieces.is_empty() {
            return first;
        }
        let others = self.add(&Surface { pieces, ..surface.clone() });
        self.splits.push([first, others]);
        self.all.push(surface.clone());
        self.all.len() as SurfaceId - 1
    }
}

/// For each model and axis, the number of each outline that it has on a side.
type Footprints = HashMap<(Option<Model>, usize), HashMap<BTreeSet<[i32; 2]>, u8>>;

impl Index<SurfaceId> for Surfaces {
    type Output = Surface;

    #[inline(always)]
    fn index(&self, id: SurfaceId) -> &Surface {
        &self.all[usize::from(id)]
    }
}
