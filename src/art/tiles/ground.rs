//! Soil and liquids. These cover whole floors, so their contrast is low.

use crate::art::canvas::{Canvas, wrap};
use crate::art::palette::{
    EARTH, GRASS, GRAVEL, ICE, LAVA, PATH, PINK, Ramp, SAND, SNOW, WATER, WHITE, YELLOW, with_alpha,
};
use crate::art::patterns::packed_stones;

pub fn grass_top() -> Canvas {
    Canvas::drawn(GRASS, "")
        .stamp(GRASS, "1.1. 1.1. .a.a", &[(1, 1), (9, 10)])
        .stamp(GRASS, ".1.. .1.1 a.a.", &[(10, 3), (3, 12)])
        .stamp(GRASS, "a..a .a.a", &[(4, 6), (12, 14)])
        .stamp(GRASS, "2 1 a", &[(7, 0), (14, 7), (0, 8)])
        .stamp(GRASS, "1", &[(8, 7), (14, 1), (1, 14), (6, 10)])
}

pub fn grass_side() -> Canvas {
    fringe(GRASS, [4, 5, 5, 4, 3, 4, 6, 6, 5, 4, 4, 5, 6, 5, 3, 3])
}

pub fn meadow_top() -> Canvas {
    grass_top()
        .stamp(GRASS, "b.b .b.", &[(2, 5), (10, 12)])
        .stamp(WHITE, ".2. 2.2 .0.", &[(2, 3)])
        .stamp(PINK, ".3. 3.2 .1.", &[(10, 10)])
        .stamp(YELLOW, "1", &[(3, 4), (11, 11)])
        .stamp(YELLOW, "21 10", &[(11, 2)])
        .stamp(WHITE, "2", &[(4, 12), (14, 7)])
}

/// Earth under a layer that hangs `depths` texels down, and casts a shadow.
fn fringe(ramp: Ramp, depths: [i32; 16]) -> Canvas {
    earth().overlay(|x, y| match depths[wrap(x)] - y {
        0 => Some(EARTH.tone(-3)),
        1 => Some(ramp.tone(-2)),
        2 => Some(ramp.tone(-1)),
        3.. => Some(ramp.tone(i32::from(y == 0))),
        _ => None,
    })
}

pub fn earth() -> Canvas {
    Canvas::drawn(EARTH, "")
        .stamp(EARTH, ".111. 1111a .aaa.", &[(1, 1), (9, 12)])
        .stamp(EARTH, ".21. 211a .bb.", &[(10, 4), (3, 9)])
        .stamp(EARTH, "aaa.. ..aa.", &[(5, 5), (13, 9), (1, 14)])
        .stamp(EARTH, "11 aa", &[(8, 0), (14, 1), (8, 8), (0, 6)])
        .stamp(EARTH, "1", &[(6, 13), (14, 14)])
}

pub fn path_top() -> Canvas {
    Canvas::drawn(PATH, "")
        .stamp(PATH, ".111. 11111 .111.", &[(0, 8), (8, 0)])
        .stamp(PATH, ".22. 211a .aa.", &[(2, 2), (10, 10)])
        .stamp(PATH, "21 aa", &[(12, 5), (4, 13), (7, 7)])
        .stamp(PATH, "aa", &[(15, 14), (7, 4), (14, 1), (6, 11)])
}

pub fn path_side() -> Canvas {
    fringe(PATH, [3, 3, 4, 4, 4, 3, 3, 3, 3, 4, 4, 3, 3, 4, 4, 3])
}

pub fn sand() -> Canvas {
    Canvas::drawn(SAND, "")
        .stamp(SAND, "..111... 11aaa11. .....aa.", &[(0, 1), (7, 9)])
        .stamp(SAND, ".111. 1aaa.", &[(10, 4), (1, 12)])
        .stamp(SAND, "a", &[(3, 7), (12, 14), (15, 8), (8, 15)])
        .stamp(SAND, "2", &[(6, 6), (13, 1), (9, 13)])
}

pub fn gravel() -> Canvas {
    Canvas::toned(GRAVEL, |_, _| -1)
        .stamp(GRAVEL, ".21. 2110 1100 .bb.", &[(0, 0), (9, 5), (4, 11)])
        .stamp(GRAVEL, ".10. 1000 .bb.", &[(7, 0), (1, 6), (12, 12), (13, 3)])
        .stamp(GRAVEL, "21 10 bb", &[(5, 3), (14, 8), (9, 11), (1, 12)])
        .stamp(GRAVEL, "10 0b", &[(6, 8), (12, 0), (3, 9), (11, 9), (4, 15), (9, 14)])
}

pub fn snow() -> Canvas {
    Canvas::drawn(SNOW, "")
        .stamp(SNOW, "..222.. .22222. a.....a .aaa...", &[(1, 1), (8, 9)])
        .stamp(SNOW, ".33. a..a", &[(11, 4), (2, 12)])
        .stamp(SNOW, "4", &[(5, 8), (13, 0), (8, 15), (0, 8)])
}

pub fn ice() -> Canvas {
    Canvas::toned(ICE, |x, y| [0, 0, 0, 1, 1, 1, 1, 0, 1, 0, 0, 0, 0, -1, -1, 0][wrap(x + y)])
        .stamp(ICE, "...3 ..3. .2.. 2...", &[(1, 1), (9, 9)])
        .stamp(ICE, ".2 2.", &[(12, 3), (3, 12)])
}

pub fn water() -> Canvas {
    let ripples = Canvas::drawn(WATER, "")
        .stamp(WATER, ".1221.. 1....11", &[(1, 2), (9, 10)])
        .stamp(WATER, "111", &[(11, 5), (3, 13)])
        .stamp(WATER, "aaaa", &[(3, 7), (11, 15)]);
    Canvas::from_fn(|x, y| with_alpha(ripples.get(x, y), 216))
}

pub fn lava() -> Canvas {
    const CRUST: [(i32, i32); 5] = [(2, 2), (10, 1), (6, 8), (14, 8), (4, 13)];
    Canvas::toned(LAVA, |x, y| {
        let crust = |dx, dy| packed_stones(x + dx, y + dy, &CRUST).is_some();
        let near = [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().filter(|&(dx, dy)| crust(dx, dy));
        match (crust(0, 0), near.count()) {
            (false, ..2) => 4,
            (false, _) => 2,
            (true, ..3) => 1,
            (true, 3) => 0,
            (true, _) => -1,
        }
    })
}
