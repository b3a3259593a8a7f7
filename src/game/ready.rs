//! Says when a level can be played.

use bevy::prelude::*;

use super::VoxpadMap;
use super::chunks::DrawnChunks;
use super::piece_meshes::DrawnPiece;
use super::pieces::PieceBlocks;
use crate::map::Map;

/// Triggered on a [`VoxpadMap`]'s entity when its map has loaded, its markers have their entities,
/// its blocks have their meshes, and any physics has its colliders. It comes once for each map that
/// the entity is given, and not again after a reload or a change.
///
/// ```no_run
/// use bevy::prelude::*;
///
/// fn lift_curtain(ready: On<voxpad::VoxpadReady>, mut commands: Commands) {
///     commands.entity(ready.entity).insert(Visibility::Visible);
/// }
/// ```
#[derive(EntityEvent, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct VoxpadReady {
    /// The entity that has the [`VoxpadMap`].
    pub entity: Entity,
}

#[derive(Component, Default)]
pub(super) struct Readiness {
    pub awaits_collider: bool,
    announced: Option<AssetId<Map>>,
}

impl Readiness {
    pub fn is_ready(&self, shown: &VoxpadMap) -> bool {
        self.announced == Some(shown.handle().id())
    }
}

/// Present in an app that has a renderer.
#[derive(Resource)]
pub(super) struct Draws;

pub(super) fn announce(
    mut commands: Commands,
    mut shown_maps: Query<(Entity, &VoxpadMap, &DrawnChunks, &mut Readiness)>,
    pieces: Query<(&PieceBlocks, &DrawnPiece)>,
    (maps, draws): (Res<Assets<Map>>, Option<Res<Draws>>),
) {
    for (entity, shown, drawn, mut readiness) in &mut shown_maps {
        let Some(map) = maps.get(shown.handle()).filter(|_| !readiness.is_ready(shown)) else {
            continue;
        };
        let mut own = pieces.iter().filter(|(piece, _)| piece.map == entity);
        let is_drawn = drawn.is_settled(map) && own.all(|(_, drawn)| drawn.0.is_some());
        if (is_drawn || draws.is_none()) && !readiness.awaits_collider {
            readiness.announced = Some(shown.handle().id());
            commands.trigger(VoxpadReady { entity });
        }
    }
}
