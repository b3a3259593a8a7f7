//! All that a cell is to the cells beside it, in one byte, for the tables of the hottest loops.

use std::sync::LazyLock;

use super::{BlockId, Cell, Form, Model, Solid};

/// Air, or a solid with nothing beside it, and whether its type is opaque.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellKind(u8);

/// A model and a form for each solid that a cell can hold on its own.
static SOLIDS: LazyLock<Vec<(Solid, Model, Form)>> = LazyLock::new(|| {
    let forms = |model| Form::all_with_laid().map(move |it| (Solid::lone(model, it), model, it));
    let mut all: Vec<_> = Model::ALL.into_iter().flat_map(forms).collect();
    all.sort_by_key(|it| it.0);
    all.dedup_by_key(|it| it.0);
    assert!(all.len() < CellKind::SOLIDS, "a kind has six bits for its solid");
    all
});

impl CellKind {
    /// One more than the greatest `solid_index`.
    pub const SOLIDS: usize = 64;
    /// One more than the greatest `index`.
    pub const LIMIT: usize = 1 << u8::BITS;

    /// The kinds of a type's cells, by the index of their form.
    fn of_type(model: Model, is_opaque: bool) -> [Self; Form::LIMIT] {
        std::array::from_fn(|index| {
            let solid = Solid::lone(model, Form::from_bits(index as u8));
            let place = SOLIDS.partition_point(|it| it.0 < solid);
            Self(place as u8 + 1).opaque_if(is_opaque)
        })
    }

    /// Each see-through kind but air, with a model and a form that make it.
    pub fn examples() -> impl Iterator<Item = (Self, Model, Form)> {
        SOLIDS.iter().zip(1..).map(|(&(_, model, form), number)| (Self(number), model, form))
    }

    /// For tables. These numbers are not stored.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The same, for tables in which it does not matter whether it is opaque.
    #[inline(always)]
    pub fn solid_index(self) -> usize {
        usize::from(self.0) % Self::SOLIDS
    }

    #[inline(always)]
    pub fn is_opaque(self) -> bool {
        self.0 & Self::SOLIDS as u8 != 0
    }

    /// The opaque kind with its solid if `condition` holds, and else itself.
    #[inline(always)]
    pub fn opaque_if(self, condition: bool) -> Self {
        Self(self.0 | (u8::from(condition) * Self::SOLIDS as u8))
    }
}

/// The kind of every cell that a list of types can make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellKinds {
    /// By `Cell::type_and_form`. Its length is a power of two, so a mask stands in for a check.
    table: Vec<CellKind>,
}

impl Default for CellKinds {
    fn default() -> Self {
        Self { table: vec![CellKind::default(); Form::LIMIT] }
    }
}

impl CellKinds {
    pub(super) fn add(&mut self, block: BlockId, model: Model, is_opaque: bool) {
        let first = Cell::cube(block).type_and_form();
        self.table.resize((first + Form::LIMIT).next_power_of_two(), CellKind::default());
        self.table[first..][..Form::LIMIT].copy_from_slice(&CellKind::of_type(model, is_opaque));
    }

    /// Gives the kind of a cell. Ask for it outside a loop.
    #[inline(always)]
    pub fn lookup(&self) -> impl Fn(Cell) -> CellKind + Copy {
        let table = &self.table[..];
        let mask = table.len().checked_sub(1).expect("air has its kinds");
        #[inline(always)]
        move |cell| table[cell.type_and_form() & mask]
    }
}
