//! What `check` knows of the projects that its maps are levels of.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use super::project_folder::{level_files, require_files};
use crate::check::{Doorways, Warning, project_warnings};
use crate::format::{LoadError, PROJECT_FILE, folder_of, level_in};
use crate::map::{Map, Project};

struct Levels {
    first: String,
    doorways: BTreeMap<String, Doorways>,
}

/// By folder. `None` for one that has no sound project.
#[derive(Default)]
pub struct KnownProjects(HashMap<PathBuf, Option<Levels>>);

impl KnownProjects {
    /// Reads the project beside a map, if there is one. A fault in it is given once.
    pub fn visit(&mut self, map: &Path) -> Result<(), LoadError> {
        let folder = folder_of(map);
        if self.0.contains_key(folder) || !folder.join(PROJECT_FILE).exists() {
            return Ok(());
        }
        let known = self.0.entry(folder.to_owned()).or_default();
        let (project, files) = (Project::load(folder.join(PROJECT_FILE))?, level_files(folder)?);
        // A level that does not load says so itself.
        let loaded = files
            .iter()
            .filter_map(|(name, path)| Some((name.clone(), Doorways::of(&Map::load(path).ok()?))));
        let first = project.levels().next().unwrap_or_default().to_owned();
        *known = Some(Levels { first, doorways: loaded.collect() });
        require_files(folder, &project, |level| files.contains_key(level))
    }

    pub fn warnings(&self, path: &Path, map: &Map) -> Vec<Warning> {
        let name = path.file_name().and_then(|name| level_in(name.to_str()?));
        match (name, self.0.get(folder_of(path))) {
            (Some(name), Some(Some(levels))) => {
                project_warnings(name, map, &levels.first, &levels.doorways)
            }
            _ => Vec::new(),
        }
    }
}
