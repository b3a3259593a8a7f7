//! Meshes one chunk for drawing: lights each visible face, merges, and packs the vertices.

use glam::IVec3;

use super::merge::{Patch, Sheet, merge_axes};
use super::pieces::{Piece, Surface};
use super::shading::{Corners, splits_from_second, winding_axes};
use super::surroundings::{Surroundings, place_of};
use super::sweep::{Depth, Sink, Sweep, most_quads};
use super::{ChunkMesh, Layer, Vertex};
use crate::light::Lighting;
use crate::map::{BlockTypes, CHUNK_CELLS, Cell, Chunk, ChunkPos, Face, Map};

/// Scratch space for meshing. Keep one for each thread: it allocates only to hold a larger chunk.
#[derive(Debug)]
pub struct Mesher {
    sweep: Box<Sweep>,
    surroundings: Box<Surroundings>,
    corners: Box<[Corners; CHUNK_CELLS]>,
    mesh: ChunkMesh,
}

impl Default for Mesher {
    fn default() -> Self {
        let corners = vec![Corners::default(); CHUNK_CELLS];
        Self {
            sweep: Sweep::new(),
            surroundings: Surroundings::new(),
            corners: corners.try_into().expect("the length is that of a chunk"),
            mesh: ChunkMesh::default(),
        }
    }
}

impl Mesher {
    /// The mesh of the chunk at `pos`, in buffers that the next call reuses.
    pub fn mesh(&mut self, map: &Map, lighting: &Lighting, pos: ChunkPos) -> &ChunkMesh {
        let most = most_quads(map, pos);
        for quads in &mut self.mesh.layers {
            quads.clear();
            quads.reserve(most);
        }
        if most > 0 {
            self.surroundings.gather(map, lighting, pos);
            let mut sink = Lit {
                chunk: map.chunk(pos),
                types: map.types(),
                surroundings: &self.surroundings,
                corners: &mut self.corners,
                mesh: &mut self.mesh,
            };
            self.sweep.run(map, pos, &mut sink);
        }
        &self.mesh
    }
}

struct Lit<'a> {
    chunk: &'a Chunk,
    types: &'a BlockTypes,
    surroundings: &'a Surroundings,
    /// By cell, for the faces of the present sheet.
    corners: &'a mut [Corners; CHUNK_CELLS],
    mesh: &'a mut ChunkMesh,
}

impl Lit<'_> {
    /// Notes a face's corners, and says which of the faces `before` it are lit so that one quad
    /// would show both unchanged.
    #[inline(always)]
    fn note(&mut self, face: Face, index: usize, before: [usize; 2], own: Corners) -> [bool; 2] {
        self.corners[index % CHUNK_CELLS] = own;
        let (level, first) = (own.is_level(), winding_axes(face)[0]);
        [0, 1].map(|way| {
            level[usize::from(merge_axes(face.axis())[way] != first)]
                & (own == self.corners[before[way]])
        })
    }

    #[inline(always)]
    fn push(&mut self, cell: Cell, quad: [Vertex; 4]) {
        let layer = self.types.of(cell).map_or(Layer::Opaque, |of| Layer::of(of.transparency()));
        self.mesh.layers[layer as usize].push(quad);
    }
}

impl Sink for Lit<'_> {
    #[inline(always)]
    fn cubes<const FACE: usize>(&mut self, sheet: &mut Sheet) {
        let face = Face::ALL[FACE];
        sheet.restrict(
            face.axis(),
            #[inline(always)]
            |index, before| {
                self.note(face, index, before, self.surroundings.side(place_of(index), face))
            },
        );
        sheet.merge(
            face.axis(),
            #[inline(always)]
            |patch| {
                let cell = self.chunk.cell(patch.index);
                let corners = self.corners[patch.index % CHUNK_CELLS];
                self.push(cell, side_of_cubes(face, patch, cell, corners));
            },
        );
    }

    fn shapes(&mut self, sheet: &mut Sheet, face: Face, depth: Depth) {
        sheet.restrict(face.axis(), |index, before| {
            let form = self.chunk.cell(index).form();
            let own = self.surroundings.surface(place_of(index), form, face, depth);
            let (alike, axes) = (self.note(face, index, before, own), merge_axes(face.axis()));
            [0, 1].map(|way| alike[way] && Surface::of(form, face, depth).stretches[axes[way]])
        });
        sheet.merge(face.axis(), |patch| {
            let (cell, corners) = (self.chunk.cell(patch.index), self.corners[patch.index]);
            for piece in &Surface::of(cell.form(), face, depth).pieces {
                self.push(cell, piece_of_shapes(piece, face, patch, cell, corners));
            }
        });
    }
}

#[inline(always)]
fn position_bits(halves: IVec3) -> u32 {
    (0..3).map(|axis| halves[axis] as u32 * Vertex::half_step(axis)).sum()
}

#[inline(always)]
fn side_of_cubes(face: Face, patch: Patch, cell: Cell, corners: Corners) -> [Vertex; 4] {
    let lowest = Chunk::offset_of(patch.index) + face.normal().max(IVec3::ZERO);
    let near = Vertex::face_bits(face) + 2 * position_bits(lowest);
    let [first, second] = winding_axes(face)
        .map(|axis| patch.size[axis] * 2 * Vertex::half_step(axis) + Vertex::high_end(face, axis));
    let (offsets, corners) = if splits_from_second([0, 1, 2, 3].map(|at| corners.get(at))) {
        ([first, first + second, second, 0], corners.turned())
    } else {
        ([0, first, first + second, second], corners)
    };
    [0, 1, 2, 3].map(|at| {
        Vertex([near + offsets[at], Vertex::surface_bits(cell, corners.get(at).map(|sum| 4 * sum))])
    })
}

fn piece_of_shapes(
    piece: &Piece,
    face: Face,
    patch: Patch,
    cell: Cell,
    corners: Corners,
) -> [Vertex; 4] {
    let near = Vertex::normal_bits(piece.normal) + 2 * position_bits(Chunk::offset_of(patch.index));
    let (axes, stretched) = (winding_axes(face), piece.stretched(patch.size));
    let highest = piece.corners.into_iter().fold(IVec3::ZERO, IVec3::max);
    let light = piece.corners.map(|corner| corners.at(axes.map(|axis| corner[axis])));
    let [a, b, c, d] = [0, 1, 2, 3].map(|at| {
        let high = axes.into_iter().filter(|&axis| piece.corners[at][axis] == highest[axis]);
        let ends: u32 = high.map(|axis| Vertex::high_end(face, axis)).sum();
        Vertex([near + position_bits(stretched[at]) + ends, Vertex::surface_bits(cell, light[at])])
    });
    if splits_from_second(light) { [b, c, d, a] } else { [a, b, c, d] }
}
