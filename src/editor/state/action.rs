//! Everything that a button or a key can ask for.

use bevy::prelude::*;

use super::{PlayAction, Sheet, Tray};
use crate::edit::{Mode, Reach};
use crate::map::Shape;
use crate::store::{Backup, MapKey, Resolution, Trashed};
use crate::tools::Tool;

#[derive(Clone, Debug)]
pub enum Action {
    /// Closes the sheet, or else the play-test, or else the map.
    Back,
    Show(Sheet),
    CloseSheet,
    DismissError,

    Set(Setting),
    /// Drops whatever is being previewed.
    Interrupt,
    Undo,
    Redo,
    FrameAll,
    ToggleTopView,
    ToggleStatistics,
    ToggleFullBrightness,
    ShowTray(Tray),
    /// In hours, while the slider is held.
    PreviewTime(f32),
    SetTime(f32),

    Play(PlayAction),

    SaveNow,
    AllowDroppingComments,
    Resolve(Resolution),
    /// Drops the open map although it could not be saved, and quits too if asked.
    Abandon {
        quit: bool,
    },

    Create {
        name: &'static str,
        size: IVec3,
    },
    Open(MapKey),
    AskName(MapKey),
    Rename(MapKey, String),
    Duplicate(MapKey),
    Delete(MapKey),
    Undelete(Trashed),
    Purge(Trashed),
    ShowTrash,
    ShowBackups(MapKey),
    Restore(MapKey, Backup),

    /// Picks a file, to copy into the gallery.
    Import,
    /// Picks a file, to edit where it is.
    OpenFile,
    Send(Outgoing, Route),
}

/// A choice in the dock.
#[derive(Clone, Debug)]
pub enum Setting {
    Tool(Tool),
    Mode(Mode),
    Outline(bool),
    Reach(Reach),
    Picking(bool),
    Shape(Shape),
    Turn,
    Flip,
    Block(String),
    /// Steps the height up or down.
    HeightBy(i32),
}

/// What is sent out of the app.
#[derive(Clone, Debug)]
pub enum Outgoing {
    OpenMap,
    Map(MapKey),
    AllMaps,
}

/// Where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// Where it went last time, if that is known.
    Export,
    ExportElsewhere,
    Share,
}

/// Actions that wait for the next frame.
#[derive(Resource, Default)]
pub struct Actions(pub Vec<Action>);
