//! Starts a game's run, keeps it in step with its map, and moves it on.

use bevy::prelude::*;

use super::VoxpadRun;
use crate::game::markers::SpawnedMarkers;
use crate::game::parted::PartedMaps;
use crate::game::ready::Readiness;
use crate::game::{VoxpadMap, VoxpadProject};
use crate::map::Map;
use crate::play::{Course, Level, Person, PlayState, Playthrough, Route, Start};

/// On the one [`VoxpadMap`] that [`VoxpadPlayPlugin`](super::VoxpadPlayPlugin) is to play.
///
/// The run starts at the spawn, or else on top of the middle of the map. It goes on through reloads
/// and changes, and starts afresh when this component or the map's handle is replaced.
#[derive(Component, Clone, Debug, Default)]
pub struct VoxpadPlay {
    route: Option<Route>,
}

impl VoxpadPlay {
    /// With recorded controls in place of the player's, as for a demo or a game's own test.
    pub fn along(route: Route) -> Self {
        Self { route: Some(route) }
    }
}

/// Something that has happened in a [`VoxpadRun`].
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayEvent {
    /// The marker with this entity has acted: a pickup, a key or a checkpoint for the first time,
    /// or a switch or a spring once more.
    Touched(Entity),
    /// The character has died, and will soon be back at its checkpoint.
    Died,
    /// It has reached a goal, or an exit in a map that no [`VoxpadProject`] shows.
    Finished,
    /// It has left by the exit with this entity. The next level's run starts once that is ready.
    Exited(Entity),
}

pub(super) fn follow_map(
    mut commands: Commands,
    played: Query<(Entity, Ref<VoxpadMap>, Ref<VoxpadPlay>, &Readiness)>,
    run: Option<ResMut<VoxpadRun>>,
    projects: Query<&VoxpadProject>,
    maps: PartedMaps,
) {
    let ready = played.iter().find(|(_, shown, _, readiness)| readiness.is_ready(shown));
    let loaded = ready.and_then(|it| Some((maps.whole(&it.1)?, maps.get(&it.1)?, it)));
    let Some((map, parted, (entity, shown, play, _))) = loaded else {
        return run.into_iter().for_each(|_| commands.remove_resource::<VoxpadRun>());
    };
    let is_afresh = shown.is_changed() || play.is_changed();
    let mut old = run.filter(|run| run.map == entity && !run.is_to_restart && !is_afresh);
    if let Some(run) = &mut old {
        let was = run.level.map();
        let has_same_rules = was.marker_set() == map.marker_set()
            && was.settings().character == map.settings().character;
        let has_same_ground = || was.revision() == map.revision() || is_same_ground(was, map);
        if has_same_rules {
            if !has_same_ground() {
                run.level = Level::with_parts(map, parted);
            }
            return;
        }
    }
    let middle = (map.bounds().min() + map.bounds().end()).as_vec3() / 2.0;
    let on_top =
        || Start::in_view(map, middle.with_y(map.bounds().end().y as f32), Vec3::NEG_Y, 0.0, None);
    let spawn = projects.get(entity).map_or("", VoxpadProject::spawn);
    let start = Start::at_spawn_named(map, spawn)
        .or_else(on_top)
        .unwrap_or(Start { feet: middle, heading: 0.0 });
    let (level, tuning) = (Level::with_parts(map, parted), map.settings().character);
    let session = Playthrough::new(&level, Course::of(map), start, tuning, Person::Third);
    let session = match (&play.route, old) {
        (Some(route), _) => session.along(route),
        (None, Some(old)) => session.after(&old.session),
        (None, None) => session,
    };
    // Whatever waits for a new run sees the resource being added.
    commands.remove_resource::<VoxpadRun>();
    commands.insert_resource(VoxpadRun::new(session, level, entity));
}

fn is_same_ground(a: &Map, b: &Map) -> bool {
    a.sea() == b.sea() && a.terrain() == b.terrain() && a.has_blocks_of(b)
}

pub(super) fn advance(
    mut run: If<ResMut<VoxpadRun>>,
    time: Res<Time>,
    markers: Query<&SpawnedMarkers>,
    mut projects: Query<&mut VoxpadProject>,
    mut events: MessageWriter<PlayEvent>,
) {
    let VoxpadRun { session, level, map, .. } = &mut **run;
    let (before, deaths) = (session.ticks(), session.deaths());
    session.advance(level, time.delta());
    for (index, trigger) in session.course().triggers.iter().enumerate() {
        if session.noticed(index).is_some_and(|tick| tick > before) {
            let entity = markers.get(*map).ok().and_then(|it| it.entity(trigger.marker));
            events.write_batch(entity.map(PlayEvent::Touched));
        }
    }
    events.write_batch((deaths..session.deaths()).map(|_| PlayEvent::Died));
    if matches!(session.progress(), PlayState::Finished { tick } if tick > before) {
        let exit = session.exit().and_then(|id| level.map().marker(id));
        match exit.zip(projects.get_mut(*map).ok()) {
            Some((exit, mut project)) => {
                project.take_exit(exit);
                let entity = markers.get(*map).ok().and_then(|it| it.entity(exit.id()));
                events.write_batch(entity.map(PlayEvent::Exited));
            }
            None => _ = events.write(PlayEvent::Finished),
        }
    }
}
