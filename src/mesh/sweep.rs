//! Goes through a chunk's visible surfaces, one sheet at a time, for both kinds of mesh.

use super::merge::{Sheet, set_bits};
use crate::map::{
    CHUNK_ROWS, CHUNK_SIDE, Chunk, ChunkPos, Face, MAX_QUADS_PER_SIDE, Map, SideMasks,
    visible_sides,
};

/// Which of a shape's surfaces that look one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Depth {
    /// The one on the side of its cell.
    Side,
    /// The one inside its cell. A slope counts as looking up, or down.
    Inner,
}

/// Makes something of each sheet.
pub(super) trait Sink {
    /// Comes first, with every cell's visible sides.
    fn prepare(&mut self, _sides: &SideMasks) {}

    /// The sides of cubes that look towards `Face::ALL[FACE]`.
    fn cubes<const FACE: usize>(&mut self, sheet: &mut Sheet);

    fn shapes(&mut self, sheet: &mut Sheet, face: Face, depth: Depth);
}

/// The most quads that the chunk at `pos` can be made of.
pub fn most_quads(map: &Map, pos: ChunkPos) -> usize {
    let faces = map.chunk_face_count(pos) as usize;
    // Stairs have the most: one more each for the tread, the riser and the two flanks.
    let for_shapes = 4 * map.chunk(pos).shaped_count() as usize;
    (faces + for_shapes).min(faces * MAX_QUADS_PER_SIDE)
}

/// Scratch space for the masks.
#[derive(Debug)]
pub(super) struct Sweep {
    sides: SideMasks,
    sheet: Sheet,
}

impl Sweep {
    pub fn new() -> Box<Self> {
        Box::new(Self { sides: [[0; CHUNK_ROWS]; 6], sheet: Sheet::new() })
    }

    pub fn run(&mut self, map: &Map, pos: ChunkPos, sink: &mut impl Sink) {
        let chunk = map.chunk(pos);
        let neighbours = Face::ALL.map(|face| map.chunk(pos.beside(face)));
        visible_sides(chunk, neighbours, map.types(), &mut self.sides);
        sink.prepare(&self.sides);
        if chunk.shaped_count() > 0 {
            for face in Face::ALL {
                self.shapes(map, pos, face, sink);
            }
        }
        self.cubes::<0>(chunk, sink);
        self.cubes::<1>(chunk, sink);
        self.cubes::<2>(chunk, sink);
        self.cubes::<3>(chunk, sink);
        self.cubes::<4>(chunk, sink);
        self.cubes::<5>(chunk, sink);
    }

    #[inline(never)]
    fn cubes<const FACE: usize>(&mut self, chunk: &Chunk, sink: &mut impl Sink) {
        self.sheet.load(FACE / 2, chunk, &self.sides[FACE]);
        sink.cubes::<FACE>(&mut self.sheet);
    }

    /// Hands over the surfaces of shapes, and leaves only cubes in `sides`.
    fn shapes(&mut self, map: &Map, pos: ChunkPos, face: Face, sink: &mut impl Sink) {
        let chunk = map.chunk(pos);
        let (sides, shaped) = (&mut self.sides[face as usize], chunk.shaped());
        for depth in [Depth::Side, Depth::Inner] {
            let shows = |index: usize| {
                let cell = chunk.cell(index);
                let has_inner = cell.form().has_inner_surface(face);
                let beyond = || map.cell(pos.origin() + Chunk::offset_of(index) + face.normal());
                match depth {
                    Depth::Side => !has_inner || map.types().shows_side(cell, face, beyond()),
                    Depth::Inner => has_inner,
                }
            };
            let faces = std::array::from_fn(|row| {
                let shown = set_bits(sides[row] & shaped[row]);
                shown.fold(0, |bits, x| bits | u32::from(shows(x + row * CHUNK_SIDE)) << x)
            });
            self.sheet.load(face.axis(), chunk, &faces);
            sink.shapes(&mut self.sheet, face, depth);
        }
        for (sides, shaped) in sides.iter_mut().zip(shaped) {
            *sides &= !shaped;
        }
    }
}
