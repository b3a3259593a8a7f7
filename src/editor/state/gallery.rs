//! The user's maps, as Home shows them.

use std::sync::Arc;

use bevy::prelude::*;

use crate::art::Pixels;
use crate::store::MapEntry;

/// In pixels, across and down.
pub const THUMBNAIL_SIZE: [usize; 2] = [400, 320];

#[derive(Resource, Default)]
pub struct Gallery {
    /// `None` until the maps have been listed.
    pub cards: Option<Vec<Card>>,
}

pub struct Card {
    pub entry: MapEntry,
    /// `None` until it has been drawn; an error if the map cannot be read.
    pub picture: Option<Result<Arc<Pixels>, ()>>,
}
