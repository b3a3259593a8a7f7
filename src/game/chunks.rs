//! Draws each map: its chunks, and the caps of its cutaway.

use bevy::prelude::*;

use super::VoxpadMap;
use super::looks::{LookAssets, Looks, Materials, Style};
use super::material::{Illumination, Shading, Sight};
use super::parts::{LayerMeshes, Parts, to_bevy_meshes};
use crate::light::Daylight;
use crate::map::{BlockTypes, Map};
use crate::mesh::{Budget, Capper, RemeshStats, Remesher};
use crate::workers::Waker;

/// How maps are meshed and lit. They read the waker when they first appear.
#[derive(Resource, Debug)]
pub struct DrawSettings {
    pub budget: Budget,
    pub waker: Waker,
    /// Lights every face as if it stood under the open sky by day.
    pub full_brightness: bool,
    /// Cells at this Y and above are not drawn. The light stays as it is.
    pub cut_level: Option<i32>,
    /// Draws the blocks that are invisible in a game.
    pub show_invisible: bool,
    /// Draws the land around an endless map.
    pub show_surroundings: bool,
    /// The time of the waves, in seconds. `None` follows Bevy's clock.
    pub wave_time: Option<f64>,
}

impl Default for DrawSettings {
    fn default() -> Self {
        Self {
            budget: Budget::default(),
            waker: Waker::default(),
            full_brightness: false,
            cut_level: None,
            show_invisible: false,
            show_surroundings: true,
            wave_time: None,
        }
    }
}

impl DrawSettings {
    /// The light that `map` is drawn in.
    pub(super) fn daylight(&self, map: &Map) -> Daylight {
        const WORKING_HOUR: f32 = 13.0;
        Daylight::at(if self.full_brightness { WORKING_HOUR } else { map.time_of_day() })
    }

    pub(super) fn style(&self, map: &Map, shading: Shading, cut_level: Option<i32>) -> Style {
        Style {
            illumination: Illumination::new(&self.daylight(map), self.full_brightness),
            sight: Sight::new(cut_level, self.show_invisible),
            shading,
        }
    }
}

/// What is drawn for one [`VoxpadMap`].
#[derive(Component, Default)]
pub struct DrawnChunks {
    remesher: Option<Remesher<LayerMeshes>>,
    capper: Option<Capper<LayerMeshes>>,
    looks: Option<Looks>,
    chunks: Parts,
    caps: Parts,
}

impl DrawnChunks {
    pub fn stats(&self) -> RemeshStats {
        self.remesher.as_ref().map(Remesher::stats).unwrap_or_default()
    }

    pub(crate) fn light(&self) -> Option<&crate::light::LightField> {
        self.remesher.as_ref()?.light()
    }

    #[cfg(feature = "editor")]
    pub(crate) fn meshes(&self) -> super::parts::MeshIds {
        self.chunks.meshes()
    }

    /// For other meshes that are to look like the map's. `None` until its tiles are ready.
    pub(super) fn materials_for(
        &mut self,
        types: &BlockTypes,
        map: &Map,
        assets: &mut LookAssets,
    ) -> Option<Materials> {
        let looks = self.looks.as_mut().filter(|looks| looks.is_settled(map.types()))?;
        Some(looks.materials_for(types, assets))
    }

    pub(super) fn parts(&mut self) -> &mut Parts {
        &mut self.chunks
    }

    /// Whether what is drawn is `map`.
    pub fn is_settled(&self, map: &Map) -> bool {
        self.remesher.as_ref().is_some_and(|remesher| remesher.is_settled(map))
            && self.capper.as_ref().is_some_and(|capper| capper.is_settled(map))
            && self.looks.as_ref().is_some_and(|looks| looks.is_settled(map.types()))
    }
}

pub(super) type Cameras<'w, 's> =
    Query<'w, 's, (Entity, &'static Camera, &'static GlobalTransform), With<Camera3d>>;

/// The one that maps are drawn for: the active one that draws first.
pub(super) fn main_camera<'a>(
    cameras: &'a Cameras,
) -> Option<(Entity, &'a Camera, &'a GlobalTransform)> {
    cameras
        .iter()
        .filter(|(_, camera, _)| camera.is_active)
        .min_by_key(|(_, camera, _)| camera.order)
}

/// Where that camera is, or else the origin.
pub(super) fn eye(cameras: &Cameras) -> Vec3 {
    main_camera(cameras).map_or(Vec3::ZERO, |(.., at)| at.translation())
}

type ShownMap<'a> =
    (Entity, &'a VoxpadMap, &'a mut DrawnChunks, &'a GlobalTransform, Option<&'a Shading>);

pub(super) fn update(
    mut commands: Commands,
    mut shown_maps: Query<ShownMap>,
    cameras: Cameras,
    maps: Res<Assets<Map>>,
    settings: Res<DrawSettings>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut assets: LookAssets,
) {
    let eye = eye(&cameras);
    for (parent, shown, mut drawn, transform, shading) in &mut shown_maps {
        let Some(map) = maps.get(shown.handle()) else { continue };
        let DrawnChunks { remesher, capper, looks, chunks, caps } = &mut *drawn;
        let (waker, shading) = (&settings.waker, shading.copied().unwrap_or_default());
        let remesher = remesher.get_or_insert_with(|| Remesher::new(to_bevy_meshes, waker.clone()));
        let capper = capper.get_or_insert_with(|| Capper::new(to_bevy_meshes, waker.clone()));
        let looks =
            looks.get_or_insert_with(|| Looks::new(settings.style(map, shading, None), &assets));

        if looks.follow(map.types(), waker, &mut assets) {
            let focus = transform.affine().inverse().transform_point3(eye);
            let mut new_chunks = Vec::new();
            remesher.update(map, focus, &settings.budget, |change| new_chunks.push(change));
            let blocks_lag = new_chunks.is_empty() && !remesher.is_settled(map);
            let new_caps = capper.update(map, settings.cut_level, blocks_lag);
            let cap_types = capper.map().unwrap_or(map).types();
            for (parts, changes, types) in
                [(chunks, new_chunks, remesher.meshed_types()), (caps, new_caps, cap_types)]
            {
                if !changes.is_empty() {
                    let materials = looks.materials_for(types, &mut assets);
                    for change in changes {
                        parts.show(change, &materials, parent, &mut commands, &mut meshes);
                    }
                }
            }
        }
        looks.restyle(settings.style(map, shading, capper.level()), &mut assets);
    }
}

/// Takes the chunks away when the component goes but its entity stays.
pub(super) fn clear(
    removed: On<Remove, VoxpadMap>,
    mut commands: Commands,
    mut drawn: Query<&mut DrawnChunks>,
) {
    if let Ok(mut drawn) = drawn.get_mut(removed.entity) {
        let mut drawn = std::mem::take(&mut *drawn);
        drawn.chunks.clear(&mut commands);
        drawn.caps.clear(&mut commands);
    }
}
