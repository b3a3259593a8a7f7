//! The one three-way merge, for git, for a linked folder, and for the copies of a prefab.
//!
//! Invariants: if only one side has changed anything, the result equals that side; a conflict goes
//! our way unless the caller says otherwise; the cost follows the number of used chunks.

mod cells;
mod conflict;
mod copies;
mod disputed_cells;
mod maps;
mod markers;
mod one_marker;
mod projects;
mod referee;
mod settings;
mod types;

pub use conflict::{Conflict, Holding, Subject};
pub(super) use copies::follow;
pub use copies::with_prefabs;
pub use maps::{Incoming, Merged, differences, merge};
pub use projects::{merge_projects, project_differences};
