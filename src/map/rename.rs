//! The list of what a project has renamed and deleted.
//!
//! Two lists of names cannot tell a rename from a deletion and an addition, so it is written down.
//! Each level carries the entries that it has followed.

use std::sync::Arc;

use serde::Deserialize;

/// The old name comes before the new. The variants' names are in files.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Rename {
    Block(String, String),
    Kind(String, String),
    /// The kind comes first.
    Property(String, String, String),
    Prefab(String, String),
    Level(String, String),
    /// With the type that takes its place, or `air`.
    DeleteBlock(String, String),
    /// With the kind that takes its place, or an empty name.
    DeleteKind(String, String),
    DeleteProperty(String, String),
    DeletePrefab(String),
}

/// Oldest first.
pub type Renames = Arc<[Rename]>;

impl Rename {
    pub const LIMIT: usize = 10_000;

    /// The old name and the new, unless it is a deletion.
    pub fn names(&self) -> Option<[&String; 2]> {
        match self {
            Self::Block(old, new)
            | Self::Kind(old, new)
            | Self::Property(_, old, new)
            | Self::Prefab(old, new)
            | Self::Level(old, new) => Some([old, new]),
            _ => None,
        }
    }

    /// What takes it back. Nothing takes back a deletion.
    pub fn inverse(&self) -> Option<Self> {
        Some(match self.clone() {
            Self::Block(old, new) => Self::Block(new, old),
            Self::Kind(old, new) => Self::Kind(new, old),
            Self::Property(kind, old, new) => Self::Property(kind, new, old),
            Self::Prefab(old, new) => Self::Prefab(new, old),
            Self::Level(old, new) => Self::Level(new, old),
            _ => return None,
        })
    }
}
