//! What blocks hide of one another, and where they stop light.

use super::{BlockType, BlockTypes, Cell, Face};

impl BlockTypes {
    /// Whether nothing can be seen, and no light passes, through that side of `cell`.
    #[inline]
    pub fn seals(&self, cell: Cell, face: Face) -> bool {
        self.is_opaque_type(cell) && self.side_of(cell, face).is_whole()
    }

    /// Whether `neighbour` hides what it covers of `cell`: it is opaque, or of the same type.
    #[inline]
    pub fn is_hidden_by(&self, cell: Cell, face: Face, neighbour: Cell) -> bool {
        self.is_opaque_type(neighbour) || self.is_hidden_by_own_type(cell, face, neighbour)
    }

    #[inline(always)]
    pub(super) fn is_hidden_by_own_type(&self, cell: Cell, face: Face, neighbour: Cell) -> bool {
        // The upright sides of slim blocks stand apart, or a meadow would show only its rim.
        let stands_apart = face.axis() != 1 && self.of(cell).is_some_and(BlockType::is_slim);
        (cell.type_bits() == neighbour.type_bits()) & !stands_apart
    }

    /// Whether `cell` has a surface on that side which `neighbour`, across it, does not hide.
    #[inline]
    pub fn shows_side(&self, cell: Cell, face: Face, neighbour: Cell) -> bool {
        let side = self.side_of(cell, face);
        let is_covered = || self.sure_cover(neighbour, face.opposite(), cell).contains(side);
        !(side.is_empty() || self.is_hidden_by(cell, face, neighbour) && is_covered())
    }

    /// Whether `cell` has anything to show in that direction: its side, or a surface inside it,
    /// which nothing ever hides. This is what the map counts as a face.
    #[inline]
    pub fn shows_anything(&self, cell: Cell, face: Face, neighbour: Cell) -> bool {
        self.lone_solid(cell).has_inner_surface(face) || self.shows_side(cell, face, neighbour)
    }
}
