//! The work plane and the mirrors, as sheets of glass that blocks stand in front of.

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;

use crate::editor::runtime::Phase;
use crate::editor::state::{OpenMap, Playing};
use crate::tools::Workspace;

const SHADER: Handle<Shader> = uuid_handle!("5c1e7b0a-3f64-4d29-8e15-a9b7d04c6f32");
/// Keeps a sheet from flickering with the faces that lie in it.
const CLEARANCE: f32 = 0.02;

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "guides.wgsl", Shader::from_wgsl);
    app.add_plugins(MaterialPlugin::<Glass>::default())
        .add_systems(Startup, spawn)
        .add_systems(Update, follow.in_set(Phase::Show));
}

/// The sheet across this axis: the work plane across Y, and a mirror across the others.
#[derive(Component)]
struct Guide(usize);

#[derive(Asset, AsBindGroup, Clone, TypePath)]
pub struct Glass {
    #[uniform(0)]
    pub color: LinearRgba,
}

impl Material for Glass {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Blend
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
    mut materials: ResMut<Assets<Glass>>,
) {
    for (axis, normal) in Vec3::AXES.into_iter().enumerate() {
        let color = if axis == 1 {
            Color::srgba(1.0, 0.71, 0.28, 0.15)
        } else {
            Color::srgba(0.95, 0.55, 1.0, 0.16)
        };
        commands.spawn((
            Guide(axis),
            Mesh3d(meshes.add(Plane3d::new(normal, Vec2::splat(0.5)))),
            MeshMaterial3d(materials.add(Glass { color: color.into() })),
            Visibility::Hidden,
        ));
    }
}

fn follow(
    open: Option<Res<OpenMap>>,
    playing: Option<Res<Playing>>,
    mut guides: Query<(&Guide, &mut Transform, &mut Visibility)>,
) {
    for (&Guide(axis), mut transform, mut visibility) in &mut guides {
        let placed = open
            .as_ref()
            .filter(|_| playing.is_none())
            .and_then(|open| place(open.workspace(), axis));
        visibility.set_if_neq(if placed.is_some() {
            Visibility::Visible
        } else {
            Visibility::Hidden
        });
        transform.set_if_neq(placed.unwrap_or_default());
    }
}

fn place(workspace: &Workspace, axis: usize) -> Option<Transform> {
    let sight = workspace.sight();
    let level = match axis {
        1 => sight.plane? as f32,
        _ => workspace.options.aids.mirror.plane(axis)? as f32 / 2.0,
    };
    let region = sight.visible();
    let (mut translation, mut scale) =
        ((region.min() + region.end()).as_vec3() / 2.0, region.size().as_vec3());
    (translation[axis], scale[axis]) = (level + CLEARANCE, 1.0);
    Some(Transform { translation, scale, ..default() })
}
