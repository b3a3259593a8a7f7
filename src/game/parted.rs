//! Each map as a game has it: with the blocks of its gates and movers taken out.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::VoxpadMap;
use crate::map::{Edit, Map};
use crate::play::Parted;

/// By asset, with the map that each was made from. They are made by the first to ask, so that they
/// are never a frame late.
#[derive(Resource, Default)]
pub struct KnownParts {
    /// Leaves gates and movers in the map, as an editor shows them.
    pub keeps_whole: bool,
    made: Mutex<HashMap<AssetId<Map>, Made>>,
}

struct Made {
    from: Map,
    is_whole: bool,
    parted: Arc<Parted>,
}

#[derive(SystemParam)]
pub struct PartedMaps<'w> {
    assets: Res<'w, Assets<Map>>,
    known: Res<'w, KnownParts>,
}

impl PartedMaps<'_> {
    pub fn whole(&self, shown: &VoxpadMap) -> Option<&Map> {
        self.assets.get(shown.handle())
    }

    /// `None` until it has loaded.
    pub fn get(&self, shown: &VoxpadMap) -> Option<Arc<Parted>> {
        let map = self.whole(shown)?;
        let is_whole = self.known.keeps_whole || map.marker_set().owners().next().is_none();
        let mut made = self.known.made.lock().unwrap_or_else(PoisonError::into_inner);
        let parted = match made.get(&shown.handle().id()).filter(|old| old.is_whole == is_whole) {
            Some(old) if old.from.revision() == map.revision() => return Some(old.parted.clone()),
            _ if is_whole => Parted { fixed: map.clone(), pieces: Vec::new() },
            // A game may set the time of day in every frame, which must mesh nothing.
            Some(old)
                if old.from.marker_set() == map.marker_set() && old.from.has_blocks_of(map) =>
            {
                let mut parted = Parted::clone(&old.parted);
                parted.fixed.apply(&Edit::default().with_settings(map.settings().clone())).ok()?;
                parted
            }
            _ => Parted::of(map),
        };
        let parted = Arc::new(parted);
        made.insert(
            shown.handle().id(),
            Made { from: map.clone(), is_whole, parted: parted.clone() },
        );
        Some(parted)
    }
}

pub(super) fn forget_unloaded(maps: PartedMaps) {
    let mut made = maps.known.made.lock().unwrap_or_else(PoisonError::into_inner);
    made.retain(|&id, _| maps.assets.contains(id));
}
