//! What a gesture means to do: which cells, and with what brush.

use glam::IVec3;

use super::{CellSet, Figure, FigureKind, Flood};
use crate::map::{Cell, Edit, Facing, Form, Map, Region, Run};

/// What a tool does to the cells that it covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Mode {
    /// Fills air, and leaves blocks alone.
    #[default]
    Add,
    /// Removes blocks.
    Erase,
    /// Changes the type of blocks, and leaves their shapes and the air alone.
    Paint,
}

/// A mode, and the block that it adds or paints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Brush {
    pub mode: Mode,
    pub cell: Cell,
}

impl Brush {
    fn over(self, old: Cell) -> Cell {
        match (self.mode, old.is_air()) {
            (Mode::Add, true) => self.cell,
            (Mode::Paint, false) => self.cell.with_form(old.form()),
            (Mode::Erase, _) => Cell::AIR,
            _ => old,
        }
    }

    fn laid(self, facing: Facing, upside_down: bool) -> Self {
        Self {
            cell: self.cell.with_form(Form::new(self.cell.shape(), facing, upside_down)),
            ..self
        }
    }
}

/// The cells that a plan covers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Target {
    Cells(Vec<IVec3>),
    /// Cells that each have a facing of their own, in place of the brush's.
    Path(Vec<(IVec3, Facing)>),
    Figure(Figure),
    Flood(Flood),
}

/// One gesture's worth of change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Plan {
    pub target: Target,
    pub brush: Brush,
}

impl Plan {
    /// The edit that carries it out on `map`, clipped to the bounds, and the box around its target.
    pub fn edit(&self, map: &Map) -> (Edit, Region) {
        let bounds = map.bounds();
        let (cells, region) = match &self.target {
            Target::Cells(list) => {
                let mut cells = CellSet::default();
                let mut region = Region::new(bounds.min(), IVec3::ZERO);
                for cell in
                    list.iter().map(|&cell| Region::spanning(cell, cell).intersection(bounds))
                {
                    cells.insert(cell);
                    region = region.union(cell);
                }
                (cells, region)
            }
            Target::Path(path) => return self.edit_path(path, map),
            Target::Figure(figure) => (figure.cells(bounds), figure.region().intersection(bounds)),
            Target::Flood(flood) => flood.cells(map),
        };
        let mut edit = Edit::default();
        for (pos, indices) in cells.by_chunk() {
            let chunk = map.chunk(pos);
            let mut runs = Vec::new();
            for index in indices {
                let new = self.brush.over(chunk.cell(index));
                if new != chunk.cell(index) {
                    Run::append(&mut runs, index, new);
                }
            }
            edit.set_runs(pos, runs);
        }
        (edit, region)
    }

    /// The same with every block turned a quarter clockwise where it stands.
    pub fn turned(mut self) -> Self {
        if let Target::Path(path) = &mut self.target {
            path.iter_mut().for_each(|(_, facing)| *facing = facing.turned());
        }
        let cell = self.brush.cell;
        Self { brush: self.brush.laid(cell.facing().turned(), cell.is_upside_down()), ..self }
    }

    /// The same with every block upside down, or upright.
    pub fn flipped(self, upside_down: bool) -> Self {
        Self { brush: self.brush.laid(self.brush.cell.facing(), upside_down), ..self }
    }

    fn edit_path(&self, path: &[(IVec3, Facing)], map: &Map) -> (Edit, Region) {
        let inside = path.iter().filter(|(position, _)| map.bounds().contains(*position));
        let changes = inside.clone().map(|&(position, facing)| {
            let brush = self.brush.laid(facing, self.brush.cell.is_upside_down());
            (position, brush.over(map.cell(position)))
        });
        let region = inside
            .map(|&(position, _)| Region::spanning(position, position))
            .fold(Region::new(map.bounds().min(), IVec3::ZERO), Region::union);
        (Edit::of_cells(changes.filter(|&(position, new)| new != map.cell(position))), region)
    }

    /// The most cells that it can look at, for choosing a thread.
    pub fn most_cells(&self, bounds: Region) -> u64 {
        match &self.target {
            Target::Cells(list) => list.len() as u64,
            Target::Path(path) => path.len() as u64,
            Target::Figure(figure) => figure.region().intersection(bounds).volume(),
            Target::Flood(_) => bounds.volume(),
        }
    }

    /// A few words for "Undid …".
    pub fn label(&self) -> String {
        let what = match &self.target {
            Target::Cells(list) if list.len() == 1 => "block",
            Target::Cells(_) | Target::Path(_) => "stroke",
            Target::Figure(figure) => match figure.kind {
                FigureKind::Line => "line",
                FigureKind::Rectangle => "rectangle",
                FigureKind::Ellipse => "ellipse",
            },
            Target::Flood(_) => "fill",
        };
        match self.brush.mode {
            Mode::Add => what.to_owned(),
            Mode::Erase => format!("erase {what}"),
            Mode::Paint => format!("paint {what}"),
        }
    }
}
