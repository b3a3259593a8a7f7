//! The sky, the ground grid and the map's bounds, in one triangle behind everything.

use bevy::asset::{RenderAssetUsages, load_internal_asset, uuid_handle};
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{MeshVertexBufferLayoutRef, PrimitiveTopology};
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;

use crate::editor::runtime::Phase;
use crate::editor::state::{OpenMap, Playing};
use crate::game::Daylight;

const SHADER: Handle<Shader> = uuid_handle!("0b9d6a52-8c1e-4f7d-b3a4-6e52c90d17a8");

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "backdrop.wgsl", Shader::from_wgsl);
    app.add_plugins(MaterialPlugin::<Backdrop>::default())
        .add_systems(Startup, spawn)
        .add_systems(Update, follow.in_set(Phase::Show));
}

#[derive(Asset, AsBindGroup, Clone, Default, PartialEq, TypePath)]
struct Backdrop {
    #[uniform(0)]
    min: Vec3,
    /// Pixels for one point, which sets the width of lines.
    #[uniform(0)]
    density: f32,
    #[uniform(0)]
    end: Vec3,
    #[uniform(0)]
    zenith: Vec3,
    #[uniform(0)]
    horizon: Vec3,
    #[uniform(0)]
    cloud: Vec3,
    #[uniform(0)]
    towards_sun: Vec3,
    #[uniform(0)]
    sun: Vec3,
}

impl Material for Backdrop {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    /// Masked meshes are drawn after opaque ones, so the pixels that blocks cover are skipped.
    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Mask(0.0)
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _pipeline: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _layout: &MeshVertexBufferLayoutRef,
        _key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.primitive.cull_mode = None;
        Ok(())
    }
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Backdrop>>,
) {
    let corners = vec![[-1.0, -1.0, 0.0], [3.0, -1.0, 0.0], [-1.0, 3.0, 0.0]];
    let triangle = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners);
    commands.spawn((
        Mesh3d(meshes.add(triangle)),
        MeshMaterial3d(materials.add(Backdrop::default())),
        NoFrustumCulling,
    ));
}

fn follow(
    open: Option<Res<OpenMap>>,
    playing: Option<Res<Playing>>,
    window: Single<&Window>,
    backdrop: Single<(&MeshMaterial3d<Backdrop>, &mut Visibility)>,
    mut materials: ResMut<Assets<Backdrop>>,
) -> Result {
    let (material, mut visibility) = backdrop.into_inner();
    visibility.set_if_neq(if open.is_some() { Visibility::Visible } else { Visibility::Hidden });
    if let Some(map) = open.as_ref().map(|open| open.controller.bench().previewed()) {
        let Daylight { zenith, horizon, cloud, towards_sun, sun, .. } =
            Daylight::at(map.time_of_day());
        let (min, end) = (map.bounds().min().as_vec3(), map.bounds().end().as_vec3());
        // A play-test has no grid, which would look like a floor.
        let end = if playing.is_some() { min } else { end };
        let wanted = Backdrop {
            min,
            density: window.scale_factor(),
            end,
            zenith,
            horizon,
            cloud,
            towards_sun,
            sun,
        };
        if materials.get(material) != Some(&wanted) {
            materials.insert(material, wanted)?;
        }
    }
    Ok(())
}
