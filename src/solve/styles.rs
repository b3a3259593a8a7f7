//! The manners in which a way is tried, the likeliest first.

use glam::Vec2;

use super::leap::Leap;
use super::way::{Target, Way};
use crate::map::MarkerId;
use crate::play::COYOTE_TICKS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Jump {
    Never,
    /// So many ticks after setting off.
    After(u32),
    /// So many ticks after the feet have left the ground, or when something is in the way.
    Late(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub jump: Jump,
    pub follows_corners: bool,
    /// While it rises, it does not steer until it is this near below its aim.
    pub steers_within: f32,
    /// Whether it comes to a stop at its aim.
    pub stops: bool,
    /// Where it goes first, from where it stands.
    pub run_up: Option<Vec2>,
    /// The angle from its aim that it heads at, until it has been in the air for `veers_for` ticks.
    pub veer: f32,
    pub veers_for: u32,
}

/// Those that a player would try. With `stops`, none runs on past its aim.
pub fn usual(way: &Way, leap: &Leap, stops: bool) -> Vec<Style> {
    let plain = Style {
        jump: Jump::Never,
        follows_corners: !way.corners.is_empty(),
        steers_within: f32::INFINITY,
        stops,
        run_up: None,
        veer: 0.0,
        veers_for: 0,
    };
    let jumping = |jump| Style { jump, ..plain };
    let rise = way.aim.y - leap.from.y;
    let mut styles = Vec::new();
    if way.is_walk || leap.is_airborne || rise < 0.0 || way.target == Target::Death {
        styles.push(plain);
    }
    if !leap.is_airborne {
        styles.push(jumping(Jump::After(0)));
        if !way.is_walk {
            styles.extend([Jump::Late(1), Jump::After(5), Jump::Late(COYOTE_TICKS)].map(jumping));
        }
    }
    if rise > 1.0 {
        let overhang = |steers_within| Style { steers_within, ..jumping(Jump::After(0)) };
        styles.extend([1.5, 0.3].map(overhang));
    }
    styles
}

/// Adds others to the usual ones, and fewer the more `tries` have failed already.
pub fn add_unusual(styles: &mut Vec<Style>, leap: &Leap, tries: u32, seed: u64) {
    let count = match tries {
        0..3 => 96,
        3..24 => 24,
        _ => 4,
    };
    let plain = styles.first().copied().filter(|_| tries < 24);
    styles.extend(plain.into_iter().flat_map(swerves));
    styles.extend((0..count).map(|index| odd(leap, (seed << 20 ^ u64::from(tries) << 8) + index)));
}

/// Off the side of a ledge and back, as around a pillar or from under a roof.
fn swerves(plain: Style) -> impl Iterator<Item = Style> {
    [-0.9, -0.45, 0.45, 0.9].into_iter().flat_map(move |veer| {
        [3, COYOTE_TICKS].map(|late| Style {
            jump: Jump::Late(late),
            veer,
            veers_for: late + 1,
            ..plain
        })
    })
}

/// Odd ones, for jumps around corners, under roofs and off ice. The same seed gives the same.
fn odd(leap: &Leap, seed: u64) -> Style {
    let mut draws = (0..).map(|salt| MarkerId::from_bits(seed).derived(salt).to_bits() >> 16);
    let mut draw = |count: u64| draws.next().unwrap_or(0) % count;
    let mut signed = || (draw(17) as f32 - 8.0) / 8.0;
    let (run_up, veer) = (Vec2::new(signed(), signed()) * 0.78, signed() * 1.6);
    Style {
        jump: match draw(8) {
            0 => Jump::Never,
            1..4 => Jump::Late(1 + draw(COYOTE_TICKS.into()) as u32),
            _ => Jump::After(draw(18) as u32),
        },
        follows_corners: draw(2) == 0,
        steers_within: [0.0, 0.5, 1.0, 2.0]
            .get(draw(12) as usize)
            .copied()
            .unwrap_or(f32::INFINITY),
        stops: draw(4) == 0,
        run_up: (draw(2) == 0 && !leap.is_airborne).then_some(run_up),
        veer: if draw(2) == 0 { veer } else { 0.0 },
        veers_for: 1 + (draw(5) * draw(6)) as u32,
    }
}
