//! What every fuzz target asks of its reader. `scripts/fuzz` runs them.

use voxpad::Map;
use voxpad::unstable::format;

/// Saving a larger map would take the time of thousands of inputs.
const MOST_CELLS_SAVED: u64 = 1 << 16;

/// Reading `bytes` as `file_name` gives a cause, or a map that can be saved and loaded again.
pub fn read(bytes: &[u8], file_name: &str) {
    match format::import(bytes, file_name) {
        Ok(imported) if imported.map.bounds().volume() <= MOST_CELLS_SAVED => {
            let again = Map::from_bytes(format::write(&imported.map));
            assert_eq!(again.expect("a saved map loads"), imported.map);
        }
        Ok(_) => {}
        Err(error) => assert!(!error.cause().is_empty()),
    }
}
