//! Sunlight and torchlight, worked out from a map and never stored with it.
//!
//! A cell's light is one byte: the sun's level in the high four bits, the torches' in the low.
//! `docs/light.md` gives the rules.
//!
//! Invariant: after an update, the light equals that of the same map lit from nothing.

mod chunk;
mod lighting;

pub use chunk::{FULL_SUN, LightChunk};
pub use lighting::Lighting;
