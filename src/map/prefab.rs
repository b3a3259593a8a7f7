//! Prefabs, and the records that tie copies to them.
//!
//! A copy is plain cells and markers, so nothing that draws or plays a map knows of it. A prefab
//! names its block types and kinds, and what the map lacks of those is left out of its copies.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::IVec3;

use super::{CellTransform, Form, MapError, Marker, MarkerId, Region, limits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrefabBlock {
    pub name: Arc<str>,
    pub form: Form,
}

/// By Y, Z and X, which is the order of a file's rows.
pub type PrefabBlocks = BTreeMap<[i32; 3], PrefabBlock>;

/// Blocks and markers in coordinates of their own. Its markers hold only the values that they were
/// given, with a choice as a text and a link as a list, so that they can be read with no kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prefab {
    blocks: PrefabBlocks,
    markers: BTreeMap<MarkerId, Marker>,
    bounds: Region,
}

impl Prefab {
    pub const MAX_SIDE: i32 = limits::PREFAB_SIDE;
    pub const MAX_BLOCKS: usize = limits::PREFAB_BLOCKS;

    pub fn new(
        blocks: PrefabBlocks,
        markers: impl IntoIterator<Item = Marker>,
    ) -> Result<Self, MapError> {
        let markers: BTreeMap<_, _> = markers.into_iter().map(|it| (it.id(), it)).collect();
        let cells = blocks.keys().map(|&key| Region::new(Self::cell(key), IVec3::ONE));
        let places = cells.chain(markers.values().map(Marker::region));
        let near =
            Region::spanning(IVec3::splat(-limits::MAP_SIDE), IVec3::splat(limits::MAP_SIDE));
        let bounds = places.map(|it| Some(it).filter(|it| !it.is_empty() && near.holds(*it)));
        let bounds = bounds.reduce(|a, b| Some(a?.union(b?))).flatten();
        let bounds = bounds.filter(|it| it.size().max_element() <= Self::MAX_SIDE);
        Ok(Self { blocks, markers, bounds: bounds.ok_or(MapError::BadPrefabSize)? })
    }

    pub fn key(cell: IVec3) -> [i32; 3] {
        [cell.y, cell.z, cell.x]
    }

    pub fn cell([y, z, x]: [i32; 3]) -> IVec3 {
        IVec3::new(x, y, z)
    }

    pub fn blocks(&self) -> &PrefabBlocks {
        &self.blocks
    }

    pub fn markers(&self) -> &BTreeMap<MarkerId, Marker> {
        &self.markers
    }

    /// The smallest box that holds all of it.
    pub fn bounds(&self) -> Region {
        self.bounds
    }
}

/// Prefabs by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prefabs(Arc<BTreeMap<String, Arc<Prefab>>>);

impl Prefabs {
    pub const LIMIT: usize = limits::PREFABS;

    pub fn get(&self, name: &str) -> Option<&Arc<Prefab>> {
        self.0.get(name)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Arc<Prefab>)> {
        self.0.iter().map(|(name, prefab)| (name.as_str(), prefab))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a prefab, or replaces the one with its name. No copy changes.
    pub fn put(&mut self, name: &str, prefab: Arc<Prefab>) -> Result<(), MapError> {
        if !(1..=limits::BLOCK_NAME_BYTES).contains(&name.len()) {
            return Err(MapError::BadPrefabName(name.chars().take(40).collect()));
        }
        let others = || self.iter().filter(|(own, _)| *own != name);
        let blocks = others().map(|(_, it)| it.blocks.len()).sum::<usize>() + prefab.blocks.len();
        if others().count() >= Self::LIMIT || blocks > Prefab::MAX_BLOCKS {
            return Err(MapError::TooManyPrefabs);
        }
        Arc::make_mut(&mut self.0).insert(name.to_owned(), prefab);
        Ok(())
    }

    pub fn remove(&mut self, name: &str) -> Option<Arc<Prefab>> {
        Arc::make_mut(&mut self.0).remove(name)
    }
}

/// Where a prefab was put down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkedCopy {
    pub id: MarkerId,
    pub prefab: String,
    /// From the prefab's cells to the map's.
    pub transform: CellTransform,
}

impl LinkedCopy {
    /// The id in the map of one of the prefab's markers, or the other way round.
    pub fn counterpart(&self, marker: MarkerId) -> MarkerId {
        MarkerId::from_bits(marker.to_bits() ^ self.id.derived(0).to_bits())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LinkedCopies(Arc<BTreeMap<MarkerId, LinkedCopy>>);

impl LinkedCopies {
    pub const LIMIT: usize = limits::LINKED_COPIES;

    pub fn get(&self, id: MarkerId) -> Option<&LinkedCopy> {
        self.0.get(&id)
    }

    /// In the order of their ids.
    pub fn iter(&self) -> impl Iterator<Item = &LinkedCopy> {
        self.0.values()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn put(&mut self, copy: LinkedCopy) -> Result<(), MapError> {
        if self.0.len() >= Self::LIMIT && !self.0.contains_key(&copy.id) {
            return Err(MapError::TooManyCopies);
        }
        Arc::make_mut(&mut self.0).insert(copy.id, copy);
        Ok(())
    }

    pub fn remove(&mut self, id: MarkerId) {
        Arc::make_mut(&mut self.0).remove(&id);
    }
}
