//! Sends each action to what carries it out.

use bevy::prelude::*;

use super::{Keeper, gallery, opening, saving, transfer};
use crate::editor::state::{
    Action, Actions, Layout, Messages, OpenMap, OpenSheet, PlayAction, Playing, Request, Setting,
    System, Toggles,
};
use crate::store::Autosave;
use crate::tools::{Controller, Rig};

pub fn apply_all(world: &mut World) {
    for action in std::mem::take(&mut world.resource_mut::<Actions>().0) {
        apply(world, action);
    }
}

fn apply(world: &mut World, action: Action) {
    // Whatever is chosen in a sheet closes it.
    let had_sheet = world.resource_mut::<OpenSheet>().0.take().is_some();
    match action {
        Action::Back if had_sheet => {}
        Action::Back if world.contains_resource::<Playing>() => {
            _ = world.write_message(PlayAction::Stop)
        }
        Action::Back if world.contains_resource::<OpenMap>() => saving::go_home(world),
        Action::Back => _ = world.non_send::<System>().host.leave(),
        Action::Show(sheet) => {
            control(world, Controller::interrupt);
            world.resource_mut::<OpenSheet>().0 = Some(sheet);
        }
        Action::CloseSheet => {}
        Action::DismissError => _ = world.resource_mut::<Messages>().errors.pop_front(),

        Action::Set(setting) => {
            let shown = world.resource::<Layout>().recent_blocks();
            control(world, |controller| set(controller, setting, shown));
        }
        Action::Interrupt => control(world, Controller::interrupt),
        Action::Undo => control(world, Controller::undo),
        Action::Redo => control(world, Controller::redo),
        Action::FrameAll => control(world, |controller| controller.steer(Rig::frame_all)),
        Action::ToggleTopView => {
            control(world, |controller| controller.steer(Rig::toggle_top_view))
        }
        Action::ToggleStatistics => world.resource_mut::<Toggles>().statistics ^= true,
        Action::ToggleFullBrightness => world.resource_mut::<Toggles>().full_brightness ^= true,
        Action::ShowTray(tray) => world.resource_mut::<Toggles>().tray = tray,
        Action::PreviewTime(hours) => control(world, |controller| controller.preview_time(hours)),
        Action::SetTime(hours) => control(world, |controller| controller.set_time(hours)),

        Action::Play(action) => _ = world.write_message(action),

        Action::SaveNow => _ = world.resource::<Keeper>().with(Autosave::save_soon),
        Action::AllowDroppingComments => {
            _ = world.resource::<Keeper>().with(Autosave::allow_dropping_comments)
        }
        Action::Resolve(choice) => {
            _ = world.resource::<Keeper>().with(|autosave| autosave.resolve(choice))
        }
        Action::Abandon { quit } => saving::abandon(world, quit),

        Action::Create { name, size } => gallery::create(world, name, size),
        Action::Open(key) => opening::open(world, key),
        Action::AskName(key) => transfer::ask_name(world, key),
        Action::Rename(key, name) => gallery::rename(world, key, name),
        Action::Duplicate(key) => gallery::duplicate(world, key),
        Action::Delete(key) => gallery::delete(world, key),
        Action::Undelete(item) => gallery::undelete(world, item),
        Action::Purge(item) => gallery::purge(world, item),
        Action::ShowTrash => gallery::show_trash(world),
        Action::ShowBackups(key) => gallery::show_backups(world, key),
        Action::Restore(key, backup) => opening::restore(world, key, backup),

        Action::Import => transfer::pick(world, Request::Import),
        Action::OpenFile => transfer::pick(world, Request::OpenFile),
        Action::Send(what, route) => transfer::send(world, what, route),
    }
}

fn control(world: &mut World, act: impl FnOnce(&mut Controller)) {
    if let Some(mut open) = world.get_resource_mut::<OpenMap>().filter(|open| open.takes_edits()) {
        act(&mut open.controller);
    }
}

fn set(controller: &mut Controller, setting: Setting, blocks_shown: usize) {
    let options = controller.options_mut();
    match setting {
        Setting::Tool(tool) => (options.tool, options.picking) = (tool, false),
        Setting::Mode(mode) => (options.mode, options.picking) = (mode, false),
        Setting::Outline(outline) => options.outline = outline,
        Setting::Reach(reach) => options.reach = reach,
        Setting::Picking(picking) => options.picking = picking,
        Setting::Shape(shape) => (options.shape, options.picking) = (shape, false),
        Setting::Turn => controller.turn(),
        Setting::Flip => controller.flip(),
        Setting::Block(name) => options.choose_block(&name, blocks_shown),
        Setting::HeightBy(step) => {
            let height = options.height() + step;
            controller.set_height(height);
        }
    }
}
