//! The dock's middle row: the blocks, the marker kinds or the stamps that the tool builds with.

use std::sync::Arc;

use bevy_egui::egui::{Id, Rect, Vec2, pos2};
use egui_phosphor::regular as icons;

use crate::art;
use crate::editor::state::{Intent, MapSheet, StampCard, Stamps};
use crate::editor::ui::kit::{Button, Kit};
use crate::editor::ui::{marker_look, theme, words};
use crate::map::{BlockType, BlockTypes};
use crate::text::{Text, text};
use crate::tools::{Action, Palette, Router, ToolCommand, Workspace};

pub fn show(kit: &mut Kit, slots: &[Rect], router: &Router, stamps: &Stamps) {
    let [slots @ .., last] = slots else { return };
    let (label, sheet) = match router.tool().palette() {
        Palette::Blocks if router.workspace().options.brush.is_mixing() => {
            blocks(kit, slots, router.workspace());
            let button = Button::stacked(icons::SHUFFLE, text!("mix")).lit(true);
            return kit.button(*last, button, MapSheet::Mix);
        }
        Palette::Blocks => {
            blocks(kit, slots, router.workspace());
            (text!("dock-blocks"), MapSheet::Blocks)
        }
        Palette::MarkerKinds => {
            kinds(kit, slots, router.workspace());
            (text!("dock-kinds"), MapSheet::Kinds)
        }
        Palette::Stamps => {
            recent_stamps(kit, slots, router.workspace(), stamps);
            (text!("dock-stamps"), MapSheet::Stamps)
        }
    };
    kit.button(*last, Button::stacked(icons::SQUARES_FOUR, label).ink(theme::MUTED), sheet);
}

/// The first `count` of `all`, with the chosen one in the last place if it is not among them.
fn with_chosen<T>(all: &[T], count: usize, is_chosen: impl Fn(&T) -> bool) -> Vec<&T> {
    let mut shown: Vec<_> = all.iter().take(count).collect();
    if let Some((last, chosen)) =
        shown.last_mut().zip(all.iter().skip(count).find(|one| is_chosen(one)))
    {
        *last = chosen;
    }
    shown
}

fn blocks(kit: &mut Kit, slots: &[Rect], workspace: &Workspace) {
    let [recent @ .., pick] = slots else { return };
    let (brush, types) = (&workspace.options.brush, workspace.map().types());
    let is_chosen = |name: &str| match brush.is_mixing() {
        true => brush.mix().iter().any(|(own, _)| own == name),
        false => name == brush.block(),
    };
    let blocks = brush.recent().filter_map(|name| types.get(types.find(name)?));
    for (&rect, block) in recent.iter().zip(blocks) {
        if block_button(kit, rect, rect.center().y, types, block, is_chosen(block.name())) {
            kit.emit(ToolCommand::Block(block.name().to_owned(), recent.len()));
        }
    }
    let picker = Button::of(Action::Pick, Button::stacked).ink(theme::MUTED);
    kit.button(*pick, picker.selected(brush.picking, theme::ACCENT), Action::Pick);
}

/// A cube with its middle at the height `cube_y`. Gives whether it was pressed.
pub fn block_button(
    kit: &mut Kit,
    rect: Rect,
    cube_y: f32,
    types: &BlockTypes,
    block: &BlockType,
    chosen: bool,
) -> bool {
    let pressed = kit.choice(rect, &words::name(block.name()), chosen);
    kit.block(pos2(rect.center().x, cube_y), 36.0, types, block);
    pressed
}

fn kinds(kit: &mut Kit, slots: &[Rect], workspace: &Workspace) {
    let [recent @ .., list] = slots else { return };
    let markers = workspace.map().marker_set();
    let chosen = workspace.options.next_marker_kind(markers);
    let kinds = with_chosen(markers.kinds(), recent.len(), |kind| Some(kind) == chosen);
    for (&rect, kind) in recent.iter().zip(kinds) {
        if kit.choice(rect, &words::name(&kind.name), Some(kind) == chosen) {
            kit.emit(ToolCommand::MarkerKind(kind.name.clone()));
        }
        marker_look::picture(kit, rect.center(), 16.0, kind);
    }
    let button = Button::stacked(icons::LIST_BULLETS, text!("dock-list")).ink(theme::MUTED);
    kit.button(*list, button, MapSheet::Markers(None));
}

fn recent_stamps(kit: &mut Kit, slots: &[Rect], workspace: &Workspace, stamps: &Stamps) {
    let is_held = |card: &StampCard| card.is_held(workspace);
    for (&rect, card) in slots.iter().zip(with_chosen(&stamps.0, slots.len(), is_held)) {
        if kit.choice(rect, &Text::verbatim(&card.name), is_held(card)) {
            kit.emit(Intent::TakeStamp(card.clone()));
        }
        stamp_picture(kit, Rect::from_center_size(rect.center(), Vec2::splat(40.0)), card);
    }
}

pub fn stamp_picture(kit: &mut Kit, rect: Rect, card: &StampCard) {
    match &card.picture {
        Some(pixels) => {
            let id = Id::new((&card.name, Arc::as_ptr(pixels) as usize));
            kit.picture(rect, 0.0, id, || art::Pixels::clone(pixels));
        }
        None => kit.icon(rect.center(), icons::WARNING, 24.0, theme::DANGER),
    }
    if card.prefab.is_some() {
        let corner = rect.right_bottom() - Vec2::splat(6.0);
        kit.painter().circle_filled(corner, 8.0, theme::PAINT);
        kit.icon(corner, icons::LINK_SIMPLE, 11.0, theme::BACKGROUND);
    }
}
