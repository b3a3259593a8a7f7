//! One level layer of a chunk as a bit mask: the unit in which light is flooded.

use std::array;

use glam::IVec3;

use crate::map::{BlockTypes, CHUNK_ROWS, CHUNK_SIDE, Cell, Chunk, ChunkPos, Face, Region, Rows};

/// Bit `x` of word `z`.
pub(super) type Sheet = [u32; CHUNK_SIDE];
/// For each face, the cells of a sheet that seal it.
pub(super) type Seals = [Sheet; 6];

pub(super) const EMPTY: Sheet = [0; CHUNK_SIDE];
pub(super) const FULL: Sheet = [!0; CHUNK_SIDE];
pub(super) const SIDE: i32 = CHUNK_SIDE as i32;

/// Where a sheet is: X and Z count chunks, and Y counts cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct SheetPos(pub IVec3);

impl SheetPos {
    pub fn of(cell: IVec3) -> Self {
        Self(ChunkPos::of(cell).0.with_y(cell.y))
    }

    pub fn chunk(self) -> ChunkPos {
        ChunkPos(self.0.with_y(self.0.y.div_euclid(SIDE)))
    }

    /// The sheet's lowest cell.
    pub fn origin(self) -> IVec3 {
        self.0 * IVec3::new(SIDE, 1, SIDE)
    }

    /// The sheet's number in its chunk.
    pub fn layer(self) -> usize {
        self.0.y.rem_euclid(SIDE) as usize
    }

    /// The sheet's part of one of its chunk's masks.
    pub fn part_of(self, rows: &Rows) -> &Sheet {
        &rows.as_chunks().0[self.layer()]
    }

    /// The sheet's cells that are in `region`.
    pub fn within(self, region: Region) -> Sheet {
        let origin = self.origin();
        let part = region.intersection(Region::new(origin, IVec3::new(SIDE, 1, SIDE)));
        if part.is_empty() {
            return EMPTY;
        }
        let (min, end) = (part.min() - origin, part.end() - origin);
        let row = u32::MAX >> (SIDE - part.size().x) << min.x;
        array::from_fn(|z| if (min.z..end.z).contains(&(z as i32)) { row } else { 0 })
    }

    /// The sides that the sheet's slabs, stairs and ramps seal; `None` if it has no such blocks.
    pub fn sealed_by_shapes(self, chunk: &Chunk, types: &BlockTypes) -> Option<Box<Seals>> {
        let shaped = self.part_of(chunk.shaped());
        if chunk.shaped_count() == 0 || is_empty(shaped) {
            return None;
        }
        let mut seals = Box::new([EMPTY; 6]);
        let mut last = (Cell::AIR, [false; 6]);
        for (z, &row) in shaped.iter().enumerate() {
            for x in ones(row) {
                let cell = chunk.cell(x + z * CHUNK_SIDE + self.layer() * CHUNK_ROWS);
                if cell != last.0 {
                    last = (cell, Face::ALL.map(|face| types.seals(cell, face)));
                }
                for (sheet, sealed) in seals.iter_mut().zip(last.1) {
                    sheet[z] |= u32::from(sealed) << x;
                }
            }
        }
        Some(seals)
    }
}

/// The values of X that occur in `sheet`.
#[inline]
pub(super) fn columns(sheet: &Sheet) -> u32 {
    sheet.iter().fold(0, |all, row| all | row)
}

#[inline]
pub(super) fn is_empty(sheet: &Sheet) -> bool {
    columns(sheet) == 0
}

#[inline]
pub(super) fn without(sheet: &Sheet, other: &Sheet) -> Sheet {
    array::from_fn(|z| sheet[z] & !other[z])
}

#[inline]
pub(super) fn add(sheet: &mut Sheet, other: &Sheet) {
    for (row, other) in sheet.iter_mut().zip(other) {
        *row |= other;
    }
}

/// The box around the cells of a sheet whose lowest cell is `origin`.
pub(super) fn extent(sheet: &Sheet, origin: IVec3) -> Region {
    let (across, used) = (columns(sheet), |row: &u32| *row != 0);
    let corner = |x: u32, z: usize| origin + IVec3::new(x as i32, 0, z as i32);
    match sheet.iter().position(used).zip(sheet.iter().rposition(used)) {
        Some((first, last)) => {
            Region::spanning(corner(across.trailing_zeros(), first), corner(across.ilog2(), last))
        }
        None => Region::new(origin, IVec3::ZERO),
    }
}

/// The numbers of the bits that are set, rising.
pub(super) fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// `region`, larger by `margin` on every side.
pub(super) fn grown(region: Region, margin: i32) -> Region {
    Region::new(region.min() - margin, region.size() + 2 * margin)
}

/// The chunks that `region`, which is not empty, touches, counted in chunks.
pub(super) fn chunks_of(region: Region) -> Region {
    Region::spanning(ChunkPos::of(region.min()).0, ChunkPos::of(region.end() - 1).0)
}

/// The lowest layer of `region`.
pub(super) fn footprint(region: Region) -> Region {
    Region::new(region.min(), region.size().with_y(1))
}
