//! The dock's top row: the chosen tool's controls.

use bevy_egui::egui::{Align, Rect, vec2};

use crate::editor::ui::kit::{Button, Kit};
use crate::editor::ui::scrolling::Need;
use crate::editor::ui::theme::{self, TextStyle};
use crate::editor::ui::words;
use crate::text::Text;
use crate::tools::{Bar, BarButton, BarItem, ButtonState, Router, Stepper, Tone};

/// Between controls, and between the dock's rows.
pub const SPACE: f32 = 6.0;
const BUTTON_WIDTH: f32 = 48.0;
const STEPPER_WIDTH: f32 = 124.0;
/// As many buttons as fit a rail's row, or leave room for a gap before a stepper.
const FEW: usize = 4;
const HINT_MARGIN: f32 = 8.0;

/// `rows` is one wide row, or in a rail two narrow ones.
pub fn show(kit: &mut Kit, rows: &[Rect], router: &Router) {
    let all = arrange(rows, router.tool().bar(router.workspace()));
    for &row in rows {
        let own = all.iter().filter(|(rect, _)| rect.min.y == row.min.y);
        let mut own: Vec<_> =
            own.map(|(rect, item)| (rect, item, need(kit, item, router))).collect();
        // A hint that is alone has all the room that there is.
        let is_hint = matches!(own[..], [(_, BarItem::Hint(..), _)]);
        if is_hint || own.iter().all(|(rect, _, need)| need.least <= rect.width() + 0.01) {
            own.iter().for_each(|(rect, own, _)| item(kit, **rect, own, router));
            continue;
        }
        // What scrolls out of view should be a hint, not a control.
        own.sort_by_key(|(_, item, _)| matches!(item, BarItem::Hint(..)));
        let needs: Vec<_> = own.iter().map(|(.., need)| need.plus(SPACE)).collect();
        kit.slots(row.expand2(vec2(SPACE / 2.0, 0.0)), &needs, None, |kit, slots| {
            for (slot, (_, own, _)) in slots.into_iter().zip(own) {
                item(kit, slot.shrink2(vec2(SPACE / 2.0, 0.0)), own, router);
            }
        });
    }
}

/// Where each part goes as long as its words fit there.
fn arrange(rows: &[Rect], bar: Bar) -> Vec<(Rect, BarItem)> {
    let mut all = match bar {
        Bar::Halves(buttons, items) => {
            let (first, rest) = halves(rows);
            let (lead, end) = rest.split_left_right_at_x(rest.max.x - STEPPER_WIDTH);
            let places = match items.len() {
                2 => vec![lead.with_max_x(lead.max.x - SPACE), end],
                _ => vec![rest],
            };
            [(first, BarItem::Words(buttons))]
                .into_iter()
                .chain(places.into_iter().zip(items))
                .collect()
        }
        Bar::Row(buttons, end) => row(rows, buttons, end),
        Bar::Hint(title, line, None) => {
            vec![(rows[0].union(rows[rows.len() - 1]), BarItem::Hint(title, line))]
        }
        Bar::Hint(title, line, Some(button)) => {
            let (words, rect) = match *rows {
                [first, second] => (first, second),
                _ => rows[0].split_left_right_at_x(rows[0].max.x - BUTTON_WIDTH - SPACE),
            };
            vec![(words, BarItem::Hint(title, line)), (rect, BarItem::Switch(button))]
        }
    };
    all.retain(|(_, item)| !matches!(item, BarItem::Words(buttons) if buttons.is_empty()));
    all
}

fn halves(rows: &[Rect]) -> (Rect, Rect) {
    if let [first, second] = *rows {
        return (first, second);
    }
    let split = rows[0].max.x - (rows[0].width() * 0.52).max(STEPPER_WIDTH + SPACE + BUTTON_WIDTH);
    (rows[0].with_max_x(split - SPACE), rows[0].with_min_x(split))
}

fn row(rows: &[Rect], mut above: Vec<BarButton>, end: Option<BarItem>) -> Vec<(Rect, BarItem)> {
    let (first, last) = (rows[0], rows[rows.len() - 1]);
    let gap = if above.len() <= FEW { SPACE } else { 0.0 };
    let beside = above.split_off(if rows.len() == 2 { above.len().min(FEW) } else { 0 });
    let split = last.max.x - end.as_ref().map_or(0.0, |_| STEPPER_WIDTH + gap);
    let end = end.map(|end| {
        // A hint has a margin of its own.
        let gap = if matches!(end, BarItem::Hint(..)) { 0.0 } else { gap };
        (if beside.is_empty() { last } else { last.with_min_x(split + gap) }, end)
    });
    let buttons =
        [(first, BarItem::Words(above)), (last.with_max_x(split), BarItem::Words(beside))];
    buttons.into_iter().chain(end).collect()
}

