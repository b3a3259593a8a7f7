//! What goes into settling a project, and what comes out.

use super::fingerprint::Fingerprint;
use super::{ExportDestination, Found, MapKey, ProjectEntry, Visit};
use crate::edit::{Conflict, Incoming};
use crate::map::Map;
use crate::text::Text;

#[derive(Clone, Debug, Default)]
pub struct Round {
    /// The level that is open, as it has been saved.
    pub open: Option<(MapKey, Map)>,
    /// What the linked folder holds. With `None`, or if that is no longer the one, it is left out.
    pub found: Option<(ExportDestination, Found)>,
    /// The arrival whose conflicts the user has chosen sides in.
    pub answered: Option<ArrivalId>,
    /// Whether conflicts in the project's own file go the folder's way; `None` to ask.
    pub takes_theirs: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArrivalId(pub(super) Fingerprint);

/// Changes for a level that is open, and so must take them in as an edit.
#[derive(Clone, Debug)]
pub struct Arrival {
    pub key: MapKey,
    pub incoming: Incoming,
    pub conflicts: Vec<Conflict>,
    pub id: Option<ArrivalId>,
}

#[derive(Clone, Debug)]
pub struct Settled {
    pub entry: ProjectEntry,
    pub arrival: Option<Arrival>,
    /// The next one to the linked folder. While it has writes, the folder is behind.
    pub visit: Visit,
    /// How many closed levels have followed the project.
    pub followed: usize,
    /// The closed levels that have changed because the folder did.
    pub received: Vec<String>,
    /// The levels that wait for the user to choose a side, and meanwhile stay as they are.
    pub disputed: Vec<String>,
    /// Conflicts in the project's own file. They hold up the whole exchange.
    pub conflicts: Vec<Conflict>,
    /// What could not be done, and will be tried again.
    pub problems: Vec<Text>,
}
