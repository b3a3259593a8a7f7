//! Meshes one chunk for drawing: lights each visible face, merges, and packs the vertices.

use super::merge::{Sheet, merge_axes};
use super::packing::{BATCH, Packed, pack_piece};
use super::pieces::Surface;
use super::shading::{Corners, winding_axes};
use super::surroundings::{Surroundings, place_of};
use super::sweep::{Depth, Sink, Sweep, most_quads};
use super::{ChunkMesh, Layer, Quad, Vertex};
use crate::light::Lighting;
use crate::map::{CHUNK_CELLS, Cell, Chunk, ChunkPos, Face, Map, SideMasks};

/// Scratch space for meshing. Keep one for each thread: it allocates only to hold a larger chunk.
#[derive(Debug)]
pub struct Mesher {
    sweep: Box<Sweep>,
    surroundings: Box<Surroundings>,
    corners: Box<[Corners; CHUNK_CELLS]>,
    patches: Vec<Quad>,
    mesh: ChunkMesh,
}

impl Default for Mesher {
    fn default() -> Self {
        let corners = vec![Corners::default(); CHUNK_CELLS];
        Self {
            sweep: Sweep::new(),
            surroundings: Surroundings::new(),
            corners: corners.try_into().expect("the length is that of a chunk"),
            patches: Vec::new(),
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
            // No sheet has more faces than the chunk has cells.
            let patches = most.min(CHUNK_CELLS).next_multiple_of(BATCH);
            self.patches.resize(self.patches.len().max(patches), Quad::NONE);
            let chunk = map.chunk(pos);
            let mut sink = Lit {
                map,
                lighting,
                pos,
                chunk,
                all_opaque: chunk.filled() == chunk.opaque(),
                surroundings: &mut self.surroundings,
                patches: &mut self.patches,
                corners: &mut self.corners,
                mesh: &mut self.mesh,
            };
            self.sweep.run(map, pos, &mut sink);
        }
        &self.mesh
    }
}

struct Lit<'a> {
    map: &'a Map,
    lighting: &'a Lighting,
    pos: ChunkPos,
    chunk: &'a Chunk,
    all_opaque: bool,
    surroundings: &'a mut Surroundings,
    patches: &'a mut [Quad],
    /// By cell, for the joined faces of the present sheet.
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
        let layer =
            self.map.types().of(cell).map_or(Layer::Opaque, |of| Layer::of(of.transparency()));
        self.mesh.layers[layer as usize].push(quad);
    }
}

impl Sink for Lit<'_> {
    fn prepare(&mut self, sides: &SideMasks) {
        self.surroundings.gather(self.map, self.lighting, self.pos, sides);
    }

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
        let count = Quad::merge(sheet, self.chunk, face, Depth::Side, self.patches);
        let mut packed = Packed::EMPTY;
        for start in (0..count).step_by(BATCH) {
            // The last batch is padded with stale quads.
            let (batch, used) =
                (&self.patches.as_chunks().0[start / BATCH], 0..BATCH.min(count - start));
            packed.cubes::<FACE>(batch, self.surroundings);
            if self.all_opaque {
                self.mesh.layers[Layer::Opaque as usize].extend(used.map(|i| packed.vertices(i)));
            } else {
                used.for_each(|i| self.push(self.patches[start + i].cell(), packed.vertices(i)));
            }
        }
    }

    fn shapes(&mut self, sheet: &mut Sheet, face: Face, depth: Depth) {
        sheet.restrict(face.axis(), |index, before| {
            let form = self.chunk.cell(index).form();
            let own = self.surroundings.surface(place_of(index), form, face, depth);
            let (alike, axes) = (self.note(face, index, before, own), merge_axes(face.axis()));
            [0, 1].map(|way| alike[way] && Surface::of(form, face, depth).stretches[axes[way]])
        });
        sheet.merge(face.axis(), |patch| {
            let cell = self.chunk.cell(patch.index);
            let corners =
                self.surroundings.surface(place_of(patch.index), cell.form(), face, depth);
            for piece in &Surface::of(cell.form(), face, depth).pieces {
                self.push(cell, pack_piece(piece, face, patch, cell, corners));
            }
        });
    }
}
