//! Physics with avian3d: one collider for each map, and a sensor for each marker.
//!
//! Invariants: no step of the simulation sees a map's blocks as they were before a change, or misses
//! a map that is loading; the borders between a collider's pieces push nothing.

mod buoyancy;
mod colliders;
mod land;
mod pieces;
mod props;
mod seams;
mod sensors;
mod shape;

use avian3d::collision::narrow_phase::NarrowPhaseSystems;
use avian3d::prelude::{PhysicsSchedule, PhysicsSystems};
use bevy::ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use bevy::prelude::*;

pub use buoyancy::Buoyant;
pub use colliders::VoxpadCollision;

use super::VoxpadMap;

/// Makes every [`VoxpadMap`] solid for avian3d, and gives its markers sensors.
///
/// The map's own entity gets a `Collider`, and `RigidBody::Static` unless it has a body, so that is
/// where `Friction` and `CollisionLayers` go. A body that touches the map has one contact pair with
/// it, however many blocks it rests on. Around an endless map, it also holds the land that is near
/// any body that is not static.
///
/// A marker's entity gets a `Sensor` that covers its cells and sends collision events, unless the
/// game gives it a `Collider` or a `RigidBody` of its own. A `float` marker becomes a [`Buoyant`]
/// body instead, and a gate or a mover a kinematic one, whose child has a collider of its blocks. A marker with such a sensor also gets a child with a box collider, if its prop is solid.
///
/// ```no_run
/// use avian3d::prelude::*;
/// use bevy::prelude::*;
/// use voxpad::{VoxpadMarker, VoxpadPhysicsPlugin, VoxpadPlugin};
///
/// fn collect(touch: On<CollisionStart>, markers: Query<&VoxpadMarker>, mut commands: Commands) {
///     if markers.get(touch.collider1).is_ok_and(|marker| marker.kind() == "pickup") {
///         commands.entity(touch.collider1).try_despawn();
///     }
/// }
///
/// App::new()
///     .add_plugins((DefaultPlugins, PhysicsPlugins::default()))
///     .add_plugins((VoxpadPlugin::default(), VoxpadPhysicsPlugin::default()))
///     .add_observer(collect)
///     .run();
/// ```
#[derive(Debug)]
pub struct VoxpadPhysicsPlugin {
    schedule: InternedScheduleLabel,
}

impl VoxpadPhysicsPlugin {
    /// For a game that gave `PhysicsPlugins::new` another schedule than `FixedPostUpdate`.
    pub fn new(schedule: impl ScheduleLabel) -> Self {
        Self { schedule: schedule.intern() }
    }
}

impl Default for VoxpadPhysicsPlugin {
    fn default() -> Self {
        Self::new(FixedPostUpdate)
    }
}

impl Plugin for VoxpadPhysicsPlugin {
    fn build(&self, app: &mut App) {
        use PhysicsSystems::{First, Prepare, StepSimulation, Writeback};
        let is_ready = || resource_equals(colliders::Waiting(false));
        app.register_required_components::<VoxpadMap, VoxpadCollision>()
            .init_resource::<colliders::Waiting>()
            .add_plugins(buoyancy::plugin)
            .add_observer(colliders::clear)
            .add_observer(sensors::yield_to_body)
            .add_systems(Last, (colliders::follow_bodies, colliders::start_early).chain())
            .add_systems(PostUpdate, colliders::hold_back)
            .add_systems(
                self.schedule,
                (
                    (colliders::follow_bodies, colliders::update).chain(),
                    (pieces::update, sensors::update, props::update).chain(),
                )
                    .in_set(First),
            )
            .configure_sets(self.schedule, Prepare.run_if(is_ready()))
            .configure_sets(self.schedule, StepSimulation.run_if(is_ready()))
            .configure_sets(self.schedule, Writeback.run_if(is_ready()))
            .add_systems(
                PhysicsSchedule,
                seams::smooth.in_set(NarrowPhaseSystems::Last).ambiguous_with_all(),
            );
    }
}
