//! Maps from files: bad ones, and ones that change.

use bevy::asset::LoadState;
use bevy::prelude::*;
use voxpad::Map;

use super::{Game, level, marker, put};

const FILE: &str = "level.voxpad.ron";

fn loaded(map: &Map) -> (Game, Entity) {
    let mut game = Game::new();
    map.save(game.assets.path().join(FILE)).unwrap();
    let entity = game.load(FILE);
    game.until(|game| game.marker_count() > 0);
    (game, entity)
}

fn reload(game: &mut Game, entity: Entity, map: Map) {
    map.save(game.assets.path().join(FILE)).unwrap();
    game.world().resource::<AssetServer>().reload(FILE);
    let handle = game.handle(entity);
    game.until(|game| game.world().resource::<Assets<Map>>().get(&handle) == Some(&map));
}

fn failure(game: &mut Game, entity: Entity) -> String {
    let (server, handle) = (game.world().resource::<AssetServer>().clone(), game.handle(entity));
    game.until(|_| server.load_state(&handle).is_failed());
    let LoadState::Failed(error) = server.load_state(&handle) else { unreachable!() };
    error.to_string()
}

#[test]
fn a_reload_keeps_entities_and_brings_back_no_pickup_whose_marker_is_unchanged() {
    let mut map = level();
    let (mut game, entity) = loaded(&map);
    let [spawn, coin, key] = [1, 2, 3].map(|number| game.marker(entity, number).unwrap());
    game.world().despawn(coin);
    game.world().despawn(key);
    game.world().entity_mut(spawn).insert(Transform::from_xyz(9.0, 9.0, 9.0));

    map.set_block(IVec3::ONE, "brick").unwrap();
    put(&mut map, marker(3, "pickup", 6));
    put(&mut map, marker(5, "goal", 9));
    reload(&mut game, entity, map);
    let present = [1, 2, 3, 4, 5].map(|number| game.marker(entity, number).is_some());
    assert_eq!(present, [true, false, true, true, true]);
    assert_eq!(game.marker(entity, 1), Some(spawn));
    assert_eq!(game.get::<Transform>(spawn).translation, Vec3::splat(9.0));
    assert!(game.ask(|maps| maps.block_at(Vec3::splat(1.5))).is_some());
}

#[test]
fn a_failed_reload_keeps_the_old_map_and_the_next_one_works() {
    let mut map = level();
    let (mut game, entity) = loaded(&map);
    let before = [1, 2, 3, 4].map(|number| game.marker(entity, number));
    std::fs::write(game.assets.path().join(FILE), "(version: 1, size: (4,").unwrap();
    game.world().resource::<AssetServer>().reload(FILE);
    assert!(failure(&mut game, entity).contains(FILE));
    assert_eq!(game.ask(move |maps| maps.get(entity).cloned()), Some(map.clone()));
    assert_eq!([1, 2, 3, 4].map(|number| game.marker(entity, number)), before);

    put(&mut map, marker(5, "goal", 9));
    reload(&mut game, entity, map);
    assert_eq!(game.marker_count(), 5);
}

#[test]
fn a_bad_map_is_an_asset_error_that_names_the_cause() {
    let cases: [(&[u8], &str); 3] = [
        (b"(version: 999)", "999"),
        (b"(version: 1, size: (0, 1, 1))", "1 to 1024"),
        (b"\x89PNG\r\n\x1a\n\0\0", FILE),
    ];
    for (bytes, cause) in cases {
        let mut game = Game::new();
        std::fs::write(game.assets.path().join(FILE), bytes).unwrap();
        let entity = game.load(FILE);
        let error = failure(&mut game, entity);
        assert!(error.contains(cause), "{error}");
        assert!(
            game.ask(
                |maps| maps.block_at(Vec3::ZERO).is_none() && maps.light_at(Vec3::ZERO).is_none()
            )
        );
    }
}
