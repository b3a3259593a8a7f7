//! Every solid that a cell can hold: the plain forms, the corners of stairs and ramps, and each
//! variant of each model. Which one it holds is worked out from its neighbours, and never stored.

use std::sync::LazyLock;

use glam::{IVec3, Vec3};

use super::model_boxes::{self, ModelBoxes};
use super::{Convex, Face, Facet, Facing, Form, Model, Parts, Shape, SideCover, facets};

/// The plain forms are one family, the corners another, and each model one more.
const FAMILY: usize = Form::LIMIT;
const CORNERS: usize = 1;
const FIRST_MODEL: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Solid(u16);

#[derive(Default)]
struct Geometry {
    drawn: Parts,
    hull: Parts,
    facets: Vec<Facet>,
    hull_facets: Vec<Facet>,
    sides: [SideCover; 6],
    inner_ways: u8,
}

/// Bit `face as usize` for each way that `holds`.
fn ways(holds: impl Fn(Face) -> bool) -> u8 {
    Face::ALL.into_iter().map(|face| u8::from(holds(face)) << face as u8).sum()
}

fn inner_ways_of_detail(sides: [SideCover; 6]) -> u8 {
    ways(|face| !sides[face as usize].is_whole())
}

static TABLE: LazyLock<Vec<Geometry>> = LazyLock::new(|| {
    let plain = (0..FAMILY).map(|index| Form::from_index(index).map(of_form).unwrap_or_default());
    let models = Model::ALL.into_iter().flat_map(|model| {
        let is_used = move |variant: usize| variant < model_boxes::variants(model);
        (0..FAMILY)
            .map(move |it| if is_used(it) { of_model(model, it) } else { Geometry::default() })
    });
    plain.chain((0..FAMILY).map(of_corner)).chain(models).collect()
});

impl From<Form> for Solid {
    #[inline]
    fn from(form: Form) -> Self {
        Self(Form::new(form.shape(), form.facing(), form.is_upside_down()).index() as u16)
    }
}

impl Solid {
    pub const CUBE: Self = Self(0);
    /// One more than the greatest `index`.
    pub const LIMIT: usize = (FIRST_MODEL + Model::ALL.len()) * FAMILY;

    /// The corner that stairs or a ramp make with those that rise `across` them.
    pub(super) fn corner(form: Form, across: Facing, is_inner: bool) -> Self {
        let peak = form.facing().direction() + across.direction();
        let bits =
            [peak.x > 0, !form.is_upside_down(), peak.z > 0, is_inner, form.shape() == Shape::Ramp];
        let variant = bits.into_iter().rev().fold(0, |all, bit| all << 1 | usize::from(bit));
        Self((CORNERS * FAMILY + variant) as u16)
    }

    /// That of a block with nothing beside it.
    #[inline(always)]
    pub fn lone(model: Model, form: Form) -> Self {
        if model.has_boxes() { Self::of_lone_model(model, form) } else { form.into() }
    }

    fn of_lone_model(model: Model, form: Form) -> Self {
        let variant = match model {
            Model::Block | Model::Turf | Model::Log => return form.into(),
            Model::Plate | Model::Carpet | Model::Panel | Model::Ladder => {
                form.lies_against() as usize
            }
            Model::Layers => usize::from(form.layers() - 1),
            Model::Post => form.lies_against().axis(),
            Model::Lantern => usize::from(form.lies_against() == Face::Up),
            Model::Cross | Model::Bed | Model::Fence | Model::Wall | Model::Pane => 0,
        };
        Self::of_model(model, variant)
    }

    pub(super) fn of_model(model: Model, variant: usize) -> Self {
        Self(((FIRST_MODEL + model as usize) * FAMILY + variant) as u16)
    }

