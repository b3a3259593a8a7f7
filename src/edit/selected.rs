//! What can be done to all of a selection where it is.

use super::canvas::Canvas;
use super::{Effect, Selection};
use crate::map::{BlockId, Cell, Map, Markers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treatment {
    /// Takes the markers too.
    Delete,
    /// Every cell of a box; every block of any other selection.
    Fill(Cell),
    /// Keeps each block's shape.
    Replace { from: BlockId, to: BlockId },
}

impl Treatment {
    pub(super) fn effect(self, selection: &Selection, map: &Map) -> Effect {
        let (mut canvas, region) =
            (Canvas::over(map), selection.region().intersection(map.bounds()));
        match self {
            Self::Fill(cell) if selection.is_box() => {
                region.cells().for_each(|position| _ = canvas.set(position, cell));
            }
            _ => {
                for (position, old) in selection.blocks(map) {
                    canvas.set(position, self.over(old));
                }
            }
        }
        let mut edit = canvas.into_edit();
        if self == Self::Delete {
            let mut markers = Markers::clone(map.marker_set());
            selection.markers(map).for_each(|marker| _ = markers.remove(marker.id()));
            edit = edit.with_markers(markers);
        }
        Effect::within(edit, region)
    }

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Delete => "delete",
            Self::Fill(_) => "fill",
            Self::Replace { .. } => "replace",
        }
    }

    fn over(self, old: Cell) -> Cell {
        match self {
            Self::Delete => Cell::AIR,
            Self::Fill(cell) => cell,
            Self::Replace { from, to } if old.block() == Some(from) => {
                Cell::cube(to).with_form(old.form())
            }
            Self::Replace { .. } => old,
        }
    }
}
