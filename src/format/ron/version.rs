//! Which version of the format a map needs. The oldest that will do is written, so that a game
//! built on an older voxpad reads every map that it could show.

use super::world;
use crate::map::{
    BlockType, CustomTiles, Limits, Look, Map, MarkerKind, Markers, Model, Property, Value,
};

/// The newest version of the format.
pub const VERSION: u32 = 3;

/// The built-in tiles that a reader of version 1 knows. It refuses any other.
#[rustfmt::skip]
const VERSION_1_TILES: [&str; 59] = [
    "grass_top", "grass_side", "meadow_top", "earth", "path_top", "path_side", "sand", "gravel",
    "snow", "ice", "water", "lava", "leaves", "autumn_leaves", "blossom", "pine_needles",
    "log_side", "log_top", "birch_log_side", "birch_log_top", "stone", "dark_stone", "cobblestone",
    "mossy_stone", "stone_brick", "paving", "brick", "sandstone_top", "sandstone_side", "marble",
    "plaster", "roof_tile", "roof_slate", "planks", "dark_planks", "timber_frame", "thatch",
    "crate", "barrel_side", "barrel_top", "bookshelf", "window", "glass", "lamp", "crystal",
    "metal", "gold", "hazard_stripes", "grid", "red", "orange", "yellow", "green", "teal", "blue",
    "purple", "pink", "white", "black",
];

/// Those that version 2 added.
const VERSION_2_TILES: [&str; 8] = [
    "clear",
    "torch_side",
    "torch_top",
    "flowers_side",
    "flowers_top",
    "tall_grass_side",
    "tall_grass_top",
    "barrier",
];

/// The oldest version that holds all of `map`.
pub fn needed_by(map: &Map) -> u32 {
    let fits_version_1 = map.block_types().all(block_fits_version_1)
        && map.types().tiles().iter().len() == 0
        && **map.marker_set() == Markers::default();
    let fits_version_2 = [names_fit_version_2, blocks_fit_version_2, markers_fit_version_2];
    let for_contents = match (fits_version_2.iter().all(|fits| fits(map)), fits_version_1) {
        (false, _) => 3,
        (true, false) => 2,
        (true, true) => 1,
    };
    world::version_needed_by(map.settings()).max(for_contents)
}

/// A reader of version 2 knows no models, no joining, and none of their tiles and forms.
fn blocks_fit_version_2(map: &Map) -> bool {
    let is_old = |tile: &String| {
        let mut known = VERSION_1_TILES.iter().chain(&VERSION_2_TILES);
        CustomTiles::is_custom(tile) || known.any(|old| old == tile)
    };
    let fits = |block: &BlockType| match block.look() {
        _ if block.model() != Model::Block => false,
        Look::Tiles(tiles) => tiles.iter().all(is_old),
        Look::Color(_) => true,
    };
    let mut cells = map.used_chunks().flat_map(|pos| map.chunk(pos).cells_and_index_mask().0);
    !map.types().is_joining() && map.block_types().all(fits) && !cells.any(|it| it.form().is_laid())
}

/// A reader of version 2 knows no props, roles, limits or lists, and only four facings. Its file
/// cannot tell a default that was given from one that is followed.
fn markers_fit_version_2(map: &Map) -> bool {
    let is_old = |property: &Property| {
        property.limits == Limits::default()
            && !matches!(property.default, Value::Links(_) | Value::Path(_))
    };
    let fits = |kind: &MarkerKind| {
        kind.prop.is_none() && kind.role.is_none() && kind.properties.iter().all(is_old)
    };
    map.marker_set().kinds().iter().all(fits)
        && map.markers().all(|marker| marker.yaw().is_square() && marker.pinned().is_empty())
}

/// A reader of version 2 refuses a name with an accent or a joiner that is no letter itself.
fn names_fit_version_2(map: &Map) -> bool {
    let kinds = map.marker_set().kinds();
    let properties = kinds.iter().flat_map(|kind| &kind.properties).map(|own| own.name.as_str());
    let names = kinds.iter().map(|kind| kind.name.as_str()).chain(properties);
    let names = names.chain(map.block_types().map(BlockType::name));
    names.flat_map(str::chars).all(|c| c.is_ascii() || c.is_alphanumeric())
}

/// Whether a block type is solid when its line does not say.
pub fn solid_if_absent(block: &BlockType) -> bool {
    !block.has_tag("liquid")
}

fn block_fits_version_1(block: &BlockType) -> bool {
    let has_old_look = match block.look() {
        Look::Tiles(tiles) => tiles.iter().all(|tile| VERSION_1_TILES.contains(&tile.as_str())),
        Look::Color(_) => true,
    };
    has_old_look
        && block.is_solid() == solid_if_absent(block)
        && !block.is_invisible()
        && !block.is_slim()
}
