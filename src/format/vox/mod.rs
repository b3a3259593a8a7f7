//! MagicaVoxel's `.vox`: bytes → `chunks` → `scene` → map, and map → bytes.
//!
//! The file's Z is up. A point `(x, y, z)` in it is `(x, z, −y)` in a map, which is a turn and not a
//! mirror. Memory follows the bytes that are there, never a size that the file only claims.

mod chunks;
mod material;
mod palette;
mod read;
mod scene;
mod write;

pub(super) use chunks::recognises;
pub(super) use read::read;
pub(super) use write::write;

/// The first bytes of a file.
const MAGIC: &[u8; 4] = b"VOX ";

/// A voxel's colour is a number from 1 up to this.
const COLOURS: usize = 255;
