//! Questions about the land around an endless map.

use bevy::prelude::*;
use voxpad::unstable::map::{Edit, Landform, Terrain};

use super::Game;
use crate::maps::{endless, same_land};

#[test]
fn queries_reach_land_far_from_the_map_until_it_is_no_longer_endless() {
    let map = endless(Landform::Hills, [0, 0, 0], [15, 39, 15]);
    let oracle = same_land(&map, [-5004, 0, 696], [-4996, 39, 704]);
    let (mut game, at) =
        (Game::new(), Transform::from_xyz(7.0, -3.0, 0.0).with_scale(Vec3::splat(2.0)));
    let entity = game.show(map, at);

    let sky = Vec3::new(-5000.5, 50.0, 700.5);
    let ground = oracle.raycast(sky, Vec3::NEG_Y, 99.0).unwrap();
    let ray = Ray3d::new(at * sky, Dir3::NEG_Y);
    let hit = game.ask(move |maps| maps.raycast(ray, f32::INFINITY)).unwrap();
    assert_eq!((hit.found().cell(), hit.position()), (ground.cell(), at * ground.position()));
    let found = game.ask(move |maps| maps.block_at(hit.position() - Vec3::Y)).unwrap();
    assert_eq!(Some(found.block()), oracle.block_at(ground.cell()));

    let landing = oracle.sweep(sky, Vec3::ONE, Vec3::NEG_Y * 99.0).unwrap();
    let fall = move |length: f32| {
        move |maps: &voxpad::VoxpadMaps| {
            maps.sweep(at * sky, Vec3::splat(2.0), Vec3::NEG_Y * length)
        }
    };
    assert!(game.ask(fall(198.0)).unwrap().position().abs_diff_eq(at * landing.position(), 0.01));
    assert!(game.ask(fall(2.0 * landing.distance() - 0.1)).is_none());

    game.edit(entity, |map| {
        let bounded = Terrain { endless: false, ..*map.terrain().unwrap() };
        map.apply(&Edit::default().with_terrain(Some(bounded))).unwrap();
    });
    assert!(game.ask(move |maps| maps.raycast(ray, f32::INFINITY)).is_none());
}
