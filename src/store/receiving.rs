//! Takes in what has changed in a linked folder.
//!
//! Invariant: a version becomes the base only once all that it says is stored on our side. After a
//! crash before that it is merged again, which changes nothing more.

use super::error::Result;
use super::fingerprint::Fingerprint;
use super::folder_state::{FolderState, There};
use super::held_levels::HeldLevels;
use super::held_project::parse_project;
use super::stored::{parse_outside, serialise};
use super::{Arrival, ArrivalId, MapKey, StoreError};
use crate::edit::{Incoming, Merged, merge, merge_projects};
use crate::format::{PROJECT_FILE, level_file, level_in};
use crate::project::{Lag, bring_in_step, finish_renames, former_names};
use crate::text::text;

impl HeldLevels<'_> {
    /// Gives whether the levels can be exchanged too.
    pub(super) fn receive_project(
        &mut self,
        folder: &mut FolderState,
        takes_theirs: Option<bool>,
    ) -> Result<bool> {
        let base = folder.base(PROJECT_FILE)?;
        let bytes = match folder.files.get(PROJECT_FILE) {
            // It may be another branch, or a drive that has been emptied. Neither deletes a level.
            None if base.is_some() => return Err(StoreError::damaged(text!("project-file-gone"))),
            Some(There::Unreadable(cause)) => return Err(StoreError::damaged(cause.clone())),
            Some(There::Changed(bytes)) => bytes.clone(),
            _ => return Ok(true),
        };
        let refused = |error| StoreError::refused(PROJECT_FILE, error);
        let (as_written, held) = (parse_project(&bytes, PROJECT_FILE)?, &mut self.held);
        let mut theirs = as_written.clone();
        finish_renames(&mut theirs).map_err(refused)?;
        let mut base = base.map(|base| parse_project(&base, PROJECT_FILE)).transpose()?;
        base.iter_mut().try_for_each(finish_renames).map_err(refused)?;
        let choose = |_: &_| takes_theirs == Some(true);
        let Merged { result, conflicts } =
            merge_projects(base.as_ref(), &held.project, &theirs, &choose).map_err(refused)?;
        if !conflicts.is_empty() {
            if takes_theirs.is_none() {
                self.settled.conflicts = conflicts;
                return Ok(false);
            }
            held.library.storage.write(&held.key.hidden("conflict-mine.ron"), &held.stored.0)?;
            held.library.storage.write(&held.key.hidden("conflict-theirs.ron"), &bytes)?;
        }
        held.project = result;
        if held.project == as_written { held.store(bytes.clone()) } else { held.save() }?;
        folder.took_in(PROJECT_FILE, &bytes)?;
        Ok(true)
    }

    pub(super) fn receive_levels(
        &mut self,
        folder: &mut FolderState,
        answered: Option<ArrivalId>,
    ) -> Result<()> {
        for name in self.keys.keys().cloned().collect::<Vec<_>>() {
            let outcome = self.receive_level(folder, &name, answered);
            self.tolerate(outcome)?;
        }
        let strangers = folder
            .files
            .keys()
            .filter_map(|file| level_in(file))
            .filter(|it| self.owner_of(folder, it).is_none());
        for name in strangers.map(str::to_owned).collect::<Vec<_>>() {
            let outcome = self.receive_new(folder, &name);
            self.tolerate(outcome)?;
        }
        Ok(())
    }

    /// A level's files, from the one that it should have to those that it had.
    fn files_of(&self, level: &str) -> Vec<String> {
        let mut former = former_names(&self.held.project, level);
        former.retain(|name| !self.keys.contains_key(name));
        [level].into_iter().chain(former.iter().map(String::as_str)).map(level_file).collect()
    }

    /// Our level that the folder has under this name.
    fn owner_of(&self, folder: &FolderState, name: &str) -> Option<&String> {
        let there =
            |level: &str| self.files_of(level).into_iter().find(|it| folder.files.contains_key(it));
        self.keys.keys().find(|level| there(level) == Some(level_file(name)))
    }

    fn receive_new(&mut self, folder: &mut FolderState, name: &str) -> Result<()> {
        let (file, library) = (level_file(name), self.held.library);
        let bytes = match &folder.files[&file] {
            There::Changed(bytes) => bytes.clone(),
            There::Unchanged if self.held.project.has_level(name) => {
                folder.base(&file)?.unwrap_or_default()
            }
            There::Unreadable(cause) => return Err(StoreError::damaged(cause.clone())),
            // It was deleted here, and is about to be there.
            There::Unchanged | There::Torn(_) => return Ok(()),
        };
        parse_outside(&bytes, &file)?;
        let key = MapKey::of_level(&self.held.key, name);
        if library.taken(Some(&self.held.key), None)?.contains(&key.name()) {
            return Err(StoreError::damaged(text!("project-name-clash", name = name)));
        }
        library.storage.write(key.path(), &bytes)?;
        self.keys.insert(name.to_owned(), key);
        self.settled.received.push(name.to_owned());
        folder.took_in(&file, &bytes)
    }

    fn receive_level(
        &mut self,
        folder: &mut FolderState,
        name: &str,
        answered: Option<ArrivalId>,
    ) -> Result<()> {
        let (key, files) = (self.keys[name].clone(), self.files_of(name));
        let base = || files.iter().find_map(|file| folder.base(file).transpose()).transpose();
        let (file, bytes) = match files
            .iter()
            .find_map(|file| Some((file, folder.files.get(file)?)))
        {
            Some((file, There::Changed(bytes))) => (file, bytes.clone()),
            Some((_, There::Unreadable(cause))) => return Err(StoreError::damaged(cause.clone())),
            None if !self.held.project.has_level(name) => {
                return self.receive_deletion(name, base()?);
            }
            _ => return Ok(()),
        };
        let (base, ours) = (base()?, self.export(&key)?);
        if ours != bytes {
            let is_taken_in = match self.claim(&key)? {
                Some(claim) if base.as_ref() == Some(&ours) => {
                    parse_outside(&bytes, file)?;
                    self.replace(&claim, name, &bytes)?;
                    self.settled.received.push(name.to_owned());
                    true
                }
                claim => {
                    drop(claim);
                    self.merge_level(name, base, &bytes, answered)?
                }
            };
            if !is_taken_in {
                return Ok(());
            }
        }
        self.held.note.levels.entry(name.to_owned()).or_default().exchanged.clear();
        folder.took_in(file, &bytes)
    }

    /// A level that has been edited here since stays, and goes back to the folder.
    fn receive_deletion(&mut self, name: &str, base: Option<Vec<u8>>) -> Result<()> {
        let key = self.keys[name].clone();
        if base.is_some()
            && base == Some(self.export(&key)?)
            && let Some(claim) = self.claim(&key)?
        {
            self.held.library.trash_map(&claim, &key)?;
            self.keys.remove(name);
            self.settled.received.push(name.to_owned());
        }
        Ok(())
    }

    /// Gives whether our level now holds all that theirs has to say.
    fn merge_level(
        &mut self,
        name: &str,
        base: Option<Vec<u8>>,
        bytes: &[u8],
        answered: Option<ArrivalId>,
    ) -> Result<bool> {
        let (key, library, file) = (self.keys[name].clone(), self.held.library, level_file(name));
        let (claim, refused) = (self.claim(&key)?, |error| StoreError::refused(name, error));
        if claim.is_none() && self.open_map(&key).is_none() {
            return Ok(false);
        }
        // All three follow the project first, so that only it decides on what is shared.
        let (as_written, stored) = (parse_outside(bytes, &file)?, self.load(&key)?);
        self.stepped(name, &stored)?;
        let theirs = self.stepped(name, &as_written)?.map;
        let ours = self.stepped(name, &stored)?;
        if claim.is_none() && ours.lag != Lag::None {
            self.offer(&key, stored, ours.map);
            return Ok(false);
        }
        let base = base.map(|base| parse_outside(&base, &file)).transpose()?;
        let base = base
            .map(|base| bring_in_step(&mut self.held.project.clone(), &base))
            .transpose()
            .map_err(refused)?
            .map(|it| it.map);
        let Merged { result, conflicts } =
            merge(base.as_ref(), &ours.map, &theirs, &|_| false).map_err(refused)?;
        let id = ArrivalId(Fingerprint::of(bytes));
        let is_agreed = conflicts.is_empty() || answered == Some(id);
        if is_agreed && result == ours.map {
            return Ok(true);
        } else if !is_agreed {
            self.settled.disputed.push(name.to_owned());
        }
        match claim {
            Some(_) if !is_agreed => return Ok(false),
            Some(claim) => {
                library.back_up(&claim.folder, bytes, as_written.block_count())?;
                self.replace(&claim, name, &serialise(&result, name)?)?;
                self.settled.received.push(name.to_owned());
                return Ok(true);
            }
            None => library.back_up_both(&key, &stored, (bytes, &as_written))?,
        }
        let (incoming, conflicts) =
            (Incoming { base, theirs }, if is_agreed { Vec::new() } else { conflicts });
        self.settled.arrival = Some(Arrival { key, incoming, conflicts, id: Some(id) });
        Ok(false)
    }
}
