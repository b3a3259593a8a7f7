//! A platformer with a character and rules of its own: `cargo run --example own_rules [MAP]`.
//!
//! WASD runs, Space jumps, and Q and E turn the camera. A map with no spawn is shown from outside.

#[expect(dead_code, reason = "it plays no route")]
mod tooling;

use std::f32::consts::FRAC_PI_2;

use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use tooling::Args;
use voxpad::{Hit, Map, Value, VoxpadAppExt, VoxpadMap, VoxpadMarker, VoxpadPlugin};

const HALF_SIZE: Vec3 = Vec3::new(0.3, 0.85, 0.3);
const SPEED: f32 = 6.0;
const JUMP_SPEED: f32 = 12.3;
const GRAVITY: f32 = 32.0;
/// A slab, or one step of stairs.
const STEP: f32 = 0.55;

#[derive(Component, Default)]
struct Player {
    home: Vec3,
    yaw: f32,
    rise: f32,
    /// Seconds since it last stood on something.
    airborne: f32,
    score: f64,
}

/// What a marker does to a player who touches it.
#[derive(Component, Clone, Copy)]
enum Trigger {
    Spawn,
    Checkpoint,
    Coin(f64),
    Goal,
    Kill,
}

fn main() -> Result<AppExit> {
    Ok(tooling::app()?
        .add_plugins(VoxpadPlugin::default())
        .attach_to_markers("spawn", Trigger::Spawn)
        .attach_to_markers("checkpoint", Trigger::Checkpoint)
        .attach_to_markers("goal", Trigger::Goal)
        .attach_to_markers("kill_zone", Trigger::Kill)
        .attach_to_markers_with("pickup", |coin| {
            Trigger::Coin(coin.property("value").and_then(Value::as_number).unwrap_or(1.0))
        })
        .add_systems(Startup, set_up)
        .add_systems(FixedUpdate, (run_and_jump, touch_markers).chain())
        .add_systems(Update, (dress_markers, spin_coins, aim_camera))
        .run())
}

fn set_up(mut commands: Commands, assets: Res<AssetServer>, args: Res<Args>) {
    commands.spawn(VoxpadMap::new(assets.load(args.name.clone())));
    commands.spawn((Camera3d::default(), Tonemapping::None));
    let sun = Transform::default().looking_to(Vec3::new(0.5, -0.8, -0.3), Vec3::Y);
    commands.spawn((DirectionalLight { illuminance: 3000.0, ..default() }, sun));
}

/// Gives new markers their looks, and the first spawn a player.
fn dress_markers(
    mut commands: Commands,
    markers: Query<(Entity, &Trigger, &Transform), Added<Trigger>>,
    mut has_player: Local<bool>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let mut look = |mesh: Mesh, [red, green, blue]: [u8; 3]| {
        (Mesh3d(meshes.add(mesh)), MeshMaterial3d(materials.add(Color::srgb_u8(red, green, blue))))
    };
    for (marker, trigger, at) in &markers {
        let (mesh, color) = match trigger {
            Trigger::Spawn if !std::mem::replace(&mut *has_player, true) => {
                let home = at.translation + Vec3::Y * HALF_SIZE.y;
                commands.spawn((
                    Player { home, yaw: at.rotation.to_euler(EulerRot::YXZ).0, ..default() },
                    Transform::from_translation(home),
                    look(Capsule3d::new(0.3, 1.1).into(), [242, 92, 74]),
                ));
                continue;
            }
            Trigger::Spawn | Trigger::Kill => continue,
            Trigger::Coin(_) => {
                let coin = Mesh::from(Cylinder::new(0.33, 0.1));
                (coin.rotated_by(Quat::from_rotation_x(FRAC_PI_2)), [255, 197, 61])
            }
            Trigger::Checkpoint => (Cone::new(0.35, 1.2).into(), [77, 168, 255]),
            Trigger::Goal => (Sphere::new(0.6).into(), [192, 132, 252]),
        };
        commands.entity(marker).insert(look(mesh.translated_by(Vec3::Y * 0.6), color));
    }
}

fn spin_coins(time: Res<Time>, mut markers: Query<&mut Transform, (With<Trigger>, With<Mesh3d>)>) {
    markers.iter_mut().for_each(|mut at| at.rotate_y(3.0 * time.delta_secs()));
}

/// The first block or solid prop in a moving body's way.
fn obstacle(map: &Map, from: Vec3, motion: Vec3) -> Option<Hit> {
    let hits = [map.sweep(from, HALF_SIZE, motion), map.sweep_props(from, HALF_SIZE, motion)];
    hits.into_iter().flatten().min_by(|a, b| a.distance().total_cmp(&b.distance()))
}

