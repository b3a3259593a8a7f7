//! The chosen tool, block and settings.

use serde::{Deserialize, Serialize};

use crate::edit::{Brush, FigureKind, Mode, Reach};
use crate::map::{BlockTypes, Cell, Facing, Map, Shape};

/// What one finger does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tool {
    /// One block, aimed until the finger lifts.
    Block,
    /// A freehand stroke.
    #[default]
    Draw,
    Line,
    Rectangle,
    Ellipse,
    Fill,
}

impl Tool {
    /// The figure that it drags out, if it is that kind of tool.
    pub fn figure(self) -> Option<FigureKind> {
        match self {
            Self::Line => Some(FigureKind::Line),
            Self::Rectangle => Some(FigureKind::Rectangle),
            Self::Ellipse => Some(FigureKind::Ellipse),
            Self::Block | Self::Draw | Self::Fill => None,
        }
    }
}

/// Keeps serde out of the promises that `Shape` makes to games.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Shape")]
enum StoredShape {
    Cube,
    Slab,
    Stairs,
    Ramp,
}

/// Everything that the dock sets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ToolOptions {
    pub tool: Tool,
    pub mode: Mode,
    #[serde(with = "StoredShape")]
    pub shape: Shape,
    pub upside_down: bool,
    pub outline: bool,
    pub reach: Reach,
    /// Whether the next touch picks a block from the map instead of using the tool.
    #[serde(skip)]
    pub picking: bool,
    /// Quarter turns from the way that a gesture points.
    #[serde(skip)]
    turns: u8,
    /// One for each mode: the depth of a doorway is not the height of its wall.
    heights: [i32; 3],
    block: String,
    recent: Vec<String>,
}

impl Default for ToolOptions {
    fn default() -> Self {
        let recent =
            ["grass", "stone_brick", "planks", "brick", "glass", "leaves", "water", "lamp"];
        Self {
            tool: Tool::default(),
            mode: Mode::default(),
            shape: Shape::default(),
            upside_down: false,
            outline: false,
            reach: Reach::default(),
            picking: false,
            turns: 0,
            heights: [1; 3],
            block: recent[0].to_owned(),
            recent: recent.map(str::to_owned).into(),
        }
    }
}

impl ToolOptions {
    /// The narrowest dock shows this many recent blocks.
    pub const ALWAYS_SHOWN: usize = 5;
    const MOST_RECENT: usize = 12;

    /// The height of the next figure.
    pub fn height(&self) -> i32 {
        self.heights[self.mode as usize].clamp(1, Map::MAX_SIDE)
    }

    pub(super) fn set_height(&mut self, mode: Mode, height: i32) {
        self.heights[mode as usize] = height;
    }

    /// How many quarter turns clockwise, 0 to 3, stairs and ramps are from the way a gesture points.
    pub fn turns(&self) -> u8 {
        self.turns
    }

    pub(super) fn turn(&mut self) {
        self.turns = (self.turns + 1) % 4;
    }

    /// The name of the chosen block type.
    pub fn block(&self) -> &str {
        &self.block
    }

    /// The names of the blocks chosen lately.
    pub fn recent(&self) -> impl Iterator<Item = &str> {
        self.recent.iter().map(String::as_str)
    }

    /// Chooses a block. One that is already in the dock keeps its place, so that thumbs can learn it.
    pub fn choose_block(&mut self, name: &str, shown: usize) {
        if !self.recent().take(shown).any(|recent| recent == name) {
            self.recent.retain(|recent| recent != name);
            self.recent.insert(0, name.to_owned());
            self.recent.truncate(Self::MOST_RECENT);
        }
        name.clone_into(&mut self.block);
        self.picking = false;
        if self.mode == Mode::Erase {
            self.mode = Mode::Add;
        }
    }

    pub(super) fn brush(&self, types: &BlockTypes, facing: Facing) -> Brush {
        let block = types.find(&self.block).or_else(|| types.iter().next().map(|(id, _)| id));
        let shaped = |block| Cell::shaped(block, self.shape, facing, self.upside_down);
        Brush { mode: self.mode, cell: block.map_or(Cell::AIR, shaped) }
    }
}
