//! Keeps each map's collider in step with its blocks.
//!
//! A rebuild starts on a worker in the frame of the change. The next step of the simulation waits
//! for a small one; for a large one, steps are left out, so that frames go on.

use std::sync::Arc;

use avian3d::parry::bounding_volume::{Aabb, BoundingVolume};
use avian3d::parry::shape::SharedShape;
use avian3d::prelude::{Collider, ColliderAabb, ColliderOf, RigidBody, Sleeping, WakeBody};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::land::{LandPatch, Movers};
use super::shape::{Assembly, ColliderPart, ColliderParts, MapShape, PartSource};
use crate::collide::ShapeCache;
use crate::game::parted::PartedMaps;
use crate::game::ready::Readiness;
use crate::game::{DrawSettings, MapLand, VoxpadMap};
use crate::map::{ChunkPos, Map};
use crate::workers::{Job, Waker};

/// A change to this many chunks is small.
const FEW_CHUNKS: usize = 27;

/// How a [`VoxpadMap`] takes part in physics.
///
/// ```no_run
/// use bevy::prelude::*;
/// use voxpad::{VoxpadCollision, VoxpadMap};
///
/// fn spawn_skyline(mut commands: Commands, assets: Res<AssetServer>) {
///     commands.spawn((VoxpadMap::new(assets.load("skyline.voxpad.ron")), VoxpadCollision::Off));
/// }
/// ```
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[require(MapCollider)]
#[non_exhaustive]
pub enum VoxpadCollision {
    /// The simulation stands still while the map loads or a large change is worked in, so that
    /// nothing falls through it.
    #[default]
    Awaited,
    /// The simulation goes on meanwhile, as suits the next level, far from any body.
    Background,
    /// No collider and no sensors, for scenery.
    Off,
}

/// Whether this step of the simulation is left out, because a collider is not ready.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Waiting(pub bool);

/// What goes to the worker with each rebuild, and comes back.
struct ColliderBuilder {
    cache: ShapeCache<ColliderParts>,
    patch: LandPatch,
    assembly: Assembly,
    changed: Vec<ChunkPos>,
}

impl ColliderBuilder {
    fn new() -> Self {
        let cache = ShapeCache::new(ColliderPart::of_pieces);
        Self {
            cache,
            patch: LandPatch::default(),
            assembly: Assembly::default(),
            changed: Vec::new(),
        }
    }

    fn rebuild(&mut self, map: &Map, patch: LandPatch) {
        let mut chunks = patch.changes_from(&self.patch);
        self.patch = patch;
        let changed = self.cache.settle(map).into_iter();
        chunks.extend(changed.map(|pos| (PartSource::Map(pos), self.cache.get(pos).cloned())));
        if !chunks.is_empty() {
            self.assembly.exchange(&chunks);
            self.changed.extend(chunks.iter().map(|(source, _)| source.chunk()));
        }
    }
}

#[derive(Component, Default)]
pub(super) struct MapCollider {
    /// The shape that the entity's `Collider` has.
    shape: Option<Arc<MapShape>>,
    workshop: Option<ColliderBuilder>,
    job: Option<Job<ColliderBuilder>>,
    /// The map of the latest rebuild, finished or not.
    ordered: Option<Map>,
    /// The surroundings that bodies need, and those of the latest rebuild.
    patch: LandPatch,
    ordered_patch: LandPatch,
    /// Whether steps are left out for the latest rebuild, and not held up.
    is_long: bool,
    /// Whether the entity has had the shape of a loaded map.
    is_given: bool,
}

impl MapCollider {
    /// For a gate or a mover, which is small enough to build at once, and never changes.
    pub fn of_piece(blocks: &Map) -> Option<(Self, Collider)> {
        let mut workshop = ColliderBuilder::new();
        workshop.rebuild(blocks, LandPatch::default());
        let shape = workshop.assembly.shape()?.clone();
        Some((Self { shape: Some(shape.clone()), ..default() }, SharedShape(shape).into()))
    }

    pub fn shape(&self) -> Option<&MapShape> {
        self.shape.as_deref()
    }

    /// Takes in a finished rebuild, and starts one if `map` needs it.
    fn order(&mut self, map: &Map, waker: &Waker) {
        if let Some(workshop) = self.job.as_mut().and_then(Job::poll) {
            (self.workshop, self.job) = (Some(workshop), None);
        }
        if self.job.is_some() {
            return;
        }
        let changed = self.ordered.as_ref().and_then(|old| few_changes(old, map));
        // Never two long ones in a row: a map that keeps changing would stop the simulation.
        self.is_long = changed.is_none() && !self.is_long;
        if self.ordered.as_ref().is_none_or(|old| old.revision() != map.revision()) {
            self.ordered = Some(map.clone());
        }
        if changed != Some(0) || self.patch != self.ordered_patch {
            self.ordered_patch = self.patch.clone();
            let patch = self.patch.clone();
            let (map, mut workshop) =
                (map.clone(), self.workshop.take().unwrap_or_else(ColliderBuilder::new));
            self.job = Some(Job::spawn(waker, move || {
                workshop.rebuild(&map, patch);
                workshop
            }));
        }
    }

    /// Whether the workshop has the shape of `map`, after waiting for any short rebuild.
    fn catch_up(&mut self, map: &Map, waker: &Waker) -> bool {
        loop {
            self.order(map, waker);
            match self.job.take_if(|_| !self.is_long) {
                Some(job) => self.workshop = job.wait(),
                None => return self.job.is_none(),
            }
        }
    }
}