/// Where a body ends up that moves until it is stopped.
fn shift(map: &Map, from: Vec3, motion: Vec3) -> Vec3 {
    obstacle(map, from, motion).map_or(from + motion, |hit| hit.position())
}

fn run_and_jump(
    player: Single<(&mut Player, &mut Transform)>,
    level: Single<&VoxpadMap>,
    maps: Res<Assets<Map>>,
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
) {
    let Some(map) = maps.get(level.handle()) else { return };
    let ((mut player, mut at), seconds) = (player.into_inner(), time.delta_secs());
    let axis = |less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    player.yaw += axis(KeyCode::KeyE, KeyCode::KeyQ) * 2.5 * seconds;
    let way =
        Vec3::new(axis(KeyCode::KeyA, KeyCode::KeyD), 0.0, axis(KeyCode::KeyW, KeyCode::KeyS));
    let run = Quat::from_rotation_y(player.yaw) * way.normalize_or_zero() * SPEED * seconds;
    if keys.pressed(KeyCode::Space) && player.airborne < 0.1 {
        (player.rise, player.airborne) = (JUMP_SPEED, 0.1);
    }

    // On the ground it goes up, along and down again, which takes it over steps and ramps.
    let step = if player.airborne == 0.0 { STEP } else { 0.0 };
    let mut centre = shift(map, at.translation, Vec3::Y * step);
    centre = shift(map, shift(map, centre, run * Vec3::X), run * Vec3::Z);
    centre = shift(map, centre, Vec3::Y * (at.translation.y - centre.y));

    player.rise = (player.rise - GRAVITY * seconds).max(-40.0);
    player.airborne += seconds;
    let fall = Vec3::Y * player.rise * seconds;
    let hit = obstacle(map, centre, fall);
    at.translation = hit.map_or(centre + fall, |hit| hit.position());
    if let Some(hit) = hit {
        player.rise = 0.0;
        player.airborne = if hit.normal().y > 0.5 { 0.0 } else { player.airborne };
    }

    let underfoot = (at.translation - Vec3::Y * (HALF_SIZE.y + 0.05)).floor().as_ivec3();
    let is_burnt = map.block_at(underfoot).is_some_and(|block| block.has_tag("hazard"));
    if is_burnt || underfoot.y < map.bounds().min().y - 8 {
        (at.translation, player.rise) = (player.home, 0.0);
    }
}

fn touch_markers(
    mut commands: Commands,
    player: Single<(&mut Player, &mut Transform)>,
    markers: Query<(Entity, &VoxpadMarker, &Trigger)>,
    mut window: Single<&mut Window>,
) {
    let (mut player, mut at) = player.into_inner();
    for (entity, marker, &trigger) in &markers {
        let is_flag = matches!(trigger, Trigger::Checkpoint);
        let reach = HALF_SIZE + if is_flag { 1.0 } else { -0.05 };
        let (min, end) = (marker.region().min().as_vec3(), marker.region().end().as_vec3());
        if at.translation.clamp(min - reach, end + reach) != at.translation {
            continue;
        }
        match trigger {
            Trigger::Spawn | Trigger::Checkpoint => {
                player.home = marker.position() + Vec3::Y * HALF_SIZE.y;
            }
            Trigger::Kill => (at.translation, player.rise) = (player.home, 0.0),
            Trigger::Coin(worth) => {
                player.score += worth;
                window.title = format!("Score: {}", player.score);
                commands.entity(entity).despawn();
            }
            Trigger::Goal => {
                window.title = format!("Goal! Score: {}", player.score);
                println!("{}", window.title);
                commands.entity(entity).despawn();
            }
        }
    }
}

fn aim_camera(
    player: Option<Single<(&Player, &Transform)>>,
    level: Single<&VoxpadMap>,
    maps: Res<Assets<Map>>,
    time: Res<Time>,
    mut camera: Single<&mut Transform, (With<Camera3d>, Without<Player>)>,
) {
    let Some(map) = maps.get(level.handle()) else { return };
    let (target, offset) = match player.map(Single::into_inner) {
        Some((player, at)) => {
            let head = at.translation + Vec3::Y * 0.7;
            let back = Quat::from_rotation_y(player.yaw) * Vec3::new(0.0, 4.0, 9.0);
            let wall = map.sweep(head, Vec3::splat(0.15), back);
            (head, wall.map_or(back, |hit| hit.position() - head))
        }
        None => {
            let size = map.bounds().size().as_vec3();
            let turn = Quat::from_rotation_y(0.7 + 0.1 * time.elapsed_secs());
            let middle = map.bounds().min().as_vec3() + size * Vec3::new(0.5, 0.3, 0.5);
            (middle, turn * Vec3::new(0.0, 0.55, 1.0) * size.length())
        }
    };
    **camera = Transform::from_translation(target + offset).looking_at(target, Vec3::Y);
}
