//! Meshes one chunk for drawing: merges the visible faces, and lights and sorts the quads.

use super::bins::Bins;
use super::coarse::{band, mean_corners};
use super::corners::Corners;
use super::extent::Extent;
use super::merge::{FaceSheet, Patch, none_apart};
use super::packing::{pack_side, pack_sides};
use super::padded::PaddedChunk;
use super::pieces::BARE;
use super::rooms::{Divider, Rooms, has_caves};
use super::shapes::ShapeMesher;
use super::{ChunkMesh, Layer, Outline, Quad};
use crate::light::{LightChunk, LightSource, Lighting};
use crate::map::{
    CHUNK_ROWS, CHUNK_SIDE, Chunk, ChunkPos, Face, MAX_QUADS_PER_SIDE, Map, Rows, SideMasks,
    cells_in, ones, visible_sides,
};

/// The most quads that the chunk at `pos` can be made of.
pub fn most_quads(map: &Map, pos: ChunkPos) -> usize {
    let faces = map.chunk_face_count(pos) as usize;
    let (chunk, types) = (map.chunk(pos), map.types());
    if chunk.shaped_count() == 0 {
        return faces;
    }
    let shapes = cells_in(chunk.shaped().iter().copied());
    let solids = shapes.map(|index| match chunk.cell(index) {
        cell if types.joins(cell) => map.solid_in(pos.origin() + Chunk::offset_of(index)),
        cell => types.lone_solid(cell),
    });
    let (plain, facets) = solids.fold((0, 0), |(plain, facets), solid| {
        (plain + usize::from(solid.plain().is_some()), facets + solid.facets().len())
    });
    // Stairs have the most: one more each for the tread, the riser and the two flanks.
    (faces + 4 * plain).min(faces * MAX_QUADS_PER_SIDE) + facets
}

/// Scratch space for meshing. Keep one for each thread: once warm, it allocates only the mesh.
#[derive(Debug)]
pub struct Mesher {
    sides: Box<SideMasks>,
    sheet: Box<FaceSheet>,
    surroundings: Box<PaddedChunk>,
    shapes: Box<ShapeMesher>,
    /// The quads of one sheet, until they are sorted into layers.
    unsorted: Vec<Quad>,
    bins: Bins,
    coarse: Bins,
    divider: Box<Divider>,
}

impl Default for Mesher {
    fn default() -> Self {
        Self {
            sides: Box::new([[0; CHUNK_ROWS]; 6]),
            sheet: Box::new(FaceSheet::new()),
            surroundings: PaddedChunk::new(),
            shapes: ShapeMesher::new(),
            unsorted: Vec::new(),
            bins: Bins::default(),
            coarse: Bins::default(),
            divider: Divider::new(),
        }
    }
}

impl Mesher {
    /// The mesh of the chunk at `pos`.
    pub fn mesh(&mut self, map: &Map, lighting: &Lighting, pos: ChunkPos) -> ChunkMesh {
        self.make(map, LightSource::Map(lighting), pos, false)
    }

    /// The same, with a second set of quads for when it is far away.
    pub fn mesh_with_coarse(&mut self, map: &Map, lighting: &Lighting, pos: ChunkPos) -> ChunkMesh {
        self.make(map, LightSource::Map(lighting), pos, true)
    }

    /// The mesh with these levels of light in every cell.
    pub fn mesh_evenly_lit(&mut self, map: &Map, levels: u8, pos: ChunkPos) -> ChunkMesh {
        self.make(map, LightSource::Even(&LightChunk::filled(levels)), pos, false)
    }

    fn make(&mut self, map: &Map, lighting: LightSource, pos: ChunkPos, coarse: bool) -> ChunkMesh {
        if map.chunk_face_count(pos) == 0 {
            return ChunkMesh::default();
        }
        let near = map.neighbourhood(pos);
        let chunk = near.chunk;
        visible_sides(
            &near,
            map.types(),
            &mut self.sides,
            #[inline(always)]
            |shape| self.shapes.list(map, &near, shape),
        );
        let extent = Extent::of(chunk, &self.sides);
        let mut rooms = Rooms::undivided(chunk, near.neighbours[Face::Down as usize]);
        self.surroundings.gather(map, lighting, pos, &extent);
        if chunk.shaped_count() > 0 {
            self.shapes.mesh(map, pos, &self.surroundings, &mut self.bins);
        }
        if coarse {
            // Shapes are too few in far land to be worth merging further.
            self.coarse.copy_from(&self.bins);
        }
        let cubes =
            Cubes { map, chunk, all_opaque: has_only_opaque_cubes(chunk), coarse, is_bare: false };
        if let Some(covered) = self.covered_turf(map, pos) {
            let bare = Cubes { all_opaque: false, is_bare: true, ..cubes };
            self.bare_turf::<0>(&covered, bare);
            self.bare_turf::<1>(&covered, bare);
            self.bare_turf::<4>(&covered, bare);
            self.bare_turf::<5>(&covered, bare);
        }
        self.cubes::<0>(cubes);
        self.cubes::<1>(cubes);
        self.cubes::<2>(cubes);
        self.cubes::<3>(cubes);
        self.cubes::<4>(cubes);
        self.cubes::<5>(cubes);

        if has_caves(chunk, self.bins.all()) {
            self.divider.divide(&mut rooms);
        }
        let mut quads = Vec::with_capacity(self.bins.count() + self.coarse.count());
        let [groups, coarse] =
            [&mut self.bins, &mut self.coarse].map(|bins| match rooms.list.len() {
                1 => bins.pour(&mut quads),
                _ => bins.pour_by_place(&mut quads, |quad, way| {
                    self.divider.place_of(&rooms, quad, way)
                }),
            });
        ChunkMesh {
            quads,
            outline: Outline { groups, coarse, rooms: Some(rooms), bounds: extent.bounds() },
        }
    }

