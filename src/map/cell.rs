//! What one cell holds.

use std::num::NonZeroU16;

use super::{Facing, Form, Shape};

const ID_BITS: u32 = 11;
const ID_MASK: u16 = (1 << ID_BITS) - 1;

/// A block type's number within one map. Files use names; numbers last only while a map is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockId(NonZeroU16);

impl BlockId {
    /// How many block types a map can hold.
    pub const LIMIT: usize = ID_MASK as usize;

    /// The id of the type at `index` in a map's list.
    pub fn from_index(index: usize) -> Option<Self> {
        (index < Self::LIMIT).then(|| Self(NonZeroU16::MIN.saturating_add(index as u16)))
    }

    /// The type's place in its map's list.
    pub fn index(self) -> usize {
        usize::from(self.0.get()) - 1
    }
}

/// Air, or a block. The low 11 bits are the type; the high 5 are its `Form`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell(u16);

impl Cell {
    /// An empty cell.
    pub const AIR: Self = Self(0);

    /// A full cube of one type.
    pub fn cube(block: BlockId) -> Self {
        Self(block.0.get())
    }

    /// A block of any shape. A cube ignores the facing and the flip, and a slab the facing.
    pub fn shaped(block: BlockId, shape: Shape, facing: Facing, upside_down: bool) -> Self {
        Self::cube(block).with_form(Form::new(shape, facing, upside_down))
    }

    /// The same type in another form. Air stays air.
    pub fn with_form(self, form: Form) -> Self {
        if self.is_air() { self } else { Self(self.type_bits() | (form.index() as u16) << ID_BITS) }
    }

    /// The shape, facing and flip together. Air has those of a cube.
    #[inline]
    pub fn form(self) -> Form {
        Form::from_bits((self.0 >> ID_BITS) as u8)
    }

    /// The solid.
    pub fn shape(self) -> Shape {
        self.form().shape()
    }

    /// The side towards which stairs and ramps rise.
    pub fn facing(self) -> Facing {
        self.form().facing()
    }

    /// Whether the solid is mirrored from top to bottom.
    pub fn is_upside_down(self) -> bool {
        self.form().is_upside_down()
    }

    /// Whether it is a block in the form of a cube. Its type may have a model: see `BlockTypes::is_cube`.
    #[inline]
    pub fn is_cube(self) -> bool {
        !self.is_air() && !self.is_shaped()
    }

    /// Whether it is a block in another form.
    #[inline]
    pub fn is_shaped(self) -> bool {
        self.0 >> ID_BITS & 3 != 0
    }

    /// The block's type, or `None` for air.
    pub fn block(self) -> Option<BlockId> {
        NonZeroU16::new(self.type_bits()).map(BlockId)
    }

    /// Whether the cell is empty.
    pub fn is_air(self) -> bool {
        self == Self::AIR
    }

    /// The type and the form in one number.
    #[inline]
    pub(crate) fn to_bits(self) -> u16 {
        self.0
    }

    /// For tables: `type_bits` times `Form::LIMIT`, plus the index of the form.
    #[inline(always)]
    pub(super) fn type_and_form(self) -> usize {
        self.0.rotate_right(ID_BITS).into()
    }

    /// 0 for air, else the type's index plus one.
    pub fn type_bits(self) -> u16 {
        self.0 & ID_MASK
    }
}
