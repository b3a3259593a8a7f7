//! Drags a figure out from its first corner.

use super::blocks::Trace;
use super::first_cell;
use super::plane::{Cursor, heading, towards_wall};
use crate::edit::{Figure, FigureKind, Target};
use crate::map::{Face, Facing};
use crate::tools::{Hit, Ray, Sight, ToolOptions};

#[derive(Debug)]
pub(super) struct FigureDrag {
    figure: Figure,
    cursor: Cursor,
    wall: Option<Facing>,
}

impl FigureDrag {
    pub fn new(kind: FigureKind, options: &ToolOptions, hit: Hit) -> Self {
        let (mut from, pull) = first_cell(hit, options.mode);
        // A room's floor takes the place of the one that it is drawn on, so that there is no step.
        if kind == FigureKind::Room && pull == Face::Up && !hit.on_ground {
            from = hit.cell;
        }
        let figure = Figure {
            kind,
            outline: options.is_hollow(),
            from,
            to: from,
            pull,
            height: options.height(),
        };
        Self { figure, cursor: Cursor::new(hit, from), wall: towards_wall(hit.face) }
    }
}

impl Trace for FigureDrag {
    fn follow(&mut self, sight: Sight, ray: Ray) {
        self.cursor.follow(sight.map, ray);
        self.figure.to = self.cursor.cell;
    }

    fn target(&self) -> Option<Target> {
        let [across, up, height] = self.figure.size();
        // A ball starts round. Its handle can squash it afterwards.
        let height = match self.figure.kind {
            FigureKind::Sphere => across.min(up),
            FigureKind::Dome => (across.min(up) + 1) / 2,
            _ => height,
        };
        Some(Target::Figure(Figure { height, ..self.figure }))
    }

    fn facing(&self) -> Option<Facing> {
        self.wall.or(heading(self.figure.to - self.figure.from))
    }
}
