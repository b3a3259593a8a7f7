//! What the example games share, and a real game would not need: `[MAP [SCREENSHOT.png | ROUTE]]`.
//!
//! The map is reloaded whenever its file changes. With a second argument that ends in `.png`, a
//! picture is saved once the map is on the screen, and the game exits.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured, save_to_disk};
use bevy::time::common_conditions::on_timer;
use voxpad::{Map, Route, VoxpadMap, VoxpadProject, VoxpadReady};

const SKY: Color = Color::srgb(0.6, 0.78, 0.94);
const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/maps/course.voxpad.ron");

#[derive(Resource)]
pub struct Args {
    map: PathBuf,
    /// Of the map, among the assets.
    pub name: PathBuf,
    screenshot: Option<String>,
    /// From the file that any other second argument names.
    pub route: Option<Route>,
}

/// An app with Bevy's own plugins, whose assets are the files beside the map.
pub fn app() -> Result<App> {
    let mut args = std::env::args().skip(1);
    let map = std::path::absolute(args.next().as_deref().unwrap_or(SAMPLE))?;
    let (folder, name) = map.parent().zip(map.file_name()).ok_or("MAP must name a file")?;
    let assets = AssetPlugin { file_path: folder.to_string_lossy().into(), ..default() };
    let mut second = args.next();
    let screenshot = second.take_if(|path| path.ends_with(".png"));
    let route =
        second.map(std::fs::read_to_string).transpose()?.map(|it| it.parse()).transpose()?;
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.set(assets))
        .insert_resource(ClearColor(SKY))
        .insert_resource(Args { name: name.into(), map, screenshot, route })
        .add_observer(|_: On<VoxpadReady>, mut commands: Commands| commands.insert_resource(Ready))
        .add_systems(
            Update,
            (quit_if_it_failed, tell_of_changes, photograph.run_if(resource_exists::<Ready>)),
        )
        .add_systems(Update, reload.run_if(on_timer(Duration::from_millis(300))));
    Ok(app)
}

#[derive(Resource)]
struct Ready;

/// With Bevy's `file_watcher` feature, a game gets this for nothing.
fn reload(
    args: Res<Args>,
    assets: Res<AssetServer>,
    level: Single<&VoxpadMap>,
    mut known: Local<Option<SystemTime>>,
) {
    let Some(path) = level.handle().path() else { return };
    let file = args.map.with_file_name(path.path());
    let Ok(modified) = file.metadata().and_then(|file| file.modified()) else { return };
    if known.replace(modified).is_some_and(|before| before != modified) {
        assets.reload(path.clone());
    }
}

/// A builder sees here that an edit has arrived.
fn tell_of_changes(mut events: MessageReader<AssetEvent<Map>>, maps: Res<Assets<Map>>) {
    for event in events.read() {
        if let AssetEvent::Modified { id } = event
            && let Some(map) = maps.get(*id)
        {
            println!("Reloaded: {} blocks", map.block_count());
        }
    }
}

/// Bevy has already logged the file, the line and the cause. A failed reload keeps the old map.
fn quit_if_it_failed(
    (level, project): (Option<Single<&VoxpadMap>>, Option<Single<&VoxpadProject>>),
    maps: Res<Assets<Map>>,
    assets: Res<AssetServer>,
    mut exit: MessageWriter<AppExit>,
) {
    let has_failed = match (level, project) {
        (Some(it), _) => assets.load_state(it.handle()).is_failed() && !maps.contains(it.handle()),
        (None, project) => project.is_some_and(|it| assets.load_state(it.handle()).is_failed()),
    };
    if has_failed {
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
