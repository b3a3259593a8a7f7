//! The hidden folder of one map. It is named by a number, so a rename moves none of it.

use std::io::{self, Read, Write};
use std::sync::Arc;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use super::error::{Result, optional};
use super::{FileInfo, LockGuard, MapKey, Storage, StoreError};
use crate::format::MAX_FILE_BYTES;

pub(super) const JOURNAL: &str = "journal";
/// A copy of the file that the journal builds on, in case that file is replaced or damaged.
pub(super) const BASE_COPY: &str = "base.ron.gz";
pub(super) const HISTORY: &str = "history";
/// While a level is open, and until that has been looked at again: its shared parts as its project
/// last saw them. What differs from this was done in the level, and goes to the project.
pub(super) const PUBLISHED: &str = "published.ron.gz";
const LOCK: &str = "lock";

#[derive(Clone)]
pub(super) struct MapFolder {
    pub storage: Arc<dyn Storage>,
    pub id: u64,
}

/// The right to change a map, which one opener has at a time.
pub(super) struct MapLock {
    pub folder: MapFolder,
    _lock: LockGuard,
}

impl MapFolder {
    pub fn path(&self, name: &str) -> String {
        format!("{}/{name}", self.root())
    }

    fn root(&self) -> String {
        format!(".voxpad/maps/{}", self.id)
    }

    pub fn files(&self) -> io::Result<Vec<FileInfo>> {
        self.storage.list(&self.root())
    }

    pub fn journal_info(&self) -> io::Result<Option<FileInfo>> {
        Ok(self.files()?.into_iter().find(|file| file.name == JOURNAL))
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        optional(self.storage.read(&self.path(name)))
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.storage.write(&self.path(name), bytes)
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        optional(self.storage.remove(&self.path(name))).map(drop)
    }

    pub fn write_gzip(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.write(name, &gzip(bytes)?)
    }

    /// `None` if the file is missing or damaged.
    pub fn read_gzip(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.read(name)?.and_then(|packed| gunzip(&packed)))
    }

    pub fn try_claim(&self) -> io::Result<Option<MapLock>> {
        let lock = self.storage.try_lock(&self.path(LOCK))?;
        Ok(lock.map(|lock| MapLock { folder: self.clone(), _lock: lock }))
    }

    pub fn claim(&self, key: &MapKey) -> Result<MapLock> {
        self.try_claim()?.ok_or_else(|| StoreError::InUse(key.name()))
    }

    pub fn remove_all(&self) -> io::Result<()> {
        self.files()?.iter().try_for_each(|file| self.remove(&file.name))
    }
}

pub(super) fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes)?;
    encoder.finish()
}

/// `None` if it is damaged.
pub(super) fn gunzip(packed: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    GzDecoder::new(packed).take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).ok().map(|_| bytes)
}
