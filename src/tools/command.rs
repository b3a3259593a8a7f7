//! What buttons and keys ask of the tools, as plain data.

use glam::IVec3;

use super::{Setting, Workspace};
use crate::edit::Change;
use crate::map::{MarkerId, Shape};
use crate::text::Text;

/// The name of a Phosphor icon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(pub &'static str);

macro_rules! actions {
    ($($name:ident,)*) => {
        /// Something that takes no argument, and so can have a key. `actions.rs` describes each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action {
            $($name,)*
        }

        impl Action {
            pub const ALL: &[Self] = &[$(Self::$name,)*];
        }
    };
}

actions! {
    Undo, Redo, LetGo, Accept, Decline,
    Add, Erase, Paint, Pick, NextShape, Lie, Deeper, Switch, More, Less,
    Turn, Flip, FlipDepth, FlipUpsideDown, Left, Away, Closer, Right, Up, Down,
    Copy, Paste, Repeat, Delete, FillSelection, Deselect,
    KeepLinked, UpdateCopies, LeaveCopies,
    Frame, TopView, WorkPlane, Cutaway, MirrorX, MirrorZ, OffsetCursor, LevelUp, LevelDown,
    SelectionMenu, EditMarker, FullBrightness, Statistics, Play, PlayHere,
    Save, Export, ExportElsewhere, OpenFile, NewMap,
}

/// What the chosen tool is asked to do to its last edit, or to what it has in hand. A tool ignores
/// those that mean nothing to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjustment {
    /// A quarter turn clockwise.
    Turn,
    /// A brush upside down, and anything else from left to right as it is seen.
    Flip,
    FlipAlong(usize),
    /// By one cell, as the user sees it: +X is right and −Z is away.
    Nudge(IVec3),
    Height(i32),
    Copy,
    /// Starts a repeat, or ends it.
    Repeat,
    Copies(i32),
    Fill,
    Delete,
    Deselect,
}

/// A tool with its settings made for one job, such as walls.
#[derive(Debug)]
pub struct Preset {
    pub label: Text,
    pub icon: Icon,
    /// Its heading in the sheet of all tools.
    pub group: Text,
    /// Chooses the tool, and sets it up.
    pub choose: fn(&mut Workspace),
}

#[derive(Clone, Debug)]
pub enum ToolCommand {
    Do(Action),
    /// The tool with this name.
    Choose(&'static str),
    Preset(&'static Preset),
    Set(Setting, i32),
    Adjust(Adjustment),
    /// Its name, and how many recent blocks the dock shows.
    Block(String, usize),
    StartMixing,
    /// A block's name, and its weight in the mix.
    Weigh(String, u8),
    Shape(Shape),
    MarkerKind(String),
    /// The property that the next marker to be touched goes into.
    Link(Option<String>),
    /// Of the work plane and the cutaway.
    Level(i32),
    /// Begins to edit a prefab through this copy.
    Rework(MarkerId),
    /// The old name, then the new.
    RenamePrefab(String, String),
    DeletePrefab(String),
    Apply(Change),
    /// While a slider is held.
    Preview(Change),
    /// Drops whatever is being previewed.
    Interrupt,
}

impl From<Action> for ToolCommand {
    fn from(action: Action) -> Self {
        Self::Do(action)
    }
}

impl From<Adjustment> for ToolCommand {
    fn from(adjustment: Adjustment) -> Self {
        Self::Adjust(adjustment)
    }
}
