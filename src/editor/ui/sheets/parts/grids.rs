//! Many things of one sort in a sheet: in rows, or one under another.

use bevy_egui::egui::{Align, Pos2, Rect, vec2};

use crate::editor::ui::kit::{Button, Kit, columns};
use crate::editor::ui::theme::{self, TextStyle};
use crate::text::Text;

/// A sheet grows to the height of its content, so some that is not yet in view must be measured.
const LOOK_AHEAD: f32 = 1000.0;
/// The usual width of a picture to choose, with its name, and the height of the picture.
pub const CHOICE: [f32; 2] = [84.0, 46.0];
pub const BUTTON_HEIGHT: f32 = 56.0;

/// Buttons of one size, at most `most` to a row. Gives the place of the one that was pressed.
pub fn buttons(kit: &mut Kit, indent: f32, most: usize, buttons: &[Button]) -> Option<usize> {
    let widest = buttons.iter().map(|button| kit.need(button).least).fold(0.0, f32::max) + 12.0;
    let across = (((kit.ui.available_width() - indent) / widest) as usize).clamp(1, most.max(1));
    let mut pressed = None;
    for (row, buttons) in buttons.chunks(across).enumerate() {
        let strip = kit.next(BUTTON_HEIGHT);
        let cells = columns(strip.with_min_x(strip.min.x + indent), across);
        for (column, (cell, button)) in cells.zip(buttons).enumerate() {
            if kit.pressed(cell.shrink(2.5), button.clone()) {
                pressed = Some(row * across + column);
            }
        }
    }
    pressed
}

/// Calls `draw` for each item that is in view, in rows of cells at least `width` wide.
pub fn grid<T>(
    kit: &mut Kit,
    items: &[T],
    [width, height]: [f32; 2],
    mut draw: impl FnMut(&mut Kit, Rect, &T),
) {
    let across = (kit.ui.available_width() / width).max(1.0) as usize;
    for row in items.chunks(across) {
        let strip = kit.next(height);
        if kit.ui.is_rect_visible(strip) {
            columns(strip, across).zip(row).for_each(|(rect, item)| draw(kit, rect, item));
        }
    }
}

/// Pictures to choose from, each over its name. `describe` gives the name and whether it is the chosen
/// one, and `draw` is given the picture's middle. Gives the one that was pressed.
pub fn choices<'a, T>(
    kit: &mut Kit,
    items: &'a [T],
    [width, picture]: [f32; 2],
    describe: impl Fn(&T) -> (Text, bool),
    draw: impl Fn(&mut Kit, Pos2, &T),
) -> Option<&'a T> {
    let (style, room) = (TextStyle::regular(11.0, theme::TEXT), kit.ui.available_width());
    let across = (room / (width * kit.text_scale)).round().min(room / width).max(1.0) as usize;
    let (width, mut pressed) = (room / across as f32 - 4.0, None);
    let line_height = kit.line_height(style.font.size);
    list(kit, items.chunks(across), picture + 10.0 + line_height, |kit, row| {
        let room = vec2(width, 3.0 * line_height);
        let described = row.iter().map(&describe);
        let described: Vec<_> = described.map(|it| (kit.fitted(room, &it.0, &style), it)).collect();
        let height = described.iter().map(|(words, _)| words.size().y).fold(0.0, f32::max);
        let strip = kit.next(picture + 10.0 + height);
        // A map can have two thousand types, and each icon takes time to draw.
        if !kit.ui.is_rect_visible(strip) {
            return;
        }
        for ((cell, item), (words, (name, is_chosen))) in
            columns(strip, across).zip(row).zip(described)
        {
            if kit.choice(cell, &name, is_chosen) {
                pressed = Some(item);
            }
            draw(kit, cell.center_top() + vec2(0.0, picture / 2.0 + 3.0), item);
            let top = cell.min.y + picture + 3.0;
            kit.put_within(
                cell.with_min_y(top).with_max_y(top + words.size().y),
                Align::Center,
                words,
            );
        }
    });
    pressed
}

/// Items that take the height that they need. Far from the view they are not measured: those below it
/// count as `usual`, and those above it keep the height that they last had.
pub fn list<T>(
    kit: &mut Kit,
    items: impl IntoIterator<Item = T>,
    usual: f32,
    mut draw: impl FnMut(&mut Kit, T),
) {
    let (id, near) = (kit.ui.next_auto_id(), kit.ui.clip_rect().y_range().expand(LOOK_AHEAD));
    let mut heights: Vec<f32> = kit.ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
    for (index, item) in items.into_iter().enumerate() {
        let top = kit.next(0.0).min.y;
        match heights.get(index) {
            _ if top > near.max => _ = kit.next(usual),
            Some(&height) if top + height < near.min => _ = kit.next(height),
            _ => {
                draw(kit, item);
                heights.resize(heights.len().max(index + 1), usual);
                heights[index] = kit.ui.cursor().min.y - top;
            }
        }
    }
    kit.ui.data_mut(|data| data.insert_temp(id, heights));
}
