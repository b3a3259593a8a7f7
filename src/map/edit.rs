//! The one way to change a map: checked first, applied whole, and reversible.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::IVec3;

use super::grid::next_revision;
use super::settings::{SettingsEdit, exchange};
use super::{
    BlockTypes, CHUNK_CELLS, Cell, Chunk, ChunkPos, Face, LinkedCopies, Map, MapError,
    MapProperties, MapSettings, Markers, Prefabs, Renames, Run, Sea, Terrain, TimeOfDay, Tuning,
    dirty,
};

/// Above this many changed cells, recounting a chunk by masks beats counting cell by cell.
const RECOUNT_FROM: usize = 512;

/// New contents for some cells, and for any other parts of a map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edit {
    chunks: BTreeMap<ChunkPos, Box<[Run]>>,
    /// Boxed, since few steps of a history have any.
    settings: Option<Box<SettingsEdit>>,
    markers: Option<Arc<Markers>>,
    /// More types at the end of the list; or, in an inverse, the list without them.
    types: Option<Arc<BlockTypes>>,
    /// A whole map in place of all the above, and the memory that only it holds.
    whole: Option<(Box<Map>, usize)>,
}

/// What an edit did.
#[derive(Clone, Debug, Default)]
pub struct Applied {
    /// The edit that takes it back. It covers only the cells that really changed.
    pub inverse: Edit,
    /// The chunks whose picture changed.
    pub dirty: BTreeSet<ChunkPos>,
}

impl Edit {
    /// An edit of single cells. Where a position repeats, the last one counts.
    pub fn of_cells(cells: impl IntoIterator<Item = (IVec3, Cell)>) -> Self {
        let mut sorted = BTreeMap::<ChunkPos, BTreeMap<usize, Cell>>::new();
        for (position, cell) in cells {
            sorted
                .entry(ChunkPos::of(position))
                .or_default()
                .insert(Chunk::index_of(position), cell);
        }
        let mut edit = Self::default();
        for (pos, cells) in sorted {
            let mut runs = Vec::new();
            for (index, cell) in cells {
                Run::append(&mut runs, index, cell);
            }
            edit.set_runs(pos, runs);
        }
        edit
    }

    /// An edit of the time of day alone. It dirties no chunk.
    pub fn of_time(time: TimeOfDay) -> Self {
        Self::default().with_time(time)
    }

    /// An edit that swaps in another map, for a change of bounds or of existing block types.
    pub fn of_map(map: Map) -> Self {
        Self { whole: Some((Box::new(map), 0)), ..Self::default() }
    }

    /// Sets every setting. The inverse holds only those that changed.
    pub fn with_settings(self, settings: MapSettings) -> Self {
        Self { settings: Some(Box::new(SettingsEdit::of_all(settings))), ..self }
    }

    pub fn with_time(mut self, time: TimeOfDay) -> Self {
        self.settings.get_or_insert_default().time = Some(time);
        self
    }

    pub fn with_terrain(mut self, terrain: Option<Terrain>) -> Self {
        self.settings.get_or_insert_default().terrain = Some(terrain);
        self
    }

    pub fn with_sea(mut self, sea: Option<Sea>) -> Self {
        self.settings.get_or_insert_default().sea = Some(sea.map(Arc::new));
        self
    }

    pub fn with_character(mut self, character: Tuning) -> Self {
        self.settings.get_or_insert_default().character = Some(character);
        self
    }

    pub fn with_properties(mut self, properties: MapProperties) -> Self {
        self.settings.get_or_insert_default().properties = Some(properties);
        self
    }

    pub fn with_copies(mut self, copies: LinkedCopies) -> Self {
        self.settings.get_or_insert_default().copies = Some(copies);
        self
    }

    pub fn with_prefabs(mut self, prefabs: Prefabs) -> Self {
        self.settings.get_or_insert_default().prefabs = Some(prefabs);
        self
    }

    pub fn with_renames(mut self, renames: Option<Renames>) -> Self {
        self.settings.get_or_insert_default().renames = Some(renames);
        self
    }

    pub fn with_markers(self, markers: Markers) -> Self {
        Self { markers: Some(Arc::new(markers)), ..self }
    }

