//! `voxpad sync`: brings the levels in a folder in step with their project.
//!
//! Every file is read before any is written, and the project file is written first. So a run that is
//! cut short leaves each level old or new, and the next one finishes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::output::{CommandError, complain, print};
use super::project_folder::{folder_meant, level_files, require_files};
use super::target::replace;
use crate::edit::Reset;
use crate::format::{self, PROJECT_FILE, level_file};
use crate::map::{Map, Project};
use crate::project::{Lag, Stepped, bring_in_step, finish_renames, former_names};

#[derive(clap::Args)]
pub struct SyncLevels {
    /// The folder that holds voxpad.project.ron and the levels
    folder: PathBuf,
    /// Write nothing; exit with 1 if anything is out of step
    #[arg(long, conflicts_with = "init")]
    check: bool,
    /// Make a project of the maps in the folder, if it has none
    #[arg(long)]
    init: bool,
}

impl SyncLevels {
    pub fn run(self) -> Result<(), CommandError> {
        let folder = folder_meant(&self.folder);
        let (path, mut files) = (folder.join(PROJECT_FILE), level_files(folder)?);
        let old = path.exists().then(|| Project::load(&path)).transpose()?;
        let mut project = old.clone().map_or_else(|| self.new_project(folder), Ok)?;
        finish_renames(&mut project).map_err(|error| refusal(&path, error))?;
        list_levels(&mut project, &mut files);
        require_files(folder, &project, |level| files.contains_key(level))?;
        let levels = project.levels.clone();
        for file in levels.iter().map(|level| &files[level]) {
            let map = Map::load(file)?;
            let is_member = map.settings().renames.is_some();
            for thing in step(&mut project, &map, file)?.adopted.iter().filter(|_| is_member) {
                complain(format_args!(
                    "{}: note: the project lacks its {thing}, and takes it; a rename or a deletion needs its line in `renames`",
                    file.display()
                ));
            }
        }

        let mut is_behind = old.as_ref() != Some(&project);
        if is_behind {
            self.write(&path, &format::write_project(&project))?;
        }
        for level in &levels {
            is_behind |=
                self.sync_level(&mut project, &files[level], &folder.join(level_file(level)))?;
        }
        match (is_behind, self.check) {
            (true, true) => Err(CommandError::Reported),
            _ => print(format_args!(
                "{}: {} in step",
                folder.display(),
                format::counted(levels.len() as u64, "level")
            )),
        }
    }

    fn new_project(&self, folder: &Path) -> Result<Project, CommandError> {
        if !self.init {
            return Err(refusal(
                folder,
                format_args!("this folder has no {PROJECT_FILE}; `voxpad sync --init` makes one"),
            ));
        }
        let whole = fs::canonicalize(folder).map_err(|error| refusal(folder, error))?;
        Ok(Project::new(&whole.file_name().unwrap_or_default().to_string_lossy()))
    }

    /// Gives whether it was out of step. To lack only what it does not use is not that.
    fn sync_level(
        &self,
        project: &mut Project,
        file: &Path,
        due: &Path,
    ) -> Result<bool, CommandError> {
        let old = Map::load(file)?;
        let Stepped { map, lag, resets, .. } = step(project, &old, file)?;
        let gone = old.markers().filter(|it| map.marker(it.id()).is_none()).count();
        if gone > 0 {
            let markers = format::counted(gone as u64, "marker");
            complain(format_args!("{}: warning: it loses {markers}", file.display()));
        }
        for (kind, reset, count) in resets {
            let lost = match reset {
                Reset::Word { property, old, new } => {
                    format!("`{property}` goes from `{old}` to `{new}`")
                }
                Reset::Value { property } => format!("`{property}` loses its value"),
                Reset::Size => "the zone becomes a point".to_owned(),
            };
            let markers = format::counted(count, "marker");
            complain(format_args!(
                "{}: warning: on {markers} of the kind `{kind}`, {lost}",
                file.display()
            ));
        }
        if lag == Lag::Changes || lag == Lag::Additions && !self.check {
            self.write(file, &format::try_write(&map).map_err(|error| refusal(file, error))?)?;
        }
        if file != due && self.check {
            complain(format_args!("{}: is to become {}", file.display(), due.display()));
        } else if file != due {
            fs::rename(file, due).map_err(|error| refusal(file, error))?;
            print(format_args!("{}: renamed to {}", file.display(), due.display()))?;
        }
        Ok(lag == Lag::Changes || file != due)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), CommandError> {
        if self.check {
            complain(format_args!("{}: out of step; run `voxpad sync`", path.display()));
            return Ok(());
        }
        let had_comments = format::read_file(path).is_ok_and(|old| format::has_comments(&old));
        replace(path, bytes)?;
        if had_comments {
            complain(format_args!("{}: warning: its comments are left out", path.display()));
        }
        print(format_args!("{}: updated", path.display()))
    }
}

/// Files a level that was renamed under its new name, and lists the files that are left.
fn list_levels(project: &mut Project, files: &mut BTreeMap<String, PathBuf>) {
    for level in project.levels() {
        if !files.contains_key(level) {
            let former = former_names(project, level).iter().find_map(|name| files.remove(name));
            files.extend(former.map(|file| (level.to_owned(), file)));
        }
    }
    let new: Vec<_> = files.keys().filter(|name| !project.has_level(name)).cloned().collect();
    project.levels.extend(new);
}

fn step(project: &mut Project, map: &Map, file: &Path) -> Result<Stepped, CommandError> {
    bring_in_step(project, map).map_err(|error| refusal(file, error))
}

fn refusal(path: &Path, cause: impl std::fmt::Display) -> CommandError {
    CommandError::BadFile(format!("{}: {cause}", path.display()))
}
