//! Finds the visible sides of a whole chunk at once, with bit masks.
//!
//! A block has a visible side in each of the six directions in which it has something to show: a
//! surface on that side of its cell that the neighbour does not wholly hide, or a surface inside
//! the cell, which is never hidden. So a lone ramp has five, and every other lone block six.

use super::contacts::ContactTable;
use super::{
    BlockTypes, CELL_STEPS, CHUNK_ROWS, CHUNK_SIDE, Cell, CellKind, Chunk, Contacts, Face,
    Neighbourhood, Rows, Solid, ones, step_across,
};

/// For each face, in the order of `Face::ALL`, the cubes whose side there can be seen.
pub type SideMasks = [Rows; 6];

/// The most rectangles and triangles that one visible side is made of: two, for stairs.
pub const MAX_QUADS_PER_SIDE: usize = 2;

const LAST: usize = CHUNK_SIDE - 1;

/// A block that is not a cube, among its neighbours.
pub struct PlacedShape {
    pub index: usize,
    pub cell: Cell,
    pub kind: CellKind,
    /// Its solid with nothing beside it.
    pub lone: Solid,
    pub contacts: Contacts,
}

/// Writes the visible sides of a chunk's cubes, and visits its other blocks in rising order.
pub fn visible_sides(
    near: &Neighbourhood,
    types: &BlockTypes,
    sides: &mut SideMasks,
    visit: impl FnMut(PlacedShape),
) {
    let Neighbourhood { chunk, neighbours } = near;
    sides_off_opaque_cubes(near, sides);
    if !std::ptr::eq(chunk.filled(), chunk.opaque()) && chunk.filled() != chunk.opaque() {
        settle_all_but_opaque_cubes(near, types, sides, visit);
    }
    for face in Face::ALL.into_iter().filter(|&face| neighbours[face as usize].shaped_count() > 0) {
        hide_behind_shapes_beyond(face, neighbours[face as usize], types, sides);
    }
}

/// Writes the sides of all blocks that no opaque cube lies against.
#[inline(never)]
fn sides_off_opaque_cubes(
    &Neighbourhood { chunk, neighbours }: &Neighbourhood,
    sides: &mut SideMasks,
) {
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
    }
    // As one loop with the last, this does not become vector code.
    for row in 0..CHUNK_ROWS - 1 {
        to_north[row + 1] = filled[row + 1] & !opaque[row];
    }
    for i in 0..CHUNK_SIDE {
        to_up[TOP + i] = filled[TOP + i] & !up[i];
        to_down[i] = filled[i] & !down[TOP + i];
        let first = i * CHUNK_SIDE;
        to_south[first + LAST] = filled[first + LAST] & !south[first];
        to_north[first] = filled[first] & !north[first + LAST];
    }
}

/// Decides cell by cell for see-through cubes and shapes, and for the sides that shapes seal.
#[inline(never)]
fn settle_all_but_opaque_cubes(
    near: &Neighbourhood,
    types: &BlockTypes,
    sides: &mut SideMasks,
    mut visit: impl FnMut(PlacedShape),
) {
    let (chunk, table, kind_of) = (near.chunk, ContactTable::of(types), types.kinds().lookup());
    let rows = chunk.filled().iter().zip(chunk.opaque()).map(|(filled, opaque)| filled ^ opaque);
    for (row, others) in rows.enumerate().filter(|&(_, others)| others != 0) {
        let inner_row = near.inner_row(row);
        for x in ones(others) {
            let index = x + row * CHUNK_SIDE;
            let inner = inner_row.and_then(|row| row.around(x));
            let (cell, beside) = inner.unwrap_or_else(|| near.around(index));
            let kind = kind_of(cell);
            let (lone, contacts) = table.of_cell(types, kind_of, (cell, kind), beside);
            if lone == Solid::CUBE {
                for (face, sides) in sides.iter_mut().enumerate() {
                    sides[row] &= !((!contacts.shown() >> face & 1) << x);
                }
                continue;
            }
            for face in ones(if kind.is_opaque() { contacts.sealing() } else { 0 }) {
                if let (next, true) = step_across(index, Face::ALL[face]) {
                    sides[face ^ 1][next / CHUNK_SIDE % CHUNK_ROWS] &= !(1 << (next % CHUNK_SIDE));
                }
            }
            visit(PlacedShape { index, cell, kind, lone, contacts });
        }
    }
    for sides in sides.iter_mut().filter(|_| chunk.shaped_count() > 0) {
        sides.iter_mut().zip(chunk.shaped()).for_each(|(sides, shaped)| *sides &= !shaped);
    }
}

/// Hides the sides of cubes that shapes in the chunk across `face` seal.
fn hide_behind_shapes_beyond(
    face: Face,
    beyond: &Chunk,
    types: &BlockTypes,
    sides: &mut SideMasks,
) {
    let [across, up] = face.plane_axes().map(|axis| CELL_STEPS[axis]);
    let last = LAST * CELL_STEPS[face.axis()];
    let (own, theirs) = if face.is_positive() { (last, 0) } else { (0, last) };
    let mut hide = |place: usize| {
        let is_sealed = types.seals(beyond.cell(theirs + place), face.opposite());
        sides[face as usize][(own + place) / CHUNK_SIDE] &=
            !(u32::from(is_sealed) << ((own + place) % CHUNK_SIDE));
    };
    let shaped = beyond.shaped();
    if face.axis() == 0 {
        let rows = (0..CHUNK_ROWS).filter(|&row| shaped[row] >> theirs & 1 != 0);
        rows.for_each(|row| hide(row * CHUNK_SIDE));
    } else {
        for first in (0..CHUNK_SIDE).map(|line| line * up) {
            ones(shaped[(theirs + first) / CHUNK_SIDE]).for_each(|x| hide(first + x * across));
        }
    }
}

/// The number of visible sides in `chunk`.
pub(super) fn count_sides(near: &Neighbourhood, types: &BlockTypes) -> u32 {
    let Neighbourhood { chunk, neighbours } = near;
    let buried = |cell| {
        neighbours.iter().all(|neighbour| neighbour.uniform() == Some(cell))
            && !types.shows_side(cell, Face::East, cell)
    };
    if chunk.uniform().is_some_and(|cell| cell.is_air() || types.is_cube(cell) && buried(cell)) {
        return 0;
    }
    let (mut sides, mut of_shapes) = ([[0; CHUNK_ROWS]; 6], 0);
    visible_sides(near, types, &mut sides, |shape| {
        of_shapes += (shape.contacts.shown() | u32::from(shape.lone.inner_ways())).count_ones();
    });
    of_shapes + sides.as_flattened().iter().map(|row| row.count_ones()).sum::<u32>()
}
