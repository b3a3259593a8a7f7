//! Decides when the open map is saved. It lives on the main thread, and only `flush` blocks.
//!
//! Invariants: one task runs at a time, on a thread that does nothing else; the newest map stays
//! here until it is stored; with nothing to do, it asks for no wake-up.

use std::path::Path;
use std::time::Duration;

use web_time::Instant;

use super::error::Result;
use super::in_library::LibraryTarget;
use super::in_place::{FileTarget, library_name};
use super::saver::{MapVersion, Resolved, Saver};
use super::target::SaveTarget;
use super::{
    Flushed, Library, MapKey, RecoveryNotice, Resolution, SaveEvent, SaveStatus, StoreError,
};
use crate::edit::History;
use crate::map::Map;
use crate::text::{Text, text};
use crate::workers::{Job, OwnThread, Waker};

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
    /// The steps that were kept for it. They fit only the map as it is here.
    pub history: History,
    /// What saves it. The map is locked until this is closed or dropped.
    pub autosave: Autosave,
    /// What the user should be told.
    pub notices: Vec<RecoveryNotice>,
}

enum SaveTask {
    Save,
    Check,
    Resolve(Resolution),
    Close,
}

enum TaskResult {
    Saved(MapVersion, Result<()>),
    Checked(Result<()>),
    Resolved(MapVersion, Result<Resolved>),
    Copied(Result<MapKey>),
}

/// What a job hands back, unless it closed the map.
type JobResult = Option<(Saver, Vec<TaskResult>)>;

/// Saves one open map. Dropping it flushes.
pub struct Autosave {
    library: Library,
    key: Option<MapKey>,
    waker: Waker,
    /// Here between tasks; gone for good once the map is closed.
    saver: Option<Saver>,
    thread: OwnThread,
    job: Option<Job<JobResult>>,
    backup: Option<Job<()>>,
    backed_up_at: Option<Instant>,
    latest: MapVersion,
    /// What counts as stored. Unknown after a failed save, which may have left something.
    saved: Option<Map>,
    /// The revision of the history that went with it.
    saved_history: u64,
    /// When the first edit that no task has yet was made.
    waiting_since: Option<Instant>,
    due: Option<Instant>,
    retry_after: Duration,
    trouble: Option<SaveStatus>,
    storage_failure: Option<Text>,
    event: Option<SaveEvent>,
    resolution: Option<Resolution>,
    wants: PendingRequests,
}

#[derive(Default)]
struct PendingRequests {
    check: bool,
    comments_dropped: bool,
    close: bool,
}

impl Library {
    /// Opens a map for editing. If it does not load, the error is `Damaged` with the newest backup
    /// that does, and the file is left as it is. `waker` fires whenever `Autosave::poll` has news.
    pub fn open(&self, key: &MapKey, waker: &Waker) -> Result<Opened> {
        let (target, map, notices) = LibraryTarget::open(self, key)?;
        let opened = Autosave::open(self, Some(key.clone()), key.name(), target, map, waker);
        Ok(Opened { notices, ..opened })
    }

    /// Opens a file outside the library, to edit it in place. Opening writes nothing.
    pub fn open_file(&self, path: &Path, waker: &Waker) -> Result<Opened> {
        let (target, map) = FileTarget::open(self, path)?;
        Ok(Autosave::open(self, None, library_name(path), target, map, waker))
    }
}

impl Autosave {
    fn open(
        library: &Library,
        key: Option<MapKey>,
        name: String,
        target: impl SaveTarget + 'static,
        map: Map,
        waker: &Waker,
    ) -> Opened {
        let (saver, history) = Saver::open(library, name, target, &map);
        let autosave = Self {
            library: library.clone(),
            key,
            waker: waker.clone(),
            saver: Some(saver),
            thread: OwnThread::default(),
            job: None,
            backup: None,
            backed_up_at: None,
            latest: MapVersion { map: map.clone(), history: history.clone() },
            saved: Some(map.clone()),
            saved_history: history.revision(),
            waiting_since: None,
            due: None,
            retry_after: FIRST_RETRY,
            trouble: None,
            storage_failure: None,
            event: None,
            resolution: None,
            wants: PendingRequests::default(),
        };
        Opened { map, history, autosave, notices: Vec::new() }
    }

    /// Which map of the library this is; `None` for a file that is edited in place.
    pub fn key(&self) -> Option<&MapKey> {
        self.key.as_ref()
    }

    /// Takes `map` as unedited, after the editor has prepared what it opened. It is then saved only
    /// with the first real edit. Ignored while there are unsaved edits.
    pub fn set_baseline(&mut self, map: &Map) {
        if !self.has_unsaved_edits() {
            (self.latest.map, self.saved) = (map.clone(), Some(map.clone()));
        }
    }

