//! What the panels covered and offered in the last frame.
//!
//! egui learns of a touch a frame late, so touches are routed by these rectangles instead.

use bevy::prelude::{Resource, Vec2};
use bevy_egui::egui::{Rect, pos2};

use crate::tools::Zone;

/// Something that can be touched.
#[derive(Clone, Debug)]
pub struct Control {
    pub label: String,
    pub rect: Rect,
    pub selected: bool,
}

#[derive(Resource, Default)]
pub struct Surface {
    pub panels: Vec<Rect>,
    /// Whether no touch reaches the tools, as in a play-test.
    pub shields_map: bool,
    pub orbit_pad: Option<Rect>,
    /// The topmost list that scrolls.
    pub list: Option<Rect>,
    pub controls: Vec<Control>,
    /// Every piece of text, and whether it had to be shortened.
    pub texts: Vec<(String, bool)>,
}

impl Surface {
    pub fn is_on_panel(&self, at: Vec2) -> bool {
        self.panels.iter().any(|panel| panel.contains(pos2(at.x, at.y)))
    }

    pub fn zone(&self, at: Vec2) -> Zone {
        if self.shields_map || self.is_on_panel(at) {
            Zone::Panel
        } else if self.orbit_pad.is_some_and(|pad| pad.contains(pos2(at.x, at.y))) {
            Zone::OrbitPad
        } else {
            Zone::Map
        }
    }
}
