//! Follows one finger with one tool, and says what it would do if it lifted now.
//!
//! Drags look at the map without the preview, so a stroke never climbs its own blocks.

mod figure;
mod plane;
mod spot;
mod stroke;

use std::fmt::Debug;

use super::{Hit, Ray, Tool, ToolOptions};
use crate::edit::{FigureKind, Target};
use crate::map::{Facing, Map};

pub(super) trait Drag: Debug + Send + Sync {
    /// The finger has moved onto `ray`.
    fn follow(&mut self, map: &Map, ray: Ray);

    /// The cells that it covers now.
    fn target(&self) -> Option<Target>;

    /// The way that stairs and ramps rise, unless that is left to the view.
    fn facing(&self) -> Option<Facing>;
}

pub(super) fn begin(options: &ToolOptions, hit: Hit) -> Box<dyn Drag> {
    match options.tool {
        Tool::Block => Box::new(spot::Spot::block(options, hit)),
        Tool::Draw => Box::new(stroke::Stroke::new(options, hit)),
        Tool::Line => Box::new(figure::FigureDrag::new(FigureKind::Line, options, hit)),
        Tool::Rectangle => Box::new(figure::FigureDrag::new(FigureKind::Rectangle, options, hit)),
        Tool::Ellipse => Box::new(figure::FigureDrag::new(FigureKind::Ellipse, options, hit)),
        Tool::Fill => Box::new(spot::Spot::fill(options, hit)),
    }
}

pub(super) use plane::first_cell;
