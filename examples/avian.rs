//! Crates and balls tumbling over a map, with avian3d: `cargo run --example avian --features avian`.
//!
//! Click to blow a hole in the map. Right-click to build.

use avian3d::prelude::*;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use voxpad::{Block, Region, VoxpadMap, VoxpadMapsMut, VoxpadPhysicsPlugin, VoxpadPlugin};

const SKY: Color = Color::srgb(0.6, 0.78, 0.94);
const MIDDLE: Vec3 = Vec3::new(24.0, 6.0, 24.0);
const DROP_HEIGHT: f32 = 26.0;
const BODIES: u8 = 60;

fn main() -> AppExit {
    let file_path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets").into();
    App::new()
        .add_plugins((
            DefaultPlugins.set(AssetPlugin { file_path, ..default() }),
            PhysicsPlugins::default(),
        ))
        .add_plugins((VoxpadPlugin::default(), VoxpadPhysicsPlugin::default()))
        .insert_resource(ClearColor(SKY))
        .add_systems(Startup, (spawn_scene, spawn_bodies))
        .add_systems(Update, (dig_or_build, drop_again))
        .run()
}

fn spawn_scene(mut commands: Commands, assets: Res<AssetServer>) {
    commands.spawn(VoxpadMap::new(assets.load("maps/harbour.voxpad.ron")));
    let eye = Transform::from_translation(MIDDLE + Vec3::new(26.0, 26.0, 34.0));
    commands.spawn((Camera3d::default(), Tonemapping::None, eye.looking_at(MIDDLE, Vec3::Y)));
    let sun = DirectionalLight { illuminance: 3000.0, ..default() };
    commands.spawn((sun, Transform::from_xyz(0.5, 1.0, 0.6).looking_at(Vec3::ZERO, Vec3::Y)));
}

/// They can be spawned at once: the simulation waits for the map.
fn spawn_bodies(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let kinds = [
        (Collider::cuboid(1.0, 1.0, 1.0), Mesh3d(meshes.add(Cuboid::from_length(1.0)))),
        (Collider::sphere(0.6), Mesh3d(meshes.add(Sphere::new(0.6)))),
        (Collider::capsule(0.4, 1.0), Mesh3d(meshes.add(Capsule3d::new(0.4, 1.0)))),
    ];
    for (number, kind) in (0..BODIES).map(f32::from).zip(kinds.into_iter().cycle()) {
        let spiral = Quat::from_rotation_y(2.4 * number) * Vec3::X * 1.8 * number.sqrt();
        commands.spawn((
            RigidBody::Dynamic,
            kind,
            MeshMaterial3d(materials.add(Color::hsl(37.0 * number % 360.0, 0.8, 0.55))),
            Transform::from_translation(MIDDLE.with_y(DROP_HEIGHT) + spiral),
            AngularVelocity(spiral / 4.0),
            AngularDamping(0.8),
        ));
    }
}

fn dig_or_build(
    buttons: Res<ButtonInput<MouseButton>>,
    window: Single<&Window>,
    view: Single<(&Camera, &GlobalTransform)>,
    mut maps: VoxpadMapsMut,
) -> Result {
    let (camera, eye) = *view;
    if let Some(&button) = buttons.get_just_pressed().next()
        && let Some(cursor) = window.cursor_position()
        && let Some(hit) = maps.read().raycast(camera.viewport_to_world(eye, cursor)?, 500.0)
        && let Some(map) = maps.get_mut(hit.found().map_entity())
    {
        if button == MouseButton::Left {
            let blast = hit.found().cell();
            let near = Region::spanning(blast - 3, blast + 3).cells();
            let crater = near.filter(|cell| cell.distance_squared(blast) <= 10);
            map.set_blocks(crater.map(|cell| (cell, Block::AIR)))?;
        } else if let Err(error) = map.set_block(hit.cell_in_front(), hit.found().block().name()) {
            info!("{error}");
        }
    }
    Ok(())
}

fn drop_again(mut bodies: Query<(&mut Transform, &mut LinearVelocity), With<Mesh3d>>) {
    for (mut at, mut velocity) in bodies.iter_mut().filter(|(at, _)| at.translation.y < -20.0) {
        at.translation = MIDDLE.midpoint(at.translation).with_y(DROP_HEIGHT);
        velocity.0 = Vec3::ZERO;
    }
}
