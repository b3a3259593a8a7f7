//! A game's levels in order, and what they share.

use glam::IVec3;

use super::{BlockTypes, Map, MapBuilder, MapSettings, Markers, Region};

/// What a `voxpad.project.ron` holds. Each level is a map file beside it, and loads on its own.
///
/// ```no_run
/// let project = voxpad::Project::load("assets/voxpad.project.ron")?;
/// for level in project.levels() {
///     let map = voxpad::Map::load(format!("assets/{level}.voxpad.ron"))?;
///     println!("{level} has {} blocks", map.block_count());
/// }
/// # Ok::<(), voxpad::LoadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Project {
    pub(crate) name: String,
    pub(crate) levels: Vec<String>,
    /// As `Map::shared_parts` gives them.
    pub(crate) shared: Map,
}

impl Project {
    /// What its builders call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The names of its levels, in order. A game starts at the first.
    pub fn levels(&self) -> impl ExactSizeIterator<Item = &str> {
        self.levels.iter().map(String::as_str)
    }
}

#[doc(hidden)]
impl Project {
    pub const LEVEL_LIMIT: usize = 1000;

    /// One with no levels, that shares nothing yet.
    pub fn new(name: &str) -> Self {
        let shared =
            Map::of_parts(BlockTypes::default(), Markers::default(), MapSettings::default());
        Self { name: name.to_owned(), levels: Vec::new(), shared }
    }

    pub fn shared(&self) -> &Map {
        &self.shared
    }

    pub fn has_level(&self, name: &str) -> bool {
        self.levels().any(|level| level == name)
    }
}

#[doc(hidden)]
impl Map {
    /// A map of one empty cell with its block types, tiles, kinds, prefabs, character and renames.
    pub fn shared_parts(&self) -> Self {
        let types = BlockTypes::clone(self.types());
        Self::of_parts(types, self.marker_set().only_kinds(), self.settings().clone())
    }

    /// Whether `shared_parts` would be equal. Between clones it costs next to nothing.
    pub fn shares_parts_with(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.settings(), other.settings());
        self.types() == other.types()
            && self.marker_set().kinds() == other.marker_set().kinds()
            && (&ours.prefabs, &ours.renames) == (&theirs.prefabs, &theirs.renames)
            && ours.character == theirs.character
    }

    pub(crate) fn of_parts(types: BlockTypes, kinds: Markers, settings: MapSettings) -> Self {
        let MapSettings { character, prefabs, renames, .. } = settings;
        let renames = Some(renames.unwrap_or_default());
        let cell = Region::new(IVec3::ZERO, IVec3::ONE);
        let mut parts =
            MapBuilder::new(cell, types.with_joining(false)).expect("one cell is a map's size");
        parts.set_markers(kinds);
        parts.set_settings(MapSettings { character, prefabs, renames, ..MapSettings::default() });
        parts.finish()
    }
}
