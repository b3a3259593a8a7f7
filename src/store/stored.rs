//! Reads a library map as it is stored: its file, and the journal on top of it.
//!
//! Reading takes no lock and writes nothing, so it is safe while the map is open elsewhere.

use super::error::{Result, optional};
use super::fingerprint::Fingerprint;
use super::journal::Journal;
use super::map_folder::{BASE_COPY, JOURNAL, MapFolder};
use super::{FileInfo, Library, MapKey, StoreError};
use crate::format::{self, MAX_FILE_BYTES};
use crate::map::Map;
use crate::text::{Text, text};

pub(super) struct StoredMap {
    pub info: FileInfo,
    pub file: Vec<u8>,
    pub fingerprint: Fingerprint,
    /// Empty if there is none.
    pub journal: Vec<u8>,
}

/// How a journal stands to the file beside it.
pub(super) enum JournalState<'a> {
    /// There is none, or the file already holds its edits.
    Spent,
    Applies(Journal<'a>),
    /// It has edits to a file that was since replaced or damaged.
    Orphaned(Journal<'a>),
    Unreadable,
}

impl StoredMap {
    pub fn journal_state(&self) -> JournalState<'_> {
        match Journal::parse(&self.journal) {
            None if self.journal.is_empty() => JournalState::Spent,
            None => JournalState::Unreadable,
            Some(journal) if journal.successor == Some(self.fingerprint) => JournalState::Spent,
            Some(journal) if journal.base == self.fingerprint => JournalState::Applies(journal),
            Some(journal) if journal.has_edits() || journal.is_damaged => {
                JournalState::Orphaned(journal)
            }
            Some(_) => JournalState::Spent,
        }
    }

    /// The map with its latest edits, and whether all that applied to it could be read.
    pub fn load(&self) -> Result<(Map, bool)> {
        let mut map = parse(&self.file, &self.info.name)?;
        let whole = match self.journal_state() {
            JournalState::Applies(journal) => journal.replay(&mut map) && !journal.is_damaged,
            JournalState::Unreadable => false,
            JournalState::Spent | JournalState::Orphaned(_) => true,
        };
        Ok((map, whole))
    }

    /// The map's file with its latest edits.
    pub fn into_bytes(self) -> Result<Vec<u8>> {
        match self.journal_state() {
            JournalState::Applies(_) => serialise(&self.load()?.0, &self.info.name),
            _ => Ok(with_missing_mark(&self.file).unwrap_or(self.file)),
        }
    }
}

impl Library {
    /// A map as RON, with every edit that has been saved. A damaged file is given as it is.
    pub fn export(&self, key: &MapKey) -> Result<Vec<u8>> {
        self.read(key)?.into_bytes()
    }

    /// A map with every edit that has been saved, to look at. To edit it, use `open`.
    pub fn load(&self, key: &MapKey) -> Result<Map> {
        Ok(self.read(key)?.load()?.0)
    }

    pub(super) fn read(&self, key: &MapKey) -> Result<StoredMap> {
        // The journal first: if it is folded meanwhile, the file that is read next holds its edits.
        let journal = match self.existing_folder(key)? {
            Some(folder) => folder.read(JOURNAL)?.unwrap_or_default(),
            None => Vec::new(),
        };
        if Journal::is_newer(&journal) {
            return Err(StoreError::damaged(text!("store-newer-edits", name = key.name())));
        }
        let (info, file) = self.read_file(key)?;
        Ok(StoredMap { info, fingerprint: Fingerprint::of(&file), file, journal })
    }

    pub(super) fn read_file(&self, key: &MapKey) -> Result<(FileInfo, Vec<u8>)> {
        let info = self.file_info(key)?;
        if info.len > MAX_FILE_BYTES {
            return Err(StoreError::TooLarge(key.name()));
        }
        let file = optional(self.storage.read(key.path()))?;
        Ok((info, file.ok_or_else(|| StoreError::Missing(key.name()))?))
    }
}

/// The map that an orphaned journal describes, if the copy of its base is sound.
pub(super) fn rebuild(folder: &MapFolder, journal: &Journal) -> Result<Option<Map>> {
    let base = folder.read_gzip(BASE_COPY)?.filter(|base| Fingerprint::of(base) == journal.base);
    let mut map = base.and_then(|base| parse(&base, BASE_COPY).ok());
    if map.as_mut().is_some_and(|map| !journal.replay(map)) {
        return Ok(None);
    }
    Ok(map)
}

/// A file that the library holds.
pub(super) fn parse(bytes: &[u8], file_name: &str) -> Result<Map> {
    parse_outside(with_missing_mark(bytes).as_deref().unwrap_or(bytes), file_name)
}

/// Release 0.1 imported UTF-16 that had no byte-order mark, and stored the file as it came.
fn with_missing_mark(bytes: &[u8]) -> Option<Vec<u8>> {
    let mark = match bytes {
        [1..0x80, 0, 1..0x80, 0, ..] => b"\xff\xfe",
        [0, 1..0x80, 0, 1..0x80, ..] => b"\xfe\xff",
        _ => return None,
    };
    Some([mark, bytes].concat())
}

/// A file from outside the library, which must be one that a game can load.
pub(super) fn parse_outside(bytes: &[u8], file_name: &str) -> Result<Map> {
    format::read(bytes, file_name).map_err(|error| StoreError::damaged(Text::verbatim(error)))
}

/// Refuses to make a file that could not be read back.
pub(super) fn serialise(map: &Map, name: &str) -> Result<Vec<u8>> {
    format::try_write(map).map_err(|_| StoreError::TooLarge(name.into()))
}
