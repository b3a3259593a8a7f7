//! Turns chunks into quads, keeps those quads in step with a map, and picks the ones to draw.
//!
//! Invariant: the meshes of a settled [`Remesher`] equal those made afresh from its map.

mod batch;
mod bins;
mod blending;
mod caps;
mod chunk_mesh;
mod coarse;
mod contrast;
mod corners;
mod culling;
mod details;
mod extent;
mod grid;
mod lanes;
mod layer;
mod merge;
mod mesher;
mod occluder;
mod outline;
mod packing;
mod padded;
mod pieces;
mod plan;
mod portal;
mod quad;
mod remesher;
mod rooms;
mod scheduler;
mod shading;
mod shape_shading;
mod shapes;
mod sight;
mod strips;
mod surface;
mod surfaces;
mod viewpoint;
mod voxels;
mod winding;
mod window;

pub use caps::{Capper, cap_mesh};
pub use chunk_mesh::ChunkMesh;
pub use culling::{Visible, visible};
pub use layer::Layer;
pub use mesher::{Mesher, most_quads};
pub use outline::Outline;
pub use pieces::FacePiece;
pub use quad::{Quad, Vertex};
pub use remesher::{MeshChange, RemeshStats, Remesher};
pub use scheduler::Budget;
pub(crate) use scheduler::{MeshTask, Scheduler};
pub use viewpoint::{Eye, Viewpoint};
pub use voxels::{VoxelQuad, voxel_quads};
