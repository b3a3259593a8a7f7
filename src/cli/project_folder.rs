//! A project's folder at a desk.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::format::{LoadError, PROJECT_FILE, folder_of, level_file, level_in};
use crate::map::Project;

/// The folder that `path` stands for: the one that holds it if it is a project file, or else itself.
pub fn folder_meant(path: &Path) -> &Path {
    if path.ends_with(PROJECT_FILE) { folder_of(path) } else { path }
}

/// The levels that have a file in `folder`, by name.
pub fn level_files(folder: &Path) -> Result<BTreeMap<String, PathBuf>, LoadError> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let entries = entries.map_err(|error| LoadError::unread(&folder.to_string_lossy(), error))?;
    let level = |entry: &fs::DirEntry| {
        Some((level_in(entry.file_name().to_str()?)?.to_owned(), entry.path()))
    };
    Ok(entries.iter().filter_map(level).filter(|(_, path)| !path.is_dir()).collect())
}

/// An error for the first level that is listed and has no file.
pub fn require_files(
    folder: &Path,
    project: &Project,
    has_file: impl Fn(&str) -> bool,
) -> Result<(), LoadError> {
    let Some(level) = project.levels().find(|level| !has_file(level)) else { return Ok(()) };
    let cause =
        format!("it lists the level `{level}`, but there is no {} beside it", level_file(level));
    Err(LoadError::unread(&folder.join(PROJECT_FILE).to_string_lossy(), cause))
}
