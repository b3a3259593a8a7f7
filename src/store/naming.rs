//! Making, copying and renaming maps, each under a name that is free.

use super::error::Result;
use super::library::LibraryLock;
use super::links::FolderLink;
use super::map_folder::MapLock;
use super::name::with_suffix;
use super::stored::{parse, serialise};
use super::{Library, MapKey, ProjectKey, Summary};
use crate::map::Map;

impl Library {
    /// Adds a map, under the safe, unused name that is nearest to `wish`.
    pub fn create(&self, wish: &str, map: &Map) -> Result<MapKey> {
        self.create_in(None, wish, map)
    }

    /// The same within a project, which it joins when that is next settled.
    pub fn create_in(&self, project: Option<&ProjectKey>, wish: &str, map: &Map) -> Result<MapKey> {
        self.add_in(project, wish, &serialise(map, wish)?, Some(Summary::of(map)))
    }

    /// Adds a copy of a map, with its latest edits and none of its backups or notes.
    pub fn duplicate(&self, key: &MapKey) -> Result<MapKey> {
        let bytes = self.export(key)?;
        let summary = Summary::of(&parse(&bytes, key.file_name())?);
        let (project, name) = (key.project(), key.name());
        // After "Level 2" comes "Level 3".
        let is_numbered = name.rsplit_once(' ').is_some_and(|(_, end)| end.parse::<u16>().is_ok());
        let wish = if project.is_some() && is_numbered { name } else { with_suffix(&name, "copy") };
        self.add_in(project.as_ref(), &wish, &bytes, Some(summary))
    }

    /// Gives a closed map the safe, unused name that is nearest to `wish`.
    pub fn rename(&self, key: &MapKey, wish: &str) -> Result<MapKey> {
        if let Some(project) = key.project() {
            return self.rename_level(&project, key, wish);
        }
        self.move_among(&self.claim(key)?, key, None, wish)
    }

    /// Moves a map into a project or among the loose maps, with all that is kept for it.
    pub(super) fn move_among(
        &self,
        claim: &MapLock,
        key: &MapKey,
        project: Option<&ProjectKey>,
        wish: &str,
    ) -> Result<MapKey> {
        let exclusive = self.exclusive()?;
        self.file_info(key)?;
        let new = self.free_key(&exclusive, project, wish, Some(key))?;
        self.move_to(&exclusive, claim, key, &new)?;
        Ok(new)
    }

    pub(super) fn move_to(
        &self,
        exclusive: &LibraryLock,
        claim: &MapLock,
        key: &MapKey,
        new: &MapKey,
    ) -> Result<()> {
        if new != key {
            self.link(exclusive, new, claim.folder.id)?;
            self.storage.rename(key.path(), new.path())?;
            // The rename has happened; `tidy` removes a link that is left.
            let _ = self.unlink(exclusive, &FolderLink::new(key, claim.folder.id));
        }
        Ok(())
    }

    /// Stores `bytes` as a new map. There is no summary for bytes that do not load.
    pub(super) fn add(&self, wish: &str, bytes: &[u8], summary: Option<Summary>) -> Result<MapKey> {
        self.add_in(None, wish, bytes, summary)
    }

    pub(super) fn add_in(
        &self,
        project: Option<&ProjectKey>,
        wish: &str,
        bytes: &[u8],
        summary: Option<Summary>,
    ) -> Result<MapKey> {
        let exclusive = self.exclusive()?;
        let key = self.free_key(&exclusive, project, wish, None)?;
        self.storage.write(key.path(), bytes)?;
        // The map is stored, and what follows is made again when it is opened.
        if let (Some(summary), Ok(folder)) = (summary, self.folder_while(&exclusive, &key)) {
            drop(exclusive);
            let _ = self.back_up(&folder, bytes, summary.blocks);
            self.note_summary(&key, &folder, summary);
        }
        Ok(key)
    }

    /// Finds a key that has neither a file nor a link, unless it is `own`.
    pub(super) fn free_key(
        &self,
        exclusive: &LibraryLock,
        project: Option<&ProjectKey>,
        wish: &str,
        own: Option<&MapKey>,
    ) -> Result<MapKey> {
        let mut taken = self.taken(project, own)?;
        loop {
            let name = taken.free(wish);
            let key = MapKey::named_in(project, &name);
            match self.link_of(&key)? {
                Some(link) if own != Some(&key) && !self.retire(exclusive, &link)? => {
                    taken.insert(&name);
                }
                _ => return Ok(key),
            }
        }
    }
}
