//! Saves an open library map: a small one whole, a large one by adding to its journal.

use super::error::Result;
use super::fingerprint::Fingerprint;
use super::journal::{self, Journal};
use super::map_folder::{BASE_COPY, HISTORY, JOURNAL, MapFolder, MapLock};
use super::pictures::NO_PICTURE;
use super::stored::{JournalState, serialise};
use super::target::SaveTarget;
use super::{FileInfo, Library, MapKey, RecoveryNotice, StoreError, Summary};
use crate::map::Map;

/// A smaller file is rewritten at each save, which keeps it current for other apps.
const JOURNAL_FROM_BYTES: u64 = 64 * 1024;

pub(super) struct LibraryTarget {
    library: Library,
    key: MapKey,
    /// `None` while the storage refuses even a lock; saving then tries again.
    claim: Option<MapLock>,
    /// The file as it was last read or written.
    base: Fingerprint,
    /// How it was listed then. `None` makes the next check read it.
    info: Option<FileInfo>,
    /// A write that reported failure, and may have gone through all the same.
    attempted: Option<Fingerprint>,
    has_base_copy: bool,
    /// What the file and the journal add up to. `None` makes the next save a rewrite.
    stored: Option<Map>,
    /// The journal's sound records; empty if there are none.
    journal: Vec<u8>,
    /// The length of the journal's file, 0 for none. Unknown after a failed write.
    journal_file_len: Option<u64>,
    /// The journal's length at which to fold it into the file.
    fold_at: u64,
}

impl LibraryTarget {
    pub fn open(library: &Library, key: &MapKey) -> Result<(Self, Map, Vec<RecoveryNotice>)> {
        let claim = match library.claim(key) {
            Err(StoreError::Io(_)) => None,
            claim => Some(claim?),
        };
        let stored = library.read(key)?;
        let (map, whole) = stored.load().map_err(|error| {
            if let Some(claim) = &claim {
                // If this fails the journal stays, and a restore tries again.
                let _ = library.salvage(claim, &stored);
            }
            let backup = library.newest_sound_backup(key);
            StoreError::Damaged { cause: error.text(), backup }
        })?;
        let mut target = Self {
            library: library.clone(),
            key: key.clone(),
            claim,
            base: stored.fingerprint,
            info: Some(stored.info.clone()),
            attempted: None,
            has_base_copy: false,
            stored: Some(map.clone()),
            journal: Vec::new(),
            journal_file_len: Some(stored.journal.len() as u64),
            fold_at: stored.fingerprint.len,
        };
        let mut notices = Vec::new();
        match stored.journal_state() {
            JournalState::Spent => {}
            JournalState::Applies(journal) => {
                target.journal = stored.journal[..journal.sound_len].into();
                if !whole {
                    notices.push(library.keep_unreadable(&target.folder()?, &stored.journal)?);
                    target.rewrite(&map)?;
                    return Ok((target, map, notices));
                }
            }
            JournalState::Orphaned(_) | JournalState::Unreadable => {
                notices.push(library.rescue(target.claim()?, &key.name(), &stored.journal)?);
                target.journal_file_len = Some(0);
            }
        }
        // A map opens on a full disk too, without these.
        if let Some(MapLock { folder, .. }) = &target.claim {
            library.note_summary(key, folder, Summary::of(&map));
            target.has_base_copy = copy_base(folder, &stored.file);
            let _ = match target.journal.is_empty() {
                true => library.back_up(folder, &stored.file, map.block_count()),
                false => library.back_up_map(key, &map),
            };
        }
        Ok((target, map, notices))
    }

    fn claim(&mut self) -> Result<&MapLock> {
        let claim = self.claim.take().map_or_else(|| self.library.claim(&self.key), Ok)?;
        Ok(self.claim.insert(claim))
    }

    fn folder(&mut self) -> Result<MapFolder> {
        Ok(self.claim()?.folder.clone())
    }

    fn journal_is_ours(&self) -> Result<bool> {
        let folder = self.library.existing_folder(&self.key)?;
        let file = folder.as_ref().map(MapFolder::journal_info).transpose()?.flatten();
        Ok(self.journal_file_len.is_none_or(|len| len == file.map_or(0, |file| file.len)))
    }

    fn add_record(&mut self, record: &[u8]) -> Result<()> {
        let folder = self.folder()?;
        let is_clean = self.journal_file_len.take() == Some(self.journal.len() as u64);
        if is_clean && !self.journal.is_empty() {
            folder.storage.append(&folder.path(JOURNAL), record)?;
            self.journal.extend(record);
        } else {
            // Nothing after a torn record would be read, so the journal is written afresh.
            let mut journal = self.journal.clone();
            if journal.is_empty() {
                journal = journal::start(self.base);
            }
            journal.extend(record);
            folder.write(JOURNAL, &journal)?;
            self.journal = journal;
        }
        self.journal_file_len = Some(self.journal.len() as u64);
        Ok(())
    }

    fn remove_journal(&mut self) -> Result<()> {
        self.journal = Vec::new();
        if self.journal_file_len.take() != Some(0) {
            self.folder()?.remove(JOURNAL)?;
        }
        self.journal_file_len = Some(0);
        Ok(())
    }

