//! A part of a map: a box, or some of the cells in one.

use std::sync::Arc;

use glam::IVec3;

use super::CellSet;
use super::flood::Spread;
use super::linking::{cells_of, copy_at, linked_copies};
use super::thing::{ledge_at, thing_at};
use crate::map::CellTransform;
use crate::map::{BlockId, Cell, ChunkPos, Face, LinkedCopy, Map, Marker, Region};

/// A tap that takes most of the map's blocks, over at least this many columns, has taken the level.
const SMALLEST_LEVEL: i32 = 200;
/// So has one that takes any blocks over this many.
const LARGEST_THING: i32 = 64 * 64;

/// How a selection came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    /// As a box, whose sides the user chose.
    Drawn,
    /// By a tap.
    Thing,
    /// By a tap, which took so much that it is more likely to be the level than a thing in it.
    Level,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    region: Region,
    found: Found,
    /// The cells as they were found, and the way back to there, so that moving copies none.
    mask: Option<(Arc<CellSet>, CellTransform)>,
}

impl Selection {
    pub fn of_box(region: Region) -> Self {
        Self { region, found: Found::Drawn, mask: None }
    }

    /// The smallest box that holds every block, and every marker within the bounds.
    pub fn everything(map: &Map) -> Self {
        let markers = map.markers().map(|marker| marker.region().intersection(map.bounds()));
        Self::of_box(markers.fold(map.used_region(), Region::union))
    }

    /// The blocks within `limits` that meet the one at `start` side to side, however far, and the
    /// markers that stand on them.
    pub fn connected(map: &Map, start: IVec3, limits: Region) -> Self {
        let mut found = Spread::default();
        found.grow(vec![start], limits, |cell| !map.cell(cell).is_air());
        Self::with_markers(map, found)
    }

    /// The smallest of these that has blocks which `last` lacks: a linked copy; the platform at `start`, if it
    /// leans on a wall; the thing at `start` without its floor; and all that is connected.
    pub fn widened(map: &Map, start: IVec3, limits: Region, last: Option<&Self>) -> Self {
        let is_wider = |new: &Self| {
            new.blocks(map).any(|(cell, _)| last.is_none_or(|last| !last.contains(cell)))
        };
        let copy = copy_at(map, start).map(|(copy, region)| Self::of_copy(map, copy, region));
        if let Some(copy) = copy.filter(is_wider) {
            return copy;
        }
        let thing = thing_at(map, start, limits);
        let ledge = ledge_at(map, start, thing.around).map(|ledge| ledge.intersection(limits));
        let ledge = ledge.map(|ledge| Self::connected(map, start, ledge)).filter(is_wider);
        ledge
            .or_else(|| Some(Self::with_markers(map, thing)).filter(is_wider))
            .unwrap_or_else(|| Self::connected(map, start, limits))
    }

    fn of_copy(map: &Map, copy: &LinkedCopy, region: Region) -> Self {
        let mut cells = CellSet::default();
        cells_of(map, copy).for_each(|cell| cells.insert(Region::spanning(cell, cell)));
        Self {
            region,
            found: Found::Thing,
            mask: Some((Arc::new(cells), CellTransform::default())),
        }
    }

    fn with_markers(map: &Map, Spread { mut cells, around: mut region }: Spread) -> Self {
        let (columns, is_most) =
            (region.size().x * region.size().z, 2 * cells.count() > map.block_count());
        let is_level = columns >= if is_most { SMALLEST_LEVEL } else { LARGEST_THING };
        let found = if is_level { Found::Level } else { Found::Thing };
        let stands = |at: &Region| at.volume() == 1 && cells.contains(at.min() - IVec3::Y);
        let standing: Vec<_> = map.markers().map(Marker::region).filter(stands).collect();
        for place in standing {
            cells.insert(place);
            region = region.union(place);
        }
        let is_box = cells.count() == region.volume();
        Self { region, found, mask: (!is_box).then(|| (Arc::new(cells), CellTransform::default())) }
    }

