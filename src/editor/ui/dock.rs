//! The tools, the recent blocks and the chosen tool's options: under the thumb, or in a side rail.

use bevy_egui::egui::{Align, CornerRadius, Rect, Stroke, StrokeKind, vec2};
use egui_phosphor::regular as icons;

use super::kit::{Button, Kit, columns};
use super::theme::{self, Type};
use crate::art;
use crate::edit::{Mode, Reach};
use crate::editor::state::{Action, GAP, Layout, Setting, Sheet, TARGET};
use crate::map::{BlockType, BlockTypes};
use crate::tools::{Controller, Tool, ToolOptions};

const TOOLS: [(Tool, &str, &str); 6] = [
    (Tool::Block, icons::CUBE, "Block"),
    (Tool::Draw, icons::PENCIL_SIMPLE, "Draw"),
    (Tool::Line, icons::LINE_SEGMENT, "Line"),
    (Tool::Rectangle, icons::RECTANGLE, "Rectangle"),
    (Tool::Ellipse, icons::CIRCLE, "Ellipse"),
    (Tool::Fill, icons::PAINT_BUCKET, "Fill"),
];
const MODES: [(Mode, &str); 3] =
    [(Mode::Add, "Add"), (Mode::Erase, "Erase"), (Mode::Paint, "Paint")];
const ROW: f32 = 48.0;
const SPACE: f32 = 6.0;
const STEPPER_WIDTH: f32 = 124.0;

pub fn show(kit: &mut Kit, layout: &Layout, controller: &Controller) {
    let mut rest = layout.dock.shrink(GAP);
    let mut take = |height: f32, space: f32| {
        let row = rest.with_max_y(rest.min.y + height);
        rest.min.y = row.max.y + space;
        row
    };
    let slots = layout.recent_blocks() + 2;
    let (modes, options, blocks, tools): (_, _, Vec<_>, Vec<_>) = if layout.rail {
        kit.panel(layout.dock, theme::SHEET_CORNER - 2);
        let slack = layout.rail_slack();
        let (row, space) = (TARGET + 5.0 * slack, 4.0 + 2.0 * slack);
        let (modes, options) = (take(TARGET, space), take(TARGET, space));
        let blocks = [take(row, 0.0), take(row, 10.0 * slack)]
            .into_iter()
            .flat_map(|row| columns(row, slots / 2))
            .collect();
        let tools = [take(row, 0.0), take(row, 0.0)]
            .into_iter()
            .flat_map(|row| columns(row, TOOLS.len() / 2))
            .collect();
        (modes, options, blocks, tools)
    } else {
        let corners =
            CornerRadius { nw: theme::SHEET_CORNER - 2, ne: theme::SHEET_CORNER - 2, sw: 0, se: 0 };
        kit.panel(layout.screen.with_min_y(layout.dock.min.y), corners);
        let first = take(TARGET, SPACE);
        let split = first.max.x - (first.width() * 0.52).max(STEPPER_WIDTH + SPACE + ROW);
        let blocks = columns(take(ROW, SPACE), slots).collect();
        (
            first.with_max_x(split - SPACE),
            first.with_min_x(split),
            blocks,
            columns(take(ROW + 2.0, 0.0), TOOLS.len()).collect(),
        )
    };

    let chosen = controller.options();
    segments(
        kit,
        modes,
        MODES.map(|(mode, label)| {
            (
                Button::word(label).selected(mode == chosen.mode, theme::mode_color(mode)),
                Setting::Mode(mode),
            )
        }),
    );
    tool_options(kit, options, controller);
    block_row(kit, &blocks, controller);
    for (rect, (tool, icon, label)) in tools.into_iter().zip(TOOLS) {
        let button = Button::stacked(icon, label)
            .ink(theme::MUTED)
            .selected(tool == chosen.tool && !chosen.picking, theme::ACCENT);
        kit.button(rect, button, Action::Set(Setting::Tool(tool)));
    }
}