    fn rewrite(&mut self, map: &Map) -> Result<()> {
        let folder = self.folder()?;
        let bytes = serialise(map, &self.key.name())?;
        let new = Fingerprint::of(&bytes);
        // Length and time can miss a change, so what is about to be replaced is read.
        self.info = None;
        self.check()?;
        if self.journal.is_empty() {
            self.remove_journal()?;
        } else {
            // If we die before the journal is removed, this says that the new file is ours.
            self.add_record(&journal::successor_record(new))?;
        }
        (self.info, self.attempted) = (None, Some(new));
        folder.storage.write(self.key.path(), &bytes)?;
        self.wrote(&folder, &bytes, map);
        Ok(())
    }

    /// Takes note of a new file. The save has succeeded, whatever fails here.
    fn wrote(&mut self, folder: &MapFolder, bytes: &[u8], map: &Map) {
        self.base = Fingerprint::of(bytes);
        self.info = self.library.file_info(&self.key).ok();
        self.attempted = None;
        self.stored = Some(map.clone());
        self.fold_at = self.base.len;
        let _ = self.remove_journal();
        self.has_base_copy = copy_base(folder, bytes);
    }
}

impl SaveTarget for LibraryTarget {
    fn history_path(&self) -> Option<String> {
        Some(self.library.existing_folder(&self.key).ok()??.path(HISTORY))
    }

    fn has_backups(&self) -> bool {
        true
    }

    fn check(&mut self) -> Result<()> {
        let changed = || StoreError::ChangedOutside(self.key.name());
        if !self.journal_is_ours()? {
            return Err(changed());
        }
        if self.info.as_ref() == Some(&self.library.file_info(&self.key)?) {
            return Ok(());
        }
        let (info, file) = self.library.read_file(&self.key)?;
        let found = Fingerprint::of(&file);
        if found != self.base {
            if self.attempted != Some(found) {
                return Err(changed());
            }
            (self.base, self.stored, self.journal) = (found, None, Vec::new());
        }
        self.info = Some(info);
        Ok(())
    }

    fn save(&mut self, map: &Map) -> Result<()> {
        self.claim()?;
        self.check()?;
        let can_journal = self.has_base_copy && !Journal::is_older(&self.journal);
        let old = self.stored.as_ref().filter(|_| can_journal);
        let record = old.and_then(|old| journal::edit_record(old, map, self.base.len as usize));
        let Some(record) = record else { return self.rewrite(map) };
        self.add_record(&record)?;
        self.stored = Some(map.clone());
        // The edit is safe already, so a fold that fails is only put off.
        if self.journal.len() as u64 > self.fold_at && self.rewrite(map).is_err() {
            self.fold_at = 2 * self.journal.len() as u64;
        }
        Ok(())
    }

    fn overwrite(&mut self, map: &Map) -> Result<()> {
        let (library, key) = (self.library.clone(), self.key.clone());
        let (folder, bytes) = (self.folder()?, serialise(map, &key.name())?);
        if library.file_info(&key).is_err()
            && library.taken(key.project().as_ref(), None)?.contains(&key.name())
        {
            return Err(StoreError::ChangedOutside(key.name()));
        }
        library.back_up(&folder, &bytes, map.block_count())?;
        self.abandon()?;
        match library.preserve(self.claim()?, &key) {
            Ok(()) | Err(StoreError::Missing(_)) => {}
            Err(error) => return Err(error),
        }
        library.replace(self.claim()?, &key, &bytes)?;
        self.journal_file_len = Some(0);
        self.wrote(&folder, &bytes, map);
        Ok(())
    }

    fn reload(&mut self, mine: &Map) -> Result<Map> {
        // Nothing of ours is let go unless theirs loads.
        self.library.load(&self.key)?;
        self.library.back_up_map(&self.key, mine)?;
        self.abandon()?;
        self.claim = None;
        let (target, map, _) = Self::open(&self.library, &self.key)?;
        *self = target;
        Ok(map)
    }

    fn abandon(&mut self) -> Result<()> {
        self.stored = None;
        if !self.journal.is_empty() && self.journal_is_ours()? {
            self.remove_journal()?;
        }
        Ok(())
    }

    fn close(&mut self) {
        // Every edit is stored. If the fold fails, the journal serves the next opening.
        let Some(map) = self.stored.clone() else { return };
        if !self.journal.is_empty() {
            let _ = self.rewrite(&map);
        }
        let Ok(folder) = self.folder() else { return };
        if matches!(folder.read(NO_PICTURE), Ok(Some(_))) {
            let _ = folder.remove(NO_PICTURE);
        }
        let bytes = if self.check().is_ok() {
            self.library.note_summary(&self.key, &folder, Summary::of(&map));
            self.library.export(&self.key)
        } else {
            serialise(&map, &self.key.name())
        };
        let _ = bytes.and_then(|bytes| self.library.back_up(&folder, &bytes, map.block_count()));
    }
}

/// Keeps a copy of a large file for a journal to fall back on. No journal is begun without one.
fn copy_base(folder: &MapFolder, file: &[u8]) -> bool {
    file.len() as u64 >= JOURNAL_FROM_BYTES
        && (folder.read_gzip(BASE_COPY).is_ok_and(|copy| copy.as_deref() == Some(file))
            || folder.write_gzip(BASE_COPY, file).is_ok())
}
