//! Merged quads with no light: the step before vertices.
//!
//! [`QuadMesher`] stops at that step, so that tests can check it and benchmarks can set it beside
//! other meshers.

use glam::{IVec3, Vec3};

use super::merge::{Patch, Sheet, merge_axes};
use super::pieces::Surface;
use super::sweep::{Depth, Sink, Sweep, most_quads};
use crate::map::{CHUNK_CELLS, Cell, Chunk, ChunkPos, Face, Map};

/// The surface that a rectangle of equal cells shows in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Quad {
    /// The lowest cell's index, then the cell.
    what: u32,
    /// A byte for the size on each axis, then the face and the depth.
    extent: u32,
}

impl Quad {
    pub(super) const NONE: Self = Self { what: 0, extent: 0 };

    /// Merges a sheet of `chunk` into the start of `quads`, and says how many there are.
    #[inline(always)]
    pub(super) fn merge(
        sheet: &mut Sheet,
        chunk: &Chunk,
        face: Face,
        depth: Depth,
        quads: &mut [Self],
    ) -> usize {
        let ((cells, wrap), mut count) = (chunk.cells_and_index_mask(), 0);
        sheet.merge(
            face.axis(),
            #[inline(always)]
            |patch| {
                quads[count] = Self::new(patch, cells[patch.index & wrap], face, depth);
                count += 1;
            },
        );
        count
    }

    #[inline(always)]
    pub(super) fn patch(self) -> Patch {
        let size = [0, 8, 16].map(|shift| self.extent >> shift & 0xff);
        Patch { index: self.what as usize % CHUNK_CELLS, size }
    }

    #[inline(always)]
    fn new(patch: Patch, cell: Cell, face: Face, depth: Depth) -> Self {
        let ([x, y, z], way) = (patch.size, face as u32 | (depth as u32) << 3);
        Self {
            what: patch.index as u32 | u32::from(cell.to_bits()) << 16,
            extent: x + (y << 8) + (z << 16) + (way << 24),
        }
    }

    /// Its lowest cell, from the chunk's origin.
    pub fn position(self) -> IVec3 {
        Chunk::offset_of(self.patch().index)
    }

    /// Its cells along each axis: 1 along the one that it looks along.
    pub fn size(self) -> IVec3 {
        IVec3::from_array(self.patch().size.map(|cells| cells as i32))
    }

    /// The way it looks. A slope counts as looking up, or down.
    pub fn face(self) -> Face {
        Face::ALL[(self.extent >> 24 & 7) as usize]
    }

    /// The type and form of its blocks.
    #[inline]
    pub fn cell(self) -> Cell {
        Cell::from_bits((self.what >> 16) as u16)
    }

    /// Its corners, in blocks from the chunk's origin and anticlockwise from outside. The flank of
    /// stairs has two sets of them, and a triangle repeats a corner.
    pub fn polygons(self) -> impl Iterator<Item = [Vec3; 4]> {
        let depth = if self.extent >> 27 == 0 { Depth::Side } else { Depth::Inner };
        let (origin, size) = (self.position().as_vec3(), self.patch().size);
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
            self.quads.resize(most, Quad::NONE);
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
        self.count += Quad::merge(sheet, self.chunk, face, depth, &mut self.quads[self.count..]);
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
