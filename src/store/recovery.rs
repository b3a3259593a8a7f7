//! Finds a home for edits whose file was replaced, removed or damaged.
//!
//! A journal is removed only after its edits are stored somewhere else.

use std::fmt;

use super::error::Result;
use super::journal::Journal;
use super::map_folder::{BASE_COPY, JOURNAL, MapFolder, MapLock, PUBLISHED};
use super::name::with_suffix;
use super::stored::{JournalState, StoredMap, parse, rebuild, serialise};
use super::{Backup, Library, MapKey, Summary};
use crate::text::{Text, text};

/// Something that the user should be told. It shows as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecoveryNotice {
    /// A map's file was replaced or removed from outside; its own latest version is now this map.
    Recovered(MapKey),
    /// Some of the latest edits could not be read.
    EditsUnreadable {
        /// Where in the storage what is left of them is kept.
        kept_at: String,
    },
}

impl RecoveryNotice {
    pub fn text(&self) -> Text {
        match self {
            Self::Recovered(key) => text!("store-recovered", name = key.name()),
            Self::EditsUnreadable { kept_at } => text!("store-edits-unreadable", path = kept_at),
        }
    }
}

impl fmt::Display for RecoveryNotice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl Library {
    /// Turns the journal of a map whose file is another, or is gone, into a new map.
    pub(super) fn rescue(
        &self,
        claim: &MapLock,
        name: &str,
        journal: &[u8],
    ) -> Result<RecoveryNotice> {
        let folder = &claim.folder;
        let parsed = Journal::parse(journal);
        if parsed.as_ref().is_some_and(|journal| journal.is_damaged) {
            self.keep_unreadable(folder, journal)?;
        }
        let rebuilt = parsed.map(|journal| rebuild(folder, &journal));
        let notice = match rebuilt.transpose()?.flatten() {
            Some(map) => {
                RecoveryNotice::Recovered(self.create(&with_suffix(name, "recovered"), &map)?)
            }
            None => self.keep_unreadable(folder, journal)?,
        };
        folder.remove(JOURNAL)?;
        Ok(notice)
    }

    pub(super) fn keep_unreadable(
        &self,
        folder: &MapFolder,
        journal: &[u8],
    ) -> Result<RecoveryNotice> {
        // Named by content, so that meeting the same journal again keeps no second copy.
        let name = format!("damaged-{JOURNAL}-{:08x}", crc32fast::hash(journal));
        folder.write(&name, journal)?;
        Ok(RecoveryNotice::EditsUnreadable { kept_at: folder.path(&name) })
    }

    /// For a file that does not load: makes a backup of the last version that was saved.
    pub(super) fn salvage(&self, claim: &MapLock, stored: &StoredMap) -> Result<()> {
        let folder = &claim.folder;
        let JournalState::Orphaned(journal) = stored.journal_state() else { return Ok(()) };
        if let Some(map) = rebuild(folder, &journal)? {
            self.back_up(folder, &serialise(&map, BASE_COPY)?, map.block_count())?;
            folder.remove(JOURNAL)?;
        }
        Ok(())
    }

    /// Keeps all that is stored for a map before it is replaced: as a backup, or, if the file does
    /// not load, as a map of its own that can be exported and mended.
    pub(super) fn preserve(&self, claim: &MapLock, key: &MapKey) -> Result<()> {
        let stored = self.read(key)?;
        // Only one map is in memory at a time, as the estimate of memory assumes.
        let loaded = stored.load().map(|(map, _)| map.block_count());
        if loaded.is_err() {
            self.salvage(claim, &stored)?;
            self.add(&with_suffix(&key.name(), "damaged"), &stored.file, None)?;
        }
        let unclaimed = match stored.journal_state() {
            JournalState::Orphaned(_) | JournalState::Unreadable => {
                claim.folder.journal_info()?.is_some()
            }
            JournalState::Applies(_) | JournalState::Spent => false,
        };
        if unclaimed {
            self.rescue(claim, &key.name(), &stored.journal)?;
        }
        if let Ok(blocks) = loaded {
            self.back_up(&claim.folder, &stored.into_bytes()?, blocks)?;
        }
        Ok(())
    }

    /// Replaces a map's file and drops its journal. What they held must be preserved first.
    pub(super) fn replace(&self, claim: &MapLock, key: &MapKey, bytes: &[u8]) -> Result<()> {
        // An older or foreign version must not take its project back with it.
        claim.folder.remove(PUBLISHED)?;
        self.storage.write(key.path(), bytes)?;
        Ok(claim.folder.remove(JOURNAL)?)
    }

    /// Replaces a closed map by one of its backups, after backing up what it is now. A file that
    /// does not load is kept as the map "NAME damaged".
    pub fn restore(&self, key: &MapKey, backup: &Backup) -> Result<()> {
        let claim = self.claim(key)?;
        let bytes = claim.folder.read_backup(backup)?;
        let summary = Summary::of(&parse(&bytes, key.file_name())?);
        self.preserve(&claim, key)?;
        self.replace(&claim, key, &bytes)?;
        self.note_summary(key, &claim.folder, summary);
        Ok(())
    }
}
