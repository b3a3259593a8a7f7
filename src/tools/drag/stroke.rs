//! The freehand stroke.

use std::collections::HashSet;

use glam::{IVec2, IVec3};

use super::plane::Cursor;
use super::{Drag, first_cell};
use crate::edit::{Target, line_between};
use crate::map::Map;
use crate::tools::{Hit, Ray, ToolOptions};

#[derive(Debug)]
pub(super) struct Stroke {
    cursor: Cursor,
    axes: [usize; 2],
    cells: Vec<IVec3>,
    seen: HashSet<IVec3>,
}

impl Stroke {
    pub fn new(options: &ToolOptions, hit: Hit) -> Self {
        let (cell, _) = first_cell(hit, options.mode);
        Self {
            cursor: Cursor::new(hit, cell),
            axes: hit.face.plane_axes(),
            cells: vec![cell],
            seen: [cell].into(),
        }
    }
}

impl Drag for Stroke {
    fn follow(&mut self, map: &Map, ray: Ray) {
        let [across, up] = self.axes;
        let flat = |cell: IVec3| IVec2::new(cell[across], cell[up]);
        let mut cell = self.cursor.cell;
        self.cursor.follow(map, ray);
        // A fast finger is reported many cells from where it last was.
        for step in line_between(flat(cell), flat(self.cursor.cell)) {
            (cell[across], cell[up]) = (step.x, step.y);
            if map.bounds().contains(cell) && self.seen.insert(cell) {
                self.cells.push(cell);
            }
        }
    }

    fn target(&self) -> Option<Target> {
        Some(Target::Cells(self.cells.clone()))
    }
}
