//! The material that draws packed vertices, within the limits of WebGL2.

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::light::NotShadowCaster;
use bevy::mesh::{MeshVertexAttribute, MeshVertexBufferLayoutRef, VertexFormat};
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey, MeshPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;

use super::{Daylight, chunks, material_order, textures};
use crate::map::BlockType;
use crate::mesh::Layer;

const BLOCKS_SHADER: Handle<Shader> = uuid_handle!("b3d94a60-1e7f-4c52-8d0b-6a25f7c9e813");
const PREPASS_SHADER: Handle<Shader> = uuid_handle!("4e8a27d1-c05b-49f6-a3e2-91b7d04c5a68");
const SHADER: Handle<Shader> = uuid_handle!("7f0c1c5e-52a4-4b0e-9a57-3c1d8e6b2f41");

/// A `mesh::Vertex`.
pub(super) const PACKED_VERTEX: MeshVertexAttribute =
    MeshVertexAttribute::new("Voxpad_Packed", 0x766f_7870_6164, VertexFormat::Uint32x2);

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "chunk.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, BLOCKS_SHADER, "blocks.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, PREPASS_SHADER, "chunk_prepass.wgsl", Shader::from_wgsl);
    let tiles = app.world_mut().resource_mut::<Assets<Image>>().add(textures::tile_array());
    app.add_plugins(material_order::plugin::<ChunkMaterial>).insert_resource(TileArray(tiles));
    let has_changed = resource_changed::<Assets<ChunkMaterial>>;
    app.add_systems(
        PostUpdate,
        follow_shading
            .run_if(has_changed)
            .after(chunks::update)
            .before(bevy::light::SimulationLightSystems::CheckLightVisibility),
    );
}

/// How a map is lit. Put it beside a [`VoxpadMap`](super::VoxpadMap); it can change at any time.
///
/// ```no_run
/// use bevy::prelude::*;
/// use voxpad::{Shading, VoxpadMap};
///
/// fn spawn_level(mut commands: Commands, assets: Res<AssetServer>) {
///     commands.spawn((VoxpadMap::new(assets.load("castle.voxpad.ron")), Shading::Standard));
///     commands.spawn((
///         DirectionalLight { shadow_maps_enabled: true, ..default() },
///         Transform::from_xyz(1.0, 3.0, 2.0).looking_at(Vec3::ZERO, Vec3::Y),
///     ));
/// }
/// ```
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shading {
    /// By the map's own sun and torches, as in the editor. It takes fog, but no lights or shadows.
    #[default]
    Baked,
    /// As a matt `StandardMaterial` is: by the game's lights, with shadows, fog and tone mapping.
    /// Blocks that shine still glow, but light nothing around them.
    Standard,
}

impl Shading {
    /// Glass and water let light through, as they do the map's own.
    pub(super) fn casts_shadows(self, layer: Layer) -> bool {
        self == Self::Standard && layer != Layer::Translucent
    }
}

fn follow_shading(
    mut commands: Commands,
    parts: Query<(Entity, &MeshMaterial3d<ChunkMaterial>, Has<NotShadowCaster>)>,
    materials: Res<Assets<ChunkMaterial>>,
) {
    for (entity, material, is_exempt) in &parts {
        let casts = materials.get(material).is_some_and(|own| own.shading.casts_shadows(own.layer));
        if casts && is_exempt {
            commands.entity(entity).try_remove::<NotShadowCaster>();
        } else if !casts && !is_exempt {
            commands.entity(entity).try_insert(NotShadowCaster);
        }
    }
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
    pub fn new(daylight: &Daylight, full_brightness: bool) -> Self {
        let Daylight { towards_sun, sun, ambient, .. } = *daylight;
        Self { towards_sun, least_sky: f32::from(full_brightness), sun, ambient }
    }
}

/// Which quads the vertex shader leaves out or moves.
#[derive(Clone, Copy, Debug, PartialEq, ShaderType)]
pub(super) struct Sight {
    cut_level: f32,
    shows_invisible: u32,
    slim_inset: f32,
    /// WebGL2 wants a uniform's size to be a multiple of 16 bytes.
    padding: f32,
}

impl Sight {
    pub fn new(cut_level: Option<i32>, shows_invisible: bool) -> Self {
        Self {
            cut_level: cut_level.unwrap_or(i32::MAX) as f32,
            shows_invisible: shows_invisible.into(),
            slim_inset: BlockType::SLIM_INSET,
            padding: 0.0,
        }
    }
}

#[derive(Asset, AsBindGroup, Clone, Debug, TypePath)]
#[bind_group_data(ShadingKey)]
pub(super) struct ChunkMaterial {
    #[texture(0, dimension = "2d_array")]
    #[sampler(1)]
    pub tiles: Handle<Image>,
    #[texture(2, visibility(vertex))]
    pub types: Handle<Image>,
    #[uniform(3)]
    pub illumination: Illumination,
    #[texture(4, dimension = "2d_array")]
    pub custom_tiles: Handle<Image>,
    #[uniform(5)]
    pub sight: Sight,
    pub layer: Layer,
    pub shading: Shading,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ShadingKey(Shading);

impl From<&ChunkMaterial> for ShadingKey {
    fn from(material: &ChunkMaterial) -> Self {
        Self(material.shading)
    }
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

    fn prepass_vertex_shader() -> ShaderRef {
        PREPASS_SHADER.into()
    }

    fn prepass_fragment_shader() -> ShaderRef {
        PREPASS_SHADER.into()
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
        let flags = [
            ("TRANSLUCENT", blend == MeshPipelineKey::BLEND_ALPHA),
            ("STANDARD", key.bind_group_data.0 == Shading::Standard),
        ];
        for (name, _) in flags.into_iter().filter(|&(_, is_set)| is_set) {
            descriptor.vertex.shader_defs.push(name.into());
            if let Some(fragment) = &mut descriptor.fragment {
                fragment.shader_defs.push(name.into());
            }
        }
        if key.mesh_key.contains(MeshPipelineKey::MAY_DISCARD) {
            // Leaves hide the sides between them, so their holes show the far side from within.
            descriptor.primitive.cull_mode = None;
        }
        Ok(())
    }
}
