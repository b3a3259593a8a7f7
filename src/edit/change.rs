//! Everything that can be done to a map as one undo step.

use std::sync::Arc;

use super::difference::edit_between;
use super::merge::{Conflict, Incoming, merge};
use super::{
    ChangeKind, Construction, EditError, Effect, MarkerChange, Mirror, Mode, PlaceMode, Placement,
    Plan, PrefabChange, Sculpt, Selection, SelectionChange, TypeChange, resize,
};
use crate::map::{Edit, Map, Region, Sea, Terrain, TimeOfDay};
use crate::terrain;
use crate::workers::Progress;

/// It says what to do without looking at the map, so it is cheap to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Blocks(Plan, Mirror),
    Build(Construction, Mirror),
    Place(Placement),
    Selected(Selection, SelectionChange),
    Sculpt(Sculpt),
    Markers(MarkerChange),
    Types(TypeChange),
    /// Land that the map has settings for fills what is new.
    Resize(Region),
    Refill(Region, Terrain),
    Time(TimeOfDay),
    Sea(Option<Sea>),
    /// The settings alone: no block changes.
    Terrain(Option<Terrain>),
    Prefab(PrefabChange),
    /// Takes in another version of the map. These conflicts go its way.
    Merge(Arc<Incoming>, Vec<Conflict>),
    /// An edit that was worked out elsewhere, and the name of its kind.
    Ready(Arc<Edit>, &'static str),
}

impl From<Plan> for Change {
    fn from(plan: Plan) -> Self {
        Self::Blocks(plan, Mirror::default())
    }
}

impl Change {
    /// The kinds that can take long report to `progress`. Once that is cancelled, they may be partial.
    pub fn effect(&self, map: &Map, progress: &Progress) -> Result<Effect, EditError> {
        Ok(match self {
            Self::Blocks(plan, mirror) => {
                let (edit, region) = plan.edit(map, *mirror, progress);
                Effect::within(edit, region)
            }
            Self::Build(part, mirror) => part.effect(map, *mirror, progress)?,
            Self::Place(placement) => placement.effect(map, progress)?,
            Self::Selected(selection, change) => change.effect(selection, map, progress),
            Self::Sculpt(sculpt) => sculpt.effect(map)?,
            Self::Markers(change) => change.effect(map)?,
            Self::Types(change) => change.effect(map)?,
            Self::Resize(bounds) => resize::effect(map, *bounds, progress)?,
            Self::Refill(region, land) => {
                Effect::within(terrain::refill(map, land, *region, progress)?, *region)
            }
            Self::Time(time) => Effect::of(Edit::of_time(*time)),
            Self::Sea(sea) => Effect::of(Edit::default().with_sea(sea.clone())),
            Self::Terrain(terrain) => Effect::of(Edit::default().with_terrain(*terrain)),
            Self::Prefab(change) => change.effect(map)?,
            Self::Merge(incoming, conceded) => {
                let Incoming { base, theirs } = &**incoming;
                let merged = merge(base.as_ref(), map, theirs, &|it| conceded.contains(it))?;
                Effect::of(edit_between(map, merged.result))
            }
            Self::Ready(edit, _) => Effect::of(Edit::clone(edit)),
        })
    }

    /// The most cells that it can look at, for choosing a thread.
    pub fn most_cells(&self, bounds: Region) -> u64 {
        match self {
            Self::Blocks(plan, mirror) => plan.most_cells(bounds) * mirror.images().len() as u64,
            Self::Build(part, mirror) => part.most_cells(bounds) * mirror.images().len() as u64,
            Self::Place(placement) => placement.most_cells(),
            Self::Selected(selection, _) => selection.region().volume(),
            Self::Refill(..) => bounds.volume(),
            Self::Sculpt(sculpt) => sculpt.most_cells(bounds),
            Self::Types(TypeChange::Put { replaces: None, .. } | TypeChange::Tiles(_)) => 0,
            Self::Prefab(PrefabChange::Make { selection, .. }) => selection.region().volume(),
            Self::Types(_) | Self::Prefab(_) | Self::Merge(..) => bounds.volume(),
            Self::Resize(new) => bounds.volume().max(new.volume()),
            Self::Markers(_) | Self::Time(_) | Self::Sea(_) | Self::Terrain(_) => 0,
            Self::Ready(edit, _) => edit.cell_count(),
        }
    }

    pub fn kind(&self) -> ChangeKind {
        let name = match self {
            Self::Blocks(plan, _) => return ChangeKind::new(plan.target.name(), plan.brush.mode),
            Self::Build(part, _) => part.name(),
            Self::Place(placement) => match placement.mode {
                PlaceMode::Move => return ChangeKind::MOVE,
                PlaceMode::Scatter => "scatter",
                _ if placement.poses.len() > 1 => "repeat",
                PlaceMode::Paste | PlaceMode::Carve => "paste",
            },
            Self::Selected(_, change) => change.name(),
            Self::Sculpt(sculpt) => sculpt.name(),
            Self::Markers(change) => change.name(),
            Self::Types(change) => change.name(),
            Self::Prefab(change) => change.name(),
            Self::Merge(..) => "merge",
            Self::Resize(_) => "resize",
            Self::Refill(..) => "terrain",
            Self::Time(_) => "time-of-day",
            Self::Sea(_) => "sea",
            Self::Terrain(_) => "surroundings",
            Self::Ready(_, name) => name,
        };
        ChangeKind::new(name, Mode::Add)
    }
}
