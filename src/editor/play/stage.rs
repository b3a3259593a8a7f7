//! Shows the map as a game would, from the run's camera.

use bevy::prelude::*;

use crate::editor::state::{Layout, Playing};
use crate::game::DrawSettings;
use crate::play::View;

const FAR: f32 = 20_000.0;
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
        near: View::CLEARANCE / 3.0,
        far: FAR,
        ..default()
    });
}

/// The editor's aids to building, which a run does without.
#[derive(Default)]
pub struct Aids {
    full_brightness: bool,
}

impl Aids {
    /// Puts these in the settings, and gives those that were there.
    fn exchange(self, settings: &mut DrawSettings) -> Self {
        use std::mem::replace;
        Self { full_brightness: replace(&mut settings.full_brightness, self.full_brightness) }
    }
}

pub fn set_drawing(
    playing: Option<Res<Playing>>,
    mut settings: ResMut<DrawSettings>,
    mut put_away: Local<Option<Aids>>,
) {
    if playing.is_some() {
        put_away.get_or_insert(Aids::default().exchange(&mut settings));
    } else if let Some(aids) = put_away.take() {
        aids.exchange(&mut settings);
    }
}
