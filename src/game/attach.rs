//! A game's own components for each kind of marker.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::map::Marker;

type Attach = Box<dyn Fn(&Marker, &mut EntityCommands) + Send + Sync>;

/// By kind, in the order in which they were added.
#[derive(Resource, Default)]
pub(super) struct Attachments(HashMap<String, Vec<Attach>>);

impl Attachments {
    pub fn attach(&self, marker: &Marker, entity: &mut EntityCommands) {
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
}

impl VoxpadAppExt for App {
    fn attach_to_markers_with<B: Bundle>(
        &mut self,
        kind: &str,
        make: impl Fn(&Marker) -> B + Send + Sync + 'static,
    ) -> &mut Self {
        let mut attachments = self.world_mut().get_resource_or_init::<Attachments>();
        attachments.0.entry(kind.to_owned()).or_default().push(Box::new(move |marker, entity| {
            entity.try_insert(make(marker));
        }));
        self
    }
}

mod sealed {
    pub trait Sealed {}

    impl Sealed for bevy::app::App {}
}
