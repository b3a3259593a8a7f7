//! Divides the cells of a chunk that are not opaque into rooms, with no line of sight between them.
//!
//! It is always safe to count several rooms as one, so only chunks with caves are divided.

use glam::IVec3;

use super::Quad;
use super::pieces::SLOPES;
use super::portal::Portal;
use crate::map::{CHUNK_ROWS, CHUNK_SIDE, Chunk, Face, Rows, has};

const LABEL_BITS: usize = 4;
/// The last holds all the cells that are left over.
pub(super) const MOST_ROOMS: usize = 1 << LABEL_BITS;

/// A place from which quads are seen: a room by its number, or the next chunk across a side.
pub(super) type SeenFrom = usize;
pub(super) const PLACES: usize = MOST_ROOMS + Face::ALL.len();

pub(super) const fn beyond(side: Face) -> SeenFrom {
    MOST_ROOMS + side as usize
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Room {
    /// The index of one of its cells.
    seed: usize,
    pub portals: [Portal; 6],
}

/// All of a chunk that has no mesh.
pub(super) static OPEN_SPACE: [Room; 1] = [Room { seed: 0, portals: [Portal::WHOLE; 6] }];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rooms {
    /// There is at least one.
    pub list: Vec<Room>,
    /// If so and the chunk below has no mesh, that chunk is solid and not empty.
    pub has_buried_floor: bool,
    open: Rows,
    shaped: Option<Box<Rows>>,
}

impl Rooms {
    /// With all the open cells in one room.
    pub fn undivided(chunk: &Chunk, below: &Chunk) -> Box<Self> {
        let (opaque, shaped) = (chunk.opaque(), chunk.shaped());
        let under = &below.opaque()[CHUNK_ROWS - CHUNK_SIDE..];
        let has_buried_floor = (0..CHUNK_SIDE).all(|z| (opaque[z] | shaped[z]) & under[z] == !0);
        let shaped = (chunk.shaped_count() > 0).then(|| Box::new(*shaped));
        let mut rooms =
            Box::new(Self { list: Vec::new(), has_buried_floor, open: *opaque, shaped });
        rooms.open.iter_mut().for_each(|row| *row = !*row);
        rooms.list = vec![Room { seed: 0, portals: Portal::all_of(&rooms.open) }];
        rooms
    }

    /// The room of the cell at `index`, unless that is opaque or a shape: from inside those, the
    /// eye looks through the sides that they hide.
    pub fn find(&self, index: usize) -> Option<usize> {
        let last = self.list.len() - 1;
        let is_shaped = self.shaped.as_ref().is_some_and(|shaped| has(shaped, index));
        (has(&self.open, index) && !is_shaped).then(|| {
            let mut room = [0; CHUNK_ROWS];
            if last > 0 {
                flood(&mut self.open.clone(), index, &mut room, &mut Vec::new());
            }
            self.list[..last].iter().position(|own| has(&room, own.seed)).unwrap_or(last)
        })
    }
}

/// Whether a chunk with these quads is worth dividing: some are out of the sun's reach, and they
/// are not so many that its blocks are mere scatter.
pub(super) fn has_caves<'a>(chunk: &Chunk, quads: impl Iterator<Item = &'a [Quad]>) -> bool {
    const SAMPLE_EVERY: usize = 8;
    const LEAST_SUNLESS: usize = 32;
    let (mut all, mut sunless) = (0, 0);
    for quads in quads {
        all += quads.len() as u32;
        sunless += quads.iter().step_by(SAMPLE_EVERY).filter(|quad| quad.is_sunless()).count();
    }
    sunless * SAMPLE_EVERY >= LEAST_SUNLESS
        && all <= chunk.opaque().iter().map(|row| row.count_ones()).sum()
}

/// Scratch space for dividing a chunk, and then the room of each of its cells.
#[derive(Debug)]
pub(super) struct Divider {
    /// The bits of each open cell's room.
    labels: [[u32; LABEL_BITS]; CHUNK_ROWS],
    pending: Vec<(usize, u32)>,
    found: Vec<Room>,
}

