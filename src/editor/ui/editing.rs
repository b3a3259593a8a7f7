//! Lays out the panels around an open map.

use bevy_egui::egui::{Rect, vec2};
use egui_phosphor::regular as icons;

use super::kit::{Button, Kit};
use super::shown::ShownState;
use super::{
    aids, banner, dock, nudges, overlay, play, reach, statistics, theme, top_bar, tray,
    view_controls, words,
};
use crate::editor::state::{GAP, Layout, MapSheet, OpenMap, TARGET, Tray};
use crate::text::text;

/// Room for the tallest tray, so that the level slider stays still as trays come and go.
const TRAY_ROOM: f32 = 2.0 * TARGET + 2.0 * GAP;

/// Gives the part of the screen that a toast may use.
pub fn show(kit: &mut Kit, shown: &ShownState, open: &OpenMap) -> Rect {
    let (layout, workspace) = (&*shown.layout, open.workspace());
    if let Some(run) = &shown.last_run {
        play::show_path(kit, workspace.camera(), &run.0, theme::ACCENT);
    }
    overlay::show_conflicts(kit, shown, open);
    let label = overlay::show(kit, layout, &open.router, shown.hover.0);
    if shown.toggles.reach {
        reach::show_marks(kit, workspace, &shown.routes);
    }
    let free = panels(kit, shown, open);
    label.iter().for_each(|label| overlay::draw_label(kit, layout, label));
    free
}

fn panels(kit: &mut Kit, shown: &ShownState, open: &OpenMap) -> Rect {
    let (layout, toggles, cost) = (&*shown.layout, &*shown.toggles, &shown.cost);
    let (router, workspace) = (&open.router, open.workspace());
    top_bar::show(kit, layout, open);
    let (column, pad) = view_controls::show(kit, layout, router, toggles);

    // Places are worked out for a right hand, and mirrored as they are used.
    let (area, has_slider) = (layout.handed(layout.open), workspace.options.aids.has_level());
    let indent = if has_slider { TARGET + GAP } else { 0.0 };
    let for_tray = area
        .with_min_x(area.min.x + if layout.rail { indent } else { 0.0 })
        .with_max_x(pad.min.x - GAP);
    let place = |width: f32, height: f32| {
        let left = for_tray.with_max_x(for_tray.min.x + width.min(for_tray.width()));
        layout.handed(left.with_min_y(left.max.y - height))
    };
    let tray = if router.tool().in_hand(workspace).is_some() && toggles.tray != Tray::Light {
        nudges::show(kit, place, router)
    } else {
        tray::show(kit, place, router, toggles)
    };
    dock::show(kit, layout, router, &shown.stamps);

    // A banner pushes the rest down, and what then has no room waits until it has gone.
    let free = layout.open.with_max_y(tray.min.y.min(pad.min.y));
    let free = banner::show(kit, shown, free);
    let top = free.min.y;
    let mut first_row =
        area.with_min_y(top).with_max_y(top + TARGET).with_max_x(column.min.x - GAP);
    // On a low screen the view buttons reach down to where a toast goes.
    let free = match column.max.y > free.max.y - TARGET - GAP {
        true => layout.handed(layout.handed(free).with_max_x(column.min.x - GAP)),
        false => free,
    };
    if first_row.max.y > free.max.y {
        return free;
    }
    if toggles.aids {
        let bar = first_row.with_min_x(first_row.max.x - aids::BAR_WIDTH.min(first_row.width()));
        aids::bar(kit, layout.handed(bar), router);
        first_row.max.x = bar.min.x - GAP;
    }

    let below = area.with_min_y(first_row.max.y + GAP);
    let strip = below
        .with_max_x(below.min.x + TARGET)
        .with_max_y(below.max.y - if layout.rail { 0.0 } else { TRAY_ROOM });
    if has_slider && strip.height() >= 3.0 * TARGET {
        aids::level_slider(kit, layout.handed(strip), workspace);
    }
    let mut beside = below.with_min_x(below.min.x + indent);
    let second_row = beside.with_max_y((beside.min.y + TARGET).min(free.max.y));
    if warning_count(kit, layout, [first_row, second_row], shown.warnings.0.len()) == Some(1) {
        beside.min.y += TARGET + GAP;
    }
    let corner = layout.handed(beside.with_max_x(beside.min.x + statistics::WIDTH)).min;
    if toggles.statistics {
        statistics::show(kit, corner, workspace.shown(), cost);
    } else if toggles.reach && corner.y + TARGET <= free.max.y {
        let corner = layout.handed(beside.with_max_x(beside.min.x + reach::PANEL_WIDTH)).min;
        reach::show_panel(kit, corner, &shown.routes, open.map());
    } else if shown.last_run.is_some() && corner.y + TARGET <= free.max.y {
        play::show_path_buttons(kit, corner);
    }
    free
}

/// In the first of the rows that has room. Gives which that was.
fn warning_count(kit: &mut Kit, layout: &Layout, rows: [Rect; 2], count: usize) -> Option<usize> {
    let number = words::number(count as u64);
    let size = vec2(46.0 + 9.0 * number.to_string().len() as f32, TARGET);
    let fits = |row: &Rect| count > 0 && row.expand(0.01).contains(row.min + size);
    let index = rows.iter().position(fits)?;
    let rect = layout.handed(Rect::from_min_size(rows[index].min, size));
    kit.panel(rect, theme::PANEL_CORNER);
    let button = Button::wide(icons::WARNING, number).named(text!("view-warnings"));
    kit.button(rect, button.ink(theme::ACCENT), MapSheet::Checks);
    Some(index)
}
