//! What `sea.wgsl` is given.

use std::f32::consts::TAU;

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;

use crate::game::material_order;
use crate::light::Daylight;
use crate::map::{Region, Sea};
use crate::water::{Chart, Swell};

const SHADER: Handle<Shader> = uuid_handle!("c41e7a0d-3b68-4f52-8d19-5a7e2f60b9c3");
const SURFACE: Handle<Shader> = uuid_handle!("5d82f3b6-91ac-47e0-b6d4-0c3f8a1e7d25");
/// Ripples drift by whole patterns in this many seconds, so their time can start again unseen.
const RIPPLE_PERIOD: f64 = 1000.0;

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(app, SURFACE, "surface.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, SHADER, "sea.wgsl", Shader::from_wgsl);
    app.add_plugins(material_order::plugin::<SeaMaterial>);
}

/// The colour of all that is far off under water, in linear RGB.
pub fn murk(daylight: &Daylight) -> Vec3 {
    Vec3::new(0.012, 0.16, 0.27) * (daylight.ambient + daylight.sun * daylight.towards_sun.y)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ShaderType)]
struct WaveUniform {
    source: Vec2,
    is_ring: f32,
    amplitude: f32,
    turns_a_block: f32,
    phase: f32,
    wavelength: f32,
    steepness: f32,
}

/// `Sea` in `surface.wgsl`, which says what each field is.
#[derive(Clone, Copy, Debug, PartialEq, ShaderType)]
pub(super) struct SeaUniform {
    waves: [WaveUniform; Sea::MAX_WAVES],
    area: Vec4,
    chart_area: Vec4,
    towards_sun: Vec3,
    level: f32,
    sun: Vec3,
    reach: f32,
    ambient: Vec3,
    floor: f32,
    zenith: Vec3,
    cut: f32,
    horizon: Vec3,
    datum: f32,
    murk: Vec3,
    finest: f32,
    wave_count: u32,
    has_sides: u32,
    seconds: f32,
    steepness: f32,
}

/// How much of a sea is drawn.
pub(super) struct Extent {
    pub bounds: Region,
    pub is_endless: bool,
    pub cut_level: Option<i32>,
}

impl SeaUniform {
    pub fn new(
        swell: &Swell,
        seconds: f64,
        chart: &Chart,
        extent: &Extent,
        light: &Daylight,
    ) -> Self {
        const FAR_OFF: f32 = 1e7;
        let mut waves = [WaveUniform::default(); Sea::MAX_WAVES];
        for (wave, term) in waves.iter_mut().zip(swell.terms()) {
            *wave = WaveUniform {
                source: term.source,
                is_ring: term.is_ring.into(),
                amplitude: term.amplitude,
                turns_a_block: term.turns_a_block,
                phase: term.phase,
                wavelength: term.turns_a_block.recip(),
                steepness: TAU * term.turns_a_block * term.amplitude,
            };
        }
        // Flat triangles of side h miss a surface of this curvature by up to curvature × h² ÷ 4.
        let curvature: f32 =
            waves.iter().map(|wave| TAU * wave.turns_a_block * wave.steepness).sum();
        let finest = (4.0 * 0.012 / curvature).sqrt().clamp(1.0 / 16.0, 1.0).log2().floor().exp2();
        let corners = |min: IVec2, end: IVec2| ivec4(min.x, min.y, end.x, end.y).as_vec4();
        let linear = |srgb: Vec3| Color::srgb(srgb.x, srgb.y, srgb.z).to_linear().to_vec3();
        Self {
            waves,
            area: if extent.is_endless {
                vec4(-FAR_OFF, -FAR_OFF, FAR_OFF, FAR_OFF)
            } else {
                corners(extent.bounds.min().xz(), extent.bounds.end().xz())
            },
            chart_area: corners(chart.corner(), chart.corner() + chart.size()),
            towards_sun: light.towards_sun,
            level: swell.level(),
            sun: light.sun,
            reach: swell.reach(),
            ambient: light.ambient,
            floor: extent.bounds.min().y as f32,
            zenith: linear(light.zenith),
            cut: extent.cut_level.map_or(FAR_OFF, |level| level as f32),
            horizon: linear(light.horizon),
            datum: chart.datum() as f32,
            murk: murk(light),
            finest,
            wave_count: swell.terms().len() as u32,
            has_sides: (!extent.is_endless).into(),
            seconds: seconds.rem_euclid(RIPPLE_PERIOD) as f32,
            steepness: waves.iter().map(|wave| wave.steepness).sum(),
        }
    }
}

/// The sea is drawn twice, since one blend cannot both colour what lies behind and cover it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Coat {
    /// Takes the red out of the bed.
    Tint,
    /// The water's own colour, what it mirrors, and foam.
    Sheen,
}

#[derive(Asset, AsBindGroup, Clone, Debug, PartialEq, TypePath)]
pub(super) struct SeaMaterial {
    #[uniform(0)]
    pub uniform: SeaUniform,
    #[texture(1)]
    #[sampler(2)]
    pub chart: Handle<Image>,
    #[texture(3)]
    #[sampler(4)]
    pub pattern: Handle<Image>,
    pub coat: Coat,
}

impl Material for SeaMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        match self.coat {
            Coat::Tint => AlphaMode::Multiply,
            Coat::Sheen => AlphaMode::Premultiplied,
        }
    }

    /// A sea has no one distance to be sorted by. It goes first, so glass shows in it and before it.
    fn depth_bias(&self) -> f32 {
        match self.coat {
            Coat::Tint => -2e6,
            Coat::Sheen => -1e6,
        }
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
