//! Moves a map's `float` markers where there is no physics engine.
//!
//! Each is a hull on a slack mooring. Against blocks it counts as its upright box, which never
//! enters one that it was clear of.

use std::collections::BTreeMap;

use glam::{Quat, Vec3};

use super::grounding::{free_place, slide};
use super::{GRAVITY, GroupId, Hull, Motion, SampleGroups, Surface, Water};
use crate::map::{Marker, MarkerId, MarkerKind, Value};

const LONGEST_STEP: f32 = 1.0 / 60.0;
/// Of a longer frame, only this many seconds are simulated.
const LONGEST_FRAME: f32 = 0.25;
/// Per second squared: the pull towards its marker and its facing.
const MOORING: f32 = 0.8;
/// Per second: how soon it moves with the water, and how soon it lies still on the ground.
const SWAY: f32 = 4.0;
const FRICTION: f32 = 12.0;

/// The `model` of a `float` marker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatModel {
    Crate,
    Boat,
}

impl FloatModel {
    /// `None` for a marker of another kind. A word that a builder added counts as a crate.
    pub fn of(marker: &Marker) -> Option<Self> {
        let is_boat = marker.property("model").and_then(Value::as_text) == Some("boat");
        (marker.kind() == MarkerKind::FLOAT).then_some(if is_boat {
            Self::Boat
        } else {
            Self::Crate
        })
    }

    /// The sides of its hull. A boat's bow is towards −Z, and its deck is the top of its hull.
    pub fn size(self) -> Vec3 {
        match self {
            Self::Crate => Vec3::splat(0.875),
            Self::Boat => Vec3::new(1.75, 0.75, 3.75),
        }
    }

    pub fn hull(self, marker: &Marker) -> Hull {
        let density = marker.property("density").and_then(Value::as_number);
        Hull::new(self.size(), density.unwrap_or(0.5) as f32)
    }
}

/// One `float` marker's body.
#[derive(Clone, Debug)]
pub struct Float {
    marker: Marker,
    hull: Hull,
    motion: Motion,
    mooring: Vec3,
    group: GroupId,
}

impl Float {
    /// Where the hull of a marker lies: on the waves as they are, or else on the ground below.
    pub fn at_rest(marker: &Marker, hull: Hull, water: &Water) -> Motion {
        let (map, half) = (water.map(), half_sides(marker, hull));
        let start = free_place(map, marker.position() + Vec3::Y * half.y, half);
        let surface = water.surface_at(start).filter(|_| hull.density() < 1.0);
        let afloat = surface.map(|surface| surface.height + hull.size().y * (0.5 - hull.density()));
        let rise = afloat.unwrap_or(map.bounds().min().y as f32) - start.y;
        let (position, is_stopped) = slide(map, start, half, 1, rise);
        let up = surface.filter(|_| !is_stopped).map_or(Vec3::Y, |surface| surface.normal);
        Motion::at(position, Quat::from_rotation_arc(Vec3::Y, up) * marker.rotation())
    }

    pub fn motion(&self) -> &Motion {
        &self.motion
    }

    fn step(&mut self, water: &Water, surfaces: &[Option<Surface>], step: f32) {
        let Self { marker, hull, motion, mooring, .. } = self;
        let push = hull.push(motion, surfaces, GRAVITY, step);
        let afloat = (push.submerged / hull.density()).min(1.0) * f32::from(hull.density() < 1.0);
        let flows = surfaces.iter().flatten().map(|surface| surface.velocity);
        let flow = flows.sum::<Vec3>() / surfaces.len().max(1) as f32;
        let drift = (flow - motion.velocity) * SWAY + (*mooring - motion.position) * MOORING;
        motion.velocity += (push.linear - Vec3::Y * GRAVITY + drift.with_y(0.0) * afloat) * step;
        let off_course = (motion.rotation * Vec3::NEG_Z).cross(marker.rotation() * Vec3::NEG_Z).y;
        motion.spin += (push.angular + Vec3::Y * off_course * MOORING * afloat) * step;

        let (half, was_sinking) = (half_sides(marker, *hull), motion.velocity.y < 0.0);
        for axis in [0, 2, 1] {
            let distance = motion.velocity[axis] * step;
            let (position, is_stopped) = slide(water.map(), motion.position, half, axis, distance);
            motion.position = position;
            if is_stopped {
                motion.velocity[axis] = 0.0;
            }
        }
        if was_sinking && motion.velocity.y == 0.0 {
            let grip = FRICTION * step;
            (motion.velocity, motion.spin) = (motion.velocity * (1.0 - grip), Vec3::ZERO);
            motion.rotation = motion.rotation.slerp(marker.rotation(), grip);
        }
        motion.rotation =
            (Quat::from_scaled_axis(motion.spin * step) * motion.rotation).normalize();
    }
}

/// Of the upright box, along the map's axes.
fn half_sides(marker: &Marker, hull: Hull) -> Vec3 {
    let Vec3 { x, y, z } = hull.size() / 2.0;
    if marker.facing().direction().x == 0 { Vec3::new(x, y, z) } else { Vec3::new(z, y, x) }
}

/// The bodies of all of a map's `float` markers.
#[derive(Clone, Debug, Default)]
pub struct Floats {
    floats: BTreeMap<MarkerId, Float>,
    groups: SampleGroups,
    revision: u64,
    seconds: f64,
    level: Option<f32>,
}

impl Floats {
    /// Follows the map's markers, and moves on to the water's time. New and changed markers start
    /// at rest. So do all of them when the sea's level changes, or the map while time stands still.
    pub fn update(&mut self, water: &Water) {
        let passed = (water.time() - std::mem::replace(&mut self.seconds, water.time())) as f32;
        let revision = water.map().revision();
        if std::mem::replace(&mut self.revision, revision) != revision || passed < 0.0 {
            let is_another_sea = std::mem::replace(&mut self.level, water.level()) != water.level();
            self.follow_markers(water, passed <= 0.0 || is_another_sea);
        }
        if passed <= 0.0 {
            return;
        }
        for float in self.floats.values() {
            self.groups.set_points(float.group, float.hull.points(&float.motion));
        }
        self.groups.sample(water);
        let passed = passed.min(LONGEST_FRAME);
        let steps = (passed / LONGEST_STEP).ceil();
        for float in self.floats.values_mut() {
            for _ in 0..steps as u32 {
                float.step(water, self.groups.surfaces(float.group), passed / steps);
            }
        }
    }

    pub fn get(&self, id: MarkerId) -> Option<&Float> {
        self.floats.get(&id)
    }

    fn follow_markers(&mut self, water: &Water, starts_afresh: bool) {
        let map = water.map();
        let is_stale = |id: &MarkerId, float: &mut Float| {
            starts_afresh || map.marker(*id) != Some(&float.marker)
        };
        for (_, float) in self.floats.extract_if(.., is_stale) {
            self.groups.remove(float.group);
        }
        for marker in map.markers() {
            let Some(model) = FloatModel::of(marker) else { continue };
            self.floats.entry(marker.id()).or_insert_with(|| {
                let hull = model.hull(marker);
                let motion = Float::at_rest(marker, hull, water);
                let group = self.groups.add();
                Float { marker: marker.clone(), hull, motion, mooring: motion.position, group }
            });
        }
    }
}