    /// In the order of `index`. Those that no cell can hold are empty.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::LIMIT as u16).map(Self)
    }

    /// For tables. These numbers are not stored.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// `None` for a corner or a model.
    #[inline]
    pub fn plain(self) -> Option<Form> {
        (self.index() < FAMILY).then(|| Form::from_bits(self.0 as u8))
    }

    pub fn model(self) -> Option<Model> {
        Some(Model::ALL[(self.index() / FAMILY).checked_sub(FIRST_MODEL)?])
    }

    /// The axis that its tiles' upright runs along.
    pub fn grain_axis(self) -> usize {
        if self.model() == Some(Model::Post) { self.index() % FAMILY } else { 1 }
    }

    /// The part of the cell's side that it covers. A model covers all of a side, or counts as none.
    #[inline]
    pub fn side(self, face: Face) -> SideCover {
        self.plain().map_or_else(|| TABLE[self.index()].sides[face as usize], |it| it.side(face))
    }

    /// Whether a surface inside the cell looks that way, or a part of one on a side that counts as none.
    #[inline]
    pub fn has_inner_surface(self, face: Face) -> bool {
        self.plain().map_or_else(|| !self.side(face).is_whole(), |it| it.has_inner_surface(face))
    }

    /// The same for every way: bit `face as usize`.
    #[inline]
    pub(super) fn inner_ways(self) -> u8 {
        TABLE[self.index()].inner_ways
    }

    /// What is seen.
    pub fn drawn(self) -> &'static Parts {
        &TABLE[self.index()].drawn
    }

    /// What bodies, rays and fingers meet. Only the two wedges of a valley overlap.
    pub fn hull(self) -> &'static Parts {
        &TABLE[self.index()].hull
    }

    /// The surface of `drawn`. It is empty for the plain forms, which are merged in their own way.
    pub fn facets(self) -> &'static [Facet] {
        &TABLE[self.index()].facets
    }

    /// The same for `hull`.
    pub fn hull_facets(self) -> &'static [Facet] {
        &TABLE[self.index()].hull_facets
    }
}

fn of_form(form: Form) -> Geometry {
    let hull = Parts::new(Convex::of_form(form));
    let sides = Face::ALL.map(|face| form.side(face));
    let inner_ways = ways(|face| form.has_inner_surface(face));
    Geometry { drawn: hull.clone(), hull, sides, inner_ways, ..Geometry::default() }
}

fn of_corner(variant: usize) -> Geometry {
    let [east, upright, south, is_inner, is_ramp] =
        [0, 1, 2, 3, 4].map(|bit| variant >> bit & 1 != 0);
    let peak = IVec3::new(east.into(), upright.into(), south.into()) * 2 - 1;
    let ([x, y, z], cell) = (IVec3::AXES.map(|axis| axis * peak), Convex::CELL);
    let pieces = match (is_ramp, is_inner) {
        (true, false) => vec![Convex { slope: Some(y - x), cross_slope: Some(y - z), ..cell }],
        (true, true) => [x, z].map(|way| Convex { slope: Some(y - way), ..cell }).into(),
        (false, false) => vec![cell.half(-y), cell.half(peak)],
        (false, true) => vec![cell.half(-y), cell.half(y + x), cell.half(y - x + z)],
    };
    let facets = match is_ramp {
        true => facets::of_ramp_corner(peak, is_inner),
        false => facets::of_boxes(&pieces.iter().map(|it| it.sixteenths()).collect::<Vec<_>>()),
    };
    let hull = Parts::new(pieces);
    let holds = |eighths: [u8; 3]| hull.holds(Vec3::from(eighths.map(f32::from)) / 8.0);
    let sides = Face::ALL.map(|face| SideCover::sampled(face, holds));
    let (hull_facets, inner_ways) = (facets.clone(), inner_ways_of_detail(sides));
    Geometry { drawn: hull.clone(), hull, hull_facets, facets, sides, inner_ways }
}

fn of_model(model: Model, variant: usize) -> Geometry {
    let ModelBoxes { drawn, hull } = model_boxes::boxes(model, variant);
    let hull = hull.unwrap_or_else(|| drawn.clone());
    let facets =
        if model == Model::Cross { facets::of_cross() } else { facets::seen_of_boxes(&drawn) };
    let covers = |face| facets.iter().any(|it| it.face() == face && it.is_whole_side());
    let sides =
        Face::ALL.map(|face| if covers(face) { SideCover::WHOLE } else { SideCover::EMPTY });
    let hull_facets = facets::of_boxes(&hull);
    let [drawn, hull] =
        [drawn, hull].map(|it| Parts::new(it.iter().map(Convex::of_sixteenths).collect()));
    Geometry { drawn, hull, facets, hull_facets, sides, inner_ways: inner_ways_of_detail(sides) }
}
