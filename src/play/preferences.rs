//! The choices of the player that outlast a run.

use serde::{Deserialize, Serialize};

use super::{Person, Tuning};

/// How someone likes to play. It is stored: add only optional fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// From before maps held their own. It is only read, to be offered for maps that have none.
    pub tuning: Tuning,
    pub person: Person,
}
