//! Asking about maps and changing them, in world coordinates.

use std::f32::consts::FRAC_PI_2;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use voxpad::{Block, Map, Region, Shape, VoxpadMapsMut};

use super::Game;
use crate::maps::floor;

/// Twice the size, and turned so that the map's +X is the world's −Z.
fn far_away() -> Transform {
    let turn = Quat::from_rotation_y(FRAC_PI_2);
    Transform::from_xyz(100.0, 10.0, 0.0).with_rotation(turn).with_scale(Vec3::splat(2.0))
}

#[test]
fn blocks_and_tags_are_found_in_whichever_map_is_there() {
    let (mut game, mut other) = (Game::new(), floor());
    other.set_block(IVec3::new(3, 1, 1), Block::new("lava").with_shape(Shape::Slab)).unwrap();
    let near = game.show(floor(), Transform::IDENTITY);
    let far = game.show(other, far_away());

    let found = game.ask(|maps| maps.block_at(Vec3::new(2.5, 0.9, 7.5))).unwrap();
    assert_eq!(
        (found.map_entity(), found.cell(), found.block().name()),
        (near, IVec3::new(2, 0, 7), "stone")
    );
    let in_lava = Vec3::new(103.0, 12.9, -7.0);
    let found = game.ask(move |maps| maps.block_at(in_lava)).unwrap();
    assert_eq!(
        (found.map_entity(), found.cell(), found.form().shape()),
        (far, IVec3::new(3, 1, 1), Shape::Slab)
    );
    let points = [in_lava, in_lava + 0.2 * Vec3::Y, in_lava - Vec3::Y, Vec3::NAN, Vec3::MAX];
    let burns = game.ask(move |maps| points.map(|point| maps.has_tag(point, "hazard")));
    assert_eq!(burns, [true, false, false, false, false]);
}

#[test]
fn a_ray_meets_the_nearest_map_and_answers_in_world_units() {
    let (mut game, mut walled) = (Game::new(), floor());
    walled.set_block(IVec3::new(3, 1, 1), "brick").unwrap();
    game.show(floor(), Transform::from_xyz(96.0, 12.0, -40.0));
    let far = game.show(walled, far_away());

    let ray = Ray3d::new(Vec3::new(103.0, 12.5, 4.0), Dir3::NEG_Z);
    let hit = game.ask(move |maps| maps.raycast(ray, f32::INFINITY)).unwrap();
    assert_eq!((hit.found().map_entity(), hit.found().block().name()), (far, "brick"));
    assert_eq!(hit.cell_in_front(), IVec3::new(2, 1, 1));
    assert!(hit.position().abs_diff_eq(Vec3::new(103.0, 12.5, -6.0), 1e-3));
    assert!(hit.normal().abs_diff_eq(Vec3::Z, 1e-5) && (hit.distance() - 10.0).abs() < 1e-3);
    let reaches = game.ask(move |maps| [9.9, 10.1].map(|reach| maps.raycast(ray, reach).is_some()));
    assert_eq!(reaches, [false, true]);
}

#[test]
fn light_follows_a_change_and_is_never_unknown_meanwhile() {
    let mut game = Game::new();
    let entity = game.show(floor(), Transform::from_xyz(50.0, 0.0, 0.0));
    let light = |game: &mut Game| {
        let light = game.ask(|maps| maps.light_at(Vec3::new(58.5, 2.5, 8.5)))?;
        Some((light.sky(), light.glow()))
    };
    game.until(|game| light(game).is_some());
    assert_eq!(light(&mut game), Some((15, 0)));

    let build = move |mut maps: VoxpadMapsMut| {
        let map = maps.get_mut(entity).unwrap();
        map.fill(Region::new(IVec3::new(5, 1, 5), IVec3::splat(7)), "stone").unwrap();
        map.fill(Region::new(IVec3::new(6, 1, 6), IVec3::splat(5)), "air").unwrap();
        map.set_block(IVec3::new(8, 1, 8), "lamp").unwrap();
        maps.read().block_at(Vec3::new(58.5, 1.5, 8.5)).unwrap().block().light()
    };
    let lamp = game.world().run_system_once(build).unwrap();
    game.until(|game| light(game).unwrap() != (15, 0));
    assert_eq!(light(&mut game), Some((0, lamp - 1)));
    let outside = game.ask(|maps| maps.light_at(Vec3::splat(-1e9))).unwrap();
    assert_eq!((outside.sky(), outside.glow()), (15, 0));
}

#[test]
fn the_time_of_day_is_set_for_every_map() {
    let mut game = Game::new();
    let shown = [(); 2].map(|()| game.show(floor(), Transform::IDENTITY));
    game.world().run_system_once(|mut maps: VoxpadMapsMut| maps.set_time_of_day(19.5)).unwrap();
    let times = game.ask(move |maps| shown.map(|map| maps.get(map).map(Map::time_of_day)));
    assert_eq!(times, [Some(19.5); 2]);
}
