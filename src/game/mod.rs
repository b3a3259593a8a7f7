//! The Bevy plugin that games use. The editor draws its map with it too.

mod asset;
mod chunks;
mod material;
mod textures;

use bevy::asset::AssetEventSystems;
use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;

pub use crate::light::Daylight;
pub use chunks::{DrawSettings, DrawnChunks};

use crate::map::Map;

/// Loads `.voxpad.ron` files as [`Map`] assets, and draws every [`VoxpadMap`].
///
/// Add it after Bevy's own plugins.
///
/// ```no_run
/// use bevy::prelude::*;
/// use voxpad::{VoxpadMap, VoxpadPlugin};
///
/// fn spawn_level(mut commands: Commands, assets: Res<AssetServer>) {
///     commands.spawn(VoxpadMap::new(assets.load("castle.voxpad.ron")));
/// }
///
/// App::new().add_plugins((DefaultPlugins, VoxpadPlugin::default())).add_systems(Startup, spawn_level).run();
/// ```
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct VoxpadPlugin {}

impl Plugin for VoxpadPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((asset::plugin, material::plugin))
            .init_resource::<DrawSettings>()
            .add_observer(chunks::clear)
            .add_systems(
                PostUpdate,
                chunks::update
                    .before(AssetEventSystems)
                    .before(TransformSystems::Propagate)
                    .before(VisibilitySystems::VisibilityPropagate),
            );
    }
}

/// Draws a map at this entity's transform, once the map has loaded. Its chunks are children.
#[derive(Component, Clone, Debug)]
#[require(Transform, Visibility, DrawnChunks)]
pub struct VoxpadMap(Handle<Map>);

impl VoxpadMap {
    /// Shows the map behind `handle`.
    pub fn new(handle: Handle<Map>) -> Self {
        Self(handle)
    }

    /// The map, to look up in `Assets<Map>`.
    pub fn handle(&self) -> &Handle<Map> {
        &self.0
    }
}
