//! Keeps an entity for each layer of each chunk that has something to draw.
//!
//! A chunk keeps its entity and its mesh handle from one remesh to the next.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use bevy::asset::RenderAssetUsages;
use bevy::camera::primitives::Aabb;
use bevy::camera::visibility::NoAutoAabb;
use bevy::light::NotShadowCaster;
use bevy::mesh::{MeshTag, PrimitiveTopology, VertexAttributeValues};
use bevy::prelude::*;

use super::looks::Materials;
use super::material::PACKED_VERTEX;
use crate::map::{CHUNK_SIDE, ChunkPos};
use crate::mesh::{ChunkMesh, Indices, Layer, MeshChange, Vertex};

pub(super) type LayerMeshes = [Option<Mesh>; 3];
#[cfg(feature = "editor")]
pub(crate) type MeshIds = HashMap<(ChunkPos, Layer), AssetId<Mesh>>;

/// The entities that draw a set of chunks.
#[derive(Default)]
pub(super) struct Parts {
    parts: HashMap<(ChunkPos, Layer), (Entity, Handle<Mesh>)>,
    /// The chunks that something else draws for now.
    covered: HashSet<ChunkPos>,
}

impl Parts {
    /// Gives a chunk its new meshes, or takes it away. New entities are children of `parent`.
    pub fn show(
        &mut self,
        MeshChange { pos, mesh }: MeshChange<LayerMeshes>,
        materials: &Materials,
        parent: Entity,
        commands: &mut Commands,
        meshes: &mut Assets<Mesh>,
    ) {
        for (layer, mesh) in Layer::ALL.into_iter().zip(mesh.unwrap_or_default()) {
            let material = MeshMaterial3d(materials.layers[layer as usize].clone());
            match (self.parts.entry((pos, layer)), mesh) {
                (Entry::Occupied(part), Some(mesh)) => {
                    let (entity, handle) = part.get();
                    meshes.insert(handle, mesh).expect("a strong handle keeps its asset's slot");
                    commands.entity(*entity).try_insert(material);
                }
                (Entry::Occupied(part), None) => commands.entity(part.remove().0).try_despawn(),
                (Entry::Vacant(part), Some(mesh)) => {
                    let handle = meshes.add(mesh);
                    let entity =
                        spawn_part(pos, layer, handle.clone(), materials, parent, commands);
                    if self.covered.contains(&pos) {
                        commands.entity(entity).insert(Visibility::Hidden);
                    }
                    part.insert((entity, handle));
                }
                (Entry::Vacant(_), None) => {}
            }
        }
    }

    /// Hides a chunk, whatever meshes it has or gets, or shows it again.
    pub fn cover(&mut self, pos: ChunkPos, is_covered: bool, commands: &mut Commands) {
        let (has_changed, visibility) = match is_covered {
            true => (self.covered.insert(pos), Visibility::Hidden),
            false => (self.covered.remove(&pos), Visibility::Inherited),
        };
        let parts = Layer::ALL.into_iter().filter_map(|layer| self.parts.get(&(pos, layer)));
        for (entity, _) in parts.filter(|_| has_changed) {
            commands.entity(*entity).try_insert(visibility);
        }
    }

    #[cfg(feature = "editor")]
    pub fn meshes(&self) -> MeshIds {
        self.parts.iter().map(|(&part, (_, mesh))| (part, mesh.id())).collect()
    }

    pub fn uncover_all(&mut self, commands: &mut Commands) {
        self.covered.clone().into_iter().for_each(|pos| self.cover(pos, false, commands));
    }

    pub fn clear(&mut self, commands: &mut Commands) {
        for (_, (entity, _)) in self.parts.drain() {
            commands.entity(entity).try_despawn();
        }
    }
}

pub(super) fn spawn_part(
    pos: ChunkPos,
    layer: Layer,
    mesh: Handle<Mesh>,
    materials: &Materials,
    parent: Entity,
    commands: &mut Commands,
) -> Entity {
    let material = MeshMaterial3d(materials.layers[layer as usize].clone());
    let mut entity = commands.spawn((placed_at(pos), Mesh3d(mesh), material, ChildOf(parent)));
    entity.insert_if(NotShadowCaster, || !materials.shading.casts_shadows(layer)).id()
}

/// The tag tells the shader where the cutaway crosses the chunk.
pub(super) fn placed_at(pos: ChunkPos) -> impl Bundle {
    let bounds = Aabb::from_min_max(Vec3::ZERO, Vec3::splat(CHUNK_SIDE as f32));
    let tag = MeshTag(pos.origin().y.cast_unsigned());
    (Transform::from_translation(pos.origin().as_vec3()), tag, bounds, NoAutoAabb)
}

pub(super) fn to_bevy_meshes(chunk: &ChunkMesh) -> LayerMeshes {
    Layer::ALL.map(|layer| {
        let quads = chunk.quads(layer);
        (!quads.is_empty()).then(|| to_bevy_mesh(quads))
    })
}

/// One quad with no area, for an entity that has nothing to draw yet.
pub(super) fn blank_mesh() -> Mesh {
    to_bevy_mesh(&[[Vertex([0; 2]); 4]])
}

fn to_bevy_mesh(quads: &[[Vertex; 4]]) -> Mesh {
    let vertices = quads.as_flattened().iter().map(|vertex| vertex.0).collect();
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_attribute(PACKED_VERTEX, VertexAttributeValues::Uint32x2(vertices))
        .with_inserted_indices(match Indices::for_quads(quads.len()) {
            Indices::U16(indices) => bevy::mesh::Indices::U16(indices),
            Indices::U32(indices) => bevy::mesh::Indices::U32(indices),
        })
}
