//! Map files: reading, writing, and saying what is wrong with them. `docs/format.md` is the
//! reference.
//!
//! Invariants: reading what was written gives an equal map; equal maps give equal bytes; no input
//! panics, and every fault in a RON file's content names a line; a failed write changes nothing; a
//! writer stops at the limit, and refuses before it starts where a count tells.

mod atomic;
mod disk;
mod encoding;
mod error;
#[cfg(feature = "_authoring")]
mod exchange;
mod least;
mod limit;
mod names;
mod output;
mod ron;
mod signatures;

use std::io;
use std::path::Path;

pub use self::ron::{
    VERSION, has_comments, is_project, read, read_project, rename_literal, try_write,
    value_literal, write, write_project, write_within,
};
pub use atomic::{TEMPORARY_PREFIX, folder_of, replace_file, sync_folder};
pub use disk::{read_file, write_atomically, write_unless_cancelled};
pub use error::{LoadError, closest};
#[cfg(feature = "_authoring")]
pub use exchange::{
    Exported, FileKind, ImportedMap, MenuEntry, ReadFn, WriteFn, gltf, import, is_foreign, json,
    sheet,
};
pub use limit::MAX_FILE_BYTES;
pub use names::{EXTENSION, PROJECT_FILE, is_level_name, is_project_member, level_file, level_in};
pub use output::{ExportError, counted};

use crate::map::{Map, Project};

impl Map {
    /// Reads a map file, whatever its name.
    ///
    /// ```no_run
    /// let map = voxpad::Map::load("assets/castle.voxpad.ron")?;
    /// for (position, block) in map.blocks() {
    ///     println!("{} at {position}", block.name());
    /// }
    /// # Ok::<(), voxpad::LoadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the file cannot be read, is over 256 MB, is damaged or is from a newer voxpad.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let path = path.as_ref();
        read(&read_file(path)?, &path.to_string_lossy())
    }

    /// Reads a map from the contents of a map file, such as `include_bytes!` gives.
    ///
    /// ```
    /// let map = voxpad::Map::from_bytes(
    ///     r#"(
    ///         version: 1,
    ///         size: (8, 8, 8),
    ///         blocks: { "stone": (tiles: (all: "stone")) },
    ///         rows: [(y: 0, z: 0, x: 2, cells: "3*stone")],
    ///     )"#,
    /// )?;
    /// assert_eq!(map.block_count(), 3);
    /// # Ok::<(), voxpad::LoadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Map::load`]. The error gives its file as `<bytes>`.
    pub fn from_bytes(bytes: impl AsRef<[u8]>) -> Result<Self, LoadError> {
        read(bytes.as_ref(), "<bytes>")
    }

    /// Writes the map to a file, whole or not at all. Comments in a file that it replaces are lost.
    ///
    /// # Errors
    ///
    /// If the file cannot be written, is read-only, or would be over 256 MB. A file that was
    /// already there is then unchanged.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        let bytes =
            try_write(self).map_err(|error| io::Error::new(io::ErrorKind::FileTooLarge, error))?;
        write_atomically(path.as_ref(), &bytes)
    }
}

impl Project {
    /// Reads a project file. It does not read the levels.
    ///
    /// # Errors
    ///
    /// As for [`Map::load`].
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let path = path.as_ref();
        read_project(&read_file(path)?, &path.to_string_lossy())
    }
}
