//! The document: a bounded grid of cells, stored in chunks, with its block types.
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
mod chunk;
mod dirty;
mod edit;
mod faces;
mod grid;
mod pages;
mod shape;
mod solid;
mod space;
mod time;

pub use block::{BlockType, BlockTypes, Look, Transparency};
pub use builder::MapBuilder;
pub use cell::{BlockId, Cell};
pub use chunk::{CHUNK_CELLS, CHUNK_ROWS, CHUNK_SIDE, Chunk, Rows, Run};
pub use edit::{Applied, Edit};
pub use faces::{MAX_QUADS_PER_SIDE, SideMasks, visible_sides};
pub use grid::{Map, MapError};
pub use shape::{Facing, Form, Shape, SideCover};
pub use solid::Meeting;
pub use space::{ChunkPos, Face, Region};
pub use time::TimeOfDay;
