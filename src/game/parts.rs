//! Keeps an entity for each layer of each chunk that has something to draw.
//!
//! A chunk keeps its entity and its mesh handle from one remesh to the next.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use bevy::asset::RenderAssetUsages;
use bevy::camera::primitives::Aabb;
use bevy::camera::visibility::NoAutoAabb;
use bevy::light::NotShadowCaster;
use bevy::mesh::{MeshTag, PrimitiveTopology, VertexAttributeValues};
use bevy::prelude::*;

use super::looks::Materials;
use super::material::PACKED_VERTEX;
use crate::map::{CHUNK_SIDE, ChunkPos};
use crate::mesh::{ChunkMesh, Indices, Layer, MeshChange};

pub(super) type LayerMeshes = [Option<Mesh>; 3];

/// The entities that draw a set of chunks.
#[derive(Default)]
pub(super) struct Parts(HashMap<(ChunkPos, Layer), (Entity, Handle<Mesh>)>);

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
            match (self.0.entry((pos, layer)), mesh) {
                (Entry::Occupied(part), Some(mesh)) => {
                    let (entity, handle) = part.get();
                    meshes.insert(handle, mesh).expect("a strong handle keeps its asset's slot");
                    commands.entity(*entity).try_insert(material);
                }
                (Entry::Occupied(part), None) => commands.entity(part.remove().0).try_despawn(),
                (Entry::Vacant(part), Some(mesh)) => {
                    let handle = meshes.add(mesh);
                    let drawn = (placed_at(pos), Mesh3d(handle.clone()), material, ChildOf(parent));
                    let mut entity = commands.spawn(drawn);
                    entity.insert_if(NotShadowCaster, || !materials.shading.casts_shadows(layer));
                    part.insert((entity.id(), handle));
                }
                (Entry::Vacant(_), None) => {}
            }
        }
    }

    pub fn clear(&mut self, commands: &mut Commands) {
        for (_, (entity, _)) in self.0.drain() {
            commands.entity(entity).try_despawn();
        }
    }
}

/// The tag tells the shader where the cutaway crosses the chunk.
fn placed_at(pos: ChunkPos) -> impl Bundle {
    let bounds = Aabb::from_min_max(Vec3::ZERO, Vec3::splat(CHUNK_SIDE as f32));
    let tag = MeshTag(pos.origin().y.cast_unsigned());
    (Transform::from_translation(pos.origin().as_vec3()), tag, bounds, NoAutoAabb)
}

pub(super) fn to_bevy_meshes(chunk: &ChunkMesh) -> LayerMeshes {
    Layer::ALL.map(|layer| {
        let quads = chunk.quads(layer);
        (!quads.is_empty()).then(|| {
            let vertices = quads.as_flattened().iter().map(|vertex| vertex.0).collect();
            Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
                .with_inserted_attribute(PACKED_VERTEX, VertexAttributeValues::Uint32x2(vertices))
                .with_inserted_indices(match Indices::for_quads(quads.len()) {
                    Indices::U16(indices) => bevy::mesh::Indices::U16(indices),
                    Indices::U32(indices) => bevy::mesh::Indices::U32(indices),
                })
        })
    })
}
