//! System parameters that read and change the shown maps, in world coordinates.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::light::{Light, MapLight};
use super::markers::SpawnedMarkers;
use super::parted::PartedMaps;
use super::pieces::{Ajar, PieceBlocks};
use super::{BlockHit, FoundBlock, MapLand, VoxpadMap, VoxpadMarker};
use crate::map::{Face, Map, MarkerId};
use crate::stream::Landscape;

/// Asks about every loaded [`VoxpadMap`] at once, in world coordinates. Its blocks include the land
/// around an endless map, whether or not that is drawn, and its gates and movers where their
/// entities are.
///
/// ```no_run
/// use bevy::prelude::*;
/// use voxpad::VoxpadMaps;
///
/// #[derive(Component)]
/// struct Health(f32);
///
/// fn burn(maps: VoxpadMaps, mut bodies: Query<(&GlobalTransform, &mut Health)>) {
///     for (at, mut health) in &mut bodies {
///         if maps.has_tag(at.translation(), "hazard") {
///             health.0 -= 1.0;
///         }
///     }
/// }
/// ```
#[derive(SystemParam)]
pub struct VoxpadMaps<'w, 's> {
    maps: PartedMaps<'w>,
    pieces: Query<'w, 's, (&'static PieceBlocks, &'static GlobalTransform), Without<Ajar>>,
    shown: Query<'w, 's, (Entity, &'static VoxpadMap, &'static GlobalTransform)>,
    lands: Query<'w, 's, &'static MapLand>,
    lights: Query<'w, 's, &'static MapLight>,
    markers: Query<'w, 's, &'static SpawnedMarkers>,
    alive: Query<'w, 's, (), With<VoxpadMarker>>,
}

impl VoxpadMaps<'_, '_> {
    /// The map that an entity shows, once it has loaded.
    pub fn get(&self, map: Entity) -> Option<&Map> {
        self.maps.whole(self.shown.get(map).ok()?.1)
    }

    /// The entity of one of a map's markers, unless the game has despawned it.
    pub fn marker(&self, map: Entity, id: MarkerId) -> Option<Entity> {
        self.markers.get(map).ok()?.entity(id).filter(|&entity| self.alive.contains(entity))
    }

    /// The block that holds `point`, solid or not. The empty part of a slab's cell holds none.
    pub fn block_at(&self, point: Vec3) -> Option<FoundBlock> {
        self.blocks_at(point).next()
    }

    /// Whether a block that holds `point` has this tag.
    pub fn has_tag(&self, point: Vec3, tag: &str) -> bool {
        self.blocks_at(point).any(|found| found.block().has_tag(tag))
    }

    /// The light at `point`, which is that of the open sky outside every map. After blocks change it
    /// follows within a few frames. `None` until the map there has first been lit.
    pub fn light_at(&self, point: Vec3) -> Option<Light> {
        let mut found: Option<Light> = None;
        for (entity, map, local) in self.around(point) {
            let cell = local.floor().as_ivec3();
            match self.lights.get(entity).ok().and_then(|light| light.at(cell)) {
                Some(light) => found = Some(found.unwrap_or(light).overlaid(light)),
                None if map.bounds().contains(cell) => return None,
                None => {}
            }
        }
        found
    }

    /// The nearest solid surface along a ray, as [`Map::raycast`] finds it.
    pub fn raycast(&self, ray: Ray3d, max_distance: f32) -> Option<BlockHit> {
        self.nearest(|on @ (_, world, _)| {
            BlockHit::of(on, ray, |origin, unit| {
                world.raycast(origin, unit, max_distance * unit.length())
            })
        })
    }

    /// The first solid surface that a box runs into as its centre moves by `motion`, as
    /// [`Map::sweep`] finds it. Against each map, the box stands square to that map's blocks.
    pub fn sweep(&self, centre: Vec3, half_size: Vec3, motion: Vec3) -> Option<BlockHit> {
        let (direction, length) = Dir3::new_and_length(motion).ok()?;
        self.nearest(|on @ (_, world, at)| {
            let half_size = half_size / at.scale().abs();
            let path = Ray3d::new(centre, direction);
            BlockHit::of(on, path, |centre, unit| world.sweep(centre, half_size, unit * length))
        })
    }

