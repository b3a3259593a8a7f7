//! What can be done to all of a selection where it is.

use glam::IVec3;

use super::{Effect, Mix, Selection};
use crate::map::{BlockId, Cell, Chunk, ChunkPos, Edit, Map, Markers, Run};
use crate::workers::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SelectionChange {
    /// Takes the markers too.
    Delete,
    /// Every cell of a box; every block of any other selection.
    Fill(Cell, Mix),
    /// Keeps each block's shape.
    Replace { from: BlockId, to: BlockId },
}

impl SelectionChange {
    pub(super) fn effect(self, selection: &Selection, map: &Map, progress: &Progress) -> Effect {
        let (mut edit, region) = (Edit::default(), selection.region().intersection(map.bounds()));
        let fills_air = matches!(self, Self::Fill(..)) && selection.is_box();
        let chunks =
            ChunkPos::touching(region).filter(|&pos| fills_air || map.chunk(pos).block_count() > 0);
        let chunks: Vec<_> = chunks.collect();
        progress.begin(chunks.len());
        for pos in chunks.into_iter().take_while(|_| !progress.is_cancelled()) {
            let (chunk, mut runs) = (map.chunk(pos), Vec::new());
            for position in pos.region().intersection(region).cells() {
                let (index, old) =
                    (Chunk::index_of(position), chunk.cell(Chunk::index_of(position)));
                if self.over(old, position, map) != old
                    && (fills_air || !old.is_air() && selection.contains(position))
                {
                    Run::append(&mut runs, index, self.over(old, position, map));
                }
            }
            edit.set_runs(pos, runs);
            progress.advance();
        }
        if self == Self::Delete {
            let mut markers = Markers::clone(map.marker_set());
            selection.markers(map).for_each(|marker| _ = markers.remove(marker.id()));
            let mut copies = map.settings().copies.clone();
            selection.copies(map).for_each(|copy| copies.remove(copy.id));
            edit = edit.with_markers(markers).with_copies(copies);
        }
        Effect::within(edit, region)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Delete => "delete",
            Self::Fill(..) => "fill",
            Self::Replace { .. } => "replace",
        }
    }

    fn over(self, old: Cell, position: IVec3, map: &Map) -> Cell {
        match self {
            Self::Delete => Cell::AIR,
            Self::Fill(cell, mix) => mix.at(position, cell, map.types()),
            Self::Replace { from, to } if old.block() == Some(from) => {
                map.types().fitted(Cell::cube(to), old.form())
            }
            Self::Replace { .. } => old,
        }
    }
}
