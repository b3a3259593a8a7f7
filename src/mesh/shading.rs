//! Darkens the corners of faces by the opaque cells around them.
//!
//! A corner's shade depends only on the four cells that meet it in front of the face. So faces that
//! share a corner agree on it, and neighbours with equal corners can merge with no visible change.

use glam::IVec3;

use crate::map::{CHUNK_SIDE, ChunkPos, Map};

const PADDED: usize = CHUNK_SIDE + 2;

/// For the 3×3 cells in front of a face (bit `across + 3 up`), its four corners' shades: two bits
/// each, at `2 (across + 2 up)`.
static SHADES: [u8; 512] = {
    let mut table = [0; 512];
    let mut ring = 0;
    while ring < 512 {
        let mut corner = 0;
        while corner < 4 {
            let (across, up) = (corner % 2 * 2, corner / 2 * 2);
            let beside = ring >> (across + 3) & 1;
            let above = ring >> (1 + 3 * up) & 1;
            let diagonal = ring >> (across + 3 * up) & 1;
            let shade = beside + above + (diagonal | beside & above);
            table[ring] |= (shade as u8) << (2 * corner);
            corner += 1;
        }
        ring += 1;
    }
    table
};

/// The opaque cells of a chunk and of one layer around it: bit `x + 1` of `[y + 1][z + 1]`.
#[derive(Debug)]
pub(super) struct Occluders([[u64; PADDED]; PADDED]);

impl Occluders {
    pub fn new() -> Self {
        Self([[0; PADDED]; PADDED])
    }

    pub fn gather(&mut self, map: &Map, pos: ChunkPos) {
        // For each step to a neighbour: its rows that we need, and where the first of them goes.
        let parts =
            [(-1, CHUNK_SIDE - 1..CHUNK_SIDE, 0), (0, 0..CHUNK_SIDE, 1), (1, 0..1, PADDED - 1)];
        for (dy, ys, to_y) in parts.clone() {
            for (dz, zs, to_z) in parts.clone() {
                let [west, middle, east] = [-1, 0, 1]
                    .map(|dx| map.chunk(ChunkPos(pos.0 + IVec3::new(dx, dy, dz))).opaque());
                for (y, padded) in ys.clone().zip(&mut self.0[to_y..]) {
                    for (z, padded) in zs.clone().zip(&mut padded[to_z..]) {
                        let row = z + y * CHUNK_SIDE;
                        *padded = u64::from(west[row] >> (CHUNK_SIDE - 1))
                            | u64::from(middle[row]) << 1
                            | u64::from(east[row] & 1) << (PADDED - 1);
                    }
                }
            }
        }
    }

    /// The corner shades of a face on `AXIS`, whose front cell is in the padded layer `front`.
    #[inline]
    pub fn shades<const AXIS: usize>(&self, front: usize, across: usize, up: usize) -> u8 {
        let three = |up: usize| match AXIS {
            0 => {
                let rows = &self.0[up][across..across + 3];
                (rows[0] >> front & 1) | (rows[1] >> front & 1) << 1 | (rows[2] >> front & 1) << 2
            }
            1 => self.0[front][up] >> across & 7,
            _ => self.0[up][front] >> across & 7,
        };
        SHADES[(three(up) | three(up + 1) << 3 | three(up + 2) << 6) as usize]
    }
}