fn segments<const N: usize>(kit: &mut Kit, rect: Rect, choices: [(Button, Setting); N]) {
    kit.painter().rect_filled(rect, theme::CONTROL_CORNER, theme::WELL);
    for (rect, (button, setting)) in columns(rect, N).zip(choices) {
        kit.button(rect, button, Action::Set(setting));
    }
}

fn tool_options(kit: &mut Kit, rect: Rect, controller: &Controller) {
    let ToolOptions { tool, outline, reach, picking, .. } = *controller.options();
    match tool {
        _ if picking => hint(kit, rect, "Pick a block", "Touch one in the map"),
        Tool::Block => hint(
            kit,
            rect,
            &art::display_name(controller.options().block()),
            "Slide to aim, lift to apply",
        ),
        Tool::Draw => hint(
            kit,
            rect,
            &art::display_name(controller.options().block()),
            "Tap, or drag along a face",
        ),
        Tool::Fill => segments(
            kit,
            rect,
            [(Reach::Surface, "Surface"), (Reach::Volume, "Volume")].map(|(choice, label)| {
                (Button::word(label).selected(choice == reach, theme::TEXT), Setting::Reach(choice))
            }),
        ),
        Tool::Line | Tool::Rectangle | Tool::Ellipse => {
            let mut stepper = rect;
            if tool != Tool::Line {
                stepper.min.x = rect.max.x - STEPPER_WIDTH;
                let (icon, label) = if outline {
                    (icons::SELECTION, "Outline")
                } else {
                    (icons::SQUARE_HALF, "Solid")
                };
                let toggle = Action::Set(Setting::Outline(!outline));
                kit.button(
                    rect.with_max_x(stepper.min.x - SPACE),
                    Button::stacked(icon, label).fill(theme::WELL),
                    toggle,
                );
            }
            let name = if controller.options().mode == Mode::Add { "Height" } else { "Depth" };
            if let Some(step) = kit.stepper(stepper, name, controller.options().height()) {
                kit.actions.push(Action::Set(Setting::HeightBy(step)));
            }
        }
    }
}

fn hint(kit: &mut Kit, rect: Rect, title: &str, detail: &str) {
    let (upper, lower) = rect.shrink2(vec2(8.0, 4.0)).split_top_bottom_at_fraction(0.53);
    kit.text(upper, Align::Min, title, Type::strong(13.5, theme::TEXT));
    kit.text(lower, Align::Min, detail, Type::regular(12.0, theme::MUTED));
}

fn block_row(kit: &mut Kit, slots: &[Rect], controller: &Controller) {
    let [recent @ .., pick, more] = slots else { return };
    let (options, types) = (controller.options(), controller.map().types());
    let blocks = options.recent().filter_map(|name| types.get(types.find(name)?));
    for (&rect, block) in recent.iter().zip(blocks) {
        block_button(kit, rect, rect.center().y, types, block, block.name() == options.block());
    }
    let picker = Button::stacked(icons::EYEDROPPER, "Pick")
        .ink(theme::MUTED)
        .selected(options.picking, theme::ACCENT);
    kit.button(*pick, picker, Action::Set(Setting::Picking(!options.picking)));
    kit.button(
        *more,
        Button::stacked(icons::SQUARES_FOUR, "Blocks").ink(theme::MUTED),
        Action::Show(Sheet::Blocks),
    );
}

/// A cube that chooses its block, with its middle at the height `cube_y`.
pub fn block_button(
    kit: &mut Kit,
    rect: Rect,
    cube_y: f32,
    types: &BlockTypes,
    block: &BlockType,
    chosen: bool,
) {
    if chosen {
        kit.painter().rect(
            rect,
            theme::CONTROL_CORNER,
            theme::WELL,
            Stroke::new(2.0, theme::ACCENT),
            StrokeKind::Inside,
        );
    }
    if kit.control(rect, &art::display_name(block.name()), chosen).clicked() {
        kit.actions.push(Action::Set(Setting::Block(block.name().to_owned())));
    }
    kit.block(bevy_egui::egui::pos2(rect.center().x, cube_y), 36.0, types, block);
}
