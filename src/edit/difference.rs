//! The edit that turns one map into another, for changes that are worked out on a clone.

use crate::map::{CHUNK_CELLS, Edit, Map, Run};

/// It swaps the whole map only where nothing less will do.
pub fn edit_between(old: &Map, new: Map) -> Edit {
    let mut tiles = old.types().tiles().iter();
    let keeps_tiles = tiles.all(|(name, tile)| new.types().tiles().get(name) == Some(tile));
    if old.bounds() != new.bounds() || !new.types().extends(old.types()) || !keeps_tiles {
        return Edit::of_map(new);
    }
    let mut edit = Edit::default()
        .with_more_types((**new.types()).clone())
        .with_markers((**new.marker_set()).clone())
        .with_settings(new.settings().clone());
    for pos in new.chunks_changed_from(old) {
        let (before, after, mut runs) = (old.chunk(pos), new.chunk(pos), Vec::new());
        for index in (0..CHUNK_CELLS).filter(|&index| before.cell(index) != after.cell(index)) {
            Run::append(&mut runs, index, after.cell(index));
        }
        edit.set_runs(pos, runs);
    }
    edit
}
