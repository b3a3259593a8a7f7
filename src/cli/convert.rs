//! `voxpad convert`: a map from one file to another.

use std::error::Error;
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
        let write = FileKind::of(&self.output).and_then(|kind| kind.write).ok_or_else(|| {
            let written = FileKind::ALL.iter().filter(|kind| kind.write.is_some());
            let known: Vec<_> = written.map(|kind| kind.extension).collect();
            Failure::WrongCall(format!(
                "cannot write {output}: the extension chooses the format, and voxpad writes .{}",
                known.join(", .")
            ))
        })?;
        let cannot_write =
            |error: &dyn Error| Failure::BadFile(format!("{output}: cannot write: {error}"));

        let source = format::read_file(&self.input)?;
        let imported = format::import(&source, &self.input.to_string_lossy())?;
        let exported = write(&imported.map).map_err(|error| cannot_write(&error))?;
        format::write_atomically(&self.output, &exported.bytes)
            .map_err(|error| cannot_write(&error))?;

        for note in &imported.notes {
            complain(format_args!("{input}: note: {note}"));
        }
        if format::has_comments(&source) {
            complain(format_args!("{input}: warning: its comments are left out of {output}"));
        }
        for loss in &exported.losses {
            complain(format_args!("{output}: warning: {loss}"));
        }
        Ok(())
    }
}
