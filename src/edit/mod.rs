//! What the tools can do to a map, and the history that takes it back.
//!
//! A [`Plan`] says what to do without looking at the map, so it is cheap to make on the main thread
//! and can be carried out on a worker. The preview and the edit are the same plan.

mod cell_set;
mod document;
mod figure;
mod flood;
mod history;
mod plan;
mod workbench;

pub use cell_set::CellSet;
pub use document::{Command, Document, Outcome};
pub use figure::{Figure, FigureKind, Span, line_between};
pub use flood::{Flood, Reach};
pub use history::History;
pub use plan::{Brush, Mode, Plan, Target};
pub use workbench::Workbench;
