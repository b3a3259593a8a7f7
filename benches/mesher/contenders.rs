//! Each mesher, set up for one scene in the way that suits it best. Set-up is not timed.

use std::collections::BTreeSet;
use std::hint::black_box;

use binary_greedy_meshing as bgm;
use block_mesh::ndshape::{RuntimeShape, Shape};
use block_mesh::{GreedyQuadsBuffer, MergeVoxel, RIGHT_HANDED_Y_UP_CONFIG, Voxel, VoxelVisibility};
use voxpad::unstable::light::Lighting;
use voxpad::unstable::map::{BlockTypes, Cell, Look, MapBuilder, MapError};
use voxpad::unstable::mesh::{Indices, Layer, Mesher, QuadMesher};
use voxpad::{BlockType, IVec3, Map, Region};

use crate::scenes::Scene;

/// Meshes the scene once, and gives the number of quads.
pub type Run = Box<dyn FnMut() -> usize>;

pub fn map_of(scene: &Scene) -> Result<Map, MapError> {
    let mut types = BlockTypes::default();
    let mut cells = vec![Cell::AIR];
    for name in ["grass", "earth", "stone"] {
        cells.push(Cell::cube(types.add(BlockType::new(name, Look::Color([255; 4])))?));
    }
    let mut builder =
        MapBuilder::new(Region::new(IVec3::ZERO, IVec3::splat(scene.side as i32)), types)?;
    for (position, block) in scene.padded_blocks() {
        builder.fill_row(
            IVec3::from_array(position.map(|n| n as i32 - 1)),
            1,
            cells[usize::from(block)],
        )?;
    }
    Ok(builder.finish())
}

/// From the map to merged, unlit quads.
pub fn our_quads(map: Map) -> Run {
    let mut mesher = QuadMesher::default();
    Box::new(move || {
        map.chunk_positions().map(|pos| black_box(mesher.quads(&map, pos)).len()).sum()
    })
}

/// From the map and its light to packed vertices and their indices, in buffers ready to upload.
pub fn our_vertices(map: Map) -> Run {
    let (mut mesher, lighting) = (Mesher::default(), Lighting::new(&map));
    Box::new(move || {
        let mesh_chunk = |pos| {
            let mesh = mesher.mesh(&map, &lighting, pos);
            for quads in Layer::ALL.map(|layer| mesh.quads(layer)) {
                black_box((quads.to_vec(), Indices::for_quads(quads.len())));
            }
            mesh.quad_count()
        };
        map.chunk_positions().map(mesh_chunk).sum()
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Block(u8);

impl Voxel for Block {
    fn get_visibility(&self) -> VoxelVisibility {
        if self.0 == 0 { VoxelVisibility::Empty } else { VoxelVisibility::Opaque }
    }
}

impl MergeVoxel for Block {
    type MergeValue = u8;

    fn merge_value(&self) -> u8 {
        self.0
    }
}

fn padded(scene: &Scene) -> (Vec<Block>, RuntimeShape<u32, 3>, [u32; 3]) {
    let side = scene.side as u32 + 2;
    let shape = RuntimeShape::<u32, 3>::new([side; 3]);
    let mut blocks = vec![Block(0); shape.usize()];
    for (position, block) in scene.padded_blocks() {
        blocks[shape.linearize(position.map(|n| n as u32)) as usize] = Block(block);
    }
    (blocks, shape, [side - 1; 3])
}

pub fn block_mesh(scene: &Scene) -> Run {
    let (blocks, shape, max) = padded(scene);
    let mut buffer = GreedyQuadsBuffer::new(blocks.len());
    Box::new(move || {
        block_mesh::greedy_quads(
            &blocks,
            &shape,
            [0; 3],
            max,
            &RIGHT_HANDED_Y_UP_CONFIG.faces,
            &mut buffer,
        );
        buffer.quads.num_quads()
    })
}

pub fn block_mesh_bgm(scene: &Scene) -> Run {
    let (blocks, shape, max) = padded(scene);
    let mut buffer = block_mesh_bgm::BinaryGreedyQuadsBuffer::default();
    Box::new(move || {
        block_mesh_bgm::binary_greedy_quads(
            &blocks,
            &shape,
            [0; 3],
            max,
            &RIGHT_HANDED_Y_UP_CONFIG.faces,
            &mut buffer,
        );
        buffer.quads.num_quads()
    })
}

pub fn binary_greedy_meshing(scene: &Scene) -> Run {
    fn sized<const SIDE: usize>(scene: &Scene) -> Run {
        let mut blocks = vec![0; bgm::Mesher::<SIDE>::CS_P3];
        for ([x, y, z], block) in scene.padded_blocks() {
            // The crate's own layout.
            blocks[z + (x + y * (SIDE + 2)) * (SIDE + 2)] = block.into();
        }
        let opaque = bgm::compute_opaque_mask::<SIDE>(&blocks, &BTreeSet::new());
        let see_through = bgm::compute_transparent_mask::<SIDE>(&blocks, &BTreeSet::new());
        let mut mesher = bgm::Mesher::<SIDE>::new();
        Box::new(move || {
            mesher.clear();
            // Lengths that the compiler knows spare the crate most of its bounds checks.
            let (cells, rows) = (bgm::Mesher::<SIDE>::CS_P3, bgm::Mesher::<SIDE>::CS_P2);
            mesher.fast_mesh(&blocks[..cells], &opaque[..rows], &see_through[..rows]);
            mesher.quads.iter().map(Vec::len).sum()
        })
    }
    match scene.side {
        ..=32 => sized::<32>(scene),
        33..=40 => sized::<40>(scene),
        _ => sized::<62>(scene),
    }
}
