//! The plain way to find what the fast paths find.

use std::collections::BTreeMap;

use voxpad::unstable::light::Lighting;
use voxpad::unstable::map::{ChunkPos, Face};
use voxpad::unstable::mesh::{ChunkMesh, Layer, Mesher};
use voxpad::{IVec3, Map, Region, Transparency};

/// One side of one cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Side {
    pub cell: IVec3,
    pub face: Face,
    pub block: String,
    pub layer: Layer,
    /// At its corners: near, across, up, and across and up.
    pub shades: [u32; 4],
}

fn is_opaque(map: &Map, cell: IVec3) -> bool {
    map.block_at(cell).is_some_and(|block| block.transparency() == Transparency::Opaque)
}

/// The six-neighbour loop.
pub fn visible_sides(map: &Map, region: Region) -> Vec<Side> {
    let mut sides = Vec::new();
    for cell in region.intersection(map.bounds()).cells() {
        let Some(block) = map.block_at(cell) else { continue };
        for face in Face::ALL {
            let front = cell + face.normal();
            if is_opaque(map, front)
                || map.block_at(front).is_some_and(|other| other.name() == block.name())
            {
                continue;
            }
            let [across, up] = face.plane_axes().map(|axis| IVec3::AXES[axis]);
            let shades = [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(a, u)| {
                match [across * a, up * u, across * a + up * u]
                    .map(|step| is_opaque(map, front + step))
                {
                    [true, true, _] => 3,
                    around => around.into_iter().map(u32::from).sum(),
                }
            });
            sides.push(Side {
                cell,
                face,
                block: block.name().into(),
                layer: Layer::of(block.transparency()),
                shades,
            });
        }
    }
    sides
}

/// Every chunk's mesh, made from nothing.
pub fn rebuild_in(map: &Map, lighting: &Lighting) -> BTreeMap<ChunkPos, ChunkMesh> {
    let mut mesher = Mesher::default();
    let meshes = map.chunk_positions().map(|pos| (pos, mesher.mesh(map, lighting, pos).clone()));
    meshes.filter(|(_, mesh)| mesh.quad_count() > 0).collect()
}

/// The same in full sun everywhere, so that only the blocks matter.
pub fn rebuild(map: &Map) -> BTreeMap<ChunkPos, ChunkMesh> {
    rebuild_in(map, &Lighting::new(&crate::fixtures::empty(IVec3::ONE)))
}
