//! A surface: the pieces of a shape that are hidden, lit and merged as one.

use glam::IVec3;

use super::FacePiece;
use super::merge::Patch;
use super::pieces::SLOPES;
use crate::map::{Cell, Face, Facet, Facing, Form, Shape};

/// Where a surface lies in its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Depth {
    Side,
    Inner,
    /// It counts as looking up, or down.
    Slope,
    /// A plant's sheets, which are lit as the ground under them is.
    Crossed,
}

impl Depth {
    /// The way that its quads are sorted under, if it is lit as `face`.
    pub fn way(self, face: Face) -> usize {
        if matches!(self, Self::Side | Self::Inner) { face as usize } else { SLOPES }
    }
}

/// Pieces that take their light from one whole side or slope of their cell.
#[derive(Clone, Debug)]
pub(super) struct Surface {
    pub pieces: Vec<u16>,
    /// The way that this side or slope looks.
    pub lit_as: Face,
    pub depth: Depth,
    /// For a slope, the straight ramp that has the same.
    pub ramp: Form,
    /// The axes along which it can merge with the same surface in the next cell.
    pub stretches: [bool; 3],
}

impl Surface {
    /// More than any `light_group`, and a power of two, so that a mask stands in for a check.
    pub const LIGHT_GROUPS: usize = 32;

    pub fn of_piece(number: u16, piece: &FacePiece) -> Self {
        let facet = Facet { corners: piece.corners, normal: piece.normal };
        let (face, normal) = (facet.face(), facet.normal.as_vec3());
        let rises = Facing::nearest(-normal.x, -normal.z).filter(|_| normal.y != 0.0);
        let ramp = rises.map(|facing| Form::new(Shape::Ramp, facing, normal.y < 0.0));
        Self {
            pieces: vec![number],
            lit_as: piece.lit_as(),
            depth: match ramp {
                Some(_) => Depth::Slope,
                None if facet.normal != face.normal() => Depth::Crossed,
                None => facet.side().map_or(Depth::Inner, |_| Depth::Side),
            },
            ramp: ramp.unwrap_or_default(),
            stretches: [0, 1, 2].map(|axis| stretches_along(&facet, axis)),
        }
    }

    /// Surfaces are lit together if they have the same depth and way. This numbers those pairs, and
    /// those on a side have their face's number.
    pub fn light_group(&self) -> u8 {
        self.depth as u8 * Face::ALL.len() as u8 + self.lit_as as u8
    }

    /// Adds it to the one of `surfaces` that is lit as it is, or else as a new one.
    pub fn add_to(self, surfaces: &mut Vec<Self>) {
        let light = |it: &Self| (it.lit_as, it.depth, it.ramp);
        let Some(whole) = surfaces.iter_mut().find(|it| light(it) == light(&self)) else {
            return surfaces.push(self);
        };
        whole.pieces.extend(self.pieces);
        (0..3).for_each(|axis| whole.stretches[axis] &= self.stretches[axis]);
    }
}

/// Whether it is the same all along `axis`, from one side of its cell to the other.
fn stretches_along(facet: &Facet, axis: usize) -> bool {
    let across = IVec3::AXES[axis] * Facet::CELL;
    let has = |corner: IVec3| facet.corners.contains(&corner);
    facet.corners.iter().all(|&corner| has(corner + across) || has(corner - across))
}

/// A surface by its number. One of a single piece has that piece's, and the others follow.
pub(super) type SurfaceId = u16;

/// A surface of one block, or of a box of equal ones. It is packed as the first half of a quad is,
/// with the surface's number in the place of a piece's.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PlacedSurface(pub u64);

impl PlacedSurface {
    const ID: u32 = 48;

    #[inline(always)]
    pub fn new(index: usize, cell: Cell, id: SurfaceId) -> Self {
        Self(u64::from(Patch::new(index, 0).0) | u64::from(cell.type_bits()) << 32).with_id(id)
    }

    #[inline(always)]
    pub fn patch(self) -> Patch {
        Patch(self.0 as u32)
    }

    /// Its type and its surface together.
    #[inline(always)]
    pub fn look(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline(always)]
    pub fn id(self) -> SurfaceId {
        (self.0 >> Self::ID) as SurfaceId
    }

    #[inline(always)]
    pub fn with_id(self, id: SurfaceId) -> Self {
        Self(self.0 & ((1 << Self::ID) - 1) | u64::from(id) << Self::ID)
    }
}
