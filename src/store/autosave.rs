//! Decides when the open map is saved. It lives on the main thread, and only `flush` blocks.
//!
//! Invariants: one task runs at a time; the newest map stays here until it is stored; with nothing
//! to do, it asks for no wake-up.

use std::path::Path;
use std::time::Duration;

use web_time::Instant;

use super::error::Result;
use super::in_library::InLibrary;
use super::in_place::InPlace;
use super::name::clean;
use super::saver::{Resolved, Saver};
use super::{Flushed, Library, MapKey, Notice, Resolution, SaveEvent, SaveStatus, StoreError};
use crate::map::Map;
use crate::workers::{Job, Waker};

/// A save starts when edits have paused for this long,
const PAUSE: Duration = Duration::from_millis(400);
/// or this long after the first unsaved one, which leaves a second for the writing.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
const FIRST_RETRY: Duration = Duration::from_secs(1);
const SLOWEST_RETRY: Duration = Duration::from_secs(30);
const BACKUP_EVERY: Duration = Duration::from_secs(10 * 60);

/// A map that is ready to edit.
pub struct Opened {
    /// The map, with every edit that was saved.
    pub map: Map,
    /// What saves it. The map is locked until this is closed or dropped.
    pub autosave: Autosave,
    /// What the user should be told.
    pub notices: Vec<Notice>,
}

enum Task {
    Save,
    Check,
    Resolve(Resolution),
    Close,
}

enum Outcome {
    Saved(Map, Result<()>),
    Checked(Result<()>),
    Resolved(Map, Result<Resolved>),
}

/// Saves one open map. Dropping it flushes.
pub struct Autosave {
    library: Library,
    key: Option<MapKey>,
    waker: Waker,
    /// Here between tasks; gone for good once the map is closed.
    saver: Option<Saver>,
    job: Option<Job<Option<(Saver, Outcome)>>>,
    backup: Option<Job<()>>,
    backed_up_at: Option<Instant>,
    latest: Map,
    /// What counts as stored. Unknown after a failed save, which may have left something.
    saved: Option<Map>,
    /// When the first edit that no task has yet was made.
    waiting_since: Option<Instant>,
    due: Option<Instant>,
    retry_after: Duration,
    trouble: Option<SaveStatus>,
    event: Option<SaveEvent>,
    resolution: Option<Resolution>,
    wants: Wants,
}

#[derive(Default)]
struct Wants {
    check: bool,
    comments_dropped: bool,
    close: bool,
}

impl Library {
    /// Opens a map for editing. If it does not load, the error is `Damaged` with the newest backup
    /// that does, and the file is left as it is. `waker` fires whenever `Autosave::poll` has news.
    pub fn open(&self, key: &MapKey, waker: &Waker) -> Result<Opened> {
        let (target, map, notices) = InLibrary::open(self, key)?;
        let saver = Saver::new(self, key.name(), target);
        let autosave = Autosave::new(self, Some(key.clone()), saver, &map, waker);
        Ok(Opened { map, autosave, notices })
    }

    /// Opens a file outside the library, to edit it in place. Opening writes nothing.
    pub fn open_file(&self, path: &Path, waker: &Waker) -> Result<Opened> {
        let (target, map) = InPlace::open(self, path)?;
        let name = clean(&path.file_name().unwrap_or_default().to_string_lossy());
        let autosave = Autosave::new(self, None, Saver::new(self, name, target), &map, waker);
        Ok(Opened { map, autosave, notices: Vec::new() })
    }
}

impl Autosave {
    fn new(library: &Library, key: Option<MapKey>, saver: Saver, map: &Map, waker: &Waker) -> Self {
        Self {
            library: library.clone(),
            key,
            waker: waker.clone(),
            saver: Some(saver),
            job: None,
            backup: None,
            backed_up_at: None,
            latest: map.clone(),
            saved: Some(map.clone()),
            waiting_since: None,
            due: None,
            retry_after: FIRST_RETRY,
            trouble: None,
            event: None,
            resolution: None,
            wants: Wants::default(),
        }
    }

    /// Which map of the library this is; `None` for a file that is edited in place.
    pub fn key(&self) -> Option<&MapKey> {
        self.key.as_ref()
    }

    /// Takes `map` as unedited, after the editor has prepared what it opened. It is then saved only
    /// with the first real edit. Ignored while there are unsaved edits.
    pub fn set_baseline(&mut self, map: &Map) {
        if !self.has_unsaved_edits() {
            (self.latest, self.saved) = (map.clone(), Some(map.clone()));
        }
    }

