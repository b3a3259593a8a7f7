//! The solids of one chunk, merged for a physics engine.

use glam::{IVec3, Vec3};

use super::{CollisionMesh, Convex, Solids, surface};
use crate::map::{CHUNK_ROWS, CHUNK_SIDE, ChunkPos, Form};

/// Two descriptions of the same solid. Positions count from the chunk's lowest corner.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChunkShape {
    /// Pieces that do not overlap. They depend on this chunk alone.
    pub pieces: Vec<Convex>,
    /// What touches no other solid, here or in the six chunks around.
    pub surface: CollisionMesh,
}

/// For each piece that a cell can hold, the cells that hold it: bit `x` of word `z + 32 y`.
type Holders = Vec<(Convex, Vec<u32>)>;

impl ChunkShape {
    pub fn of(solids: &(impl Solids + ?Sized), pos: ChunkPos) -> Self {
        let origin = pos.origin();
        let forms: Vec<Option<Form>> =
            pos.region().cells().map(|cell| solids.solid_at(cell)).collect();
        let pieces = Self::pieces_of(&forms);
        let surface = surface::of_chunk(&forms, &pieces, |cell| solids.solid_at(origin + cell));
        Self { pieces, surface }
    }

    /// The pieces alone, from the solid in each cell of a chunk.
    pub fn pieces_of(forms: &[Option<Form>]) -> Vec<Convex> {
        let mut pieces = Vec::new();
        for (piece, mut rows) in holders(forms) {
            merge(piece, &mut rows, &mut pieces);
        }
        pieces
    }
}

fn holders(forms: &[Option<Form>]) -> Holders {
    let mut by_form = [const { Vec::new() }; Form::LIMIT];
    for (index, form) in forms.iter().enumerate() {
        if let Some(form) = form {
            let rows = &mut by_form[form.index()];
            rows.resize(CHUNK_ROWS, 0_u32);
            rows[index / CHUNK_SIDE] |= 1 << (index % CHUNK_SIDE);
        }
    }
    let mut holders = Holders::new();
    for form in Form::all().filter(|form| !by_form[form.index()].is_empty()) {
        let rows = &by_form[form.index()];
        for piece in Convex::of_form(form) {
            // The base of stairs is a slab, and merges with slabs.
            match holders.iter_mut().find(|(other, _)| *other == piece) {
                Some((_, all)) => all.iter_mut().zip(rows).for_each(|(all, row)| *all |= row),
                None => holders.push((piece, rows.clone())),
            }
        }
    }
    holders
}

/// Takes the cells out of `rows` in boxes as large as they come, on the axes that `piece` spans.
fn merge(piece: Convex, rows: &mut [u32], pieces: &mut Vec<Convex>) {
    let joins = (piece.max - piece.min).cmpeq(Vec3::ONE)
        & piece.slope.unwrap_or_default().cmpeq(IVec3::ZERO);
    for row in 0..CHUNK_ROWS {
        let (y, z) = (row / CHUNK_SIDE, row % CHUNK_SIDE);
        while rows[row] != 0 {
            let x = rows[row].trailing_zeros();
            let width = if joins.x { (rows[row] >> x).trailing_ones() } else { 1 };
            let bits = (u32::MAX >> (u32::BITS - width)) << x;
            let holds = |row: &u32| row & bits == bits;
            let room = |joins: bool, from: usize| if joins { CHUNK_SIDE - from } else { 1 };
            let depth = rows[row..][..room(joins.z, z)].iter().take_while(|row| holds(row)).count();
            let layer = |up: usize| row + up * CHUNK_SIDE..row + up * CHUNK_SIDE + depth;
            let height =
                (0..room(joins.y, y)).take_while(|&up| rows[layer(up)].iter().all(holds)).count();
            (0..height).flat_map(layer).for_each(|row| rows[row] &= !bits);
            let first = Vec3::new(x as f32, y as f32, z as f32);
            let last = first + Vec3::new(width as f32, height as f32, depth as f32) - 1.0;
            pieces.push(Convex { min: first + piece.min, max: last + piece.max, ..piece });
        }
    }
}
