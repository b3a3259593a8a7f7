//! Takes the blocks of gates and movers out of a map.

use glam::{DVec3, IVec3};

use crate::art::CLEAR_TILE;
use crate::collide::{Convex, Solids};
use crate::map::{
    BlockType, Cell, Edit, Look, Map, Marker, MarkerId, Region, Role, Solid, Transparency,
};

/// The blocks of one gate or mover, where they were built.
#[derive(Clone, Debug)]
pub struct Piece {
    pub marker: MarkerId,
    pub blocks: Map,
}

impl Piece {
    pub fn has_blocks_of(&self, other: &Self) -> bool {
        self.blocks.has_blocks_of(&other.blocks)
    }
}

/// A map as it is played.
#[derive(Clone, Debug)]
pub struct Parted {
    /// All that stays where it is.
    pub fixed: Map,
    /// In the order of their markers. Of two that overlap, the first has the blocks.
    pub pieces: Vec<Piece>,
}

impl Parted {
    pub fn of(map: &Map) -> Self {
        let mut fixed = map.clone();
        let owners = || map.marker_set().owners();
        // First, so that every piece has the same list of types as the rest.
        let matters = |block: &BlockType| block.is_solid() || block.has_tag("hazard");
        let is_bare = |cells: Region| !cells.cells().filter_map(|it| map.block_at(it)).any(matters);
        let fillings: Vec<_> = owners()
            .map(|(marker, cells)| is_bare(cells).then(|| filling(&mut fixed, marker)).flatten())
            .collect();
        let fill = |cells: Region, cell| Edit::of_cells(cells.cells().map(|at| (at, cell)));
        let piece = |((marker, cells), filling): ((&Marker, Region), Option<Cell>)| {
            let mut blocks = fixed.resized(cells).ok()?;
            match filling {
                Some(cell) => blocks.apply(&fill(cells, cell)).ok()?,
                None => fixed.apply(&fill(cells.intersection(map.bounds()), Cell::AIR)).ok()?,
            };
            Some(Piece { marker: marker.id(), blocks })
        };
        let pieces = owners().zip(fillings).filter_map(piece).collect();
        Self { fixed, pieces }
    }

    pub fn piece(&self, marker: MarkerId) -> Option<&Piece> {
        self.pieces.get(self.pieces.binary_search_by_key(&marker, |piece| piece.marker).ok()?)
    }
}

/// What a gate or a mover with no solid block is made of. One that shows a prop needs only to be solid.
fn filling(map: &mut Map, marker: &Marker) -> Option<Cell> {
    let (name, tile, transparency) = match map.marker_set().role_of(marker) {
        _ if map.marker_set().prop_of(marker).is_some() => {
            ("voxpad:unseen", CLEAR_TILE, Transparency::Cutout)
        }
        Some(Role::Gate) => ("voxpad:gate", "bars", Transparency::Cutout),
        _ => ("voxpad:mover", "metal", Transparency::Opaque),
    };
    let look = Look::Tiles(std::array::from_fn(|_| tile.to_owned()));
    let block = BlockType::new(name, look).with_transparency(transparency);
    let id = map.types().find(name).or_else(|| map.add_block_type(block).ok());
    id.or_else(|| Some(map.types().iter().find(|(_, block)| block.is_solid())?.0)).map(Cell::cube)
}

/// A piece at some distance from where it was built.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub piece: &'a Piece,
    pub offset: DVec3,
}

impl Placed<'_> {
    /// The convex parts that reach into `cells`, each counted from the cell that it was built in.
    pub fn parts_in(
        self,
        cells: Region,
        solid_at: impl Fn(&Map, IVec3) -> Option<Solid>,
    ) -> impl Iterator<Item = (IVec3, Convex)> {
        let (blocks, shift) = (&self.piece.blocks, self.offset.as_vec3());
        let min = cells.min().saturating_sub(self.offset.ceil().as_ivec3());
        let end = cells.end().saturating_sub(self.offset.floor().as_ivec3());
        let built = Region::new(min, end - min).intersection(blocks.bounds()).cells();
        built.filter_map(move |cell| Some((cell, solid_at(blocks, cell)?))).flat_map(
            move |(cell, solid)| {
                solid.hull().pieces().iter().map(move |part| {
                    (cell, Convex { min: part.min + shift, max: part.max + shift, ..*part })
                })
            },
        )
    }
}

impl Solids for Placed<'_> {
    fn solid_at(&self, _cell: IVec3) -> Option<Solid> {
        None
    }

    fn props_in(&self, cells: Region) -> Vec<(IVec3, Convex)> {
        self.parts_in(cells, Map::solid_at).collect()
    }
}
