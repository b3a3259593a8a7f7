//! The map itself, and the ways to read it.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use glam::IVec3;

use super::pages::Pages;
use super::{
    BlockId, BlockType, BlockTypes, Cell, Chunk, ChunkPos, Face, Form, MapError, MapSettings,
    Marker, MarkerId, Markers, Neighbourhood, Region, Sea, Solid, Terrain, TimeOfDay, Value, faces,
    limits,
};

/// A level: a bounded grid of blocks, and its markers.
///
/// Positions are those of the game: right-handed, +Y up, one unit a block. A clone shares its cells
/// with the original until one of them changes, so it is cheap.
#[derive(Clone)]
pub struct Map {
    bounds: Region,
    /// The chunks that `bounds` touches, counted in chunks.
    chunk_range: Region,
    pub(super) types: Arc<BlockTypes>,
    pub(super) slots: Pages<Slot>,
    pub(super) settings: MapSettings,
    pub(super) markers: Arc<Markers>,
    pub(super) blocks: u64,
    pub(super) faces: u64,
    pub(super) revision: u64,
}

#[derive(Clone)]
pub(super) struct Slot {
    pub chunk: Chunk,
    pub faces: u32,
    pub revision: u64,
}

/// Revisions are unique across all maps, so equal ones mean equal content even between clones that
/// have since been edited apart.
pub(super) fn next_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Map {
    /// The box that holds every block.
    pub fn bounds(&self) -> Region {
        self.bounds
    }

    /// The type of the block at `position`; `None` for air and outside the bounds.
    pub fn block_at(&self, position: IVec3) -> Option<&BlockType> {
        self.types.of(self.cell(position))
    }

    /// The shape of the block at `position`, and how it lies; `None` where `block_at` is.
    pub fn form_at(&self, position: IVec3) -> Option<Form> {
        let cell = self.cell(position);
        (!cell.is_air()).then(|| cell.form())
    }

    /// Every block with its position, in no promised order.
    pub fn blocks(&self) -> impl Iterator<Item = (IVec3, &BlockType)> {
        self.used_chunks()
            .flat_map(|pos| pos.region().cells())
            .filter_map(|position| Some((position, self.block_at(position)?)))
    }

    /// The map's block types, used or not.
    pub fn block_types(&self) -> impl Iterator<Item = &BlockType> {
        self.types.iter().map(|(_, block)| block)
    }

    /// Every marker, in the order of their ids.
    pub fn markers(&self) -> impl Iterator<Item = &Marker> {
        self.markers.iter()
    }

    /// The marker with this id, such as a link gives.
    pub fn marker(&self, id: MarkerId) -> Option<&Marker> {
        self.markers.get(id)
    }

    /// The time of day that the map is meant to be seen at, in hours from 0 up to 24.
    pub fn time_of_day(&self) -> f32 {
        self.settings.time.hours()
    }

    /// The value of one of the map's own properties: a flag, a number or a text.
    pub fn property(&self, name: &str) -> Option<&Value> {
        self.settings.properties.get(name)
    }

    /// Every property of the map itself, in the order of their names.
    pub fn properties(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.settings.properties.iter()
    }

    /// The running speed of the character that the level is built for, in blocks a second.
    pub fn character_speed(&self) -> f32 {
        self.settings.character.speed() as f32
    }

    /// The highest ledge that this character jumps onto, in blocks.
    pub fn character_jump(&self) -> f32 {
        self.settings.character.jump() as f32
    }

    /// The number of cells that are not air.
    pub fn block_count(&self) -> u64 {
        self.blocks
    }

    /// The number of block sides that can be seen, before any are merged.
    pub fn face_count(&self) -> u64 {
        self.faces
    }
}

#[doc(hidden)]
impl Map {
    pub const MAX_SIDE: i32 = limits::MAP_SIDE;
    pub const MAX_CELLS: u64 = limits::MAP_CELLS;
    pub const MAX_ORIGIN: i32 = limits::MAP_ORIGIN;

    /// An empty map.
    pub fn new(bounds: Region, types: BlockTypes) -> Result<Self, MapError> {
        let (origin, size) = (bounds.min(), bounds.size());
        if origin.min_element() < -Self::MAX_ORIGIN || origin.max_element() > Self::MAX_ORIGIN {
            return Err(MapError::FarOrigin(origin));
        }
        if size.min_element() < 1 || size.max_element() > Self::MAX_SIDE {
            return Err(MapError::BadSize(size));
        }
        if bounds.volume() > Self::MAX_CELLS {
            return Err(MapError::TooManyCells(bounds.volume()));
        }
        let chunk_range =
            Region::spanning(ChunkPos::of(origin).0, ChunkPos::of(bounds.end() - 1).0);
        let revision = next_revision();
        let empty = Slot { chunk: Chunk::AIR, faces: 0, revision };
        let slots = Pages::filled(&empty, chunk_range.volume() as usize);
        Ok(Self {
            bounds,
            chunk_range,
            types: Arc::new(types),
            slots,
            settings: MapSettings::default(),
            markers: Arc::default(),
            blocks: 0,
            faces: 0,
            revision,
        })
    }

    pub fn settings(&self) -> &MapSettings {
        &self.settings
    }

    pub fn time(&self) -> TimeOfDay {
        self.settings.time
    }

    pub fn types(&self) -> &Arc<BlockTypes> {
        &self.types
    }

    pub fn marker_set(&self) -> &Arc<Markers> {
        &self.markers
    }

