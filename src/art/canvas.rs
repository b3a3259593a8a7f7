//! One tile being drawn. Coordinates wrap, so whatever crosses an edge leaves no seam.

use super::Pixels;
use super::palette::{Color, Ramp};

/// Texels along a tile's edge.
pub const TILE_SIDE: usize = 16;
pub const SIDE: i32 = TILE_SIDE as i32;
pub const LAST: i32 = SIDE - 1;

/// A tile's texels: X grows to the right and Y downwards. The light comes from the top left.
#[derive(Clone)]
pub struct Canvas([[Color; TILE_SIDE]; TILE_SIDE]);

impl Canvas {
    pub fn from_fn(color: impl Fn(i32, i32) -> Color) -> Self {
        Self(std::array::from_fn(|y| std::array::from_fn(|x| color(x as i32, y as i32))))
    }

    /// A tile in the tones of one ramp.
    pub fn toned(ramp: Ramp, tone: impl Fn(i32, i32) -> i32) -> Self {
        Self::from_fn(|x, y| ramp.tone(tone(x, y)))
    }

    /// A tile from a drawing, as for [`Self::stamp`], on the ramp's body colour.
    pub fn drawn(ramp: Ramp, drawing: &str) -> Self {
        Self::toned(ramp, |_, _| 0).stamp(ramp, drawing, &[(0, 0)])
    }

    pub fn get(&self, x: i32, y: i32) -> Color {
        self.0[wrap(y)][wrap(x)]
    }

    /// Covers the texels for which `color` gives a colour.
    pub fn overlay(self, color: impl Fn(i32, i32) -> Option<Color>) -> Self {
        Self::from_fn(|x, y| color(x, y).unwrap_or(self.get(x, y)))
    }

    /// Copies `drawing` to each of `places`.
    ///
    /// Its rows are parted by white space. `1` to `4` are ever lighter tones, `a` to `d` ever darker
    /// ones and `0` the body colour; `.` leaves the texel as it is.
    pub fn stamp(mut self, ramp: Ramp, drawing: &str, places: &[(i32, i32)]) -> Self {
        for &(left, top) in places {
            for (y, row) in (top..).zip(drawing.split_whitespace()) {
                for (x, mark) in (left..).zip(row.bytes()) {
                    self.0[wrap(y)][wrap(x)] = match mark {
                        b'0'..=b'4' => ramp.tone(i32::from(mark - b'0')),
                        b'a'..=b'd' => ramp.tone(-1 - i32::from(mark - b'a')),
                        _ => continue,
                    };
                }
            }
        }
        self
    }

    pub fn to_pixels(&self) -> Pixels {
        Pixels { width: TILE_SIDE, height: TILE_SIDE, rgba: self.0.as_flattened().to_vec() }
    }
}

pub fn wrap(coordinate: i32) -> usize {
    coordinate.rem_euclid(SIDE) as usize
}
