//! What the tools that add, erase and paint blocks have in common.

use std::fmt::Debug;

use super::{Drag, Start};
use crate::edit::{Brush, Change, Mirror, Plan, Target};
use crate::map::Facing;
use crate::tools::{Ray, Sight};

/// The cells that a finger marks out.
pub(super) trait Trace: Debug + Send + Sync {
    fn follow(&mut self, sight: Sight, ray: Ray);

    fn target(&self) -> Option<Target>;

    /// The way that stairs and ramps rise, unless that is left to the view.
    fn facing(&self) -> Option<Facing>;
}

#[derive(Debug)]
struct Blocks<T> {
    trace: T,
    /// It faces the way that the user looks.
    brush: Brush,
    turns: u8,
    mirror: Mirror,
}

pub(super) fn along(trace: impl Trace + 'static, start: &Start) -> Box<dyn Drag> {
    let brush = start.options.brush(start.sight.map.types(), start.ahead);
    Box::new(Blocks {
        trace,
        brush,
        turns: start.options.turns(),
        mirror: start.options.aids.mirror,
    })
}

impl<T: Trace> Drag for Blocks<T> {
    fn follow(&mut self, sight: Sight, ray: Ray) {
        self.trace.follow(sight, ray);
    }

    fn change(&self) -> Option<Change> {
        let cell = self.brush.cell;
        let brush =
            self.brush.laid(self.trace.facing().unwrap_or(cell.facing()), cell.is_upside_down());
        let plan = Plan { target: self.trace.target()?, brush };
        Some(Change::Blocks((0..self.turns).fold(plan, |plan, _| plan.turned()), self.mirror))
    }
}
