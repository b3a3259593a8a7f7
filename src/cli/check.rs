//! `voxpad check`: whether each map loads, and what is amiss with it as a level.

use std::path::PathBuf;

use serde::Serialize;

use super::input::{load, maps_at};
use super::known_projects::KnownProjects;
use super::output::{CommandError, complain, print};
use super::project_folder::folder_meant;
use crate::check::{self, Warning};
use crate::format::LoadError;

#[derive(clap::Args)]
pub struct Check {
    /// The maps, or folders that hold them; all are checked, even after a bad one
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one line of JSON, with a stable code for each warning
    #[arg(long)]
    json: bool,
    /// Exit with 1 on any warning
    #[arg(long)]
    strict: bool,
}

impl Check {
    pub fn run(self) -> Result<(), CommandError> {
        let mut files = Vec::new();
        let mut projects = KnownProjects::default();
        for found in self.files.iter().flat_map(|path| maps_at(folder_meant(path))) {
            let fault = found.as_ref().ok().and_then(|path| projects.visit(path).err());
            for found in fault.map(Err).into_iter().chain([found]) {
                let report = FileReport::of(found, &projects, self.strict);
                if !self.json {
                    report.print()?;
                }
                files.push(report);
            }
        }
        let report = CheckReport { ok: files.iter().all(|file| file.ok), files };
        if self.json {
            print(serde_json::to_string(&report).expect("text and numbers always make JSON"))?;
        }
        if report.ok { Ok(()) } else { Err(CommandError::Reported) }
    }
}

/// Scripts rely on the names in these reports: add to them, but change none.
#[derive(Serialize)]
struct CheckReport {
    ok: bool,
    files: Vec<FileReport>,
}

#[derive(Serialize)]
struct FileReport {
    file: String,
    ok: bool,
    error: Option<String>,
    warnings: Vec<WarningReport>,
}

#[derive(Serialize)]
struct WarningReport {
    code: &'static str,
    message: String,
    marker: Option<String>,
    at: Option<[i32; 3]>,
}

impl FileReport {
    fn of(found: Result<PathBuf, LoadError>, projects: &KnownProjects, is_strict: bool) -> Self {
        match found.and_then(|path| Ok((load(&path)?, path))) {
            Ok((map, path)) => {
                let warnings = [check::warnings(&map), projects.warnings(&path, &map)].concat();
                let warnings: Vec<_> = warnings.iter().map(WarningReport::of).collect();
                let ok = !is_strict || warnings.is_empty();
                Self { file: path.display().to_string(), ok, error: None, warnings }
            }
            Err(error) => Self {
                file: error.file().to_owned(),
                ok: false,
                error: Some(error.to_string()),
                warnings: Vec::new(),
            },
        }
    }

    /// Only a file that passes gets a line on stdout.
    fn print(&self) -> Result<(), CommandError> {
        self.error.iter().for_each(complain);
        for WarningReport { message, marker, at, .. } in &self.warnings {
            let marker = marker.as_ref().map(|id| format!("marker {id} ")).unwrap_or_default();
            let place = at.map(|[x, y, z]| format!(" ({marker}at {x}, {y}, {z})"));
            complain(format_args!(
                "{}: warning: {message}{}",
                self.file,
                place.unwrap_or_default()
            ));
        }
        if self.ok { print(format_args!("{}: ok", self.file)) } else { Ok(()) }
    }
}

impl WarningReport {
    fn of(warning: &Warning) -> Self {
        Self {
            code: warning.code,
            message: warning.message.to_string(),
            marker: warning.marker.map(|id| id.to_string()),
            at: warning.place.map(|place| place.min().into()),
        }
    }
}
