//! Starts, tunes and stops a play-test.

use bevy::ecs::system::SystemState;
use bevy::prelude::*;

use crate::editor::runtime::{Agenda, Errands};
use crate::editor::state::{
    LastRun, Maps, Messages, OpenMap, PlayAction, PlayPreferences, Playing,
};
use crate::play::{Course, Level, Person, Preferences, Session, Start, Tuning, View};

pub fn recall_preferences(maps: Res<Maps>, mut errands: ResMut<Errands>) {
    let library = maps.0.clone();
    errands.run(
        move || library.play_preferences(),
        |world, preferences| world.insert_resource(PlayPreferences(preferences)),
    );
}

/// A run ends when its map is reloaded, and its path goes when another map is opened.
pub fn follow_open_map(world: &mut World, mut last_id: Local<Option<u64>>) {
    let open = world.get_resource::<OpenMap>();
    let (id, revision) = open.map(|open| (open.id, open.controller.map().revision())).unzip();
    if world.get_resource::<Playing>().is_some_and(|it| Some(it.level.map().revision()) != revision)
    {
        stop(world);
    }
    if std::mem::replace(&mut *last_id, id) != id {
        world.remove_resource::<LastRun>();
    }
}

pub fn apply(world: &mut World, reader: &mut SystemState<MessageReader<PlayAction>>) {
    let actions: Vec<_> =
        reader.get_mut(world).map(|mut it| it.read().copied().collect()).unwrap_or_default();
    for action in actions {
        let Preferences { tuning, person } = world.resource::<PlayPreferences>().0;
        let tuned = |speed: i32, jump: i32| Preferences {
            tuning: Tuning::new(tuning.speed() + speed, tuning.jump() + jump),
            person,
        };
        match action {
            PlayAction::Start => start(world, true),
            PlayAction::StartHere => start(world, false),
            PlayAction::Restart => {
                if let Some(old) = world.remove_resource::<Playing>() {
                    begin(world, Level::new(old.level.map()), old.session.start());
                }
            }
            PlayAction::Stop => stop(world),
            PlayAction::SwitchPerson => {
                let person = if person == Person::First { Person::Third } else { Person::First };
                prefer(world, Preferences { tuning, person });
            }
            PlayAction::ToggleTuning => {
                if let Some(mut playing) = world.get_resource_mut::<Playing>() {
                    playing.is_tuning ^= true;
                }
            }
            PlayAction::SpeedBy(step) => prefer(world, tuned(step, 0)),
            PlayAction::JumpBy(step) => prefer(world, tuned(0, step)),
            PlayAction::HidePath => _ = world.remove_resource::<LastRun>(),
        }
        world.resource_mut::<Agenda>().redraw();
    }
}

fn start(world: &mut World, at_spawn: bool) {
    let Some(mut open) = world.get_resource_mut::<OpenMap>().filter(|it| it.takes_edits()) else {
        return;
    };
    open.controller.finish();
    let (map, camera) = (open.controller.map().clone(), *open.controller.camera());
    let (ray, cut_level) =
        (camera.ray(open.controller.rig().middle()), open.controller.sight().cut);
    let in_view = || Start::in_view(&map, ray.origin, ray.direction, camera.yaw, cut_level);
    match Start::at_spawn(&map).filter(|_| at_spawn).or_else(in_view) {
        Some(start) => begin(world, Level::new(&map), start),
        None => world.resource_mut::<Messages>().toast("Build something to stand on first"),
    }
}

fn begin(world: &mut World, level: Level, start: Start) {
    let Preferences { tuning, person } = world.resource::<PlayPreferences>().0;
    let session = Session::new(&level, Course::of(level.map()), start, tuning, person);
    world.resource_mut::<Messages>().toast = None;
    world.remove_resource::<LastRun>();
    world.insert_resource(Playing { session, level, is_tuning: false, reach: tuning.reach() });
}

fn stop(world: &mut World) {
    let Some(playing) = world.remove_resource::<Playing>() else { return };
    let trail = playing.session.trail();
    if trail.point_count() > 1 {
        world.insert_resource(LastRun(trail.clone()));
    }
}

fn prefer(world: &mut World, preferences: Preferences) {
    world.insert_resource(PlayPreferences(preferences));
    if let Some(mut playing) = world.get_resource_mut::<Playing>() {
        playing.reach = preferences.tuning.reach();
        let session = &mut playing.session;
        session.tuning = preferences.tuning;
        if session.view.person() != preferences.person {
            session.view = View::new(preferences.person, session.view.yaw);
        }
    }
    let library = world.resource::<Maps>().0.clone();
    // If the storage is failing, saving the map says so, not this.
    let keep = move || _ = library.set_play_preferences(preferences);
    world.resource_mut::<Errands>().run(keep, |_, ()| {});
}
