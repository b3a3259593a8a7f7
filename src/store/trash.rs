//! Deleting that can be undone.

use std::cmp::Reverse;

use super::error::{Result, optional};
use super::library::LibraryLock;
use super::links::FolderLink;
use super::map_folder::MapLock;
use super::name::clean;
use super::{Library, MapKey, ProjectKey, StoreError, Trashed};

/// In the folder of a level that is in the trash: the project that it goes back to.
const HOME: &str = "project";

impl Library {
    /// Moves a closed map to the trash, where it stays for 30 days.
    pub fn delete(&self, key: &MapKey) -> Result<Trashed> {
        let claim = self.claim(key)?;
        key.project().iter().try_for_each(|project| self.unlist(project, key))?;
        self.trash_map(&claim, key)
    }

    pub(super) fn trash_map(&self, claim: &MapLock, key: &MapKey) -> Result<Trashed> {
        match key.project() {
            Some(project) => claim.folder.write(HOME, project.0.as_bytes())?,
            None => claim.folder.remove(HOME)?,
        }
        let exclusive = self.exclusive()?;
        let item = self.trashed_now(key.name(), claim.folder.id);
        optional(self.storage.rename(key.path(), &item.path()))?
            .ok_or_else(|| StoreError::Missing(key.name()))?;
        // The map is in the trash; `tidy` removes a link that is left.
        let _ = self.unlink(&exclusive, &FolderLink::new(key, item.id));
        Ok(item)
    }

    /// Brings a map back with its backups and notes, under a new name if the old one is taken.
    pub fn undelete(&self, item: &Trashed) -> Result<MapKey> {
        let exclusive = self.exclusive()?;
        if !self.all_trash()?.contains(item) {
            return Err(StoreError::Missing(item.name.clone()));
        }
        let home = self.folder_with_id(item.id).read(HOME)?;
        let home = home.map(|name| ProjectKey(clean(&String::from_utf8_lossy(&name))));
        home.iter().try_for_each(|project| {
            self.update_project_note(project, |it| it.is_deleted = false)
        })?;
        let key = self.free_key(&exclusive, home.as_ref(), &item.name, None)?;
        self.link(&exclusive, &key, item.id)?;
        self.storage.rename(&item.path(), key.path())?;
        Ok(key)
    }

    /// The maps and stamps in the trash, last deleted first.
    pub fn trash(&self) -> Result<Vec<Trashed>> {
        let mut items = [self.all_trash()?, self.trashed_stamps()?].concat();
        items.retain(|item| !item.name.is_empty());
        items.sort_by_key(|item| Reverse(item.deleted_ms));
        Ok(items)
    }

    /// Removes a stamp, or a map with its backups, from the trash for good.
    pub fn purge(&self, item: &Trashed) -> Result<()> {
        let exclusive = self.exclusive()?;
        if item.is_stamp {
            return Ok(optional(self.storage.remove(&item.path())).map(drop)?);
        }
        if !self.all_trash()?.contains(item) {
            return Ok(());
        }
        // With no name it can no longer be brought back, so no kill leaves half a map on offer.
        if !item.name.is_empty() {
            self.storage.rename(&item.path(), &nameless(item).path())?;
        }
        if !self.has_owner(&exclusive, item.id)? {
            self.folder_with_id(item.id).remove_all()?;
        }
        Ok(self.storage.remove(&nameless(item).path())?)
    }

    /// Moves the file of a stamp to the trash.
    pub(super) fn trash_stamp(&self, _: &LibraryLock, name: &str, path: &str) -> Result<Trashed> {
        let last = self.trashed_stamps()?.iter().map(|item| item.id).max();
        let id = last.map_or(0, |id| id.wrapping_add(1));
        let item = Trashed { is_stamp: true, ..self.trashed_now(name.into(), id) };
        self.storage.rename(path, &item.path())?;
        Ok(item)
    }
}

fn nameless(item: &Trashed) -> Trashed {
    Trashed { name: String::new(), ..*item }
}
