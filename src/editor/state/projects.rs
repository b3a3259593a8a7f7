//! The user's projects, and how each stands with its levels and its linked folder.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bevy::prelude::*;

use crate::edit::{Conflict, Incoming};
use crate::store::{Arrival, ArrivalId, MapKey, ProjectEntry, ProjectKey};
use crate::text::Text;

#[derive(Resource, Default)]
pub struct Projects {
    pub all: Vec<ProjectEntry>,
    /// The one whose levels Home shows, and that new maps go into.
    pub shown: Option<ProjectKey>,
    pub standings: BTreeMap<ProjectKey, Standing>,
    /// Those that wait to be settled.
    pub due: BTreeSet<ProjectKey>,
    /// The one that is being settled.
    pub busy: Option<ProjectKey>,
    /// What the open map has yet to take in.
    pub merging: Option<Merging>,
}

#[derive(Clone, Default)]
pub struct Standing {
    pub problems: Vec<Text>,
    /// The levels that wait for the user to choose a side.
    pub disputed: Vec<String>,
    /// In the project's own file.
    pub conflicts: Vec<Conflict>,
    /// These three go with the next round.
    pub answered: Option<ArrivalId>,
    pub takes_theirs: Option<bool>,
    pub may_ask: bool,
}

/// Another version of a map, from a linked folder, from its project or from a file.
#[derive(Clone, Debug)]
pub struct Merging {
    pub key: MapKey,
    pub incoming: Arc<Incoming>,
    pub conflicts: Arc<[Conflict]>,
    pub source: MergeSource,
}

#[derive(Clone, Debug)]
pub enum MergeSource {
    Project,
    Folder(ArrivalId),
    File(Arc<[u8]>),
}

impl From<Arrival> for Merging {
    fn from(Arrival { key, incoming, conflicts, id }: Arrival) -> Self {
        let source = id.map_or(MergeSource::Project, MergeSource::Folder);
        Self { key, incoming: Arc::new(incoming), conflicts: conflicts.into(), source }
    }
}

impl Projects {
    pub fn get(&self, key: &ProjectKey) -> Option<&ProjectEntry> {
        self.all.iter().find(|it| it.key == *key)
    }

    pub fn shown(&self) -> Option<&ProjectEntry> {
        self.get(self.shown.as_ref()?)
    }

    pub fn of(&self, level: Option<&MapKey>) -> Option<&ProjectEntry> {
        self.get(&level?.project()?)
    }

    pub fn standing(&mut self, key: &ProjectKey) -> &mut Standing {
        self.standings.entry(key.clone()).or_default()
    }

    /// The conflicts in this map that wait for an answer.
    pub fn dispute(&self, map: Option<&MapKey>) -> Option<&Merging> {
        self.merging.as_ref().filter(|it| Some(&it.key) == map && !it.conflicts.is_empty())
    }
}
