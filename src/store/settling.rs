//! The one pass that leaves a project, its levels and its linked folder agreeing.
//!
//! It keeps no list of work to do, but works that out from the files. So it can be run at any time,
//! and whatever a crash has cut short, the next one finishes.

use super::error::Result;
use super::exchanged::Exchanged;
use super::folder_state::{FolderState, There};
use super::held_levels::HeldLevels;
use super::held_project::HeldProject;
use super::map_folder::PUBLISHED;
use super::stored::serialise;
use super::{Library, MapKey, Opened, ProjectEntry, ProjectKey, Round, Settled};
use crate::format::{PROJECT_FILE, level_file, level_in};
use crate::project::{former_names, with_additions};
use crate::text::text;
use crate::workers::Waker;

impl Library {
    pub fn settle(&self, key: &ProjectKey, round: Round) -> Result<Settled> {
        let Round { open, found, answered, takes_theirs } = round;
        let mut levels = HeldLevels::of(HeldProject::of(self, key)?, None)?;
        // It may have been closed, and edited further, since the round was asked for.
        levels.open = open.filter(|(key, _)| matches!(levels.claim(key), Ok(None)));
        for key in levels.keys.clone().values() {
            let open = levels.open_map(key).cloned();
            let outcome = levels.held.publish_from(key, open.as_ref());
            levels.tolerate(outcome)?;
        }
        let (mut folder, own) = (None, levels.held.project.clone());
        if let Some((_, found)) =
            found.filter(|(link, _)| levels.held.note.link.as_ref() == Some(link))
        {
            let refusals = found
                .refusals
                .iter()
                .map(|(name, cause)| text!("project-not-written", name = name, cause = cause));
            levels.settled.problems.extend(refusals);
            let mut state = FolderState::of(Exchanged::of(self, key), found)?;
            let outcome = levels.receive_project(&mut state, takes_theirs);
            folder = (levels.tolerate(outcome)? == Some(true)).then_some(state);
        }
        let has_news = levels.held.project.shared() != own.shared();
        levels.follow_renames()?;
        folder.iter_mut().try_for_each(|folder| levels.receive_levels(folder, answered))?;
        levels.bring_all_in_step(has_news)?;
        folder.iter().try_for_each(|folder| levels.send(folder))?;
        levels.held.finish()?;
        Ok(Settled { entry: ProjectEntry::of(key, &levels.held.note), ..levels.settled })
    }

    /// As `open`. A level is first brought in step, and comes with all that its project offers.
    pub fn open_in_step(&self, key: &MapKey, waker: &Waker) -> Result<Opened> {
        let Some(project) = key.project() else { return self.open(key, waker) };
        // A level stands alone, so it opens whatever is wrong with its project. Settling says what.
        let _ = self.settle(&project, Round::default());
        let mut opened = self.open(key, waker)?;
        if let Some(map) =
            self.load_project(&project).ok().and_then(|it| with_additions(&it, &opened.map))
        {
            opened.map = map;
            opened.history.drop_redo();
            opened.autosave.set_baseline(&opened.map);
        }
        let folder = self.folder(key)?;
        if folder.read(PUBLISHED)?.is_none() {
            // It opens on a full disk too.
            let _ =
                folder.write_gzip(PUBLISHED, &serialise(&opened.map.shared_parts(), PUBLISHED)?);
        }
        Ok(opened)
    }
}

impl HeldLevels<'_> {
    /// Plans the visit that gives the folder what it lacks.
    fn send(&mut self, folder: &FolderState) -> Result<()> {
        let mut writes =
            Vec::from_iter(folder.write(PROJECT_FILE, Some(self.held.stored.0.clone()))?);
        for (name, key) in self.keys.clone() {
            let (file, version) = (level_file(&name), self.version(&key)?);
            let note = self.held.note.levels.get(&name);
            let is_known = note.is_some_and(|it| !version.is_empty() && it.exchanged == version);
            // One that is about to change waits, as does one whose old file has changes that we lack.
            let is_due = self.settled.arrival.as_ref().is_some_and(|it| it.key == key);
            let has_news = |name: &String| {
                !matches!(folder.files.get(&level_file(name)), None | Some(There::Unchanged))
            };
            let waits = is_due || former_names(&self.held.project, &name).iter().any(has_news);
            // A level that does not load has no note, and must not replace one that does.
            if is_known && folder.is_unchanged(&file) || waits || note.is_none() {
                continue;
            }
            let outcome = self.export(&key);
            let Some(bytes) = self.tolerate(outcome)? else { continue };
            let write = folder.write(&file, Some(bytes))?;
            let is_there = write.is_none() && folder.is_unchanged(&file);
            self.held.note.levels.entry(name).or_default().exchanged =
                if is_there { version } else { String::new() };
            writes.extend(write);
        }
        // A file goes only once all else has arrived, since it may be a level under its old name.
        let is_complete = self.keys.keys().all(|name| folder.is_unchanged(&level_file(name)));
        if writes.is_empty() && is_complete {
            let is_gone =
                |name: &str| !self.keys.contains_key(name) && !self.held.project.has_level(name);
            for file in folder.files.keys().filter(|file| level_in(file).is_some_and(is_gone)) {
                writes.extend(folder.write(file, None)?);
            }
            let own = self.keys.keys().map(|name| level_file(name));
            folder
                .exchanged
                .keep_only(&own.chain(folder.files.keys().cloned()).collect::<Vec<_>>())?;
        }
        (self.settled.visit.writes, self.settled.visit.known) = (writes, folder.known());
        Ok(())
    }
}
