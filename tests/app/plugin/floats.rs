//! The sea and its floats, with no physics engine.

use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use voxpad::unstable::map::{Edit, Sea};
use voxpad::unstable::water::PRESETS;
use voxpad::{Map, Marker, Surface, VoxpadSeas, Water};

use super::{Game, id, put};
use crate::maps::{cuboid, empty, set};

/// Sand up to a height of 1, and a crate's marker on it.
pub fn lagoon(side: i32, sea: Sea) -> Map {
    let mut map = empty(side, 24, side);
    set(&mut map, "sand", cuboid([0, 0, 0], [31, 0, 31]));
    put(&mut map, Marker::new(id(1), "float", ivec3(16, 1, 16)));
    map.apply(&Edit::default().with_sea(Some(sea))).unwrap();
    map
}

impl Game {
    pub fn surface_at(&mut self, point: Vec3) -> Option<Surface> {
        self.world().run_system_once(move |seas: VoxpadSeas| seas.surface_at(point)).unwrap()
    }
}

#[test]
fn a_games_sea_follows_its_clock_its_maps_transform_and_edits() {
    // Wide enough to be surveyed on a worker.
    let map = lagoon(320, PRESETS[2].1(8.0));
    let (mut game, mut water) = (Game::new(), Water::new(&map));
    let at = Transform::from_xyz(50.0, -20.0, 0.0).with_scale(Vec3::splat(2.0));
    let (shown, point) = (game.show(map, at), vec3(5.5, 3.0, 9.5));
    game.until(|game| game.surface_at(at * point).is_some());
    game.world().resource_mut::<Time<Virtual>>().advance_by(Duration::from_secs(3600));
    game.frames(1);
    water.set_time(game.world().resource::<Time<Virtual>>().elapsed_secs_f64());
    let expected = 2.0 * water.surface_at(point).unwrap().height - 20.0;
    assert!(
        water.time() > 3600.0
            && (game.surface_at(at * point).unwrap().height - expected).abs() < 1e-3
    );

    game.edit(shown, |map| set(map, "stone", cuboid([5, 5, 9], [5, 5, 9])));
    assert_eq!(game.surface_at(at * point), None, "under a roof");
}

#[test]
fn a_float_markers_entity_rides_the_waves_and_lands_when_the_sea_goes() {
    let mut game = Game::new();
    let map = game.show(lagoon(32, PRESETS[2].1(8.0)), Transform::IDENTITY);
    let float = game.marker(map, 1).unwrap();
    let (mut lowest, mut highest, mut most_tilt) = (f32::MAX, f32::MIN, 0.0_f32);
    for _ in 0..40 {
        let at = *game.get::<Transform>(float);
        assert!((at.translation.y - game.surface_at(at.translation).unwrap().height).abs() < 0.3);
        (lowest, highest) = (lowest.min(at.translation.y), highest.max(at.translation.y));
        most_tilt = most_tilt.max(at.up().angle_between(Vec3::Y));
        game.frames(10);
    }
    assert!(highest - lowest > 0.6 && most_tilt > 0.08, "{lowest} to {highest}, {most_tilt}");

    game.edit(map, |map| drop(map.apply(&Edit::default().with_sea(None))));
    game.frames(128);
    assert!((game.get::<Transform>(float).translation.y - 1.4375).abs() < 1e-3);
}