/// The number of chunks that differ, if it is small and cheap to find.
fn few_changes(old: &Map, new: &Map) -> Option<usize> {
    if old.revision() == new.revision() {
        return Some(0);
    }
    let is_edited_clone = old.bounds() == new.bounds() && Arc::ptr_eq(old.types(), new.types());
    let count = is_edited_clone.then(|| new.chunks_changed_from(old).take(FEW_CHUNKS + 1).count());
    count.filter(|&count| count <= FEW_CHUNKS)
}

pub(super) fn follow_bodies(
    mut shown_maps: Query<(&VoxpadMap, &MapLand, &mut MapCollider, &GlobalTransform)>,
    maps: PartedMaps,
    movers: Movers,
) {
    for (shown, known, mut collider, at) in &mut shown_maps {
        let land = maps.get(shown).and_then(|map| known.around(&map.fixed));
        collider.patch = collider.patch.following(land, &movers, at);
    }
}

/// Lets the workers rebuild while the frame is drawn.
pub(super) fn start_early(
    mut shown_maps: Query<(&VoxpadMap, &VoxpadCollision, &mut MapCollider)>,
    maps: PartedMaps,
    settings: Res<DrawSettings>,
) {
    for (shown, collision, mut collider) in &mut shown_maps {
        if let Some(map) = maps.get(shown).filter(|_| *collision != VoxpadCollision::Off) {
            collider.order(&map.fixed, &settings.waker);
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Sleepers<'w, 's> {
    colliders: Query<'w, 's, (&'static ColliderAabb, &'static ColliderOf)>,
    asleep: Query<'w, 's, (), With<Sleeping>>,
}

impl Sleepers<'_, '_> {
    /// avian wakes nothing when a shape changes.
    fn wake_near(&self, chunks: &[ChunkPos], at: &GlobalTransform, commands: &mut Commands) {
        let in_world = |pos: &ChunkPos| {
            let corners = pos.region().corners().map(|corner| at.transform_point(corner.as_vec3()));
            Aabb::from_points(corners).loosened(0.1)
        };
        let changed: Vec<_> = chunks.iter().map(in_world).collect();
        for (bounds, of) in self.colliders.iter().filter(|(_, of)| self.asleep.contains(of.body)) {
            if changed.iter().any(|chunk| chunk.intersects(&Aabb::new(bounds.min, bounds.max))) {
                commands.queue_silenced(WakeBody(of.body));
            }
        }
    }
}

pub(super) fn update(
    mut commands: Commands,
    mut shown_maps: Query<(
        Entity,
        &VoxpadMap,
        &VoxpadCollision,
        &mut MapCollider,
        &GlobalTransform,
    )>,
    (maps, server): (PartedMaps, Res<AssetServer>),
    settings: Res<DrawSettings>,
    sleepers: Sleepers,
    mut waiting: ResMut<Waiting>,
) {
    waiting.0 = false;
    for (entity, shown, &collision, mut collider, at) in &mut shown_maps {
        if collision == VoxpadCollision::Off {
            remove(&mut collider, commands.entity(entity));
            continue;
        }
        let is_ready = match maps.get(shown) {
            Some(map) => collider.catch_up(&map.fixed, &settings.waker),
            None => !server.load_state(shown.handle()).is_loading(),
        };
        collider.is_given = is_ready && maps.whole(shown).is_some();
        waiting.0 |= !is_ready && collision == VoxpadCollision::Awaited;
        let MapCollider { shape, workshop: Some(workshop), .. } = &mut *collider else { continue };
        let changed = std::mem::take(&mut workshop.changed);
        if !changed.is_empty() {
            *shape = workshop.assembly.shape().cloned();
            match shape.clone() {
                Some(shape) => drop(commands.entity(entity).queue_silenced(give(shape))),
                None => drop(commands.entity(entity).try_remove::<Collider>()),
            }
            sleepers.wake_near(&changed, at, &mut commands);
        }
    }
}

/// A level is not ready before its collider is.
pub(super) fn hold_back(mut shown_maps: Query<(&VoxpadCollision, &MapCollider, &mut Readiness)>) {
    for (&collision, collider, mut readiness) in &mut shown_maps {
        readiness.awaits_collider = collision != VoxpadCollision::Off && !collider.is_given;
    }
}

/// In place, since a `Collider` that is inserted anew is taken out of the broad phase first.
fn give(shape: Arc<MapShape>) -> impl EntityCommand<Out = ()> {
    move |mut entity: EntityWorldMut| {
        if !entity.contains::<RigidBody>() {
            entity.insert(RigidBody::Static);
        }
        // On insertion avian also applies a scale that rounding may have left just off one.
        entity.insert_if_new(Collider::default());
        if let Some(mut collider) = entity.get_mut::<Collider>() {
            *collider = SharedShape(shape).into();
        }
    }
}

fn remove(collider: &mut MapCollider, mut entity: EntityCommands) {
    if std::mem::take(collider).shape.is_some() {
        entity.try_remove::<Collider>();
    }
}

/// Takes the collider away when the component goes but its entity stays.
pub(super) fn clear(
    removed: On<Remove, VoxpadMap>,
    mut commands: Commands,
    mut colliders: Query<&mut MapCollider>,
) {
    if let Ok(mut collider) = colliders.get_mut(removed.entity) {
        remove(&mut collider, commands.entity(removed.entity));
    }
}
