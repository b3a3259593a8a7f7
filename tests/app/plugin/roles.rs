//! Gates and movers as entities, markers as a game's own types, and the plugin that plays a level.

use bevy::prelude::*;
use serde::Deserialize;
use voxpad::unstable::solve::{Verdict, find};
use voxpad::{
    Linked, Map, MarkerMismatch, PlayEvent, Region, VoxpadAppExt, VoxpadMarker, VoxpadPlay,
    VoxpadPlayPlugin, VoxpadReady, VoxpadRun,
};

use super::{Game, marker, put};
use crate::maps::{cuboid, set};

/// A lever (2) for a gate of blocks (3) and a bare one (4), and a bat (5), along a strip.
pub fn puzzle() -> Map {
    let mut map =
        Map::from_bytes(include_str!("../../fixtures/format-3-roles.voxpad.ron")).unwrap();
    set(&mut map, "stone", cuboid([4, 1, 0], [4, 3, 0]));
    map
}

fn wall_ahead(game: &mut Game) -> Option<f32> {
    game.ask(|maps| Some(maps.raycast(Ray3d::new(vec3(0.0, 1.5, 0.5), Dir3::X), 99.0)?.distance()))
}

#[test]
fn the_blocks_of_a_gate_go_where_its_entity_does_and_stay_so_through_a_change() {
    let mut game = Game::new();
    let map = game.show(puzzle(), Transform::IDENTITY);
    let [first, second] = [3, 4].map(|gate| game.marker(map, gate).unwrap());
    assert_eq!(wall_ahead(&mut game), Some(4.0));
    game.world().get_mut::<Transform>(first).unwrap().translation.x -= 1.5;
    game.edit(map, |map| map.set_time_of_day(3.0));
    assert_eq!(wall_ahead(&mut game), Some(2.5));
    game.world().despawn(first);
    game.edit(map, |map| set(map, "stone", cuboid([9, 1, 0], [9, 1, 0])));
    assert_eq!(wall_ahead(&mut game), Some(6.0));
    game.world().despawn(second);
    assert_eq!(wall_ahead(&mut game), Some(9.0));
}

#[derive(Component, Deserialize)]
struct Lever {
    opens: Vec<Linked>,
    seconds: u8,
}

#[derive(Component, Deserialize)]
struct Bat {
    path: Vec<Vec3>,
}

#[derive(Component, Deserialize)]
struct Goal;

#[test]
fn a_registered_type_is_filled_from_the_properties_with_links_as_entities() {
    let mut game = Game::with(|app| {
        app.register_marker::<Lever>("lever")
            .register_marker::<Bat>("bat")
            .register_marker::<Goal>("goal");
    });
    let map = game.show(puzzle(), Transform::IDENTITY);
    let [lever, first, second, bat, goal] = [2, 3, 4, 5, 6].map(|it| game.marker(map, it).unwrap());
    let Lever { opens, seconds } = game.get(lever);
    assert_eq!(
        (opens.iter().map(|it| **it).collect::<Vec<_>>(), *seconds),
        (vec![first, second], 0)
    );
    assert_eq!(game.get::<Bat>(bat).path, [vec3(0.0, 3.0, 0.0), vec3(-1.0, 3.0, 0.0)]);
    assert!(game.has::<Goal>(goal));
}

#[test]
fn a_mismatch_names_the_marker_and_the_property() {
    #[derive(Component, Deserialize)]
    #[expect(dead_code, reason = "it is never filled")]
    struct Wrong {
        speed: Linked,
    }
    let mut game =
        Game::with(|app| _ = app.register_marker::<Wrong>("bat").register_marker::<Bat>("goal"));
    let map = game.show(puzzle(), Transform::IDENTITY);
    let errors = game
        .world()
        .resource_mut::<Messages<MarkerMismatch>>()
        .drain()
        .map(|it| it.to_string())
        .collect::<Vec<_>>();
    assert!(
        errors[0].starts_with("the bat (marker 000000000005 at [8, 1, 0]) is no "),
        "{errors:?}"
    );
    assert!(errors[0].contains("Wrong: `speed`: invalid type: integer `3`"), "{errors:?}");
    assert!(errors[1].ends_with("Bat: missing field `path`"), "{errors:?}");
    let bat = game.marker(map, 5).unwrap();
    assert!(!game.has::<Wrong>(bat));
}

#[derive(Resource, Default)]
struct Seen {
    ready: Vec<(Entity, usize)>,
    events: Vec<PlayEvent>,
}

fn player() -> Game {
    Game::with(|app| {
        app.add_plugins(VoxpadPlayPlugin::default()).init_resource::<Seen>();
        app.add_observer(
            |ready: On<VoxpadReady>, markers: Query<&VoxpadMarker>, mut seen: ResMut<Seen>| {
                seen.ready.push((ready.entity, markers.count()));
            },
        );
        app.add_systems(Last, |mut events: MessageReader<PlayEvent>, mut seen: ResMut<Seen>| {
            seen.events.extend(events.read());
        });
    })
}

#[test]
fn the_play_plugin_follows_a_route_to_the_goal_and_opens_the_gates_on_the_way() {
    let Verdict::CanBeFinished(route) = find(&puzzle()).unwrap().verdict else { panic!() };
    let mut game = player();
    puzzle().save(game.assets.path().join("puzzle.voxpad.ron")).unwrap();
    let map = game.load("puzzle.voxpad.ron");
    game.world().entity_mut(map).insert(VoxpadPlay::along(route));
    game.until(|game| game.world().get_resource::<VoxpadRun>().is_some_and(VoxpadRun::is_finished));
    let lever = game.marker(map, 2).unwrap();
    assert_eq!(wall_ahead(&mut game), None);
    let seen = game.world().resource::<Seen>();
    assert_eq!(seen.ready, [(map, 6)]);
    assert_eq!(
        (seen.events[0], seen.events.last()),
        (PlayEvent::Touched(lever), Some(&PlayEvent::Finished))
    );

    game.world().resource_mut::<VoxpadRun>().restart();
    game.frames(2);
    assert_eq!(wall_ahead(&mut game), Some(4.0));
}

#[test]
fn a_run_goes_on_through_a_reload_with_what_it_has_done() {
    let mut game = player();
    let map = game.show(puzzle(), Transform::IDENTITY);
    game.world().entity_mut(map).insert(VoxpadPlay::default());
    game.frames(2);
    game.world().resource_mut::<VoxpadRun>().steer(Vec2::Y);
    game.until(|game| game.world().resource::<VoxpadRun>().feet().x > 3.5);
    game.edit(map, |map| {
        put(map, marker(7, "pickup", 5).with_region(Region::new(ivec3(5, 1, 0), IVec3::ONE)))
    });
    game.frames(45);
    let run = game.world().resource::<VoxpadRun>();
    assert!(run.score() == 1.0 && run.feet().x > 6.5, "{}", run.feet());
    assert_eq!(game.world().resource::<Seen>().ready.len(), 1);
}
