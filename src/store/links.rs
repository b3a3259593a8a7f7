//! Ties each map's file to its hidden folder.
//!
//! A link is a file named `DIGEST-ID`, after the digest of the map's file name and the folder's
//! number. The name says it all, so one listing reads every link and none can be damaged. Its
//! contents, the map's name, only label work that is recovered. A link that has no file is
//! harmless: operations make the new link first, move the map, and remove the old link last.

use std::io;

use super::error::{Result, optional};
use super::fingerprint::digest;
use super::library::Exclusive;
use super::side::{Claim, Side};
use super::{Library, MapKey};

const FOLDER: &str = ".voxpad/links";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Link {
    pub digest: String,
    pub id: u64,
}

impl Link {
    pub fn new(key: &MapKey, id: u64) -> Self {
        Self { digest: Self::digest_of(key), id }
    }

    pub fn digest_of(key: &MapKey) -> String {
        digest(key.file_name().as_bytes())
    }

    pub fn path(&self) -> String {
        format!("{FOLDER}/{}-{}", self.digest, self.id)
    }
}

impl Library {
    pub(super) fn links(&self) -> io::Result<Vec<Link>> {
        let parse = |name: &str| {
            let (digest, id) = name.split_once('-')?;
            Some(Link { digest: digest.into(), id: id.parse().ok()? })
        };
        Ok(self.storage.list(FOLDER)?.iter().filter_map(|file| parse(&file.name)).collect())
    }

    pub(super) fn link_of(&self, key: &MapKey) -> io::Result<Option<Link>> {
        let digest = Link::digest_of(key);
        Ok(self.links()?.into_iter().find(|link| link.digest == digest))
    }

    pub(super) fn side_with_id(&self, id: u64) -> Side {
        Side { storage: self.storage.clone(), id }
    }

    /// `None` for a file that came from outside and has not been touched yet.
    pub(super) fn existing_side(&self, key: &MapKey) -> io::Result<Option<Side>> {
        Ok(self.link_of(key)?.map(|link| self.side_with_id(link.id)))
    }

    /// The map's folder, which is made if it has none.
    pub(super) fn side(&self, key: &MapKey) -> Result<Side> {
        if let Some(side) = self.existing_side(key)? {
            return Ok(side);
        }
        let exclusive = self.exclusive()?;
        self.file_info(key)?;
        self.side_while(&exclusive, key)
    }

    pub(super) fn side_while(&self, exclusive: &Exclusive, key: &MapKey) -> Result<Side> {
        if let Some(side) = self.existing_side(key)? {
            return Ok(side);
        }
        let linked = self.links()?.into_iter().map(|link| link.id);
        let used: Vec<_> = linked.chain(self.all_trash()?.iter().map(|item| item.id)).collect();
        let mut id = self.now_ms();
        while used.contains(&id) || !self.side_with_id(id).files()?.is_empty() {
            id += 1;
        }
        self.link(exclusive, key, id)?;
        Ok(self.side_with_id(id))
    }

    pub(super) fn claim(&self, key: &MapKey) -> Result<Claim> {
        self.side(key)?.claim(key)
    }

    pub(super) fn link(&self, _: &Exclusive, key: &MapKey, id: u64) -> io::Result<()> {
        self.storage.write(&Link::new(key, id).path(), key.name().as_bytes())
    }

    pub(super) fn unlink(&self, _: &Exclusive, link: &Link) -> io::Result<()> {
        optional(self.storage.remove(&link.path())).map(drop)
    }
}
