//! Smooth noise and hashes of positions, which are the same on every machine.

use fastnoise_lite::{FastNoiseLite, NoiseType};
use glam::IVec3;

/// Random bits that follow from a seed and what has been stirred into it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dice(u64);

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(0).with(seed.into())
    }

    /// Other dice, for another purpose.
    pub fn named(self, purpose: &str) -> Self {
        purpose.bytes().fold(self, |dice, byte| dice.with(byte.into()))
    }

    #[inline]
    pub fn at(self, x: i32, z: i32) -> Self {
        self.with(u64::from(x as u32) << 32 | u64::from(z as u32))
    }

    #[inline]
    pub fn at_cell(self, cell: IVec3) -> Self {
        self.at(cell.x, cell.z).at(cell.y, 0)
    }

    /// The next number, from 0 up to 1.
    #[inline]
    pub fn roll(&mut self) -> f32 {
        *self = self.with(1);
        (self.0 >> 40) as f32 / (1 << 24) as f32
    }

    /// The next number, from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + (self.roll() * (high - low + 1) as f32) as i32
    }

    /// The mixing function of SplitMix64.
    #[inline]
    fn with(self, more: u64) -> Self {
        let mut bits = (self.0 ^ more).wrapping_add(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(bits ^ bits >> 31)
    }
}

/// One layer of Perlin noise, from −1 to 1, turned and shifted so that its grid does not show.
///
/// Perlin's is the kind whose values stay the same if another crate in a game turns on the
/// library's `f64` feature, as long as it is given `f32` positions and a frequency of 1.
pub(super) struct Octave {
    perlin: FastNoiseLite,
    frequency: f64,
    turn: [f64; 2],
    shift: [f64; 3],
}

#[allow(clippy::useless_conversion, reason = "the library takes `f64` under that feature")]
impl Octave {
    pub fn new(mut dice: Dice, wavelength: f32) -> Self {
        let mut perlin = FastNoiseLite::with_seed(dice.0 as i32);
        perlin.set_noise_type(Some(NoiseType::Perlin));
        perlin.set_frequency(Some(1.0));
        // A point on the unit circle, from the tangent of half its angle.
        let half = f64::from(dice.roll());
        let turn = [1.0 - half * half, 2.0 * half].map(|part| part / (1.0 + half * half));
        let shift = [(); 3].map(|()| f64::from(dice.roll()));
        Self { perlin, frequency: 1.0 / f64::from(wavelength), turn, shift }
    }

    #[inline]
    pub fn at(&self, x: f64, z: f64) -> f32 {
        let [u, v] = self.turned(x, z);
        self.perlin.get_noise_2d(u.into(), v.into())
    }

    pub fn in_space(&self, x: f64, y: f64, z: f64) -> f32 {
        let ([u, v], w) = (self.turned(x, z), (y * self.frequency + self.shift[2]) as f32);
        self.perlin.get_noise_3d(u.into(), w.into(), v.into())
    }

    #[inline]
    fn turned(&self, x: f64, z: f64) -> [f32; 2] {
        let [cos, sin] = self.turn;
        [
            ((x * cos - z * sin) * self.frequency + self.shift[0]) as f32,
            ((x * sin + z * cos) * self.frequency + self.shift[1]) as f32,
        ]
    }
}

/// Octaves, each about half as long as the one before and `gain` times as strong.
pub(super) struct Fractal(Vec<(Octave, f32)>);

impl Fractal {
    /// Finer octaves would only make blocks stick out one by one.
    const SHORTEST: f32 = 7.0;

    pub fn new(dice: Dice, wavelength: f32, most: i32, gain: f32) -> Self {
        let (mut octaves, mut wavelength, mut weight) = (Vec::new(), wavelength, 1.0);
        for number in 0..most {
            octaves.push((Octave::new(dice.at(number, 0), wavelength), weight));
            (wavelength, weight) = (wavelength * 0.48, weight * gain);
            if wavelength < Self::SHORTEST {
                break;
            }
        }
        let total: f32 = octaves.iter().map(|(_, weight)| weight).sum();
        octaves.iter_mut().for_each(|(_, weight)| *weight /= total);
        Self(octaves)
    }

    /// Mostly from −0.5 to 0.5.
    pub fn at(&self, x: f64, z: f64) -> f32 {
        self.0.iter().map(|(octave, weight)| octave.at(x, z) * weight).sum()
    }

    /// From 0 in broad valleys to 1 on sharp crests. Only high ground gets the finer octaves.
    pub fn ridged(&self, x: f64, z: f64) -> f32 {
        let (mut sum, mut exposure) = (0.0, 1.0);
        for (octave, weight) in &self.0 {
            let crest = (1.0 - 1.4 * octave.at(x, z).abs()).max(0.0);
            let crest = crest * crest * exposure;
            sum += crest * weight;
            exposure = (crest * 1.8).min(1.0);
        }
        sum
    }
}

/// Eases from 0 at `from` to 1 at `to`.
#[inline]
pub(super) fn ease(from: f32, to: f32, value: f32) -> f32 {
    let part = ((value - from) / (to - from)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

#[inline]
pub(super) fn mix(from: f32, to: f32, part: f32) -> f32 {
    from + (to - from) * part
}