    /// With types that extend the map's. The edit's cells may use the new ones.
    pub fn with_more_types(self, types: BlockTypes) -> Self {
        Self { types: Some(Arc::new(types)), ..self }
    }

    /// Sets all that the edit does to one chunk. The runs rise and do not overlap.
    pub fn set_runs(&mut self, pos: ChunkPos, runs: Vec<Run>) {
        if runs.is_empty() {
            self.chunks.remove(&pos);
        } else {
            self.chunks.insert(pos, runs.into());
        }
    }

    /// What it does to each chunk.
    pub fn runs(&self) -> impl Iterator<Item = (ChunkPos, &[Run])> {
        self.chunks.iter().map(|(&pos, runs)| (pos, &**runs))
    }

    /// All that it does besides its `runs`.
    pub fn without_cells(&self) -> Self {
        Self {
            chunks: BTreeMap::new(),
            settings: self.settings.clone(),
            markers: self.markers.clone(),
            types: self.types.clone(),
            whole: self.whole.clone(),
        }
    }

    pub fn swaps_the_map(&self) -> bool {
        self.whole.is_some()
    }

    /// Whether it sets nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The number of cells that it sets.
    pub fn cell_count(&self) -> u64 {
        self.chunks.values().flatten().map(|run| u64::from(run.len)).sum()
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        // A B-tree allocates whole nodes, and they may be half empty.
        const NODE: usize = 400;
        const ENTRY: usize = 2 * size_of::<(ChunkPos, Box<[Run]>)>();
        const TYPE: usize = 512;
        const COPY: usize = 160;
        let copies = |it: &SettingsEdit| it.copies.as_ref().map_or(0, |all| all.iter().count());
        NODE + self.chunks.values().map(|runs| ENTRY + size_of_val::<[Run]>(runs)).sum::<usize>()
            + self.markers.as_ref().map_or(0, |markers| markers.bytes())
            + self.settings.as_ref().map_or(0, |it| size_of::<SettingsEdit>() + COPY * copies(it))
            + self.types.as_ref().map_or(0, |types| TYPE * types.len())
            + self.whole.as_ref().map_or(0, |(map, bytes)| bytes + TYPE * map.types.len())
    }
}

#[doc(hidden)]
impl Map {
    /// Applies all of `edit`, or on an error none of it.
    pub fn apply(&mut self, edit: &Edit) -> Result<Applied, MapError> {
        if let Some((map, _)) = &edit.whole {
            return Ok(self.swap_for(map));
        }
        let new_types = edit.types.clone().filter(|types| *types != self.types);
        let old_types = self.types.clone();
        // While cells are written, the longer list is needed: it names both the old and the new.
        match &new_types {
            Some(types) if types.extends(&old_types) => self.types = types.clone(),
            Some(types) if !old_types.extends(types) => return Err(MapError::UnrelatedTypes),
            _ => {}
        }
        if let Some(error) =
            edit.chunks.iter().find_map(|(&pos, runs)| self.check_runs(pos, runs).err())
        {
            self.types = old_types;
            return Err(error);
        }
        let mut applied = Applied::default();
        let mut recount = BTreeSet::new();
        for (&pos, runs) in &edit.chunks {
            let inverse = self.write_chunk(pos, runs, &mut recount);
            dirty::mark(self, pos, &inverse, &mut applied.dirty);
            applied.inverse.set_runs(pos, inverse);
        }
        for pos in recount {
            let change =
                i64::from(self.count_chunk_faces(pos)) - i64::from(self.chunk_face_count(pos));
            self.add_faces(pos, change);
        }
        if let Some(types) = new_types {
            (self.types, applied.inverse.types) = (types, Some(old_types));
        }
        let former = edit.settings.as_ref().map(|it| it.apply(&mut self.settings));
        applied.inverse.settings = former.filter(|it| *it != SettingsEdit::default()).map(Box::new);
        applied.inverse.markers = exchange(&mut self.markers, &edit.markers);
        if !applied.inverse.is_empty() {
            self.revision = next_revision();
        }
        for &pos in &applied.dirty {
            if let Some(slot) = self.slot_index(pos) {
                self.slots[slot].revision = self.revision;
            }
        }
        Ok(applied)
    }
}

