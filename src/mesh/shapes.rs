//! Meshes all that is not a cube. Surfaces are listed by the way that they look, lit eight at a time,
//! merged where they are plain, and then cut into their pieces.

use super::bins::Bins;
use super::blending::Blender;
use super::padded::PaddedChunk;
use super::shape_shading::SurfaceLighter;
use super::strips::merge_strips;
use super::surface::{PlacedSurface, Surface};
use super::surfaces::Surfaces;
use super::{Layer, details};
use crate::map::{
    CHUNK_CELLS, Cell, Chunk, ChunkPos, Contacts, Face, Map, Neighbourhood, PlacedShape, Solid,
    on_heap, ones, step_across,
};

/// By `Surface::light_group`.
type Lists = [Vec<PlacedSurface>; Surface::LIGHT_GROUPS];

/// A model or a corner, until the solids of the cells beside it are known too.
#[derive(Debug)]
struct Detail {
    index: usize,
    cell: Cell,
    layer: Layer,
    contacts: Contacts,
}

#[derive(Debug)]
pub(super) struct ShapeMesher {
    surfaces: &'static Surfaces,
    listed: [Lists; Layer::ALL.len()],
    details: Vec<Detail>,
    /// Stale but for the cells of `details`.
    solids: Box<[Solid; CHUNK_CELLS]>,
    lighter: SurfaceLighter,
    blender: Blender,
}

impl ShapeMesher {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            surfaces: Surfaces::get(),
            listed: <_>::default(),
            details: Vec::new(),
            solids: on_heap(Solid::CUBE),
            lighter: SurfaceLighter::default(),
            blender: Blender::new(),
        })
    }

    /// Takes each of a chunk's shapes, in rising order.
    #[inline(always)]
    pub fn list(&mut self, map: &Map, near: &Neighbourhood, shape: PlacedShape) {
        let PlacedShape { index, cell, kind, lone, contacts } = shape;
        let layer = if kind.is_opaque() { Layer::Opaque } else { Layer::of_cell(map, cell) };
        let solid = match contacts.may_join() {
            true => joined_solid(map, near, index),
            false => lone,
        };
        let Some(form) = solid.plain() else {
            self.solids[index % CHUNK_CELLS] = solid;
            return self.details.push(Detail { index, cell, layer, contacts });
        };
        let (own, lists) = (self.surfaces.of_form(form), &mut self.listed[layer as usize]);
        for face in ones(contacts.shown()) {
            lists[face].push(PlacedSurface::new(index, cell, own.sides[face]));
        }
        for &(id, light_group) in own.inside.iter().flatten() {
            add(lists, light_group, PlacedSurface::new(index, cell, id));
        }
    }

    /// Adds the quads of what was listed for the chunk at `pos`.
    #[inline(never)]
    pub fn mesh(&mut self, map: &Map, pos: ChunkPos, around: &PaddedChunk, bins: &mut Bins) {
        let plain = self.listed.each_ref().map(|lists| lists.each_ref().map(Vec::len));
        self.list_details(map, pos);
        let Self { surfaces, listed, lighter, blender, .. } = self;
        for ((layer, lists), plain) in Layer::ALL.into_iter().zip(listed).zip(plain) {
            for (listed, plain) in lists.iter_mut().zip(plain) {
                let Some(first) = listed.first() else { continue };
                let Surface { lit_as: face, depth, .. } = surfaces[first.id()];
                let corners = lighter.light(around, (face, depth), listed);
                merge_strips(face, &mut listed[..plain], corners, surfaces);
                blender.add_pieces(listed, corners, bins.of(layer, depth.way(face)));
                listed.clear();
            }
        }
    }

    #[inline(never)]
    fn list_details(&mut self, map: &Map, pos: ChunkPos) {
        let (surfaces, types, solids) = (self.surfaces, &**map.types(), &*self.solids);
        let near = map.neighbourhood(pos);
        for Detail { index, cell, layer, contacts } in self.details.drain(..) {
            let solid = solids[index % CHUNK_CELLS];
            let own = surfaces.of_detail(solid);
            let mut shown = own.all;
            ones(contacts.buried()).for_each(|face| shown &= !own.on_side[face]);
            let in_part = ones(contacts.met() & !contacts.buried());
            for face in in_part.filter(|&face| own.on_side[face] != 0) {
                let face = Face::ALL[face];
                let other = near.beside(index, face);
                let their_solid = || match step_across(index, face) {
                    (next, true) => solids[next % CHUNK_CELLS],
                    _ => map.solid_in(pos.origin() + Chunk::offset_of(index) + face.normal()),
                };
                shown &=
                    !details::covered((surfaces, types), (cell, solid), face, (other, their_solid));
            }
            let lists = &mut self.listed[layer as usize];
            for surface in ones(shown).map(|bit| own.list[bit]) {
                add(lists, surface.light_group, PlacedSurface::new(index, cell, surface.id));
            }
        }
    }
}

#[inline(always)]
fn add(lists: &mut Lists, light_group: u8, surface: PlacedSurface) {
    lists[usize::from(light_group) % Surface::LIGHT_GROUPS].push(surface);
}

#[inline(never)]
fn joined_solid(map: &Map, near: &Neighbourhood, index: usize) -> Solid {
    map.types().solid_of(near.chunk.cell(index), |face| near.beside(index, face))
}
