//! `voxpad git-setup`: has a repository merge and compare maps with this program.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use super::output::{CommandError, print};
use super::target::replace;
use crate::format::{EXTENSION, PROJECT_FILE};

#[derive(clap::Args)]
pub struct GitSetup {
    /// Any folder of the repository
    #[arg(default_value = ".")]
    folder: PathBuf,
}

impl GitSetup {
    pub fn run(self) -> Result<(), CommandError> {
        let top = self.git(&["rev-parse", "--show-toplevel"])?;
        // By its whole path, since a git client may not search where a shell does.
        let program = env::current_exe().map_err(|error| self.failure(&error.to_string()))?;
        let program = format!("'{}'", program.to_string_lossy().replace('\'', r"'\''"));
        for (key, value) in [
            ("merge.voxpad.name", "voxpad maps and projects".to_owned()),
            ("merge.voxpad.driver", format!("{program} merge --name %P %O %A %B")),
            ("diff.voxpad.command", format!("{program} diff --git --")),
        ] {
            self.git(&["config", "--local", key, &value])?;
        }

        let path = PathBuf::from(top.trim_end_matches(['\r', '\n'])).join(".gitattributes");
        let old = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            read => {
                read.map_err(|error| CommandError::BadFile(format!("{}: {error}", path.display())))?
            }
        };
        let mut new = old.clone();
        for pattern in [&format!("*.{EXTENSION}"), PROJECT_FILE] {
            let line = format!("{pattern} merge=voxpad diff=voxpad");
            if !String::from_utf8_lossy(&old).lines().any(|own| own.trim() == line) {
                new.extend(new.last().filter(|&&last| last != b'\n').map(|_| b'\n'));
                new.extend(line.bytes().chain([b'\n']));
            }
        }
        if new != old {
            replace(&path, &new)?;
        }
        print(format_args!(
            "This clone now merges and compares maps with voxpad. Commit {}, and run this once in every other clone.",
            path.display()
        ))
    }

    fn git(&self, arguments: &[&str]) -> Result<String, CommandError> {
        let output = Command::new("git").arg("-C").arg(&self.folder).args(arguments).output();
        let output = output.map_err(|error| self.failure(&format!("cannot run git: {error}")))?;
        match output.status.success() {
            true => Ok(String::from_utf8_lossy(&output.stdout).into_owned()),
            false => Err(self.failure(String::from_utf8_lossy(&output.stderr).trim())),
        }
    }

    fn failure(&self, cause: &str) -> CommandError {
        CommandError::BadFile(format!("{}: {cause}", self.folder.display()))
    }
}
