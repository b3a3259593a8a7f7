//! Glass, lights, metals and the plain blocks that rough out a level.

use crate::art::canvas::{Canvas, LAST};
use crate::art::palette::{
    BLACK, CRYSTAL, DARK_WOOD, GLASS, GLOW, GOLD, Ramp, STEEL, WHITE, YELLOW, with_alpha,
};
use crate::art::patterns::{bevel, inset, nearest};

pub fn glass() -> Canvas {
    Canvas::from_fn(|x, y| match (inset(x, y), x + y) {
        (0, _) => with_alpha(GLASS.tone(1 + bevel(x, y) * 2), 216),
        (2.., 7 | 8 | 11 | 24) => with_alpha(GLASS.tone(4), 150),
        _ => with_alpha(GLASS.tone(0), 72),
    })
}

pub fn lamp() -> Canvas {
    Canvas::from_fn(|x, y| {
        let from_middle = (2 * x - LAST).pow(2) + (2 * y - LAST).pow(2);
        match inset(x, y) {
            0 => DARK_WOOD.tone(bevel(x, y)),
            1 if from_middle > 280 => DARK_WOOD.tone(0),
            1 => GLOW.tone(-3),
            _ => GLOW.tone(4 - from_middle / 34),
        }
    })
}

pub fn crystal() -> Canvas {
    const FACETS: [(i32, i32); 6] = [(3, 3), (8, 7), (13, 2), (1, 11), (13, 11), (7, 14)];
    Canvas::toned(CRYSTAL, |x, y| {
        let facet = nearest(x, y, &FACETS);
        let edge = facet != nearest(x - 1, y, &FACETS) || facet != nearest(x, y - 1, &FACETS);
        [1, -1, 0, -2, 1, 0][facet] + 2 * i32::from(edge)
    })
    .stamp(CRYSTAL, ".3. 343 .3.", &[(2, 2), (11, 10)])
}

pub fn metal() -> Canvas {
    Canvas::toned(STEEL, |x, y| match (inset(x, y), x + y) {
        (0, _) => bevel(x, y) * 2,
        (_, 10..=13 | 15) => 1,
        _ => 0,
    })
    .stamp(STEEL, "30 0c", &[(2, 2), (12, 2), (2, 12), (12, 12)])
}

pub fn gold() -> Canvas {
    Canvas::toned(GOLD, |x, y| match (inset(x, y), x + y) {
        (0, _) => bevel(x, y) * 3,
        (1, _) => 1,
        (2, _) => -bevel(x, y) * 2,
        (_, 10..=12 | 14) => 2,
        (_, 21..) => -1,
        _ => 0,
    })
}

pub fn hazard_stripes() -> Canvas {
    Canvas::from_fn(|x, y| if (x + y) % 8 < 4 { YELLOW.tone(0) } else { BLACK.tone(0) })
}

pub fn grid() -> Canvas {
    Canvas::from_fn(|x, y| match inset(x, y) {
        0 => WHITE.tone(-1),
        _ => STEEL.tone((x / 8 + y / 8) % 2),
    })
}

/// One colour, with just enough of an edge to count the blocks by.
pub fn painted(ramp: Ramp) -> Canvas {
    Canvas::toned(ramp, |x, y| if inset(x, y) == 0 { bevel(x, y) } else { 0 })
}
