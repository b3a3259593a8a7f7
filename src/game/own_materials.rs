//! Block types that a game draws with a material of its own.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use crate::map::{BlockType, BlockTypes, ChunkPos};
use crate::mesh::{Layer, MeshChange, Quad};

type Dress = Arc<dyn Fn(&mut EntityCommands) + Send + Sync>;

/// On a [`VoxpadMap`](super::VoxpadMap): block types, by name, that are drawn with the game's own
/// materials. Their faces become ordinary meshes with positions, normals, and texture coordinates
/// that count in blocks. The map's own light does not fall on them.
///
/// ```no_run
/// use bevy::prelude::*;
/// use voxpad::{VoxpadBlockMaterials, VoxpadMap};
///
/// fn spawn_level(mut commands: Commands, assets: Res<AssetServer>) {
///     let gleam = assets.add(StandardMaterial { metallic: 1.0, ..default() });
///     let own = VoxpadBlockMaterials::default().with("gold", gleam);
///     commands.spawn((VoxpadMap::new(assets.load("castle.voxpad.ron")), own));
/// }
/// ```
#[derive(Component, Clone, Default)]
pub struct VoxpadBlockMaterials(BTreeMap<String, Dress>);

impl VoxpadBlockMaterials {
    /// With this material for the type of that name.
    pub fn with<M: Material>(mut self, block: &str, material: Handle<M>) -> Self {
        let dress = move |it: &mut EntityCommands| _ = it.insert(MeshMaterial3d(material.clone()));
        self.0.insert(block.to_owned(), Arc::new(dress));
        self
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    /// A mesh for each of these types that a chunk has.
    pub(super) fn meshes<'a>(
        &'a self,
        change: &'a MeshChange,
        types: &'a BlockTypes,
    ) -> impl Iterator<Item = (Mesh, &'a Dress)> {
        self.0.iter().filter_map(move |(name, dress)| {
            let (id, mesh) = (types.find(name)?, change.mesh.as_ref()?);
            let quads = Layer::ALL.into_iter().flat_map(|layer| mesh.quads(layer));
            let quads: Vec<_> = quads.copied().filter(|quad| quad.block() == Some(id)).collect();
            (!quads.is_empty()).then_some((unpacked(&quads, types.get(id)?), dress))
        })
    }
}

fn unpacked(quads: &[Quad], block: &BlockType) -> Mesh {
    let (mut positions, mut normals, mut uvs) = (Vec::new(), Vec::new(), Vec::new());
    for vertex in quads.iter().flat_map(|quad| quad.vertices()) {
        let (at, normal) = (vertex.position(), vertex.normal().as_vec3().normalize());
        let inset = if block.is_slim() && normal.y == 0.0 { BlockType::SLIM_INSET } else { 0.0 };
        positions.push(at - normal * inset);
        normals.push(normal);
        uvs.push(vertex.piece().grain.map(|way| at.dot(way.as_vec3())));
    }
    let corners =
        (0..quads.len() as u32).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|it| 4 * quad + it));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_indices(Indices::U32(corners.collect()))
}

/// The children that draw those meshes, by chunk.
#[derive(Component, Default)]
pub(super) struct OwnMeshes(HashMap<ChunkPos, Vec<Entity>>);

impl OwnMeshes {
    pub fn replace<'a>(
        &mut self,
        pos: ChunkPos,
        new: impl Iterator<Item = (Mesh, &'a Dress)>,
        parent: Entity,
        meshes: &mut Assets<Mesh>,
        commands: &mut Commands,
    ) {
        self.0
            .remove(&pos)
            .into_iter()
            .flatten()
            .for_each(|old| commands.entity(old).try_despawn());
        for (mesh, dress) in new {
            let place = Transform::from_translation(pos.origin().as_vec3());
            let mut child = commands.spawn((Mesh3d(meshes.add(mesh)), place, ChildOf(parent)));
            dress(&mut child);
            self.0.entry(pos).or_default().push(child.id());
        }
    }

    pub fn clear(&mut self, commands: &mut Commands) {
        self.0.drain().flat_map(|(_, old)| old).for_each(|old| commands.entity(old).try_despawn());
    }
}
