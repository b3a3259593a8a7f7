//! The frame that every sheet slides up in.

use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{Align, CornerRadius, Id, Rect, pos2, vec2};
use egui_phosphor::regular as icons;

use super::page::Page;
use crate::editor::state::{GAP, Intent, Layout, TARGET};
use crate::editor::ui::kit::{Button, Kit};
use crate::editor::ui::theme::{self, TextStyle};
use crate::text::text;

const HEADER: f32 = 58.0;
const WIDEST: f32 = 460.0;
const FINISH_WIDTH: f32 = 84.0;
const SLIDE_SECONDS: f32 = 0.18;

/// Call it in every frame. The id tells one sheet from another, which may be of another height.
pub fn show(kit: &mut Kit, layout: &Layout, sheet: Option<(Id, Page)>) {
    let (slot, id) = (Id::new("sheet"), sheet.as_ref().map(|(id, _)| *id));
    let seconds = if id.is_some() { SLIDE_SECONDS } else { 0.0 };
    let risen = kit.ui.ctx().animate_bool_with_time_and_easing(
        slot,
        id.is_some(),
        seconds,
        easing::cubic_out,
    );
    let last = kit.ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(slot), id));
    if let Some((id, page)) = sheet {
        page.draw(kit, layout, id, risen, last != Some(id));
    }
}

impl Page<'_> {
    /// `risen` goes from 0 to 1 as it slides up. A sheet that `is_new` opens at its top.
    fn draw(self, kit: &mut Kit, layout: &Layout, id: Id, risen: f32, is_new: bool) {
        let Layout { screen, safe, rail, .. } = *layout;
        if self.is_live {
            kit.drawn.orbit_pad = Some(screen);
        } else {
            kit.painter().rect_filled(screen, 0.0, theme::SCRIM.gamma_multiply(risen));
            if kit.cover(screen).clicked() {
                kit.emit(Intent::CloseSheet);
            }
        }
        let room = match (rail, self.is_live) {
            (_, true) => layout.live_sheet(),
            (true, false) => Rect::from_center_size(
                safe.center(),
                vec2(safe.width().min(WIDEST), safe.height() - 2.0 * GAP),
            ),
            (false, false) => safe.with_min_y(safe.max.y - 0.8 * safe.height()),
        };
        let width = room.width();
        let warning = self.warning.map(|text| {
            kit.paragraph(width - 40.0, 4, &text, TextStyle::strong(13.5, theme::ACCENT))
        });
        let header = HEADER + warning.as_ref().map_or(0.0, |words| words.size().y + GAP);
        // A sheet is as tall as its content was in the last frame.
        let content_height = kit.ui.data(|data| data.get_temp(id)).unwrap_or(0.0_f32);
        let size = vec2(width, (header + content_height + GAP).min(room.height()));
        let corner =
            if rail && !self.is_live { room.center() - size / 2.0 } else { room.max - size };
        let drop = (1.0 - risen) * if rail { 24.0 } else { screen.max.y - corner.y };
        let rect = Rect::from_min_size(pos2(corner.x, corner.y + drop), size);
        if rail {
            kit.panel(rect, theme::SHEET_CORNER);
        } else {
            let corners =
                CornerRadius { nw: theme::SHEET_CORNER, ne: theme::SHEET_CORNER, sw: 0, se: 0 };
            kit.panel(screen.with_min_y(rect.min.y), corners);
        }

        let close =
            Rect::from_min_size(rect.right_top() + vec2(-TARGET - GAP, GAP), vec2(TARGET, TARGET));
        kit.button(
            close,
            Button::icon(icons::X, text!("sheet-close")).ink(theme::MUTED),
            Intent::CloseSheet,
        );
        let mut title = close.with_min_x(rect.min.x + 20.0).with_max_x(close.min.x);
        if let Some((word, intent)) = self.finish {
            let button;
            (title, button) = title.split_left_right_at_x(title.max.x - FINISH_WIDTH);
            let pressed =
                kit.pressed(button, Button::word(word).primary().enabled(intent.is_some()));
            kit.emit_all(intent.filter(|_| pressed));
        }
        kit.text(title, Align::Min, &self.title, TextStyle::strong(19.0, theme::TEXT));
        if let Some(words) = warning {
            kit.put(rect.min + vec2(20.0, HEADER), words);
        }
        let measured =
            kit.scroll(rect.shrink(GAP).with_min_y(rect.min.y + header), id, is_new, self.content);
        if (measured - content_height).abs() > 0.5 {
            kit.ui.data_mut(|data| data.insert_temp(id, measured));
            kit.ui.ctx().request_repaint();
        }
    }
}
