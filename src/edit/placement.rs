//! Puts a piece down, once or many times: a move, a paste, a repeat, a stamp or a scatter.

use std::collections::{HashMap, HashSet};

use glam::IVec3;

use super::adoption::{adopt_kind, adopt_type};
use super::difference::edit_between;
use super::ground::is_tuft;
use super::linking::prefab_of;
use super::merge::follow;
use super::overlay::CellOverlay;
use super::{Effect, Loss, Mirror, Piece};
use crate::map::{
    BlockTypes, Cell, Edit, LinkedCopy, Map, MapError, Marker, MarkerId, Markers, Region,
};
use crate::map::{CellTransform, Orientation};
use crate::workers::Progress;

/// Where a piece goes, and how it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// Twice the middle, so that it is exact. Turning leaves it alone.
    middle: IVec3,
    pub orientation: Orientation,
}

impl Pose {
    /// Neither turned nor flipped, for a piece of the size of `region`.
    pub fn filling(region: Region) -> Self {
        Self { middle: region.min() + region.end(), orientation: Orientation::default() }
    }

    pub fn oriented(self, orientation: Orientation) -> Self {
        Self { orientation, ..self }
    }

    pub fn moved(self, by: IVec3) -> Self {
        Self { middle: self.middle + 2 * by, ..self }
    }

    /// What takes the cells of `from` here.
    pub fn transform(self, from: Region) -> CellTransform {
        let size = self.orientation.size(from.size());
        // An odd by even box shifts half a cell when it turns. Turning again shifts it back.
        let rounding = i32::from(size.x < size.z);
        CellTransform::of(from, self.orientation, (self.middle - size + rounding) >> 1)
    }
}

/// What a piece does to what is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceMode {
    /// It leaves its old place, and its markers keep their ids.
    Move,
    /// Its blocks replace others, and its air leaves them alone.
    Paste,
    /// Its air replaces blocks too.
    Carve,
    /// Its blocks fill only air.
    Scatter,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    pub piece: Piece,
    pub mode: PlaceMode,
    pub poses: Vec<Pose>,
    pub mirror: Mirror,
    /// The ids of new markers follow from it.
    salt: MarkerId,
}

impl Placement {
    pub fn new(piece: Piece, mode: PlaceMode, poses: Vec<Pose>) -> Self {
        Self { piece, mode, poses, mirror: Mirror::default(), salt: MarkerId::random() }
    }

    /// The box around all of its poses, without the mirror's.
    pub fn region(&self) -> Region {
        let from = self.piece.selection().region();
        let regions = self.poses.iter().map(|pose| pose.transform(from).region(from));
        regions.fold(Region::new(from.min(), IVec3::ZERO), Region::union)
    }

    /// Whether it copies a part of the map that it is put down in.
    pub fn is_repeat(&self) -> bool {
        self.mode == PlaceMode::Paste && self.piece.is_in_place()
    }

    pub(super) fn most_cells(&self) -> u64 {
        self.piece.selection().region().volume().saturating_mul(self.transforms().len() as u64 + 1)
    }

    pub(super) fn effect(&self, map: &Map, progress: &Progress) -> Result<Effect, MapError> {
        let (source, selection) = (self.piece.source(map), self.piece.selection());
        let (mut overlay, mut loss) = (CellOverlay::over(map), Loss::default());
        let mut types = BlockTypes::clone(map.types());
        let mut cubes = vec![Cell::AIR; source.types().len() + 1];
        for (id, _) in selection.census(source) {
            let Some(block) = source.types().get(id) else { continue };
            cubes[id.index() + 1] = Cell::cube(adopt_type(&mut types, block, source.types())?);
        }
        if self.mode == PlaceMode::Move {
            selection.blocks(map).for_each(|(position, _)| _ = overlay.set(position, Cell::AIR));
        }
        let transforms = self.transforms();
        progress.begin(transforms.len());
        for transform in transforms.into_iter().take_while(|_| !progress.is_cancelled()) {
            if self.mode == PlaceMode::Carve {
                let cleared = selection.moved(transform);
                cleared.blocks(map).for_each(|(position, _)| _ = overlay.set(position, Cell::AIR));
            }
            for (position, cell) in selection.blocks(source) {
                let to = transform.position(position);
                let cell = cubes[usize::from(cell.type_bits())].with_form(cell.form());
                if self.mode != PlaceMode::Scatter || is_open(&types, overlay.get(to)) {
                    loss.blocks +=
                        u64::from(!overlay.set(to, transform.orientation.cell(cell, &types)));
                }
            }
            progress.advance();
        }
        let mut edit = overlay.into_edit();
        if types != **map.types() {
            edit = edit.with_more_types(types);
        }
        if selection.markers(source).next().is_some() {
            edit = edit.with_markers(self.markers(map, &mut loss)?);
        }
        if selection.copies(source).next().is_some() {
            edit = self.with_copies(map, edit)?;
        }
        Ok(Effect { edit, region: self.region().intersection(map.bounds()), loss })
    }

