//! The level's warnings, with their fixes.

use bevy_egui::egui::{Align, Rect, vec2};
use egui_phosphor::regular as icons;

use super::parts::{Page, ROW, Row, fields};
use crate::check::Warning;
use crate::editor::state::{Intent, PlayAction, Routes, TARGET};
use crate::editor::ui::kit::{Button, Kit};
use crate::editor::ui::theme::TextStyle;
use crate::editor::ui::{reach, theme};
use crate::map::Map;
use crate::text::text;

pub fn page<'a>(warnings: &'a [Warning], routes: &'a Routes, map: &'a Map) -> Page<'a> {
    Page::new(text!("checks"), move |kit| {
        if let Some(status) = reach::Status::of(routes, map) {
            route(kit, status);
        }
        if warnings.is_empty() && !routes.is_searching {
            let rect = kit.next(96.0);
            kit.icon(rect.center() - vec2(0.0, 20.0), icons::SEAL_CHECK, 40.0, theme::GOOD);
            let style = TextStyle::strong(15.0, theme::TEXT);
            kit.text(rect.with_min_y(rect.center().y), Align::Center, &text!("checks-none"), style);
        }
        fields::grid(kit, warnings, [f32::MAX, 72.0], row);
    })
}

fn route(kit: &mut Kit, status: reach::Status) {
    let rect = kit.next(ROW);
    let end = Rect::from_center_size(rect.right_center() - vec2(36.0, 0.0), vec2(56.0, TARGET));
    let row = Row::new(status.icon, status.words).named(text!("route-show")).color(status.color);
    let row = row.detail(text!("route-show")).at(rect.with_max_x(end.min.x - 4.0));
    row.choose(kit, Intent::ShowReach(true));
    if status.can_watch {
        let watch =
            Button::icon(icons::GHOST, text!("route-watch")).fill(theme::WELL).ink(theme::GOOD);
        kit.closing_button(end, watch, Intent::Play(PlayAction::Watch));
    }
}

fn row(kit: &mut Kit, rect: Rect, warning: &Warning) {
    let end = Rect::from_center_size(rect.right_center() - vec2(36.0, 0.0), vec2(56.0, TARGET));
    let rect = rect.with_max_x(if warning.fix.is_some() { end.min.x - 4.0 } else { rect.max.x });
    if kit.control(rect, &warning.message, false).clicked() {
        kit.close_and(Intent::Visit(warning.clone()));
    }
    kit.icon(rect.left_center() + vec2(24.0, 0.0), icons::WARNING, 22.0, theme::ACCENT);
    let width = rect.width() - 52.0;
    let words = kit.paragraph(width, 3, &warning.message, TextStyle::regular(14.0, theme::TEXT));
    let (height, room_for_fix) = (words.size().y, if warning.fix.is_some() { 18.0 } else { 0.0 });
    let corner = rect.left_center() + vec2(48.0, -(height + room_for_fix) / 2.0);
    kit.put(corner, words);
    if let Some(fix) = &warning.fix {
        let line = Rect::from_min_size(corner + vec2(0.0, height), vec2(width, room_for_fix));
        kit.text(line, Align::Min, &fix.label, TextStyle::regular(12.5, theme::MUTED));
        let button = Button::word(text!("warning-fix")).named(fix.label.clone());
        kit.button(end, button.fill(theme::WELL).ink(theme::ACCENT), Intent::Fix(fix.clone()));
    }
}
