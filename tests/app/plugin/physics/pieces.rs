//! Gates and movers as bodies.

use avian3d::prelude::*;
use bevy::prelude::*;

use super::game;
use crate::plugin::roles::puzzle;

#[test]
fn a_gate_bears_a_body_lifts_it_and_lets_it_fall_when_it_goes() {
    let mut game = game();
    let map = game.show_solid(puzzle(), Transform::from_xyz(10.0, 0.0, 0.0));
    let gate = game.marker(map, 3).unwrap();
    let body = game.body(Collider::cuboid(0.5, 0.5, 0.5), vec3(14.5, 4.5, 0.5), SleepingDisabled);
    let assert_height = |game: &super::Game, y: f32| {
        assert!((game.position(body).y - y).abs() < 0.05, "{} is not at {y}", game.position(body));
    };
    game.steps(64);
    assert_height(&game, 4.25);
    assert!(*game.get::<RigidBody>(gate) == RigidBody::Kinematic && !game.has::<Sensor>(gate));
    game.world().entity_mut(gate).insert(LinearVelocity(Vec3::Y));
    game.steps(64);
    assert_height(&game, 5.25);
    game.world().despawn(gate);
    game.steps(128);
    assert_height(&game, 1.25);
}
