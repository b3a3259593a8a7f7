//! Turns chunks into vertices, and keeps those vertices in step with a map.
//!
//! Invariant: the meshes of a settled [`Remesher`] equal those made afresh from its map.

mod batch;
mod caps;
mod merge;
mod mesher;
mod occluder;
mod packing;
mod pieces;
mod plan;
mod quads;
mod remesher;
mod shading;
mod surroundings;
mod sweep;
mod vertex;

pub use caps::{Capper, cap_mesh};
pub use mesher::Mesher;
pub use quads::{Quad, QuadMesher};
pub use remesher::{Budget, MeshChange, RemeshStats, Remesher};
pub use sweep::most_quads;
pub use vertex::{ChunkMesh, Indices, Layer, Vertex};
