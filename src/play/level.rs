//! A whole map as ground: its blocks and props, the land around it, its sea, and what floats on that.

use std::sync::Arc;

use glam::{DVec3, IVec3, Vec3};

use super::{Ground, HullPose, Parted, Piece, TICK_RATE};
use crate::collide::{Body, Convex, PropBoxes, Solids};
use crate::map::{BlockType, Map, Marker, MarkerId, Region, Role, Solid};
use crate::stream::{Land, Landscape};
use crate::water::{FloatModel, Floats, Water};

pub struct Level {
    map: Map,
    parted: Arc<Parted>,
    land: Option<Arc<Land>>,
    props: PropBoxes,
    water: Water,
    floats: Floats,
    /// With half the sides of each hull.
    hulls: Vec<(MarkerId, Vec3)>,
    poses: Vec<HullPose>,
    /// The poses of every tick so far, if time may go back.
    past_poses: Option<Vec<HullPose>>,
}

impl Level {
    pub fn new(map: &Map) -> Self {
        Self::with_parts(map, Arc::new(Parted::of(map)))
    }

    /// For a map that has been parted already.
    pub fn with_parts(map: &Map, parted: Arc<Parted>) -> Self {
        let hulls =
            map.markers().filter_map(|it| Some((it.id(), FloatModel::of(it)?.size() / 2.0)));
        let markers = map.marker_set();
        let endless = map.terrain().filter(|terrain| terrain.endless);
        let land = endless.and_then(|terrain| Land::new(&parted.fixed, terrain).ok());
        let stays = |marker: &Marker| matches!(markers.role_of(marker), None | Some(Role::Switch));
        let mut level = Self {
            map: map.clone(),
            land: land.map(Arc::new),
            props: PropBoxes::of(markers.props().filter(|(marker, _)| stays(marker))),
            water: Water::new(map),
            parted,
            floats: Floats::default(),
            hulls: hulls.collect(),
            poses: Vec::new(),
            past_poses: None,
        };
        level.move_floats(0.0);
        level
    }

    /// The same, where time may be set to any whole tick in any order. Its memory grows with the
    /// latest of them.
    pub fn rewindable(map: &Map) -> Self {
        let level = Self::new(map);
        Self { past_poses: Some(level.poses.clone()), ..level }
    }

    /// How many poses of floats it has worked out and keeps.
    pub fn past_pose_count(&self) -> usize {
        self.past_poses.as_ref().map_or(0, Vec::len)
    }

    /// As it was built, with the blocks of its gates and movers.
    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn parted(&self) -> &Parted {
        &self.parted
    }

    pub fn water(&self) -> &Water {
        &self.water
    }

    pub fn hulls(&self) -> &[HullPose] {
        &self.poses
    }

    /// Of the waves, in seconds.
    pub fn time(&self) -> f64 {
        self.water.time()
    }

    pub fn floats(&self) -> &Floats {
        &self.floats
    }

    /// Takes land that workers are generating ahead, so that the run need not do so itself.
    pub fn share_land(&mut self, land: Arc<Land>) {
        if land.fits(&self.parted.fixed) {
            self.land = Some(land);
        }
    }

    /// Whether `point` is under the sea, or in a block that is tagged `liquid`.
    pub fn is_wet(&self, point: Vec3) -> bool {
        self.water_level(point).is_some_and(|level| point.y < level)
            || self.block_at(point.floor().as_ivec3()).is_some_and(|block| block.has_tag("liquid"))
    }

    #[inline]
    fn landscape(&self) -> Landscape<'_> {
        Landscape::fitted(&self.parted.fixed, self.land.as_deref())
    }

    fn move_floats(&mut self, seconds: f64) {
        self.water.set_time(seconds);
        self.floats.update(&self.water);
        self.poses.clear();
        self.poses.extend(self.hulls.iter().filter_map(|&(id, half_size)| {
            let motion = self.floats.get(id)?.motion();
            Some(HullPose { position: motion.position, rotation: motion.rotation, half_size })
        }));
    }
}

impl Solids for Level {
    fn solid_at(&self, cell: IVec3) -> Option<Solid> {
        self.landscape().solid_at(cell)
    }

    fn props_in(&self, cells: Region) -> Vec<(IVec3, Convex)> {
        self.props.props_in(cells)
    }
}

impl Ground for Level {
    fn block_at(&self, cell: IVec3) -> Option<&BlockType> {
        self.landscape().block_at(cell)
    }

    fn water_level(&self, point: Vec3) -> Option<f32> {
        Some(self.water.surface_at(point)?.height)
    }

    fn bottom(&self) -> f32 {
        self.landscape().bottom() as f32
    }

    fn piece(&self, marker: MarkerId) -> Option<&Piece> {
        self.parted.piece(marker)
    }

    fn deck_at(&self, point: Vec3) -> Option<f32> {
        self.poses.iter().filter_map(|hull| hull.deck_at(point)).max_by(f32::total_cmp)
    }

    fn way_out_of_hulls(&self, body: Body) -> Option<DVec3> {
        self.poses.iter().find_map(|hull| hull.way_out(body))
    }

    fn set_time(&mut self, seconds: f64) {
        let Some(mut past) = self.past_poses.take() else { return self.move_floats(seconds) };
        let (count, rate) = (self.poses.len(), f64::from(TICK_RATE));
        let first = (seconds * rate).round() as usize * count;
        while past.len() < first + count {
            self.move_floats((past.len() / count) as f64 / rate);
            past.extend(&self.poses);
        }
        self.poses.copy_from_slice(&past[first..first + count]);
        self.past_poses = Some(past);
        self.water.set_time(seconds);
    }
}
