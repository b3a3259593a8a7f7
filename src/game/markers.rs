//! Keeps a child entity for each marker of a shown map.
//!
//! Invariant: an entity is touched only when its marker changes. So what a game did to it, moving
//! or despawning it included, outlasts a reload and any change to blocks.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;

use super::attach::Attachments;
use super::{VoxpadMap, VoxpadMarker};
use crate::map::{Map, Marker, MarkerId, Markers, Prop};

/// The prop of a marker's kind.
#[derive(Component)]
pub(super) struct MarkerProp(pub Prop);

/// The markers that were last seen in a map, and their entities, which may have been despawned.
#[derive(Component, Default)]
pub(super) struct SpawnedMarkers {
    seen: Option<(AssetId<Map>, Arc<Markers>)>,
    entities: HashMap<MarkerId, Entity>,
}

impl SpawnedMarkers {
    pub fn entity(&self, id: MarkerId) -> Option<Entity> {
        self.entities.get(&id).copied()
    }

    fn targets(&self, marker: &Marker, is_alive: impl Fn(Entity) -> bool) -> Vec<Option<Entity>> {
        marker.links().map(|(_, id)| self.entity(id).filter(|&entity| is_alive(entity))).collect()
    }

    /// Despawns the entities of markers that are gone, and finds or spawns those that are due.
    fn follow<'a>(
        &mut self,
        old: &Markers,
        new: &'a Markers,
        is_alive: impl Fn(Entity) -> bool,
        commands: &mut Commands,
    ) -> Vec<Due<'a>> {
        // A marker of another kind starts afresh, without the old kind's components.
        for marker in old.iter() {
            if new.get(marker.id()).is_none_or(|new| new.kind() != marker.kind())
                && let Some(entity) = self.entities.remove(&marker.id())
            {
                commands.entity(entity).try_despawn();
            }
        }
        let mut due = Vec::new();
        for marker in new.iter() {
            let old = old.get(marker.id());
            if old.is_some_and(|old| std::ptr::eq(old, marker) || old == marker) {
                continue;
            }
            let kept = self.entity(marker.id()).filter(|&entity| is_alive(entity));
            let entity = kept.unwrap_or_else(|| commands.spawn_empty().id());
            self.entities.insert(marker.id(), entity);
            let place = |marker: &Marker| (marker.region(), marker.yaw());
            let has_moved = kept.and(old).is_none_or(|old| place(old) != place(marker));
            due.push(Due { marker, entity, has_moved });
        }
        due
    }

    /// Gives their props to the entities that are due, and to those whose kind has another now.
    fn give_props(
        &self,
        old: &Markers,
        new: &Markers,
        is_due: impl Fn(Entity) -> bool,
        commands: &mut Commands,
    ) {
        let has_new_kinds = old.kinds() != new.kinds();
        for (marker, entity) in new.iter().filter_map(|it| Some((it, self.entity(it.id())?))) {
            if (is_due(entity) || has_new_kinds && old.prop_of(marker) != new.prop_of(marker))
                && let Ok(mut entity) = commands.get_entity(entity)
            {
                match new.prop_of(marker) {
                    Some(prop) => entity.try_insert(MarkerProp(prop.clone())),
                    None => entity.try_remove::<MarkerProp>(),
                };
            }
        }
    }

    fn clear(&mut self, commands: &mut Commands) {
        for entity in std::mem::take(self).entities.into_values() {
            commands.entity(entity).try_despawn();
        }
    }
}

/// A marker that is new or has changed.
struct Due<'a> {
    marker: &'a Marker,
    entity: Entity,
    has_moved: bool,
}

pub(super) fn update(
    mut commands: Commands,
    mut shown_maps: Query<(Entity, &VoxpadMap, &mut SpawnedMarkers)>,
    alive: Query<(), With<VoxpadMarker>>,
    maps: Res<Assets<Map>>,
    attachments: Res<Attachments>,
) {
    for (parent, shown, mut spawned) in &mut shown_maps {
        let Some(map) = maps.get(shown.handle()) else { continue };
        let (asset, new) = (shown.handle().id(), map.marker_set());
        match &spawned.seen {
            Some((seen, _)) if *seen != asset => spawned.clear(&mut commands),
            Some((_, old)) if Arc::ptr_eq(old, new) => continue,
            _ => {}
        }
        let old = spawned.seen.replace((asset, new.clone())).map(|(_, old)| old);
        let old = old.unwrap_or_default();
        let due = spawned.follow(&old, new, |entity| alive.contains(entity), &mut commands);
        let mut fresh: Vec<_> = due.iter().map(|due| due.entity).collect();
        fresh.sort_unstable();
        let is_alive = |entity| alive.contains(entity) || fresh.binary_search(&entity).is_ok();
        let mut made = Vec::new();
        for &Due { marker, entity, has_moved } in &due {
            let mut entity = commands.entity(entity);
            if has_moved {
                let at = Transform::from_translation(marker.position());
                entity.try_insert((at.with_rotation(marker.rotation()), ChildOf(parent)));
            }
            let name = if marker.name().is_empty() { marker.kind() } else { marker.name() };
            let targets = spawned.targets(marker, is_alive);
            let own = VoxpadMarker { marker: marker.clone(), map: parent, targets };
            made.push((entity.try_insert((Name::new(name.to_owned()), own.clone())).id(), own));
        }
        let is_due = |entity| fresh.binary_search(&entity).is_ok();
        spawned.give_props(&old, new, is_due, &mut commands);
        // Last, so that a game's observers find whole markers at the far end of links.
        for (entity, marker) in made {
            attachments.attach(&marker, &mut commands.entity(entity));
        }
    }
}

/// Mends the links of unchanged markers after others have come or gone.
pub(super) fn relink(
    mut gone: RemovedComponents<VoxpadMarker>,
    shown_maps: Query<Ref<SpawnedMarkers>>,
    mut markers: Query<&mut VoxpadMarker>,
    alive: Query<(), With<VoxpadMarker>>,
) {
    if gone.read().count() == 0 && !shown_maps.iter().any(|spawned| spawned.is_changed()) {
        return;
    }
    for mut marker in markers.iter_mut().filter(|marker| !marker.targets.is_empty()) {
        let Ok(spawned) = shown_maps.get(marker.map) else { continue };
        let targets = spawned.targets(&marker, |entity| alive.contains(entity));
        if marker.targets != targets {
            marker.targets = targets;
        }
    }
}

/// Takes the markers away when the component goes but its entity stays.
pub(super) fn clear(
    removed: On<Remove, VoxpadMap>,
    mut commands: Commands,
    mut spawned: Query<&mut SpawnedMarkers>,
) {
    if let Ok(mut spawned) = spawned.get_mut(removed.entity) {
        spawned.clear(&mut commands);
    }
}