impl Map {
    fn swap_for(&mut self, map: &Self) -> Applied {
        if self == map {
            return Applied::default();
        }
        let old = std::mem::replace(self, map.clone());
        let dirty = old.chunk_positions().chain(map.chunk_positions()).collect();
        let bytes = old.bytes_apart_from(map);
        Applied { inverse: Edit { whole: Some((Box::new(old), bytes)), ..Edit::default() }, dirty }
    }

    pub(super) fn check_cell(&self, cell: Cell) -> Result<(), MapError> {
        match cell.block() {
            Some(id) if self.types.get(id).is_none() => Err(MapError::UnknownBlock(id)),
            _ => Ok(()),
        }
    }

    fn check_runs(&self, pos: ChunkPos, runs: &[Run]) -> Result<(), MapError> {
        if self.slot_index(pos).is_none() {
            return Err(MapError::OutOfBounds(
                pos.0.saturating_mul(IVec3::splat(super::CHUNK_SIDE as i32)),
            ));
        }
        let on_edge = self.bounds().intersection(pos.region()) != pos.region();
        let mut next = 0;
        for run in runs {
            let indices = run.indices();
            if indices.start < next || indices.end > CHUNK_CELLS {
                return Err(MapError::BadRuns(pos.origin()));
            }
            next = indices.end;
            self.check_cell(run.cell)?;
            if on_edge && !run.cell.is_air() {
                let mut cells = indices.map(|index| pos.origin() + Chunk::offset_of(index));
                if let Some(outside) = cells.find(|&cell| !self.bounds().contains(cell)) {
                    return Err(MapError::OutOfBounds(outside));
                }
            }
        }
        Ok(())
    }

    /// Writes one chunk's runs and returns the cells that they replaced.
    fn write_chunk(
        &mut self,
        pos: ChunkPos,
        runs: &[Run],
        recount: &mut BTreeSet<ChunkPos>,
    ) -> Vec<Run> {
        let mut replaced = Vec::new();
        let Some(slot) = self.slot_index(pos) else { return replaced };
        let mut changed = 0;
        for run in runs {
            for index in run.indices() {
                let old = self.slots[slot].chunk.cell(index);
                if old != run.cell {
                    Run::append(&mut replaced, index, old);
                    changed += 1;
                }
            }
        }
        self.blocks -= u64::from(self.slots[slot].chunk.block_count());
        if changed >= RECOUNT_FROM {
            for &run in runs {
                self.slots[slot].chunk.fill(run, &self.types);
            }
            recount.insert(pos);
            recount.extend(Face::ALL.map(|face| pos.beside(face)));
        } else if changed > 0 {
            for run in runs {
                for index in run.indices() {
                    self.set_and_count(slot, pos.origin() + Chunk::offset_of(index), run.cell);
                }
            }
        }
        self.blocks += u64::from(self.slots[slot].chunk.block_count());
        replaced
    }

    fn set_and_count(&mut self, slot: usize, position: IVec3, new: Cell) {
        let index = Chunk::index_of(position);
        let old = self.slots[slot].chunk.cell(index);
        if old == new {
            return;
        }
        for face in Face::ALL {
            let beside = position + face.normal();
            let other = self.cell(beside);
            let shows =
                |cell, face, beyond| i64::from(self.types.shows_anything(cell, face, beyond));
            let own = shows(new, face, other) - shows(old, face, other);
            let theirs = shows(other, face.opposite(), new) - shows(other, face.opposite(), old);
            self.add_faces(ChunkPos::of(position), own);
            self.add_faces(ChunkPos::of(beside), theirs);
        }
        self.slots[slot].chunk.fill(Run { start: index as u16, len: 1, cell: new }, &self.types);
    }

    fn add_faces(&mut self, pos: ChunkPos, change: i64) {
        if let Some(slot) = self.slot_index(pos) {
            // A chunk that waits for its recount may hold a stale count; the total follows it.
            let old = self.slots[slot].faces;
            let new = old.saturating_add_signed(change as i32);
            self.slots[slot].faces = new;
            self.faces = self.faces - u64::from(old) + u64::from(new);
        }
    }
}
