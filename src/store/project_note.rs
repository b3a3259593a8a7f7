//! What the library remembers of each project, beside its file. A project exists by its note.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::error::Result;
use super::{ExportDestination, Library, MapKey, ProjectKey};
use crate::check::Doorways;

const FOLDER: &str = ".voxpad/projects";

/// It is stored: add only fields that have a default.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct ProjectNote {
    /// These two repeat the project's file, so that Home need not read it.
    pub name: String,
    pub order: Vec<String>,
    /// It comes back with any of its levels from the trash.
    pub is_deleted: bool,
    pub link: Option<ExportDestination>,
    pub levels: BTreeMap<String, LevelNote>,
}

/// What spares reading a level that has not changed.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct LevelNote {
    /// The level's version, and the fingerprint of the project, when the two were last in step.
    pub in_step: (String, String),
    /// Its version when it was last found to be what the linked folder has.
    pub exchanged: String,
    pub doorways: Doorways,
}

/// A project, as it stood when it was last settled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProjectEntry {
    pub key: ProjectKey,
    pub name: String,
    pub levels: Vec<String>,
    pub doorways: BTreeMap<String, Doorways>,
    pub link: Option<ExportDestination>,
}

impl ProjectEntry {
    pub(super) fn of(key: &ProjectKey, note: &ProjectNote) -> Self {
        let name = if note.name.is_empty() { &key.0 } else { &note.name }.clone();
        let doorways = note.levels.iter().map(|(name, it)| (name.clone(), it.doorways.clone()));
        Self {
            key: key.clone(),
            name,
            levels: note.order.clone(),
            doorways: doorways.collect(),
            link: note.link.clone(),
        }
    }

    /// From 0; after the last for a level that is not listed yet.
    pub fn place_of(&self, level: &MapKey) -> usize {
        self.levels.iter().position(|it| Some(&**it) == level.level()).unwrap_or(self.levels.len())
    }
}

impl ProjectKey {
    /// Where the library keeps a file of its own for this project.
    pub(super) fn hidden(&self, name: &str) -> String {
        format!("{FOLDER}/{}/{name}", self.0)
    }

    fn note(&self) -> String {
        format!("{FOLDER}/{}.ron", self.0)
    }
}

impl Library {
    /// In the order of their names. It reads no level.
    pub fn projects(&self) -> Result<Vec<ProjectEntry>> {
        let mut projects = Vec::new();
        for key in self.project_keys()? {
            let note = self.project_note(&key);
            if !note.is_deleted || !self.files_in(Some(&key))?.is_empty() {
                projects.push(ProjectEntry::of(&key, &note));
            }
        }
        projects.sort_by_cached_key(|it| (it.name.to_lowercase(), it.key.clone()));
        Ok(projects)
    }

    pub(super) fn project_keys(&self) -> io::Result<Vec<ProjectKey>> {
        let notes = self.storage.list(FOLDER)?.into_iter();
        Ok(notes.filter_map(|it| Some(ProjectKey(it.name.strip_suffix(".ron")?.into()))).collect())
    }

    pub(super) fn project_note(&self, key: &ProjectKey) -> ProjectNote {
        self.read_note(&key.note()).unwrap_or_default()
    }

    pub(super) fn update_project_note(
        &self,
        key: &ProjectKey,
        change: impl FnOnce(&mut ProjectNote),
    ) -> io::Result<()> {
        self.update_note(&key.note(), change)
    }
}
