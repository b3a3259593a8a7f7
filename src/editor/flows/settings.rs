//! Keeps the user's settings, and notices when a hint has been followed.

use bevy::prelude::*;

use super::library::note_quietly;
use crate::editor::state::{Hint, Maps, OpenMap, Playing, UserSettings};
use crate::store::Settings;

/// Before the first frame, which would otherwise be laid out for the wrong hand.
pub fn recall(maps: Res<Maps>, mut settings: ResMut<UserSettings>) {
    settings.0 = maps.0.settings();
}

pub fn change(world: &mut World, settings: Settings) {
    world.resource_mut::<UserSettings>().0 = settings.clone();
    note_quietly(world, |library| library.set_settings(settings));
}

pub fn notice_learning(world: &mut World) {
    let Some(controller) = world.get_resource::<OpenMap>().map(|open| &open.controller) else {
        return;
    };
    let mut settings = world.resource::<UserSettings>().0.clone();
    let is_followed = |hint: &Hint| match hint {
        Hint::Build => controller.bench().can_undo(),
        Hint::Undo => controller.bench().can_redo(),
        Hint::Move => controller.rig().was_pinched(),
        Hint::Play => world.contains_resource::<Playing>(),
    };
    if let Some(hint) =
        Hint::ALL.into_iter().filter(is_followed).find(|hint| !hint.is_learnt(&settings))
    {
        settings.learnt.push(hint.name().to_owned());
        change(world, settings);
    }
}
