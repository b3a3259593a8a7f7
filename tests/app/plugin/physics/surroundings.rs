//! Bodies on the land around an endless map.

use avian3d::prelude::*;
use bevy::prelude::*;
use voxpad::unstable::map::{Edit, Landform, Terrain};
use voxpad::{Map, Region};

use super::game;

/// So low a relief that the ground is level.
fn flat_land() -> Map {
    let bounds = Region::new(IVec3::new(-9, 0, -9), IVec3::new(20, 6, 20));
    let usual = Terrain::new(Landform::Plains, 1, bounds);
    let settings = Terrain { endless: true, height: 0, trees: 0, ..usual };
    voxpad::unstable::terrain::generate(&settings, bounds, &Default::default()).unwrap()
}

#[test]
fn a_body_slides_off_the_map_with_no_bump_and_has_ground_wherever_it_is_put() {
    let mut game = game();
    let level = game.show_solid(flat_land(), Transform::IDENTITY);
    let ray = Ray3d::new(Vec3::new(0.5, 20.0, 0.5), Dir3::NEG_Y);
    let rest = game.ask(move |maps| maps.raycast(ray, 99.0)).unwrap().position().y + 0.5;
    let slippery = Friction::ZERO.with_combine_rule(CoefficientCombine::Min);
    let moving = (slippery, LinearVelocity(Vec3::X * 30.0));
    let body = game.body(Collider::cuboid(1.0, 1.0, 1.0), ray.origin.with_y(rest), moving);
    for _ in 0..200 {
        game.steps(1);
        assert!((game.position(body).y - rest).abs() < 0.02, "at {}", game.position(body));
    }
    assert!(game.position(body).x > 90.0);

    let far = Vec3::new(-3000.5, rest + 0.2, 900.5);
    game.world().entity_mut(body).insert((Position(far), LinearVelocity(Vec3::NEG_Y * 40.0)));
    game.steps(30);
    assert!(game.position(body).distance(far.with_y(rest)) < 0.1, "at {}", game.position(body));
    let near_the_track = Vec3::new(90.0, 2.0, 0.5);
    let collider = game.get::<Collider>(level);
    assert!(!collider.contains_point(Vec3::ZERO, Quat::IDENTITY, near_the_track), "it is let go");

    game.edit(level, |map| _ = map.apply(&Edit::default().with_terrain(None)).unwrap());
    game.steps(40);
    assert!(game.position(body).y < rest - 1.0);
}
