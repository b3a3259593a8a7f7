//! The plain way to find what the fast paths find.

use std::collections::{BTreeMap, HashSet};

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

/// Cuts merged quads back into sides, checking that each faces outward and that none overlap.
pub fn sides_of_mesh(map: &Map, pos: ChunkPos, mesh: &ChunkMesh) -> HashSet<Side> {
    let mut sides = HashSet::new();
    for (layer, quad) in Layer::ALL
        .into_iter()
        .flat_map(|layer| mesh.quads(layer).iter().map(move |quad| (layer, quad)))
    {
        let face = quad[0].face();
        assert!(
            quad.iter().all(|vertex| vertex.face() == face && vertex.block() == quad[0].block())
        );
        let [a, b, c, d] = quad.map(|vertex| vertex.position().as_ivec3() + pos.origin());
        let (min, end) = (a.min(c), a.max(c));
        let [across, up] = face.plane_axes();
        let area = (end - min)[across] * (end - min)[up];
        assert_eq!(
            [(b - a).cross(c - a), (c - a).cross(d - a)],
            [face.normal() * area; 2],
            "wound outward"
        );
        assert_eq!(a + c, b + d, "a rectangle");

        // What the GPU would show at a point of the quad, between its corners.
        let shade_at = |point: IVec3| {
            let weighted: i32 = [a, b, c, d]
                .into_iter()
                .zip(quad)
                .map(|(corner, vertex)| {
                    let from_opposite = (point - (min + end - corner)).abs();
                    from_opposite[across] * from_opposite[up] * vertex.shade() as i32
                })
                .sum();
            assert_eq!(weighted % area, 0, "a merged quad smears no shade");
            (weighted / area) as u32
        };
        let block = map.types().get(quad[0].block().unwrap()).unwrap().name();
        let [across, up] = [across, up].map(|axis| IVec3::AXES[axis]);
        for corner in Region::spanning(min, end - across - up).cells() {
            let cell = corner - face.normal().max(IVec3::ZERO);
            let shades = [IVec3::ZERO, across, up, across + up].map(|step| shade_at(corner + step));
            assert!(
                sides.insert(Side { cell, face, block: block.into(), layer, shades }),
                "{cell} is covered twice"
            );
        }
    }
    sides
}

/// Every chunk's mesh, made from nothing.
pub fn rebuild(map: &Map) -> BTreeMap<ChunkPos, ChunkMesh> {
    let mut mesher = Mesher::default();
    let meshes = map.chunk_positions().map(|pos| (pos, mesher.mesh(map, pos).clone()));
    meshes.filter(|(_, mesh)| mesh.quad_count() > 0).collect()
}