impl Divider {
    pub fn new() -> Box<Self> {
        let labels = [[0; LABEL_BITS]; CHUNK_ROWS];
        Box::new(Self { labels, pending: Vec::new(), found: Vec::new() })
    }

    pub fn divide(&mut self, rooms: &mut Rooms) {
        let mut left = rooms.open;
        self.labels.fill([0; LABEL_BITS]);
        self.found.clear();
        // From the top, so that the sky is never among the leftovers.
        while let Some(row) = left.iter().rposition(|&row| row != 0) {
            let seed = row * CHUNK_SIDE + left[row].trailing_zeros() as usize;
            let (number, mut room) = (self.found.len(), [0; CHUNK_ROWS]);
            if number == MOST_ROOMS - 1 {
                std::mem::swap(&mut room, &mut left);
            } else {
                flood(&mut left, seed, &mut room, &mut self.pending);
            }
            let label: [u32; LABEL_BITS] =
                std::array::from_fn(|bit| (number >> bit & 1) as u32 * !0);
            for (labels, cells) in self.labels.iter_mut().zip(&room) {
                *labels = std::array::from_fn(|bit| labels[bit] | label[bit] & cells);
            }
            self.found.push(Room { seed, portals: Portal::all_of(&room) });
        }
        if self.found.len() > 1 {
            rooms.list = self.found.clone();
        }
    }

    /// Where a quad of the chunk that was last divided is seen from. All its cells agree, since
    /// they are open and joined, or the cells in front of them are.
    #[inline]
    pub fn place_of(&self, rooms: &Rooms, quad: Quad, way: usize) -> SeenFrom {
        let mut cell = quad.cell();
        if way != SLOPES && !has(&rooms.open, Chunk::index_of(cell)) {
            cell += Face::ALL[way].normal();
            if cell & (CHUNK_SIDE as i32 - 1) != cell {
                return beyond(Face::ALL[way]);
            }
        }
        let (IVec3 { x, .. }, row) = (cell, Chunk::index_of(cell) / CHUNK_SIDE);
        (0..LABEL_BITS).map(|bit| (self.labels[row][bit] as usize >> x & 1) << bit).sum()
    }
}

/// Moves the cells that are joined to `seed` from `left` to `room`, a row at a time.
fn flood(left: &mut Rows, seed: usize, room: &mut Rows, pending: &mut Vec<(usize, u32)>) {
    pending.push((seed / CHUNK_SIDE, 1 << (seed % CHUNK_SIDE)));
    while let Some((row, seeds)) = pending.pop() {
        let row = row % CHUNK_ROWS;
        if seeds & left[row] == 0 {
            continue;
        }
        let cells = runs_holding(left[row], seeds & left[row]);
        left[row] ^= cells;
        room[row] |= cells;
        let mut visit = |is_inside: bool, next: usize| {
            if is_inside && left[next % CHUNK_ROWS] & cells != 0 {
                pending.push((next, cells));
            }
        };
        visit(row >= CHUNK_SIDE, row.wrapping_sub(CHUNK_SIDE));
        visit(row < CHUNK_ROWS - CHUNK_SIDE, row + CHUNK_SIDE);
        visit(!row.is_multiple_of(CHUNK_SIDE), row.wrapping_sub(1));
        visit(row % CHUNK_SIDE < CHUNK_SIDE - 1, row + 1);
    }
}

/// The runs of set bits in `open` that hold any of `seeds`.
fn runs_holding(open: u32, seeds: u32) -> u32 {
    // A carry fills upwards; downwards takes steps that double.
    let (mut cells, mut through) = ((open.wrapping_add(seeds) ^ open) & open | seeds, open);
    for step in [1, 2, 4, 8, 16] {
        cells |= cells >> step & through;
        through &= through >> step;
    }
    cells
}
