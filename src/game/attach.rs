//! A game's own components for each kind of marker.

use std::collections::HashMap;

use bevy::prelude::*;
use serde::de::DeserializeOwned;

use super::{VoxpadMarker, fields};
use crate::map::Marker;

type Attach = Box<dyn Fn(&VoxpadMarker, &mut EntityCommands) + Send + Sync>;

/// By kind, in the order in which they were added.
#[derive(Resource, Default)]
pub(super) struct Attachments(HashMap<String, Vec<Attach>>);

impl Attachments {
    pub fn attach(&self, marker: &VoxpadMarker, entity: &mut EntityCommands) {
        self.0.get(marker.kind()).into_iter().flatten().for_each(|attach| attach(marker, entity));
    }
}

/// Gives the entities of markers a game's own components, by kind.
///
/// They are inserted when a marker appears, and again when a reload changes it. For components
/// that need assets, such as a mesh, observe the first: `On<Add, Coin>`.
///
/// ```no_run
/// use bevy::prelude::*;
/// use voxpad::{Value, VoxpadAppExt, VoxpadPlugin};
///
/// #[derive(Component, Clone)]
/// struct Goal;
///
/// #[derive(Component)]
/// struct Coin(Option<f64>);
///
/// App::new()
///     .add_plugins((DefaultPlugins, VoxpadPlugin::default()))
///     .attach_to_markers("goal", Goal)
///     .attach_to_markers_with("pickup", |it| Coin(it.property("value").and_then(Value::as_number)))
///     .run();
/// ```
pub trait VoxpadAppExt: sealed::Sealed {
    /// Gives every marker of this kind a clone of `bundle`.
    fn attach_to_markers(&mut self, kind: &str, bundle: impl Bundle + Clone) -> &mut Self {
        self.attach_to_markers_with(kind, move |_| bundle.clone())
    }

    /// Gives every marker of this kind the bundle that `make` makes from it.
    fn attach_to_markers_with<B: Bundle>(
        &mut self,
        kind: &str,
        make: impl Fn(&Marker) -> B + Send + Sync + 'static,
    ) -> &mut Self;

    /// Gives every marker of this kind a `T` whose fields are its properties. A choice can fill an
    /// enum, a link a [`Linked`](super::Linked), an `Option` or a `Vec` of them, and a path a
    /// `Vec<Vec3>` of offsets. A marker that does not fit gives a
    /// [`MarkerMismatch`](super::MarkerMismatch).
    ///
    /// ```no_run
    /// use bevy::prelude::*;
    /// use voxpad::{Linked, VoxpadAppExt, VoxpadPlugin};
    ///
    /// #[derive(Component, serde::Deserialize)]
    /// struct Lever {
    ///     opens: Vec<Linked>,
    ///     seconds: f32,
    /// }
    ///
    /// App::new().add_plugins((DefaultPlugins, VoxpadPlugin::default())).register_marker::<Lever>("lever").run();
    /// ```
    fn register_marker<T: Component + DeserializeOwned>(&mut self, kind: &str) -> &mut Self;
}

impl VoxpadAppExt for App {
    fn attach_to_markers_with<B: Bundle>(
        &mut self,
        kind: &str,
        make: impl Fn(&Marker) -> B + Send + Sync + 'static,
    ) -> &mut Self {
        add(self, kind, Box::new(move |marker, entity| _ = entity.try_insert(make(marker))))
    }

    fn register_marker<T: Component + DeserializeOwned>(&mut self, kind: &str) -> &mut Self {
        let attach =
            |marker: &VoxpadMarker, entity: &mut EntityCommands| match fields::read::<T>(marker) {
                Ok(component) => _ = entity.try_insert(component),
                Err(mismatch) => {
                    error!("{mismatch}");
                    entity.try_remove::<T>().commands().write_message(mismatch);
                }
            };
        add(self, kind, Box::new(attach))
    }
}

fn add<'a>(app: &'a mut App, kind: &str, attach: Attach) -> &'a mut App {
    let mut attachments = app.world_mut().get_resource_or_init::<Attachments>();
    attachments.0.entry(kind.to_owned()).or_default().push(attach);
    app
}

mod sealed {
    pub trait Sealed {}

    impl Sealed for bevy::app::App {}
}
