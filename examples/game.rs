//! A Bevy game that shows a voxpad map: `cargo run --example game [MAP [SCREENSHOT.png]]`.
//!
//! With a second argument, it saves a picture once the map is on the screen, and exits.

use std::path::PathBuf;

use bevy::asset::LoadState;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured, save_to_disk};
use voxpad::{Map, VoxpadMap, VoxpadPlugin};

const SKY: Color = Color::srgb(0.6, 0.78, 0.94);
const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/maps/harbour.voxpad.ron");

#[derive(Resource)]
struct Args {
    map_name: PathBuf,
    screenshot: Option<String>,
}

fn main() -> Result<AppExit> {
    let mut args = std::env::args().skip(1);
    let path = std::path::absolute(args.next().as_deref().unwrap_or(SAMPLE))?;
    let (folder, name) = path.parent().zip(path.file_name()).ok_or("MAP must name a file")?;
    let assets = AssetPlugin { file_path: folder.to_string_lossy().into(), ..default() };
    Ok(App::new()
        .add_plugins((DefaultPlugins.set(assets), VoxpadPlugin::default()))
        .insert_resource(ClearColor(SKY))
        .insert_resource(Args { map_name: name.into(), screenshot: args.next() })
        .add_systems(Startup, spawn)
        .add_systems(Update, (circle_the_map, quit_if_it_failed, photograph))
        .run())
}

fn spawn(mut commands: Commands, assets: Res<AssetServer>, args: Res<Args>) {
    commands.spawn(VoxpadMap::new(assets.load(args.map_name.clone())));
    commands.spawn((Camera3d::default(), Tonemapping::None));
}

fn circle_the_map(
    level: Single<&VoxpadMap>,
    maps: Res<Assets<Map>>,
    time: Res<Time>,
    mut camera: Single<&mut Transform, With<Camera3d>>,
) {
    let Some(bounds) = maps.get(level.handle()).map(Map::bounds) else { return };
    let size = bounds.size().as_vec3();
    let middle = bounds.min().as_vec3() + size * Vec3::new(0.5, 0.3, 0.5);
    let turn = Quat::from_rotation_y(0.7 + 0.1 * time.elapsed_secs());
    let eye = middle + turn * Vec3::new(0.0, 0.55, 1.0) * size.length();
    **camera = Transform::from_translation(eye).looking_at(middle, Vec3::Y);
}

/// Bevy has already logged the file, the line and the cause.
fn quit_if_it_failed(
    level: Single<&VoxpadMap>,
    assets: Res<AssetServer>,
    mut exit: MessageWriter<AppExit>,
) {
    if let LoadState::Failed(_) = assets.load_state(level.handle()) {
        exit.write(AppExit::error());
    }
}

/// Shaders compile in the background, so it tries until a picture has more than sky in it.
fn photograph(mut commands: Commands, args: Res<Args>, under_way: Query<(), With<Screenshot>>) {
    let Some(path) = args.screenshot.clone().filter(|_| under_way.is_empty()) else { return };
    commands.spawn(Screenshot::primary_window()).observe(
        move |shot: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
            let pixels = shot.image.data.as_deref().unwrap_or_default();
            if pixels.chunks(4).any(|pixel| pixel != &pixels[..4]) {
                save_to_disk(&path)(shot);
                exit.write(AppExit::Success);
            }
        },
    );
}
