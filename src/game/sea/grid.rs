//! The one mesh that every sea is drawn with. `sea.wgsl` puts its vertices in place.
//!
//! The surface is square rings around the camera, each with cells twice as wide as the last. Water
//! is blended and writes no depth, so triangles come from the outside in: far ones first.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

/// Cells from the middle of a ring to its outer edge.
const HALF: i32 = 48;
const RINGS: i32 = 7;
/// In place of a ring's number: the four sides, and the two veils over a camera under water.
const SIDE: f32 = -1.0;
const FAR_VEIL: f32 = -2.0;
const NEAR_VEIL: f32 = -3.0;

pub(super) fn mesh() -> Mesh {
    let mut grid = Grid::default();
    let veil =
        |kind| [[-1.0, 1.0], [1.0, 1.0], [1.0, -1.0], [-1.0, -1.0]].map(|[x, y]| [x, y, kind]);
    grid.quad(veil(FAR_VEIL));
    for ring in (0..RINGS).rev() {
        let outwards = |cell: &IVec2| (2 * cell + 1).abs().max_element();
        let all = (-HALF..HALF).flat_map(|z| (-HALF..HALF).map(move |x| IVec2::new(x, z)));
        let mut cells: Vec<_> = all.filter(|cell| ring == 0 || outwards(cell) > HALF).collect();
        cells.sort_by_key(|cell| (-outwards(cell), -(2 * cell + 1).length_squared()));
        for cell in cells {
            let corners = [IVec2::ZERO, IVec2::Y, IVec2::ONE, IVec2::X];
            grid.quad(corners.map(|corner| (cell + corner).extend(ring).as_vec3().to_array()));
        }
    }
    // A side's vertex is the number of its corner of the map, and whether it is at the top.
    for corner in [0.0, 1.0, 2.0, 3.0] {
        let next = corner + 1.0;
        grid.quad(
            [[corner, 0.0], [next, 0.0], [next, 1.0], [corner, 1.0]]
                .map(|[at, top]| [at, top, SIDE]),
        );
    }
    grid.quad(veil(NEAR_VEIL));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, grid.vertices)
        .with_inserted_indices(Indices::U16(grid.indices))
}

#[derive(Default)]
struct Grid {
    vertices: Vec<[f32; 3]>,
    numbers: HashMap<[u32; 3], u16>,
    indices: Vec<u16>,
}

impl Grid {
    fn quad(&mut self, corners: [[f32; 3]; 4]) {
        let [a, b, c, d] = corners.map(|corner| {
            *self.numbers.entry(corner.map(f32::to_bits)).or_insert_with(|| {
                self.vertices.push(corner);
                self.vertices.len() as u16 - 1
            })
        });
        self.indices.extend([a, b, c, a, c, d]);
    }
}
