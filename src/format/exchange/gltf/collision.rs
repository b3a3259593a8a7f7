//! Meshes for the surface of the solid blocks, which no viewer shows.

use glam::Vec3;
use gltf_json::{Index, Node};

use super::container::Container;
use super::part::{self, Part};
use super::{materials, slopes, steps};
use crate::collide::CollisionMesh;
use crate::format::ExportError;
use crate::map::Map;
use crate::play::Parted;
use crate::workers::{HAS_THREADS, each};

/// Godot's importer makes a static body of a node with this ending, and does not draw it.
const NAME: &str = "collision-colonly";
/// Moves the node out of the plane of every face and slope, by less than any body notices. A ray
/// tracer that passes through a clear triangle also misses what lies exactly on it.
const NUDGE: [f32; 3] = [-1.0 / 4096.0, -2.0 / 4096.0, -1.0 / 4096.0];
/// What a corner takes in the file, and a triangle too once its indices are wide.
const ITEM_BYTES: usize = 12;
/// Fewer triangles may have narrow indices, and take little memory until the file refuses them.
const FEW_TRIANGLES: usize = 1 << 20;
/// Ample for a triangle while its corners are welded.
const TRIANGLE_SCRATCH: usize = 96;
/// Chunks that are shaped at once, which bounds the memory that waits to be counted.
const BATCH: usize = 8;

/// Adds the node for all the blocks as they were built, unless nothing is solid.
pub fn add(glb: &mut Container, map: &Map) -> Result<Option<Index<Node>>, ExportError> {
    surface(glb, map, NAME.to_owned())
}

/// Adds what an engine needs to play the map: each gate and mover apart from the rest, and the
/// slopes over low steps. No name among them makes Godot's importer add a body.
pub fn add_parts(
    glb: &mut Container,
    map: &Map,
    parted: &Parted,
) -> Result<Option<Index<Node>>, ExportError> {
    let mut nodes = Vec::new();
    for (marker, blocks) in part::each(parted) {
        let owner = marker.map_or("fixed".to_owned(), |id| id.to_string());
        // Where no block has left the map, the first node serves.
        if marker.is_some() || blocks.block_count() < map.block_count() {
            let name = format!("solid_{owner}");
            let node = match surface(glb, blocks, name.clone())? {
                Some(node) => node,
                None => glb.root.push(Node { name: Some(name), ..Node::default() }),
            };
            nodes.push(Part::Solid.mark(glb, node, marker)?);
        }
        let slopes = slopes::join(steps::wedges(blocks, &glb.buffer)?);
        if !slopes.is_empty() {
            let numbers = |corners: Vec<Vec3>| corners.iter().flat_map(Vec3::to_array).collect();
            let wedges = slopes.into_iter().map(numbers).collect();
            let name = Some(format!("steps_{owner}"));
            let node = glb.root.push(Node { name, ..Node::default() });
            nodes.push(Part::Steps { wedges }.mark(glb, node, marker)?);
        }
    }
    Ok(glb.group("physics", nodes))
}

fn surface(
    glb: &mut Container,
    map: &Map,
    name: String,
) -> Result<Option<Index<Node>>, ExportError> {
    // As `Map::collision_mesh`, but it stops once the mesh cannot fit.
    let used: Vec<_> = map.used_chunks().collect();
    let (mut parts, mut triangles, mut corners) = (Vec::new(), 0, 0);
    for batch in used.chunks(BATCH) {
        let faces: u32 = batch.iter().map(|&pos| map.chunk_face_count(pos)).sum();
        glb.buffer.check_room(2 * faces as usize * TRIANGLE_SCRATCH)?;
        let shape = |pos| (pos, CollisionMesh::of_chunk(map, pos));
        for (pos, part) in each(batch.to_vec(), HAS_THREADS, shape) {
            triangles += part.triangles().len();
            corners += part.vertices().len();
            parts.push((pos, part));
        }
        if triangles > FEW_TRIANGLES {
            glb.buffer.check((triangles + corners) * ITEM_BYTES)?;
        }
    }
    if triangles == 0 {
        return Ok(None);
    }
    glb.buffer.check_room(triangles * TRIANGLE_SCRATCH)?;
    let mesh = CollisionMesh::joined(&parts);
    drop(parts);
    let material = materials::unseen(glb);
    let primitive =
        glb.bare_primitive(mesh.vertices().iter().copied(), mesh.triangles(), material)?;
    let node = glb.mesh_node(name, vec![primitive]);
    glb.root.nodes[node.value()].translation = Some(NUDGE);
    Ok(Some(node))
}
