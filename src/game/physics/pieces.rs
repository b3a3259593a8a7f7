//! Makes each gate and mover a kinematic body, with a collider of its blocks.

use avian3d::prelude::{Collider, ColliderDisabled, RigidBody};
use bevy::prelude::*;

use super::VoxpadCollision;
use super::colliders::MapCollider;
use crate::game::pieces::{Ajar, PieceBlocks};

type Candidate<'a> =
    (Entity, Ref<'a, PieceBlocks>, &'a ChildOf, Has<Ajar>, Has<ColliderDisabled>, Has<Collider>);

pub(super) fn update(
    mut commands: Commands,
    pieces: Query<Candidate>,
    maps: Query<Ref<VoxpadCollision>>,
) {
    for (entity, own, owner, is_ajar, is_disabled, has_collider) in &pieces {
        let Ok(collision) = maps.get(own.map) else { continue };
        let is_off = *collision == VoxpadCollision::Off;
        let is_due = !is_off && !has_collider && (own.is_added() || collision.is_changed());
        if let Some(shape) = is_due.then(|| MapCollider::of_piece(&own.piece.blocks)).flatten() {
            commands.entity(owner.parent()).try_insert_if_new(RigidBody::Kinematic);
            commands.entity(entity).try_insert(shape);
        }
        match (is_off || is_ajar, is_disabled) {
            (true, false) => _ = commands.entity(entity).try_insert(ColliderDisabled),
            (false, true) => _ = commands.entity(entity).try_remove::<ColliderDisabled>(),
            _ => {}
        }
    }
}
