//! What the tools can do to a map, and the history that takes it back.
//!
//! A [`Change`] says what to do without looking at the map, so it is cheap to make on the main
//! thread and can be carried out on a worker. The preview and the edit are the same change.

mod adoption;
mod ball;
mod cell_set;
mod change;
mod construction;
mod difference;
mod document;
mod effect;
mod figure;
mod flight;
mod flood;
mod footprint;
mod ground;
mod history;
mod kind;
mod linking;
mod marking;
mod merge;
mod mirror;
mod mix;
mod opening;
mod overlay;
mod piece;
mod placement;
mod plan;
mod prefab_change;
mod rename_record;
mod renaming;
mod resize;
mod retyping;
mod rim;
mod roof;
mod room;
mod sculpt;
mod selected;
mod selection;
mod site;
mod stamp;
mod step;
mod thing;
mod wing;
mod workbench;

pub use adoption::numbered;
pub(crate) use adoption::{adopt_kind, adopt_type};
pub use ball::ball;
pub use cell_set::CellSet;
pub use change::Change;
pub use construction::Construction;
pub use document::{Command, Document, Outcome};
pub use effect::{EditError, Effect, Loss};
pub use figure::{Figure, FigureKind, ellipse_insets, line_between};
pub use flight::Flight;
pub use flood::{Flood, Reach};
pub use ground::{Ground, ground_height};
pub use history::History;
pub use kind::ChangeKind;
pub use linking::{copy_at, linked_copies};
pub use marking::{MarkerChange, Reset};
pub use merge::{
    Conflict, Holding, Incoming, Merged, Subject, differences, merge, merge_projects,
    project_differences, with_prefabs,
};
pub use mirror::Mirror;
pub use mix::Mix;
pub use opening::{Opening, OpeningKind};
pub use piece::Piece;
pub use placement::{PlaceMode, Placement, Pose};
pub use plan::{Brush, Mode, Plan, Target, box_around, row_direction};
pub use prefab_change::PrefabChange;
pub use renaming::{caught_up, make_rename, renames_beyond};
pub use retyping::{TypeChange, offered_blocks, supply_first_type};
pub use rim::row_spans;
pub use roof::{Roof, RoofKind};
pub use room::room_shell;
pub use sculpt::{Sculpt, Sculpting};
pub use selected::SelectionChange;
pub use selection::{Found, Selection};
pub use site::CellSide;
pub use stamp::prefab_stamp;
pub(crate) use step::Step;
pub use workbench::Workbench;
