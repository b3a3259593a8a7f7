//! The packed vertex, and the buffers of one chunk. `game/blocks.wgsl` unpacks the same bits.
//!
//! ```text
//! word 0   bits 0–20  x, y, z in half blocks from the chunk's origin, 7 bits each
//!               21–24 the normal: 0–5 a face; for a slope, 6 + the `Facing` that it leans towards,
//!                     + 4 if it looks down
//!               25–26 whether this is the quad's high end across, and up (for a slope, in X and Z)
//!               27    whether it is a cap of the cutaway, which has no light or shade
//! word 1   bits 0–10  the block type's index plus one
//!               11–14 shade, 0–12: four for each dark cell around the corner
//!               16–23 sun, 0–240: four times the sum of the four cells' levels
//!               24–31 torch, likewise
//! ```

use std::ops::Add;

use glam::{IVec3, Vec3};

use crate::map::{BlockId, Cell, Face, Facing, Transparency};

/// One corner of a quad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Vertex(pub [u32; 2]);

impl Vertex {
    pub(super) const CAP: u32 = 1 << 27;

    /// What half a block along `axis` adds to word 0.
    pub(super) const fn half_step(axis: usize) -> u32 {
        1 << (7 * axis)
    }

    /// Marks the high end, on `axis`, of a quad that looks towards `face`.
    pub(super) const fn high_end(face: Face, axis: usize) -> u32 {
        if axis == face.plane_axes()[0] { 1 << 25 } else { 1 << 26 }
    }

    pub(super) const fn face_bits(face: Face) -> u32 {
        (face as u32) << 21
    }

    /// For a face or a slope, whose `normal` is made of −1, 0 and 1.
    pub(super) fn normal_bits(normal: IVec3) -> u32 {
        let code = (0..NORMALS).find(|&code| normal_of(code) == normal);
        code.unwrap_or_default() << 21
    }

    #[inline(always)]
    pub(super) fn surface_bits(cell: Cell, [shade, sun, torch]: [u16; 3]) -> u32 {
        u32::from(cell.type_bits() | shade << 11) | u32::from(sun | torch << 8) << 16
    }

    /// Where it is, in blocks from the chunk's origin.
    pub fn position(self) -> Vec3 {
        (IVec3::splat(self.0[0] as i32) >> IVec3::new(0, 7, 14) & 0x7f).as_vec3() / 2.0
    }

    /// The way its quad looks. Each part is −1, 0 or 1, so a slope's is longer than one.
    pub fn normal(self) -> IVec3 {
        normal_of(self.0[0] >> 21 & 0xf)
    }

    /// Whether it is at the high end of its quad, on each of the plane axes.
    pub fn is_at_high_end(self) -> [bool; 2] {
        [25, 26].map(|bit| self.0[0] >> bit & 1 != 0)
    }

    /// The type of its block.
    pub fn block(self) -> Option<BlockId> {
        BlockId::from_index((self.0[1] as usize & BlockId::LIMIT).checked_sub(1)?)
    }

    /// From 0 in the open to 12 in an inner corner.
    pub fn shade(self) -> u32 {
        self.0[1] >> 11 & 0xf
    }

    /// Sunlight, from 0 to 240.
    pub fn sun(self) -> u32 {
        self.0[1] >> 16 & 0xff
    }

    /// Torchlight, from 0 to 240.
    pub fn torch(self) -> u32 {
        self.0[1] >> 24
    }
}

const NORMALS: u32 = 14;

fn normal_of(code: u32) -> IVec3 {
    match (code as usize).checked_sub(Face::ALL.len()) {
        None => Face::ALL[code as usize].normal(),
        Some(slope) => Facing::ALL[slope % 4].direction().with_y(if slope < 4 { 1 } else { -1 }),
    }
}

/// A part of a chunk that is drawn in its own way. Cut-outs are apart from opaque blocks because a
/// shader that may discard slows the tiled GPUs of phones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "as in `Transparency`")]
pub enum Layer {
    Opaque,
    Cutout,
    Translucent,
}

impl Layer {
    /// Every layer, in the order of `layer as usize`.
    pub const ALL: [Self; 3] = [Self::Opaque, Self::Cutout, Self::Translucent];

    /// The layer for blocks of this kind.
    pub fn of(transparency: Transparency) -> Self {
        match transparency {
            Transparency::Opaque => Self::Opaque,
            Transparency::Cutout => Self::Cutout,
            Transparency::Translucent => Self::Translucent,
        }
    }
}

/// Triangle indices, as narrow as the number of vertices allows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Indices {
    U16(Vec<u16>),
    U32(Vec<u32>),
}

impl Indices {
    /// Index 65,535 is left unused: WebGL2 always takes it to restart the primitive.
    const MOST_NARROW_QUADS: usize = u16::MAX as usize / 4;

    /// Two triangles for each run of four vertices.
    pub fn for_quads(quads: usize) -> Self {
        if quads <= Self::MOST_NARROW_QUADS {
            Self::U16(triangles(quads, |vertex| vertex as u16))
        } else {
            Self::U32(triangles(quads, |vertex| vertex as u32))
        }
    }
}

fn triangles<T: Copy + Add<Output = T>>(quads: usize, narrow: impl Fn(usize) -> T) -> Vec<T> {
    // Adding to a long pattern vectorises well, where adding to one quad's six does not.
    const BLOCK: usize = 64;
    static PATTERN: [u8; 6 * BLOCK] = {
        let (mut pattern, mut at) = ([0; 6 * BLOCK], 0);
        while at < pattern.len() {
            pattern[at] = (at / 6 * 4) as u8 + [0, 1, 2, 0, 2, 3][at % 6];
            at += 1;
        }
        pattern
    };
    let mut indices = Vec::with_capacity(6 * quads);
    for first in (0..quads).step_by(BLOCK) {
        let (base, pattern) = (narrow(4 * first), &PATTERN[..6 * BLOCK.min(quads - first)]);
        indices.extend(pattern.iter().map(|&vertex| base + narrow(vertex.into())));
    }
    indices
}

/// The quads of one chunk. Each is four vertices, anticlockwise seen from outside; a triangle
/// repeats one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ChunkMesh {
    pub(super) layers: [Vec<[Vertex; 4]>; 3],
}

impl ChunkMesh {
    /// The quads of one layer.
    pub fn quads(&self, layer: Layer) -> &[[Vertex; 4]] {
        &self.layers[layer as usize]
    }

    /// The number of quads in all layers.
    pub fn quad_count(&self) -> usize {
        self.layers.iter().map(Vec::len).sum()
    }

    /// The size of its vertices and indices on the GPU.
    pub fn gpu_bytes(&self) -> usize {
        self.layers.iter().map(|quads| Self::gpu_bytes_for(quads.len())).sum()
    }

    /// The most that a chunk with this many quads can take on the GPU.
    pub fn gpu_bytes_for(quads: usize) -> usize {
        let index =
            if quads <= Indices::MOST_NARROW_QUADS { size_of::<u16>() } else { size_of::<u32>() };
        quads * (size_of::<[Vertex; 4]>() + 6 * index)
    }
}
