//! Every block type of the map, in groups.

use bevy_egui::egui::{Align, vec2};

use crate::art;
use crate::editor::ui::dock::block_button;
use crate::editor::ui::kit::{Kit, columns};
use crate::editor::ui::theme::{self, Type};
use crate::tools::Controller;

const TILE_WIDTH: f32 = 84.0;
const TILE_HEIGHT: f32 = 70.0;

pub fn show(kit: &mut Kit, controller: &Controller) {
    let mut groups: Vec<(&str, Vec<_>)> = Vec::new();
    for block in controller.map().block_types() {
        let heading = art::block_group(block.name()).unwrap_or("In this map");
        match groups.iter_mut().find(|(known, _)| *known == heading) {
            Some((_, blocks)) => blocks.push(block),
            None => groups.push((heading, vec![block])),
        }
    }
    let across = (kit.ui.available_width() / TILE_WIDTH).max(1.0) as usize;
    for (heading, blocks) in groups {
        let line = kit.next(30.0).shrink2(vec2(12.0, 0.0));
        kit.text(line, Align::Min, heading, Type::strong(13.0, theme::ACCENT));
        for row in blocks.chunks(across) {
            let strip = kit.next(TILE_HEIGHT);
            // A map can have two thousand types, and each icon takes time to draw.
            if !kit.ui.is_rect_visible(strip) {
                continue;
            }
            for (rect, block) in columns(strip, across).zip(row) {
                block_button(
                    kit,
                    rect,
                    rect.min.y + 26.0,
                    controller.map().types(),
                    block,
                    block.name() == controller.options().block(),
                );
                let name = rect.shrink2(vec2(2.0, 4.0)).with_min_y(rect.min.y + 46.0);
                kit.text(
                    name,
                    Align::Center,
                    &art::display_name(block.name()),
                    Type::regular(11.0, theme::TEXT),
                );
            }
        }
    }
}
