//! Makes a stamp of a piece, and a piece of a prefab.

use glam::IVec3;

use super::linking::{cell_in, marker_in};
use super::{Piece, PlaceMode, Placement, Pose, PrefabChange, Selection};
use crate::map::{
    BlockTypes, CellTransform, Edit, LinkedCopy, Map, MapError, MarkerId, Prefab, Region,
};
use crate::workers::Progress;

impl Piece {
    /// A map of its own with its origin at zero, and only the types and kinds that it uses. Nothing
    /// in it is linked.
    pub fn to_stamp(&self) -> Result<Map, MapError> {
        let bounds = Region::new(IVec3::ZERO, self.size());
        let mut stamp = Map::new(bounds, BlockTypes::default())?;
        let placement = Placement::new(self.clone(), PlaceMode::Paste, vec![Pose::filling(bounds)]);
        stamp.apply(&placement.effect(&stamp, &Progress::default())?.edit)?;
        stamp.apply(
            &Edit::default().with_prefabs(Default::default()).with_copies(Default::default()),
        )?;
        Ok(stamp)
    }

    /// The same piece, as a copy of a prefab with this name.
    pub fn linked_as(&self, name: &str) -> Result<Self, MapError> {
        let mut stamp = self.to_stamp()?;
        let (name, selection) = (name.to_owned(), Selection::of_box(stamp.bounds()));
        let make = PrefabChange::Make { name, selection, id: MarkerId::from_bits(0) };
        stamp.apply(&make.effect(&stamp)?.edit)?;
        Ok(Self::of_stamp(stamp))
    }
}

/// A map that holds one linked copy of a prefab of `map`, and nothing else.
pub fn prefab_stamp(map: &Map, name: &str) -> Option<Map> {
    let prefab = map.settings().prefabs.get(name)?;
    let copy = LinkedCopy {
        id: MarkerId::from_bits(0),
        prefab: name.to_owned(),
        transform: CellTransform::default(),
    };
    let mut stamp = Map::new(prefab.bounds(), BlockTypes::clone(map.types())).ok()?;
    let (mut markers, mut copies) =
        (map.marker_set().only_kinds(), stamp.settings().copies.clone());
    for marker in prefab.markers().values().filter_map(|it| marker_in(map, &copy, it)) {
        markers.put(marker).ok()?;
    }
    let cells =
        prefab.blocks().iter().map(|(&key, it)| (Prefab::cell(key), cell_in(map, &copy, it)));
    let edit = Edit::of_cells(cells).with_markers(markers);
    copies.put(copy).ok()?;
    stamp.apply(&edit.with_prefabs(map.settings().prefabs.clone()).with_copies(copies)).ok()?;
    Some(stamp)
}
