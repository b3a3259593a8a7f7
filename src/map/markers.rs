//! A map's markers and their kinds.
//!
//! Invariants: the built-in kinds come first; every marker has a kind, exactly that kind's
//! properties, and one cell unless the kind is a zone. Links may be broken, and a marker may lie
//! outside the map's bounds.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::IVec3;

use super::{MapError, Marker, MarkerId, MarkerKind, Prop, Region, Role, limits};

/// Clones share each marker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Markers {
    kinds: Arc<Vec<MarkerKind>>,
    by_id: BTreeMap<MarkerId, Arc<Marker>>,
    /// How many of them own blocks.
    owners: usize,
}

impl Default for Markers {
    fn default() -> Self {
        Self { kinds: Arc::new(MarkerKind::builtin().into()), by_id: BTreeMap::new(), owners: 0 }
    }
}

impl Markers {
    pub const LIMIT: usize = limits::MARKERS;
    pub const KIND_LIMIT: usize = limits::MARKER_KINDS;

    pub fn kinds(&self) -> &[MarkerKind] {
        &self.kinds
    }

    /// The same kinds, with no marker.
    pub fn only_kinds(&self) -> Self {
        Self { kinds: self.kinds.clone(), by_id: BTreeMap::new(), owners: 0 }
    }

    pub fn kind(&self, name: &str) -> Option<&MarkerKind> {
        self.kinds.iter().find(|kind| kind.name == name)
    }

