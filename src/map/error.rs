//! What can be wrong with a change to a map.

use glam::IVec3;

use super::{BlockId, MarkerId, limits};

/// Why a map cannot be made or changed as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum MapError {
    #[error("a map is 1 to {} cells on each axis, not {} × {} × {}", limits::MAP_SIDE, .0.x, .0.y, .0.z)]
    BadSize(IVec3),
    #[error("a map holds at most {limit} cells, not {0}", limit = limits::MAP_CELLS)]
    TooManyCells(u64),
    #[error("a map's origin is within {limit} cells of zero, not at {0}", limit = limits::MAP_ORIGIN)]
    FarOrigin(IVec3),
    #[error("a map holds at most {} block types", BlockId::LIMIT)]
    TooManyBlockTypes,
    #[error(
        "{0:?} cannot name a block type: use 1 to {limit} letters, digits or `_-.:#`, and not `air`",
        limit = limits::BLOCK_NAME_BYTES
    )]
    BadBlockName(String),
    #[error("there are two block types named {0:?}")]
    DuplicateBlockName(String),
    #[error("block type {name:?} has light {light}, but the most is {}", limits::BLOCK_LIGHT)]
    TooBright { name: String, light: u8 },
    #[error("the map has no block type number {}", .0.index())]
    UnknownBlock(BlockId),
    #[error("cell {0} is outside the map")]
    OutOfBounds(IVec3),
    #[error("the runs for the chunk at {0} overlap, are out of order or pass its end")]
    BadRuns(IVec3),
    #[error("an edit can only add block types to those of the map")]
    UnrelatedTypes,
    #[error("a tile is a square of 1 to {limit} pixels a side, not {0} pixels in all", limit = limits::TILE_SIDE)]
    BadTile(usize),
    #[error("{0:?} cannot name a custom tile: use up to {limit} bytes with a `:` among them", limit = limits::TILE_NAME_BYTES)]
    BadTileName(String),
    #[error("the map has no tile {0:?}")]
    UnknownTile(String),
    #[error("a map holds at most {} custom tiles", limits::TILES)]
    TooManyTiles,
    #[error("a map's block types can use at most {} custom tiles", limits::TILES_IN_USE)]
    TooManyTilesInUse,
    #[error("a map holds at most {} markers", limits::MARKERS)]
    TooManyMarkers,
    #[error("a map holds at most {} kinds of marker", limits::MARKER_KINDS)]
    TooManyMarkerKinds,
    #[error("a map holds at most {} gates and movers", limits::OWNERS)]
    TooManyOwners,
    #[error("the map's properties: {0}")]
    BadMapProperty(String),
    #[error("the map has no marker kind {0:?}")]
    UnknownMarkerKind(String),
    #[error("marker kind {kind:?}: {cause}")]
    BadMarkerKind { kind: String, cause: String },
    #[error("marker {id}: {cause}")]
    BadMarker { id: MarkerId, cause: String },
    #[error(
        "a prop's model has 1 to {side} voxels on an axis and at most {all} in all, not {} × {} × {}",
        .0.x, .0.y, .0.z, side = limits::PROP_SIDE, all = limits::PROP_VOXELS
    )]
    BadPropSize(IVec3),
    #[error("a prop's model shows 1 to {most} faces of voxels, not {0}", most = limits::PROP_FACES)]
    BadPropFaces(usize),
    #[error("{0:?} cannot name a prefab: use 1 to {limit} bytes", limit = limits::BLOCK_NAME_BYTES)]
    BadPrefabName(String),
    #[error("there is already a prefab named {0:?}")]
    DuplicatePrefabName(String),
    #[error(
        "a prefab has a block or a marker, and is at most {} cells on an axis",
        limits::PREFAB_SIDE
    )]
    BadPrefabSize,
    #[error(
        "a map holds at most {} prefabs, of {} blocks in all",
        limits::PREFABS,
        limits::PREFAB_BLOCKS
    )]
    TooManyPrefabs,
    #[error("a map holds at most {} linked copies", limits::LINKED_COPIES)]
    TooManyCopies,
}
