//! Tools that act on one spot, which the finger may move until it lifts: a block, or a fill.

use super::blocks::Trace;
use super::first_cell;
use super::plane::towards_wall;
use crate::edit::{Flood, Mode, Reach, Target};
use crate::map::Facing;
use crate::tools::{Hit, Ray, Sight, ToolOptions};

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

impl Trace for Spot {
    fn follow(&mut self, sight: Sight, ray: Ray) {
        self.hit = sight.pick(ray);
    }

    fn target(&self) -> Option<Target> {
        let hit = self.hit?;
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
