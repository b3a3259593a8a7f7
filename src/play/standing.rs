//! The places where the character can stand.

use glam::{DVec3, IVec3, Vec3};

use super::Character;
use super::motion::is_floor;
use crate::collide::Solids;
use crate::map::{Map, Region};

impl Map {
    /// Where feet go on each block in `region` that can be stood on: the middle of its top, if the
    /// play-test's character fits there and touches no hazard. It is for placing things, and for
    /// a game's own pathfinding. Gates and movers count where they were built.
    ///
    /// ```no_run
    /// let map = voxpad::Map::load("assets/castle.voxpad.ron")?;
    /// let highest = map.standing_places(map.bounds()).max_by(|a, b| a.y.total_cmp(&b.y));
    /// # Ok::<(), voxpad::LoadError>(())
    /// ```
    pub fn standing_places(&self, region: Region) -> impl Iterator<Item = Vec3> {
        let chunks = self.used_chunks().map(move |pos| pos.region().intersection(region));
        chunks.flat_map(Region::cells).filter_map(|cell| self.feet_on(cell))
    }

    fn feet_on(&self, cell: IVec3) -> Option<Vec3> {
        let solid = self.solid_at(cell).filter(|_| self.solid_at(cell + IVec3::Y).is_none())?;
        let top = solid.hull().pieces().iter().map(|piece| piece.max.y).fold(0.0, f32::max);
        let mut stander =
            Character::standing(cell.as_dvec3() + DVec3::new(0.5, top.into(), 0.5), 0.0);
        let floor = stander
            .body()
            .sweep(self, DVec3::NEG_Y)
            .filter(|it| it.cell == cell && is_floor(it))?;
        stander.feet.y -= floor.fraction;
        let is_clear = stander.body().overlapped(self).next().is_none();
        (is_clear && !stander.touches_hazard(self)).then(|| stander.feet.as_vec3())
    }
}
