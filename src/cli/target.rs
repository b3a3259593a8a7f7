//! The file that a command writes a map to.

use std::error::Error;
use std::path::Path;

use super::output::{Failure, complain};
use crate::format::{self, ExportError, Exported, FileKind};
use crate::map::Map;

pub struct Target<'a> {
    path: &'a Path,
    write: fn(&Map) -> Result<Exported, ExportError>,
}

impl<'a> Target<'a> {
    /// Fails if the extension names no format, so that no work is done in vain.
    pub fn of(path: &'a Path) -> Result<Self, Failure> {
        let write = FileKind::of(path).and_then(|kind| kind.write).ok_or_else(|| {
            let written = FileKind::ALL.iter().filter(|kind| kind.write.is_some());
            let known: Vec<_> = written.map(|kind| kind.extension).collect();
            Failure::WrongCall(format!(
                "cannot write {}: the extension chooses the format, and voxpad writes .{}",
                path.display(),
                known.join(", .")
            ))
        })?;
        Ok(Self { path, write })
    }

    /// Writes the whole file or none of it, and warns of what the format cannot hold.
    pub fn write(&self, map: &Map) -> Result<(), Failure> {
        let path = self.path.display();
        let cannot_write =
            |error: &dyn Error| Failure::BadFile(format!("{path}: cannot write: {error}"));
        let exported = (self.write)(map).map_err(|error| cannot_write(&error))?;
        format::write_atomically(self.path, &exported.bytes)
            .map_err(|error| cannot_write(&error))?;
        for loss in &exported.losses {
            complain(format_args!("{path}: warning: {loss}"));
        }
        Ok(())
    }
}
