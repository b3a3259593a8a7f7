//! The Bevy plugin that games use. The editor draws its map with it too.

mod asset;
mod attach;
mod chunks;
mod fields;
mod floats;
mod fog;
mod found;
mod light;
mod looks;
mod marker;
mod markers;
mod material;
mod material_order;
mod own_materials;
mod parted;
#[cfg(feature = "avian")]
mod physics;
mod piece_meshes;
mod pieces;
mod play;
mod project;
mod props;
mod quads;
mod query;
mod ready;
mod sea;
mod shader_flags;
mod shown;
mod surroundings;
mod textures;

use bevy::asset::AssetEventSystems;
use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy::render::RenderApp;

pub use crate::light::Daylight;
pub use attach::VoxpadAppExt;
pub use chunks::{DrawSettings, DrawnChunks};
pub use fields::{Linked, MarkerMismatch};
pub use found::{BlockHit, FoundBlock};
pub use light::Light;
pub use marker::VoxpadMarker;
pub use material::Shading;
pub use own_materials::VoxpadBlockMaterials;
pub use parted::{KnownParts, PartedMaps};
#[cfg(feature = "avian")]
pub use physics::{Buoyant, VoxpadCollision, VoxpadPhysicsPlugin};
pub use play::{PlayEvent, VoxpadPlay, VoxpadPlayPlugin, VoxpadRun, show_runs};
pub use project::VoxpadProject;
pub use props::{DrawnProp, OwnFloatModel, OwnPropModel};
pub use quads::{DrawnTriangles, ShownMeshes};
pub use query::{VoxpadMaps, VoxpadMapsMut};
pub use ready::VoxpadReady;
pub use sea::{DrawnSea, MapSea, VoxpadSeas, murk};
pub use shader_flags::set_flags;
pub use shown::VoxpadMap;
pub use surroundings::{DrawnSurroundings, MapLand, VoxpadFocus, VoxpadViewDistance};

use shown::FollowMaps;

/// Loads `.voxpad.ron` files as [`Map`](crate::Map) assets, and draws every [`VoxpadMap`].
///
/// Add it after Bevy's own plugins. In an app with no renderer, such as a server with
/// `MinimalPlugins`, `AssetPlugin` and `TransformPlugin`, it does everything but draw.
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
        app.register_required_components::<VoxpadMap, DrawnChunks>()
            .register_required_components::<VoxpadMap, MapLand>()
            .register_required_components::<VoxpadMap, light::MapLight>()
            .register_required_components::<VoxpadMap, markers::SpawnedMarkers>()
            .register_required_components::<VoxpadMap, pieces::SpawnedPieces>()
            .register_required_components::<VoxpadMap, ready::Readiness>()
            .add_message::<MarkerMismatch>()
            .init_resource::<KnownParts>()
            .add_plugins((asset::plugin, sea::plugin, floats::plugin))
            .init_resource::<DrawSettings>()
            .init_resource::<attach::Attachments>()
            .configure_sets(
                PostUpdate,
                FollowMaps
                    .before(AssetEventSystems)
                    .before(TransformSystems::Propagate)
                    .before(VisibilitySystems::VisibilityPropagate),
            )
            .add_systems(PreUpdate, project::show_level)
            .add_observer(markers::clear)
            .add_systems(Last, (ready::announce, parted::forget_unloaded))
            .add_systems(
                PostUpdate,
                (markers::update, markers::relink, pieces::update).chain().in_set(FollowMaps),
            );
        if app.get_sub_app(RenderApp).is_some() {
            app.add_plugins((drawing, sea::drawing, props::drawing));
        } else {
            app.add_systems(PostUpdate, light::work_out.in_set(FollowMaps));
        }
    }
}

/// All that needs a renderer.
fn drawing(app: &mut App) {
    app.add_plugins((fog::plugin, material::plugin, quads::plugin, surroundings::drawing))
        .insert_resource(ready::Draws)
        .register_required_components::<pieces::PieceBlocks, piece_meshes::DrawnPiece>()
        .add_observer(chunks::clear)
        .add_systems(
            PostUpdate,
            (
                (
                    chunks::update,
                    light::share_with_meshes,
                    piece_meshes::update.after(pieces::update),
                )
                    .chain(),
                quads::publish.after(piece_meshes::update).after(surroundings::update),
            )
                .in_set(FollowMaps),
        );
}
