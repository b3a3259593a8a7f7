//! Streams each endless map's surroundings around the focus, and draws them as the map is drawn.

use std::sync::Arc;

use bevy::prelude::*;

use super::fog;
use super::slots::Slots;
use super::{MapLand, VoxpadFocus, VoxpadViewDistance};
use crate::game::looks::LookAssets;
use crate::game::parts::{LayerMeshes, to_bevy_meshes};
use crate::game::{DrawSettings, DrawnChunks, FollowMaps, VoxpadMap, chunks};
use crate::map::Map;
use crate::stream::{StreamStats, Streamer, View};

pub fn plugin(app: &mut App) {
    app.register_required_components::<VoxpadMap, DrawnSurroundings>()
        .add_observer(clear)
        .add_systems(
            PostUpdate,
            (update, fog::update).chain().after(chunks::update).in_set(FollowMaps),
        );
}

/// What is drawn around one [`VoxpadMap`].
#[derive(Component, Default)]
pub struct DrawnSurroundings {
    streamer: Option<Streamer<LayerMeshes>>,
    slots: Slots,
    pub(super) sight: Option<Sight>,
}

/// The point that land is drawn around and how far, in the map's coordinates.
#[derive(Clone, Copy)]
pub(super) struct Sight {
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

type ShownMap<'a> = (
    Entity,
    &'a VoxpadMap,
    &'a GlobalTransform,
    Option<&'a VoxpadViewDistance>,
    (&'a mut MapLand, &'a mut DrawnSurroundings, &'a mut DrawnChunks),
);

fn update(
    mut commands: Commands,
    mut shown_maps: Query<ShownMap>,
    (focuses, cameras): (Query<&GlobalTransform, With<VoxpadFocus>>, chunks::Cameras),
    maps: Res<Assets<Map>>,
    settings: Res<DrawSettings>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut assets: LookAssets,
) {
    let focus = focuses.iter().next().or(chunks::main_camera(&cameras).map(|(.., at)| at));
    for (parent, shown, at, distance, (mut known, mut drawn, mut own)) in &mut shown_maps {
        let Some(map) = maps.get(shown.handle()) else { continue };
        let land = settings.show_surroundings.then(|| known.around(map)).flatten();
        let is_stale =
            |old: &Streamer<_>| land.as_ref().is_none_or(|new| !Arc::ptr_eq(old.land(), new));
        if drawn.streamer.as_ref().is_some_and(is_stale) {
            std::mem::take(&mut *drawn).slots.clear(&mut commands);
            own.parts().uncover_all(&mut commands);
            if land.is_none() {
                *known = MapLand::default();
            }
        }
        let (Some(land), Some(focus)) = (land, focus) else { continue };
        let Some(materials) = own.materials_for(land.types(), map, &mut assets) else { continue };

        let DrawnSurroundings { streamer, slots, sight } = &mut *drawn;
        let focus = at.affine().inverse().transform_point3(focus.translation());
        let view = View::around(focus, distance.copied().unwrap_or_default().blocks());
        *sight =
            Some(Sight { focus, distance: view.distance(), ceiling: land.heights().end as f32 });
        let streamer = streamer.get_or_insert_with(|| {
            Streamer::new(land.clone(), map, to_bevy_meshes, settings.waker.clone())
        });
        streamer.update(map, view, &settings.budget, |change| {
            let new = change.stack.as_ref().map(|(stack, _)| *stack);
            let old =
                slots.show(change, land.levels(), &materials, parent, &mut commands, &mut meshes);
            // The streamer draws the map's own stacks near its edge.
            for level in land.levels().filter(|_| old != new) {
                old.inspect(|old| own.parts().cover(old.chunk(level), false, &mut commands));
                new.inspect(|new| own.parts().cover(new.chunk(level), true, &mut commands));
            }
        });
        slots.truncate(streamer.slots(), &mut commands);
    }
}

/// Takes the surroundings away when the component goes but its entity stays.
fn clear(
    removed: On<Remove, VoxpadMap>,
    mut commands: Commands,
    mut drawn: Query<(&mut DrawnSurroundings, &mut MapLand)>,
) {
    if let Ok((mut drawn, mut known)) = drawn.get_mut(removed.entity) {
        std::mem::take(&mut *drawn).slots.clear(&mut commands);
        *known = MapLand::default();
    }
}
