//! The user's maps: making, naming and copying them.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use web_time::{SystemTime, UNIX_EPOCH};

use super::error::Result;
use super::links::Link;
use super::name::{Taken, with_suffix};
use super::stored::{parse, serialise};
use super::{FileInfo, LockGuard, MapKey, Storage, StoreError, Summary};
use crate::map::Map;
use crate::workers::HAS_THREADS;

const LOCK: &str = ".voxpad/lock";
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(30);

/// All of the user's maps. Clones share them. Every call blocks, so make it on a worker.
#[derive(Clone)]
pub struct Library {
    pub(super) storage: Arc<dyn Storage>,
    clock: Arc<dyn Fn() -> u64 + Send + Sync>,
    names: Arc<Mutex<()>>,
    /// Held while notes or the app's state are read, changed and written back.
    pub(super) notes: Arc<Mutex<()>>,
}

/// While it is held, no other thread or copy of the app adds, moves or removes a map.
pub(super) struct Exclusive<'a> {
    // Released first, so that the next thread finds it free.
    _processes: LockGuard,
    _threads: MutexGuard<'a, ()>,
}

impl Library {
    /// The maps in `storage`. Nothing is read or written yet.
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self::with_clock(storage, || {
            SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
        })
    }

    /// The same, with a clock that gives milliseconds since 1970.
    pub fn with_clock(
        storage: Arc<dyn Storage>,
        clock: impl Fn() -> u64 + Send + Sync + 'static,
    ) -> Self {
        Self { storage, clock: Arc::new(clock), names: Arc::default(), notes: Arc::default() }
    }

    /// The time by which maps, backups and the trash are dated.
    pub fn now_ms(&self) -> u64 {
        (self.clock)()
    }

    /// Adds a map, under the safe, unused name that is nearest to `wish`.
    pub fn create(&self, wish: &str, map: &Map) -> Result<MapKey> {
        self.add(wish, &serialise(map, wish)?, Some(Summary::of(map)))
    }

    /// Adds a copy of a map, with its latest edits and none of its backups or notes.
    pub fn duplicate(&self, key: &MapKey) -> Result<MapKey> {
        let bytes = self.export(key)?;
        let summary = Summary::of(&parse(&bytes, key.file_name())?);
        self.add(&with_suffix(&key.name(), "copy"), &bytes, Some(summary))
    }

    /// Gives a closed map the safe, unused name that is nearest to `wish`.
    pub fn rename(&self, key: &MapKey, wish: &str) -> Result<MapKey> {
        let claim = self.claim(key)?;
        let exclusive = self.exclusive()?;
        self.file_info(key)?;
        let new = self.vacate(&exclusive, wish, Some(key))?;
        if new != *key {
            self.link(&exclusive, &new, claim.side.id)?;
            self.storage.rename(key.file_name(), new.file_name())?;
            // The rename has happened; `tidy` removes a link that is left.
            let _ = self.unlink(&exclusive, &Link::new(key, claim.side.id));
        }
        Ok(new)
    }

    /// Stores `bytes` as a new map. There is no summary for bytes that do not load.
    pub(super) fn add(&self, wish: &str, bytes: &[u8], summary: Option<Summary>) -> Result<MapKey> {
        let exclusive = self.exclusive()?;
        let key = self.vacate(&exclusive, wish, None)?;
        self.storage.write(key.file_name(), bytes)?;
        // The map is stored, and what follows is made again when it is opened.
        if let (Some(summary), Ok(side)) = (summary, self.side_while(&exclusive, &key)) {
            drop(exclusive);
            let _ = self.back_up(&side, bytes, summary.blocks);
            self.note_summary(&key, &side, summary);
        }
        Ok(key)
    }

    /// Finds a key that has neither a file nor a link, unless it is `own`.
    pub(super) fn vacate(
        &self,
        exclusive: &Exclusive,
        wish: &str,
        own: Option<&MapKey>,
    ) -> Result<MapKey> {
        let mut taken = self.taken(own)?;
        loop {
            let name = taken.free(wish);
            let key = MapKey::named(&name);
            match self.link_of(&key)? {
                Some(link) if own != Some(&key) && !self.retire(exclusive, &link)? => {
                    taken.insert(&name);
                }
                _ => return Ok(key),
            }
        }
    }

    pub(super) fn taken(&self, except: Option<&MapKey>) -> io::Result<Taken> {
        let mut taken = Taken::default();
        for (key, _) in self.files()?.iter().filter(|(key, _)| Some(key) != except) {
            taken.insert(&key.name());
        }
        Ok(taken)
    }

    pub(super) fn files(&self) -> io::Result<Vec<(MapKey, FileInfo)>> {
        let files = self.storage.list("")?.into_iter();
        Ok(files.filter_map(|file| Some((MapKey::from_file_name(&file.name)?, file))).collect())
    }

    pub(super) fn file_info(&self, key: &MapKey) -> Result<FileInfo> {
        let file = self.storage.list("")?.into_iter().find(|file| file.name == key.file_name());
        file.ok_or_else(|| StoreError::Missing(key.name()))
    }

    pub(super) fn exclusive(&self) -> Result<Exclusive<'_>> {
        let threads = self.names.lock().unwrap_or_else(PoisonError::into_inner);
        for _ in 0..LOCK_TRIES {
            match self.storage.try_lock(LOCK)? {
                Some(lock) => return Ok(Exclusive { _processes: lock, _threads: threads }),
                None if HAS_THREADS => std::thread::sleep(LOCK_PAUSE),
                None => break,
            }
        }
        Err(StoreError::Busy)
    }
}
