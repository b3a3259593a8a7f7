//! Drags a line, a rectangle or an ellipse out from its first corner.

use super::plane::{Cursor, heading, towards_wall};
use super::{Drag, first_cell};
use crate::edit::{Figure, FigureKind, Target};
use crate::map::{Facing, Map};
use crate::tools::{Hit, Ray, ToolOptions};

#[derive(Debug)]
pub(super) struct FigureDrag {
    figure: Figure,
    cursor: Cursor,
    wall: Option<Facing>,
}

impl FigureDrag {
    pub fn new(kind: FigureKind, options: &ToolOptions, hit: Hit) -> Self {
        let (from, pull) = first_cell(hit, options.mode);
        let figure = Figure {
            kind,
            outline: options.outline,
            from,
            to: from,
            pull,
            height: options.height(),
        };
        Self { figure, cursor: Cursor::new(hit, from), wall: towards_wall(hit.face) }
    }
}

impl Drag for FigureDrag {
    fn follow(&mut self, map: &Map, ray: Ray) {
        self.cursor.follow(map, ray);
        self.figure.to = self.cursor.cell;
    }

    fn target(&self) -> Option<Target> {
        Some(Target::Figure(self.figure))
    }

    fn facing(&self) -> Option<Facing> {
        self.wall.or(heading(self.figure.to - self.figure.from))
    }
}