    /// A box dragged out on a face, as deep as what it covers: outwards as far as anything stands
    /// there, and inwards until it would take in the floor or wall that that is built on. Drawn on
    /// such a floor or wall, it takes a part of that only if nothing stands there.
    pub fn around(map: &Map, drawn: Region, face: Face, limits: Region) -> Self {
        let (normal, sideways) = (face.normal(), IVec3::ONE - face.normal().abs());
        let within = |layer: Region| Self::of_box(layer.intersection(limits));
        let blocks = |layer: Region| within(layer).blocks(map).count();
        let has_marker = |layer: Region| {
            limits.holds(layer) && map.markers().any(|marker| layer.holds(marker.region()))
        };
        let stands_clear = |layer: Region| {
            let wider = Region::new(layer.min() - sideways, layer.size() + 2 * sideways);
            let (within, rim) = (blocks(layer), wider.volume() - layer.volume());
            within > 0 && 2 * (blocks(wider) - within) < rim as usize
        };
        let layers = |way: IVec3| (1..).map(move |step| drawn.moved(way * step));
        let out = layers(normal).take_while(|&layer| blocks(layer) > 0 || has_marker(layer));
        let out = out.reduce(Region::union);
        if let Some(out) = out.filter(|_| surface_goes_on(map, drawn, face)) {
            return Self::of_box(out.intersection(map.bounds()));
        }
        // Slabs, stairs and ramps with no block on them are trim, and no part of what they lie on.
        let is_shaped = |layer: Region| within(layer).blocks(map).all(|(_, cell)| cell.is_shaped());
        let is_trim = blocks(drawn) > 0 && is_shaped(drawn) && blocks(drawn.moved(normal)) == 0;
        let back = layers(-normal);
        let back = back.take_while(|&layer| stands_clear(layer) && (!is_trim || is_shaped(layer)));
        Self::of_box(back.chain(out).fold(drawn, Region::union).intersection(map.bounds()))
    }

    pub fn found(&self) -> Found {
        self.found
    }

    pub fn region(&self) -> Region {
        self.region
    }

    pub fn is_box(&self) -> bool {
        self.mask.is_none()
    }

    pub fn contains(&self, cell: IVec3) -> bool {
        self.region.contains(cell)
            && self.mask.as_ref().is_none_or(|(cells, back)| cells.contains(back.position(cell)))
    }

    pub fn moved(&self, transform: CellTransform) -> Self {
        let mask = self.mask.clone().map(|(cells, back)| (cells, transform.inverse().then(back)));
        // Once it has been moved on purpose, the user knows what it is.
        let found = if self.found == Found::Level { Found::Thing } else { self.found };
        Self { region: transform.region(self.region), found, mask }
    }

    /// Its cells that are not air.
    pub fn blocks<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = (IVec3, Cell)> {
        let region = self.region.intersection(map.bounds());
        ChunkPos::touching(region)
            .filter(|&pos| map.chunk(pos).block_count() > 0)
            .flat_map(move |pos| pos.region().intersection(region).cells())
            .map(|position| (position, map.cell(position)))
            .filter(|&(position, cell)| !cell.is_air() && self.contains(position))
    }

    /// The markers that are wholly inside.
    pub fn markers<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = &'a Marker> {
        let inside = |region: Region| self.region.holds(region) && self.contains(region.min());
        map.markers().filter(move |marker| inside(marker.region()))
    }

    /// The linked copies that are wholly inside.
    pub fn copies<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = &'a LinkedCopy> {
        let inside = |(copy, region): &(&LinkedCopy, Region)| {
            let mut blocks = cells_of(map, copy).filter(|&cell| !map.cell(cell).is_air());
            self.region.holds(*region)
                && (self.is_box() || blocks.next().is_none_or(|it| self.contains(it)))
        };
        linked_copies(map).filter(inside).map(|(copy, _)| copy)
    }

    /// How many of its blocks are of each type, the commonest first.
    pub fn census(&self, map: &Map) -> Vec<(BlockId, u64)> {
        let mut counts: Vec<_> = map.types().iter().map(|(id, _)| (id, 0)).collect();
        for id in self.blocks(map).filter_map(|(_, cell)| cell.block()) {
            counts[id.index()].1 += 1;
        }
        counts.retain(|&(_, count)| count > 0);
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
    }
}

/// Whether the surface that `drawn` lies in goes on past most of one of its sides.
fn surface_goes_on(map: &Map, drawn: Region, face: Face) -> bool {
    let is_solid = |cell: IVec3| map.block_at(cell).is_some_and(|block| block.is_solid());
    let is_surface = |cell: IVec3| is_solid(cell) && !is_solid(cell + face.normal());
    Face::ALL.into_iter().filter(|side| side.axis() != face.axis()).any(|side| {
        let way = side.normal();
        let edge = drawn.intersection(drawn.moved(way * (drawn.size()[side.axis()] - 1)));
        let goes_on = edge.cells().filter(|&cell| is_surface(cell) && is_surface(cell + way));
        2 * goes_on.count() as u64 > edge.volume()
    })
}
