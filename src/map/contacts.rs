//! What the six cells beside a block do to it, from a table of every pair of kinds.
//!
//! The table holds no rule of its own. It is filled by asking those of `hiding.rs` and `joining.rs`.

use std::sync::LazyLock;

use super::{
    BlockType, BlockTypes, Cell, CellKind, Face, Form, Look, Model, Solid, Transparency, on_heap,
};

/// Sets of a block's sides, in six bits each: bit `face as usize`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Contacts(u32);

impl Contacts {
    const SHOWN: u32 = 0;
    const MET: u32 = 6;
    const BURIED: u32 = 12;
    const SEALING: u32 = 18;
    const JOINING: u32 = 24;
    /// The first side of each set.
    const EAST: u32 = 1 << Self::SHOWN
        | 1 << Self::MET
        | 1 << Self::BURIED
        | 1 << Self::SEALING
        | 1 << Self::JOINING;

    /// Where `BlockTypes::shows_side` holds.
    #[inline(always)]
    pub fn shown(self) -> u32 {
        self.sides(Self::SHOWN)
    }

    /// Where the next block hides whatever it covers.
    #[inline(always)]
    pub fn met(self) -> u32 {
        self.sides(Self::MET)
    }

    /// Where that block is sure to cover all of the side.
    #[inline(always)]
    pub fn buried(self) -> u32 {
        self.sides(Self::BURIED)
    }

    /// Where it has a whole side against a cube.
    #[inline(always)]
    pub(super) fn sealing(self) -> u32 {
        self.sides(Self::SEALING)
    }

    /// Whether its solid may differ from its lone one.
    #[inline(always)]
    pub fn may_join(self) -> bool {
        self.sides(Self::JOINING) != 0
    }

    #[inline(always)]
    fn sides(self, set: u32) -> u32 {
        self.0 >> set & 63
    }

    /// With `other` on every side.
    fn between(types: &BlockTypes, cell: Cell, other: Cell) -> Self {
        let one = |face: Face| {
            let is_met = types.is_hidden_by(cell, face, other);
            let sets = [
                (Self::SHOWN, types.shows_side(cell, face, other)),
                (Self::MET, is_met),
                (Self::BURIED, is_met && types.sure_cover(other, face.opposite(), cell).is_whole()),
                (Self::SEALING, types.side_of(cell, face).is_whole() && types.is_cube(other)),
                (Self::JOINING, types.may_join(cell, face, other)),
            ];
            sets.into_iter().map(|(set, holds)| u32::from(holds) << set << face as u32).sum::<u32>()
        };
        Self(Face::ALL.into_iter().map(one).sum())
    }
}

/// One kind of block.
#[derive(Clone)]
struct Row {
    lone: Solid,
    /// By the kind of the other cell.
    contacts: [Contacts; CellKind::LIMIT],
}

pub(super) struct ContactTable(Box<[Row; CellKind::SOLIDS]>);

impl ContactTable {
    pub fn of(types: &BlockTypes) -> &'static Self {
        static TABLES: [LazyLock<ContactTable>; 2] =
            [LazyLock::new(|| ContactTable::new(false)), LazyLock::new(|| ContactTable::new(true))];
        &TABLES[usize::from(types.is_joining())]
    }

    /// The lone solid and the contacts of a `cell` of this `kind`. `kind_of` is that of `types`.
    #[inline(always)]
    pub fn of_cell(
        &self,
        types: &BlockTypes,
        kind_of: impl Fn(Cell) -> CellKind,
        (cell, kind): (Cell, CellKind),
        beside: [Cell; 6],
    ) -> (Solid, Contacts) {
        let (row, mut all) = (&self.0[kind.solid_index()], 0);
        let across =
            |face: usize, other: CellKind| row.contacts[other.index()].0 & Contacts::EAST << face;
        if kind.is_opaque() {
            (0..6).for_each(|face| all |= across(face, kind_of(beside[face])));
        } else {
            for (face, other) in Face::ALL.into_iter().zip(beside) {
                // A block of its own type hides it as an opaque one would.
                let is_hidden = types.is_hidden_by_own_type(cell, face, other);
                all |= across(face as usize, kind_of(other).opaque_if(is_hidden));
            }
        }
        (row.lone, Contacts(all))
    }

    fn new(is_joining: bool) -> Self {
        let mut types = BlockTypes::default().with_joining(is_joining);
        let mut example = |model: Model, form: Form, transparency| {
            let block = BlockType::new(types.len().to_string(), Look::Color([0; 4]));
            let block = block.with_transparency(transparency).with_model(model);
            Cell::cube(types.add(block).expect("the examples are few")).with_form(form)
        };
        // For each kind: the block in question, and then two of other types.
        let examples: Vec<_> = CellKind::examples()
            .map(|(kind, model, form)| {
                let looks = [Transparency::Opaque, Transparency::Cutout, Transparency::Opaque];
                (kind, looks.map(|transparency| example(model, form, transparency)))
            })
            .collect();
        let mut table = Self(on_heap(Row { lone: Solid::CUBE, contacts: [Contacts(0); _] }));
        for &(kind, [cell, ..]) in &examples {
            let row = &mut table.0[kind.solid_index()];
            row.lone = types.lone_solid(cell);
            row.contacts[CellKind::default().index()] = Contacts::between(&types, cell, Cell::AIR);
            for &(theirs, [_, clear, opaque]) in &examples {
                // No type of crossed sheets is opaque, and so the block itself stands in for one.
                let hiding = if theirs == kind { cell } else { opaque };
                row.contacts[theirs.index()] = Contacts::between(&types, cell, clear);
                row.contacts[theirs.opaque_if(true).index()] =
                    Contacts::between(&types, cell, hiding);
            }
        }
        table
    }
}
