//! Keeps a project and its levels in step. It reads and writes no file.
//!
//! Invariants: the project's definition of a thing wins over a level's; what only a level has goes
//! to the project, and is never dropped while a block or a marker uses it; doing any of this twice
//! changes nothing more.

mod adopting;
mod joining;
mod levels;
mod publishing;
mod stepping;

pub use levels::{former_names, rename_level};
pub use publishing::publish;
pub use stepping::{Lag, Stepped, bring_in_step, finish_renames, with_additions};
