//! The record that the vertex shader fetches for each quad. It unpacks the same bits.
//!
//! ```text
//! word 0     bits 0–14  x, z, y of its lowest cell, 5 bits each: the cell's index
//!                 15–29 its cells along x, z, y, less one, 5 bits each
//!                 30    whether it is split from its second corner
//!                 31    whether it is a cap of the cutaway, which has no light or shade
//! word 1     bits 0–10  the block type's index plus one
//!                 16–31 the number of its piece
//! words 2, 3 16 bits for each of the piece's corners, the first in the low half of word 2:
//!            bits 0–1   whole steps of shade: the dark cells around the corner
//!                 2–7   the sum of the four cells' sun, 0–60
//!                 8–9   further quarters of shade
//!                 10–15 the sum of their torchlight, 0–60
//! ```

use glam::{IVec3, Vec3};

use super::FacePiece;
use super::corners::Corners;
use super::merge::Patch;
use super::pieces::LYING;
use crate::map::{BlockId, Cell, Chunk, Face, Form};

/// One piece of a block's surface, drawn out over a box of equal cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Quad(pub [u32; 4]);

impl Quad {
    pub(super) const SPLIT: u32 = 1 << 30;
    pub(super) const CAP: u32 = 1 << 31;

    #[inline(always)]
    pub(super) fn new(patch: Patch, cell: Cell, piece: u16, light: Corners, split: bool) -> Self {
        Self([
            patch.0 | (u32::from(split) * Self::SPLIT),
            Self::kind(cell.type_bits(), piece),
            light.0 as u32,
            (light.0 >> 32) as u32,
        ])
    }

    /// Word 1.
    #[inline(always)]
    pub(super) fn kind(type_bits: u16, piece: u16) -> u32 {
        u32::from(type_bits) | u32::from(piece) << 16
    }

    /// Word 1 for a side of a cube, however that lies.
    #[inline(always)]
    pub(super) fn cube_kind(cell: Cell, face: Face) -> u32 {
        static FIRST_PIECES: [u16; Form::LIMIT] = {
            let (mut table, mut side) = ([0; Form::LIMIT], 0);
            while side < Face::ALL.len() {
                table[Form::against(Face::ALL[side]).index()] = LYING[Face::ALL[side].axis()];
                side += 1;
            }
            table
        };
        Self::kind(cell.type_bits(), FIRST_PIECES[cell.form().index()] + face as u16)
    }

    /// Its lowest cell, from the chunk's origin.
    pub fn cell(self) -> IVec3 {
        Chunk::offset_of(Patch(self.0[0]).index())
    }

    /// Its cells along each axis.
    pub fn size(self) -> IVec3 {
        Chunk::offset_of(Patch(self.0[0]).reach()) + 1
    }

    pub fn is_cap(self) -> bool {
        self.0[0] & Self::CAP != 0
    }

    /// Whether no sun reaches any of its corners.
    pub fn is_sunless(self) -> bool {
        (self.0[2] | self.0[3]) & 0x00fc_00fc == 0
    }

    /// The type of its blocks.
    pub fn block(self) -> Option<BlockId> {
        BlockId::from_index((self.0[1] as usize & BlockId::LIMIT).checked_sub(1)?)
    }

    pub fn piece(self) -> &'static FacePiece {
        &FacePiece::all()[(self.0[1] >> 16) as usize]
    }

    /// Its corners in drawing order, for the triangles 0 1 2 and 0 2 3.
    pub fn vertices(self) -> [Vertex; 4] {
        let (piece, first) = (self.piece(), usize::from(self.0[0] & Self::SPLIT != 0));
        [0, 1, 2, 3].map(|vertex| (vertex + first) % 4).map(|corner| Vertex {
            sixteenths: self.cell() * FacePiece::CELL + piece.corners[corner] * self.size(),
            piece,
            block: self.block(),
            light: self.0[2 + corner / 2] >> (corner % 2 * 16) & 0xffff,
        })
    }
}

/// One corner of a quad, unpacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Vertex {
    sixteenths: IVec3,
    piece: &'static FacePiece,
    block: Option<BlockId>,
    light: u32,
}

impl Vertex {
    /// Where it is, in blocks from the chunk's origin.
    pub fn position(self) -> Vec3 {
        self.sixteenths.as_vec3() / FacePiece::CELL as f32
    }

    /// The way its quad looks. Each part is −1, 0 or 1, so a slope's is longer than one.
    pub fn normal(self) -> IVec3 {
        self.piece.normal
    }

    pub fn piece(self) -> &'static FacePiece {
        self.piece
    }

    /// The type of its block.
    pub fn block(self) -> Option<BlockId> {
        self.block
    }

    /// From 0 in the open to 12 in an inner corner.
    pub fn shade(self) -> u32 {
        4 * (self.light & 3) + (self.light >> 8 & 3)
    }

    /// Sunlight, from 0 to 240.
    pub fn sun(self) -> u32 {
        4 * (self.light >> 2 & 63)
    }

    /// Torchlight, from 0 to 240.
    pub fn torch(self) -> u32 {
        4 * (self.light >> 10)
    }
}