    /// The cubes of turf that show a side and are covered, if there are any.
    #[inline(never)]
    fn covered_turf(&self, map: &Map, pos: ChunkPos) -> Option<Box<Rows>> {
        let (chunk, types, [east, west, up, _, south, north]) =
            (map.chunk(pos), map.types(), &*self.sides);
        let mut covered = None;
        for row in cells_in(chunk.turf_rows(types).into_iter()) {
            let cubes = ones((east[row] | west[row] | south[row] | north[row]) & !up[row]);
            for x in cubes.filter(|x| types.is_turf(chunk.cell(x + row * CHUNK_SIDE))) {
                covered.get_or_insert_with(|| Box::new([0; CHUNK_ROWS]))[row] |= 1 << x;
            }
        }
        covered
    }

    /// Meshes the sides of the `covered` cubes, and leaves only the others.
    #[inline(never)]
    fn bare_turf<const FACE: usize>(&mut self, covered: &Rows, bare: Cubes) {
        let mut others = [0; CHUNK_ROWS];
        for ((own, others), covered) in self.sides[FACE].iter_mut().zip(&mut others).zip(covered) {
            (*own, *others) = (*own & covered, *own & !covered);
        }
        self.cubes::<FACE>(bare);
        self.sides[FACE] = others;
    }

    #[inline(never)]
    fn cubes<const FACE: usize>(&mut self, cubes: Cubes) {
        let Self { sides, sheet, surroundings: around, unsorted, bins, .. } = self;
        let face = Face::ALL[FACE];
        sheet.load(
            face.axis(),
            cubes.chunk,
            &sides[FACE],
            #[inline(always)]
            |y| around.contrast.apart(face, y),
        );
        let patches = sheet.merge(face.axis());
        if cubes.all_opaque {
            pack_sides::<FACE>(patches, cubes.chunk, around, bins.of(Layer::Opaque, FACE));
        } else {
            pack_sides::<FACE>(patches, cubes.chunk, around, unsorted);
            cubes.sort(face, patches, unsorted, bins, |_| None);
        }
        if cubes.coarse {
            self.coarse_cubes::<FACE>(cubes);
        }
    }

    #[inline(never)]
    fn coarse_cubes<const FACE: usize>(&mut self, cubes: Cubes) {
        let Self { sides, sheet, surroundings: around, unsorted, coarse, .. } = self;
        let face = Face::ALL[FACE];
        sheet.load(face.axis(), cubes.chunk, &sides[FACE], none_apart);
        sheet.restrict(
            face.axis(),
            #[inline(always)]
            |index, [run, stack]| {
                let own = band(around, index, face);
                [band(around, run, face) == own, band(around, stack, face) == own]
            },
        );
        let patches = sheet.merge(face.axis());
        pack_sides::<FACE>(patches, cubes.chunk, around, unsorted);
        cubes.sort(face, patches, unsorted, coarse, |patch| {
            (patch.reach() != 0).then(|| mean_corners(around, patch, face))
        });
    }
}

fn has_only_opaque_cubes(chunk: &Chunk) -> bool {
    let (filled, opaque, shaped) = (chunk.filled(), chunk.opaque(), chunk.shaped());
    if chunk.shaped_count() == 0 {
        return std::ptr::eq(filled, opaque) || filled == opaque;
    }
    (0..CHUNK_ROWS).fold(0, |any, row| any | filled[row] ^ opaque[row] ^ shaped[row]) == 0
}

/// What the six sheets of a chunk's cubes have in common.
#[derive(Clone, Copy)]
struct Cubes<'a> {
    map: &'a Map,
    chunk: &'a Chunk,
    all_opaque: bool,
    coarse: bool,
    /// Whether the sides take the bottom tile.
    is_bare: bool,
}

impl Cubes<'_> {
    /// Moves the quads of `patches` to their layers, with any other light that `relight` gives.
    #[inline(always)]
    fn sort(
        self,
        face: Face,
        patches: &[Patch],
        quads: &mut Vec<Quad>,
        bins: &mut Bins,
        relight: impl Fn(Patch) -> Option<Corners>,
    ) {
        for (quad, &patch) in quads.drain(..).zip(patches) {
            let cell = self.chunk.cell(patch.index());
            let mut quad = relight(patch).map_or(quad, |light| pack_side(face, patch, cell, light));
            quad.0[1] += Quad::kind(0, BARE * u16::from(self.is_bare));
            bins.of(Layer::of_cell(self.map, cell), face as usize).push(quad);
        }
    }
}
