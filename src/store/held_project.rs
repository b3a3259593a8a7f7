//! A project while it is being changed: its file, its note, and the lock on both.

use super::error::{Result, optional};
use super::map_folder::PUBLISHED;
use super::project_note::ProjectNote;
use super::stored::{parse, serialise};
use super::{Library, LockGuard, MapKey, ProjectKey, StoreError};
use crate::format::{self, PROJECT_FILE};
use crate::map::{Map, Project};
use crate::project::publish;
use crate::text::Text;

pub(super) struct HeldProject<'a> {
    pub library: &'a Library,
    pub key: ProjectKey,
    pub project: Project,
    pub note: ProjectNote,
    /// The file as it is stored, and what that says. Its comments stay until the project changes.
    pub stored: (Vec<u8>, Project),
    _lock: LockGuard,
}

pub(super) fn parse_project(bytes: &[u8], name: &str) -> Result<Project> {
    format::read_project(bytes, name).map_err(|error| StoreError::damaged(Text::verbatim(error)))
}

impl<'a> HeldProject<'a> {
    pub fn of(library: &'a Library, key: &ProjectKey) -> Result<Self> {
        let lock = library.storage.try_lock(&key.hidden("lock"))?.ok_or(StoreError::Busy)?;
        let note = library.project_note(key);
        let bytes = optional(library.storage.read(&key.path_of(PROJECT_FILE)))?;
        let bytes = bytes.unwrap_or_else(|| format::write_project(&Project::new(&note.name)));
        let project = parse_project(&bytes, PROJECT_FILE)?;
        Ok(Self {
            library,
            key: key.clone(),
            stored: (bytes, project.clone()),
            project,
            note,
            _lock: lock,
        })
    }

    /// Stores the project, if it has changed. That must come before any level follows it.
    pub fn save(&mut self) -> Result<()> {
        if self.project != self.stored.1 {
            self.store(format::write_project(&self.project))?;
        }
        Ok(())
    }

    /// `bytes` must say what `project` does.
    pub fn store(&mut self, bytes: Vec<u8>) -> Result<()> {
        self.library.storage.write(&self.key.path_of(PROJECT_FILE), &bytes)?;
        self.stored = (bytes, self.project.clone());
        Ok(())
    }

    pub fn finish(&mut self) -> Result<()> {
        self.save()?;
        (self.note.name, self.note.order) =
            (self.project.name.clone(), self.project.levels.clone());
        Ok(self.library.update_project_note(&self.key, |note| *note = self.note.clone())?)
    }

    /// Takes in what has been done to the shared parts in a level that is open, or was.
    pub fn publish_from(&mut self, key: &MapKey, open: Option<&Map>) -> Result<()> {
        let Some(folder) = self.library.existing_folder(key)? else { return Ok(()) };
        let Some(before) = folder.read_gzip(PUBLISHED)? else { return Ok(()) };
        let (before, claim) = (parse(&before, PUBLISHED)?, folder.try_claim()?);
        let after = match open.filter(|_| claim.is_none()) {
            Some(map) => map.shared_parts(),
            None => self.library.load(key)?.shared_parts(),
        };
        if after != before {
            publish(&mut self.project, &before, &after)
                .map_err(|it| StoreError::refused(&key.name(), it))?;
            self.save()?;
        }
        match claim {
            Some(_) => folder.remove(PUBLISHED)?,
            None if after != before => {
                folder.write_gzip(PUBLISHED, &serialise(&after, PUBLISHED)?)?
            }
            None => {}
        }
        Ok(())
    }
}
