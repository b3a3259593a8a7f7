//! Ten older versions of each map: recent ones close together, older ones far apart.
//!
//! A backup is the map's file, gzipped, and named `backup-TIME-BLOCKS.ron.gz`. Its picture, once it
//! has been asked for, lies beside it.

use std::cmp::Reverse;
use std::io;

use super::error::Result;
use super::map_folder::MapFolder;
use super::stored::{parse, serialise};
use super::{Backup, Library, MapKey, StoreError};
use crate::map::Map;
use crate::text::text;

const KEPT: usize = 10;
/// The newest few are never thinned out, so the version from before a restore outlasts it.
const ALWAYS_KEPT: usize = 3;
/// One backup older than this is enough.
const REACH_MS: u64 = 30 * 24 * 60 * 60 * 1000;
/// Added to every age, so that backups made moments apart count as close.
const YOUNGEST_MS: f64 = 10.0 * 60.0 * 1000.0;

impl MapFolder {
    pub fn read_backup(&self, backup: &Backup) -> Result<Vec<u8>> {
        let bytes = self.read_gzip(&backup.file_name())?;
        bytes.ok_or_else(|| StoreError::damaged(text!("store-backup-gone")))
    }

    /// The length of the map's file in a backup, with which a gzip file ends.
    pub fn backup_len(&self, backup: &Backup) -> io::Result<u64> {
        let packed = self.read(&backup.file_name())?.unwrap_or_default();
        Ok(packed.last_chunk().map_or(0, |&len| u32::from_le_bytes(len).into()))
    }
}

impl Library {
    /// A map's backups, newest first.
    pub fn backups(&self, key: &MapKey) -> Result<Vec<Backup>> {
        Ok(self.existing_folder(key)?.as_ref().map(list).transpose()?.unwrap_or_default())
    }

    /// The map in a backup, to look at.
    pub fn load_backup(&self, key: &MapKey, backup: &Backup) -> Result<Map> {
        let folder = self.existing_folder(key)?.ok_or_else(|| StoreError::Missing(key.name()))?;
        parse(&folder.read_backup(backup)?, &backup.file_name())
    }

    pub(super) fn newest_sound_backup(&self, key: &MapKey) -> Option<Backup> {
        self.backups(key).ok()?.into_iter().find(|backup| self.load_backup(key, backup).is_ok())
    }

    pub(super) fn back_up_map(&self, key: &MapKey, map: &Map) -> Result<()> {
        self.back_up(&self.folder(key)?, &serialise(map, &key.name())?, map.block_count())
    }

    /// Keeps both versions of a map before they are merged. Asking again for the same adds nothing.
    pub(super) fn back_up_both(
        &self,
        key: &MapKey,
        ours: &Map,
        (bytes, theirs): (&[u8], &Map),
    ) -> Result<()> {
        let (folder, blocks) = (self.folder(key)?, theirs.block_count());
        let is_theirs = |it: &Backup| {
            it.blocks == blocks && folder.read_backup(it).is_ok_and(|old| old == bytes)
        };
        if !list(&folder)?.iter().any(is_theirs) {
            self.back_up_map(key, ours)?;
            self.back_up(&folder, bytes, blocks)?;
        }
        Ok(())
    }

    /// Makes `bytes` the newest backup, unless it is that already.
    pub(super) fn back_up(&self, folder: &MapFolder, bytes: &[u8], blocks: u64) -> Result<()> {
        let mut backups = list(folder)?;
        let mut made_ms = self.now_ms();
        if let Some(newest) = backups.first() {
            if newest.blocks == blocks && folder.read_backup(newest).is_ok_and(|old| old == bytes) {
                return Ok(());
            }
            // The order holds even if the clock was set back.
            made_ms = made_ms.max(newest.made_ms.saturating_add(1));
        }
        let backup = Backup { made_ms, blocks };
        folder.write_gzip(&backup.file_name(), bytes)?;
        backups.insert(0, backup);
        while backups.len() > KEPT {
            let dropped = backups.remove(least_missed(&backups));
            folder.remove(&dropped.picture_name())?;
            folder.remove(&dropped.file_name())?;
        }
        Ok(())
    }
}

fn list(folder: &MapFolder) -> io::Result<Vec<Backup>> {
    let mut backups: Vec<_> =
        folder.files()?.iter().filter_map(|file| Backup::from_file_name(&file.name)).collect();
    backups.sort_by_key(|backup| Reverse(backup.made_ms));
    Ok(backups)
}

/// The backup whose neighbours are closest in age, as a ratio. That keeps the ages near a
/// geometric series.
fn least_missed(backups: &[Backup]) -> usize {
    let age = |index: usize| backups[0].made_ms - backups[index].made_ms;
    let oldest = backups.len() - 1;
    if age(oldest - 1) > REACH_MS {
        return oldest;
    }
    let gap = |index: usize| {
        (age(index + 1) as f64 + YOUNGEST_MS) / (age(index - 1) as f64 + YOUNGEST_MS)
    };
    (ALWAYS_KEPT..oldest).min_by(|&a, &b| gap(a).total_cmp(&gap(b))).unwrap_or(oldest)
}