    pub fn terrain(&self) -> Option<&Terrain> {
        self.settings.terrain.as_ref()
    }

    pub fn sea(&self) -> Option<&Arc<Sea>> {
        self.settings.sea.as_ref()
    }

    pub fn add_block_type(&mut self, block: BlockType) -> Result<BlockId, MapError> {
        let id = Arc::make_mut(&mut self.types).add(block)?;
        self.revision = next_revision();
        Ok(id)
    }

    #[inline]
    pub fn cell(&self, position: IVec3) -> Cell {
        self.chunk(ChunkPos::of(position)).cell(Chunk::index_of(position))
    }

    /// The solid of the block at `position`, among its neighbours. Air has a cube's.
    #[inline]
    pub fn solid_in(&self, position: IVec3) -> Solid {
        self.types.solid_of(self.cell(position), |face| self.cell(position + face.normal()))
    }

    /// Air outside the map.
    #[inline]
    pub fn chunk(&self, pos: ChunkPos) -> &Chunk {
        static OUTSIDE: Chunk = Chunk::AIR;
        self.slot(pos).map_or(&OUTSIDE, |slot| &slot.chunk)
    }

    /// Every chunk that the bounds touch, in rising order.
    pub fn chunk_positions(&self) -> impl Iterator<Item = ChunkPos> + use<> {
        self.chunk_range.cells().map(ChunkPos)
    }

    /// Those of them that hold a block.
    pub fn used_chunks(&self) -> impl Iterator<Item = ChunkPos> {
        self.chunk_positions().filter(|&pos| self.chunk(pos).block_count() > 0)
    }

    /// The chunks that the bounds touch, counted in chunks.
    pub fn chunk_range(&self) -> Region {
        self.chunk_range
    }

    /// The chunks whose cells differ from those of `other`, which has the same bounds. Between
    /// clones, the cost follows what has been edited.
    pub fn chunks_changed_from<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = ChunkPos> {
        self.slots_differing(other, |ours, theirs| ours.chunk != theirs.chunk)
    }

    /// The same for the chunks whose revision differs.
    pub fn chunks_revised_from<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = ChunkPos> {
        self.slots_differing(other, |ours, theirs| ours.revision != theirs.revision)
    }

    /// Whether the two differ in nothing but their markers and settings.
    pub fn has_blocks_of(&self, other: &Self) -> bool {
        self.bounds == other.bounds
            && self.types == other.types
            && self.chunks_changed_from(other).next().is_none()
    }

    pub fn chunk_face_count(&self, pos: ChunkPos) -> u32 {
        self.slot(pos).map_or(0, |slot| slot.faces)
    }

    /// Changes whenever the chunk's picture does.
    pub fn chunk_revision(&self, pos: ChunkPos) -> u64 {
        self.slot(pos).map_or(0, |slot| slot.revision)
    }

    /// Changes whenever anything in the map does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The smallest box that holds every block.
    pub fn used_region(&self) -> Region {
        let mut used = Region::new(self.bounds.min(), IVec3::ZERO);
        for pos in self.chunk_positions() {
            if used.intersection(pos.region()) == pos.region() || self.chunk(pos).block_count() == 0
            {
                continue;
            }
            for (row, &bits) in
                self.chunk(pos).filled().iter().enumerate().filter(|(_, bits)| **bits != 0)
            {
                let start = pos.origin() + Chunk::offset_of(row * super::CHUNK_SIDE);
                let at = |x: u32| start + IVec3::X * x as i32;
                used = used.union(Region::spanning(at(bits.trailing_zeros()), at(bits.ilog2())));
            }
        }
        used
    }
}

impl Map {
    #[inline]
    pub(super) fn slot_index(&self, pos: ChunkPos) -> Option<usize> {
        self.chunk_range.index_of(pos.0)
    }

    #[inline]
    fn slot(&self, pos: ChunkPos) -> Option<&Slot> {
        Some(&self.slots[self.slot_index(pos)?])
    }

    fn slots_differing<'a>(
        &'a self,
        other: &'a Self,
        differ: fn(&Slot, &Slot) -> bool,
    ) -> impl Iterator<Item = ChunkPos> {
        debug_assert_eq!(self.bounds, other.bounds);
        let (min, size) = (self.chunk_range.min(), self.chunk_range.size());
        let unshared = self.slots.unshared(&other.slots);
        unshared.filter(move |(_, ours, theirs)| differ(ours, theirs)).map(move |(index, ..)| {
            let (x, row) = (index as i32 % size.x, index as i32 / size.x);
            ChunkPos(min + IVec3::new(x, row / size.z, row % size.z))
        })
    }

    pub(crate) fn neighbourhood(&self, pos: ChunkPos) -> Neighbourhood<'_> {
        let neighbours = Face::ALL.map(|face| self.chunk(pos.beside(face)));
        Neighbourhood { chunk: self.chunk(pos), neighbours }
    }

    pub(super) fn count_chunk_faces(&self, pos: ChunkPos) -> u32 {
        faces::count_sides(&self.neighbourhood(pos), &self.types)
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        self.settings == other.settings
            && self.markers == other.markers
            && self.has_blocks_of(other)
    }
}

impl Eq for Map {}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Map")
            .field("bounds", &self.bounds)
            .field("block_types", &self.types.len())
            .field("markers", &self.markers.iter().len())
            .field("blocks", &self.blocks)
            .field("faces", &self.faces)
            .finish_non_exhaustive()
    }
}
