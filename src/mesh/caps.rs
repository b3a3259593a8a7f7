//! Closes a map that is cut at a level: the top sides there that the blocks above were hiding.
//!
//! Invariant: the meshes of a settled [`Capper`] equal those that [`cap_mesh`] makes afresh.

use std::collections::BTreeSet;

use glam::IVec3;

use super::bins::Bins;
use super::corners::Corners;
use super::details;
use super::merge::Patch;
use super::surface::Surface;
use super::surfaces::Surfaces;
use super::{ChunkMesh, Layer, MeshChange, Outline, Quad};
use crate::map::{BlockType, CHUNK_SIDE, Cell, Chunk, ChunkPos, Face, Facing, Map, ones};
use crate::workers::{Job, Waker};

/// The caps of the chunk at `pos`, which holds the cells just below `level`.
pub fn cap_mesh(map: &Map, level: i32, pos: ChunkPos) -> ChunkMesh {
    let (mut bins, types, surfaces) = (Bins::default(), map.types(), Surfaces::get());
    let corner = pos.origin().with_y(level.saturating_sub(1));
    if ChunkPos::of(corner) != pos || map.chunk(pos).block_count() == 0 {
        return ChunkMesh::default();
    }
    let at = |x: usize, z: usize| corner + IVec3::new(x as i32, 0, z as i32);
    let hidden = |x, z| {
        let (cell, above) = (map.cell(at(x, z)), map.cell(at(x, z) + IVec3::Y));
        let is_plain = types.is_cube(cell) || map.solid_in(at(x, z)).plain().is_some();
        if !is_plain || types.shows_side(cell, Face::Up, above) { Cell::AIR } else { cell }
    };
    let mut open: [[Cell; CHUNK_SIDE]; CHUNK_SIDE] =
        std::array::from_fn(|z| std::array::from_fn(|x| hidden(x, z)));
    for (z, x) in (0..CHUNK_SIDE).flat_map(|z| (0..CHUNK_SIDE).map(move |x| (z, x))) {
        add_detail(&mut bins, map, at(x, z));
        let cell = open[z][x];
        let Some(block) = types.of(cell) else { continue };
        let top = &surfaces[surfaces.of_form(cell.form()).sides[Face::Up as usize]];
        let most = |axis: usize, from| if top.stretches[axis] { CHUNK_SIDE } else { from + 1 };
        let width = open[z][x..most(0, x)].iter().take_while(|&&other| other == cell).count();
        let matches = |row: &&mut [Cell; CHUNK_SIDE]| row[x..][..width].iter().all(|&c| c == cell);
        let mut length = 0;
        for row in open[z..most(2, z)].iter_mut().take_while(matches) {
            row[x..][..width].fill(Cell::AIR);
            length += 1;
        }
        let patch = Patch::new(Chunk::index_of(at(x, z)), width - 1 + (length - 1) * CHUNK_SIDE);
        add(&mut bins, patch, cell, block, top);
    }
    let lowest = corner - pos.origin();
    let bounds = [lowest, lowest + IVec3::splat(CHUNK_SIDE as i32).with_y(1)];
    let mut quads = Vec::with_capacity(bins.count());
    let outline = Outline { groups: bins.pour(&mut quads), bounds, ..Outline::default() };
    ChunkMesh { quads, outline }
}

/// The caps of a model or a corner.
fn add_detail(bins: &mut Bins, map: &Map, position: IVec3) {
    let (cell, solid) = (map.cell(position), map.solid_in(position));
    let Some(block) = map.types().of(cell) else { return };
    let (surfaces, types, above) = (Surfaces::get(), &**map.types(), position + IVec3::Y);
    if solid.plain().is_some() || !types.is_hidden_by(cell, Face::Up, map.cell(above)) {
        return;
    }
    let other = (map.cell(above), || map.solid_in(above));
    for bit in ones(details::covered((surfaces, types), (cell, solid), Face::Up, other)) {
        let top = &surfaces[surfaces.of_detail(solid).list[bit].id];
        add(bins, Patch::new(Chunk::index_of(position), 0), cell, block, top);
    }
}

