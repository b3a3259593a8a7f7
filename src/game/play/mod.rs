//! Runs and shows a level by the built-in rules. The editor's play-test is shown by this too.

mod actors;
mod camera;
mod driver;
mod machinery;
mod models;
mod paint;
mod run;
mod sea;

use bevy::prelude::*;
use bevy::render::RenderApp;

pub use driver::{PlayEvent, VoxpadPlay};
pub use run::VoxpadRun;

use super::floats::drift;
use super::sea::FollowSeas;
use super::{FollowMaps, piece_meshes, pieces};

/// Plays the map that has a [`VoxpadPlay`], with the play-test's own character, rules and camera.
///
/// Add it after [`VoxpadPlugin`](super::VoxpadPlugin). It moves the game's `Camera3d`, and the game
/// gives it the player's controls through [`VoxpadRun`].
///
/// ```no_run
/// use bevy::prelude::*;
/// use voxpad::{VoxpadMap, VoxpadPlay, VoxpadPlayPlugin, VoxpadPlugin, VoxpadRun};
///
/// fn set_up(mut commands: Commands, assets: Res<AssetServer>) {
///     commands.spawn((VoxpadMap::new(assets.load("castle.voxpad.ron")), VoxpadPlay::default()));
///     commands.spawn(Camera3d::default());
/// }
///
/// App::new()
///     .add_plugins((DefaultPlugins, VoxpadPlugin::default(), VoxpadPlayPlugin::default()))
///     .add_systems(Startup, set_up)
///     .add_systems(Update, |mut run: If<ResMut<VoxpadRun>>| run.steer(Vec2::Y))
///     .run();
/// ```
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct VoxpadPlayPlugin {}

impl Plugin for VoxpadPlayPlugin {
    fn build(&self, app: &mut App) {
        let drive = (driver::follow_map, driver::advance, camera::aim).chain();
        app.add_message::<PlayEvent>()
            .add_plugins(show_runs)
            .add_systems(PostUpdate, drive.before(FollowMaps));
    }
}

/// Shows the [`VoxpadRun`], whoever starts it and moves it on.
pub fn show_runs(app: &mut App) {
    let poses = (machinery::rest, machinery::pose)
        .chain()
        .after(pieces::update)
        .before(piece_meshes::update);
    app.add_systems(
        PostUpdate,
        (poses, sea::follow_run.before(FollowSeas).before(drift), run::share_land)
            .in_set(FollowMaps),
    );
    if app.get_sub_app(RenderApp).is_some() {
        let cast = (actors::cast, actors::pose_hero, actors::pose_triggers, actors::pose_sparks);
        let systems = (
            cast.chain().after(pieces::update),
            actors::show_zones.after(actors::cast),
            sea::cloud_the_view,
        );
        app.add_plugins(paint::plugin)
            .init_resource::<models::Models>()
            .add_systems(PostUpdate, systems.in_set(FollowMaps));
    }
}
