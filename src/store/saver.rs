//! The blocking half of autosave. It moves to a worker for each task and comes back with the result.

use super::error::Result;
use super::fingerprint::Fingerprint;
use super::in_library::InLibrary;
use super::name::with_suffix;
use super::stored::serialise;
use super::{Library, MapKey, Summary};
use crate::map::Map;

/// Where an open map is saved.
pub(super) trait Target: Send + Sync {
    /// Fails with `ChangedOutside` or `Missing` if the file is not what was last read or written.
    fn check(&mut self) -> Result<()>;

    /// Stores `map` durably, if `check` passes.
    fn save(&mut self, map: &Map) -> Result<()>;

    /// Stores `map` over whatever is there.
    fn overwrite(&mut self, map: &Map) -> Result<()>;

    /// Gives up `mine` for what is there.
    fn reload(&mut self, mine: &Map) -> Result<Map>;

    /// Lets `save` replace a file that has comments.
    fn allow_dropping_comments(&mut self) {}

    /// Drops our own edits from beside the file, now that they are stored elsewhere.
    fn abandon(&mut self) -> Result<()> {
        Ok(())
    }

    /// Leaves things neat after the last save.
    fn close(&mut self) {}
}

/// The user's answer to a conflict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    /// Leave the file alone, and go on editing my version as a new map of the library.
    KeepMineAsCopy,
    /// Load the file. In the library, my version becomes a backup.
    TakeTheirs,
    /// Write my version over the file. In the library, theirs becomes a backup.
    Overwrite,
}

/// What became of a resolution.
pub(super) enum Resolved {
    Moved(MapKey),
    Reloaded(Map),
    Overwritten,
}

pub(super) struct Saver {
    pub target: Box<dyn Target>,
    library: Library,
    name: String,
    spare: Option<Spare>,
}

/// A copy in the library of edits that could not go to the target.
struct Spare {
    key: MapKey,
    file: Fingerprint,
}

impl Saver {
    pub fn new(library: &Library, name: String, target: impl Target + 'static) -> Self {
        Self { target: Box::new(target), library: library.clone(), name, spare: None }
    }

    pub fn save(&mut self, map: &Map) -> Result<()> {
        self.target.save(map)?;
        self.drop_spare();
        Ok(())
    }

    pub fn resolve(&mut self, resolution: Resolution, mine: &Map) -> Result<Resolved> {
        let resolved = match resolution {
            Resolution::TakeTheirs => Resolved::Reloaded(self.target.reload(mine)?),
            Resolution::Overwrite => self.target.overwrite(mine).map(|()| Resolved::Overwritten)?,
            Resolution::KeepMineAsCopy => {
                let key = self.library.create(&with_suffix(&self.name, "copy"), mine)?;
                let (target, ..) = InLibrary::open(&self.library, &key)?;
                // At worst the same edits are recovered once more.
                let _ = self.target.abandon();
                (self.target, self.name) = (Box::new(target), key.name());
                Resolved::Moved(key)
            }
        };
        self.drop_spare();
        Ok(resolved)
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
        self.spare = Some(Spare { key: key.clone(), file });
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
