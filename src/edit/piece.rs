//! Blocks and markers that can be put down: a stamp, what was copied, or the selection itself.

use std::sync::Arc;

use glam::IVec3;

use super::Selection;
use crate::map::Map;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// `None` stands for the map that it is put down in.
    source: Option<Arc<Map>>,
    selection: Selection,
}

impl Piece {
    pub fn of_stamp(stamp: Map) -> Self {
        Self { selection: Selection::of_box(stamp.bounds()), source: Some(Arc::new(stamp)) }
    }

    /// The selection as it is now. The map's chunks are shared, so nothing is copied yet.
    pub fn copied(map: &Map, selection: Selection) -> Self {
        Self { source: Some(Arc::new(map.clone())), selection }
    }

    /// The selection as it will be when the edit is made.
    pub fn in_place(selection: Selection) -> Self {
        Self { source: None, selection }
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn size(&self) -> IVec3 {
        self.selection.region().size()
    }

    /// Whether it was taken from a map, and has no block and no marker.
    pub fn is_blank(&self) -> bool {
        self.source.as_deref().is_some_and(|map| {
            self.selection.blocks(map).next().is_none()
                && self.selection.markers(map).next().is_none()
        })
    }

    /// Whether it was taken from a map, and holds a linked copy.
    pub fn has_copies(&self) -> bool {
        self.source.as_deref().is_some_and(|map| self.selection.copies(map).next().is_some())
    }

    pub(super) fn is_in_place(&self) -> bool {
        self.source.is_none()
    }

    pub(super) fn source<'a>(&'a self, target: &'a Map) -> &'a Map {
        self.source.as_deref().unwrap_or(target)
    }
}
