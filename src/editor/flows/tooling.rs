//! Carries the dock's and the trays' choices to the tools.

use bevy::prelude::*;

use crate::edit::Mode;
use crate::editor::state::{Action, Layout, Messages, OpenMap, Setting, Toggles, Tray};
use crate::game::DrawnChunks;
use crate::map::Region;
use crate::tools::{Aids, Controller, Repeat};

pub fn control<T>(world: &mut World, act: impl FnOnce(&mut Controller) -> T) -> Option<T> {
    let mut open = world.get_resource_mut::<OpenMap>().filter(|open| open.takes_edits())?;
    Some(act(&mut open.controller))
}

pub fn set(world: &mut World, setting: Setting) {
    let blocks_shown = world.resource::<Layout>().recent_blocks();
    if let Setting::Tool(_) = setting {
        world.resource_mut::<Toggles>().tray = Tray::default();
    }
    let cuts_open = matches!(setting, Setting::Cutaway(true));
    let said = control(world, |controller| apply(controller, setting, blocks_shown));
    if let Some(text) = said.flatten() {
        world.resource_mut::<Messages>().toast(text);
    }
    if cuts_open && !world.resource::<Toggles>().full_brightness && cut_is_dark(world) == Some(true)
    {
        world.resource_mut::<Messages>().offer(
            "It is dark inside",
            "Brighten",
            Action::ToggleFullBrightness,
        );
    }
}

/// Whether the cutaway shows air that no light reaches, judged by a grid of samples.
fn cut_is_dark(world: &mut World) -> Option<bool> {
    const SAMPLES: i32 = 64;
    let light = world.query::<&DrawnChunks>().iter(world).next()?.light()?.clone();
    let controller = &world.get_resource::<OpenMap>()?.controller;
    let (map, level) = (controller.map(), controller.options().aids.level_in(controller.map()));
    let used = map.used_region();
    let steps = Region::new(IVec3::ZERO, IVec3::new(SAMPLES, 1, SAMPLES));
    let mut cells =
        steps.cells().map(|step| (used.min() + used.size() * step / SAMPLES).with_y(level));
    Some(cells.any(|cell| map.cell(cell).is_air() && light.at(cell) == 0))
}

/// Gives what to say, where nothing on the screen would show that it worked.
fn apply(
    controller: &mut Controller,
    setting: Setting,
    blocks_shown: usize,
) -> Option<&'static str> {
    let options = controller.options_mut();
    match setting {
        Setting::Tool(tool) => controller.choose_tool(tool),
        Setting::Mode(mode) => (options.mode, options.picking) = (mode, false),
        Setting::Outline(outline) => options.outline = outline,
        Setting::Standing(outline, height) => {
            (options.outline, options.mode) = (outline, Mode::Add);
            controller.select(None);
            controller.set_height(controller.height().max(height));
        }
        Setting::Roof(roof) => options.roof = roof,
        Setting::Reach(reach) => options.reach = reach,
        Setting::Sculpting(kind) => (options.sculpting, options.picking) = (kind, false),
        Setting::Scatter(scatter) => options.scatter = scatter,
        Setting::Carve(carve) => options.carve = carve,
        Setting::Picking(picking) => options.picking = picking,
        Setting::Shape(shape) => (options.shape, options.picking) = (shape, false),
        Setting::Block(name) => options.choose_block(&name, blocks_shown),
        Setting::MarkerKind(name) => {
            options.choose_marker_kind(&name);
            controller.select_marker(None);
        }
        Setting::SizeBy(step) => options.step_size(step),
        Setting::HeightBy(step) => controller.set_height(controller.height() + step),
        Setting::Aids(aids) => options.aids = aids,
        Setting::LevelBy(step) => {
            controller.options_mut().aids.level =
                controller.options().aids.level_in(controller.map()) + step
        }
        Setting::Cutaway(cutaway) => {
            let (aids, floor) = (options.aids, controller.map().bounds().min().y);
            // At the very bottom it would show only the floor, and no walls.
            let is_unset = cutaway && !aids.work_plane && aids.level_in(controller.map()) == floor;
            let level = if is_unset { floor + 2 } else { aids.level };
            controller.options_mut().aids = Aids { cutaway, level, ..aids };
        }
        Setting::Mirror(axis) => {
            let around = controller
                .selection()
                .map_or(controller.map().bounds(), |selection| selection.region());
            let aids = &mut controller.options_mut().aids;
            aids.mirror = aids.mirror.toggled(axis, around);
        }

        Setting::Turn => controller.turn(),
        Setting::Flip => controller.flip(),
        Setting::FlipAlong(axis) => controller.flip_along(axis),
        Setting::Nudge(way) => controller.nudge(way),
        Setting::Copy => return controller.copy().then_some("Copied"),
        Setting::Paste => controller.paste(),
        Setting::Delete => controller.delete(),
        Setting::Fill => controller.fill(),
        Setting::Deselect => controller.deselect(),
        Setting::Repeat => controller.toggle_repeat(),
        Setting::CopiesBy(step) => {
            let repeat = controller.repeat()?;
            controller.set_repeat(Repeat { count: repeat.count + step, ..repeat });
        }
        Setting::Link(property) => controller.set_linking(property),
        Setting::Accept => controller.accept(),
        Setting::Decline => controller.decline(),
    }
    None
}
