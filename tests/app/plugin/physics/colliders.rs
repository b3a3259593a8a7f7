//! A map's collider follows its blocks.

use avian3d::prelude::*;
use bevy::prelude::*;
use fastrand::Rng;
use voxpad::unstable::art;
use voxpad::{Block, Form, Map, Region, VoxpadCollision, VoxpadMap};

use super::{Game, game};
use crate::maps::floor;

const RESTING: Vec3 = Vec3::new(8.5, 1.3, 8.5);

fn crate_on_the_floor(game: &mut Game) -> Entity {
    game.body(Collider::cuboid(0.6, 0.6, 0.6), RESTING, ())
}

#[test]
fn a_body_falls_in_the_first_step_after_its_block_is_removed_asleep_or_not() {
    for asleep in [false, true] {
        let mut game = game();
        let map = game.show_solid(floor(), Transform::IDENTITY);
        let body = crate_on_the_floor(&mut game);
        game.steps(if asleep { 100 } else { 10 });
        assert_eq!(game.has::<Sleeping>(body), asleep);
        assert!(game.position(body).distance(RESTING) < 0.01);
        game.edit(map, |map| map.set_block(IVec3::new(8, 0, 8), Block::AIR).unwrap());
        assert!(game.get::<LinearVelocity>(body).y < -0.1, "asleep: {asleep}");
        game.steps(60);
        assert!(game.position(body).y < -1.0);
    }
}

#[test]
fn a_block_that_was_just_set_stops_a_body_in_the_next_step() {
    let mut game = game();
    let map = game.show_solid(floor(), Transform::IDENTITY);
    let falling = LinearVelocity(Vec3::NEG_Y * 20.0);
    let body = game.body(Collider::sphere(0.3), Vec3::new(8.5, 10.7, 8.5), falling);
    game.steps(1);
    game.edit(map, |map| map.set_block(IVec3::new(8, 9, 8), "stone").unwrap());
    assert!(game.position(body).y > 10.25, "{}", game.position(body));
}

#[test]
fn nothing_falls_through_a_map_that_is_loading_or_reloading() {
    let mut game = game();
    floor().save(game.assets.path().join("floor.voxpad.ron")).unwrap();
    let map = game.load("floor.voxpad.ron");
    let body = crate_on_the_floor(&mut game);
    // One step with no floor would take it through.
    game.world()
        .entity_mut(body)
        .insert((LinearVelocity(Vec3::NEG_Y * 120.0), LockedAxes::ROTATION_LOCKED));
    game.steps(30);
    assert!(game.position(body).distance(RESTING) < 0.1, "{}", game.position(body));

    let mut lower = crate::maps::empty(40, 8, 40)
        .resized(Region::spanning(IVec3::splat(-9), IVec3::splat(40)))
        .unwrap();
    lower.fill(Region::new(IVec3::NEG_Y, IVec3::new(16, 1, 16)), "stone").unwrap();
    game.edit(map, |map| *map = lower);
    game.steps(60);
    assert!(game.position(body).distance(RESTING - Vec3::Y) < 0.1, "{}", game.position(body));
}

#[test]
fn the_simulation_goes_on_past_a_bad_map_and_one_that_never_rests() {
    let mut game = game();
    game.load("absent.voxpad.ron");
    let map = game.show_solid(floor(), Transform::IDENTITY);
    let body = game.body(Collider::sphere(0.5), Vec3::new(-9.0, 0.0, 0.0), ());
    game.until(|game| {
        game.edit(map, |map| *map = floor());
        game.edit(map, |map| *map = floor());
        game.world().resource_mut::<Assets<Map>>().iter_mut().for_each(|(_, map)| *map = floor());
        game.position(body).y < -0.5
    });
}

