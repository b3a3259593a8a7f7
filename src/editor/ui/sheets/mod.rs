//! The frame that every sheet slides up in, and what each one holds.

mod blocks;
mod menus;
mod naming;
mod new_map;
mod rescue;
mod rows;

use bevy_egui::egui::{Align, CornerRadius, Id, Rect, emath::easing, pos2, vec2};
use egui_phosphor::regular as icons;

use super::kit::{Button, Kit};
use super::theme::{self, Type};
use crate::editor::state::{Action, GAP, Layout, OpenMap, Sheet, TARGET};

const HEADER: f32 = 58.0;
const WIDEST: f32 = 460.0;
const SLIDE_SECONDS: f32 = 0.18;

/// What sheets may need to know.
pub struct Facts<'a> {
    pub layout: &'a Layout,
    pub open: Option<&'a OpenMap>,
    pub statistics: bool,
    pub now_ms: u64,
}

pub fn show(kit: &mut Kit, sheet: Option<&Sheet>, facts: &Facts) {
    let seconds = if sheet.is_some() { SLIDE_SECONDS } else { 0.0 };
    let risen = kit.ui.ctx().animate_bool_with_time_and_easing(
        Id::new("sheet"),
        sheet.is_some(),
        seconds,
        easing::cubic_out,
    );
    let Some(sheet) = sheet else { return naming::forget(kit) };
    let Layout { screen, safe, rail, .. } = *facts.layout;
    kit.painter().rect_filled(screen, 0.0, theme::SCRIM.gamma_multiply(risen));
    if kit.cover(screen).clicked() {
        kit.actions.push(Action::CloseSheet);
    }

    // A sheet is as tall as its content was in the last frame.
    let id = Id::new(std::mem::discriminant(sheet));
    let content_height = kit.ui.data(|data| data.get_temp(id)).unwrap_or(0.0_f32);
    let tallest = if rail { safe.height() - 2.0 * GAP } else { safe.height() * 0.8 };
    let size = vec2(
        if rail { safe.width().min(WIDEST) } else { safe.width() },
        (HEADER + content_height + GAP).min(tallest),
    );
    let top = if rail { safe.center().y - size.y / 2.0 } else { safe.max.y - size.y };
    let drop = (1.0 - risen) * if rail { 24.0 } else { screen.max.y - top };
    let rect = Rect::from_min_size(pos2(safe.center().x - size.x / 2.0, top + drop), size);
    if rail {
        kit.panel(rect, theme::SHEET_CORNER);
    } else {
        kit.panel(
            screen.with_min_y(rect.min.y),
            CornerRadius { nw: theme::SHEET_CORNER, ne: theme::SHEET_CORNER, sw: 0, se: 0 },
        );
    }

    let close =
        Rect::from_min_size(rect.right_top() + vec2(-TARGET - GAP, GAP), vec2(TARGET, TARGET));
    kit.text(
        close.with_min_x(rect.min.x + 20.0).with_max_x(close.min.x),
        Align::Min,
        &title(sheet, facts),
        Type::strong(19.0, theme::TEXT),
    );
    kit.button(close, Button::icon(icons::X, "Close").ink(theme::MUTED), Action::CloseSheet);
    let body = rect.shrink(GAP).with_min_y(rect.min.y + HEADER);
    let measured = kit.scroll(body, id, |kit| content(kit, sheet, facts));
    if (measured - content_height).abs() > 0.5 {
        kit.ui.data_mut(|data| data.insert_temp(id, measured));
        kit.ui.ctx().request_repaint();
    }
}

fn title(sheet: &Sheet, facts: &Facts) -> String {
    match sheet {
        Sheet::Blocks => "Blocks".into(),
        Sheet::Menu => facts.open.map(|open| open.name.clone()).unwrap_or_default(),
        Sheet::HomeMenu => "Your maps".into(),
        Sheet::CardMenu(key) => key.name(),
        Sheet::New => "New map".into(),
        Sheet::Size(_) => "Size in blocks".into(),
        Sheet::Rename(_) => "Rename".into(),
        Sheet::Backups(key, _) => format!("Backups of {key}"),
        Sheet::Trash(_) => "Recently deleted".into(),
        Sheet::Purge(item) => format!("Delete {} for good?", item.name()),
        Sheet::Damaged { key, .. } => format!("{key} is damaged"),
        Sheet::Unsaved { .. } => "This map is not saved".into(),
    }
}

fn content(kit: &mut Kit, sheet: &Sheet, facts: &Facts) {
    match (sheet, facts.open) {
        (Sheet::Blocks, Some(open)) => blocks::show(kit, &open.controller),
        (Sheet::Menu, Some(open)) => menus::for_open_map(kit, open, facts.statistics),
        (Sheet::Blocks | Sheet::Menu, None) => kit.actions.push(Action::CloseSheet),
        (Sheet::HomeMenu, _) => menus::for_home(kit),
        (Sheet::CardMenu(key), _) => menus::for_card(kit, key),
        (Sheet::New, _) => new_map::presets(kit),
        (Sheet::Size(size), _) => new_map::chosen_size(kit, *size),
        (Sheet::Rename(key), _) => naming::show(kit, key),
        (Sheet::Backups(key, backups), _) => rescue::backups(kit, key, backups, facts.now_ms),
        (Sheet::Trash(items), _) => rescue::trash(kit, items, facts.now_ms),
        (Sheet::Purge(item), _) => rescue::purge(kit, item),
        (Sheet::Damaged { key, cause, backup }, _) => {
            rescue::damaged(kit, key, cause, *backup, facts.now_ms)
        }
        (Sheet::Unsaved { quit }, _) => rescue::unsaved(kit, *quit),
    }
}
