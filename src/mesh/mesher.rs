//! Meshes one chunk for drawing: merges the visible faces, and lights and sorts the quads.

use super::bins::Bins;
use super::coarse::{band, mean_corners};
use super::extent::Extent;
use super::merge::{FaceSheet, Patch, none_apart, on_heap};
use super::packing::{pack_side, pack_sides};
use super::padded::PaddedChunk;
use super::pieces::{BARE, Depth};
use super::rooms::{Divider, Rooms, has_caves};
use super::shading::{CellCorners, Corners, lit_alike};
use super::shapes::{ShapeMesher, ShapeScratch};
use super::{ChunkMesh, Layer, Outline, Quad};
use crate::light::{LightChunk, LightSource, Lighting};
use crate::map::{
    CHUNK_ROWS, CHUNK_SIDE, Chunk, ChunkPos, Face, Form, MAX_QUADS_PER_SIDE, Map, Model, Rows,
    SideMasks, cells_in, has, visible_sides,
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
    corners: Box<CellCorners>,
    /// The cells of one sheet of cubes that shapes may shade.
    shaded: Vec<u16>,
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
            corners: on_heap(Corners::default()),
            shaded: Vec::new(),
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
        let chunk = map.chunk(pos);
        let neighbours = Face::ALL.map(|face| map.chunk(pos.beside(face)));
        visible_sides(chunk, neighbours, map.types(), &mut self.sides);
        let extent = Extent::of(&self.sides, chunk.shaped_count() > 0);
        let mut rooms = Rooms::undivided(chunk, &self.sides);
        self.surroundings.gather(map, lighting, pos, &extent);
        if chunk.shaped_count() > 0 {
            let Self { sides, sheet, surroundings: around, corners, shapes, bins, .. } = self;
            shapes.mesh(map, pos, sides, ShapeScratch { around, sheet, corners, bins });
        }
        if coarse {
            // Shapes are too few in far land to be worth merging further.
            self.coarse.copy_from(&self.bins);
        }
        let (filled, opaque) = (chunk.filled(), chunk.opaque());
        let all_opaque = std::ptr::eq(filled, opaque) || filled == opaque;
        let cubes = Cubes { map, chunk, all_opaque, coarse, is_bare: false };
        let covered = self.covered_turf(map, pos);
        let upright = [Face::East, Face::West, Face::South, Face::North].map(|face| face as usize);
        if let Some(covered) = covered {
            let all = *self.sides;
            let keep = |sides: &mut SideMasks, flip: u32| {
                upright.into_iter().for_each(|face| {
                    sides[face] = std::array::from_fn(|row| all[face][row] & (covered[row] ^ flip))
                })
            };
            keep(&mut self.sides, 0);
            let bare = Cubes { all_opaque: false, is_bare: true, ..cubes };
            self.cubes::<0>(bare);
            self.cubes::<1>(bare);
            self.cubes::<4>(bare);
            self.cubes::<5>(bare);
            keep(&mut self.sides, !0);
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
    fn covered_turf(&self, map: &Map, pos: ChunkPos) -> Option<Box<Rows>> {
        let (chunk, types, [east, west, up, _, south, north]) =
            (map.chunk(pos), map.types(), &*self.sides);
        let mut covered = None;
        let rows =
            (0..CHUNK_ROWS).map(|row| (east[row] | west[row] | south[row] | north[row]) & !up[row]);
        for index in cells_in(rows.take(if types.has_turf() { CHUNK_ROWS } else { 0 })) {
            let cell = chunk.cell(index);
            if types.model_of(cell) == Model::Turf && cell.form() == Form::CUBE {
                covered.get_or_insert_with(|| Box::new([0; CHUNK_ROWS]))[index / CHUNK_SIDE] |=
                    1 << (index % CHUNK_SIDE);
            }
        }
        covered
    }

    #[inline(never)]
    fn cubes<const FACE: usize>(&mut self, cubes: Cubes) {
        let Self { sides, sheet, surroundings: around, corners, shaded, unsorted, bins, .. } = self;
        let (face, near_shapes) = (Face::ALL[FACE], &around.near_shapes);
        sheet.load(
            face.axis(),
            cubes.chunk,
            &sides[FACE],
            #[inline(always)]
            |y| around.contrast.apart(face, y),
        );
        if around.has_shapes() {
            // The masks know nothing of the corners that shapes darken.
            sheet.list_near(near_shapes, shaded);
            let note = |&index: &u16, own| corners[usize::from(index)] = own;
            around.surfaces((face, Depth::Side), shaded, |&index| (index.into(), None), note);
            shaded.clear();
            sheet.restrict(face.axis(), near_shapes, |index, before| {
                lit_alike(corners, face, index, before)
            });
        }
        let patches = sheet.merge(face.axis());
        if cubes.all_opaque && !around.has_shapes() {
            pack_sides::<FACE>(patches, cubes.chunk, around, bins.of(Layer::Opaque, FACE));
        } else {
            pack_sides::<FACE>(patches, cubes.chunk, around, unsorted);
            cubes.sort(face, patches, unsorted, bins, |patch| {
                has(near_shapes, patch.index()).then(|| corners[patch.index()])
            });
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
            &sides[FACE],
            #[inline(always)]
            |index, [run, stack]| {
                let own = band(around, index, face);
                [band(around, run, face) == own, band(around, stack, face) == own]
            },
        );
        let patches = sheet.merge(face.axis());
        pack_sides::<FACE>(patches, cubes.chunk, around, unsorted);
        cubes.sort(face, patches, unsorted, coarse, |patch| {
            let is_plain = patch.reach() == 0 && !has(&around.near_shapes, patch.index());
            (!is_plain).then(|| mean_corners(around, patch, face))
        });
    }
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
