//! Changes that give a new map: other bounds, or other block types. Chunks that stay are shared.

use std::sync::Arc;

use rayon::prelude::*;

use super::{BlockId, BlockTypes, CHUNK_CELLS, Cell, Chunk, Map, MapError, Region, Run};

#[doc(hidden)]
impl Map {
    /// The map within other bounds. Nothing moves. Blocks outside go; markers all stay.
    pub fn resized(&self, bounds: Region) -> Result<Self, MapError> {
        let mut map = self.emptied(bounds, self.types.clone())?;
        for (pos, slot) in map.chunk_positions().zip(map.slots.iter_mut()) {
            slot.chunk = self.chunk(pos).clone();
            if slot.chunk.block_count() == 0 || bounds.intersection(pos.region()) == pos.region() {
                continue;
            }
            let mut outside = Vec::new();
            for index in 0..CHUNK_CELLS {
                if !bounds.contains(pos.origin() + Chunk::offset_of(index)) {
                    Run::append(&mut outside, index, Cell::AIR);
                }
            }
            outside.into_iter().for_each(|run| slot.chunk.fill(run, &self.types));
        }
        Ok(map.counted())
    }

    /// The map with other block types. `replace` gives each old type's successor, or `None` for air.
    pub fn retyped(
        &self,
        types: BlockTypes,
        replace: impl Fn(BlockId) -> Option<BlockId>,
    ) -> Result<Self, MapError> {
        let mut map = self.emptied(self.bounds(), Arc::new(types))?;
        // By type bits: the new cube, and whether a chunk that holds it must be written anew.
        let mut table = vec![(Cell::AIR, false)];
        for (id, _) in self.types.iter() {
            let (old, new) = (Cell::cube(id), replace(id).map_or(Cell::AIR, Cell::cube));
            map.check_cell(new)?;
            let masks = |types: &BlockTypes, cell| {
                [
                    types.is_opaque(cell),
                    types.is_shaped(cell),
                    types.light_of(cell) > 0,
                    types.is_passable(cell),
                    types.is_turf(cell),
                ]
            };
            table.push((new, old != new || masks(&self.types, old) != masks(&map.types, new)));
        }
        let entry = |cell: Cell| table[usize::from(cell.type_bits())];
        let any_changes = table.iter().any(|&(_, changes)| changes);
        let positions: Vec<_> = self.chunk_positions().collect();
        let chunks = positions.into_par_iter().map(|pos| {
            let old = self.chunk(pos);
            if !any_changes || !old.cells_and_index_mask().0.iter().any(|&cell| entry(cell).1) {
                return old.clone();
            }
            let mut chunk = Chunk::AIR;
            for run in old.runs() {
                let cell = entry(run.cell).0.with_form(run.cell.form());
                chunk.fill(Run { cell, ..run }, &map.types);
            }
            chunk
        });
        let chunks: Vec<_> = chunks.collect();
        map.slots.iter_mut().zip(chunks).for_each(|(slot, chunk)| slot.chunk = chunk);
        Ok(map.counted())
    }
}

impl Map {
    fn emptied(&self, bounds: Region, types: Arc<BlockTypes>) -> Result<Self, MapError> {
        let mut map = Self::new(bounds, BlockTypes::default())?;
        map.types = types;
        map.settings = self.settings.clone();
        map.markers = self.markers.clone();
        Ok(map)
    }

    /// About how much memory this map holds that `other` does not share.
    pub(super) fn bytes_apart_from(&self, other: &Self) -> usize {
        let own = |pos| 32 + self.chunk(pos).bytes_apart_from(other.chunk(pos));
        self.chunk_positions().map(own).sum()
    }
}
