//! Why terrain was not made.

use crate::map::{Map, MapError, Terrain};

/// Why terrain was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum TerrainError {
    #[error("cancelled")]
    Cancelled,
    #[error(
        "the terrain is of version {0}, and this voxpad makes terrain up to version {newest}",
        newest = Terrain::VERSION
    )]
    UnknownVersion(u32),
    #[error("the terrain's {name} is from 0 to {most}, not {value}", most = Terrain::MAX_SETTING)]
    BadSetting { name: &'static str, value: u8 },
    #[error("the terrain's shore is within {most} cells of zero, not at {0}", most = 2 * Map::MAX_ORIGIN)]
    FarShore(i32),
    #[error("the terrain's frame must be one that a map could have: {0}")]
    BadFrame(MapError),
    #[error(transparent)]
    Map(#[from] MapError),
}
