//! The settings of a map's sea. The `water` module makes a surface of them.

use glam::Vec2;

/// Where a wave comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WaveSource {
    /// It travels this way: degrees clockwise from north, as seen from above.
    Heading(f32),
    /// It spreads in rings from this X and Z.
    Point(Vec2),
}

/// One Gerstner wave, in blocks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wave {
    pub amplitude: f32,
    pub wavelength: f32,
    pub source: WaveSource,
}

/// Water that fills all that lies under the open sky below a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Sea {
    level: f32,
    waves: Vec<Wave>,
}

// `new` lets no NaN in.
impl Eq for Sea {}

/// Why a sea cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct SeaError {
    /// The index of the wave at fault, if it is one wave.
    pub wave: Option<usize>,
    pub cause: String,
}

impl Sea {
    pub const MAX_WAVES: usize = 8;

    pub fn new(level: f32, waves: Vec<Wave>) -> Result<Self, SeaError> {
        let fail = |wave, cause: String| Err(SeaError { wave, cause });
        if !level.is_finite() {
            return fail(None, format!("the sea's level must be a number, not {level}"));
        }
        if waves.len() > Self::MAX_WAVES {
            let (most, count) = (Self::MAX_WAVES, waves.len());
            return fail(None, format!("a sea has at most {most} waves, not {count}"));
        }
        Ok(Self { level, waves })
    }

    /// The height of the water at rest.
    pub fn level(&self) -> f32 {
        self.level
    }

    pub fn waves(&self) -> &[Wave] {
        &self.waves
    }
}
