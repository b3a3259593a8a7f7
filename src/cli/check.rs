//! `voxpad check`: whether each map loads.

use std::path::PathBuf;

use super::output::{Failure, complain, print};

#[derive(clap::Args)]
pub struct Check {
    /// The maps; all are checked, even after a bad one
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Check {
    pub fn run(self) -> Result<(), Failure> {
        let mut outcome = Ok(());
        for file in &self.files {
            match super::load(file) {
                Ok(_) => print(format_args!("{}: ok", file.display()))?,
                Err(error) => {
                    complain(error);
                    outcome = Err(Failure::Reported);
                }
            }
        }
        outcome
    }
}