#[test]
fn a_map_has_no_collider_while_it_is_empty_switched_off_or_taken_away() {
    let mut game = game();
    let map = game.show_solid(floor(), Transform::IDENTITY);
    let shown = game.get::<VoxpadMap>(map).clone();
    let holds = |game: &mut Game| {
        let body = crate_on_the_floor(game);
        game.steps(20);
        let has_held = game.position(body).y > 1.2;
        game.world().despawn(body);
        assert_eq!(game.has::<Collider>(map), has_held);
        has_held
    };
    game.edit(map, |map| map.fill(map.bounds(), Block::AIR).unwrap());
    assert!(!holds(&mut game));
    game.edit(map, |map| map.set_block(IVec3::new(8, 0, 8), "water").unwrap());
    assert!(!holds(&mut game));
    game.edit(map, |map| map.set_block(IVec3::new(8, 0, 8), "stone").unwrap());
    assert!(holds(&mut game));
    game.world().entity_mut(map).insert(VoxpadCollision::Off);
    assert!(!holds(&mut game));
    game.world().entity_mut(map).insert(VoxpadCollision::Awaited);
    assert!(holds(&mut game));
    game.world().entity_mut(map).remove::<VoxpadMap>();
    assert!(!holds(&mut game));
    game.world().entity_mut(map).insert(shown);
    assert!(holds(&mut game));
}

#[test]
fn after_any_changes_the_collider_is_the_solid_that_the_map_holds() {
    let (mut game, mut rng) = (game(), Rng::with_seed(3));
    let bounds = Region::spanning(IVec3::splat(-4), IVec3::splat(3));
    let mut map = Map::new(bounds, art::builtin_types()).unwrap();
    map.set_block(IVec3::ZERO, "stone").unwrap();
    let entity = game.show_solid(map.clone(), Transform::IDENTITY);
    for round in 0..40 {
        let mut cell = || IVec3::from_array([(); 3].map(|()| rng.i32(-4..4)));
        let region = Region::spanning(cell(), cell());
        let name = rng.choice(["stone", "glass", "water", "air", "air"]).unwrap();
        let form = Form::all().nth(rng.usize(..30)).unwrap_or_default();
        map.fill(region, Block::new(name).with_form(form)).unwrap();
        game.edit(entity, |shown| *shown = map.clone());
        let collider = game.app.world().get::<Collider>(entity);
        for _ in 0..100 {
            let mut any = || Vec3::from_array([(); 3].map(|()| rng.f32() - 0.5));
            let from = any().normalize() * 9.0;
            let way = (any() * 8.0 - from).normalize();
            let found = collider
                .and_then(|it| it.cast_ray(Vec3::ZERO, Quat::IDENTITY, from, way, 30.0, true));
            let expected = map.raycast(from, way, 30.0).map_or(30.0, |hit| hit.distance());
            let found = found.map_or(30.0, |(distance, _)| distance);
            assert!((found - expected).abs() < 0.02, "round {round}: {found}, not {expected}");
        }
    }
}

#[test]
fn the_engines_shape_casts_and_overlap_tests_see_the_map() {
    use bevy::ecs::system::RunSystemOnce;
    let mut game = game();
    let map = game.show_solid(floor(), Transform::from_xyz(0.0, 10.0, 0.0));
    let ask = |query: SpatialQuery| {
        let (ball, turn, all) = (Collider::sphere(0.5), Quat::IDENTITY, default());
        let config = ShapeCastConfig::from_max_distance(50.0);
        let hit =
            query.cast_shape(&ball, Vec3::new(3.0, 20.0, 3.0), turn, Dir3::NEG_Y, &config, &all);
        let overlaps = query.shape_intersections(&ball, Vec3::new(3.0, 11.2, 3.0), turn, &all);
        (
            hit.unwrap().distance,
            overlaps,
            query.point_intersections(Vec3::new(3.0, 10.5, 3.0), &all),
        )
    };
    let (distance, overlaps, holders) = game.world().run_system_once(ask).unwrap();
    assert!((distance - 8.5).abs() < 0.01);
    assert_eq!((overlaps, holders), (vec![map], vec![map]));
}
