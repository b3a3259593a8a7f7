//! Poses the markers' own entities as the run has them: movers, enemies, gates, and what is touched.

use std::f32::consts::PI;

use bevy::math::DVec3;
use bevy::prelude::*;

use super::VoxpadRun;
use crate::game::VoxpadMarker;
use crate::game::markers::SpawnedMarkers;
use crate::game::pieces::{Ajar, HasPiece, PieceBlocks};
use crate::map::Marker;
use crate::play::{Playthrough, TriggerKind};

/// Seconds that a gate takes to sink or to rise, and that a spring shakes for.
const SWING: f32 = 0.3;

/// On a marker that a run has moved or hidden.
#[derive(Component)]
pub(super) struct Posed;

type Poses<'w, 's> = Query<
    'w,
    's,
    (
        &'static VoxpadMarker,
        &'static mut Transform,
        &'static mut Visibility,
        Option<&'static HasPiece>,
        Has<Posed>,
    ),
>;

fn as_built(marker: &Marker) -> Transform {
    Transform::from_translation(marker.position()).with_rotation(marker.rotation())
}

pub(super) fn pose(
    mut commands: Commands,
    run: If<Res<VoxpadRun>>,
    spawned: Query<&SpawnedMarkers>,
    mut markers: Poses,
    pieces: Query<Has<Ajar>, With<PieceBlocks>>,
) {
    let (session, course) = (&run.session, run.session.course());
    let Ok(spawned) = spawned.get(run.map) else { return };
    // `change` gives whether the marker is to be seen.
    let mut pose = |id, is_open: bool, change: &dyn Fn(&mut Transform) -> bool| {
        let Some(entity) = spawned.entity(id) else { return };
        let Ok((marker, mut transform, mut visibility, piece, is_posed)) = markers.get_mut(entity)
        else {
            return;
        };
        let mut place = as_built(marker);
        visibility.set_if_neq(if change(&mut place) {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        transform.set_if_neq(place);
        if !is_posed {
            commands.entity(entity).try_insert(Posed);
        }
        match piece.filter(|piece| pieces.get(piece.0) == Ok(!is_open)) {
            Some(piece) if is_open => _ = commands.entity(piece.0).try_insert(Ajar),
            Some(piece) => _ = commands.entity(piece.0).try_remove::<Ajar>(),
            None => {}
        }
    };
    for (index, machine) in course.machines.iter().enumerate() {
        let is_open = machine.track().is_none() && session.works().is_working(index);
        pose(machine.marker, is_open, &|place| {
            let sunk = if machine.track().is_some() { 0.0 } else { openness(session, index) };
            place.translation +=
                session.shown_offset(index) - Vec3::Y * sunk * machine.cells.size().y as f32;
            sunk < 1.0
        });
    }
    for (index, enemy) in course.enemies.iter().enumerate() {
        pose(enemy.marker, false, &|place| {
            place.translation += session.shown_enemy_offset(index);
            // The mean of the last moments, so that it turns and does not snap.
            let ways = (0..8)
                .filter_map(|ago| enemy.track.direction(session.ticks().saturating_sub(2 * ago)));
            if let Some(way) = ways.sum::<DVec3>().try_normalize() {
                place.look_to(way.as_vec3(), Vec3::Y);
            }
            true
        });
    }
    for (index, trigger) in course.triggers.iter().enumerate() {
        let (age, is_on) =
            (session.noticed(index).map(|it| session.since(it)), session.works().is_on(index));
        if age.is_some() || trigger.kind == TriggerKind::Key {
            pose(trigger.marker, false, &|place| {
                match trigger.kind {
                    TriggerKind::Pickup { .. } => return false,
                    TriggerKind::Key if is_on => return false,
                    TriggerKind::Key => place.rotate_y(2.0 * session.since(0)),
                    TriggerKind::Switch { holds: None } if is_on => place.rotate_y(PI),
                    TriggerKind::Switch { .. } if is_on => place.scale.y = 0.5,
                    TriggerKind::Spring { .. } => {
                        place.scale.y += (age.unwrap_or(SWING).min(SWING) / SWING * PI).sin();
                    }
                    _ => {}
                }
                true
            });
        }
    }
}

/// From 0 for a shut gate to 1.
fn openness(session: &Playthrough, gate: usize) -> f32 {
    let changed = session.works().clock(gate);
    let done = if changed == 0 { 1.0 } else { (session.since(changed) / SWING).min(1.0) };
    if session.works().is_working(gate) { done } else { 1.0 - done }
}

/// Puts them back when a run ends, or before another begins.
pub(super) fn rest(
    mut commands: Commands,
    run: Option<Res<VoxpadRun>>,
    mut posed: Query<(Entity, &VoxpadMarker, &mut Transform, &mut Visibility), With<Posed>>,
) {
    if run.is_none_or(|run| run.is_added()) {
        for (entity, marker, mut transform, mut visibility) in &mut posed {
            (*transform, *visibility) = (as_built(marker), Visibility::Inherited);
            commands.entity(entity).try_remove::<Posed>();
        }
    }
}
