//! Draws each map: its chunks, and the caps of its cutaway.

use std::sync::Arc;

use bevy::prelude::*;

use super::VoxpadMap;
use super::fog::FogKind;
use super::looks::{LayerMaterials, LookAssets, Looks};
use super::material::{Illumination, Shading, Style};
use super::own_materials::{OwnMeshes, VoxpadBlockMaterials};
use super::parted::PartedMaps;
use super::quads::ShownMeshes;
use crate::light::Daylight;
use crate::map::{BlockTypes, Map};
use crate::mesh::{Budget, Capper, RemeshStats, Remesher};
use crate::play::Parted;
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
}

/// What is drawn for one [`VoxpadMap`].
#[derive(Component, Default)]
#[require(ShownMeshes, OwnMeshes)]
pub struct DrawnChunks {
    remesher: Option<Remesher>,
    capper: Option<Capper>,
    looks: Option<Looks>,
    /// What is being drawn, and the revision of the map that it is part of.
    parted: Option<(u64, Arc<Parted>)>,
    restyles: u32,
}

impl DrawnChunks {
    pub fn stats(&self) -> RemeshStats {
        self.remesher.as_ref().map(Remesher::stats).unwrap_or_default()
    }

    /// How often the game has changed its own materials, after which all is meshed again.
    pub(super) fn restyles(&self) -> u32 {
        self.restyles
    }

    pub(crate) fn light(&self) -> Option<&crate::light::LightField> {
        self.remesher.as_ref()?.light()
    }

    /// For other meshes that are to look like the map's. `None` until its tiles are ready.
    pub(super) fn materials_for(
        &mut self,
        types: &BlockTypes,
        map: &Map,
        assets: &mut LookAssets,
    ) -> Option<LayerMaterials> {
        let looks = self.looks.as_mut().filter(|looks| looks.is_settled(map.types()))?;
        Some(looks.materials_for(types, assets))
    }

    /// Whether what is drawn is `map`.
    pub fn is_settled(&self, map: &Map) -> bool {
        let parted = self.parted.as_ref().filter(|(revision, _)| *revision == map.revision());
        let map = parted.map_or(map, |(_, parted)| &parted.fixed);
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

type ShownMap<'a> = (
    (Entity, &'a VoxpadMap),
    (&'a mut DrawnChunks, &'a mut ShownMeshes, &'a mut OwnMeshes),
    Option<Ref<'a, VoxpadBlockMaterials>>,
    &'a GlobalTransform,
    Option<&'a Shading>,
);

pub(super) fn update(
    mut commands: Commands,
    mut shown_maps: Query<ShownMap>,
    cameras: Cameras,
    maps: PartedMaps,
    settings: Res<DrawSettings>,
    fog: Res<FogKind>,
    (mut assets, mut meshes): (LookAssets, ResMut<Assets<Mesh>>),
) {
    let eye = eye(&cameras);
    for ((entity, shown), drawing, own_materials, transform, shading) in &mut shown_maps {
        let (mut drawn, mut scene, mut own_meshes) = drawing;
        let Some((whole, parted)) = maps.whole(shown).zip(maps.get(shown)) else { continue };
        let hidden = own_materials.as_ref().map(|own| own.names()).unwrap_or_default();
        let is_restyled = own_materials.as_ref().is_some_and(Ref::is_changed);
        if drawn.looks.as_ref().is_some_and(|looks| is_restyled || looks.hidden != hidden) {
            *drawn = DrawnChunks { restyles: drawn.restyles + 1, ..default() };
        }
        drawn.parted = Some((whole.revision(), parted.clone()));
        let (DrawnChunks { remesher, capper, looks, .. }, map) = (&mut *drawn, &parted.fixed);
        let waker = &settings.waker;
        let remesher = remesher.get_or_insert_with(|| Remesher::new(waker.clone()));
        let capper = capper.get_or_insert_with(|| Capper::new(waker.clone()));
        let style = |cut_level| Style {
            illumination: Illumination::new(&settings.daylight(map), settings.full_brightness),
            cut_level,
            shows_invisible: settings.show_invisible,
            shading: shading.copied().unwrap_or_default(),
            fog: *fog,
        };
        let looks = looks.get_or_insert_with(|| Looks::new(style(None), hidden, &assets));

        if looks.follow(map.types(), waker, &mut assets) {
            let focus = transform.affine().inverse().transform_point3(eye);
            let mut chunks = Vec::new();
            remesher.update(map, focus, &settings.budget, |change| chunks.push(change));
            let blocks_lag = chunks.is_empty() && !remesher.is_settled(map);
            let caps = capper.update(map, settings.cut_level, blocks_lag);
            if !chunks.is_empty() {
                let materials = looks.materials_for(remesher.meshed_types(), &mut assets);
                for change in chunks {
                    let types = remesher.meshed_types();
                    let made = own_materials.iter().flat_map(|own| own.meshes(&change, types));
                    own_meshes.replace(change.pos, made, entity, &mut meshes, &mut commands);
                    scene.show_chunk(change, &materials);
                }
            }
            if !caps.is_empty() {
                let materials =
                    looks.materials_for(capper.map().unwrap_or(map).types(), &mut assets);
                caps.into_iter().for_each(|change| scene.show_cap(change, &materials));
            }
        }
        let style = style(capper.level());
        scene.set_style(style.shading, style.cut_level);
        looks.restyle(style, &mut assets);
    }
}

/// Takes the chunks away when the component goes but its entity stays.
pub(super) fn clear(
    removed: On<Remove, VoxpadMap>,
    mut commands: Commands,
    mut drawn: Query<(&mut DrawnChunks, &mut ShownMeshes, &mut OwnMeshes)>,
) {
    if let Ok((mut drawn, mut scene, mut own_meshes)) = drawn.get_mut(removed.entity) {
        own_meshes.clear(&mut commands);
        *drawn = default();
        scene.clear();
    }
}