    /// Hands over the map as it is now. It costs nothing if its revision is the same.
    pub fn changed(&mut self, map: &Map, now: Instant) {
        let replaced = matches!(self.event, Some(SaveEvent::Reloaded(_)));
        if map.revision() == self.latest.revision() || replaced {
            return;
        }
        self.latest = map.clone();
        let since = *self.waiting_since.get_or_insert(now);
        if self.trouble.is_none() {
            self.due = Some((now + PAUSE).min(since + LONGEST_WAIT));
        }
    }

    /// Makes the next `poll` save without waiting: on loss of focus, or to try again.
    pub fn save_soon(&mut self) {
        self.due = None;
    }

    /// Makes the next `poll` look, on a worker, whether something else has changed the file.
    pub fn check_outside_change(&mut self) {
        self.wants.check = true;
    }

    /// Answers `NeedsConsent`.
    pub fn allow_dropping_comments(&mut self) {
        self.wants.comments_dropped = true;
        self.trouble.take_if(|trouble| *trouble == SaveStatus::NeedsConsent);
    }

    /// Answers `Conflict`. `KeepMineAsCopy` is also a way out of `NeedsConsent` and `Failed`.
    pub fn resolve(&mut self, resolution: Resolution) {
        self.resolution = Some(resolution);
    }

    /// Saves, folds the journal into the file and lets go of the map, all on a worker. Go on
    /// polling until the status is `Closed`; any trouble holds it up until that is settled.
    pub fn close(&mut self) {
        self.wants.close = true;
        self.save_soon();
    }

    /// Whether there are edits that are only in memory.
    pub fn has_unsaved_edits(&self) -> bool {
        self.saved.as_ref().is_none_or(|saved| saved.revision() != self.latest.revision())
    }

    /// Whether the file is being read again. Edits made now would be replaced by it.
    pub fn is_reloading(&self) -> bool {
        self.resolution == Some(Resolution::TakeTheirs)
    }

    /// Whether a worker is busy, and so will fire the waker.
    pub fn is_working(&self) -> bool {
        self.job.is_some() || self.backup.is_some()
    }

    /// How the map stood at the last `poll`.
    pub fn status(&self) -> SaveStatus {
        match &self.trouble {
            _ if self.saver.is_none() && self.job.is_none() => SaveStatus::Closed,
            // With nothing to save, no trouble holds up a close.
            _ if self.wants.close && !self.has_unsaved_edits() => SaveStatus::Saving,
            Some(trouble) if self.resolution.is_none() => trouble.clone(),
            None if !self.has_unsaved_edits() && !self.wants.close => SaveStatus::Saved,
            _ => SaveStatus::Saving,
        }
    }

    /// The result of `resolve`, once.
    pub fn take_event(&mut self) -> Option<SaveEvent> {
        self.event.take()
    }

    /// Finishes and starts background work. Call it after any other call, when the waker fires,
    /// and at the time that it gives. `None` means that it needs no timer.
    pub fn poll(&mut self, now: Instant) -> Option<Instant> {
        self.backup.take_if(|backup| backup.poll().is_some());
        if let Some(done) = self.job.as_mut().and_then(Job::poll) {
            self.job = None;
            self.finish(done, now);
            self.back_up_if_due(now);
        }
        if self.saver.is_some()
            && let Some(task) = self.next_task(now)
            && let Some(work) = self.prepare(task)
        {
            self.job = Some(Job::spawn(&self.waker, work));
        }
        self.due.filter(|_| self.saver.is_some() && self.wants_save())
    }

    /// Stores every edit before it returns, for suspend and exit. If the map's own file cannot take
    /// them, they go to a copy in the library, which moves to the trash once the file has them.
    pub fn flush(&mut self, now: Instant) -> Flushed {
        if let Some(done) = self.job.take().and_then(Job::wait) {
            self.finish(done, now);
        }
        if let Some(work) = self.resolution.and_then(|choice| self.prepare(Task::Resolve(choice))) {
            self.finish(work(), now);
        }
        if self.wants_save()
            && let Some(work) = self.prepare(Task::Save)
        {
            self.finish(work(), now);
        }
        if !self.has_unsaved_edits() {
            return Flushed::Saved;
        }
        let copy = match &mut self.saver {
            Some(saver) => saver.keep_spare(&self.latest),
            None => self.library.create("Unsaved", &self.latest).inspect(|_| {
                self.saved = Some(self.latest.clone());
            }),
        };
        copy.map_or_else(|error| Flushed::Failed(error.to_string()), Flushed::Copied)
    }

    fn wants_save(&self) -> bool {
        self.has_unsaved_edits() && matches!(self.trouble, None | Some(SaveStatus::Failed(_)))
    }

