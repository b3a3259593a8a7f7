//! One mesh for each model that is in use.

use std::sync::{Arc, Weak};

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use crate::map::Voxels;
use crate::mesh::{VoxelQuad, voxel_quads};
use crate::water::FloatModel;

/// Names a model without keeping it in memory.
#[derive(Clone)]
pub(super) enum ModelId {
    Float(FloatModel),
    Prop(Weak<Voxels>),
}

impl ModelId {
    pub fn of(model: &Arc<Voxels>) -> Self {
        Self::Prop(Arc::downgrade(model))
    }

    fn quads(&self) -> Vec<VoxelQuad> {
        match self {
            Self::Float(model) => model.quads(),
            Self::Prop(model) => model.upgrade().map_or_else(Vec::new, |it| voxel_quads(&it)),
        }
    }
}

impl PartialEq for ModelId {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Float(a), Self::Float(b)) => a == b,
            (Self::Prop(a), Self::Prop(b)) => a.ptr_eq(b),
            _ => false,
        }
    }
}

/// It holds no handles, so a mesh goes with the last entity that shows it.
#[derive(Default)]
pub(super) struct ModelMeshes(Vec<(ModelId, AssetId<Mesh>, usize)>);

impl ModelMeshes {
    /// The model's mesh, and how many triangles that has.
    pub fn get(&mut self, model: &ModelId, meshes: &mut Assets<Mesh>) -> (Handle<Mesh>, usize) {
        if let Some(&(_, id, triangles)) = self.0.iter().find(|(own, ..)| own == model)
            && let Some(handle) = meshes.get_strong_handle(id)
        {
            return (handle, triangles);
        }
        self.0.retain(|(_, id, _)| meshes.contains(*id));
        let quads = model.quads();
        let handle = meshes.add(mesh(&quads));
        self.0.push((model.clone(), handle.id(), 2 * quads.len()));
        (handle, 2 * quads.len())
    }
}

fn mesh(quads: &[VoxelQuad]) -> Mesh {
    let color = |&VoxelQuad { voxel: [red, green, blue, alpha], .. }: &VoxelQuad| {
        let glow = f32::from(alpha == Voxels::GLOWS);
        [Color::srgb_u8(red, green, blue).to_linear().to_vec3().extend(glow); 4]
    };
    let positions: Vec<_> = quads.iter().flat_map(|quad| quad.corners).collect();
    let normals: Vec<_> = quads.iter().flat_map(|it| [it.face.normal().as_vec3(); 4]).collect();
    let colors: Vec<_> = quads.iter().flat_map(color).collect();
    let firsts = (0..positions.len() as u16).step_by(4);
    let indices = firsts.flat_map(|first| [0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_indices(Indices::U16(indices.collect()))
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colors)
}
