//! A surface of many blocks, types and chunks behaves as one.

use avian3d::prelude::*;
use bevy::prelude::*;
use fastrand::Rng;
use voxpad::unstable::art;
use voxpad::{Block, Facing, Map, Region, Shape};

use super::{Game, game};

/// Each with the distance from its middle to its bottom.
fn bodies() -> [(&'static str, Collider, f32); 4] {
    [
        ("box", Collider::cuboid(0.8, 0.8, 0.8), 0.4),
        ("wide box", Collider::cuboid(2.5, 0.5, 2.5), 0.25),
        ("ball", Collider::sphere(0.5), 0.5),
        ("capsule", Collider::capsule(0.35, 1.0), 0.85),
    ]
}

fn around_zero() -> Map {
    Map::new(Region::spanning(IVec3::splat(-20), IVec3::splat(19)), art::builtin_types()).unwrap()
}

/// Flat at y = 0, over four chunks. Its blocks differ underneath, so that few of them merge.
fn patchwork() -> Map {
    let (mut map, mut rng) = (around_zero(), Rng::with_seed(1));
    let cells = Region::spanning(IVec3::new(-20, -1, -20), IVec3::new(19, -1, 19)).cells();
    let blocks = cells.map(|cell| {
        let block = Block::new(rng.choice(["stone", "grass", "glass", "brick"]).unwrap());
        let shape = rng.choice([Shape::Cube, Shape::Cube, Shape::Slab, Shape::Stairs, Shape::Ramp]);
        let facing = rng.choice(Facing::ALL).unwrap();
        (cell, block.with_shape(shape.unwrap()).with_facing(facing).upside_down())
    });
    map.set_blocks(blocks).unwrap();
    map
}

fn slippery() -> impl Bundle {
    (Friction::ZERO.with_combine_rule(CoefficientCombine::Min), SleepingDisabled)
}

/// The worst that befell a body which was to slide evenly.
#[derive(Debug, Default)]
struct Ride {
    hop: f32,
    jolt: f32,
    most_pairs: usize,
    fewest_pairs: usize,
}

/// Sends a body for `distance` along the surface through `start` that looks along `up`.
fn ride(game: &mut Game, body: Entity, up: Vec3, velocity: Vec3, distance: f32) -> Ride {
    game.steps(20);
    let start = game.position(body);
    game.world().entity_mut(body).insert(LinearVelocity(velocity));
    let mut ride = Ride { fewest_pairs: usize::MAX, ..default() };
    for _ in 0..(distance / velocity.length() * 64.0) as usize {
        game.steps(1);
        ride.hop = ride.hop.max((game.position(body) - start).dot(up).abs());
        ride.jolt = ride.jolt.max(game.get::<LinearVelocity>(body).distance(velocity));
        let graph = game.world().resource::<ContactGraph>();
        let pairs = graph.contact_pairs_with(body).filter(|pair| pair.is_touching()).count();
        (ride.most_pairs, ride.fewest_pairs) =
            (ride.most_pairs.max(pairs), ride.fewest_pairs.min(pairs));
    }
    game.world().despawn(body);
    ride
}

#[track_caller]
fn assert_smooth(rides: &[(String, Ride)]) {
    let is_smooth = |ride: &Ride| {
        ride.hop < 0.005 && ride.jolt < 0.1 && (ride.fewest_pairs, ride.most_pairs) == (1, 1)
    };
    let rough: Vec<_> = rides.iter().filter(|(_, ride)| !is_smooth(ride)).collect();
    assert!(rough.is_empty(), "{rough:#?}");
}

fn rides_over_the_floor(game: &mut Game, at: Transform) -> Vec<(String, Ride)> {
    let mut rides = Vec::new();
    for (name, collider, rest) in bodies() {
        for (way, speed) in [(Vec3::X, 3.0), (Vec3::new(-0.6, 0.0, 0.8), 8.0), (Vec3::NEG_Z, 30.0)]
        {
            let distance = if speed < 5.0 { 6.0 } else { 16.0 };
            let start = at.transform_point(Vec3::new(0.2, 0.0, 0.3) - way * distance / 2.0);
            let body = game.body(collider.clone(), start + Vec3::Y * rest, slippery());
            if name == "capsule" {
                game.world().entity_mut(body).insert(LockedAxes::ROTATION_LOCKED);
            }
            let ride = ride(game, body, Vec3::Y, at.rotation * way * speed, distance);
            rides.push((format!("{name} at {speed}"), ride));
        }
    }
    rides
}

#[test]
fn bodies_slide_over_a_floor_of_many_blocks_and_chunks_with_one_contact_pair_and_no_catch() {
    let mut game = game();
    game.show_solid(patchwork(), Transform::IDENTITY);
    assert_smooth(&rides_over_the_floor(&mut game, Transform::IDENTITY));
}

#[test]
fn a_moved_turned_and_scaled_floor_is_as_smooth() {
    let at = Transform::from_xyz(70.0, 5.0, -30.0).with_rotation(Quat::from_rotation_y(0.5));
    let (mut game, at) = (game(), at.with_scale(Vec3::new(1.5, 1.0, 1.5)));
    game.show_solid(patchwork(), at);
    assert_smooth(&rides_over_the_floor(&mut game, at));
}

/// Shows that the floor above is a real test, and that the plugin is what passes it.
#[test]
fn the_same_pieces_as_a_plain_collider_do_catch() {
    let mut game = game();
    let map = game.show_solid(patchwork(), Transform::IDENTITY);
    let pieces = game.get::<Collider>(map).clone();
    game.world().despawn(map);
    game.world().spawn((RigidBody::Static, pieces));
    let rides = rides_over_the_floor(&mut game, Transform::IDENTITY);
    assert!(rides.iter().any(|(_, ride)| ride.jolt > 1.0), "{rides:#?}");
}

#[test]
fn a_long_slope_of_ramps_is_one_surface() {
    let mut map = around_zero();
    for x in -19..19 {
        let row = |y| Region::spanning(IVec3::new(x, y, -5), IVec3::new(x, y, 4));
        map.fill(row(x), Block::new("stone").with_shape(Shape::Ramp)).unwrap();
        map.fill(row(x - 1), "stone").unwrap();
    }
    let (mut game, up) = (game(), Vec3::new(-1.0, 1.0, 0.0).normalize());
    game.show_solid(map, Transform::IDENTITY);
    game.world().insert_resource(Gravity(-9.81 * up));
    let mut rides = Vec::new();
    for (name, collider, rest) in bodies() {
        for way in [Vec3::new(1.0, 1.0, 0.2).normalize(), Vec3::new(-1.0, -1.0, 0.0).normalize()] {
            let at = Transform::from_translation(up * rest - way * 6.0);
            let at = at.with_rotation(Quat::from_rotation_arc(Vec3::Y, up));
            let body = (RigidBody::Dynamic, collider.clone(), at, LockedAxes::ROTATION_LOCKED);
            let body = game.world().spawn((body, slippery())).id();
            rides.push((format!("{name} along {way}"), ride(&mut game, body, up, way * 8.0, 12.0)));
        }
    }
    assert_smooth(&rides);
}

#[test]
fn a_body_pressed_into_a_corner_slides_along_the_wall() {
    let mut map = patchwork();
    let wall = Region::spanning(IVec3::new(-20, 0, 1), IVec3::new(19, 2, 1)).cells();
    let block = |cell: IVec3| {
        let shape =
            [Shape::Cube, Shape::Stairs, Shape::Ramp][(cell.x + cell.y).rem_euclid(3) as usize];
        (cell, Block::new("brick").with_shape(shape).with_facing(Facing::North))
    };
    map.set_blocks(wall.map(block)).unwrap();
    let mut game = game();
    game.show_solid(map, Transform::IDENTITY);
    game.world().insert_resource(Gravity(Vec3::new(0.0, -9.81, 6.0)));
    let mut rides = Vec::new();
    for ((name, collider, rest), half_width) in bodies().into_iter().zip([0.4, 1.25, 0.5, 0.35]) {
        let start = Vec3::new(-6.0, rest, 1.0 - half_width);
        let body = game.body(collider, start, (slippery(), LockedAxes::ROTATION_LOCKED));
        rides.push((name.to_owned(), ride(&mut game, body, Vec3::Y, Vec3::X * 8.0, 12.0)));
    }
    assert_smooth(&rides);
}

#[test]
fn a_step_and_a_lone_block_still_stop_a_body() {
    let mut map = patchwork();
    let slab = Block::new("stone").with_shape(Shape::Slab);
    map.fill(Region::spanning(IVec3::new(2, 0, -9), IVec3::new(2, 0, -2)), slab).unwrap();
    map.set_block(IVec3::new(2, 0, 5), "stone").unwrap();
    let mut game = game();
    game.show_solid(map, Transform::IDENTITY);
    for (name, collider, rest) in bodies() {
        for z in [-5.5, 5.5] {
            let push = (slippery(), LockedAxes::ROTATION_LOCKED, LinearVelocity(Vec3::X * 20.0));
            let body = game.body(collider.clone(), Vec3::new(-3.0, rest, z), push);
            game.steps(30);
            assert!(game.position(body).x < 1.7, "{name} is at {}", game.position(body));
            game.world().despawn(body);
        }
    }
}

#[test]
fn tumbling_bodies_come_to_rest_on_the_floor_and_sleep() {
    let (mut game, mut rng) = (game(), Rng::with_seed(2));
    game.show_solid(patchwork(), Transform::IDENTITY);
    let places = Region::spanning(IVec3::new(-2, 0, -2), IVec3::new(1, 0, 1)).cells();
    let dropped: Vec<_> = places
        .map(|place| {
            let mut any = || Vec3::from_array([(); 3].map(|()| rng.f32() - 0.5));
            let (side, spin) = (1.6 + 2.0 * any().x, AngularVelocity(any() * 10.0));
            let at = place.as_vec3() * 8.0 + any() + Vec3::Y * 4.0;
            (game.body(Collider::cuboid(side, side, side), at, spin), side)
        })
        .collect();
    game.steps(400);
    for (body, side) in dropped {
        let height = game.position(body).y - side / 2.0;
        assert!(height.abs() < 0.01 && game.has::<Sleeping>(body), "{side} wide, {height} up");
    }
}
