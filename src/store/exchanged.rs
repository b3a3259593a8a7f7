//! The version of each file that a project and its linked folder last had in common, and the one
//! that is on its way there.

use std::io;

use super::error::optional;
use super::fingerprint::digest;
use super::map_folder::{gunzip, gzip};
use super::{Library, ProjectKey, Storage};

pub(super) struct Exchanged<'a> {
    storage: &'a dyn Storage,
    folder: String,
}

#[derive(Clone, Copy)]
pub(super) enum Kept {
    Base,
    /// It is stored before it is written, so that a crash cannot make it look like a stranger's.
    Sent,
}

impl<'a> Exchanged<'a> {
    pub fn of(library: &'a Library, key: &ProjectKey) -> Self {
        Self { storage: &*library.storage, folder: key.hidden("exchanged") }
    }

    pub fn get(&self, kept: Kept, file: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(optional(self.storage.read(&self.path(kept, file)))?.and_then(|it| gunzip(&it)))
    }

    pub fn set(&self, kept: Kept, file: &str, bytes: &[u8]) -> io::Result<()> {
        self.storage.write(&self.path(kept, file), &gzip(bytes)?)
    }

    pub fn forget(&self, kept: Kept, file: &str) -> io::Result<()> {
        optional(self.storage.remove(&self.path(kept, file))).map(drop)
    }

    pub fn keep_only(&self, files: &[String]) -> io::Result<()> {
        let digests: Vec<_> = files.iter().map(|file| digest(file.as_bytes())).collect();
        let mut stale = self.storage.list(&self.folder)?;
        stale.retain(|it| !digests.iter().any(|digest| it.name.starts_with(digest)));
        stale.iter().try_for_each(|it| self.storage.remove(&format!("{}/{}", self.folder, it.name)))
    }

    fn path(&self, kept: Kept, file: &str) -> String {
        format!(
            "{}/{}.{}.gz",
            self.folder,
            digest(file.as_bytes()),
            ["base", "sent"][kept as usize]
        )
    }
}
