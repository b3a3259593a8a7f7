//! The material that draws packed vertices, within the limits of WebGL2.

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::mesh::{MeshVertexAttribute, MeshVertexBufferLayoutRef, VertexFormat};
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey, MeshPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;

use super::{Daylight, textures};
use crate::mesh::Layer;

const SHADER: Handle<Shader> = uuid_handle!("7f0c1c5e-52a4-4b0e-9a57-3c1d8e6b2f41");

/// A `mesh::Vertex`.
pub(super) const PACKED_VERTEX: MeshVertexAttribute =
    MeshVertexAttribute::new("Voxpad_Packed", 0x766f_7870_6164, VertexFormat::Uint32x2);

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "chunk.wgsl", Shader::from_wgsl);
    let tiles = app.world_mut().resource_mut::<Assets<Image>>().add(textures::tile_array());
    app.add_plugins(MaterialPlugin::<ChunkMaterial>::default()).insert_resource(TileArray(tiles));
}

/// The built-in tiles, which all maps share.
#[derive(Resource)]
pub(super) struct TileArray(pub Handle<Image>);

/// What turns a vertex's light levels into a colour.
#[derive(Clone, Copy, Debug, PartialEq, ShaderType)]
pub(super) struct Illumination {
    towards_sun: Vec3,
    /// From 0 to 1: no face gets less of the sky than this.
    least_sky: f32,
    sun: Vec3,
    ambient: Vec3,
}

impl Illumination {
    pub fn new(hours: f32, full_brightness: bool) -> Self {
        const WORKING_HOUR: f32 = 13.0;
        let Daylight { towards_sun, sun, ambient, .. } =
            Daylight::at(if full_brightness { WORKING_HOUR } else { hours });
        Self { towards_sun, least_sky: f32::from(full_brightness), sun, ambient }
    }
}

#[derive(Asset, AsBindGroup, Clone, Debug, TypePath)]
pub(super) struct ChunkMaterial {
    #[texture(0, dimension = "2d_array")]
    #[sampler(1)]
    pub tiles: Handle<Image>,
    #[texture(2, visibility(vertex))]
    pub types: Handle<Image>,
    #[uniform(3)]
    pub illumination: Illumination,
    pub layer: Layer,
}

impl Material for ChunkMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        match self.layer {
            Layer::Opaque => AlphaMode::Opaque,
            Layer::Cutout => AlphaMode::Mask(0.5),
            Layer::Translucent => AlphaMode::Blend,
        }
    }

    // Bevy's own passes cannot read packed positions.
    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _pipeline: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.vertex.buffers =
            vec![layout.0.get_layout(&[PACKED_VERTEX.at_shader_location(0)])?];
        let blend = key.mesh_key.intersection(MeshPipelineKey::BLEND_RESERVED_BITS);
        if blend == MeshPipelineKey::BLEND_ALPHA {
            descriptor.vertex.shader_defs.push("TRANSLUCENT".into());
            descriptor
                .fragment
                .iter_mut()
                .for_each(|fragment| fragment.shader_defs.push("TRANSLUCENT".into()));
        }
        if key.mesh_key.contains(MeshPipelineKey::MAY_DISCARD) {
            // Leaves hide the sides between them, so their holes show the far side from within.
            descriptor.primitive.cull_mode = None;
        }
        Ok(())
    }
}
