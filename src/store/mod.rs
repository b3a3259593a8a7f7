//! The user's maps, kept safe in a storage that the platform hands over.
//!
//! [`Library`] holds the maps and stamps, and [`Autosave`] saves the open map; `docs/saving.md`
//! describes the files. Invariants:
//!
//! - Whichever step a process dies at, each map opens as its last saved version or the next.
//! - Work that this copy of the app did not write is replaced only when the user says so.
//! - No mutex is held while a map is parsed, written or drawn. Those use rayon, whose waiting
//!   threads run other jobs, and one of them could want the same mutex.

mod app_state;
mod archive;
mod autosave;
mod backup;
mod backups;
mod disk;
mod error;
mod exchanged;
mod fingerprint;
mod folder;
mod folder_state;
mod gallery;
mod held_levels;
mod held_project;
mod history_file;
mod in_library;
mod in_place;
mod journal;
mod journal_parts;
mod launches;
mod library;
mod links;
mod map_digest;
mod map_folder;
mod memory_estimate;
mod name;
mod namesakes;
mod naming;
mod notes;
mod packed_step;
mod pictures;
mod plain_folder;
mod project_note;
mod projects;
mod receiving;
mod records;
mod recovery;
mod round;
mod saver;
mod settings;
mod settling;
mod stamps;
mod status;
mod storage;
mod stored;
mod summary;
mod target;
mod tidy;
mod trash;
mod trashed;

pub use app_state::{Presence, Startup};
pub use archive::{Archive, ImportReport, is_archive};
pub use autosave::{Autosave, Opened};
pub use backup::Backup;
pub use disk::DiskStorage;
pub use error::StoreError;
pub use folder::{Folder, FolderWrite, Found, FoundFile, Visit};
pub use gallery::MapEntry;
pub use launches::Launch;
pub use library::Library;
pub use memory_estimate::MemoryEstimate;
pub use name::{MapKey, ProjectKey};
pub use namesakes::Namesake;
pub use notes::{ExportDestination, Notes};
pub use pictures::Thumbnail;
pub use plain_folder::PlainFolder;
pub use project_note::ProjectEntry;
pub use recovery::RecoveryNotice;
pub use round::{Arrival, ArrivalId, Round, Settled};
pub use saver::Resolution;
pub use settings::UserSettings;
pub use status::{Flushed, SaveEvent, SaveStatus};
pub use storage::{FileInfo, LockGuard, Storage};
pub use summary::Summary;
pub use trashed::Trashed;
