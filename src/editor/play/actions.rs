//! Starts, tunes and stops a play-test.

use std::sync::Arc;

use bevy::prelude::*;

use crate::edit::Change;
use crate::editor::flows::open_and;
use crate::editor::runtime::{BackgroundJobs, Followup, FrameRequests};
use crate::editor::state::{
    LastRun, Maps, Messages, OpenMap, PlayAction, PlayPanel, PlayPreferences, Playing, Projects,
    Routes,
};
use crate::game::VoxpadMap;
use crate::map::{Edit, Map};
use crate::play::{
    Course, Level, Person, PlayCamera, PlayState, Playthrough, Preferences, Route, Start, Tuning,
};
use crate::solve::Verdict;
use crate::store::MapKey;
use crate::text::{Text, text};
use crate::tools::ToolCommand;

/// How a run is to begin.
struct Setup {
    map: Map,
    start: Start,
    tuning: Tuning,
    route: Option<Route>,
    shows_zones: bool,
}

pub fn recall_preferences(maps: Res<Maps>, mut jobs: ResMut<BackgroundJobs>) {
    let library = maps.0.clone();
    let keep = |In(stored): In<Preferences>, mut own: ResMut<PlayPreferences>| own.0 = stored;
    jobs.run(move || Followup::new(keep, library.play_preferences()));
}

/// A run ends when its map is reloaded, and its path goes when another map is opened.
pub fn follow_open_map(
    open: Option<Res<OpenMap>>,
    playing: Option<Res<Playing>>,
    mut commands: Commands,
    mut last_id: Local<Option<u64>>,
) {
    let (id, revision) = open.map(|open| (open.id, open.map().revision())).unzip();
    if playing.is_some_and(|playing| Some(playing.level.map().revision()) != revision) {
        commands.queue(Followup::of(stop));
    }
    if std::mem::replace(&mut *last_id, id) != id {
        commands.remove_resource::<LastRun>();
    }
}

pub fn apply(
    mut actions: MessageReader<PlayAction>,
    mut frames: ResMut<FrameRequests>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        commands.queue(match action {
            PlayAction::Start | PlayAction::StartHere | PlayAction::Watch => {
                Followup::new(start, action)
            }
            PlayAction::Restart => Followup::of(restart),
            PlayAction::Stop => Followup::of(stop),
            PlayAction::ToggleTuning => {
                Followup::of(|mut it: ResMut<PlayPanel>| it.is_open ^= true)
            }
            PlayAction::ToggleZones => Followup::of(|playing: Option<ResMut<Playing>>| {
                playing.into_iter().for_each(|mut playing| playing.shows_zones ^= true)
            }),
            PlayAction::HidePath => {
                Followup::of(|mut it: Commands| it.remove_resource::<LastRun>())
            }
            PlayAction::SwitchPerson => Followup::of(switch_person),
            PlayAction::SpeedBy(step) => Followup::new(tune, [step, 0]),
            PlayAction::JumpBy(step) => Followup::new(tune, [0, step]),
        });
        frames.redraw();
    }
}

fn found_route(routes: &Routes, map: &Map) -> Option<Route> {
    let Verdict::CanBeFinished(route) = &routes.findings_for(map)?.verdict else { return None };
    Some(route.clone())
}

fn start(
    In(action): In<PlayAction>,
    open: Option<ResMut<OpenMap>>,
    routes: Res<Routes>,
    mut messages: ResMut<Messages>,
    mut commands: Commands,
) {
    let Some(mut open) = open.filter(|open| open.takes_edits()) else { return };
    open.router.finish();
    let (map, workspace) = (open.map().clone(), open.workspace());
    let (ray, yaw) = (workspace.camera().ray(workspace.rig.middle()), workspace.camera().yaw);
    let in_view = || Start::in_view(&map, ray.origin, ray.direction, yaw, workspace.sight().cut);
    let route = found_route(&routes, &map).filter(|_| action == PlayAction::Watch);
    let tuning = map.settings().character;
    match Start::at_spawn(&map).filter(|_| action != PlayAction::StartHere).or_else(in_view) {
        Some(start) => commands
            .queue(Followup::new(begin, Setup { map, start, tuning, route, shows_zones: false })),
        None => messages.toast(text!("play-no-ground")),
    }
}

fn restart(playing: Option<Res<Playing>>, routes: Res<Routes>, mut commands: Commands) {
    let Some(old) = playing else { return };
    let (map, session) = (old.level.map().clone(), &old.session);
    let route = found_route(&routes, &map).filter(|_| session.follows_route());
    let (start, tuning, shows_zones) = (session.start(), session.tuning(), old.shows_zones);
    // Whatever waits for a new run sees the resource being added.
    commands.remove_resource::<Playing>();
    commands.queue(Followup::new(begin, Setup { map, start, tuning, route, shows_zones }));
}

fn begin(
    In(Setup { map, start, tuning, route, shows_zones }): In<Setup>,
    shown: Query<Entity, With<VoxpadMap>>,
    preferences: Res<PlayPreferences>,
    (mut messages, mut panel): (ResMut<Messages>, ResMut<PlayPanel>),
    mut commands: Commands,
) {
    let (Ok(entity), level) = (shown.single(), Level::new(&map)) else { return };
    let is_proof = route.is_none() && Start::at_spawn(&map) == Some(start);
    let session = Playthrough::new(&level, Course::of(&map), start, tuning, preferences.0.person);
    let mut playing = Playing::new(route.iter().fold(session, Playthrough::along), level, entity);
    (playing.shows_pins, playing.shows_zones) = (true, shows_zones);
    *panel = PlayPanel { is_open: false, reach: tuning.reach(), is_proof };
    messages.toast = None;
    commands.remove_resource::<LastRun>();
    commands.insert_resource(playing);
}

