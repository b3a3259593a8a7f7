//! Markers as entities.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use voxpad::{Facing, Map, Marker, Value, VoxpadAppExt, VoxpadMap, VoxpadMarker};

use super::{Game, change_markers, level, marker, put};

#[derive(Component, Clone)]
struct Player;

#[derive(Component, Debug, PartialEq)]
struct Coin(f64);

fn game() -> Game {
    let coin = |it: &Marker| Coin(it.property("value").and_then(Value::as_number).unwrap());
    Game::with(|app| {
        app.attach_to_markers("spawn", Player).attach_to_markers_with("pickup", coin);
    })
}

#[test]
fn markers_become_named_children_with_the_games_components() {
    let mut game = game();
    let map = game.show(level(), Transform::from_xyz(100.0, 0.0, 0.0));
    let [spawn, coin, key, lever] = [1, 2, 3, 4].map(|number| game.marker(map, number).unwrap());
    assert_eq!(game.get::<Children>(map)[..], [spawn, coin, key, lever]);
    assert_eq!([spawn, key].map(|it| game.get::<Name>(it).as_str()), ["spawn", "Key"]);
    assert_eq!(game.get::<GlobalTransform>(coin).translation(), Vec3::new(103.5, 1.0, 2.5));
    assert_eq!([coin, key].map(|it| game.get::<Coin>(it)), [&Coin(5.0), &Coin(1.0)]);
    assert_eq!([spawn, coin].map(|it| game.has::<Player>(it)), [true, false]);
    let lever = game.get::<VoxpadMarker>(lever);
    assert_eq!(
        (lever.map_entity(), lever.linked("opens"), lever.linked("shuts")),
        (map, Some(key), None)
    );
}

#[test]
fn a_spawn_faces_the_way_that_it_did_in_the_editor() {
    let ways = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z];
    for (facing, way) in
        [Facing::East, Facing::West, Facing::South, Facing::North].into_iter().zip(ways)
    {
        let mut map = level();
        put(&mut map, marker(1, "spawn", 1).with_facing(facing));
        map.set_block(IVec3::new(1, 1, 2) + facing.direction(), "brick").unwrap();
        let saved = Map::from_bytes(voxpad::unstable::format::write(&map)).unwrap();
        let (mut game, turn) = (game(), Quat::from_rotation_y(FRAC_PI_2));
        let map = game.show(saved, Transform::from_rotation(turn));
        let spawn = game.marker(map, 1).unwrap();
        let at = *game.get::<GlobalTransform>(spawn);
        assert!(at.forward().abs_diff_eq(turn * way, 1e-5), "{facing:?}");
        let ahead =
            game.ask(move |maps| maps.block_at(at.transform_point(Vec3::new(0.0, 0.5, -1.0))));
        assert_eq!(ahead.unwrap().block().name(), "brick");
    }
}

#[test]
fn two_entities_of_one_map_have_markers_and_links_of_their_own() {
    let mut game = game();
    let first = game.show(level(), Transform::IDENTITY);
    let shown = VoxpadMap::new(game.handle(first));
    let second = game.world().spawn((shown, Transform::from_xyz(0.0, 50.0, 0.0))).id();
    game.frames(1);
    assert_eq!(game.marker_count(), 8);
    for map in [first, second] {
        let (lever, key) = (game.marker(map, 4).unwrap(), game.marker(map, 3));
        assert_eq!(game.get::<VoxpadMarker>(lever).linked("opens"), key);
    }
    game.world().despawn(first);
    assert_eq!(game.marker_count(), 4);
    game.world().entity_mut(second).remove::<VoxpadMap>();
    game.frames(1);
    assert_eq!(game.marker_count(), 0);
}

#[test]
fn changing_blocks_touches_no_marker() {
    let mut game = game();
    let map = game.show(level(), Transform::IDENTITY);
    let ticks = |game: &mut Game| -> Vec<_> {
        let mut markers = game.world().query::<Ref<VoxpadMarker>>();
        markers.iter(game.app.world()).map(|marker| marker.last_changed()).collect()
    };
    let before = ticks(&mut game);
    game.edit(map, |map| map.set_block(IVec3::ONE, "brick").unwrap());
    assert_eq!((before.len(), ticks(&mut game)), (4, before));
}

#[test]
fn a_changed_marker_keeps_its_entity_and_moves_only_if_the_builder_moved_it() {
    let mut game = game();
    let map = game.show(level(), Transform::IDENTITY);
    let coin = game.marker(map, 2).unwrap();
    game.world().get_mut::<Transform>(coin).unwrap().translation.y = 9.0;
    game.edit(map, |map| put(map, marker(2, "pickup", 3).with_name("Penny")));
    assert_eq!((game.get::<Coin>(coin), game.get::<Name>(coin).as_str()), (&Coin(1.0), "Penny"));
    assert_eq!(game.get::<Transform>(coin).translation, Vec3::new(3.5, 9.0, 2.5));
    game.edit(map, |map| put(map, marker(2, "pickup", 4)));
    assert_eq!(game.get::<Transform>(coin).translation, Vec3::new(4.5, 1.0, 2.5));
}

#[test]
fn a_marker_of_another_kind_loses_the_old_kinds_components() {
    let mut game = game();
    let map = game.show(level(), Transform::IDENTITY);
    game.edit(map, |map| put(map, marker(3, "spawn", 5)));
    let (changed, lever) = (game.marker(map, 3).unwrap(), game.marker(map, 4).unwrap());
    assert!(game.has::<Player>(changed) && !game.has::<Coin>(changed));
    assert_eq!(game.get::<VoxpadMarker>(lever).linked("opens"), Some(changed));
    assert_eq!(game.marker_count(), 4);
}

#[test]
fn a_link_follows_its_target_as_it_goes_and_comes_back() {
    let mut game = game();
    let map = game.show(level(), Transform::IDENTITY);
    let [key, lever] = [3, 4].map(|number| game.marker(map, number).unwrap());
    let target = |game: &Game| game.get::<VoxpadMarker>(lever).linked("opens");
    game.world().despawn(key);
    game.frames(1);
    assert_eq!(target(&game), None);
    game.edit(map, |map| put(map, marker(3, "pickup", 6)));
    assert_eq!(target(&game), Some(game.marker(map, 3).unwrap()));
    game.edit(map, |map| change_markers(map, |markers| drop(markers.remove(super::id(3)))));
    assert_eq!((target(&game), game.marker_count()), (None, 3));
}

#[test]
fn another_map_on_the_same_entity_starts_afresh() {
    let mut game = game();
    let map = game.show(level(), Transform::IDENTITY);
    let coin = game.marker(map, 2).unwrap();
    game.world().despawn(coin);
    let next = game.world().resource_mut::<Assets<Map>>().add(level());
    game.world().entity_mut(map).insert(VoxpadMap::new(next));
    game.frames(1);
    assert_eq!(game.marker_count(), 4);
}
