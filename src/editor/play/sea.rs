//! Draws the sea that the run swims in: its time, its floats, and the murk under water.

use bevy::prelude::*;

use crate::editor::state::Playing;
use crate::game::{Daylight, DrawSettings, MapSea, murk};
use crate::play::Ground;

/// Half of what lies this many blocks off is lost in the murk.
const HALF_SIGHT: f32 = 9.0;

pub fn follow_run(
    playing: Option<Res<Playing>>,
    mut seas: Query<&mut MapSea>,
    mut settings: ResMut<DrawSettings>,
    mut editors_time: Local<Option<Option<f64>>>,
) {
    if let Some(playing) = playing {
        editors_time.get_or_insert(settings.wave_time);
        settings.wave_time = Some(playing.level.time());
        seas.iter_mut().for_each(|mut sea| sea.show_floats(playing.level.floats()));
    } else if let Some(time) = editors_time.take() {
        settings.wave_time = time;
        seas.iter_mut().for_each(|mut sea| sea.show_floats(&default()));
    }
}

/// On the camera while its fog is the water's.
#[derive(Component)]
pub struct Submerged;

pub fn cloud_the_view(
    mut commands: Commands,
    playing: Option<Res<Playing>>,
    camera: Single<(Entity, Has<Submerged>), With<Camera3d>>,
) {
    let (camera, was_under) = *camera;
    let under = playing.filter(|playing| {
        let eye = playing.session.view.eye;
        playing.level.water_level(eye).is_some_and(|level| eye.y < level)
    });
    match under {
        Some(playing) if !was_under => {
            let color =
                LinearRgba::from_vec3(murk(&Daylight::at(playing.level.map().time_of_day())));
            let falloff = FogFalloff::Exponential { density: 2.0_f32.ln() / HALF_SIGHT };
            let fog = DistanceFog { color: color.into(), falloff, ..default() };
            commands.entity(camera).insert((Submerged, fog));
        }
        None if was_under => _ = commands.entity(camera).remove::<(Submerged, DistanceFog)>(),
        _ => {}
    }
}
