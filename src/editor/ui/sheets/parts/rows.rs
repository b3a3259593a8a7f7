//! The strips that sheets are stacked from.

use bevy_egui::egui::{Align, Color32, Pos2, Rect, vec2};
use egui_phosphor::regular as icons;

use crate::editor::state::Intent;
use crate::editor::ui::kit::{Button, Kit};
use crate::editor::ui::theme::{self, TextStyle};
use crate::text::Text;
use crate::tools::Action;

const ROW: f32 = 56.0;
/// Where the words start.
const INDENT: f32 = 66.0;
const MARGIN: f32 = 8.0;

/// An icon, a label and perhaps a line of detail.
pub struct Row {
    icon: &'static str,
    label: Text,
    name: Text,
    detail: Option<Text>,
    color: Color32,
    /// `None` for the next strip.
    place: Option<Rect>,
}

impl Row {
    pub fn new(icon: &'static str, label: Text) -> Self {
        Self { icon, name: label.clone(), label, detail: None, color: theme::TEXT, place: None }
    }

    /// As the table of actions describes it.
    pub fn of(action: Action) -> Self {
        let info = action.info();
        Self::new(info.icon.map_or("", theme::glyph), info.label)
    }

    /// The control's name, where the label changes with time.
    pub fn named(self, name: Text) -> Self {
        Self { name, ..self }
    }

    pub fn detail(self, detail: Text) -> Self {
        Self { detail: Some(detail), ..self }
    }

    pub fn color(self, color: Color32) -> Self {
        Self { color, ..self }
    }

    /// For a strip that `next` has given.
    pub fn at(self, place: Rect) -> Self {
        Self { place: Some(place), ..self }
    }

    /// Emits `intent` when it is pressed.
    pub fn show(self, kit: &mut Kit, intent: impl Into<Intent>) {
        if self.pressed(kit) {
            kit.emit(intent);
        }
    }

    /// The same, and it first puts the sheet away.
    pub fn choose(self, kit: &mut Kit, intent: impl Into<Intent>) {
        if self.pressed(kit) {
            kit.close_and(intent);
        }
    }

    /// For an intent that takes time to work out.
    pub fn pressed(self, kit: &mut Kit) -> bool {
        let rect = self.place.unwrap_or_else(|| self.next(kit, 0.0));
        let pressed = kit.control(rect, &self.name, false).clicked();
        self.draw(kit, rect);
        pressed
    }

    /// As something to read, not to press.
    pub fn tell(self, kit: &mut Kit) {
        let rect = self.next(kit, 0.0);
        self.draw(kit, rect);
    }

    /// The next strip, as tall as its words are if `end` of its width goes to something else.
    pub fn next(&self, kit: &mut Kit, end: f32) -> Rect {
        let width = kit.ui.available_width() - end - INDENT - MARGIN;
        let height: f32 =
            self.lines().map(|(text, style)| kit.label(width, text, &style).size().y).sum();
        kit.next(ROW.max(height + 2.0 * MARGIN))
    }

    /// The height of one with a short label and a short detail.
    pub fn usual_height(kit: &Kit) -> f32 {
        ROW.max(kit.line_height(15.0) + kit.line_height(12.5) + 2.0 * MARGIN)
    }

    pub fn icon_centre(rect: Rect) -> Pos2 {
        rect.left_center() + vec2(32.0, 0.0)
    }

    fn draw(self, kit: &mut Kit, rect: Rect) {
        let tile = Rect::from_center_size(Self::icon_centre(rect), vec2(40.0, 40.0));
        kit.painter().rect_filled(tile, theme::CONTROL_CORNER, theme::WELL);
        kit.icon(tile.center(), self.icon, 21.0, self.color);
        let room = rect.shrink(MARGIN).with_min_x(rect.min.x + INDENT);
        let lines: Vec<_> =
            self.lines().map(|(text, style)| kit.label(room.width(), text, &style)).collect();
        let total: f32 = lines.iter().map(|words| words.size().y).sum();
        let (squeeze, mut top) =
            ((room.height() / total).min(1.0), room.center().y - total.min(room.height()) / 2.0);
        for ((text, style), words) in self.lines().zip(lines) {
            let line = room.with_min_y(top).with_max_y(top + words.size().y * squeeze);
            let words = if squeeze < 1.0 { kit.fitted(line.size(), text, &style) } else { words };
            kit.put_within(line, Align::Min, words);
            top = line.max.y;
        }
    }

    fn lines(&self) -> impl Iterator<Item = (&Text, TextStyle)> {
        let detail = self.detail.as_ref().map(|it| (it, TextStyle::regular(12.5, theme::MUTED)));
        [(&self.label, TextStyle::strong(15.0, self.color))].into_iter().chain(detail)
    }
}

pub fn note(kit: &mut Kit, text: &Text) {
    paragraph(kit, text, theme::MUTED);
}

pub fn warning(kit: &mut Kit, text: &Text) {
    paragraph(kit, text, theme::ACCENT);
}

fn paragraph(kit: &mut Kit, text: &Text, color: Color32) {
    let words =
        kit.paragraph(kit.ui.available_width() - 24.0, text, TextStyle::regular(14.0, color));
    let rect = kit.next(words.size().y + 14.0);
    kit.put(rect.min + vec2(12.0, 2.0), words);
}

/// The room for the button that finishes a sheet.
pub fn confirming(kit: &mut Kit) -> Rect {
    kit.next(51.0 + kit.enlarged(15.0)).shrink2(vec2(12.0, 8.0))
}

/// The button that finishes a sheet by deleting something.
pub fn destroying(kit: &mut Kit, verb: Text, intent: impl Into<Intent>) {
    let (rect, button) = (confirming(kit), Button::wide(icons::TRASH, verb).primary());
    kit.closing_button(rect, button.fill(theme::DANGER), intent);
}
