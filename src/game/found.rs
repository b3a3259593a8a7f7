//! The answers that queries give. They borrow nothing, so a system can go on to change the map.

use std::fmt;
use std::sync::Arc;

use bevy::prelude::*;

use crate::collide::Hit;
use crate::map::{BlockType, BlockTypes, Cell, Form};
use crate::stream::Landscape;

/// A block of a shown map, as it was when [`VoxpadMaps`](super::VoxpadMaps) found it.
///
/// ```no_run
/// fn footsteps(maps: voxpad::VoxpadMaps, feet: voxpad::Vec3) {
///     if let Some(found) = maps.block_at(feet - 0.1 * voxpad::Vec3::Y) {
///         println!("{} in cell {}", found.block().name(), found.cell());
///     }
/// }
/// ```
#[derive(Clone)]
pub struct FoundBlock {
    map: Entity,
    cell: IVec3,
    content: Cell,
    types: Arc<BlockTypes>,
}

impl FoundBlock {
    pub(super) fn new(entity: Entity, world: Landscape, cell: IVec3) -> Option<Self> {
        let content = Some(world.cell(cell)).filter(|content| !content.is_air())?;
        Some(Self { map: entity, cell, content, types: world.types().clone() })
    }

    /// The entity that has the [`VoxpadMap`](super::VoxpadMap).
    pub fn map_entity(&self) -> Entity {
        self.map
    }

    /// Its cell, in that map's own coordinates.
    pub fn cell(&self) -> IVec3 {
        self.cell
    }

    /// Its type, with the name and the tags.
    pub fn block(&self) -> &BlockType {
        self.types.of(self.content).expect("a map has the type of each of its blocks")
    }

    /// Its shape, and how it lies.
    pub fn form(&self) -> Form {
        self.content.form()
    }
}

impl fmt::Debug for FoundBlock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {} of {}", self.block().name(), self.cell, self.map)
    }
}

/// Where a ray or a moving box meets a solid block of a shown map.
///
/// ```no_run
/// use bevy::prelude::*;
/// use voxpad::VoxpadMapsMut;
///
/// fn build(mut maps: VoxpadMapsMut, eye: Single<&GlobalTransform, With<Camera>>) -> Result {
///     let ray = Ray3d::new(eye.translation(), eye.forward());
///     if let Some(hit) = maps.read().raycast(ray, 8.0)
///         && let Some(map) = maps.get_mut(hit.found().map_entity())
///     {
///         map.set_block(hit.cell_in_front(), "brick")?;
///     }
///     Ok(())
/// }
/// ```
#[derive(Clone, Debug)]
pub struct BlockHit {
    found: FoundBlock,
    in_front: IVec3,
    position: Vec3,
    normal: Vec3,
    distance: f32,
}

impl BlockHit {
    /// What `cast` meets on one map, which stands `at` that place. It is given the ray's origin and
    /// one unit along the ray, both in the map's coordinates.
    pub(super) fn of(
        (entity, world, at): (Entity, Landscape, &GlobalTransform),
        ray: Ray3d,
        cast: impl FnOnce(Vec3, Vec3) -> Option<Hit>,
    ) -> Option<Self> {
        let to_map = at.affine().inverse();
        let direction = to_map.transform_vector3(*ray.direction);
        let blocks_a_unit = direction.length();
        let hit = cast(to_map.transform_point3(ray.origin), direction)?;
        let outward = hit.normal().round().as_ivec3();
        Some(Self {
            found: FoundBlock::new(entity, world, hit.cell())?,
            in_front: hit.cell() + if outward.y == 0 { outward } else { IVec3::Y * outward.y },
            position: at.transform_point(hit.position()),
            normal: (to_map.matrix3.transpose() * hit.normal()).normalize(),
            distance: hit.distance() / blocks_a_unit,
        })
    }

    /// The block that was met.
    pub fn found(&self) -> &FoundBlock {
        &self.found
    }

    /// The cell beside that block on the side that was met, where a builder would put the next.
    /// For a slope it is the cell above, or below.
    pub fn cell_in_front(&self) -> IVec3 {
        self.in_front
    }

    /// In the world: a ray's point on the surface, or a box's centre as it touches.
    pub fn position(&self) -> Vec3 {
        self.position
    }

    /// The unit vector that looks out of the surface, in the world.
    pub fn normal(&self) -> Vec3 {
        self.normal
    }

    /// How far it went first, in the world's units.
    pub fn distance(&self) -> f32 {
        self.distance
    }
}