    fn nearest(
        &self,
        hit: impl Fn((Entity, Landscape, &GlobalTransform)) -> Option<BlockHit>,
    ) -> Option<BlockHit> {
        self.ask_all(&hit).min_by(|a, b| a.distance().total_cmp(&b.distance()))
    }

    /// The answers of each map and each piece, which are given with the map's entity and their place.
    fn ask_all<T>(
        &self,
        ask: impl Fn((Entity, Landscape, &GlobalTransform)) -> Option<T> + Copy,
    ) -> impl Iterator<Item = T> {
        let maps = self.shown.iter().filter_map(move |(entity, shown, at)| {
            let parted = self.maps.get(shown)?;
            self.lands.get(entity).ok()?.ask(&parted.fixed, |world| ask((entity, world, at)))
        });
        let pieces = self.pieces.iter();
        maps.chain(pieces.filter_map(move |(own, at)| {
            ask((own.map, Landscape::new(&own.piece.blocks, None), at))
        }))
    }

    fn loaded(&self) -> impl Iterator<Item = (Entity, &Map, &GlobalTransform)> {
        let shown = self.shown.iter();
        shown.filter_map(|(entity, shown, at)| Some((entity, self.maps.whole(shown)?, at)))
    }

    /// Each map, with `point` in its own coordinates.
    fn around(&self, point: Vec3) -> impl Iterator<Item = (Entity, &Map, Vec3)> {
        self.loaded()
            .map(move |(entity, map, at)| {
                (entity, map, at.affine().inverse().transform_point3(point))
            })
            .filter(|(.., local)| local.is_finite())
    }

    fn blocks_at(&self, point: Vec3) -> impl Iterator<Item = FoundBlock> {
        self.ask_all(move |(entity, world, at)| {
            let local =
                Some(at.affine().inverse().transform_point3(point)).filter(|it| it.is_finite())?;
            let cell = local.floor().as_ivec3();
            let beside = |face: Face| world.cell(cell + face.normal());
            let solid = world.types().solid_of(world.cell(cell), beside);
            FoundBlock::new(entity, world, cell)
                .filter(|_| solid.hull().holds(local - local.floor()))
        })
    }
}

/// Changes the shown maps. Meshes, light and colliders follow, for the changed chunks only.
///
/// A change is made to the asset, so every entity that shows that asset gets it.
///
/// ```no_run
/// use bevy::prelude::*;
/// use voxpad::{Block, VoxpadMapsMut};
///
/// fn dig(mut maps: VoxpadMapsMut, drill: Single<&GlobalTransform, With<Camera>>) -> Result {
///     if let Some(found) = maps.read().block_at(drill.translation())
///         && let Some(map) = maps.get_mut(found.map_entity())
///     {
///         map.set_block(found.cell(), Block::AIR)?;
///     }
///     Ok(())
/// }
///
/// fn pass_the_day(mut maps: VoxpadMapsMut, time: Res<Time>) {
///     maps.set_time_of_day(8.0 + time.elapsed_secs() / 60.0);
/// }
/// ```
#[derive(SystemParam)]
pub struct VoxpadMapsMut<'w, 's> {
    either: ParamSet<'w, 's, (VoxpadMaps<'w, 's>, ResMut<'w, Assets<Map>>)>,
    shown: Query<'w, 's, &'static VoxpadMap>,
}

impl VoxpadMapsMut<'_, '_> {
    /// For asking. Bevy lets no system take both this parameter and [`VoxpadMaps`].
    pub fn read(&mut self) -> VoxpadMaps<'_, '_> {
        self.either.p0()
    }

    /// The map that an entity shows, once it has loaded, for [`Map::set_block`] and its kin.
    pub fn get_mut(&mut self, map: Entity) -> Option<&mut Map> {
        let handle = self.shown.get(map).ok()?.handle();
        Some(self.either.p1().into_inner().get_mut(handle)?.into_inner())
    }

    /// [`Map::set_time_of_day`] for every loaded map. Nothing is meshed again.
    pub fn set_time_of_day(&mut self, hours: f32) {
        let mut assets = self.either.p1();
        for shown in &self.shown {
            if let Some(mut map) = assets.get_mut(shown.handle()) {
                map.set_time_of_day(hours);
            }
        }
    }
}
