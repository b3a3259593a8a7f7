//! Tools that act on one spot, which the finger may move until it lifts: a block, or a fill.

use super::plane::towards_wall;
use super::{Drag, first_cell};
use crate::edit::{Flood, Mode, Reach, Target};
use crate::map::{Facing, Map};
use crate::tools::{Hit, Ray, ToolOptions, pick};

#[derive(Debug)]
pub(super) struct Spot {
    hit: Option<Hit>,
    mode: Mode,
    fill: Option<Reach>,
}

impl Spot {
    pub fn block(options: &ToolOptions, hit: Hit) -> Self {
        Self { hit: Some(hit), mode: options.mode, fill: None }
    }

    pub fn fill(options: &ToolOptions, hit: Hit) -> Self {
        Self { hit: Some(hit), mode: options.mode, fill: Some(options.reach) }
    }
}

impl Drag for Spot {
    fn follow(&mut self, map: &Map, ray: Ray) {
        self.hit = pick(map, ray);
    }

    fn target(&self) -> Option<Target> {
        let hit = self.hit.filter(|hit| self.mode == Mode::Add || !hit.on_ground)?;
        let (start, _) = first_cell(hit, self.mode);
        Some(match self.fill {
            Some(reach) => Target::Flood(Flood { start, face: hit.face, reach }),
            None => Target::Cells(vec![start]),
        })
    }

    fn facing(&self) -> Option<Facing> {
        towards_wall(self.hit?.face)
    }
}
