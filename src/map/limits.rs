//! The most that a map can hold. The types that check a limit and the errors that name it share these.

/// Cells on one axis.
pub(super) const MAP_SIDE: i32 = 1024;
pub(super) const MAP_CELLS: u64 = 1 << 27;
/// Keeps positions exact to 1/128 of a block in 32-bit floats.
pub(super) const MAP_ORIGIN: i32 = 1 << 16;
/// How far from zero a marker, the sea's level or a wave's source may be.
pub(super) const COORDINATE: i32 = 2 * MAP_ORIGIN;

pub(super) const BLOCK_LIGHT: u8 = 15;
pub(super) const BLOCK_NAME_BYTES: usize = 128;

/// Pixels on one side.
pub(super) const TILE_SIDE: usize = 128;
pub(super) const TILES: usize = 1024;
/// Only 256 layers of a texture are sure to exist.
pub(super) const TILES_IN_USE: usize = 250;
pub(super) const TILE_NAME_BYTES: usize = 160;

pub(super) const MARKERS: usize = 20_000;
pub(super) const MARKER_KINDS: usize = 256;
/// Gates and movers, and the cells of one. Each is meshed whole when a run starts.
pub(super) const OWNERS: usize = 1024;
pub(super) const OWNED_CELLS: u64 = 1 << 15;

/// Voxels on one axis of a prop's model, and in all.
pub(super) const PROP_SIDE: i32 = 64;
pub(super) const PROP_VOXELS: i32 = 1 << 17;
/// Few enough for indices of 16 bits, even if none merge.
pub(super) const PROP_FACES: usize = 16_000;

pub(super) const PREFABS: usize = 256;
/// In all of a map's prefabs together.
pub(super) const PREFAB_BLOCKS: usize = 1 << 18;
/// Cells on one axis of a prefab.
pub(super) const PREFAB_SIDE: i32 = 128;
pub(super) const LINKED_COPIES: usize = 4096;