fn need(kit: &mut Kit, item: &BarItem, router: &Router) -> Need {
    match item {
        BarItem::Switch(button) => kit.need(&look(button, router)),
        BarItem::Words(buttons) => {
            Need::total(&buttons.iter().map(|it| kit.need(&look(it, router))).collect::<Vec<_>>())
        }
        BarItem::Stepper(stepper) => kit.stepper_need(&stepper.label),
        BarItem::Hint(title, line) => {
            let all =
                kit.text_width(&words::beside(title.clone(), line.clone()), &hint_styles()[1]);
            // Wrapping leaves some of each line empty. Small words have room for three lines, large for two.
            let least = if kit.has_large_text() { 0.6 } else { 0.34 };
            let [least, full] = [least, 0.6].map(|part| part * all + 2.0 * HINT_MARGIN);
            Need {
                least: least.max(STEPPER_WIDTH - 2.0 * HINT_MARGIN),
                full: full.max(STEPPER_WIDTH),
            }
        }
    }
}

fn item(kit: &mut Kit, rect: Rect, item: &BarItem, router: &Router) {
    match item {
        BarItem::Switch(button) => segments(kit, rect, std::slice::from_ref(button), router),
        BarItem::Words(buttons) => segments(kit, rect, buttons, router),
        BarItem::Hint(title, line) => hint(kit, rect, title, line),
        BarItem::Stepper(Stepper { label, value, less, more }) => {
            let way = kit.stepper(rect, label, &Text::verbatim(value));
            kit.emit_all(way.map(|way| if way > 0 { more } else { less }).cloned());
        }
    }
}

fn segments(kit: &mut Kit, rect: Rect, buttons: &[BarButton], router: &Router) {
    kit.painter().rect_filled(rect, theme::CONTROL_CORNER, theme::WELL);
    let pressed = kit.buttons(rect, 0.0, buttons.iter().map(|it| look(it, router)).collect());
    kit.emit_all(pressed.map(|index| buttons[index].command()));
}

fn look(button: &BarButton, router: &Router) -> Button {
    match button {
        &BarButton::Action(action) => {
            let info = action.info();
            let warns = info.tone == Tone::Removes && info.icon.is_some();
            Button::of(action, Button::stacked)
                .ink(if warns { theme::DANGER } else { theme::TEXT })
                .selected((info.is_on)(router), theme::tone_color(info.tone))
                .enabled((info.is_enabled)(router))
        }
        BarButton::Own { icon, label, state, .. } => {
            let button = match icon {
                Some(icon) => Button::stacked(theme::glyph(*icon), label.clone()),
                None => Button::word(label.clone()),
            };
            match *state {
                ButtonState::Off => button,
                ButtonState::On(tone) => button.selected(true, theme::tone_color(tone)),
                ButtonState::Disabled => button.enabled(false),
            }
        }
    }
}

fn hint_styles() -> [TextStyle; 2] {
    [TextStyle::strong(13.5, theme::TEXT), TextStyle::regular(12.0, theme::MUTED)]
}

/// The title over the line; or both run together, where one is too long.
fn hint(kit: &mut Kit, rect: Rect, title: &Text, line: &Text) {
    let (room, [strong, regular]) = (rect.shrink2(vec2(HINT_MARGIN, 0.0)), hint_styles());
    let apart = [(title, &strong), (line, &regular)]
        .map(|(text, style)| kit.label(room.width(), text, style));
    let [upper, lower] = apart.each_ref().map(|words| words.size().y);
    if upper + lower > room.height() + 2.5 {
        let both = words::beside(title.clone(), line.clone());
        kit.text(room, Align::Min, &both, TextStyle { color: theme::TEXT, ..regular });
        return;
    }
    let corner = room.left_center() - vec2(0.0, (upper + lower) / 2.0);
    for (drop, words) in [-1.0, upper].into_iter().zip(apart) {
        kit.put(corner + vec2(0.0, drop), words);
    }
}
