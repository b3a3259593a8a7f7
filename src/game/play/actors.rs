//! The character, the coins, flags and cups, and their sparks. Each pose follows from the session alone.

use std::f32::consts::{PI, TAU};

use bevy::math::DVec3;
use bevy::prelude::*;

use super::VoxpadRun;
use super::models::{HIP, Models, SHOULDER};
use super::paint::Paint;
use crate::collide::Body;
use crate::game::markers::SpawnedMarkers;
use crate::map::Role;
use crate::play::{PlayState, Playthrough, Scene, Stance, TriggerKind};

const SPARKS: u8 = 24;
/// In seconds.
const BURST: f32 = 0.7;
const SHADOW_REACH: f64 = 24.0;

/// Goes when the run does, with its children.
#[derive(Component)]
pub struct Cast;

/// A side is −1 for the left and 1 for the right.
#[derive(Component, Clone, Copy)]
pub enum Part {
    Trunk,
    Arm(f32),
    Leg(f32),
    Shadow,
}

/// The moving part of the course's trigger with this index.
#[derive(Component)]
pub struct Shows(usize);

#[derive(Component)]
pub struct Spark(u8);

/// The box of a zone, which is shown when that is asked for.
#[derive(Component)]
pub struct Zone;

pub fn cast(
    mut commands: Commands,
    run: Option<Res<VoxpadRun>>,
    models: Res<Models>,
    mut paints: ResMut<Assets<Paint>>,
    old: Query<Entity, With<Cast>>,
    spawned: Query<&SpawnedMarkers>,
) {
    if run.as_ref().is_some_and(|run| !run.is_added()) {
        return;
    }
    old.iter().for_each(|old| commands.entity(old).try_despawn());
    let Some(run) = run else { return };
    let drawn = |mesh: &Handle<Mesh>| (Mesh3d(mesh.clone()), MeshMaterial3d(models.paint.clone()));
    let skin = if run.session.follows_route() { &models.ghost } else { &models.paint };
    let limb = |mesh: &Handle<Mesh>| (Mesh3d(mesh.clone()), MeshMaterial3d(skin.clone()));
    let root = (Cast, Transform::IDENTITY, Visibility::Inherited, ChildOf(run.map));
    commands.spawn(root).with_children(|cast| {
        cast.spawn((Part::Trunk, limb(&models.trunk)));
        for side in [-1.0, 1.0] {
            cast.spawn((Part::Arm(side), limb(&models.arm)));
            cast.spawn((Part::Leg(side), limb(&models.leg)));
        }
        let shadow = (Mesh3d(models.shadow.clone()), MeshMaterial3d(models.shade.clone()));
        cast.spawn((Part::Shadow, shadow));
        for spark in 0..SPARKS {
            cast.spawn((Spark(spark), drawn(&models.sparks[0])));
        }
        let markers = run.level.map().marker_set();
        for (index, trigger) in run.session.course().triggers.iter().enumerate() {
            if markers.get(trigger.marker).is_some_and(|it| markers.prop_of(it).is_some()) {
                continue;
            }
            let (moving, fixed) = match trigger.kind {
                TriggerKind::Pickup { .. } => (&models.coin, None),
                TriggerKind::Checkpoint => (&models.flags[0], Some(&models.pole)),
                TriggerKind::Goal => (&models.cup, Some(&models.plinth)),
                _ => continue,
            };
            cast.spawn((Shows(index), drawn(moving)));
            if let Some(fixed) = fixed {
                cast.spawn((Transform::from_translation(trigger.place.feet), drawn(fixed)));
            }
        }
    });
    if let Ok(spawned) = spawned.get(run.map) {
        stand_in(&mut commands, &run, spawned, &models, &mut paints);
    }
}

