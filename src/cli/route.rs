//! `voxpad route`: the controls that finish a map.

use std::path::PathBuf;

use super::input::load;
use super::output::{CommandError, complain, print};
use crate::check::route_warnings;
use crate::solve::{Verdict, find};

#[derive(clap::Args)]
pub struct Route {
    /// The map
    file: PathBuf,
}

impl Route {
    pub fn run(self) -> Result<(), CommandError> {
        let map = load(&self.file)?;
        let cause = match find(&map) {
            None => "The map has no spawn".to_owned(),
            Some(findings) => match findings.verdict {
                Verdict::CanBeFinished(route) => return print(route),
                Verdict::NoGoal => "The map has no goal".to_owned(),
                // The verdict's warning comes first.
                _ => route_warnings(&map, &findings.into()).remove(0).message.to_string(),
            },
        };
        complain(format_args!("{}: {cause}", self.file.display()));
        Err(CommandError::Reported)
    }
}
