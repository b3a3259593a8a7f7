//! A tile at every size that a GPU asks for.

use std::sync::LazyLock;

use glam::{Vec4, Vec4Swizzles};

/// A square picture enlarged to `side`, then at half the size (rounded down) again and again, to one
/// texel. Clear texels add no colour, and take that of their surroundings, so holes have no fringe.
pub fn mipmaps(texels: &[[u8; 4]], side: usize) -> Vec<Vec<[u8; 4]>> {
    let from = texels.len().isqrt();
    let source = |at: usize| (2 * at + 1) * from / (2 * side);
    let enlarged: Vec<_> =
        (0..side * side).map(|at| texels[source(at / side) * from + source(at % side)]).collect();
    let light: Vec<_> = enlarged.iter().map(|&texel| premultiplied(texel)).collect();
    let smaller = std::iter::successors(halved(&light), |level| halved(level));
    let mut levels = vec![enlarged];
    levels.extend(smaller.map(|level| level.into_iter().map(straight).collect()));
    for level in (1..levels.len()).rev() {
        let (fine, coarse) = levels.split_at_mut(level);
        color_holes(&mut fine[level - 1], &coarse[0]);
    }
    levels
}

fn halved(level: &[Vec4]) -> Option<Vec<Vec4>> {
    let side = level.len().isqrt();
    let half = side / 2;
    let span = |at: usize| at * side / half..(at + 1) * side / half;
    let mean = |at: usize| {
        let (rows, columns) = (span(at / half), span(at % half));
        let count = (rows.len() * columns.len()) as f32;
        rows.flat_map(|row| &level[row * side..][columns.clone()]).sum::<Vec4>() / count
    };
    (half > 0).then(|| (0..half * half).map(mean).collect())
}

/// Filtering blends a hole with what is beside it, so that comes before the coarser level.
fn color_holes(fine: &mut [[u8; 4]], coarse: &[[u8; 4]]) {
    let (side, half) = (fine.len().isqrt(), coarse.len().isqrt());
    for at in 0..fine.len() {
        if fine[at][3] == 0 {
            let (x, y) = (at % side, at / side);
            let beside = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
            let beside = beside.into_iter().filter(|&(x, y)| x < side && y < side);
            let drawn = beside.map(|(x, y)| fine[y * side + x]).find(|texel| texel[3] > 0);
            let [r, g, b, _] = drawn.unwrap_or(coarse[y * half / side * half + x * half / side]);
            fine[at] = [r, g, b, 0];
        }
    }
}

/// The light of each sRGB level.
static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|level| match level as f32 / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    })
});

fn premultiplied([r, g, b, alpha]: [u8; 4]) -> Vec4 {
    let [r, g, b] = [r, g, b].map(|level| LINEAR[usize::from(level)]);
    Vec4::new(r, g, b, 1.0) * f32::from(alpha) / 255.0
}

fn straight(color: Vec4) -> [u8; 4] {
    let nearest = |light: f32| LINEAR[..255].partition_point(|&level| level * 1.004 < light) as u8;
    let [r, g, b] = (color.xyz() / color.w.max(f32::MIN_POSITIVE)).to_array().map(nearest);
    [r, g, b, (color.w * 255.0).round() as u8]
}
