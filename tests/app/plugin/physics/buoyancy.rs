//! Bodies in the sea.

use avian3d::prelude::*;
use bevy::prelude::*;
use voxpad::Buoyant;
use voxpad::unstable::map::Sea;
use voxpad::unstable::water::PRESETS;

use super::game;
use crate::plugin::floats::lagoon;

#[test]
fn a_crate_of_half_the_waters_density_settles_half_under() {
    let mut game = game();
    let at = Transform::from_xyz(-40.0, 5.0, 0.0).with_rotation(Quat::from_rotation_y(1.0));
    let map = game.show_solid(lagoon(32, Sea::new(8.0, vec![]).unwrap()), at);
    let float = game.marker(map, 1).unwrap();
    assert!(*game.get::<RigidBody>(float) == RigidBody::Dynamic && !game.has::<Sensor>(float));
    let knock = (LinearVelocity(Vec3::NEG_Y * 6.0), AngularVelocity(Vec3::X * 5.0));
    game.world().entity_mut(float).insert(knock);

    let mut drop_in = |x: f32, density: f32| {
        let more = (Buoyant::new(Vec3::ONE, density), ColliderDensity(700.0));
        game.body(Collider::cuboid(1.0, 1.0, 1.0), at * vec3(x, 12.0, 8.0), more)
    };
    let (half, light, heavy) = (drop_in(5.0, 0.5), drop_in(10.0, 0.2), drop_in(15.0, 2.0));
    game.steps(15);
    assert!(game.position(float).y < 12.6, "it is the forces that bring it back");
    game.steps(700);
    for (body, height, under) in
        [(float, 13.0, 0.5), (half, 13.0, 0.5), (light, 13.3, 0.2), (heavy, 6.5, 1.0)]
    {
        assert!((game.position(body).y - height).abs() < 0.01, "{height}: {}", game.position(body));
        assert!((game.get::<Buoyant>(body).submerged() - under).abs() < 0.01);
    }
}

#[test]
fn a_float_bobs_and_tilts_on_waves_and_stays_where_it_was_put() {
    let mut game = game();
    let map = game.show_solid(lagoon(32, PRESETS[2].1(8.0)), Transform::IDENTITY);
    let float = game.marker(map, 1).unwrap();
    let (mut lowest, mut highest, mut most_tilt) = (f32::MAX, f32::MIN, 0.0_f32);
    for _ in 0..40 {
        game.steps(10);
        let at = game.position(float);
        assert!((at.y - game.surface_at(at).unwrap().height).abs() < 0.3);
        assert!(at.xz().distance(Vec2::splat(16.5)) < 0.5, "{at}");
        (lowest, highest) = (lowest.min(at.y), highest.max(at.y));
        most_tilt = most_tilt.max((game.get::<Rotation>(float).0 * Vec3::Y).angle_between(Vec3::Y));
    }
    assert!(
        highest - lowest > 0.6 && (0.08..0.8).contains(&most_tilt),
        "{lowest} to {highest}, {most_tilt}"
    );
}
