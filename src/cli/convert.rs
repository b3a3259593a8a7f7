//! `voxpad convert`: a map from one file to another.

use std::path::PathBuf;

use super::output::{Failure, complain};
use super::target::Target;
use crate::format;

#[derive(clap::Args)]
pub struct Convert {
    /// The map to read
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write or replace; it may be IN
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

impl Convert {
    pub fn run(self) -> Result<(), Failure> {
        let (input, output) = (self.input.display(), self.output.display());
        let target = Target::of(&self.output)?;
        let source = format::read_file(&self.input)?;
        let imported = format::import(&source, &self.input.to_string_lossy())?;
        target.write(&imported.map)?;

        for note in &imported.notes {
            complain(format_args!("{input}: note: {note}"));
        }
        if format::has_comments(&source) {
            complain(format_args!("{input}: warning: its comments are left out of {output}"));
        }
        Ok(())
    }
}
