//! The few file operations that the store needs from a platform.

use std::any::Any;
use std::io;

/// A file in a folder of the storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileInfo {
    /// Its name within the folder.
    pub name: String,
    /// Its length in bytes.
    pub len: u64,
    /// When it was last written, in milliseconds since 1970.
    pub modified_ms: u64,
}

/// Held for as long as a lock is wanted.
pub type LockGuard = Box<dyn Any + Send + Sync>;

/// A private tree of files. Paths are relative and use `/`; folders appear as files need them.
/// A missing file is `io::ErrorKind::NotFound`.
pub trait Storage: Send + Sync {
    /// The whole file.
    fn read(&self, path: &str) -> io::Result<Vec<u8>>;

    /// Makes or replaces a file durably. After a crash it is wholly old or wholly new.
    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()>;

    /// Adds to the end of a file durably, making it if need be. A crash may leave part of `bytes`.
    fn append(&self, path: &str, bytes: &[u8]) -> io::Result<()>;

    /// Moves a file in one step, replacing any at `to`.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// Deletes a file.
    fn remove(&self, path: &str) -> io::Result<()>;

    /// The files directly in `folder` (`""` is the top), in any order; none if it does not exist.
    fn list(&self, folder: &str) -> io::Result<Vec<FileInfo>>;

    /// Takes the lock named `path`, or gives `None` while another copy of the app holds it.
    /// A process that dies lets go of its locks.
    fn try_lock(&self, path: &str) -> io::Result<Option<LockGuard>>;
}
