//! Meshes one chunk: visible sides, then merged patches, then packed vertices.

use super::merge::{Merger, Patch, SliceMask};
use super::shading::Occluders;
use super::{ChunkMesh, Layer, Vertex};
use crate::map::{
    BlockId, BlockTypes, CHUNK_ROWS, CHUNK_SIDE, Cell, Chunk, ChunkPos, Face, Map, Rows, SideMasks,
    visible_sides,
};

/// All that must be equal for two faces to merge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Surface {
    cell: Cell,
    shades: u16,
}

/// Scratch space for meshing. Keep one for each thread: it allocates only to hold a larger chunk.
#[derive(Debug)]
pub struct Mesher {
    sides: Box<SideMasks>,
    occluders: Box<Occluders>,
    merger: Box<Merger<Surface>>,
    mesh: ChunkMesh,
}

impl Default for Mesher {
    fn default() -> Self {
        Self {
            sides: Box::new([[0; CHUNK_ROWS]; 6]),
            occluders: Box::new(Occluders::new()),
            merger: Box::new(Merger::new()),
            mesh: ChunkMesh::default(),
        }
    }
}

impl Mesher {
    /// The mesh of the chunk at `pos`, in buffers that the next call reuses.
    pub fn mesh(&mut self, map: &Map, pos: ChunkPos) -> &ChunkMesh {
        let faces = map.chunk_face_count(pos) as usize;
        for quads in &mut self.mesh.layers {
            quads.clear();
            quads.reserve(faces);
        }
        if faces > 0 {
            let chunk = map.chunk(pos);
            visible_sides(
                chunk,
                Face::ALL.map(|face| map.chunk(pos.beside(face))),
                map.types(),
                &mut self.sides,
            );
            self.occluders.gather(map, pos);
            for positive in [true, false] {
                self.mesh_side::<0>(chunk, map.types(), positive);
                self.mesh_side::<1>(chunk, map.types(), positive);
                self.mesh_side::<2>(chunk, map.types(), positive);
            }
        }
        &self.mesh
    }

    fn mesh_side<const AXIS: usize>(&mut self, chunk: &Chunk, types: &BlockTypes, positive: bool) {
        let face = Face::along(AXIS, positive);
        let Self { sides, occluders, merger, mesh } = self;
        for (depth, slice) in slices::<AXIS>(&sides[face as usize]).into_iter().enumerate() {
            if slice == [0; CHUNK_SIDE] {
                continue;
            }
            let front = if positive { depth + 2 } else { depth };
            let surface_at = |across, up| {
                let [x, y, z] =
                    [[depth, up, across], [across, depth, up], [across, up, depth]][AXIS];
                let cell = chunk.cell(x + z * CHUNK_SIDE + y * CHUNK_ROWS);
                Surface { cell, shades: occluders.shades::<AXIS>(front, across, up).into() }
            };
            let plane = depth as u32 + u32::from(positive);
            merger.merge(slice, surface_at, |patch| {
                let layer = layer_of(patch.key.cell.block(), types);
                mesh.layers[layer as usize].push(quad::<AXIS>(face, plane, patch));
            });
        }
    }
}

#[inline]
fn layer_of(block: Option<BlockId>, types: &BlockTypes) -> Layer {
    block
        .and_then(|id| types.get(id))
        .map_or(Layer::Opaque, |block| Layer::of(block.transparency()))
}

/// Cuts a chunk's mask into slices across `AXIS`, each laid out by `Face::plane_axes`.
#[inline]
fn slices<const AXIS: usize>(rows: &Rows) -> [SliceMask; CHUNK_SIDE] {
    let mut slices = [[0; CHUNK_SIDE]; CHUNK_SIDE];
    for (row, mut bits) in rows.iter().copied().enumerate() {
        let (y, z) = (row / CHUNK_SIDE, row % CHUNK_SIDE);
        match AXIS {
            0 => {
                while bits != 0 {
                    slices[bits.trailing_zeros() as usize][y] |= 1 << z;
                    bits &= bits - 1;
                }
            }
            1 => slices[y][z] = bits,
            _ => slices[z][y] = bits,
        }
    }
    slices
}

#[inline]
fn quad<const AXIS: usize>(face: Face, plane: u32, patch: Patch<Surface>) -> [Vertex; 4] {
    let [across, up] = Face::along(AXIS, true).plane_axes().map(Vertex::step);
    let near = Vertex::face_bits(face)
        + plane * Vertex::step(AXIS)
        + patch.across * across
        + patch.up * up;
    let wide = patch.width * across + Vertex::FAR_ACROSS;
    let tall = patch.height * up + Vertex::FAR_UP;
    let shade = |corner: u32| u32::from(patch.key.shades) >> (2 * corner) & 3;
    let vertex = |corner, offset| {
        Vertex([near + offset, Vertex::surface_bits(patch.key.cell, shade(corner))])
    };
    let (a, mut b, c, mut d) =
        (vertex(0, 0), vertex(1, wide), vertex(3, wide + tall), vertex(2, tall));
    // Across × up points west, down and south.
    if face.is_positive() != (AXIS == 2) {
        (b, d) = (d, b);
    }
    // Split along the lighter diagonal, so that a dark corner stays in its corner.
    if shade(0) + shade(3) > shade(1) + shade(2) { [b, c, d, a] } else { [a, b, c, d] }
}
