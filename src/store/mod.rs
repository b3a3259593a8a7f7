//! The user's maps, kept safe in a storage that the platform hands over.

mod disk;
mod storage;

pub use disk::DiskStorage;
pub use storage::{FileInfo, LockGuard, Storage};
