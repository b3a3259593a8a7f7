//! Where in a chunk its shapes and the visible sides of its cubes are.

use std::array::from_fn;

use glam::IVec3;

use super::lanes::nonzero_words;
use super::merge::tier_of;
use crate::map::{CHUNK_SIDE, Chunk, SideMasks};

/// For each height in the padded grid, one bit for each of its rows.
pub(super) type RowSet = [u64; CHUNK_SIDE + 2];

pub(super) struct Extent {
    /// The places in use along each axis.
    pub used: [u32; 3],
    /// The rows that may light a side.
    pub rows: RowSet,
    /// Those whose next cell to the west may, and those whose next to the east.
    pub ends: [RowSet; 2],
}

impl Extent {
    #[inline(never)]
    pub fn of(chunk: &Chunk, sides: &SideMasks) -> Self {
        let mut extent = Self { used: [0; 3], rows: [0; _], ends: [[0; _]; 2] };
        let mut columns = [0; CHUNK_SIDE];
        // A cube's side on the border is lit only from beyond it, so a wall needs no rows behind it.
        let [east_end, west_end] = [1 << 31, 1];
        for (y, shaped) in chunk.shaped().as_chunks::<CHUNK_SIDE>().0.iter().enumerate() {
            let [east, west, up, down, south, north] =
                from_fn(|face| &sides[face].as_chunks::<CHUNK_SIDE>().0[y]);
            let across = tier_of(|z| up[z] | down[z] | south[z] | north[z] | shaped[z]);
            let any = tier_of(|z| across[z] | east[z] | west[z]);
            let rows = nonzero_words(&any);
            if rows != 0 {
                columns.iter_mut().zip(any).for_each(|(column, row)| *column |= row);
                extent.used[1] |= 1 << y;
                extent.used[2] |= rows;
                let inner = tier_of(|z| across[z] | east[z] & !east_end | west[z] & !west_end);
                add_near(&mut extent.rows, y, nonzero_words(&inner));
                for (ends, bit) in extent.ends.iter_mut().zip([1, 1 << 31]) {
                    add_near(ends, y, nonzero_words(&tier_of(|z| any[z] & bit)));
                }
            }
        }
        extent.used[0] = columns.iter().fold(0, |any, row| any | row);
        extent
    }

    /// The corners of the box of the cells that have a side.
    pub fn bounds(&self) -> [IVec3; 2] {
        [self.used.map(u32::trailing_zeros), self.used.map(|used| u32::BITS - used.leading_zeros())]
            .map(|corner| IVec3::from_array(corner.map(|at| at as i32)))
    }
}

#[inline(always)]
fn add_near(set: &mut RowSet, y: usize, rows: u32) {
    let rows = u64::from(rows);
    set[y..y + 3].iter_mut().for_each(|near| *near |= rows | rows << 1 | rows << 2);
}
