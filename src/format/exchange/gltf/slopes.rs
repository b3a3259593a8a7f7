//! Joins the wedges over steps into convex slopes.
//!
//! Godot takes all that is steeper than 45° for a wall, and an edge just ahead of a round body
//! feels steeper than the slope that it lies in. So a whole flight is one solid with no seam, and
//! it stands a little clear of the noses of its steps.

use std::collections::BTreeSet;

use glam::{IVec2, Vec2, Vec3};

use crate::map::Facet;

/// Half a block, in sixteenths.
pub const HALF: i32 = Facet::CELL / 2;
/// How far a slope stands out, in blocks.
const CLEARANCE: f32 = 1.0 / 32.0;

/// It covers a square of half a block. In their order, the first of a flight is its lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wedge {
    foot: i32,
    rise: i32,
    square: [i32; 2],
    way: [i32; 2],
}

impl Wedge {
    /// It rises towards a side or a corner. Its heights are in sixteenths of a block.
    pub fn new(square: IVec2, way: IVec2, foot: i32, rise: i32) -> Self {
        Self { foot, rise, square: square.into(), way: way.into() }
    }

    /// The one so many squares further up its flight, and so many to the side.
    fn moved(self, up: i32, aside: i32) -> Self {
        let way = IVec2::from(self.way);
        let square = IVec2::from(self.square) + way * up + way.perp().abs() * aside;
        Self { square: square.into(), foot: self.foot + self.rise * up, ..self }
    }

    fn middle(self) -> Vec2 {
        IVec2::from(self.square).as_vec2() / 2.0 + 0.25
    }

    fn heights(self) -> [f32; 2] {
        [self.foot, self.foot + self.rise].map(|height| height as f32 / Facet::CELL as f32)
    }
}

/// The corners of each convex solid.
pub fn join(mut wedges: BTreeSet<Wedge>) -> Vec<Vec<Vec3>> {
    let mut solids = Vec::new();
    while let Some(&first) = wedges.first() {
        if !first.way.contains(&0) {
            wedges.remove(&first);
            solids.push(hip(first));
            continue;
        }
        // Only a lane that ends where the first does is joined to it, so that none is cut short.
        let length_of =
            |aside| (0..).take_while(|&up| wedges.contains(&first.moved(up, aside))).count();
        let length = length_of(0);
        let width = (0..).take_while(|&aside| length_of(aside) == length).count() as i32;
        for (up, aside) in
            (0..length as i32).flat_map(|up| (0..width).map(move |aside| (up, aside)))
        {
            wedges.remove(&first.moved(up, aside));
        }
        solids.push(flight(first, first.moved(length as i32 - 1, width - 1)));
    }
    solids
}

/// From the wedge at one end of its foot to that at the other end of its top. It is no thicker than
/// the steps, so the space under them stays free.
fn flight(first: Wedge, last: Wedge) -> Vec<Vec3> {
    let way = IVec2::from(first.way).as_vec2();
    let (side, [start, end]) = (way.perp().abs(), [first, last].map(|it| it.middle().dot(way)));
    let ([floor, _], [under_top, top]) = (first.heights(), last.heights());
    let mut outline = vec![
        (start - 0.25 - CLEARANCE, floor),
        (start + 0.25, floor),
        (end + 0.25, under_top),
        (end + 0.25, top),
        (end + 0.25 - CLEARANCE, top),
    ];
    outline.dedup();
    let sides = [first.middle().dot(side) - 0.25, last.middle().dot(side) + 0.25];
    let corners = |(along, y)| sides.map(|aside| at(way * along + side * aside, y));
    outline.into_iter().flat_map(corners).collect()
}

/// A pyramid round the outer corner of a step. It stands out less than the flights beside it.
fn hip(wedge: Wedge) -> Vec<Vec3> {
    let (way, [floor, top]) = (IVec2::from(wedge.way).as_vec2(), wedge.heights());
    let peak = wedge.middle() + way * (0.25 - CLEARANCE / 2.0);
    let base = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|it| at(peak - way * it / 2.0, floor));
    base.into_iter().chain([at(peak, top)]).collect()
}

fn at(place: Vec2, y: f32) -> Vec3 {
    Vec3::new(place.x, y, place.y)
}
