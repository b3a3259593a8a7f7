//! Finds the visible sides of a whole chunk at once, with bit masks.

use super::{CHUNK_ROWS, CHUNK_SIDE, Chunk, Face, Rows};

/// For each face, in the order of `Face::ALL`, the cells whose side there can be seen.
pub type SideMasks = [Rows; 6];

const LAST: usize = CHUNK_SIDE - 1;

/// Writes the visible sides of `chunk`, whose neighbours are given in the order of `Face::ALL`.
pub fn visible_sides(chunk: &Chunk, neighbours: [&Chunk; 6], sides: &mut SideMasks) {
    let (filled, opaque) = (chunk.filled(), chunk.opaque());
    let [east, west, up, down, south, north] = neighbours.map(Chunk::opaque);
    let [to_east, to_west, to_up, to_down, to_south, to_north] = sides;

    for row in 0..CHUNK_ROWS {
        to_east[row] = filled[row] & !(opaque[row] >> 1 | east[row] << LAST);
        to_west[row] = filled[row] & !(opaque[row] << 1 | west[row] >> LAST);
    }
    const TOP: usize = CHUNK_ROWS - CHUNK_SIDE;
    for row in 0..TOP {
        to_up[row] = filled[row] & !opaque[row + CHUNK_SIDE];
        to_down[row + CHUNK_SIDE] = filled[row + CHUNK_SIDE] & !opaque[row];
    }
    for row in 0..CHUNK_ROWS - 1 {
        to_south[row] = filled[row] & !opaque[row + 1];
        to_north[row + 1] = filled[row + 1] & !opaque[row];
    }
    for i in 0..CHUNK_SIDE {
        to_up[TOP + i] = filled[TOP + i] & !up[i];
        to_down[i] = filled[i] & !down[TOP + i];
        let first = i * CHUNK_SIDE;
        to_south[first + LAST] = filled[first + LAST] & !south[first];
        to_north[first] = filled[first] & !north[first + LAST];
    }

    if !std::ptr::eq(filled, opaque) && filled != opaque {
        hide_sides_between_equal_cells(chunk, neighbours, sides);
    }
}

/// Two see-through blocks of one type show no side to each other.
fn hide_sides_between_equal_cells(chunk: &Chunk, neighbours: [&Chunk; 6], sides: &mut SideMasks) {
    let (filled, opaque) = (chunk.filled(), chunk.opaque());
    for row in 0..CHUNK_ROWS {
        let mut see_through = filled[row] & !opaque[row];
        while see_through != 0 {
            let x = see_through.trailing_zeros() as usize;
            see_through &= see_through - 1;
            let index = row * CHUNK_SIDE + x;
            for face in Face::ALL {
                let next = Chunk::offset_of(index) + face.normal();
                let inside = (0..CHUNK_SIDE as i32).contains(&next[face.axis()]);
                let holder = if inside { chunk } else { neighbours[face as usize] };
                if holder.cell(Chunk::index_of(next)) == chunk.cell(index) {
                    sides[face as usize][row] &= !(1 << x);
                }
            }
        }
    }
}

/// The number of visible sides in `chunk`.
pub(super) fn count_sides(chunk: &Chunk, neighbours: [&Chunk; 6]) -> u32 {
    let buried = |cell| neighbours.iter().all(|neighbour| neighbour.uniform() == Some(cell));
    if chunk.uniform().is_some_and(|cell| cell.is_air() || buried(cell)) {
        return 0;
    }
    let mut sides = [[0; CHUNK_ROWS]; 6];
    visible_sides(chunk, neighbours, &mut sides);
    sides.as_flattened().iter().map(|row| row.count_ones()).sum()
}
