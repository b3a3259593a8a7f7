//! Lays out the panels around an open map.

use bevy::math::Vec2;
use bevy_egui::egui::{Rect, vec2};
use egui_phosphor::regular as icons;

use super::kit::{Button, Kit};
use super::sheets::Facts;
use super::{
    aids, dock, nudges, overlay, play, statistics, theme, top_bar, tray, view_controls, words,
};
use crate::editor::state::{GAP, LastRun, MapSheet, OpenMap, TARGET, Tray};
use crate::mesh::RemeshStats;

/// Room for the tallest tray, so that the level slider stays still as trays come and go.
const TRAY_ROOM: f32 = 2.0 * TARGET + 2.0 * GAP;

/// Gives the part of the screen that messages may use.
pub fn show(
    kit: &mut Kit,
    facts: &Facts,
    open: &OpenMap,
    hover: Option<Vec2>,
    last_run: Option<&LastRun>,
    meshes: RemeshStats,
) -> Rect {
    let (Facts { layout, toggles, .. }, controller) = (*facts, &open.controller);
    if let Some(run) = last_run {
        play::show_path(kit, controller.camera(), &run.0);
    }
    overlay::show(kit, layout, controller, hover);
    top_bar::show(kit, layout, open);
    let (column, pad) = view_controls::show(kit, layout, controller, toggles);

    let mut first_row =
        layout.open.with_max_y(layout.open.min.y + TARGET).with_max_x(column.min.x - GAP);
    if toggles.aids {
        let bar = first_row.with_min_x(first_row.max.x - aids::BAR_WIDTH.min(first_row.width()));
        aids::bar(kit, bar, controller.options().aids);
        first_row.max.x = bar.min.x - GAP;
    }
    warning_count(kit, first_row, facts.warnings.len());

    let below = layout.open.with_min_y(first_row.max.y + GAP);
    let for_slider = if layout.rail { below } else { below.with_max_y(below.max.y - TRAY_ROOM) };
    let indent = if aids::level_slider(kit, for_slider, controller) { TARGET + GAP } else { 0.0 };
    if toggles.statistics {
        statistics::show(
            kit,
            below.min + vec2(indent, 0.0),
            controller.bench().previewed(),
            meshes,
        );
    } else if last_run.is_some() {
        play::show_path_buttons(kit, below.min + vec2(indent, 0.0));
    }
    let mut for_tray = layout.open.with_max_x(pad.min.x - GAP);
    for_tray.min.x += if layout.rail { indent } else { 0.0 };
    let tray = if controller.can_nudge() && toggles.tray != Tray::Light {
        nudges::show(kit, for_tray, controller)
    } else {
        tray::show(kit, for_tray, controller, toggles)
    };
    dock::show(kit, layout, controller, facts.stamps);
    layout.open.with_max_y(tray.min.y.min(pad.min.y))
}

fn warning_count(kit: &mut Kit, row: Rect, count: usize) {
    let number = words::number(count as u64);
    let rect = row.with_max_x(row.min.x + 46.0 + 9.0 * number.len() as f32);
    if count > 0 && row.contains_rect(rect) {
        kit.panel(rect, theme::PANEL_CORNER);
        kit.button(
            rect,
            Button::wide(icons::WARNING, &number).named("Warnings").ink(theme::ACCENT),
            MapSheet::Checks,
        );
    }
}
