//! Follows one finger with one tool, and says what it would do if it lifted now.
//!
//! Drags look at the map without the preview, so a stroke never climbs its own blocks.

mod blocks;
mod figure;
mod marker;
mod plane;
mod sculpt;
mod shift;
mod spot;
mod stamp;
mod stroke;

use std::fmt::Debug;

pub(super) use plane::{Cursor, first_cell};
pub(super) use shift::{Shift, shifted};

use super::{Hit, Ray, Sight, Tool, ToolOptions};
use crate::edit::{Change, Orientation, Piece};
use crate::map::Facing;

pub(super) trait Drag: Debug + Send + Sync {
    /// The finger has moved onto `ray`.
    fn follow(&mut self, sight: Sight, ray: Ray);

    fn change(&self) -> Option<Change>;
}

/// All that a drag starts from.
#[derive(Clone, Copy)]
pub(super) struct Start<'a> {
    pub sight: Sight<'a>,
    pub options: &'a ToolOptions,
    pub hit: Hit,
    /// The way that the user looks.
    pub ahead: Facing,
    /// What the stamp tool puts down.
    pub piece: Option<(&'a Piece, Orientation)>,
}

/// `None` where the tool has nothing to work with, or changes nothing.
pub(super) fn begin(start: &Start) -> Option<Box<dyn Drag>> {
    let Start { options, hit, .. } = *start;
    match options.tool {
        Tool::Block => Some(blocks::along(spot::Spot::block(options, hit), start)),
        Tool::Fill => Some(blocks::along(spot::Spot::fill(options, hit), start)),
        Tool::Draw => Some(blocks::along(stroke::Stroke::new(options, hit), start)),
        Tool::Line | Tool::Rectangle | Tool::Ellipse | Tool::Room | Tool::Sphere | Tool::Dome => {
            Some(blocks::along(
                figure::FigureDrag::new(options.tool.figure()?, options, hit),
                start,
            ))
        }
        Tool::Stamp => stamp::begin(start),
        Tool::Marker => marker::begin(start),
        Tool::Terrain => Some(sculpt::begin(start)),
        Tool::Select => None,
    }
}
