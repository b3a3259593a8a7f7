//! The kinds of file that hold a map, told apart by extension.

use std::path::Path;

use super::{LoadError, ron};
use crate::map::Map;

/// A file format.
#[derive(Clone, Copy, Debug)]
pub struct FileKind {
    /// The last extension of such a file, in lower case.
    pub extension: &'static str,
    /// Makes a map of a file's bytes; the name is for errors.
    pub read: fn(&[u8], &str) -> Result<Map, LoadError>,
    /// Makes a file's bytes of a map.
    pub write: fn(&Map) -> Vec<u8>,
}

impl FileKind {
    /// voxpad's own format.
    pub const RON: Self = Self { extension: "ron", read: ron::read, write: ron::write };

    /// Every format.
    pub const ALL: &[Self] = &[Self::RON];

    /// The format that the extension of `path` names.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.iter().copied().find(|kind| extension.eq_ignore_ascii_case(kind.extension))
    }
}
