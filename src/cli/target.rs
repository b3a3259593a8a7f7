//! The file that a command writes a map to.

use std::error::Error;
use std::path::Path;
use std::{fs, io};

use super::output::{CommandError, complain};
use crate::format::gltf::{self, Materials};
use crate::format::{self, FileKind, WriteFn};
use crate::map::Map;

pub struct TargetFile<'a> {
    path: &'a Path,
    write: WriteFn,
    is_own_format: bool,
}

impl<'a> TargetFile<'a> {
    /// Fails if the extension names no format, so that no work is done in vain.
    pub fn of(path: &'a Path) -> Result<Self, CommandError> {
        let kind = FileKind::of(path);
        let write = kind.and_then(|kind| kind.write).ok_or_else(|| {
            let written = FileKind::ALL.iter().filter(|kind| kind.write.is_some());
            let known: Vec<_> = written.map(|kind| kind.extension).collect();
            CommandError::WrongCall(format!(
                "cannot write {}: the extension chooses the format, and voxpad writes .{}",
                path.display(),
                known.join(", .")
            ))
        })?;
        Ok(Self { path, write, is_own_format: kind.is_some_and(|kind| kind.is_own()) })
    }

    /// Fails unless it is a .glb, since no other format has materials.
    pub fn with_materials(self, materials: Materials) -> Result<Self, CommandError> {
        if FileKind::of(self.path).is_none_or(|kind| kind.extension != gltf::KIND.extension) {
            let path = self.path.display();
            return Err(CommandError::WrongCall(format!("--materials is for a .glb, not {path}")));
        }
        let write: WriteFn = match materials {
            Materials::Baked => gltf::write,
            Materials::Lit => |map| gltf::write_with(map, Materials::Lit),
        };
        Ok(Self { write, ..self })
    }

    /// Fails if the target is `input`, which holds `bytes`, and would lose by being written anew.
    pub fn require_harmless_to(&self, input: &Path, bytes: &[u8]) -> Result<(), CommandError> {
        let [ours, theirs] = [self.path, input].map(|path| fs::canonicalize(path).ok());
        let loses = !self.is_own_format || format::is_foreign(bytes, &input.to_string_lossy());
        if ours.is_some() && ours == theirs && loses {
            return Err(CommandError::WrongCall(format!(
                "{} is the input too, and would lose what a conversion leaves out; write to \
                 another file",
                self.path.display()
            )));
        }
        Ok(())
    }

    /// Writes the whole file or none of it, and warns of what the format cannot hold.
    pub fn write(&self, map: &Map) -> Result<(), CommandError> {
        let path = self.path.display();
        let cannot_write =
            |error: &dyn Error| CommandError::BadFile(format!("{path}: cannot write: {error}"));
        let exported = (self.write)(map).map_err(|error| cannot_write(&error))?;
        replace(self.path, &exported.bytes)?;
        for loss in &exported.losses {
            complain(format_args!("{path}: warning: {loss}"));
        }
        Ok(())
    }
}

/// Writes the whole file or none of it.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), CommandError> {
    write_file(path, bytes).map_err(|error| {
        CommandError::BadFile(format!("{}: cannot write: {error}", path.display()))
    })
}

/// Ctrl-C leaves no temporary file behind.
fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    cfg_select! {
        any(target_os = "android", target_os = "ios", target_arch = "wasm32") => {
            format::write_atomically(path, bytes)
        }
        _ => super::interrupt::deferred(|stop| format::write_unless_cancelled(path, bytes, stop)),
    }
}
