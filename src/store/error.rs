//! What can go wrong in the store, worded for the user.

use std::io::{self, ErrorKind};

use super::Backup;
use crate::format::MAX_FILE_BYTES;
use crate::text::{Text, text};

pub(super) type Result<T, E = StoreError> = std::result::Result<T, E>;

/// Why the store could not do as asked.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.text())]
pub enum StoreError {
    /// The storage refused.
    Io(#[from] io::Error),
    /// The map with this name is gone.
    Missing(String),
    /// The map with this name is open, here or in another copy of the app.
    InUse(String),
    /// Another copy of the app has the whole library.
    Busy,
    /// The file is not what was last read or written.
    ChangedOutside(String),
    /// The file has comments, and the user has not agreed to lose them.
    WouldDropComments(String),
    /// The file would be refused when it is read.
    TooLarge(String),
    /// The map with this name was not loaded for its picture.
    NotDrawn(String),
    /// A map, a backup or an archive cannot be read.
    Damaged {
        /// The file, the place in it and what is wrong there.
        cause: Text,
        /// From `Library::open`, the newest backup that loads.
        backup: Option<Backup>,
    },
}

impl StoreError {
    /// The cause, worded for the end of a sentence.
    pub fn text(&self) -> Text {
        match self {
            Self::Io(error) => describe(error),
            Self::Missing(name) => text!("store-missing", name = name),
            Self::InUse(name) => text!("store-in-use", name = name),
            Self::Busy => text!("store-busy"),
            Self::ChangedOutside(name) => text!("store-changed-outside", name = name),
            Self::WouldDropComments(name) => text!("store-would-drop-comments", name = name),
            Self::TooLarge(name) => {
                text!("store-too-large", name = name, limit = MAX_FILE_BYTES >> 20)
            }
            Self::NotDrawn(name) => text!("store-not-drawn", name = name),
            Self::Damaged { cause, .. } => cause.clone(),
        }
    }

    pub(super) fn damaged(cause: Text) -> Self {
        Self::Damaged { cause, backup: None }
    }

    /// For a change that is more than a map can hold.
    pub(super) fn refused(name: &str, cause: impl ToString) -> Self {
        Self::damaged(text!("store-problem", name = name, cause = cause.to_string()))
    }

    pub(super) fn is_for_lack_of_room(&self) -> bool {
        matches!(self, Self::Io(error)
            if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded))
    }
}

fn describe(error: &io::Error) -> Text {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => text!("store-full"),
        ErrorKind::ReadOnlyFilesystem => text!("store-read-only"),
        ErrorKind::PermissionDenied => text!("store-no-permission"),
        _ => Text::verbatim(error),
    }
}

/// Turns a missing file into `None`.
pub(super) fn optional<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
