//! Making, ordering, linking and deleting projects, and moving maps in and out of them.

use super::error::Result;
use super::exchanged::Exchanged;
use super::held_project::{HeldProject, parse_project};
use super::map_folder::PUBLISHED;
use super::name::{TakenNames, clean};
use super::stored::serialise;
use super::{ExportDestination, Library, MapKey, ProjectKey, StoreError};
use crate::format::{self, PROJECT_FILE};
use crate::map::{Edit, Project};
use crate::project::rename_level;

impl Library {
    pub fn create_project(&self, name: &str) -> Result<ProjectKey> {
        self.add_project(name, &format::write_project(&Project::new(name.trim())))
    }

    /// The project that has exactly this file, which is added if there is none.
    pub(super) fn import_project(&self, file: &[u8], file_name: &str) -> Result<ProjectKey> {
        let project = parse_project(file, file_name)?;
        let is_it = |key: &ProjectKey| {
            self.storage.read(&key.path_of(PROJECT_FILE)).is_ok_and(|own| own == file)
        };
        let known = self.projects()?.into_iter().map(|it| it.key).find(is_it);
        let key = known.map_or_else(|| self.add_project(project.name(), file), Ok)?;
        self.change_project(&key, |_| Ok(()))?;
        Ok(key)
    }

    fn add_project(&self, name: &str, file: &[u8]) -> Result<ProjectKey> {
        let (_exclusive, mut taken) = (self.exclusive()?, TakenNames::default());
        self.project_keys()?.iter().for_each(|key| taken.insert(&key.0));
        let key = ProjectKey(taken.free(name));
        self.storage.write(&key.path_of(PROJECT_FILE), file)?;
        self.update_project_note(&key, |note| note.name = clean(name))?;
        Ok(key)
    }

    pub fn load_project(&self, key: &ProjectKey) -> Result<Project> {
        Ok(HeldProject::of(self, key)?.project)
    }

    pub fn rename_project(&self, key: &ProjectKey, name: &str) -> Result<()> {
        self.change_project(key, |held| {
            name.trim().clone_into(&mut held.project.name);
            Ok(())
        })
    }

    /// Its levels go to the trash, and a linked folder is left as it is.
    pub fn delete_project(&self, key: &ProjectKey) -> Result<()> {
        self.link_folder(key, None)?;
        for (level, _) in self.files_in(Some(key))? {
            self.delete(&level)?;
        }
        Ok(self.update_project_note(key, |note| note.is_deleted = true)?)
    }

    /// Nothing is known of the folder, even if it was linked before.
    pub fn link_folder(&self, key: &ProjectKey, link: Option<ExportDestination>) -> Result<()> {
        self.update_project_note(key, |note| note.link = None)?;
        Exchanged::of(self, key).keep_only(&[])?;
        Ok(self.update_project_note(key, |note| {
            note.levels.values_mut().for_each(|level| level.exchanged.clear());
            note.link = link;
        })?)
    }

    /// Gives a level this place in the order, from 0.
    pub fn reorder_level(&self, key: &MapKey, place: usize) -> Result<()> {
        let (Some(project), Some(level)) = (key.project(), key.level()) else { return Ok(()) };
        self.change_project(&project, |held| {
            let levels = &mut held.project.levels;
            levels.retain(|it| it != level);
            levels.insert(place.min(levels.len()), level.to_owned());
            Ok(())
        })
    }

    /// Moves a closed map into a project, or with `None` out of its own.
    pub fn move_map(&self, key: &MapKey, to: Option<&ProjectKey>) -> Result<MapKey> {
        let (claim, mut map) = (self.claim(key)?, self.load(key)?);
        let wanted = to.map(|to| self.load_project(to)).transpose()?;
        let wanted = wanted.and_then(|it| it.shared().settings().renames.clone());
        // A level that was exported from that same project goes on from where it was.
        let is_related =
            |own: &[_]| !own.is_empty() && wanted.is_some_and(|all| all.starts_with(own));
        key.project().iter().try_for_each(|project| self.unlist(project, key))?;
        if map.settings().renames.as_deref().is_some_and(|own| !is_related(own)) {
            let _ = map.apply(&Edit::default().with_renames(None));
            self.preserve(&claim, key)?;
            self.replace(&claim, key, &serialise(&map, &key.name())?)?;
        }
        claim.folder.remove(PUBLISHED)?;
        self.move_among(&claim, key, to, &key.name())
    }

    /// The project is told first, so that settling finishes the work after a crash.
    pub(super) fn rename_level(
        &self,
        project: &ProjectKey,
        key: &MapKey,
        wish: &str,
    ) -> Result<MapKey> {
        let (claim, old) = (self.claim(key)?, key.level().unwrap_or_default());
        let new = self.free_key(&self.exclusive()?, Some(project), wish, Some(key))?;
        if let Some(name) = new.level().filter(|&name| name != old) {
            self.change_project(project, |held| {
                held.project.levels.retain(|it| it != name);
                rename_level(&mut held.project, old, name)
                    .map_err(|it| StoreError::refused(old, it))
            })?;
            self.move_to(&self.exclusive()?, &claim, key, &new)?;
        }
        Ok(new)
    }

    pub(super) fn unlist(&self, project: &ProjectKey, key: &MapKey) -> Result<()> {
        self.change_project(project, |held| {
            held.project.levels.retain(|it| Some(&**it) != key.level());
            Ok(())
        })
    }

    fn change_project(
        &self,
        key: &ProjectKey,
        change: impl FnOnce(&mut HeldProject) -> Result<()>,
    ) -> Result<()> {
        let mut held = HeldProject::of(self, key)?;
        change(&mut held)?;
        held.finish()
    }
}
