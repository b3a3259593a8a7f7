//! The levels of a project while it is being settled, and how each is brought in step.

use std::collections::BTreeMap;

use super::error::Result;
use super::fingerprint::Fingerprint;
use super::held_project::HeldProject;
use super::map_folder::MapLock;
use super::stored::{JournalState, serialise};
use super::{Arrival, MapKey, ProjectEntry, Settled, StoreError, Visit};
use crate::check::Doorways;
use crate::edit::Incoming;
use crate::map::Map;
use crate::project::{Lag, Stepped, bring_in_step, former_names};
use crate::text::text;

pub(super) struct HeldLevels<'a> {
    pub held: HeldProject<'a>,
    /// By name. An open level that has been renamed keeps its key until it is closed.
    pub keys: BTreeMap<String, MapKey>,
    pub open: Option<(MapKey, Map)>,
    pub settled: Settled,
}

impl<'a> HeldLevels<'a> {
    pub fn of(held: HeldProject<'a>, open: Option<(MapKey, Map)>) -> Result<Self> {
        let files = held.library.files_in(Some(&held.key))?.into_iter();
        let keys = files.filter_map(|(key, _)| Some((key.level()?.to_owned(), key))).collect();
        let settled = Settled {
            entry: ProjectEntry::of(&held.key, &held.note),
            arrival: None,
            visit: Visit::default(),
            followed: 0,
            received: Vec::new(),
            disputed: Vec::new(),
            conflicts: Vec::new(),
            problems: Vec::new(),
        };
        Ok(Self { held, keys, open, settled })
    }

    /// A fault of one level is told, and the others go on. A failing storage ends it all.
    pub fn tolerate<T>(&mut self, outcome: Result<T>) -> Result<Option<T>> {
        let problem = match outcome {
            Err(StoreError::Io(error)) => return Err(error.into()),
            Err(error) => error.text(),
            Ok(value) => return Ok(Some(value)),
        };
        if !self.settled.problems.contains(&problem) {
            self.settled.problems.push(problem);
        }
        Ok(None)
    }

    /// `None` while the level is open.
    pub fn claim(&self, key: &MapKey) -> Result<Option<MapLock>> {
        Ok(self.held.library.folder(key)?.try_claim()?)
    }

    pub fn open_map(&self, key: &MapKey) -> Option<&Map> {
        self.open.as_ref().filter(|(open, _)| open == key).map(|(_, map)| map)
    }

    pub fn load(&self, key: &MapKey) -> Result<Map> {
        self.open_map(key).cloned().map_or_else(|| self.held.library.load(key), Ok)
    }

    /// The level's file, with its latest edits.
    pub fn export(&self, key: &MapKey) -> Result<Vec<u8>> {
        let stored = self.held.library.read(key)?;
        match (stored.journal_state(), self.open_map(key)) {
            (JournalState::Applies(_), Some(map)) => serialise(map, &key.name()),
            _ => stored.into_bytes(),
        }
    }

    /// Changes whenever the level does. Empty for one that is open, which may change at any time.
    pub fn version(&self, key: &MapKey) -> Result<String> {
        let (library, claim) = (self.held.library, self.claim(key)?);
        claim.map_or(Ok(String::new()), |claim| library.version_now(key, Some(&claim.folder)))
    }

    pub fn replace(&mut self, claim: &MapLock, name: &str, bytes: &[u8]) -> Result<()> {
        self.held.save()?;
        self.held.note.levels.remove(name);
        self.held.library.preserve(claim, &self.keys[name])?;
        self.held.library.replace(claim, &self.keys[name], bytes)
    }

    pub fn stepped(&mut self, name: &str, map: &Map) -> Result<Stepped> {
        bring_in_step(&mut self.held.project, map).map_err(|error| StoreError::refused(name, error))
    }

    /// Gives the files of levels that have been renamed their new names.
    pub fn follow_renames(&mut self) -> Result<()> {
        for level in self.held.project.levels.clone() {
            if self.keys.contains_key(&level) {
                continue;
            }
            let former = former_names(&self.held.project, &level);
            let Some(key) = former.iter().find_map(|it| self.keys.remove(it)) else { continue };
            let (library, new) = (self.held.library, MapKey::of_level(&self.held.key, &level));
            let claim = self.claim(&key)?;
            claim
                .iter()
                .try_for_each(|claim| library.move_to(&library.exclusive()?, claim, &key, &new))?;
            self.keys.insert(level, if claim.is_some() { new } else { key });
        }
        Ok(())
    }

    /// `offers_additions` says whether an open level is given what the project has merely gained.
    pub fn bring_all_in_step(&mut self, offers_additions: bool) -> Result<()> {
        let project = &mut self.held.project;
        let new: Vec<_> = self.keys.keys().filter(|it| !project.has_level(it)).cloned().collect();
        project.levels.extend(new);
        self.held.note.levels.retain(|name, _| self.keys.contains_key(name));
        // What one level gives the project in the first pass reaches the others in the second.
        for _ in 0..2 {
            self.held.save()?;
            let project = Fingerprint::of(&self.held.stored.0).to_string();
            for name in self.held.project.levels.clone() {
                let outcome = self.bring_in_step(&name, &project, offers_additions);
                if self.tolerate(outcome)?.is_none() {
                    self.held.note.levels.remove(&name);
                }
            }
            self.held.save()?;
            if Fingerprint::of(&self.held.stored.0).to_string() == project {
                break;
            }
        }
        Ok(())
    }

    fn bring_in_step(&mut self, name: &str, project: &str, offers_additions: bool) -> Result<()> {
        let Some(key) = self.keys.get(name).cloned() else {
            return Err(StoreError::damaged(text!("project-level-missing", name = name)));
        };
        let (version, note) = (self.version(&key)?, self.held.note.levels.get(name));
        let is_known =
            note.is_some_and(|it| (&*it.in_step.0, &*it.in_step.1) == (&*version, project));
        let is_open_elsewhere = version.is_empty() && self.open_map(&key).is_none();
        if is_open_elsewhere || is_known && !version.is_empty() {
            return Ok(());
        }
        let old = self.load(&key)?;
        let Stepped { map, lag, .. } = self.stepped(name, &old)?;
        let doorways = Doorways::of(&map);
        match (self.claim(&key)?, lag) {
            (Some(claim), Lag::Changes) => {
                self.replace(&claim, name, &serialise(&map, name)?)?;
                self.settled.followed += usize::from(old.settings().renames.is_some());
            }
            (None, _) if lag == Lag::Changes || lag == Lag::Additions && offers_additions => {
                self.offer(&key, old, map)
            }
            _ => {}
        }
        let version = self.version(&key)?;
        let note = self.held.note.levels.entry(name.to_owned()).or_default();
        (note.in_step, note.doorways) = ((version, project.to_owned()), doorways);
        Ok(())
    }

    /// Has the open level go from `old` to `new`.
    pub fn offer(&mut self, key: &MapKey, old: Map, new: Map) {
        let incoming = Incoming { base: Some(old), theirs: new };
        self.settled.arrival =
            Some(Arrival { key: key.clone(), incoming, conflicts: Vec::new(), id: None });
    }
}
