//! A child of each gate's and mover's entity, which holds its blocks.

use std::sync::{Arc, Weak};

use bevy::prelude::*;

use super::markers::SpawnedMarkers;
use super::parted::PartedMaps;
use super::{VoxpadMap, VoxpadMarker};
use crate::map::Marker;
use crate::play::{Parted, Piece};

/// Its own coordinates are those of the map, so it undoes the place that its marker was built at.
#[derive(Component)]
#[require(Transform, Visibility)]
pub(super) struct PieceBlocks {
    pub piece: Piece,
    pub map: Entity,
    pub at_rest: Transform,
}

/// On the marker: that child.
#[derive(Component)]
pub(super) struct HasPiece(pub Entity);

/// On the blocks of a gate that is open, which stop nothing.
#[derive(Component)]
pub(super) struct Ajar;

/// What the pieces of a map were last made from.
#[derive(Component, Default)]
pub(super) struct SpawnedPieces(Weak<Parted>);

pub(super) fn update(
    mut commands: Commands,
    mut shown_maps: Query<(Entity, &VoxpadMap, &SpawnedMarkers, &mut SpawnedPieces)>,
    markers: Query<(Entity, &VoxpadMarker, Option<&HasPiece>)>,
    pieces: Query<(&PieceBlocks, &ChildOf)>,
    maps: PartedMaps,
) {
    for (map, shown, spawned, mut last) in &mut shown_maps {
        let Some(parted) = maps.get(shown) else { continue };
        if std::mem::replace(&mut last.0, Arc::downgrade(&parted)).ptr_eq(&last.0) {
            continue;
        }
        let is_gone =
            |old: &PieceBlocks| old.map == map && parted.piece(old.piece.marker).is_none();
        for (_, owner) in pieces.iter().filter(|(old, _)| is_gone(old)) {
            if let Ok((owner, _, Some(child))) = markers.get(owner.parent()) {
                commands.entity(child.0).try_despawn();
                commands.entity(owner).try_remove::<HasPiece>();
            }
        }
        for piece in &parted.pieces {
            let found = spawned.entity(piece.marker).and_then(|entity| markers.get(entity).ok());
            let Some((owner, marker, child)) = found else { continue };
            let at_rest = undoing(marker);
            let old = child.and_then(|child| pieces.get(child.0).ok());
            if old.is_some_and(|(old, _)| old.at_rest == at_rest && old.piece.has_blocks_of(piece))
            {
                continue;
            }
            child.into_iter().for_each(|child| commands.entity(child.0).try_despawn());
            let blocks = PieceBlocks { piece: piece.clone(), map, at_rest };
            let child = commands.spawn((blocks, at_rest, ChildOf(owner))).id();
            commands.entity(owner).try_insert(HasPiece(child));
        }
    }
}

fn undoing(marker: &Marker) -> Transform {
    let rotation = marker.rotation().inverse();
    Transform::from_translation(rotation * -marker.position()).with_rotation(rotation)
}
