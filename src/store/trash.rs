//! Deleting that can be undone, and the clearing up at start.
//!
//! A deleted map is its file, moved to `TIME-ID-NAME.ron` in the trash; its hidden folder stays put.
//! An entry with no name stands for the folder of a map that was removed from outside.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io;

use super::error::{Result, optional};
use super::library::Exclusive;
use super::links::Link;
use super::name::clean;
use super::side::JOURNAL;
use super::{Library, MapKey, Notice, StoreError};

const FOLDER: &str = ".voxpad/trash";
const KEPT_MS: u64 = 30 * 24 * 60 * 60 * 1000;

/// A map in the trash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trashed {
    name: String,
    deleted_ms: u64,
    pub(super) id: u64,
}

impl Trashed {
    /// What the map was called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// When it was deleted, in milliseconds since 1970.
    pub fn deleted_ms(&self) -> u64 {
        self.deleted_ms
    }

    fn path(&self) -> String {
        format!("{FOLDER}/{}-{}-{}.ron", self.deleted_ms, self.id, self.name)
    }

    fn from_file_name(file_name: &str) -> Option<Self> {
        let mut parts = file_name.strip_suffix(".ron")?.splitn(3, '-');
        let (deleted_ms, id) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        Some(Self { name: parts.next()?.into(), deleted_ms, id })
    }
}

impl Library {
    /// Moves a closed map to the trash, where it stays for 30 days.
    pub fn delete(&self, key: &MapKey) -> Result<Trashed> {
        let claim = self.claim(key)?;
        let exclusive = self.exclusive()?;
        let item = Trashed { name: key.name(), deleted_ms: self.now_ms(), id: claim.side.id };
        optional(self.storage.rename(key.file_name(), &item.path()))?
            .ok_or_else(|| StoreError::Missing(key.name()))?;
        // The map is in the trash; `tidy` removes a link that is left.
        let _ = self.unlink(&exclusive, &Link::new(key, item.id));
        Ok(item)
    }

    /// Brings a map back with its backups and notes, under a new name if the old one is taken.
    pub fn undelete(&self, item: &Trashed) -> Result<MapKey> {
        let exclusive = self.exclusive()?;
        if !self.all_trash()?.contains(item) {
            return Err(StoreError::Missing(item.name.clone()));
        }
        let key = self.vacate(&exclusive, &item.name, None)?;
        self.link(&exclusive, &key, item.id)?;
        self.storage.rename(&item.path(), key.file_name())?;
        Ok(key)
    }

    /// The maps in the trash, last deleted first.
    pub fn trash(&self) -> Result<Vec<Trashed>> {
        let mut items = self.all_trash()?;
        items.retain(|item| !item.name.is_empty());
        items.sort_by_key(|item| Reverse(item.deleted_ms));
        Ok(items)
    }

    /// Removes a map from the trash for good, with its backups.
    pub fn purge(&self, item: &Trashed) -> Result<()> {
        let exclusive = self.exclusive()?;
        if !self.all_trash()?.contains(item) {
            return Ok(());
        }
        // With no name it can no longer be brought back, so no kill leaves half a map on offer.
        if !item.name.is_empty() {
            self.storage.rename(&item.path(), &nameless(item).path())?;
        }
        if !self.has_owner(&exclusive, item.id)? {
            self.side_with_id(item.id).remove_all()?;
        }
        Ok(self.storage.remove(&nameless(item).path())?)
    }

    /// Empties the trash of maps deleted over 30 days ago, clears up after operations that were
    /// cut short, and recovers the edits of maps that were removed from outside. Call it at start.
    pub fn tidy(&self) -> Result<Vec<Notice>> {
        let expired = |item: &&Trashed| self.now_ms().saturating_sub(item.deleted_ms) > KEPT_MS;
        self.all_trash()?.iter().filter(expired).try_for_each(|item| self.purge(item))?;

        let mut notices = Vec::new();
        for link in self.links_where(false)? {
            if self.retire_if_loose(&link)? {
                continue;
            }
            let Some(claim) = self.side_with_id(link.id).try_claim()? else { continue };
            if let Some(journal) = claim.side.read(JOURNAL)? {
                let name = clean(&String::from_utf8_lossy(&self.storage.read(&link.path())?));
                notices.push(self.rescue(&claim, &name, &journal)?);
            }
            drop(claim);
            self.retire_if_loose(&link)?;
        }
        Ok(notices)
    }

    pub(super) fn all_trash(&self) -> io::Result<Vec<Trashed>> {
        let files = self.storage.list(FOLDER)?;
        Ok(files.iter().filter_map(|file| Trashed::from_file_name(&file.name)).collect())
    }

    /// Removes a link that has no file. False if it must stay: its map is open, or has a journal.
    pub(super) fn retire(&self, exclusive: &Exclusive, link: &Link) -> Result<bool> {
        if self.has_owner(exclusive, link.id)? {
            self.unlink(exclusive, link)?;
            return Ok(true);
        }
        let side = self.side_with_id(link.id);
        if side.try_claim()?.is_none() || side.journal_info()?.is_some() {
            return Ok(false);
        }
        let item = Trashed { name: String::new(), deleted_ms: self.now_ms(), id: link.id };
        self.storage.rename(&link.path(), &item.path())?;
        Ok(true)
    }

    fn retire_if_loose(&self, link: &Link) -> Result<bool> {
        let exclusive = self.exclusive()?;
        Ok(!self.links_where(false)?.contains(link) || self.retire(&exclusive, link)?)
    }

    /// Whether a map, in the library or in the trash, uses the folder with this number.
    fn has_owner(&self, _: &Exclusive, id: u64) -> Result<bool> {
        Ok(self.links_where(true)?.iter().any(|link| link.id == id)
            || self.trash()?.iter().any(|item| item.id == id))
    }

    fn links_where(&self, has_file: bool) -> io::Result<Vec<Link>> {
        let files: HashSet<_> = self.files()?.iter().map(|(key, _)| Link::digest_of(key)).collect();
        let mut links = self.links()?;
        links.retain(|link| files.contains(&link.digest) == has_file);
        Ok(links)
    }
}

fn nameless(item: &Trashed) -> Trashed {
    Trashed { name: String::new(), ..*item }
}