fn with_character(tuning: Tuning) -> Change {
    Change::Ready(Arc::new(Edit::default().with_character(tuning)), "properties")
}

/// The map keeps the speed and the jump that the run ended with. A project asks first.
fn stop(
    (playing, open): (Option<Res<Playing>>, Option<ResMut<OpenMap>>),
    (preferences, projects): (Res<PlayPreferences>, Res<Projects>),
    mut messages: ResMut<Messages>,
    mut commands: Commands,
) {
    commands.remove_resource::<Playing>();
    let Some(playing) = playing.filter(|it| !it.session.follows_route()) else { return };
    let (session, map) = (&playing.session, playing.level.map());
    if session.trail().point_count() > 1 {
        commands.insert_resource(LastRun(session.trail().clone()));
    }
    let Some(mut open) = open.filter(|open| open.map().revision() == map.revision()) else {
        return;
    };
    let (tuning, earlier) = (session.tuning(), preferences.0.tuning);
    let levels = projects.of(open.key.as_ref()).map_or(1, |project| project.levels.len());
    if tuning != map.settings().character && levels > 1 {
        let words = text!("play-tuning-for-all", count = levels);
        messages.offer(words, text!("play-use-it"), ToolCommand::Apply(with_character(tuning)));
    } else if tuning != map.settings().character {
        open.router.edit().session.apply(with_character(tuning));
    } else if tuning == Tuning::default() && earlier != tuning {
        let words = text!("play-earlier-tuning", speed = earlier.speed(), jump = earlier.jump());
        messages.offer(words, text!("play-use-it"), ToolCommand::Apply(with_character(earlier)));
    }
}

/// A run that has ended at an exit goes on in the level that this leads to, which is then the open one.
pub fn follow_exit(
    (playing, open): (If<Res<Playing>>, If<Res<OpenMap>>),
    (projects, mut messages): (Res<Projects>, ResMut<Messages>),
    mut commands: Commands,
    mut was_at_exit: Local<bool>,
) {
    let exit = playing.session.exit().and_then(|id| playing.level.map().marker(id));
    let is_new = !std::mem::replace(&mut *was_at_exit, exit.is_some());
    let Some((exit, project)) = exit
        .zip(projects.of(open.key.as_ref()))
        .filter(|_| is_new && !playing.session.follows_route())
    else {
        return;
    };
    let [level, spawn] = exit.destination();
    let (key, arrive) =
        (MapKey::of_level(&project.key, level), Followup::new(arrive, spawn.to_owned()));
    if !project.doorways.contains_key(level) {
        messages.toast(text!("play-exit-nowhere"));
    } else if open.key.as_ref() == Some(&key) {
        commands.queue(Followup::of(stop).then(arrive));
    } else {
        commands.queue(Followup::new(open_and, (key, Followup::of(stop).then(arrive))));
    }
}

fn arrive(
    In(spawn): In<String>,
    open: Option<Res<OpenMap>>,
    mut messages: ResMut<Messages>,
    mut commands: Commands,
) {
    let Some(open) = open else { return };
    let Some(start) = Start::at_spawn_named(open.map(), &spawn) else {
        return messages.toast(text!("check-no-spawn"));
    };
    let (map, tuning) = (open.map().clone(), open.map().settings().character);
    let setup = Setup { map, start, tuning, route: None, shows_zones: false };
    let name = |In(name): In<String>, mut all: ResMut<Messages>| all.toast(Text::verbatim(name));
    commands.queue(Followup::new(begin, setup).then(Followup::new(name, open.name.clone())));
}

pub fn note_win(
    playing: If<Res<Playing>>,
    mut panel: ResMut<PlayPanel>,
    mut routes: ResMut<Routes>,
) {
    if panel.is_proof && matches!(playing.session.progress(), PlayState::Finished { .. }) {
        let mut map = playing.level.map().clone();
        let tuned = map.apply(&Edit::default().with_character(playing.session.tuning()));
        (routes.won, panel.is_proof) = (tuned.ok().map(|_| map), false);
    }
}

/// A route holds only for the character that it was found with.
fn tune(
    In([faster, higher]): In<[i32; 2]>,
    playing: Option<ResMut<Playing>>,
    mut panel: ResMut<PlayPanel>,
) {
    let Some(mut playing) = playing.filter(|it| !it.session.follows_route()) else { return };
    let old = playing.session.tuning();
    let new = Tuning::new(old.speed() + faster, old.jump() + higher);
    playing.session.set_tuning(new);
    panel.reach = new.reach();
    panel.is_proof &= playing.session.timer() == 0.0;
}

fn switch_person(
    mut preferences: ResMut<PlayPreferences>,
    playing: Option<ResMut<Playing>>,
    maps: Res<Maps>,
    mut jobs: ResMut<BackgroundJobs>,
) {
    let person = &mut preferences.0.person;
    *person = if *person == Person::First { Person::Third } else { Person::First };
    let (new, library) = (preferences.0, maps.0.clone());
    if let Some(mut playing) = playing {
        playing.session.view = PlayCamera::new(new.person, playing.session.view.yaw);
    }
    jobs.run(move || {
        // If the storage is failing, saving the map says so, not this.
        let _ = library.set_play_preferences(new);
        Followup::none()
    });
}
