//! What the app remembers from one run to the next.

use serde::{Deserialize, Serialize};

use super::error::Result;
use super::name::clean;
use super::{Library, MapKey};
use crate::format::PROJECT_FILE;
use crate::play::Preferences;

const STATE: &str = ".voxpad/state.ron";
const PLAY: &str = ".voxpad/play.ron";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct AppState {
    open_file: Option<String>,
    in_foreground: bool,
    /// The first sample was offered. Releases that had no other stored only this.
    samples_added: bool,
    /// The names of the samples that were offered.
    samples: Vec<String>,
    has_sample_project: bool,
}

/// Whether the user can see the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// It is on screen, so to die now is a crash.
    Foreground,
    /// It is going to the background, where the system may end it, or it is exiting.
    Away,
}

/// How the app should start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Startup {
    /// The map to open again. `None` means Home.
    pub reopen: Option<MapKey>,
    /// The last run ended on screen. Its map is not opened again, since it may be the cause.
    pub crashed: bool,
}

impl Library {
    /// Says how the last run ended, and notes that this one is in the foreground. Call it once.
    pub fn start(&self) -> Startup {
        let last: AppState = self.read_note(STATE).unwrap_or_default();
        let open = last.open_file.as_deref().and_then(MapKey::from_path);
        if last.in_foreground
            && let Some(key) = &open
        {
            self.skip_picture(key);
        }
        let reopen = open.filter(|key| !last.in_foreground && self.file_info(key).is_ok());
        // The app starts on a full disk too.
        let _ = self.update_note(STATE, |state: &mut AppState| {
            state.in_foreground = true;
            state.open_file = reopen.as_ref().map(|key| key.path().into());
        });
        Startup { reopen, crashed: last.in_foreground }
    }

    /// Notes which map is open; `None` for Home and for a file that is edited in place.
    pub fn set_open_map(&self, key: Option<&MapKey>) -> Result<()> {
        let file = key.map(|key| key.path().into());
        Ok(self.update_note(STATE, |state: &mut AppState| state.open_file = file)?)
    }

    /// Notes that the app goes away, or is back.
    pub fn set_presence(&self, presence: Presence) -> Result<()> {
        let shown = presence == Presence::Foreground;
        Ok(self.update_note(STATE, |state: &mut AppState| state.in_foreground = shown)?)
    }

    /// The speed, jump and camera that were last chosen in play-test.
    pub fn play_preferences(&self) -> Preferences {
        self.read_note(PLAY).unwrap_or_default()
    }

    pub fn set_play_preferences(&self, preferences: Preferences) -> Result<()> {
        Ok(self.update_note(PLAY, |kept| *kept = preferences)?)
    }

    /// Adds those of the samples, each a name and a map's file, that were never offered: one that
    /// the user deletes stays deleted. Gives those that it added. New samples go after the first.
    pub fn add_samples_once(&self, samples: &[(&str, &[u8])]) -> Result<Vec<MapKey>> {
        let state: AppState = self.read_note(STATE).unwrap_or_default();
        let later = samples.iter().skip(state.samples_added.into());
        let new: Vec<_> =
            later.filter(|(name, _)| !state.samples.iter().any(|old| old == name)).collect();
        if new.is_empty() {
            return Ok(Vec::new());
        }
        // A run that was killed halfway has added some already.
        let taken = self.taken(None, None)?;
        let missing = new.iter().filter(|(name, _)| !taken.contains(&clean(name)));
        // The gallery shows the newest first.
        let added = missing.rev().map(|(name, bytes)| self.import_map(None, name, bytes));
        let mut added: Vec<_> = added.collect::<Result<_>>()?;
        added.reverse();
        self.update_note(STATE, |state: &mut AppState| {
            state.samples_added = true;
            state.samples.extend(new.iter().map(|&&(name, _)| name.to_owned()));
        })?;
        Ok(added)
    }

    /// The same for a project, as its file and its levels. A start that is cut short is finished by
    /// the next.
    pub fn add_sample_project_once(&self, file: &[u8], levels: &[(&str, &[u8])]) -> Result<()> {
        if self.read_note(STATE).is_some_and(|state: AppState| state.has_sample_project) {
            return Ok(());
        }
        let project = self.import_project(file, PROJECT_FILE)?;
        let taken = self.taken(Some(&project), None)?;
        for (name, bytes) in levels.iter().filter(|(name, _)| !taken.contains(name)) {
            self.import_map(Some(&project), name, bytes)?;
        }
        Ok(self.update_note(STATE, |state: &mut AppState| state.has_sample_project = true)?)
    }
}
