//! Turns chunks into vertices, and keeps those vertices in step with a map.
//!
//! Invariant: the meshes of a settled [`Remesher`] equal those made afresh from its map.

mod merge;
mod mesher;
mod plan;
mod remesher;
mod shading;
mod vertex;

pub use mesher::Mesher;
pub use remesher::{Budget, MeshChange, RemeshStats, Remesher};
pub use vertex::{ChunkMesh, Indices, Layer, Vertex};
