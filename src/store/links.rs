//! Ties each map's file to its hidden folder.
//!
//! A link is a file named `DIGEST-ID`, after the digest of the map's file name and the folder's
//! number. The name says it all, so one listing reads every link and none can be damaged. Its
//! contents, the map's name, only label work that is recovered. A link that has no file is
//! harmless: operations make the new link first, move the map, and remove the old link last.

use std::collections::HashSet;
use std::io;

use super::error::{Result, optional};
use super::fingerprint::digest;
use super::library::LibraryLock;
use super::map_folder::{MapFolder, MapLock};
use super::{Library, MapKey};

const FOLDER: &str = ".voxpad/links";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FolderLink {
    pub digest: String,
    pub id: u64,
}

impl FolderLink {
    pub fn new(key: &MapKey, id: u64) -> Self {
        Self { digest: Self::digest_of(key), id }
    }

    pub fn digest_of(key: &MapKey) -> String {
        digest(key.path().as_bytes())
    }

    pub fn path(&self) -> String {
        format!("{FOLDER}/{}-{}", self.digest, self.id)
    }
}

impl Library {
    pub(super) fn links(&self) -> io::Result<Vec<FolderLink>> {
        let parse = |name: &str| {
            let (digest, id) = name.split_once('-')?;
            Some(FolderLink { digest: digest.into(), id: id.parse().ok()? })
        };
        Ok(self.storage.list(FOLDER)?.iter().filter_map(|file| parse(&file.name)).collect())
    }

    pub(super) fn link_of(&self, key: &MapKey) -> io::Result<Option<FolderLink>> {
        let digest = FolderLink::digest_of(key);
        Ok(self.links()?.into_iter().find(|link| link.digest == digest))
    }

    pub(super) fn folder_with_id(&self, id: u64) -> MapFolder {
        MapFolder { storage: self.storage.clone(), id }
    }

    /// `None` for a file that came from outside and has not been touched yet.
    pub(super) fn existing_folder(&self, key: &MapKey) -> io::Result<Option<MapFolder>> {
        Ok(self.link_of(key)?.map(|link| self.folder_with_id(link.id)))
    }

    /// The map's folder, which is made if it has none.
    pub(super) fn folder(&self, key: &MapKey) -> Result<MapFolder> {
        if let Some(folder) = self.existing_folder(key)? {
            return Ok(folder);
        }
        let exclusive = self.exclusive()?;
        self.file_info(key)?;
        self.folder_while(&exclusive, key)
    }

    pub(super) fn folder_while(&self, exclusive: &LibraryLock, key: &MapKey) -> Result<MapFolder> {
        if let Some(folder) = self.existing_folder(key)? {
            return Ok(folder);
        }
        let linked = self.links()?.into_iter().map(|link| link.id);
        let used: Vec<_> = linked.chain(self.all_trash()?.iter().map(|item| item.id)).collect();
        let mut id = self.now_ms();
        while used.contains(&id) || !self.folder_with_id(id).files()?.is_empty() {
            id += 1;
        }
        self.link(exclusive, key, id)?;
        Ok(self.folder_with_id(id))
    }

    pub(super) fn claim(&self, key: &MapKey) -> Result<MapLock> {
        self.folder(key)?.claim(key)
    }

    pub(super) fn link(&self, _: &LibraryLock, key: &MapKey, id: u64) -> io::Result<()> {
        self.storage.write(&FolderLink::new(key, id).path(), key.name().as_bytes())
    }

    pub(super) fn unlink(&self, _: &LibraryLock, link: &FolderLink) -> io::Result<()> {
        optional(self.storage.remove(&link.path())).map(drop)
    }

    /// Removes a link that has no file. False if it must stay: its map is open, or has a journal.
    pub(super) fn retire(&self, exclusive: &LibraryLock, link: &FolderLink) -> Result<bool> {
        if self.has_owner(exclusive, link.id)? {
            self.unlink(exclusive, link)?;
            return Ok(true);
        }
        let folder = self.folder_with_id(link.id);
        if folder.try_claim()?.is_none() || folder.journal_info()?.is_some() {
            return Ok(false);
        }
        let item = self.trashed_now(String::new(), link.id);
        self.storage.rename(&link.path(), &item.path())?;
        Ok(true)
    }

    /// Whether a map, in the library or in the trash, uses the folder with this number.
    pub(super) fn has_owner(&self, _: &LibraryLock, id: u64) -> Result<bool> {
        Ok(self.links_where(true)?.iter().any(|link| link.id == id)
            || self.all_trash()?.iter().any(|item| item.id == id && !item.name.is_empty()))
    }

    pub(super) fn links_where(&self, has_file: bool) -> io::Result<Vec<FolderLink>> {
        let files: HashSet<_> =
            self.files()?.iter().map(|(key, _)| FolderLink::digest_of(key)).collect();
        let mut links = self.links()?;
        links.retain(|link| files.contains(&link.digest) == has_file);
        Ok(links)
    }
}
