//! The user's maps, kept safe in a storage that the platform hands over.

mod storage;

pub use storage::{FileInfo, LockGuard, Storage};
