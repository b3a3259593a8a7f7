//! The map as a roof, a flight of stairs or an opening sees it.

use glam::IVec3;

use crate::map::CellTransform;
use crate::map::{Cell, Face, Facing, Map, Model, Region};

/// One side of a cell. For the ground or the work plane, it is the top of the air just below.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSide {
    pub cell: IVec3,
    pub face: Face,
}

impl CellSide {
    /// The way into it, if it is upright.
    pub(super) fn inwards(self) -> Option<Facing> {
        Facing::ALL.into_iter().find(|facing| facing.face() == self.face.opposite())
    }
}

/// The cells to write, in order.
pub(super) type Writes = Vec<(IVec3, Cell)>;

/// A map seen in a mirror, or as it is. What is built in a mirror so fits what stands there.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    map: &'a Map,
    image: CellTransform,
    pub bounds: Region,
}

impl<'a> Site<'a> {
    pub fn new(map: &'a Map, image: CellTransform) -> Self {
        Self { map, image, bounds: image.inverse().region(map.bounds()) }
    }

    /// Its form is not mirrored.
    pub fn cell(self, at: IVec3) -> Cell {
        self.map.cell(self.image.position(at))
    }

    /// Whether a body can touch it.
    pub fn collides(self, at: IVec3) -> bool {
        self.map.types().of(self.cell(at)).is_some_and(|block| block.is_solid())
    }

    /// Whether it takes up its cell, as a carpet does not.
    pub fn is_solid(self, at: IVec3) -> bool {
        self.collides(at) && !matches!(self.model(at), Model::Carpet | Model::Plate | Model::Layers)
    }

    /// Whether it is solid and fills its cell, as walls and floors do.
    pub fn is_whole(self, at: IVec3) -> bool {
        self.map.types().is_cube(self.cell(at)) && self.collides(at)
    }

    /// Whether there is something to stand on under it. The bottom of the map will do.
    pub fn has_floor(self, at: IVec3) -> bool {
        at.y == self.bounds.min().y || self.is_solid(at - IVec3::Y)
    }

    /// The top of what stands on `at` with no gap. It is past a pane in a wall, but under a fence.
    pub fn top_of(self, at: IVec3) -> IVec3 {
        let above = (1..).map(|up| at + IVec3::Y * up);
        let column = above.take_while(|&cell| self.is_solid(cell));
        column.filter(|&cell| !self.model(cell).has_boxes()).last().unwrap_or(at)
    }

    fn model(self, at: IVec3) -> Model {
        self.map.types().model_of(self.cell(at))
    }
}

pub(super) fn beside(cell: IVec3) -> [IVec3; 4] {
    Facing::ALL.map(|facing| cell + facing.direction())
}

/// `region` with a level margin.
pub(super) fn widened(region: Region, margin: i32) -> Region {
    let margin = IVec3::new(margin, 0, margin);
    Region::new(region.min() - margin, region.size() + 2 * margin)
}

/// `cell` and the eight around it in its layer.
pub(super) fn ring(cell: IVec3) -> impl Iterator<Item = IVec3> {
    widened(Region::spanning(cell, cell), 1).cells()
}
