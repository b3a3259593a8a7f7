//! The 3D view: the open map with its preview, drawn by the games' plugin, before a backdrop.

mod backdrop;
mod cost;
mod guides;
mod reach;
mod resolution;
mod sky;

use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::light::cluster::ClusterConfig;
use bevy::prelude::*;

pub use cost::ViewCost;

use super::runtime::{Clock, FrameRequests, LoopWaker, Phase};
use super::state::{MapSheet, OpenMap, OpenSheet, Playing, SeaDraft, Sheet, Toggles};
use crate::game::{
    DrawSettings, DrawnChunks, DrawnSea, KnownParts, MapSea, VoxpadMap, VoxpadPlugin,
};
use crate::map::Map;
use crate::tools;

/// How far any camera sees, in blocks.
pub const FAR: f32 = 20_000.0;

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<LoopWaker>().waker();
    app.insert_resource(DrawSettings {
        waker,
        show_surroundings: false,
        wave_time: Some(0.0),
        ..default()
    })
    .add_plugins((
        VoxpadPlugin::default(),
        backdrop::plugin,
        guides::plugin,
        reach::plugin,
        resolution::plugin,
    ))
    .add_systems(Startup, spawn_camera)
    .add_systems(Update, (follow_camera, follow_map, follow_aids, move_sea).in_set(Phase::Show))
    .add_systems(Last, (await_meshes, await_sea).in_set(Phase::Plan));
}

fn spawn_camera(mut commands: Commands) {
    // Multisampling crashes some Adreno drivers.
    commands.spawn((
        Camera3d::default(),
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
        ClusterConfig::Single,
    ));
}

fn follow_camera(
    open: If<Res<OpenMap>>,
    view: Single<(&mut Transform, &mut GlobalTransform, &mut Projection), With<Camera3d>>,
) {
    let camera = open.workspace().camera();
    let (mut transform, mut global, mut projection) = view.into_inner();
    *transform = Transform::from_translation(camera.eye).with_rotation(camera.rotation());
    // Meshing starts nearest to the camera, before transforms are propagated.
    *global = (*transform).into();
    *projection = match camera.flat {
        Some(depth) => Projection::Orthographic(OrthographicProjection {
            near: -tools::Camera::FLAT_REACH,
            far: FAR,
            scaling_mode: ScalingMode::FixedVertical {
                viewport_height: camera.screen.y * depth / camera.focal_length(),
            },
            ..OrthographicProjection::default_3d()
        }),
        None => Projection::Perspective(PerspectiveProjection {
            fov: camera.field_of_view(),
            near: tools::Camera::NEAR,
            far: FAR,
            ..default()
        }),
    };
}

fn follow_map(
    mut commands: Commands,
    open: Option<Res<OpenMap>>,
    shown: Option<Single<(Entity, &VoxpadMap)>>,
    mut maps: ResMut<Assets<Map>>,
) -> Result {
    let is_new = open.as_ref().is_none_or(|open| open.is_added());
    let map = open.as_ref().map(|open| open.workspace().shown());
    match (shown.map(|shown| shown.into_inner()), map) {
        (Some((_, shown)), Some(map)) if !is_new => {
            if maps.get(shown.handle()).is_none_or(|old| old.revision() != map.revision()) {
                maps.insert(shown.handle(), map.clone())?;
            }
        }
        (old, map) => {
            if let Some((entity, _)) = old {
                commands.entity(entity).despawn();
            }
            if let Some(map) = map {
                commands.spawn(VoxpadMap::new(maps.add(map.clone())));
            }
        }
    }
    Ok(())
}

/// A play-test does without the aids to building.
fn follow_aids(
    open: If<Res<OpenMap>>,
    playing: Option<Res<Playing>>,
    toggles: Res<Toggles>,
    (mut settings, mut parts): (ResMut<DrawSettings>, ResMut<KnownParts>),
) {
    let is_building = playing.is_none();
    parts.keeps_whole = is_building;
    settings.show_surroundings = playing.is_some();
    settings.full_brightness = is_building && toggles.full_brightness;
    settings.show_invisible = is_building;
    settings.cut_level = open.workspace().sight().cut.filter(|_| is_building);
}

/// The sea stands still unless it is being adjusted, so that idle stays idle.
fn move_sea(
    sheet: Res<OpenSheet>,
    clock: Res<Clock>,
    mut settings: ResMut<DrawSettings>,
    mut frames: ResMut<FrameRequests>,
) {
    if let (Some(Sheet::Map(MapSheet::Sea(SeaDraft { sea: Some(_), .. }))), Some(time)) =
        (&sheet.0, settings.wave_time)
    {
        settings.wave_time = Some(time + clock.step().as_secs_f64());
        frames.keep_awake();
    }
}

fn await_meshes(
    open: If<Res<OpenMap>>,
    drawn: Query<&DrawnChunks>,
    mut frames: ResMut<FrameRequests>,
) {
    if drawn.iter().any(|drawn| !drawn.is_settled(open.workspace().shown())) {
        frames.working();
    }
}

fn await_sea(seas: Query<(&MapSea, &DrawnSea)>, mut frames: ResMut<FrameRequests>) {
    if seas.iter().any(|(sea, drawn)| !sea.is_settled() || !drawn.is_settled()) {
        frames.working();
    }
}
