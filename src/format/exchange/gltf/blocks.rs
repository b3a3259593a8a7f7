//! The meshes that are drawn: the editor's own quads, gathered by tile.

use std::collections::BTreeMap;

use glam::{IVec3, Vec3};
use gltf_json::{Index, Node};

use super::container::{Container, DrawnVertex};
use super::materials::{GlbMaterials, Materials};
use super::paint;
use super::part::Part;
use super::seams::{Joints, TriangleList};
use crate::art::CLEAR_TILE;
use crate::format::ExportError;
use crate::light::{Daylight, Lighting};
use crate::map::{BlockType, ChunkPos, Face, Map, Region};
use crate::mesh::{ChunkMesh, Layer, Mesher, Vertex, most_quads};
use crate::play::{Parted, Piece};
use crate::workers::{HAS_THREADS, each};

/// Chunks along each side of one mesh: few draw calls, yet something for an engine to cull.
const SECTION: i32 = 4;
/// Godot takes no more in one mesh.
const MOST_PRIMITIVES: usize = 256;
/// The least that a quad takes in the file, with no texture coordinates.
pub const QUAD_BYTES: usize = 4 * (DrawnVertex::BYTES - 8) + 6 * size_of::<u16>();
/// Ample for an unpacked quad and its triangles, in vectors that have just doubled.
const QUAD_SCRATCH: usize = 16 * size_of::<DrawnVertex>();
/// Chunks that are unpacked at once, which bounds the memory that waits to be counted.
const BATCH: usize = 4;

type Meshes = BTreeMap<ChunkPos, ChunkMesh>;
/// By tile and light, for each layer.
type Surfaces<'a> = [BTreeMap<(Option<&'a str>, Materials), TriangleList>; 3];

/// Adds the nodes that draw the map: first what stays where it is, then each gate and mover.
pub fn add(
    glb: &mut Container,
    parted: &Parted,
    style: Materials,
) -> Result<Vec<Index<Node>>, ExportError> {
    let Parted { fixed, pieces } = parted;
    let (lighting, mut mesher) = (Lighting::new(fixed), Mesher::default());
    let (mut materials, mut nodes) = (GlbMaterials::new(fixed.types()), Vec::new());
    let meshes = mesh(glb, fixed, |pos| mesher.mesh(fixed, &lighting, pos))?;
    add_nodes(glb, fixed, &meshes, style, &mut materials, &mut nodes)?;
    drop(meshes);
    for Piece { marker, blocks } in pieces {
        let (levels, first) = (brightest(&lighting, blocks.bounds()), nodes.len());
        let meshes = mesh(glb, blocks, |pos| mesher.mesh_evenly_lit(blocks, levels, pos))?;
        add_nodes(glb, blocks, &meshes, style, &mut materials, &mut nodes)?;
        for &node in &nodes[first..] {
            Part::Piece.mark(glb, node, Some(*marker))?;
        }
    }
    Ok(nodes)
}

/// The most sunlight and the most torchlight in and beside `cells`.
fn brightest(lighting: &Lighting, cells: Region) -> u8 {
    let ways = Face::ALL.into_iter().map(|face| face.normal().as_vec3()).chain([Vec3::ZERO]);
    let half = cells.size().as_vec3() / 2.0;
    let beside = |way: Vec3| (cells.min().as_vec3() + half + way * (half + 0.5)).floor();
    let levels = ways.map(|way| lighting.at(beside(way).as_ivec3()));
    levels.fold(0, |a, b| (a & 0xf0).max(b & 0xf0) | (a & 0x0f).max(b & 0x0f))
}

fn add_nodes<'a>(
    glb: &mut Container,
    map: &'a Map,
    meshes: &Meshes,
    style: Materials,
    materials: &mut GlbMaterials<'a>,
    nodes: &mut Vec<Index<Node>>,
) -> Result<(), ExportError> {
    let mut sections = BTreeMap::<ChunkPos, Vec<ChunkPos>>::new();
    for &pos in meshes.keys() {
        let section = ChunkPos((pos.0 - map.chunk_range().min()) / SECTION);
        sections.entry(section).or_default().push(pos);
    }
    for chunks in sections.values() {
        let surfaces = section(glb, map, meshes, chunks, style)?;
        for (layer, surfaces) in Layer::ALL.into_iter().zip(surfaces) {
            let mut primitives = Vec::new();
            for ((tile, style), TriangleList { corners, triangles }) in surfaces {
                let material = materials.get(glb, layer, tile, style)?;
                primitives.push(glb.primitive(&corners, &triangles, material)?);
            }
            for primitives in primitives.chunks(MOST_PRIMITIVES) {
                let kind = ["opaque", "cutout", "translucent"][layer as usize];
                nodes.push(glb.mesh_node(format!("{kind}_{}", nodes.len()), primitives.to_vec()));
            }
        }
    }
    Ok(())
}

