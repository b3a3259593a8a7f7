//! The material of the character and the coins: vertex colours under a fixed, soft light.

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;

const SHADER: Handle<Shader> = uuid_handle!("5d1e7b90-3f6a-4c28-8e41-a9c07d52b6f3");

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "paint.wgsl", Shader::from_wgsl);
    app.add_plugins(MaterialPlugin::<Paint>::default());
}

#[derive(Asset, AsBindGroup, Clone, TypePath)]
pub struct Paint {
    /// Multiplies the vertices' colours.
    #[uniform(0)]
    pub tint: LinearRgba,
    /// Is added to them.
    #[uniform(0)]
    pub glow: LinearRgba,
}

impl Paint {
    pub fn tinted(tint: impl Into<LinearRgba>) -> Self {
        Self { tint: tint.into(), glow: LinearRgba::NONE }
    }
}

impl Material for Paint {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        if self.tint.is_fully_opaque() { AlphaMode::Opaque } else { AlphaMode::Blend }
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }
}
