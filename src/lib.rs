//! Levels made of blocks: read them in any Rust game, or show them in Bevy with one line.
//!
//! Start with [`Map::load`]. With the `bevy` feature, start with `VoxpadPlugin`; with `avian`, add
//! `VoxpadPhysicsPlugin`.
//!
//! ```no_run
//! use voxpad::{Map, Vec3};
//!
//! let mut map = Map::load("assets/castle.voxpad.ron")?;
//! let spawn = map.markers().find(|marker| marker.kind() == "spawn").ok_or("no spawn")?;
//! if let Some(floor) = map.raycast(spawn.position() + Vec3::Y, Vec3::NEG_Y, 10.0) {
//!     map.set_block(floor.cell(), "lamp")?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Coordinates are right-handed with +Y up, and a block is one unit.

// Only for rustdoc, which leaves `unstable` out and so sees just what is promised.
#![cfg_attr(doc, warn(missing_docs))]

// A module imports only from those above it.
#[cfg(feature = "_authoring")]
mod text;

mod workers;

mod map;

mod art;

mod light;

mod mesh;

mod collide;

mod terrain;

mod stream;

mod water;

mod play;

#[cfg(feature = "_authoring")]
mod solve;

mod format;

#[cfg(feature = "_authoring")]
mod edit;

#[cfg(feature = "_authoring")]
mod project;

#[cfg(feature = "_authoring")]
mod check;

#[cfg(feature = "_authoring")]
mod tools;

#[cfg(feature = "_authoring")]
mod store;

#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "bevy")]
mod game;

#[cfg(feature = "platform")]
mod platform;

#[cfg(feature = "editor")]
mod editor;

#[cfg(doctest)]
mod doc_samples;

pub use collide::{CollisionMesh, Hit};
pub use format::LoadError;
#[cfg(feature = "bevy")]
pub use game::{
    BlockHit, FoundBlock, Light, Linked, MarkerMismatch, OwnFloatModel, OwnPropModel, PlayEvent,
    Shading, VoxpadAppExt, VoxpadBlockMaterials, VoxpadFocus, VoxpadMap, VoxpadMaps, VoxpadMapsMut,
    VoxpadMarker, VoxpadPlay, VoxpadPlayPlugin, VoxpadPlugin, VoxpadProject, VoxpadReady,
    VoxpadRun, VoxpadSeas, VoxpadViewDistance,
};
#[cfg(feature = "avian")]
pub use game::{Buoyant, VoxpadCollision, VoxpadPhysicsPlugin};
pub use glam::{IVec3, Quat, Vec2, Vec3};
pub use map::{
    Block, BlockType, ChangeError, Facing, Form, Map, Marker, MarkerId, Project, Region, Shape,
    Transparency, Value,
};
#[cfg(feature = "bevy")]
pub use play::{Route, RouteError};
pub use water::{GroupId, Hull, Motion, Push, SampleGroups, Surface, Water};

/// The insides, for this package's own binary, tests and benchmarks. They change in any release.
#[cfg(not(doc))]
#[doc(hidden)]
pub mod unstable {
    macro_rules! expose {
        (if $condition:meta: $($module:ident),*) => {
            $(#[cfg($condition)] expose!($module);)*
        };
        ($($module:ident),*) => {
            $(pub mod $module { pub use crate::$module::*; })*
        };
    }
    expose!(workers, map, art, light, mesh, collide, terrain, stream, water, play, format);
    expose!(if feature = "_authoring": text, solve, edit, project, check, tools, store);
    expose!(if feature = "cli": cli);
    expose!(if feature = "bevy": game);
    expose!(if feature = "platform": platform);
    expose!(if all(feature = "editor", not(target_os = "android")): editor);
}
