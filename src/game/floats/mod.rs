//! Moves the entities of `float` markers with the sea, and draws their crates and boats.
//!
//! Such an entity stands at the middle of its hull.

mod drawing;
mod models;

use bevy::prelude::*;

pub(super) use drawing::plugin as drawing;

use super::sea::{FollowSeas, MapSea};
use super::{FollowMaps, VoxpadMarker, markers};
use crate::water::{FloatModel, Hull};

pub(super) fn plugin(app: &mut App) {
    let order = (launch, drift).chain().after(markers::update).after(FollowSeas);
    app.add_systems(PostUpdate, order.in_set(FollowMaps));
}

/// On the entity of a `float` marker: the game draws it, so it gets no crate or boat.
///
/// The entity stands at the middle of the hull, which is a cube of 0.875 blocks for a crate, and
/// 1.75 wide, 0.75 high and 3.75 long for a boat.
///
/// ```no_run
/// use bevy::prelude::*;
/// use voxpad::{OwnFloatModel, VoxpadAppExt, VoxpadPlugin};
///
/// #[derive(Component, Clone)]
/// struct Barrel;
///
/// App::new()
///     .add_plugins((DefaultPlugins, VoxpadPlugin::default()))
///     .attach_to_markers("float", (Barrel, OwnFloatModel))
///     .run();
/// ```
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct OwnFloatModel;

/// What a `float` marker asks for.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Afloat {
    pub model: FloatModel,
    pub hull: Hull,
}

/// How a float is moved.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Mover {
    /// Not yet: the water is not ready.
    Nothing,
    Floats,
    #[cfg(feature = "avian")]
    Physics,
}

fn launch(mut commands: Commands, markers: Query<(Entity, &VoxpadMarker), Changed<VoxpadMarker>>) {
    for (entity, marker) in &markers {
        if let Some(model) = FloatModel::of(marker) {
            let afloat = Afloat { model, hull: model.hull(marker) };
            commands.entity(entity).try_insert(afloat).try_insert_if_new(Mover::Nothing);
        }
    }
}

fn drift(
    mut floats: Query<(&VoxpadMarker, &mut Mover, &mut Transform)>,
    mut seas: Query<&mut MapSea>,
) {
    for (marker, mut mover, mut transform) in &mut floats {
        if !matches!(*mover, Mover::Nothing | Mover::Floats) {
            continue;
        }
        let Ok(mut sea) = seas.get_mut(marker.map_entity()) else { continue };
        if let Some(motion) = sea.float(marker.id()) {
            mover.set_if_neq(Mover::Floats);
            let (translation, rotation) = (motion.position, motion.rotation);
            transform.set_if_neq(Transform { translation, rotation, ..*transform });
        }
    }
}
