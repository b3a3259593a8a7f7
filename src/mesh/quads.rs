//! Merged quads with no light, for collision meshes.

use glam::{IVec3, Vec3};

use super::merge::{Patch, Sheet, merge_axes};
use super::pieces::Surface;
use super::sweep::{Depth, Sink, Sweep, most_quads};
use crate::map::{CHUNK_CELLS, Cell, Chunk, ChunkPos, Face, Map};

/// The surface that a rectangle of equal cells shows in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Quad(u64);

impl Quad {
    #[inline(always)]
    fn new(patch: Patch, cell: Cell, face: Face, depth: Depth) -> Self {
        let [x, y, z] = patch.size.map(u64::from);
        let way = face as u64 | (depth as u64) << 3;
        let place = patch.index as u64 | u64::from(cell.to_bits()) << 16;
        Self(place | x << 32 | y << 40 | z << 48 | way << 56)
    }

    /// Its lowest cell, from the chunk's origin.
    pub fn position(self) -> IVec3 {
        Chunk::offset_of(self.0 as usize % CHUNK_CELLS)
    }

    /// Its cells along each axis: 1 along the one that it looks along.
    pub fn size(self) -> IVec3 {
        IVec3::splat((self.0 >> 32) as i32) >> IVec3::new(0, 8, 16) & 0xff
    }

    /// The way it looks. A slope counts as looking up, or down.
    pub fn face(self) -> Face {
        Face::ALL[(self.0 >> 56 & 7) as usize]
    }

    /// The type and form of its blocks.
    pub fn cell(self) -> Cell {
        Cell::from_bits((self.0 >> 16) as u16)
    }

    /// Its corners, in blocks from the chunk's origin and anticlockwise from outside. The flank of
    /// stairs has two sets of them, and a triangle repeats a corner.
    pub fn polygons(self) -> impl Iterator<Item = [Vec3; 4]> {
        let depth = if self.0 >> 59 == 0 { Depth::Side } else { Depth::Inner };
        let (origin, size) = (self.position().as_vec3(), self.size().as_uvec3().to_array());
        let pieces = &Surface::of(self.cell().form(), self.face(), depth).pieces;
        pieces.iter().map(move |piece| piece.stretched(size).map(|at| origin + at.as_vec3() / 2.0))
    }
}

/// Scratch space for unlit quads. Keep one for each thread: it allocates only for a larger chunk.
#[derive(Debug)]
pub struct QuadMesher {
    sweep: Box<Sweep>,
    quads: Vec<Quad>,
}

impl Default for QuadMesher {
    fn default() -> Self {
        Self { sweep: Sweep::new(), quads: Vec::new() }
    }
}

impl QuadMesher {
    /// The visible surface of the chunk at `pos`, in a buffer that the next call reuses.
    pub fn quads(&mut self, map: &Map, pos: ChunkPos) -> &[Quad] {
        let most = most_quads(map, pos);
        if most == 0 {
            return &[];
        }
        if self.quads.len() < most {
            self.quads.resize(most, Quad(0));
        }
        let mut sink = Unlit { chunk: map.chunk(pos), quads: &mut self.quads, count: 0 };
        self.sweep.run(map, pos, &mut sink);
        let count = sink.count;
        &self.quads[..count]
    }
}

struct Unlit<'a> {
    chunk: &'a Chunk,
    quads: &'a mut [Quad],
    count: usize,
}

impl Unlit<'_> {
    #[inline(always)]
    fn merge(&mut self, sheet: &mut Sheet, face: Face, depth: Depth) {
        let (quads, mut count) = (&mut *self.quads, self.count);
        let (cells, wrap) = self.chunk.cells_and_index_mask();
        sheet.merge(
            face.axis(),
            #[inline(always)]
            |patch| {
                quads[count] = Quad::new(patch, cells[patch.index & wrap], face, depth);
                count += 1;
            },
        );
        self.count = count;
    }
}

impl Sink for Unlit<'_> {
    #[inline(always)]
    fn cubes<const FACE: usize>(&mut self, sheet: &mut Sheet) {
        self.merge(sheet, Face::ALL[FACE], Depth::Side);
    }

    fn shapes(&mut self, sheet: &mut Sheet, face: Face, depth: Depth) {
        sheet.restrict(face.axis(), |index, _| {
            let surface = Surface::of(self.chunk.cell(index).form(), face, depth);
            merge_axes(face.axis()).map(|axis| surface.stretches[axis])
        });
        self.merge(sheet, face, depth);
    }
}
