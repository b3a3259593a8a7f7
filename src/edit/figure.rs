//! Figures, drawn on a face and pulled to a height.

use glam::{IVec2, IVec3};

use super::{CellSet, solids};
use crate::map::{Face, Region};

/// What is drawn between a figure's two corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum FigureKind {
    Line,
    Rectangle,
    Ellipse,
    /// A hollow box. Erasing and painting take all of the box.
    Room,
    Sphere,
    Dome,
}

/// Cells `first..=last` of one row of a flat figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Span {
    pub row: i32,
    pub first: i32,
    pub last: i32,
}

/// A flat figure, repeated in layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub kind: FigureKind,
    /// Only the rim of a rectangle or an ellipse, a hollow sphere or dome, a room with no roof.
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

    /// Its width and depth on the face, then its height.
    pub fn size(&self) -> [i32; 3] {
        let [across, up] = self.pull.plane_axes().map(|axis| self.region().size()[axis]);
        [across, up, self.height]
    }

    /// Its cells that are inside `bounds`.
    pub fn cells(&self, bounds: Region) -> CellSet {
        match self.kind {
            FigureKind::Sphere => solids::ball(self.region(), None, self.outline, bounds),
            FigureKind::Dome => solids::ball(self.region(), Some(self.pull), self.outline, bounds),
            _ => {
                let mut cells = CellSet::default();
                for span in self.spans() {
                    cells.insert(self.region_of(span).intersection(bounds));
                }
                cells
            }
        }
    }

    /// One layer, in the coordinates of `pull.plane_axes()`.
    fn spans(&self) -> Vec<Span> {
        let [across, up] = self.pull.plane_axes();
        let [from, to] = [self.from, self.to].map(|cell| IVec2::new(cell[across], cell[up]));
        let (min, size) = (from.min(to), (to - from).abs() + 1);
        let insets = match self.kind {
            FigureKind::Line => {
                return line_between(from, to)
                    .map(|at| Span { row: at.y, first: at.x, last: at.x })
                    .collect();
            }
            FigureKind::Rectangle | FigureKind::Room => vec![0; size.y as usize],
            FigureKind::Ellipse | FigureKind::Sphere | FigureKind::Dome => ellipse_insets(size),
        };
        let mut spans = Vec::new();
        for (row, &inset) in insets.iter().enumerate() {
            let mut add = |first, last| {
                spans.push(Span {
                    row: min.y + row as i32,
                    first: min.x + first,
                    last: min.x + last,
                });
            };
            // A cell is on the rim if any of its eight neighbours is outside. So the rim's cells meet
            // side to side, and no body or light slips through a wall diagonally.
            let inset_of = |row: usize| insets.get(row).copied().unwrap_or(size.x);
            let rim_end = inset.max(inset_of(row.wrapping_sub(1))).max(inset_of(row + 1));
            if self.outline && self.kind != FigureKind::Room && 2 * (rim_end + 1) < size.x {
                add(inset, rim_end);
                add(size.x - 1 - rim_end, size.x - 1 - inset);
            } else {
                add(inset, size.x - 1 - inset);
            }
        }
        spans
    }

    /// The cells of `span` in every layer.
    fn region_of(&self, span: Span) -> Region {
        let [across, up] = self.pull.plane_axes();
        let (mut first, mut last) = (self.region().min(), self.region().end() - 1);
        (first[across], last[across]) = (span.first, span.last);
        (first[up], last[up]) = (span.row, span.row);
        Region::spanning(first, last)
    }
}

/// For each row of an ellipse, how many cells it stands back from either side of its box.
fn ellipse_insets(size: IVec2) -> Vec<i32> {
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
