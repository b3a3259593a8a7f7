//! Levels made of blocks: read them in any Rust game, or show them in Bevy with one line.
//!
//! Start with [`Map::load`]. With the `bevy` feature, start with `VoxpadPlugin`.

// A module imports only from those above it.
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

mod format;

mod edit;

mod check;

mod tools;

mod store;

#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "bevy")]
mod game;

#[cfg(feature = "platform")]
mod platform;

#[cfg(feature = "editor")]
mod editor;

pub use collide::{CollisionMesh, Hit};
pub use format::LoadError;
#[cfg(feature = "bevy")]
pub use game::{
    BlockHit, FoundBlock, Light, OwnFloatModel, Shading, VoxpadAppExt, VoxpadFocus, VoxpadMap,
    VoxpadMaps, VoxpadMapsMut, VoxpadMarker, VoxpadPlugin, VoxpadSeas, VoxpadViewDistance,
};
#[cfg(feature = "avian")]
pub use game::{Buoyant, VoxpadCollision, VoxpadPhysicsPlugin};
pub use glam::{IVec3, Quat, Vec2, Vec3};
pub use map::{
    Block, BlockType, ChangeError, Facing, Form, Map, Marker, MarkerId, Region, Shape,
    Transparency, Value,
};
pub use water::{GroupId, Hull, Motion, Push, SampleGroups, Surface, Water};

/// The insides, for this package's own binary, tests and benchmarks. They change in any release.
#[doc(hidden)]
pub mod unstable {
    macro_rules! expose {
        ($($(#[$condition:meta])? $module:ident),*) => {
            $($(#[$condition])? pub mod $module { pub use crate::$module::*; })*
        };
    }
    expose!(workers, map, art, light, mesh, collide, terrain, stream);
    expose!(water, play, format, edit, check, tools, store);
    expose!(
        #[cfg(feature = "cli")]
        cli,
        #[cfg(feature = "platform")]
        platform
    );
    expose!(
        #[cfg(feature = "bevy")]
        game,
        #[cfg(all(feature = "editor", not(target_os = "android")))]
        editor
    );
}
