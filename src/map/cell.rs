//! What one cell holds.

use std::num::NonZeroU16;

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

/// Air, or a block. The low 11 bits are the type; the high 5 are kept for a shape and its turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell(u16);

impl Cell {
    /// An empty cell.
    pub const AIR: Self = Self(0);

    /// A full cube of one type.
    pub fn cube(block: BlockId) -> Self {
        Self(block.0.get())
    }

    /// The block's type, or `None` for air.
    pub fn block(self) -> Option<BlockId> {
        NonZeroU16::new(self.type_bits()).map(BlockId)
    }

    /// Whether the cell is empty.
    pub fn is_air(self) -> bool {
        self == Self::AIR
    }

    /// 0 for air, else the type's index plus one.
    pub fn type_bits(self) -> u16 {
        self.0 & ID_MASK
    }
}
