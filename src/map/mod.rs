//! The document: a bounded grid of cells, stored in chunks, with its block types and markers.
//!
//! Coordinates are right-handed with +Y up. Cell `(x, y, z)` spans `(x, y, z)` to
//! `(x + 1, y + 1, z + 1)` in the game. Chunks are aligned to those coordinates, not to the map's
//! corner, so a change of bounds moves nothing.
//!
//! Invariants: cells outside the bounds are air; counts equal a recount; a chunk's revision changes
//! whenever its picture does.

mod block;
mod builder;
mod cell;
mod change;
mod chunk;
mod contacts;
mod convex;
mod dirty;
mod edit;
mod error;
mod faces;
mod facets;
mod grid;
mod hiding;
mod joining;
mod kind;
#[cfg(feature = "_authoring")]
mod labels;
mod land;
mod limits;
mod map_properties;
mod marker;
mod marker_id;
mod marker_kind;
mod markers;
mod model;
mod model_boxes;
mod neighbourhood;
mod orientation;
mod pages;
mod parts;
mod prefab;
mod project;
mod prop;
mod property;
mod rebuild;
mod rename;
mod role;
mod sea;
mod settings;
mod shape;
mod solid;
mod space;
mod tiles;
mod time;
mod tuning;
mod value;
mod voxels;
mod yaw;

pub(crate) use block::is_within_word;
pub use block::{BlockType, BlockTypes, Look, Transparency};
pub use builder::MapBuilder;
pub use cell::{BlockId, Cell};
pub use change::{Block, ChangeError};
pub(crate) use chunk::{CELL_STEPS, cells_in, has, on_heap, ones};
pub use chunk::{CHUNK_CELLS, CHUNK_ROWS, Chunk, ChunkBuffer, Rows, Run};
pub(crate) use contacts::Contacts;
pub use convex::Convex;
pub use edit::{Applied, Edit};
pub use error::MapError;
pub use faces::MAX_QUADS_PER_SIDE;
pub(crate) use faces::{PlacedShape, SideMasks, visible_sides};
pub use facets::Facet;
pub use grid::Map;
pub(crate) use kind::{CellKind, CellKinds};
pub use land::{Landform, Terrain};
pub use map_properties::MapProperties;
pub use marker::Marker;
pub use marker_id::MarkerId;
pub use marker_kind::MarkerKind;
pub use markers::Markers;
pub use model::Model;
pub(crate) use neighbourhood::{Neighbourhood, step_across};
pub use orientation::{CellTransform, Orientation};
pub(crate) use pages::Pages;
pub use parts::{Parts, RayEntry};
pub use prefab::{LinkedCopies, LinkedCopy, Prefab, PrefabBlock, PrefabBlocks, Prefabs};
pub use project::Project;
pub use prop::Prop;
pub use property::{Limits, Property};
pub use rename::{Rename, Renames};
pub use role::{Dial, Role};
pub use sea::{Sea, SeaCorrection, SeaError, SeaNumber, Wave, WaveSource};
pub use settings::MapSettings;
pub use shape::{Facing, Form, Shape, SideCover};
pub use solid::Solid;
pub use space::{CHUNK_SIDE, ChunkPos, Face, Region};
pub use tiles::{CustomTiles, Tile};
pub use time::TimeOfDay;
pub use tuning::Tuning;
pub use value::Value;
pub use voxels::{Voxel, Voxels};
pub use yaw::Yaw;