    /// Hands over the map and its history as they are now. It costs nothing if they are the same.
    pub fn changed(&mut self, map: &Map, history: &History, now: Instant) {
        let is_same = map.revision() == self.latest.map.revision()
            && history.revision() == self.latest.history.revision();
        if is_same || matches!(self.event, Some(SaveEvent::Reloaded(..))) {
            return;
        }
        self.latest = MapVersion { map: map.clone(), history: history.recent() };
        let since = *self.waiting_since.get_or_insert(now);
        if self.trouble.is_none() {
            self.due = Some((now + PAUSE).min(since + LONGEST_WAIT));
        }
    }

    /// For a storage that writes in the background, as a browser's does: why it is failing, if it
    /// is. Until it works again, nothing that it took counts as saved.
    pub fn set_storage_failure(&mut self, cause: Option<Text>) {
        self.storage_failure = cause;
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
        self.saved.as_ref().is_none_or(|saved| saved.revision() != self.latest.map.revision())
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
            _ if let Some(cause) = &self.storage_failure => SaveStatus::Failed(cause.clone()),
            None if !self.wants_save() && !self.wants.close => SaveStatus::Saved,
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
            self.job = Some(self.thread.spawn(&self.waker, work));
        }
        self.due.filter(|_| self.saver.is_some() && self.wants_save())
    }

    /// Stores every edit before it returns, for suspend and exit. If the map's own file cannot take
    /// them, they go to a copy in the library, which moves to the trash once the file has them.
    pub fn flush(&mut self, now: Instant) -> Flushed {
        self.flush_within(Duration::MAX, now)
    }

    /// The same, but it waits no longer than `patience`, and then gives `Failed`. The edits are
    /// stored all the same, with no further call, if the process lives long enough.
    pub fn flush_within(&mut self, patience: Duration, now: Instant) -> Flushed {
        let mut copy = None;
        if self.job.is_some() || self.resolution.is_some() || self.is_behind() {
            let work = self.prepare_flush();
            let job = self.job.insert(self.thread.spawn(&self.waker, work));
            let Some(done) = job.wait_for(patience) else {
                return Flushed::Failed(text!("store-not-taken-yet"));
            };
            self.job = None;
            copy = self.finish(done, now);
        }
        if self.saver.is_none() && self.has_unsaved_edits() {
            let created = self.library.create("Unsaved", &self.latest.map);
            copy = Some(created.inspect(|_| self.saved = Some(self.latest.map.clone())));
        }
        match (copy, &self.storage_failure) {
            (Some(Err(error)), _) => Flushed::Failed(error.text()),
            (_, Some(cause)) => Flushed::Failed(cause.clone()),
            (Some(Ok(key)), None) => Flushed::Copied(key),
            (None, None) => Flushed::Saved,
        }
    }

    fn is_behind(&self) -> bool {
        self.has_unsaved_edits() || self.saved_history != self.latest.history.revision()
    }

    fn may_save(&self) -> bool {
        matches!(self.trouble, None | Some(SaveStatus::Failed(_)))
    }

    fn wants_save(&self) -> bool {
        self.is_behind() && self.may_save()
    }

    fn next_task(&mut self, now: Instant) -> Option<SaveTask> {
        if let Some(resolution) = self.resolution {
            Some(SaveTask::Resolve(resolution))
        } else if self.wants_save() && self.due.is_none_or(|due| due <= now) {
            Some(SaveTask::Save)
        } else if std::mem::take(&mut self.wants.check) {
            Some(SaveTask::Check)
        } else {
            let done = self.wants.close && !self.has_unsaved_edits() && self.backup.is_none();
            done.then_some(SaveTask::Close)
        }
    }

    /// Hands the saver to a piece of work that can run on any thread.
    fn prepare(&mut self, task: SaveTask) -> Option<impl FnOnce() -> JobResult + use<>> {
        let mut saver = self.saver.take()?;
        if std::mem::take(&mut self.wants.comments_dropped) {
            saver.target.allow_dropping_comments();
        }
        if matches!(task, SaveTask::Save | SaveTask::Resolve(_)) {
            (self.waiting_since, self.due) = (None, None);
        }
        let (mine, saved) = (self.latest.clone(), self.saved.clone());
        Some(move || {
            let outcome = match task {
                SaveTask::Save => {
                    TaskResult::Saved(mine.clone(), saver.save(&mine, saved.as_ref()))
                }
                SaveTask::Check => TaskResult::Checked(saver.target.check()),
                SaveTask::Resolve(choice) => {
                    TaskResult::Resolved(mine.clone(), saver.resolve(choice, &mine, saved.as_ref()))
                }
                SaveTask::Close => {
                    saver.close();
                    return None;
                }
            };
            Some((saver, vec![outcome]))
        })
    }

    /// All that a flush does after the job that is under way, as one piece of work, since there may
    /// be no main thread to go on with it.
    fn prepare_flush(&mut self) -> impl FnOnce() -> JobResult + use<> {
        let (earlier, idle) = (self.job.take(), self.saver.take());
        let comments_dropped = std::mem::take(&mut self.wants.comments_dropped);
        let (mine, saved, resolution) = (self.latest.clone(), self.saved.clone(), self.resolution);
        let (may_save, saved_history) = (self.may_save(), self.saved_history);
        (self.waiting_since, self.due) = (None, None);
        move || {
            let (mut saver, mut outcomes) = match earlier {
                Some(job) => job.wait()??,
                None => (idle?, Vec::new()),
            };
            if comments_dropped {
                saver.target.allow_dropping_comments();
            }
            let stored =
                |outcomes: &[TaskResult]| outcomes.iter().fold(saved.clone(), stored_after);
            let is_resolved = outcomes.iter().any(|done| matches!(done, TaskResult::Resolved(..)));
            if let Some(choice) = resolution.filter(|_| !is_resolved) {
                let result = saver.resolve(choice, &mine, stored(&outcomes).as_ref());
                outcomes.push(TaskResult::Resolved(mine.clone(), result));
            }
            let mut may_save = may_save;
            for outcome in &outcomes {
                match outcome {
                    TaskResult::Resolved(_, Ok(Resolved::Reloaded(..))) => {
                        return Some((saver, outcomes));
                    }
                    TaskResult::Resolved(_, Ok(_)) | TaskResult::Checked(Ok(())) => may_save = true,
                    _ => {}
                }
            }
            let is_stored = |outcomes: &[TaskResult]| {
                stored(outcomes).is_some_and(|map| map.revision() == mine.map.revision())
            };
            if may_save && (!is_stored(&outcomes) || saved_history != mine.history.revision()) {
                let result = saver.save(&mine, stored(&outcomes).as_ref());
                outcomes.push(TaskResult::Saved(mine.clone(), result));
            }
            if !is_stored(&outcomes) {
                outcomes.push(TaskResult::Copied(saver.keep_spare(&mine.map)));
            }
            Some((saver, outcomes))
        }
    }

    /// Gives the copy that the job ended with, if it had to make one.
    fn finish(&mut self, done: JobResult, now: Instant) -> Option<Result<MapKey>> {
        let (saver, outcomes) = done?;
        self.saver = Some(saver);
        outcomes.into_iter().fold(None, |_, outcome| self.take_in(outcome, now))
    }

    fn take_in(&mut self, outcome: TaskResult, now: Instant) -> Option<Result<MapKey>> {
        match outcome {
            TaskResult::Saved(version, Ok(())) => self.stored(version),
            TaskResult::Saved(_, Err(StoreError::WouldDropComments(_))) => {
                self.trouble = (!self.wants.comments_dropped).then_some(SaveStatus::NeedsConsent);
            }
            TaskResult::Saved(_, Err(error)) | TaskResult::Checked(Err(error))
                if matches!(error, StoreError::ChangedOutside(_) | StoreError::Missing(_)) =>
            {
                self.trouble = Some(SaveStatus::Conflict(error.text()));
            }
            TaskResult::Saved(_, Err(error)) => {
                (self.saved, self.trouble) = (None, Some(SaveStatus::Failed(error.text())));
                self.due = Some(now + self.retry_after);
                self.retry_after = (2 * self.retry_after).min(SLOWEST_RETRY);
            }
            // The file is ours again, as after a checkout that was taken back.
            TaskResult::Checked(Ok(())) => {
                self.trouble.take_if(|trouble| matches!(trouble, SaveStatus::Conflict(_)));
            }
            // The next save meets the same error, and reports it.
            TaskResult::Checked(Err(_)) => {}
            TaskResult::Resolved(mine, result) => self.resolved(mine, result),
            TaskResult::Copied(result) => return Some(result),
        }
        None
    }

    fn resolved(&mut self, mine: MapVersion, result: Result<Resolved>) {
        let choice = self.resolution.take();
        match result {
            Ok(Resolved::Overwritten) => self.stored(mine),
            Ok(Resolved::Moved(key)) => {
                (self.key, self.event) = (Some(key.clone()), Some(SaveEvent::MovedTo(key)));
                self.stored(mine);
            }
            Ok(Resolved::Reloaded(map, copy)) => {
                let map = *map;
                self.event = Some(SaveEvent::Reloaded(map.clone(), copy));
                let theirs = MapVersion { map, history: History::default() };
                (self.latest, self.waiting_since) = (theirs.clone(), None);
                self.stored(theirs);
            }
            Err(error) => {
                // It may have dropped the journal before it failed.
                self.saved.take_if(|_| choice == Some(Resolution::Overwrite));
                self.event = Some(SaveEvent::ResolveFailed(error.text()));
            }
        }
    }

    fn stored(&mut self, MapVersion { map, history }: MapVersion) {
        self.saved_history = history.revision();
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

/// The map that is known to be stored after `outcome`, if `before` was until then.
fn stored_after(before: Option<Map>, outcome: &TaskResult) -> Option<Map> {
    match outcome {
        TaskResult::Saved(mine, Ok(()))
        | TaskResult::Resolved(mine, Ok(Resolved::Overwritten | Resolved::Moved(_))) => {
            Some(mine.map.clone())
        }
        TaskResult::Saved(_, Err(_)) | TaskResult::Resolved(_, Err(_)) => None,
        _ => before,
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.flush(Instant::now());
    }
}