    /// `edit`, and the records of the linked copies that it puts down.
    fn with_copies(&self, map: &Map, edit: Edit) -> Result<Edit, MapError> {
        let (source, mut new) = (self.piece.source(map), map.clone());
        new.apply(&edit)?;
        let (mut prefabs, mut copies) =
            (map.settings().prefabs.clone(), map.settings().copies.clone());
        for copy in self.piece.selection().copies(source) {
            let Some(own) = source.settings().prefabs.get(&copy.prefab) else { continue };
            let prefab = prefabs.get(&copy.prefab).unwrap_or(own).clone();
            prefabs.put(&copy.prefab, prefab.clone())?;
            for (number, transform) in (0..).zip(self.transforms()) {
                let placed = self.placed_copy(copy, number, transform);
                let is_twin = |it: &LinkedCopy| {
                    (&it.prefab, it.transform) == (&placed.prefab, placed.transform)
                };
                if !map.settings().copies.iter().any(is_twin) {
                    // The piece may have been taken in hand before the prefab was updated.
                    follow(&mut new, &placed, own, &prefab)?;
                    copies.put(placed)?;
                }
            }
        }
        new.apply(&Edit::default().with_prefabs(prefabs).with_copies(copies))?;
        Ok(edit_between(map, new))
    }

    fn placed_copy(&self, copy: &LinkedCopy, number: u64, transform: CellTransform) -> LinkedCopy {
        let (id, prefab) = (self.placed_id(copy.id, number), copy.prefab.clone());
        LinkedCopy { id, prefab, transform: copy.transform.then(transform) }
    }

    fn placed_id(&self, id: MarkerId, number: u64) -> MarkerId {
        if self.mode == PlaceMode::Move {
            id
        } else {
            id.derived(self.salt.derived(number).to_bits())
        }
    }

    fn transforms(&self) -> Vec<CellTransform> {
        let from = self.piece.selection().region();
        let own: Vec<_> = self.poses.iter().map(|pose| pose.transform(from)).collect();
        // No image goes where the piece already is, as when it sits on the mirror.
        let mut taken: HashSet<_> = own.iter().map(|own| own.region(from)).collect();
        taken.extend(self.is_repeat().then_some(from));
        let images = self.mirror.images();
        let images = own.iter().flat_map(|own| images.iter().map(|&image| own.then(image)));
        // The user's own come last, so that they win an overlap.
        images.filter(|image| taken.insert(image.region(from))).chain(own.clone()).collect()
    }

    fn markers(&self, map: &Map, loss: &mut Loss) -> Result<Markers, MapError> {
        let (source, selection) = (self.piece.source(map), self.piece.selection());
        let taken: Vec<_> = selection.markers(source).collect();
        let mut markers = Markers::clone(map.marker_set());
        for marker in &taken {
            if let Some(kind) = source.marker_set().kind(marker.kind()) {
                adopt_kind(&mut markers, kind)?;
            }
            if self.mode == PlaceMode::Move {
                markers.remove(marker.id());
            }
        }
        // A linked copy knows its markers by their ids.
        let mut owners = HashMap::new();
        for copy in selection.copies(source) {
            let own = prefab_of(source, copy).into_iter().flat_map(|it| it.markers().keys());
            owners.extend(own.map(|&id| (copy.counterpart(id), copy)));
        }
        let mut places: HashMap<_, _> =
            map.markers().map(|marker| ((marker.kind(), marker.region()), marker.id())).collect();
        for (copy, transform) in (0..).zip(self.transforms()) {
            // A copy that lands on a marker of its own kind is that marker, for links too.
            let (mut ids, mut new) = (HashMap::new(), Vec::new());
            for marker in &taken {
                let (id, place) = (marker.id(), (marker.kind(), transform.region(marker.region())));
                let twin = places.get(&place).filter(|_| self.mode != PlaceMode::Move);
                let own = match owners.get(&id) {
                    Some(owner) => {
                        self.placed_copy(owner, copy, transform).counterpart(owner.counterpart(id))
                    }
                    None => self.placed_id(id, copy),
                };
                ids.insert(id, twin.copied().unwrap_or(own));
                new.extend(twin.is_none().then_some((marker, place, own)));
            }
            let renamed = |id: MarkerId| {
                let stays = self.mode == PlaceMode::Move || map.marker(id).is_some();
                ids.get(&id).copied().or(stays.then_some(id))
            };
            for (marker, place, id) in new {
                places.insert(place, id);
                // A stamp's kind may have had other defaults than the map's has.
                let kind = source.marker_set().kind(marker.kind());
                let given =
                    kind.map_or_else(|| Marker::clone(marker), |kind| kind.stripped(marker));
                let placed = transform.marker(&given).with_id(id);
                let placed = placed.with_each_value(|value| value.relinked(renamed));
                let region = placed.region().intersection(map.bounds());
                loss.markers += u64::from(region != placed.region());
                if let Some(kind) = markers.kind(marker.kind()).filter(|_| !region.is_empty()) {
                    markers.put(kind.conformed(placed.with_region(region)))?;
                }
            }
        }
        Ok(markers)
    }
}

/// Air, or a tuft of grass that a tree may take the place of.
fn is_open(types: &BlockTypes, cell: Cell) -> bool {
    types.of(cell).is_none_or(is_tuft)
}
