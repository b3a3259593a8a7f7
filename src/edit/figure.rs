//! Figures, drawn on a face and pulled to a height.

use glam::{IVec2, IVec3};

use super::{CellSet, row_spans};
use crate::map::CellTransform;
use crate::map::{Face, Map, Region};

/// What is drawn between a figure's two corners. Each tool that drags one out brings its own.
#[derive(Clone, Copy, Debug)]
pub struct FigureKind {
    /// It tells one kind from another, and is stored with the history.
    pub name: &'static str,
    /// The figure's cells within some bounds.
    pub cells: fn(&Figure, Region) -> CellSet,
    /// For a kind that is hollow when it is added, and suits itself to what is there.
    pub shell: Option<Shell>,
}

/// Gives the cells to fill and the cells to clear, whatever is in them.
pub type Shell = fn(&Figure, &Map) -> (CellSet, CellSet);

impl PartialEq for FigureKind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for FigureKind {}

/// A figure between two corners on a face, with a height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub kind: FigureKind,
    /// Only the rim of a flat figure, the skin of a solid, or a room with no roof.
    pub outline: bool,
    /// The cell where the drag began.
    pub from: IVec3,
    /// The cell where it is now, in the same layer.
    pub to: IVec3,
    /// The way that the layers stack.
    pub pull: Face,
    /// The number of layers, from 1.
    pub height: i32,
}

impl Figure {
    /// The box around it.
    pub fn region(&self) -> Region {
        Region::spanning(self.from, self.to + self.pull.normal() * (self.height - 1))
    }

    /// The same, as large as `region`.
    pub(super) fn filling(self, region: Region) -> Self {
        let (axis, mut from, mut to) = (self.pull.axis(), region.min(), region.end() - 1);
        let base = if self.pull.is_positive() { from[axis] } else { to[axis] };
        (from[axis], to[axis]) = (base, base);
        Self { from, to, height: region.size()[axis], ..self }
    }

    pub(super) fn moved(self, by: CellTransform) -> Self {
        let way = by.orientation.vector(self.pull.normal());
        let pull = Face::ALL.into_iter().find(|face| face.normal() == way).unwrap_or(self.pull);
        Self { from: by.position(self.from), to: by.position(self.to), pull, ..self }
    }

    /// Its width and depth on the face, then its height.
    pub fn size(&self) -> [i32; 3] {
        let [across, up] = self.pull.plane_axes().map(|axis| self.region().size()[axis]);
        [across, up, self.height]
    }

    /// Its cells that are inside `bounds`.
    pub fn cells(&self, bounds: Region) -> CellSet {
        (self.kind.cells)(self, bounds)
    }

    /// The cells that stand on a part of the face, in every layer. The corners are both included,
    /// and are in the coordinates of `pull.plane_axes()`.
    pub fn column(&self, first: IVec2, last: IVec2) -> Region {
        let [across, up] = self.pull.plane_axes();
        let (mut min, mut max) = (self.region().min(), self.region().end() - 1);
        (min[across], max[across]) = (first.x, last.x);
        (min[up], max[up]) = (first.y, last.y);
        Region::spanning(min, max)
    }

    /// Where a cell is on the face, in those coordinates.
    pub fn on_face(&self, cell: IVec3) -> IVec2 {
        self.pull.plane_axes().map(|axis| cell[axis]).into()
    }

    /// One flat shape in every layer, from how far each of its rows stands back from either side.
    pub fn prism(&self, insets: &[i32], bounds: Region) -> CellSet {
        let (corner, width) = (self.on_face(self.region().min()), self.size()[0]);
        let mut cells = CellSet::default();
        for (row, &inset) in insets.iter().enumerate() {
            let inset_of = |row: usize| insets.get(row).copied().unwrap_or(width);
            let widest = inset.max(inset_of(row.wrapping_sub(1))).max(inset_of(row + 1));
            for ends in row_spans(width, inset, self.outline.then_some(widest)) {
                let [first, last] = ends.map(|end| corner + IVec2::new(end, row as i32));
                cells.insert(self.column(first, last).intersection(bounds));
            }
        }
        cells
    }
}

/// For each row of an ellipse, how many cells it stands back from either side of its box.
pub fn ellipse_insets(size: IVec2) -> Vec<i32> {
    let (width, depth) = (i128::from(size.x), i128::from(size.y));
    // Measured in tenths of a cell. A slightly smaller ellipse has rounder small sizes: 3×3 is a cross.
    let (a, b) = (5 * width - 1, 5 * depth - 1);
    let inside = |column: i32, row: i32| {
        let (x, y) =
            (5 * (2 * i128::from(column) + 1 - width), 5 * (2 * i128::from(row) + 1 - depth));
        x * x * b * b + y * y * a * a <= a * a * b * b
    };
    let middle = (size - 1) / 2;
    // The middle rows and columns are always whole, so a thin ellipse still touches all four sides.
    let mut inset = middle.x;
    let half: Vec<_> = (0..=middle.y)
        .map(|row| {
            while inset > 0 && (row == middle.y || inside(inset - 1, row)) {
                inset -= 1;
            }
            inset
        })
        .collect();
    (0..size.y).map(|row| half[row.min(size.y - 1 - row) as usize]).collect()
}

/// The cells from `from` to `to`, both included. Each shares a side with the one before.
pub fn line_between(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    let (length, step) = ((to - from).abs(), (to - from).signum());
    std::iter::successors(Some(IVec2::ZERO), move |&done| {
        // Cross whichever cell border the true line reaches first.
        let [x, y] = [(done.x, length.y), (done.y, length.x)]
            .map(|(n, other)| (2 * i64::from(n) + 1) * i64::from(other));
        (done != length).then(|| {
            done + if x < y || (x == y && length.x >= length.y) { IVec2::X } else { IVec2::Y }
        })
    })
    .map(move |done| from + done * step)
}
