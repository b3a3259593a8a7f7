//! What is known of the ways through the open map.

use std::sync::Arc;

use bevy::prelude::*;

use crate::map::Map;
use crate::solve::Findings;

#[derive(Resource, Default)]
pub struct Routes {
    /// With the revision of the map that they are for. They stay while the next are sought.
    pub found: Option<(u64, Arc<Findings>)>,
    pub is_searching: bool,
    /// The map as it was when its builder last finished it.
    pub won: Option<Map>,
}

impl Routes {
    pub fn latest(&self) -> Option<&Arc<Findings>> {
        self.found.as_ref().map(|(_, findings)| findings)
    }

    pub fn findings_for(&self, map: &Map) -> Option<&Arc<Findings>> {
        self.found.as_ref().filter(|(revision, _)| *revision == map.revision()).map(|(_, it)| it)
    }

    pub fn is_won(&self, map: &Map) -> bool {
        self.won.as_ref() == Some(map)
    }
}
