//! Streams each endless map's surroundings around the focus, and draws them as the map is drawn.

use std::sync::Arc;

use bevy::prelude::*;

use super::{MapLand, VoxpadFocus, VoxpadViewDistance};
use crate::game::looks::LookAssets;
use crate::game::parted::PartedMaps;
use crate::game::quads::ShownMeshes;
use crate::game::{DrawSettings, DrawnChunks, VoxpadMap, chunks};
use crate::stream::{StreamStats, StreamView, Streamer};

/// What is drawn around one [`VoxpadMap`].
#[derive(Component, Default)]
pub struct DrawnSurroundings {
    streamer: Option<Streamer>,
    pub(super) sight: Option<LandView>,
}

/// The point that land is drawn around and how far, in the map's coordinates.
#[derive(Clone, Copy)]
pub(super) struct LandView {
    pub focus: Vec3,
    pub distance: f32,
    /// The height above which there is no land.
    pub ceiling: f32,
}

impl DrawnSurroundings {
    pub fn stats(&self) -> StreamStats {
        self.streamer.as_ref().map(Streamer::stats).unwrap_or_default()
    }

    /// Whether all that was in view in the last frame is drawn.
    pub fn is_settled(&self) -> bool {
        self.streamer.as_ref().is_none_or(Streamer::is_settled)
    }
}

type SurroundedMap<'a> = (
    &'a VoxpadMap,
    &'a GlobalTransform,
    Option<&'a VoxpadViewDistance>,
    (&'a mut MapLand, &'a mut DrawnSurroundings, &'a mut DrawnChunks, &'a mut ShownMeshes),
);

pub(in crate::game) fn update(
    mut shown_maps: Query<SurroundedMap>,
    (focuses, cameras): (Query<&GlobalTransform, With<VoxpadFocus>>, chunks::Cameras),
    maps: PartedMaps,
    settings: Res<DrawSettings>,
    mut assets: LookAssets,
) {
    let focus = focuses.iter().next().or(chunks::main_camera(&cameras).map(|(.., at)| at));
    for (shown, at, distance, (mut known, mut drawn, mut own, mut scene)) in &mut shown_maps {
        let Some(parted) = maps.get(shown) else { continue };
        let map = &parted.fixed;
        let land = settings.show_surroundings.then(|| known.around(map)).flatten();
        let is_stale =
            |old: &Streamer| land.as_ref().is_none_or(|new| !Arc::ptr_eq(old.land(), new));
        if drawn.streamer.as_ref().is_some_and(is_stale) {
            *drawn = default();
            scene.clear_land();
            if land.is_none() {
                *known = MapLand::default();
            }
        }
        let (Some(land), Some(focus)) = (land, focus) else { continue };
        let Some(materials) = own.materials_for(land.types(), map, &mut assets) else { continue };

        let DrawnSurroundings { streamer, sight } = &mut *drawn;
        let focus = at.affine().inverse().transform_point3(focus.translation());
        let view = StreamView::around(focus, distance.copied().unwrap_or_default().blocks());
        *sight =
            Some(LandView { focus, distance: view.distance(), ceiling: land.heights().end as f32 });
        let streamer = streamer
            .get_or_insert_with(|| Streamer::new(land.clone(), map, settings.waker.clone()));
        streamer.update(map, view, &settings.budget, |change| {
            scene.show_stack(change, land.levels().start, &materials);
        });
    }
}

/// Takes the surroundings away when the component goes but its entity stays.
pub(super) fn clear(
    removed: On<Remove, VoxpadMap>,
    mut drawn: Query<(&mut DrawnSurroundings, &mut MapLand)>,
) {
    if let Ok((mut drawn, mut known)) = drawn.get_mut(removed.entity) {
        *drawn = default();
        *known = MapLand::default();
    }
}
