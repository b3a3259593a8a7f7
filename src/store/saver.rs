//! The blocking half of autosave. It moves to a worker for each task and comes back with the result.

use super::error::Result;
use super::fingerprint::Fingerprint;
use super::history_file::HistoryFile;
use super::in_library::LibraryTarget;
use super::name::with_suffix;
use super::stored::serialise;
use super::target::SaveTarget;
use super::{Library, MapKey, Summary};
use crate::edit::History;
use crate::map::Map;

/// A map, and the steps that lead away from it.
#[derive(Clone)]
pub(super) struct MapVersion {
    pub map: Map,
    pub history: History,
}

/// The user's answer to a conflict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    /// Leave the file alone, and go on editing my version as a new map of the library.
    KeepMineAsCopy,
    /// Load the file. My version becomes a backup; for a file edited in place, a map of the library.
    TakeTheirs,
    /// Write my version over the file. Theirs becomes a backup, or else goes to the trash.
    Overwrite,
}

/// What became of a resolution.
pub(super) enum Resolved {
    Moved(MapKey),
    /// With the copy of the edits that were given up, if one was made.
    Reloaded(Box<Map>, Option<MapKey>),
    Overwritten,
}

pub(super) struct Saver {
    pub target: Box<dyn SaveTarget>,
    library: Library,
    name: String,
    spare: Option<UnsavedCopy>,
    history: Option<HistoryFile>,
}

/// A copy in the library of edits that could not go to the target.
struct UnsavedCopy {
    key: MapKey,
    file: Fingerprint,
}

impl Saver {
    /// With the history that was kept for `map`, which `target` holds.
    pub fn open(
        library: &Library,
        name: String,
        target: impl SaveTarget + 'static,
        map: &Map,
    ) -> (Self, History) {
        let (target, library) = (Box::new(target), library.clone());
        let mut saver = Self { target, library, name, spare: None, history: None };
        let history = saver.open_history(map);
        (saver, history)
    }

    /// `stored` is the map that the target is known to hold.
    pub fn save(&mut self, version: &MapVersion, stored: Option<&Map>) -> Result<()> {
        if stored == Some(&version.map) {
            return self.with_history(version, |_| Ok(()));
        }
        self.with_history(version, |target| target.save(&version.map))?;
        self.drop_spare();
        Ok(())
    }

    pub fn resolve(
        &mut self,
        resolution: Resolution,
        mine: &MapVersion,
        stored: Option<&Map>,
    ) -> Result<Resolved> {
        let resolved = match resolution {
            Resolution::TakeTheirs => {
                let would_be_lost = stored != Some(&mine.map) && !self.target.has_backups();
                let copy = would_be_lost.then(|| self.keep_spare(&mine.map)).transpose()?;
                let theirs = self.target.reload(&mine.map)?;
                // From now on the copy is a map like any other.
                self.spare.take_if(|_| would_be_lost);
                self.open_history(&theirs);
                Resolved::Reloaded(Box::new(theirs), copy)
            }
            Resolution::Overwrite => {
                self.with_history(mine, |target| target.overwrite(&mine.map))?;
                Resolved::Overwritten
            }
            Resolution::KeepMineAsCopy => {
                let key = self.library.create(&with_suffix(&self.name, "copy"), &mine.map)?;
                let (target, ..) = LibraryTarget::open(&self.library, &key)?;
                // At worst the same edits are recovered once more.
                let _ = self.target.abandon();
                (self.target, self.name, self.history) = (Box::new(target), key.name(), None);
                self.with_history(mine, |_| Ok(()))?;
                Resolved::Moved(key)
            }
        };
        self.drop_spare();
        Ok(resolved)
    }

    pub fn close(mut self) {
        self.target.close();
        self.history.iter_mut().for_each(HistoryFile::close);
    }

    fn open_history(&mut self, map: &Map) -> History {
        let open = |path| HistoryFile::open(self.library.storage.clone(), path, map);
        let (file, history) = self.target.history_path().map(open).unzip();
        self.history = file;
        history.unwrap_or_default()
    }

    /// Writes the history, then has `store` write the map.
    fn with_history(
        &mut self,
        MapVersion { map, history }: &MapVersion,
        store: impl Fn(&mut dyn SaveTarget) -> Result<()>,
    ) -> Result<()> {
        if self.history.is_none() {
            self.open_history(map);
        }
        let Some(file) = &mut self.history else { return store(&mut *self.target) };
        file.write(map, history);
        match store(&mut *self.target) {
            // The history must not take the room that the map needs.
            Err(error) if error.is_for_lack_of_room() && file.remove() => store(&mut *self.target)?,
            result => result?,
        }
        file.confirm();
        Ok(())
    }

    /// Stores `map` in the library as "NAME unsaved", in place of an earlier such copy.
    pub fn keep_spare(&mut self, map: &Map) -> Result<MapKey> {
        let bytes = serialise(map, &self.name)?;
        let file = Fingerprint::of(&bytes);
        let key = match self.untouched_spare() {
            Some(key) if let Ok(claim) = self.library.claim(&key) => {
                self.library.replace(&claim, &key, &bytes)?;
                key
            }
            _ => {
                let name = with_suffix(&self.name, "unsaved");
                self.library.add(&name, &bytes, Some(Summary::of(map)))?
            }
        };
        self.spare = Some(UnsavedCopy { key: key.clone(), file });
        Ok(key)
    }

    fn drop_spare(&mut self) {
        if let Some(key) = self.untouched_spare() {
            let _ = self.library.delete(&key);
        }
        self.spare = None;
    }

    /// The spare copy, unless someone has edited it since.
    fn untouched_spare(&self) -> Option<MapKey> {
        let spare = self.spare.as_ref()?;
        let stored = self.library.read(&spare.key).ok()?;
        (stored.fingerprint == spare.file && stored.journal.is_empty()).then(|| spare.key.clone())
    }
}