/// Gives a pin to each point that would not be seen, and a box to each zone. They go with their markers.
fn stand_in(
    commands: &mut Commands,
    run: &VoxpadRun,
    spawned: &SpawnedMarkers,
    models: &Models,
    paints: &mut Assets<Paint>,
) {
    let markers = run.level.map().marker_set();
    for kind in markers.kinds().iter().filter(|kind| kind.prop.is_none()) {
        let needs_look = kind.role.is_some_and(|role| !Role::owns_blocks(role));
        if !needs_look
            && !(run.shows_pins && (kind.is_zone || !kind.is_builtin() && kind.role.is_none()))
        {
            continue;
        }
        let tint = Srgba::from_u8_array_no_alpha(kind.color).with_alpha(if kind.is_zone {
            0.35
        } else {
            1.0
        });
        let paint = MeshMaterial3d(paints.add(Paint::tinted(tint)));
        for marker in markers.iter().filter(|marker| marker.kind() == kind.name) {
            let Some(parent) =
                spawned.entity(marker.id()).filter(|&it| commands.get_entity(it).is_ok())
            else {
                continue;
            };
            let mut child = commands.spawn((Cast, paint.clone(), ChildOf(parent)));
            if kind.is_zone {
                // A little larger than its cells, so that it does not flicker in their faces.
                let (size, rotation) =
                    (marker.region().size().as_vec3(), marker.rotation().inverse());
                let place =
                    Transform { translation: Vec3::Y * size.y / 2.0, rotation, scale: size + 0.04 };
                child.insert((Mesh3d(models.cube.clone()), place)).insert_if(Zone, || !needs_look);
            } else {
                child.insert(Mesh3d(models.pin.clone()));
            }
        }
    }
}

fn shown_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}

/// Angles in radians, for the right side: forwards for arm and leg, and outwards for the arm.
struct Pose {
    arm: f32,
    spread: f32,
    leg: f32,
    lean: f32,
    bounce: f32,
}

impl Pose {
    fn of(session: &Playthrough) -> Self {
        let (hero, seconds) = (session.character(), session.since(0));
        let pace = (hero.velocity.with_y(0.0).length() / 5.0).min(1.0);
        let (stride, paddle) = ((hero.travelled * 2.4).sin() * pace, (seconds * 6.0).sin());
        let [arm, spread, leg, lean, bounce] = match (session.progress(), hero.stance) {
            (PlayState::Finished { .. }, Stance::Standing) => {
                [0.0, 2.4 + 0.2 * paddle, 0.0, 0.0, 0.25 * paddle.abs()]
            }
            (_, Stance::Standing) => {
                let breath = 0.012 * (seconds * 2.5).sin();
                [-stride, 0.1, 0.9 * stride, 0.12 * pace, 0.06 * stride.abs() + breath]
            }
            (_, Stance::Sliding) => [0.0, 0.1 + 1.2 * pace, 0.3 * stride, -0.1 * pace, 0.0],
            (_, Stance::Airborne) => {
                [0.3, (1.4 - hero.velocity.y * 0.1).clamp(0.4, 2.5), 0.6, 0.1 * pace, 0.0]
            }
            (_, Stance::Swimming) => [0.6 * paddle, 1.3, 0.5 * paddle, 0.4 * pace, 0.0],
        };
        Self { arm, spread, leg, lean, bounce }
    }
}

pub fn pose_hero(
    run: If<Res<VoxpadRun>>,
    mut parts: Query<(&Part, &mut Transform, &mut Visibility)>,
) {
    let VoxpadRun { session, level, .. } = &**run;
    let (hero, feet, pose) = (session.character(), session.shown_feet(), Pose::of(session));
    let whole = Transform::from_translation(feet + Vec3::Y * pose.bounce)
        .with_rotation(hero.rotation() * Quat::from_rotation_x(-pose.lean));
    let limb = |x: f32, y: f32, forwards: f32, outwards: f32| {
        let turn = Quat::from_rotation_x(forwards) * Quat::from_rotation_z(outwards);
        whole * Transform::from_xyz(x, y, 0.0).with_rotation(turn)
    };
    // The shadow tells where a jump will land, so it is drawn in first person too.
    let probe = Body { half_size: DVec3::splat(0.02), ..hero.body() };
    let shadow = probe
        .sweep(&Scene::new(level, session.course(), session.works()), DVec3::NEG_Y * SHADOW_REACH)
        .map(|floor| Transform {
            translation: feet.with_y(floor.centre.y as f32),
            rotation: Quat::from_rotation_arc(Vec3::Y, floor.normal.as_vec3()),
            scale: Vec3::splat(1.0 - 0.6 * floor.fraction.sqrt() as f32) * 1.15,
        });
    let is_alive = !matches!(session.progress(), PlayState::Dead { .. });
    for (&part, mut transform, mut visibility) in &mut parts {
        let placed = match part {
            Part::Shadow => shadow,
            _ if !session.view.shows_character() => None,
            Part::Trunk => Some(whole),
            Part::Arm(side) => {
                Some(limb(0.3 * side, SHOULDER, pose.arm * side, pose.spread * side))
            }
            Part::Leg(side) => Some(limb(0.115 * side, HIP, pose.leg * side, 0.0)),
        };
        visibility.set_if_neq(shown_if(is_alive && placed.is_some()));
        *transform = placed.unwrap_or(*transform);
    }
}

