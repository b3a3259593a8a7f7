//! Works out a cell's solid from its type, its form and the cells beside it.
//!
//! Invariant: it depends on nothing further than the next cell.

use super::model_boxes::TALL;
use super::{BlockTypes, Cell, Face, Facing, Model, Shape, SideCover, Solid, Transparency};

impl BlockTypes {
    /// `cell`'s solid with nothing beside it. Air has a cube's.
    #[inline(always)]
    pub fn lone_solid(&self, cell: Cell) -> Solid {
        Solid::lone(self.model_of(cell), cell.form())
    }

    /// `cell`'s solid among its neighbours.
    #[inline]
    pub fn solid_of(&self, cell: Cell, beside: impl Fn(Face) -> Cell) -> Solid {
        let model = self.model_of(cell);
        if model.has_arms() {
            let reaches = |way: &Facing| self.is_reached(beside(way.face()), way.face(), model);
            let arms: usize =
                Facing::ALL.iter().filter(|way| reaches(way)).map(|&way| 1 << way as usize).sum();
            let is_tall = model == Model::Wall && self.weighs(beside(Face::Up));
            return Solid::of_model(model, arms + usize::from(is_tall) * TALL);
        }
        let corner = self.takes_corners(cell).then(|| self.corner(cell, beside));
        corner.flatten().unwrap_or_else(|| self.lone_solid(cell))
    }

    /// Whether `cell`'s solid may depend on its neighbours.
    #[inline]
    pub fn joins(&self, cell: Cell) -> bool {
        self.takes_corners(cell) || self.model_of(cell).has_arms()
    }

    /// Whether `other`, across `face`, may be a reason for `cell`'s solid to differ from its lone one.
    pub(super) fn may_join(&self, cell: Cell, face: Face, other: Cell) -> bool {
        let is_in_line = face.axis() == cell.facing().face().axis();
        self.model_of(cell).has_arms()
            || self.takes_corners(cell) && is_in_line && self.crossing(cell, other).is_some()
    }

    /// The part of the cell's side that the block touches, with nothing beside it.
    #[inline]
    pub fn side_of(&self, cell: Cell, face: Face) -> SideCover {
        if cell.is_air() { SideCover::EMPTY } else { self.lone_solid(cell).side(face) }
    }

    /// The part of that side which it is sure to cover, whatever its other neighbours are.
    #[inline]
    pub fn sure_cover(&self, cell: Cell, face: Face, neighbour: Cell) -> SideCover {
        if !self.takes_corners(cell) {
            return self.side_of(cell, face);
        }
        let (form, back) = (cell.form(), cell.facing().face());
        let stays = match face.axis() {
            1 => face.is_positive() == form.is_upside_down(),
            _ if face == back => self.crossing(cell, neighbour).is_none(),
            axis => axis == back.axis() || self.is_alike(cell, neighbour),
        };
        match (stays, form.shape()) {
            (true, _) => form.side(face),
            (false, Shape::Stairs) => form.as_slab().side(face),
            (false, _) => SideCover::EMPTY,
        }
    }

    #[inline]
    fn takes_corners(&self, cell: Cell) -> bool {
        self.is_joining() && cell.shape().has_facing() && !self.model_of(cell).has_boxes()
    }

    /// An outer corner, if what it rises to runs across it; or else an inner one, if what it rises
    /// from does. A straight run that would be broken by the corner goes on instead.
    fn corner(&self, cell: Cell, beside: impl Fn(Face) -> Cell) -> Option<Solid> {
        let back = cell.facing().face();
        let goes_on = |side: Face| self.is_alike(cell, beside(side));
        let outer = self.crossing(cell, beside(back)).filter(|way| !goes_on(way.face().opposite()));
        let inner =
            || self.crossing(cell, beside(back.opposite())).filter(|way| !goes_on(way.face()));
        Some(Solid::corner(cell.form(), outer.or_else(inner)?, outer.is_none()))
    }

    /// The way that `other` rises, if it has `cell`'s shape and runs across it.
    fn crossing(&self, cell: Cell, other: Cell) -> Option<Facing> {
        let kind = |cell: Cell| (cell.shape(), cell.is_upside_down());
        let is_across = other.facing().face().axis() != cell.facing().face().axis();
        (kind(cell) == kind(other) && is_across && self.takes_corners(other))
            .then(|| other.facing())
    }

    fn is_alike(&self, cell: Cell, other: Cell) -> bool {
        cell.form() == other.form() && self.takes_corners(other)
    }

    /// Whether an arm of `model` reaches `other`, which lies across `face`. Fences join fences, and
    /// walls and panes one another.
    fn is_reached(&self, other: Cell, face: Face, model: Model) -> bool {
        let theirs = self.model_of(other);
        let is_firm = self.of(other).is_some_and(|it| {
            it.is_solid() && !it.is_invisible() && it.transparency() != Transparency::Cutout
        });
        theirs.has_arms() && (theirs == Model::Fence) == (model == Model::Fence)
            || is_firm && self.side_of(other, face.opposite()).is_whole()
    }

    /// Whether a wall under it rises to meet it.
    fn weighs(&self, above: Cell) -> bool {
        self.of(above).is_some_and(|it| it.is_solid() && !it.is_invisible())
    }
}
