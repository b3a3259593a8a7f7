//! Draws the sea that the run swims in: its time, its floats, and the murk under water.

use bevy::prelude::*;

use super::VoxpadRun;
use crate::game::{DrawSettings, MapSea, murk};
use crate::light::Daylight;
use crate::play::Ground;

/// Half of what lies this many blocks off is lost in the murk.
const HALF_SIGHT: f32 = 9.0;

pub fn follow_run(
    run: Option<Res<VoxpadRun>>,
    mut seas: Query<&mut MapSea>,
    mut settings: ResMut<DrawSettings>,
    mut time_before: Local<Option<Option<f64>>>,
) {
    if let Some(run) = run {
        time_before.get_or_insert(settings.wave_time);
        settings.wave_time = Some(run.level.time());
        seas.get_mut(run.map).into_iter().for_each(|mut sea| sea.show_floats(run.level.floats()));
    } else if let Some(time) = time_before.take() {
        settings.wave_time = time;
        seas.iter_mut().for_each(|mut sea| sea.show_floats(&default()));
    }
}

/// On the camera while its fog is the water's, with the fog that it had.
#[derive(Component)]
pub struct Submerged(Option<DistanceFog>);

type Viewer<'a> = (Entity, Option<&'a DistanceFog>, Option<&'a Submerged>);

pub fn cloud_the_view(
    mut commands: Commands,
    run: Option<Res<VoxpadRun>>,
    camera: Single<Viewer, With<Camera3d>>,
) {
    let (camera, own_fog, submerged) = *camera;
    let under = run.filter(|run| {
        let eye = run.session.view.eye;
        run.level.water_level(eye).is_some_and(|level| eye.y < level)
    });
    match (under, submerged) {
        (Some(run), None) => {
            let color = LinearRgba::from_vec3(murk(&Daylight::at(run.level.map().time_of_day())));
            let falloff = FogFalloff::Exponential { density: 2.0_f32.ln() / HALF_SIGHT };
            let fog = DistanceFog { color: color.into(), falloff, ..default() };
            commands.entity(camera).insert((Submerged(own_fog.cloned()), fog));
        }
        (None, Some(Submerged(before))) => {
            commands.entity(camera).remove::<(Submerged, DistanceFog)>();
            before.iter().for_each(|fog| _ = commands.entity(camera).insert(fog.clone()));
        }
        _ => {}
    }
}
