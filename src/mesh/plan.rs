//! Chooses the next chunks to mesh, and those to leave out for lack of memory.

use std::collections::HashMap;

use glam::Vec3;

use super::ChunkMesh;
use crate::map::{CHUNK_SIDE, ChunkPos, Map};

/// A batch is kept short, so that an edit never waits long behind a map that is loading.
const BATCH_CHUNKS: usize = 64;
const BATCH_FACES: u32 = 400_000;

/// What is on screen for one chunk.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shown {
    pub revision: u64,
    pub bytes: usize,
    pub quads: usize,
}

#[derive(Debug, Default)]
pub(super) struct Plan {
    /// Nearest first.
    pub mesh: Vec<ChunkPos>,
    /// Those whose mesh goes: they are empty now, or beyond the budget.
    pub remove: Vec<ChunkPos>,
    /// How many chunks with faces are beyond the budget.
    pub left_out: usize,
    /// Whether there is more to mesh after this.
    pub unfinished: bool,
}

pub(super) fn plan(
    map: &Map,
    shown: &HashMap<ChunkPos, Shown>,
    focus: Vec3,
    budget_bytes: usize,
) -> Plan {
    let mut plan = Plan::default();
    plan.remove.extend(shown.keys().filter(|&&pos| map.chunk_face_count(pos) == 0));

    let mut wanted: Vec<_> =
        map.chunk_positions().filter(|&pos| map.chunk_face_count(pos) > 0).collect();
    let centre = |pos: &ChunkPos| pos.origin().as_vec3() + CHUNK_SIDE as f32 / 2.0;
    // Distances are never negative, so their bits sort as they do.
    wanted.sort_by_cached_key(|pos| centre(pos).distance_squared(focus).to_bits());

    let (mut bytes, mut faces) = (0, 0);
    for (rank, &pos) in wanted.iter().enumerate() {
        let current = shown.get(&pos);
        let stale = current.is_none_or(|shown| shown.revision != map.chunk_revision(pos));
        let mesh_now = stale && plan.mesh.len() < BATCH_CHUNKS && faces < BATCH_FACES;
        // Until a chunk is meshed, only its unmerged size is known.
        let most = ChunkMesh::gpu_bytes_for(map.chunk_face_count(pos) as usize);
        bytes += if mesh_now { most } else { current.map_or(0, |shown| shown.bytes) };
        if bytes > budget_bytes {
            plan.remove.extend(wanted[rank..].iter().filter(|pos| shown.contains_key(pos)));
            plan.left_out = wanted.len() - rank;
            // Merging may leave room for more than was reckoned.
            plan.unfinished |= !plan.mesh.is_empty();
            break;
        }
        if mesh_now {
            plan.mesh.push(pos);
            faces += map.chunk_face_count(pos);
        } else {
            plan.unfinished |= stale;
        }
    }
    plan
}
