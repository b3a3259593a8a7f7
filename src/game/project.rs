//! Shows one level of a project at a time.

use bevy::asset::AssetPath;
use bevy::prelude::*;

use super::VoxpadMap;
use crate::format::level_file;
use crate::map::{Marker, Project};

/// Gives its entity a [`VoxpadMap`] with the project's first level, and then with whichever it is
/// sent to. With a [`VoxpadPlay`](super::VoxpadPlay) on the same entity, exits do the sending.
///
/// ```no_run
/// use bevy::prelude::*;
/// use voxpad::{VoxpadPlay, VoxpadProject};
///
/// fn set_up(mut commands: Commands, assets: Res<AssetServer>) {
///     commands.spawn((VoxpadProject::new(assets.load("voxpad.project.ron")), VoxpadPlay::default()));
/// }
/// ```
#[derive(Component, Clone, Debug)]
pub struct VoxpadProject {
    handle: Handle<Project>,
    level: Option<String>,
    spawn: String,
    wanted: Option<[String; 2]>,
}

impl VoxpadProject {
    /// For a project that the asset server loads.
    pub fn new(handle: Handle<Project>) -> Self {
        Self { handle, level: None, spawn: String::new(), wanted: None }
    }

    /// The project, for its name and its list of levels.
    pub fn handle(&self) -> &Handle<Project> {
        &self.handle
    }

    /// The name of the level that is shown or loading, once the project has loaded.
    pub fn level(&self) -> Option<&str> {
        self.level.as_deref()
    }

    /// The name of the spawn at which that level was entered. It is empty for the usual one.
    pub fn spawn(&self) -> &str {
        &self.spawn
    }

    /// Goes to the spawn with this name in a level. If the project has no such level, that is
    /// logged as an error, and the one that is shown stays.
    pub fn go_to(&mut self, level: &str, spawn: &str) {
        self.wanted = Some([level, spawn].map(str::to_owned));
    }

    /// Goes where an exit leads, for a game that has rules of its own.
    pub fn take_exit(&mut self, exit: &Marker) {
        let [level, spawn] = exit.destination();
        self.go_to(level, spawn);
    }
}

pub(super) fn show_level(
    mut commands: Commands,
    mut shown: Query<(Entity, &mut VoxpadProject)>,
    (projects, assets): (Res<Assets<Project>>, Res<AssetServer>),
) {
    for (entity, mut own) in &mut shown {
        let is_due = own.level.is_none() || own.wanted.is_some();
        let Some((project, path)) =
            projects.get(&own.handle).zip(own.handle.path().cloned()).filter(|_| is_due)
        else {
            continue;
        };
        let first = || Some([project.levels().next()?, ""].map(str::to_owned));
        let Some([level, spawn]) = own.wanted.take().or_else(first) else { continue };
        if !project.has_level(&level) {
            error!("{path}: there is no level {level:?} to go to");
            continue;
        }
        // Not from a string, in which a `#` would begin a label.
        let file = AssetPath::from_path_buf(path.path().with_file_name(level_file(&level)));
        commands
            .entity(entity)
            .insert(VoxpadMap::new(assets.load(file.with_source(path.source().clone_owned()))));
        (own.level, own.spawn) = (Some(level), spawn);
    }
}
