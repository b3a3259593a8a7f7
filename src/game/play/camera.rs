//! Puts a game's camera where the run's is.

use bevy::prelude::*;

use super::VoxpadRun;
use crate::play::PlayCamera;

pub(super) fn aim(
    run: If<Res<VoxpadRun>>,
    places: Query<&GlobalTransform>,
    mut cameras: Query<(&Camera, &mut Transform, &mut Projection), With<Camera3d>>,
) {
    let active = cameras.iter_mut().filter(|(camera, ..)| camera.is_active);
    let Some((_, mut transform, mut projection)) = active.min_by_key(|it| it.0.order) else {
        return;
    };
    let (view, map) = (run.session.view, places.get(run.map).copied().unwrap_or_default());
    transform.translation = map.transform_point(view.eye);
    transform.rotation = map.rotation() * view.rotation();
    // The corners of the near plane stay within the room that the view keeps around the eye.
    let near = PlayCamera::CLEARANCE / 2.0;
    if let Projection::Perspective(lens) = &*projection
        && lens.near > near
    {
        *projection = Projection::Perspective(PerspectiveProjection { near, ..lens.clone() });
    }
}
