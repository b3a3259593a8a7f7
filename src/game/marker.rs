//! The component of a marker's entity.

use std::ops::Deref;

use bevy::prelude::*;

use crate::map::Marker;

/// One marker of a map, on a child of the [`VoxpadMap`](super::VoxpadMap). It dereferences to its [`Marker`].
///
/// The entity also has a `Name`, which is the marker's or else its kind's, and a `Transform` that
/// stands at [`Marker::position`] and whose `forward()` is the marker's facing. The blocks of a
/// gate or a mover are its child, so move, hide or despawn this entity to do that to them.
///
/// ```no_run
/// use bevy::prelude::*;
/// use voxpad::VoxpadMarker;
///
/// fn pull_levers(mut commands: Commands, markers: Query<&VoxpadMarker>) {
///     for lever in markers.iter().filter(|marker| marker.kind() == "lever") {
///         if let Some(door) = lever.linked("opens") {
///             commands.entity(door).despawn();
///         }
///     }
/// }
/// ```
#[derive(Component, Clone, Debug)]
#[require(Transform, Visibility)]
pub struct VoxpadMarker {
    pub(super) marker: Marker,
    pub(super) map: Entity,
    /// In the order of the marker's links.
    pub(super) targets: Vec<Option<Entity>>,
}

impl VoxpadMarker {
    /// The entity that has the [`VoxpadMap`](super::VoxpadMap).
    pub fn map_entity(&self) -> Entity {
        self.map
    }

    /// The entity that a link property leads to. `None` if the link is unset or broken, and from
    /// the frame after the game despawns that entity.
    pub fn linked(&self, property: &str) -> Option<Entity> {
        self.all_linked(property).next()
    }

    /// The same for each link of a list, leaving out those that lead nowhere.
    pub fn all_linked(&self, property: &str) -> impl Iterator<Item = Entity> {
        let links = self.marker.links().zip(&self.targets);
        links.filter(move |((name, _), _)| *name == property).filter_map(|(_, target)| *target)
    }
}

impl Deref for VoxpadMarker {
    type Target = Marker;

    fn deref(&self) -> &Marker {
        &self.marker
    }
}
