//! Sunlight and torchlight, worked out from a map and never stored with it.
//!
//! A cell's light is one byte: the sun's level in the high four bits, the torches' in the low.
//! `docs/light.md` gives the rules.
//!
//! There is one way to light anything: flood a box from nothing. A whole map is a few large boxes,
//! and an edit is the box that it can reach, so taking light away needs no code of its own.
//!
//! Invariant: after an update, the light equals that of the same map lit from nothing.

mod brick;
mod bytes;
mod chunk;
mod corner;
mod daylight;
mod emitters;
mod field;
mod flood;
mod layer;
mod lighting;
mod paint;
mod reach;
mod seen;
mod sheet;
mod sky;
mod sources;

pub use chunk::{FULL_SUN, LightChunk};
pub use corner::CornerLight;
pub use daylight::Daylight;
pub use field::LightField;
pub use lighting::{LightPace, LightSource, Lighting, Relight};

/// The level of direct sunlight.
const BRIGHTEST: u8 = 15;
/// The most steps that light takes before it is gone, other than sunlight falling straight.
pub const REACH: i32 = BRIGHTEST as i32 - 1;