    /// In the order of their ids.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Marker> + Clone {
        self.by_id.values().map(|marker| &**marker)
    }

    pub fn get(&self, id: MarkerId) -> Option<&Marker> {
        self.by_id.get(&id).map(|marker| &**marker)
    }

    pub fn is_zone(&self, marker: &Marker) -> bool {
        self.kind(marker.kind()).is_some_and(|kind| kind.is_zone)
    }

    pub fn prop_of(&self, marker: &Marker) -> Option<&Prop> {
        self.kind(marker.kind())?.prop.as_ref()
    }

    pub fn role_of(&self, marker: &Marker) -> Option<Role> {
        self.kind(marker.kind())?.role
    }

    /// The gates and movers, each with the cells whose blocks it owns.
    pub fn owners(&self) -> impl Iterator<Item = (&Marker, Region)> {
        let owners = self.iter().filter_map(|it| Some((it, self.cells_owned_by(it)?)));
        owners.take(self.owners)
    }

    /// Whether a run ends at it: a goal or an exit.
    pub fn is_finish(&self, marker: &Marker) -> bool {
        marker.kind() == MarkerKind::GOAL || self.role_of(marker) == Some(Role::Exit)
    }

    pub fn cells_owned_by(&self, marker: &Marker) -> Option<Region> {
        self.kind(marker.kind())?.cells_owned_by(marker)
    }

    /// The markers that show a prop, each with it.
    pub fn props(&self) -> impl Iterator<Item = (&Marker, &Prop)> {
        let any = self.kinds.iter().any(|kind| kind.prop.is_some());
        self.iter().take_while(move |_| any).filter_map(|it| Some((it, self.prop_of(it)?)))
    }

    /// Adds a marker, or replaces the one with its id. Absent properties take their defaults.
    pub fn put(&mut self, marker: Marker) -> Result<(), MapError> {
        let fail = |cause: String| Err(MapError::BadMarker { id: marker.id(), cause });
        let Some(kind) = self.kind(marker.kind()) else {
            return Err(MapError::UnknownMarkerKind(marker.kind().to_owned()));
        };
        for (name, value) in marker.properties() {
            match kind.property(name) {
                None => return fail(format!("a {} has no property {name:?}", kind.name)),
                Some(property) if !property.accepts(value) => {
                    return fail(format!("{name:?} must be {}", property.expects()));
                }
                Some(_) => {}
            }
        }
        let (region, reach) = (marker.region(), limits::COORDINATE);
        if region.min().min_element() < -reach || region.end().max_element() > reach {
            return fail(format!("a marker is within {reach} cells of zero"));
        } else if region.is_empty() {
            return fail("its size is at least 1 on each axis".to_owned());
        } else if !kind.is_zone && region.size() != IVec3::ONE {
            return fail(format!("a {} is a point, and has no size", kind.name));
        } else if self.by_id.len() >= Self::LIMIT && !self.by_id.contains_key(&marker.id()) {
            return Err(MapError::TooManyMarkers);
        }
        let was_owner = self.get(marker.id()).and_then(|old| self.cells_owned_by(old)).is_some();
        let owners = self.owners - usize::from(was_owner) + count_owners(kind, [&marker])?;
        let marker = kind.conformed(marker);
        self.owners = within_owner_limit(owners)?;
        self.by_id.insert(marker.id(), Arc::new(marker));
        Ok(())
    }

    /// Links to it stay, broken, for the level check to find.
    pub fn remove(&mut self, id: MarkerId) -> Option<Marker> {
        let marker = Arc::unwrap_or_clone(self.by_id.remove(&id)?);
        self.owners -= usize::from(self.cells_owned_by(&marker).is_some());
        Some(marker)
    }

    /// Adds a kind, or changes the one with its name and brings that kind's markers in line: a
    /// value that they were not given follows the new default.
    pub fn put_kind(&mut self, kind: MarkerKind) -> Result<(), MapError> {
        kind.check()?;
        let place = self.kinds.iter().position(|old| old.name == kind.name);
        if place.is_none() && self.kinds.len() >= Self::KIND_LIMIT {
            return Err(MapError::TooManyMarkerKinds);
        }
        self.convert(&kind.name, &kind)?;
        let kinds = Arc::make_mut(&mut self.kinds);
        match place {
            Some(place) => kinds[place] = kind,
            None => kinds.push(kind),
        }
        Ok(())
    }

    /// Removes a kind. Its markers become `replacement`s, or go with it.
    pub fn remove_kind(&mut self, name: &str, replacement: Option<&str>) -> Result<(), MapError> {
        let find = |name: &str| {
            self.kind(name).cloned().ok_or_else(|| MapError::UnknownMarkerKind(name.to_owned()))
        };
        if find(name)?.is_builtin() {
            let cause = "a built-in kind cannot be removed".to_owned();
            return Err(MapError::BadMarkerKind { kind: name.to_owned(), cause });
        }
        if let Some(replacement) = replacement {
            self.convert(name, &find(replacement)?)?;
        }
        let left: Vec<_> = self.iter().filter(|it| it.kind() == name).map(Marker::id).collect();
        left.into_iter().for_each(|id| _ = self.remove(id));
        Arc::make_mut(&mut self.kinds).retain(|kind| kind.name != name);
        Ok(())
    }

    /// About how much memory a clone takes.
    pub(super) fn bytes(&self) -> usize {
        512 + 32 * self.by_id.len()
    }

    fn convert(&mut self, from: &str, to: &MarkerKind) -> Result<(), MapError> {
        let Some(from) = self.kind(from) else { return Ok(()) };
        let old = self.iter().filter(|marker| marker.kind() == from.name);
        let new: Vec<_> = old.clone().map(|marker| to.conformed(from.stripped(marker))).collect();
        let owners = self.owners - count_owners(from, old)? + count_owners(to, &new)?;
        self.owners = within_owner_limit(owners)?;
        self.by_id.extend(new.into_iter().map(|marker| (marker.id(), Arc::new(marker))));
        Ok(())
    }
}

/// How many of these markers own blocks, unless one would own too many.
fn count_owners<'a>(
    kind: &MarkerKind,
    markers: impl IntoIterator<Item = &'a Marker>,
) -> Result<usize, MapError> {
    markers.into_iter().try_fold(0, |count, marker| match kind.cells_owned_by(marker) {
        Some(cells) if cells.volume() > limits::OWNED_CELLS => {
            let cause = format!("a gate or a mover covers at most {} cells", limits::OWNED_CELLS);
            Err(MapError::BadMarker { id: marker.id(), cause })
        }
        cells => Ok(count + usize::from(cells.is_some())),
    })
}

fn within_owner_limit(owners: usize) -> Result<usize, MapError> {
    if owners <= limits::OWNERS { Ok(owners) } else { Err(MapError::TooManyOwners) }
}