/// Meshes every chunk, and stops as soon as the quads cannot fit.
fn mesh(
    glb: &Container,
    map: &Map,
    mut mesh_of: impl FnMut(ChunkPos) -> ChunkMesh,
) -> Result<Meshes, ExportError> {
    let (mut meshes, mut quads) = (Meshes::new(), 0);
    for pos in map.chunk_positions().filter(|&pos| map.chunk_face_count(pos) > 0) {
        // For the mesh, and for the mesher's own vectors if they have just doubled.
        glb.buffer.check_room(3 * ChunkMesh::gpu_bytes_for(most_quads(map, pos)))?;
        meshes.insert(pos, mesh_of(pos));
        quads += drawn(map, &meshes, pos).count();
        glb.buffer.check(quads.saturating_mul(QUAD_BYTES))?;
    }
    Ok(meshes)
}

fn section<'a>(
    glb: &Container,
    map: &'a Map,
    meshes: &Meshes,
    chunks: &[ChunkPos],
    style: Materials,
) -> Result<Surfaces<'a>, ExportError> {
    let (mut all, mut corners) = (Surfaces::default(), 0);
    for batch in chunks.chunks(BATCH) {
        let quads: usize = batch.iter().map(|pos| meshes[pos].quad_count()).sum();
        glb.buffer.check_room(quads * QUAD_SCRATCH)?;
        for layers in each(batch.to_vec(), HAS_THREADS, |pos| chunk(map, meshes, pos, style)) {
            for (all, surfaces) in all.iter_mut().zip(layers) {
                for (key, surface) in surfaces {
                    corners += surface.corners.len();
                    let added = all.entry(key).or_default().append(surface);
                    added.map_err(|_| {
                        glb.buffer.out_of_memory(corners * size_of::<DrawnVertex>())
                    })?;
                }
            }
        }
        glb.buffer.check(corners * QUAD_BYTES / 4)?;
    }
    Ok(all)
}

fn chunk<'a>(map: &'a Map, meshes: &Meshes, pos: ChunkPos, style: Materials) -> Surfaces<'a> {
    let around = Region::new(pos.0 - 1, IVec3::splat(3)).cells().map(ChunkPos);
    let corners = around.flat_map(|near| {
        let quads = drawn(map, meshes, near).filter(|(_, block, _)| is_stitched(block));
        quads.flat_map(|(.., quad)| quad).map(move |at| origin(near) + at.position())
    });
    let (joints, daylight) = (Joints::of(pos, corners), Daylight::at(map.time_of_day()));
    let mut surfaces = Surfaces::default();
    for (layer, block, quad) in drawn(map, meshes, pos) {
        let tile = paint::tile_on(block, quad[0].piece());
        if tile == Some(CLEAR_TILE) && layer != Layer::Opaque {
            continue;
        }
        // A block that shines needs no light from an engine.
        let style = if block.light() > 0 { Materials::Baked } else { style };
        let corners = paint::corners(&quad, block, origin(pos), &daylight, style);
        let joints = is_stitched(block).then_some(&joints);
        surfaces[layer as usize].entry((tile, style)).or_default().add(corners, joints);
    }
    surfaces
}

/// Whether its quads share their edges with those of other blocks.
fn is_stitched(block: &BlockType) -> bool {
    !block.is_slim() && !block.model().has_boxes()
}

/// The quads of a chunk that a game shows.
fn drawn<'a>(
    map: &'a Map,
    meshes: &Meshes,
    pos: ChunkPos,
) -> impl Iterator<Item = (Layer, &'a BlockType, [Vertex; 4])> {
    let layers = meshes.get(&pos).into_iter().flat_map(|mesh| Layer::ALL.map(|own| (own, mesh)));
    layers.flat_map(move |(layer, mesh)| {
        mesh.quads(layer).iter().filter_map(move |quad| {
            let block = map.types().get(quad.block()?)?;
            (!block.is_invisible()).then_some((layer, block, quad.vertices()))
        })
    })
}

fn origin(pos: ChunkPos) -> Vec3 {
    pos.origin().as_vec3()
}