pub fn pose_triggers(
    run: If<Res<VoxpadRun>>,
    models: Res<Models>,
    mut triggers: Query<(&Shows, &mut Transform, &mut Visibility, &mut Mesh3d)>,
) {
    let session = &run.session;
    for (&Shows(index), mut transform, mut visibility, mut mesh) in &mut triggers {
        let Some(trigger) = session.course().triggers.get(index) else { continue };
        let phase = session.since(0) + (trigger.place.feet.x + trigger.place.feet.z) * 0.17;
        // From 0 to 1, in the moment after it is reached.
        let done = session.reached(index).map_or(0.0, |tick| (session.since(tick) / 0.35).min(1.0));
        let (eased, bob) = (done * (2.0 - done), (phase * 2.6).sin());
        let (height, turn, scale) = match trigger.kind {
            TriggerKind::Checkpoint => {
                let is_current = session.checkpoint() == Some(index);
                mesh.set_if_neq(Mesh3d(models.flags[usize::from(is_current)].clone()));
                // Side on to the camera, so that it is never a mere line.
                (0.75 + 1.1 * eased, session.view.yaw + 0.25 * bob, 1.0 + 0.4 * (done * PI).sin())
            }
            TriggerKind::Goal => (0.45 + 0.1 * bob + 1.7 * eased, phase * 1.2 + TAU * eased, 1.0),
            _ => (0.55 + 0.07 * bob + 1.6 * eased, phase * 3.0 + TAU * eased, 1.0 - done * done),
        };
        visibility.set_if_neq(shown_if(scale > 0.0));
        *transform = Transform {
            translation: trigger.place.feet + Vec3::Y * height,
            rotation: Quat::from_rotation_y(turn),
            scale: Vec3::splat(scale.max(0.01)),
        };
    }
}

pub fn show_zones(run: If<Res<VoxpadRun>>, mut zones: Query<&mut Visibility, With<Zone>>) {
    zones.iter_mut().for_each(|mut zone| _ = zone.set_if_neq(shown_if(run.shows_zones)));
}

/// One set of sparks serves whatever happened last.
pub fn pose_sparks(
    run: If<Res<VoxpadRun>>,
    models: Res<Models>,
    mut sparks: Query<(&Spark, &mut Transform, &mut Visibility, &mut Mesh3d)>,
) {
    let session = &run.session;
    // When, where, how far they fly, and the range of their colours.
    let reached = session.course().triggers.iter().enumerate().filter_map(|(index, trigger)| {
        let (height, size, colors) = match trigger.kind {
            TriggerKind::Pickup { .. } | TriggerKind::Key => (0.8, 0.9, 0..1),
            TriggerKind::Checkpoint => (1.9, 1.5, 1..2),
            TriggerKind::Goal | TriggerKind::Exit => (1.6, 3.0, 0..4),
            _ => (0.4, 0.8, 3..4),
        };
        Some((session.noticed(index)?, trigger.place.feet + Vec3::Y * height, size, colors))
    });
    let death = match session.progress() {
        PlayState::Dead { tick, .. } => Some((tick, session.shown_feet() + Vec3::Y, 2.0, 2..4)),
        _ => None,
    };
    let burst = reached.chain(death).max_by_key(|burst| burst.0);
    let burst = burst.filter(|burst| session.since(burst.0) < BURST);
    for (&Spark(number), mut transform, mut visibility, mut mesh) in &mut sparks {
        visibility.set_if_neq(shown_if(burst.is_some()));
        let Some((tick, middle, size, colors)) = &burst else { continue };
        let (age, place) = (session.since(*tick) / BURST, f32::from(number));
        // A spiral of golden angles spreads them evenly.
        let up = 1.0 - 1.5 * place / f32::from(SPARKS);
        let way = Quat::from_rotation_y(place * 2.4) * Vec3::new((1.0 - up * up).sqrt(), up, 0.0);
        let translation =
            middle + (way * (1.0 - (1.0 - age).powi(3)) - Vec3::Y * 0.4 * age * age) * size;
        // One that passes the eye would fill the screen.
        let remoteness = (translation.distance(session.view.eye) / 3.0).min(1.0);
        *transform = Transform {
            translation,
            rotation: Quat::from_scaled_axis(way * (place + 8.0 * age)),
            scale: Vec3::splat((0.08 + 0.05 * size) * (1.0 - age * age) * remoteness),
        };
        let color = colors.start + usize::from(number) % colors.len();
        mesh.set_if_neq(Mesh3d(models.sparks[color].clone()));
    }
}
