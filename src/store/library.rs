//! The user's maps: their storage, the list of their files, and the lock on that list.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use web_time::{SystemTime, UNIX_EPOCH};

use super::error::Result;
use super::name::TakenNames;
use super::{FileInfo, LockGuard, MapKey, ProjectKey, Storage, StoreError};
use crate::format::level_in;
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
pub(super) struct LibraryLock<'a> {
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

    /// Within a project, or among the loose maps.
    pub(super) fn taken(
        &self,
        project: Option<&ProjectKey>,
        except: Option<&MapKey>,
    ) -> io::Result<TakenNames> {
        let mut taken = TakenNames::default();
        for (key, _) in self.files_in(project)?.iter().filter(|(key, _)| Some(key) != except) {
            taken.insert(&key.name());
        }
        Ok(taken)
    }

    /// Every map, loose or not.
    pub(super) fn files(&self) -> io::Result<Vec<(MapKey, FileInfo)>> {
        let mut files = self.files_in(None)?;
        for project in self.project_keys()? {
            files.extend(self.files_in(Some(&project))?);
        }
        Ok(files)
    }

    pub(super) fn files_in(
        &self,
        project: Option<&ProjectKey>,
    ) -> io::Result<Vec<(MapKey, FileInfo)>> {
        let key = |name: &str| match project {
            Some(project) => Some(MapKey::of_level(project, level_in(name)?)),
            None => MapKey::from_file_name(name),
        };
        let files = self.storage.list(&project.map(ProjectKey::folder).unwrap_or_default())?;
        Ok(files.into_iter().filter_map(|file| Some((key(&file.name)?, file))).collect())
    }

    pub(super) fn file_info(&self, key: &MapKey) -> Result<FileInfo> {
        let file = self.files_in(key.project().as_ref())?.into_iter().find(|(own, _)| own == key);
        file.map(|(_, file)| file).ok_or_else(|| StoreError::Missing(key.name()))
    }

    pub(super) fn exclusive(&self) -> Result<LibraryLock<'_>> {
        let threads = self.names.lock().unwrap_or_else(PoisonError::into_inner);
        for _ in 0..LOCK_TRIES {
            match self.storage.try_lock(LOCK)? {
                Some(lock) => return Ok(LibraryLock { _processes: lock, _threads: threads }),
                None if HAS_THREADS => std::thread::sleep(LOCK_PAUSE),
                None => break,
            }
        }
        Err(StoreError::Busy)
    }
}
