//! Keeps an entity for each layer of each chunk that has something to draw.
//!
//! A chunk keeps its entity and its mesh handle from one remesh to the next.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::camera::primitives::Aabb;
use bevy::camera::visibility::NoAutoAabb;
use bevy::ecs::system::SystemParam;
use bevy::mesh::{PrimitiveTopology, VertexAttributeValues};
use bevy::prelude::*;

use super::material::{ChunkMaterial, Illumination, PACKED_VERTEX, TileArray};
use super::{VoxpadMap, textures};
use crate::map::{BlockTypes, CHUNK_SIDE, ChunkPos, Map};
use crate::mesh::{Budget, ChunkMesh, Indices, Layer, MeshChange, RemeshStats, Remesher};
use crate::workers::Waker;

/// How maps are meshed and lit. They read the waker when they first appear.
#[derive(Resource, Debug, Default)]
pub struct DrawSettings {
    pub budget: Budget,
    pub waker: Waker,
    /// Lights every face as if it stood under the open sky by day.
    pub full_brightness: bool,
}

type LayerMeshes = [Option<Mesh>; 3];

/// What is drawn for one [`VoxpadMap`].
#[derive(Component, Default)]
pub struct DrawnChunks {
    remesher: Option<Remesher<LayerMeshes>>,
    looks: Option<Looks>,
    parts: HashMap<(ChunkPos, Layer), (Entity, Handle<Mesh>)>,
}

impl DrawnChunks {
    pub fn stats(&self) -> RemeshStats {
        self.remesher.as_ref().map(Remesher::stats).unwrap_or_default()
    }

    pub(super) fn light(&self) -> Option<&crate::light::LightField> {
        self.remesher.as_ref()?.light()
    }

    /// Whether what is drawn is `map`.
    pub fn is_settled(&self, map: &Map) -> bool {
        self.remesher.as_ref().is_some_and(|remesher| remesher.is_settled(map))
    }
}

struct Looks {
    types: Arc<BlockTypes>,
    illumination: Illumination,
    materials: [Handle<ChunkMaterial>; 3],
}

#[derive(SystemParam)]
pub(super) struct LookAssets<'w> {
    tiles: Res<'w, TileArray>,
    images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<ChunkMaterial>>,
}

impl LookAssets<'_> {
    fn make(&mut self, types: &Arc<BlockTypes>, illumination: Illumination) -> Looks {
        let table = self.images.add(textures::type_table(types));
        let materials = Layer::ALL.map(|layer| {
            self.materials.add(ChunkMaterial {
                tiles: self.tiles.0.clone(),
                types: table.clone(),
                illumination,
                layer,
            })
        });
        Looks { types: types.clone(), illumination, materials }
    }

    fn relight(&mut self, looks: &mut Looks, illumination: Illumination) {
        if std::mem::replace(&mut looks.illumination, illumination) != illumination {
            for handle in &looks.materials {
                if let Some(mut material) = self.materials.get_mut(handle) {
                    material.illumination = illumination;
                }
            }
        }
    }
}

pub(super) fn update(
    mut commands: Commands,
    mut shown_maps: Query<(Entity, &VoxpadMap, &mut DrawnChunks, &GlobalTransform)>,
    cameras: Query<(&Camera, &GlobalTransform), With<Camera3d>>,
    maps: Res<Assets<Map>>,
    settings: Res<DrawSettings>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut look_assets: LookAssets,
) {
    let eye = cameras
        .iter()
        .find(|(camera, _)| camera.is_active)
        .map_or(Vec3::ZERO, |(_, at)| at.translation());
    for (parent, shown, mut drawn, transform) in &mut shown_maps {
        let Some(map) = maps.get(shown.handle()) else { continue };
        let DrawnChunks { remesher, looks, parts } = &mut *drawn;
        // Old meshes keep their old materials, whose table still fits their type numbers.
        looks.take_if(|looks| !Arc::ptr_eq(&looks.types, map.types()));
        let illumination = Illumination::new(map.time_of_day(), settings.full_brightness);
        let looks = looks.get_or_insert_with(|| look_assets.make(map.types(), illumination));
        look_assets.relight(looks, illumination);
        let remesher =
            remesher.get_or_insert_with(|| Remesher::new(to_bevy_meshes, settings.waker.clone()));
        let focus = transform.affine().inverse().transform_point3(eye);

        remesher.update(map, focus, &settings.budget, |MeshChange { pos, mesh }| {
            for (layer, mesh) in Layer::ALL.into_iter().zip(mesh.unwrap_or_default()) {
                let material = MeshMaterial3d(looks.materials[layer as usize].clone());
                match (parts.entry((pos, layer)), mesh) {
                    (Entry::Occupied(part), Some(mesh)) => {
                        let (entity, handle) = part.get();
                        meshes
                            .insert(handle, mesh)
                            .expect("a strong handle keeps its asset's slot");
                        commands.entity(*entity).try_insert(material);
                    }
                    (Entry::Occupied(part), None) => commands.entity(part.remove().0).try_despawn(),
                    (Entry::Vacant(part), Some(mesh)) => {
                        let handle = meshes.add(mesh);
                        let entity = commands.spawn((
                            placed_at(pos),
                            Mesh3d(handle.clone()),
                            material,
                            ChildOf(parent),
                        ));
                        part.insert((entity.id(), handle));
                    }
                    (Entry::Vacant(_), None) => {}
                }
            }
        });
    }
}

/// Takes the chunks away when the component goes but its entity stays.
pub(super) fn clear(
    removed: On<Remove, VoxpadMap>,
    mut commands: Commands,
    mut drawn: Query<&mut DrawnChunks>,
) {
    if let Ok(mut drawn) = drawn.get_mut(removed.entity) {
        for (entity, _) in std::mem::take(&mut *drawn).parts.into_values() {
            commands.entity(entity).try_despawn();
        }
    }
}

fn placed_at(pos: ChunkPos) -> impl Bundle {
    let bounds = Aabb::from_min_max(Vec3::ZERO, Vec3::splat(CHUNK_SIDE as f32));
    (Transform::from_translation(pos.origin().as_vec3()), bounds, NoAutoAabb)
}

fn to_bevy_meshes(chunk: &ChunkMesh) -> LayerMeshes {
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
