//! Leaves and trunks.

use crate::art::canvas::{Canvas, LAST};
use crate::art::palette::{BARK, BIRCH, BLOSSOM, DARK_STONE, PINE, Ramp, WOOD, with_alpha};
use crate::art::patterns::{inset, mottle};

/// Opens a few holes: a crown has no inner faces, so many would leave it hollow. They keep the
/// colour of the leaves, so that mipmaps do not darken.
fn pierced(canvas: Canvas, ramp: Ramp, holes: &[(i32, i32)]) -> Canvas {
    canvas.overlay(|x, y| holes.contains(&(x, y)).then(|| with_alpha(ramp.tone(0), 0)))
}

pub fn leaves(ramp: Ramp) -> Canvas {
    const HOLES: [(i32, i32); 9] =
        [(5, 6), (6, 6), (6, 7), (15, 7), (15, 8), (14, 8), (3, 15), (4, 15), (10, 1)];
    let clumps = Canvas::toned(ramp, |_, _| -2)
        .stamp(ramp, ".aaa. aaaaa aaaab .bbb.", &[(5, 0), (13, 0), (1, 8), (9, 8), (0, 4), (8, 12)])
        .stamp(ramp, ".000. 0100a 000ab .abb.", &[(7, 4), (15, 12), (12, 15), (3, 7)])
        .stamp(ramp, "..11.. .1211. 11100a 0100ab .aabb.", &[(0, 0), (10, 3), (4, 10)])
        .stamp(ramp, ".121. 1110a 000ab .abb.", &[(12, 9), (5, 2), (9, 13)]);
    pierced(clumps, ramp, &HOLES)
}

pub fn blossom() -> Canvas {
    leaves(BLOSSOM).stamp(BLOSSOM, ".3. 3a3 .3.", &[(1, 1), (11, 4), (5, 11)])
}

pub fn pine_needles() -> Canvas {
    const SPRAY: &str = "...aa... ..a00a.. .a0110a. a010110a 01a21a10 1b.2b.b1";
    let sprays = Canvas::toned(PINE, |_, _| -2).stamp(
        PINE,
        SPRAY,
        &[(4, 12), (12, 13), (0, 8), (8, 9), (4, 4), (12, 5), (0, 0), (8, 1)],
    );
    pierced(sprays, PINE, &[(3, 6), (4, 6), (11, 15), (12, 15), (13, 7), (5, 14)])
}

pub fn log_side() -> Canvas {
    const RIDGES: [i32; 16] = [1, 0, 0, -2, 1, 1, 0, -1, -2, 1, 0, -2, 1, 0, 0, -2];
    Canvas::toned(BARK, |x, _| RIDGES[x as usize])
        .stamp(BARK, "0b. 0c1 0c1 0b.", &[(3, 2), (11, 9), (15, 12)])
        .stamp(BARK, ".b1 0c2 0c1 0b1 .b.", &[(6, 9), (13, 1)])
        .stamp(BARK, "2 2 2", &[(0, 5), (9, 2), (4, 12)])
}

pub fn birch_log_side() -> Canvas {
    Canvas::toned(BIRCH, |x, y| mottle(x, y, [8, 2], 3))
        .stamp(BIRCH, "bccb", &[(9, 1), (0, 8), (12, 14)])
        .stamp(DARK_STONE, "31003 .32..", &[(1, 3), (9, 9)])
        .stamp(DARK_STONE, "213", &[(12, 5), (4, 13)])
}

pub fn log_top(bark: Ramp) -> Canvas {
    Canvas::from_fn(|x, y| {
        let (across, down) = ((2 * x - LAST).abs(), (2 * y - LAST).abs());
        let ring = across.max(down).max((across + down) * 2 / 3) / 2;
        if inset(x, y) == 0 || ring > 7 {
            return bark.tone(mottle(x, y, [2, 2], 1));
        }
        WOOD.tone([-1, 2, 1, -1, 2, 1, 0, -1][ring as usize])
    })
}
