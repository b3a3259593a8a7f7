//! A map's sea on the CPU: its waves, the columns that it reaches, and what floats on it.
//!
//! Everything is in the map's own coordinates. The surface is a function of the sea's settings and
//! the time alone, so the shader in `game` draws the very surface that is sampled here.

mod bed;
mod chart;
mod floats;
mod grounding;
mod groups;
mod hull;
mod models;
#[cfg(feature = "_authoring")]
mod presets;
mod sampling;
mod swell;

pub use bed::Bed;
pub use chart::Chart;
pub use floats::{Float, FloatModel, Floats};
pub use groups::{GroupId, SampleGroups};
pub use hull::{DENSITIES, Hull, Motion, Push};
#[cfg(feature = "_authoring")]
pub use presets::{PRESETS, usual_sea};
pub use sampling::Water;
pub use swell::{GRAVITY, Surface, Swell, Term};
