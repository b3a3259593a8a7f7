//! The sheets that slide over the screen, one at a time.

use bevy::prelude::*;

use crate::store::{Backup, MapKey, Trashed};

#[derive(Clone, Debug)]
pub enum Sheet {
    Blocks,
    /// For the open map.
    Menu,
    HomeMenu,
    /// For a map in the gallery.
    CardMenu(MapKey),
    New,
    Size(IVec3),
    Rename(MapKey),
    Backups(MapKey, Vec<Backup>),
    Trash(Vec<Trashed>),
    Purge(Trashed),
    Damaged {
        key: MapKey,
        cause: String,
        backup: Option<Backup>,
    },
    /// The user wants to leave a map, or quit, and it is not saved.
    Unsaved {
        quit: bool,
    },
}

#[derive(Resource, Default)]
pub struct OpenSheet(pub Option<Sheet>);
