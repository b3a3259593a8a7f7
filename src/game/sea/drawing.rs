//! Keeps the child entities that draw each map's sea, and the chart that it is drawn by.

use std::sync::Arc;

use bevy::camera::visibility::NoFrustumCulling;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::material::{Coat, Extent, SeaMaterial, SeaUniform};
use super::{MapSea, grid, pictures};
use crate::game::{DrawSettings, chunks};
use crate::map::Region;
use crate::water::{Chart, Water};
use crate::workers::{Job, Waker};

/// An endless sea is charted this far each way from the camera, which is rounded to `STRIDE`.
const CHARTED: i32 = 320;
const STRIDE: f32 = 64.0;

/// A chart and its picture, if it differs from the last one.
type Charted = Option<(Chart, Image)>;

/// What is drawn of one map's sea.
#[derive(Component, Default)]
pub struct DrawnSea {
    /// The map's revision and the area of the latest job.
    asked: Option<(u64, Region)>,
    job: Option<Job<Charted>>,
    chart: Option<(Arc<Chart>, Handle<Image>)>,
    coats: [Option<(Entity, Handle<SeaMaterial>)>; 2],
}

impl DrawnSea {
    pub fn is_settled(&self) -> bool {
        self.job.is_none()
    }

    pub(super) fn clear(&mut self, commands: &mut Commands) {
        for (entity, _) in std::mem::take(self).coats.into_iter().flatten() {
            commands.entity(entity).try_despawn();
        }
    }

    fn follow(&mut self, water: &Water, area: Region, waker: &Waker, images: &mut Assets<Image>) {
        if let Some(charted) = self.job.as_mut().and_then(Job::poll) {
            self.job = None;
            if let Some((chart, image)) = charted {
                self.chart = Some((Arc::new(chart), images.add(image)));
            }
        }
        let wanted = Some((water.map().revision(), area));
        if self.job.is_none() && std::mem::replace(&mut self.asked, wanted) != wanted {
            let (water, old) = (water.clone(), self.chart.as_ref().map(|(chart, _)| chart.clone()));
            self.job = Some(Job::spawn(waker, move || {
                let chart = Chart::new(&water, area, old.as_deref())?;
                let image = (old.as_deref() != Some(&chart)).then(|| pictures::chart(&chart))?;
                Some((chart, image))
            }));
        }
    }
}

#[derive(SystemParam)]
pub(super) struct SeaAssets<'w, 's> {
    /// The grid and the pattern, made when the first sea appears.
    shared: Local<'s, Option<(Handle<Mesh>, Handle<Image>)>>,
    meshes: ResMut<'w, Assets<Mesh>>,
    images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<SeaMaterial>>,
}

pub(super) fn update(
    mut commands: Commands,
    mut seas: Query<(Entity, &MapSea, &mut DrawnSea, &GlobalTransform)>,
    cameras: chunks::Cameras,
    settings: Res<DrawSettings>,
    mut assets: SeaAssets,
) -> Result {
    let eye = chunks::eye(&cameras);
    for (parent, sea, mut drawn, transform) in &mut seas {
        let Some((water, swell)) = sea.water().and_then(|water| Some((water, water.swell()?)))
        else {
            drawn.clear(&mut commands);
            continue;
        };
        let map = water.map();
        let extent = Extent {
            bounds: map.bounds(),
            is_endless: settings.show_surroundings && water.is_endless(),
            cut_level: settings.cut_level,
        };
        let area = if extent.is_endless {
            let eye = transform.affine().inverse().transform_point3(eye);
            let middle = ((eye / STRIDE).round() * STRIDE).with_y(0.0).as_ivec3();
            Region::new(middle.saturating_sub(IVec3::splat(CHARTED)), IVec3::splat(2 * CHARTED))
        } else {
            extent.bounds
        };
        drawn.follow(water, area, &settings.waker, &mut assets.images);
        let DrawnSea { chart: Some((chart, picture)), coats, .. } = &mut *drawn else { continue };

        let SeaAssets { shared, meshes, images, materials } = &mut assets;
        let (grid, pattern) = shared
            .get_or_insert_with(|| (meshes.add(grid::mesh()), images.add(pictures::pattern())));
        let uniform = SeaUniform::new(swell, water.time(), chart, &extent, &settings.daylight(map));
        for (coat, shown) in [Coat::Tint, Coat::Sheen].into_iter().zip(coats) {
            let material =
                SeaMaterial { uniform, chart: picture.clone(), pattern: pattern.clone(), coat };
            match shown {
                Some((_, handle)) if materials.get(&*handle) == Some(&material) => {}
                Some((_, handle)) => materials.insert(&*handle, material)?,
                None => {
                    let handle = materials.add(material);
                    let look =
                        (Mesh3d(grid.clone()), MeshMaterial3d(handle.clone()), NoFrustumCulling);
                    *shown = Some((commands.spawn((look, ChildOf(parent))).id(), handle));
                }
            }
        }
    }
    Ok(())
}
