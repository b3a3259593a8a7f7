//! `voxpad convert`: a map from one file to another.

use std::path::PathBuf;

use super::output::{Failure, complain};
use crate::format::{self, FileKind};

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
        let kind = FileKind::of(&self.output).ok_or_else(|| {
            let known: Vec<_> = FileKind::ALL.iter().map(|kind| kind.extension).collect();
            Failure::WrongCall(format!(
                "cannot write {output}: the extension chooses the format, and voxpad writes .{}",
                known.join(", .")
            ))
        })?;
        let (map, source) = super::load(&self.input)?;
        format::write_atomically(&self.output, &(kind.write)(&map))
            .map_err(|error| Failure::BadFile(format!("{output}: cannot write: {error}")))?;
        if format::has_comments(&source) {
            complain(format_args!("{input}: warning: its comments are left out of {output}"));
        }
        Ok(())
    }
}
