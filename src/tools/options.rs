//! The chosen tool, block and settings.

use serde::{Deserialize, Serialize};

use super::Aids;
use crate::edit::{Brush, FigureKind, Mode, Reach, Sculpting};
use crate::map::{BlockTypes, Cell, Facing, Map, MarkerKind, Markers, Shape};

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
    Room,
    Sphere,
    Dome,
    Select,
    Stamp,
    Marker,
    Terrain,
}

impl Tool {
    /// The tools that the dock always shows.
    pub const DOCKED: [Self; 5] =
        [Self::Draw, Self::Rectangle, Self::Ellipse, Self::Select, Self::Marker];

    /// The figure that it drags out, if it is that kind of tool.
    pub fn figure(self) -> Option<FigureKind> {
        match self {
            Self::Line => Some(FigureKind::Line),
            Self::Rectangle => Some(FigureKind::Rectangle),
            Self::Ellipse => Some(FigureKind::Ellipse),
            Self::Room => Some(FigureKind::Room),
            Self::Sphere => Some(FigureKind::Sphere),
            Self::Dome => Some(FigureKind::Dome),
            _ => None,
        }
    }

    /// Whether it adds, erases or paints the chosen block in the chosen shape.
    pub fn uses_brush(self) -> bool {
        !matches!(self, Self::Select | Self::Stamp | Self::Marker | Self::Terrain)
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
    pub roof: bool,
    pub reach: Reach,
    pub sculpting: Sculpting,
    /// Whether a stamp is scattered, and whether its air replaces blocks.
    pub scatter: bool,
    pub carve: bool,
    pub aids: Aids,
    /// Whether the next touch picks a block from the map instead of using the tool.
    #[serde(skip)]
    pub picking: bool,
    /// Quarter turns from the way that a gesture points.
    #[serde(skip)]
    turns: u8,
    /// One for each mode: the depth of a doorway is not the height of its wall.
    heights: [i32; 3],
    room_height: i32,
    /// Of the brushes that draw, scatter, sculpt, and paint the ground.
    sizes: [i32; 4],
    /// The last tool chosen that the dock has no fixed place for.
    guest: Tool,
    marker_kind: String,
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
            roof: true,
            reach: Reach::default(),
            sculpting: Sculpting::default(),
            scatter: false,
            carve: false,
            aids: Aids::default(),
            room_height: 5,
            sizes: [1, 17, 21, 3],
            guest: Tool::Room,
            marker_kind: MarkerKind::SPAWN.to_owned(),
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

    pub(super) fn choose_tool(&mut self, tool: Tool) {
        (self.tool, self.picking) = (tool, false);
        if !Tool::DOCKED.contains(&tool) {
            self.guest = tool;
        }
    }

    pub fn guest_tool(&self) -> Tool {
        self.guest
    }

    /// A figure's `outline`.
    pub fn is_hollow(&self) -> bool {
        if self.tool == Tool::Room { !self.roof } else { self.outline }
    }

    /// The height of the next figure.
    pub fn height(&self) -> i32 {
        let is_room = (self.tool, self.mode) == (Tool::Room, Mode::Add);
        (if is_room { self.room_height } else { self.heights[self.mode as usize] })
            .clamp(1, Map::MAX_SIDE)
    }

    pub(super) fn set_height(&mut self, mode: Mode, height: i32) {
        match (self.tool, mode) {
            (Tool::Room, Mode::Add) => self.room_height = height,
            // A ball's height follows its width.
            (Tool::Sphere | Tool::Dome, _) => {}
            _ => self.heights[mode as usize] = height,
        }
    }

    /// How many cells the chosen tool's brush is across.
    pub fn size(&self) -> i32 {
        let (slot, most) = self.size_slot();
        self.sizes[slot].clamp(1, most)
    }

    /// Makes the brush larger or smaller, in steps that grow with it.
    pub fn step_size(&mut self, way: i32) {
        let (size, slot) = (self.size(), self.size_slot().0);
        let step = match size.min(size + way) {
            _ if self.tool == Tool::Draw => 1,
            ..9 => 2,
            _ => 4,
        };
        self.sizes[slot] = size + way * step;
    }

    fn size_slot(&self) -> (usize, i32) {
        match (self.tool, self.sculpting) {
            (Tool::Stamp, _) => (1, 65),
            (Tool::Terrain, Sculpting::Paint) => (3, 65),
            (Tool::Terrain, _) => (2, 65),
            _ => (0, 16),
        }
    }

    /// The kind of the next marker.
    pub fn marker_kind<'a>(&self, markers: &'a Markers) -> Option<&'a MarkerKind> {
        markers.kind(&self.marker_kind).or(markers.kinds().first())
    }

    pub fn choose_marker_kind(&mut self, name: &str) {
        name.clone_into(&mut self.marker_kind);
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

    /// Moves on to a recent block if the chosen one was deleted, or its making undone.
    pub(super) fn keep_block_among(&mut self, types: &BlockTypes) {
        let all = types.iter().map(|(_, block)| block.name());
        let known = [self.block()]
            .into_iter()
            .chain(self.recent())
            .chain(all)
            .find(|name| types.find(name).is_some());
        if let Some(name) = known.filter(|&name| name != self.block) {
            self.block = name.to_owned();
        }
    }

    pub(super) fn brush(&self, types: &BlockTypes, facing: Facing) -> Brush {
        let block = types.find(&self.block).or_else(|| types.iter().next().map(|(id, _)| id));
        let shaped = |block| Cell::shaped(block, self.shape, facing, self.upside_down);
        Brush { mode: self.mode, cell: block.map_or(Cell::AIR, shaped) }
    }
}
