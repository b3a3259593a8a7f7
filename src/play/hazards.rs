//! Blocks that kill.

use glam::{DVec3, IVec3};

use super::{Character, Ground};
use crate::collide::{Body, Convex, Solids};
use crate::map::{BlockType, Region, Solid};

impl Character {
    /// Whether it touches a solid block that is tagged `hazard`, or is in one that is not solid.
    pub fn touches_hazard(&self, ground: &impl Ground) -> bool {
        let Body { centre, half_size, .. } = self.body();
        let [low, high] = [-1.0, 1.0].map(|side| (centre + (half_size + 0.05) * side).floor());
        let (low, high) = (low.as_ivec3(), high.as_ivec3());
        let has_hazard = |cell| ground.block_at(cell).is_some_and(is_hazard);
        let in_column = |x, z| (low.y..=high.y).any(|y| has_hazard(IVec3::new(x, y, z)));
        let is_any_near = (low.z..=high.z).any(|z| (low.x..=high.x).any(|x| in_column(x, z)))
            || ground.moving_pieces().next().is_some();
        // Soles and sides, but not corners: a toe over the edge of a hazard is forgiven.
        let grown_by = [(true, -0.12, 0.03), (true, 0.03, -0.1), (false, -0.1, -0.1)];
        let touches = |(solid, side, end)| {
            let body = Body { half_size: half_size + DVec3::new(side, end, side), ..self.body() };
            body.overlapped(&Hazards { ground, solid }).next().is_some()
        };
        is_any_near && (grown_by.into_iter().any(touches) || self.stands_only_on_hazards(ground))
    }

    /// A toe is not forgiven if it is all that bears the weight.
    fn stands_only_on_hazards(&self, ground: &impl Ground) -> bool {
        let soles = Body { centre: self.body().centre - DVec3::Y * 0.03, ..self.body() };
        let mut floors = soles.overlapped(ground).peekable();
        let is_flooded = |floor: IVec3| {
            ground.block_at(floor + IVec3::Y).is_some_and(|it| is_hazard(it) && !it.is_solid())
        };
        self.is_on_ground()
            && floors.peek().is_some()
            && floors.all(|cell| ground.floor_at(cell).is_some_and(is_hazard) || is_flooded(cell))
    }
}

fn is_hazard(block: &BlockType) -> bool {
    block.has_tag("hazard")
}

/// The hazards that are solid, or those that are not.
struct Hazards<'a, G> {
    ground: &'a G,
    solid: bool,
}

impl<G> Hazards<'_, G> {
    fn in_cell(&self, ground: &impl Ground, cell: IVec3) -> Option<Solid> {
        let block = ground.block_at(cell)?;
        let counts = is_hazard(block) && block.is_solid() == self.solid;
        counts.then(|| ground.solid_at(cell).unwrap_or(Solid::CUBE))
    }
}

impl<G: Ground> Solids for Hazards<'_, G> {
    fn solid_at(&self, cell: IVec3) -> Option<Solid> {
        self.in_cell(self.ground, cell)
    }

    fn props_in(&self, cells: Region) -> Vec<(IVec3, Convex)> {
        let pieces = self.ground.moving_pieces();
        pieces.flat_map(|it| it.parts_in(cells, |map, cell| self.in_cell(map, cell))).collect()
    }
}
