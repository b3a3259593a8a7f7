//! Shows the map as a game would, from the run's camera.

use bevy::prelude::*;

use crate::editor::runtime::FrameRequests;
use crate::editor::scene::FAR;
use crate::editor::state::{Layout, Playing};
use crate::game::{Daylight, DrawnSurroundings};
use crate::play::PlayCamera;

/// As a share of the screen's mean side: about 90° along the longer side of a phone.
const FOCAL_LENGTH: f32 = 0.74;

pub fn aim_camera(
    playing: If<Res<Playing>>,
    layout: Res<Layout>,
    camera: Single<(&mut Transform, &mut GlobalTransform, &mut Projection), With<Camera3d>>,
) {
    let (view, screen) = (playing.session.view, layout.size());
    let (mut transform, mut global, mut projection) = camera.into_inner();
    *transform = Transform::from_translation(view.eye).with_rotation(view.rotation());
    *global = (*transform).into();
    *projection = Projection::Perspective(PerspectiveProjection {
        fov: 2.0 * (screen.y / 2.0 / (FOCAL_LENGTH * screen.element_product().sqrt())).atan(),
        aspect_ratio: screen.x / screen.y,
        // The corners of the near plane stay within the room that the view keeps around the eye.
        near: PlayCamera::CLEARANCE / 3.0,
        far: FAR,
        ..default()
    });
}

/// Colours the fog at the edge of endless land as the horizon is.
pub fn follow_surroundings(
    playing: Option<Res<Playing>>,
    drawn: Option<Single<&DrawnSurroundings>>,
    mut camera: Single<&mut Camera, With<Camera3d>>,
    mut frames: ResMut<FrameRequests>,
) {
    let map = playing.as_ref().map(|it| it.level.map());
    let Some(map) = map.filter(|map| map.terrain().is_some_and(|it| it.endless)) else {
        return camera.clear_color = ClearColorConfig::Default;
    };
    let horizon = Daylight::at(map.time_of_day()).horizon;
    camera.clear_color = Color::srgb_from_array(horizon.to_array()).into();
    if drawn.is_some_and(|it| !it.is_settled()) {
        frames.working();
    }
}