    fn next_task(&mut self, now: Instant) -> Option<Task> {
        if let Some(resolution) = self.resolution {
            Some(Task::Resolve(resolution))
        } else if self.wants_save() && self.due.is_none_or(|due| due <= now) {
            Some(Task::Save)
        } else if std::mem::take(&mut self.wants.check) {
            Some(Task::Check)
        } else {
            let done = self.wants.close && !self.has_unsaved_edits() && self.backup.is_none();
            done.then_some(Task::Close)
        }
    }

    /// Hands the saver to a piece of work that can run on any thread.
    fn prepare(&mut self, task: Task) -> Option<impl FnOnce() -> Option<(Saver, Outcome)> + use<>> {
        let mut saver = self.saver.take()?;
        if std::mem::take(&mut self.wants.comments_dropped) {
            saver.target.allow_dropping_comments();
        }
        if matches!(task, Task::Save | Task::Resolve(_)) {
            (self.waiting_since, self.due) = (None, None);
        }
        let (map, saved) = (self.latest.clone(), self.saved.clone());
        Some(move || {
            let outcome = match task {
                Task::Save if saved.as_ref() == Some(&map) => Outcome::Saved(map, Ok(())),
                Task::Save => Outcome::Saved(map.clone(), saver.save(&map)),
                Task::Check => Outcome::Checked(saver.target.check()),
                Task::Resolve(choice) => {
                    Outcome::Resolved(map.clone(), saver.resolve(choice, &map))
                }
                Task::Close => {
                    saver.target.close();
                    return None;
                }
            };
            Some((saver, outcome))
        })
    }

    fn finish(&mut self, done: Option<(Saver, Outcome)>, now: Instant) {
        let Some((saver, outcome)) = done else { return };
        self.saver = Some(saver);
        match outcome {
            Outcome::Saved(map, Ok(())) => self.stored(map),
            Outcome::Saved(_, Err(StoreError::WouldDropComments(_))) => {
                self.trouble = (!self.wants.comments_dropped).then_some(SaveStatus::NeedsConsent);
            }
            Outcome::Saved(_, Err(error)) | Outcome::Checked(Err(error))
                if matches!(error, StoreError::ChangedOutside(_) | StoreError::Missing(_)) =>
            {
                self.trouble = Some(SaveStatus::Conflict(error.to_string()));
            }
            Outcome::Saved(_, Err(error)) => {
                (self.saved, self.trouble) = (None, Some(SaveStatus::Failed(error.to_string())));
                self.due = Some(now + self.retry_after);
                self.retry_after = (2 * self.retry_after).min(SLOWEST_RETRY);
            }
            // The file is ours again, as after a checkout that was taken back.
            Outcome::Checked(Ok(())) => {
                self.trouble.take_if(|trouble| matches!(trouble, SaveStatus::Conflict(_)));
            }
            // The next save meets the same error, and reports it.
            Outcome::Checked(Err(_)) => {}
            Outcome::Resolved(mine, result) => self.resolved(mine, result),
        }
    }

    fn resolved(&mut self, mine: Map, result: Result<Resolved>) {
        self.resolution = None;
        match result {
            Ok(Resolved::Overwritten) => self.stored(mine),
            Ok(Resolved::Moved(key)) => {
                (self.key, self.event) = (Some(key.clone()), Some(SaveEvent::MovedTo(key)));
                self.stored(mine);
            }
            Ok(Resolved::Reloaded(theirs)) => {
                (self.latest, self.waiting_since) = (theirs.clone(), None);
                self.event = Some(SaveEvent::Reloaded(theirs.clone()));
                self.stored(theirs);
            }
            Err(error) => self.event = Some(SaveEvent::ResolveFailed(error.to_string())),
        }
    }

    fn stored(&mut self, map: Map) {
        (self.saved, self.trouble, self.retry_after) = (Some(map), None, FIRST_RETRY);
    }

    /// A backup takes as long as the map is large, so it has a job of its own and holds up no save.
    fn back_up_if_due(&mut self, now: Instant) {
        let since = now.saturating_duration_since(*self.backed_up_at.get_or_insert(now));
        let due = since >= BACKUP_EVERY && self.trouble.is_none() && !self.wants.close;
        if let (true, Some(key), Some(map)) = (due, self.key.clone(), self.saved.clone()) {
            let library = self.library.clone();
            self.backed_up_at = Some(now);
            self.backup = Some(Job::spawn(&self.waker, move || {
                let _ = library.back_up_map(&key, &map);
            }));
        }
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.flush(Instant::now());
    }
}
