//! Markers as sensors, and as bodies.

use avian3d::prelude::*;
use bevy::prelude::*;
use voxpad::{Facing, Region, VoxpadAppExt, VoxpadMarker};

use super::{Game, game, game_with};
use crate::plugin::{level, marker, put};

#[derive(Resource, Default)]
struct Touched(Vec<String>);

fn touched_by_a_ball_at(game: &mut Game, at: Vec3) -> Vec<String> {
    let ball = game.body(Collider::sphere(0.2), at, GravityScale(0.0));
    game.steps(3);
    assert_eq!(game.position(ball), at);
    game.world().despawn(ball);
    std::mem::take(&mut game.world().resource_mut::<Touched>().0)
}

#[test]
fn a_sensor_covers_its_markers_cells_and_follows_a_reload() {
    let note =
        |touch: On<CollisionStart>, markers: Query<&VoxpadMarker>, mut all: ResMut<Touched>| {
            all.0.extend(markers.get(touch.collider1).map(|marker| marker.kind().to_owned()));
        };
    let mut game = game_with(|app| {
        app.init_resource::<Touched>().add_observer(note);
    });
    let zone = |size| {
        let region = Region::new(IVec3::new(2, 4, 8), size);
        marker(9, "kill_zone", 0).with_region(region).with_facing(Facing::East)
    };
    let mut map = level();
    put(&mut map, zone(IVec3::new(10, 2, 3)));
    let map = game.show_solid(map, Transform::from_xyz(100.0, 0.0, 0.0));
    assert!(game.world().resource::<Touched>().0.is_empty());
    assert_eq!(touched_by_a_ball_at(&mut game, Vec3::new(103.5, 1.8, 2.5)), ["pickup"]);
    assert_eq!(touched_by_a_ball_at(&mut game, Vec3::new(111.8, 5.9, 10.9)), ["kill_zone"]);
    let beside = Vec3::new(107.0, 5.0, 11.4);
    assert!(touched_by_a_ball_at(&mut game, beside).is_empty());
    assert!(touched_by_a_ball_at(&mut game, Vec3::new(107.0, 3.6, 9.0)).is_empty());

    game.edit(map, |map| put(map, zone(IVec3::new(10, 2, 4))));
    assert_eq!(touched_by_a_ball_at(&mut game, beside), ["kill_zone"]);
}

#[test]
fn a_marker_that_the_game_makes_a_body_is_no_sensor() {
    let body = || (RigidBody::Dynamic, Collider::sphere(0.4));
    let mut at_once = game_with(|app| {
        app.attach_to_markers("spawn", body());
    });
    for (game, is_late) in [(&mut at_once, false), (&mut game(), true)] {
        let mut map = level();
        put(&mut map, marker(1, "spawn", 1).with_region(Region::new(IVec3::splat(2), IVec3::ONE)));
        let map = game.show_solid(map, Transform::from_xyz(100.0, 0.0, 0.0));
        let player = game.marker(map, 1).unwrap();
        assert_eq!(game.has::<Sensor>(player), is_late);
        if is_late {
            game.world().entity_mut(player).insert(body());
        }
        game.steps(60);
        let at = game.position(player);
        assert!(at.distance(Vec3::new(102.5, 1.4, 2.5)) < 0.02, "late: {is_late}, at {at}");
    }
}