fn add(bins: &mut Bins, patch: Patch, cell: Cell, block: &BlockType, surface: &Surface) {
    for &piece in &surface.pieces {
        let mut quad = Quad::new(patch, cell, piece, Corners::default(), false);
        quad.0[0] |= Quad::CAP;
        bins.of(Layer::of(block.transparency()), Face::Up as usize).push(quad);
    }
}

type CapChanges = Vec<MeshChange>;

/// A snapshot of a map, and the lowest level that is cut away.
#[derive(Clone)]
struct Cut {
    map: Map,
    level: i32,
}

impl Cut {
    fn chunks(&self) -> impl Iterator<Item = ChunkPos> {
        let layer = ChunkPos::of(IVec3::splat(self.level.saturating_sub(1))).0.y;
        self.map.chunk_positions().filter(move |pos| pos.0.y == layer)
    }

    /// Revisions cannot tell, since they ignore what is buried.
    fn has_same_caps(&self, other: &Self, pos: ChunkPos) -> bool {
        let same = |pos| self.map.chunk(pos) == other.map.chunk(pos);
        let column =
            |pos: ChunkPos| same(pos) && same(ChunkPos::of(pos.origin().with_y(self.level)));
        // Models and corners follow the cells beside them.
        let beside = || Facing::ALL.into_iter().all(|way| column(pos.beside(way.face())));
        column(pos) && (self.map.chunk(pos).shaped_count() == 0 || beside())
    }
}

/// Keeps caps in step with a map and a level.
pub struct Capper {
    waker: Waker,
    shown: Option<Cut>,
    under_way: Option<(Option<Cut>, Job<CapChanges>)>,
    wanted: Option<i32>,
}

impl Capper {
    /// `waker` fires when `update` has something to give.
    pub fn new(waker: Waker) -> Self {
        Self { waker, shown: None, under_way: None, wanted: None }
    }

    /// Call once a frame; gives the changes to show together. Those of an edit are held back while
    /// `blocks_lag`, so that they appear with the edit's chunks.
    pub fn update(&mut self, map: &Map, level: Option<i32>, blocks_lag: bool) -> Vec<MeshChange> {
        self.wanted = level;
        self.start_if_stale(map);
        let shown_level = self.level();
        let Some((cut, job)) = &mut self.under_way else { return Vec::new() };
        if blocks_lag && cut.as_ref().map(|cut| cut.level) == shown_level {
            return Vec::new();
        }
        let Some(changes) = job.poll() else { return Vec::new() };
        self.shown = self.under_way.take().and_then(|(cut, _)| cut);
        self.start_if_stale(map);
        changes
    }

    /// The level of the caps given so far. Cutting there, and not ahead of them, leaves no holes.
    pub fn level(&self) -> Option<i32> {
        self.shown.as_ref().map(|cut| cut.level)
    }

    /// The map that they were made from.
    pub fn map(&self) -> Option<&Map> {
        self.shown.as_ref().map(|cut| &cut.map)
    }

    /// Whether they are those of `map`, at the level last asked for.
    pub fn is_settled(&self, map: &Map) -> bool {
        self.under_way.is_none()
            && self.level() == self.wanted
            && self.map().is_none_or(|shown| shown.revision() == map.revision())
    }

    fn start_if_stale(&mut self, map: &Map) {
        if self.under_way.is_some() || self.is_settled(map) {
            return;
        }
        let cut = self.wanted.map(|level| Cut { map: map.clone(), level });
        let (old, new) = (self.shown.clone(), cut.clone());
        let job = Job::spawn(&self.waker, move || changes(old.as_ref(), new.as_ref()));
        self.under_way = Some((cut, job));
    }
}

fn changes(old: Option<&Cut>, new: Option<&Cut>) -> CapChanges {
    let mut stale: BTreeSet<_> = old.into_iter().chain(new).flat_map(Cut::chunks).collect();
    if let Some((old, new)) = old.zip(new)
        && old.level == new.level
        && new.map.types().extends(old.map.types())
    {
        stale.retain(|&pos| !new.has_same_caps(old, pos));
    }
    let change = |pos| {
        let mesh = new.map(|cut| cap_mesh(&cut.map, cut.level, pos));
        MeshChange { pos, mesh: mesh.filter(|mesh| mesh.quad_count() > 0) }
    };
    stale.into_iter().map(change).collect()
}
