//! The light of each shown map, for games to read.
//!
//! A map that is drawn shares the light of its meshes. With no renderer, it is lit here.

use bevy::prelude::*;

use super::parted::PartedMaps;
use super::{DrawSettings, DrawnChunks, VoxpadMap};
use crate::light::{LightField, Lighting};
use crate::workers::Job;

/// How much light reaches a cell, as levels from 0 to 15. They do not change with the time of day.
///
/// ```no_run
/// fn is_hidden(maps: voxpad::VoxpadMaps, thief: voxpad::Vec3) -> bool {
///     maps.light_at(thief).is_some_and(|light| light.sky().max(light.glow()) < 4)
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Light {
    sky: u8,
    glow: u8,
}

impl Light {
    /// From the sky: 15 in the open, and less the further under a roof.
    pub fn sky(self) -> u8 {
        self.sky
    }

    /// From torches, lava and other blocks that shine.
    pub fn glow(self) -> u8 {
        self.glow
    }

    /// Where two maps overlap, either's roof shades and either's torches shine.
    pub(super) fn overlaid(self, other: Self) -> Self {
        Self { sky: self.sky.min(other.sky), glow: self.glow.max(other.glow) }
    }
}

/// The latest light of one map. It stays readable while the next is worked out.
#[derive(Component, Default)]
pub(super) struct MapLight {
    field: Option<LightField>,
    /// These three serve only a map that is not drawn.
    lighting: Option<Lighting>,
    job: Option<Job<Lighting>>,
    revision: u64,
}

impl MapLight {
    pub fn at(&self, cell: IVec3) -> Option<Light> {
        let levels = self.field.as_ref()?.at(cell);
        Some(Light { sky: levels >> 4, glow: levels & 0xf })
    }
}

pub(super) fn share_with_meshes(mut shown_maps: Query<(&DrawnChunks, &mut MapLight)>) {
    for (drawn, mut light) in &mut shown_maps {
        light.field = drawn.light().cloned();
    }
}

pub(super) fn work_out(
    mut shown_maps: Query<(&VoxpadMap, &mut MapLight)>,
    maps: PartedMaps,
    settings: Res<DrawSettings>,
) {
    for (shown, mut light) in &mut shown_maps {
        if let Some(lighting) = light.job.as_mut().and_then(Job::poll) {
            light.field = Some(lighting.field());
            (light.lighting, light.job) = (Some(lighting), None);
        }
        let Some(parted) = maps.get(shown) else { continue };
        let map = &parted.fixed;
        if light.job.is_none() && light.revision != map.revision() {
            light.revision = map.revision();
            let (map, mut lighting) = (map.clone(), light.lighting.take().unwrap_or_default());
            light.job = Some(Job::spawn(&settings.waker, move || {
                lighting.update(&map);
                lighting
            }));
        }
    }
}
