//! Changes to markers and to their kinds.

use std::collections::BTreeMap;

use super::Effect;
use super::rename_record::settings_after;
use crate::format::closest;
use crate::map::{
    Edit, Map, MapError, Marker, MarkerId, MarkerKind, Markers, Property, Rename, Value,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MarkerChange {
    /// Adds markers, or replaces those with their ids.
    Put(Vec<Marker>),
    Remove(MarkerId),
    /// A new kind, or a new name and definition for the kind that it `replaces`.
    PutKind {
        replaces: Option<String>,
        kind: MarkerKind,
        /// Properties that have a new name, the old one first. Markers keep their values.
        renames: Vec<[String; 2]>,
    },
    /// Its markers become `successor`s, or go with it.
    RemoveKind {
        name: String,
        successor: Option<String>,
    },
}

/// Something that a marker loses when its kind is changed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reset {
    /// The word `old` is gone from a choice, and `new` takes its place.
    Word { property: String, old: String, new: String },
    /// The marker was given a value, and the property goes, or no longer takes that value.
    Value { property: String },
    /// A zone of several cells becomes a point.
    Size,
}

impl MarkerChange {
    pub fn new_kind(kind: MarkerKind) -> Self {
        Self::PutKind { replaces: None, kind, renames: Vec::new() }
    }

    /// What a change to a kind would take from its markers, and from how many. If there is
    /// anything, the user should be asked first.
    pub fn resets(&self, markers: &Markers) -> BTreeMap<Reset, u64> {
        let mut resets = BTreeMap::new();
        let Self::PutKind { replaces: Some(name), kind, renames } = self else { return resets };
        let Some(old) = markers.kind(name) else { return resets };
        let transfers = Transfer::all(old, kind, renames);
        for marker in markers.iter().filter(|marker| marker.kind() == name) {
            let size = (!kind.is_zone && marker.region().volume() > 1).then_some(Reset::Size);
            for reset in transfers.iter().filter_map(|own| own.reset(marker)).chain(size) {
                *resets.entry(reset).or_default() += 1;
            }
        }
        resets
    }

    pub(crate) fn effect(&self, map: &Map) -> Result<Effect, MapError> {
        let mut markers = Markers::clone(map.marker_set());
        let (mut place, renamed) = (None, self.renames(&markers));
        match self {
            Self::Put(list) => {
                list.iter().try_for_each(|marker| markers.put(marker.clone()))?;
                place = list.first().map(Marker::region);
            }
            Self::Remove(id) => place = markers.remove(*id).map(|marker| marker.region()),
            Self::PutKind { replaces, kind, renames } => {
                put_kind(&mut markers, replaces.as_deref(), kind, renames)?
            }
            Self::RemoveKind { name, successor } => {
                markers.remove_kind(name, successor.as_deref())?
            }
        }
        let mut edit = Edit::default().with_markers(markers);
        if !renamed.is_empty() {
            edit = edit.with_settings(settings_after(map, &renamed)?);
        }
        Ok(match place {
            Some(region) => Effect::within(edit, region),
            None => Effect::of(edit),
        })
    }

    /// What it renames and deletes, in an order in which another level can follow.
    fn renames(&self, markers: &Markers) -> Vec<Rename> {
        let (old, new, renames) = match self {
            Self::PutKind { replaces: Some(name), kind, renames } => {
                (markers.kind(name), kind, renames)
            }
            Self::RemoveKind { name, successor } => {
                return vec![Rename::DeleteKind(
                    name.clone(),
                    successor.clone().unwrap_or_default(),
                )];
            }
            _ => return Vec::new(),
        };
        let Some(old) = old else { return Vec::new() };
        let (mut list, mut kept, kind) = (Vec::new(), Vec::new(), || new.name.clone());
        list.extend((old.name != new.name).then(|| Rename::Kind(old.name.clone(), kind())));
        for Transfer { was, now, .. } in Transfer::all(old, new, renames) {
            match now {
                Some(_) => kept.push(&was.name),
                None => list.push(Rename::DeleteProperty(kind(), was.name.clone())),
            }
        }
        for [from, to] in renames.iter().filter(|[from, to]| from != to) {
            if let Some(name) = kept.iter_mut().find(|name| **name == from) {
                *name = to;
                list.push(Rename::Property(kind(), from.clone(), to.clone()));
            }
        }
        list
    }

    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Put(list) if list.len() > 1 => "markers",
            Self::Put(_) => "marker",
            Self::Remove(_) => "delete-marker",
            Self::PutKind { .. } => "marker-kind",
            Self::RemoveKind { .. } => "delete-marker-kind",
        }
    }
}

fn put_kind(
    markers: &mut Markers,
    replaces: Option<&str>,
    kind: &MarkerKind,
    renames: &[[String; 2]],
) -> Result<(), MapError> {
    if replaces != Some(&kind.name) && markers.kind(&kind.name).is_some() {
        let cause = "the map already has a kind of that name".to_owned();
        return Err(MapError::BadMarkerKind { kind: kind.name.clone(), cause });
    }
    let Some(old) = replaces.and_then(|name| markers.kind(name)).cloned() else {
        return markers.put_kind(kind.clone());
    };
    let own: Vec<_> = markers.iter().filter(|marker| marker.kind() == old.name).cloned().collect();
    markers.put_kind(kind.clone())?;
    let transfers = Transfer::all(&old, kind, renames);
    for marker in own {
        let given = transfers.iter().filter(|own| own.was.given_to(&marker).is_some());
        let values = given.filter_map(|own| Some((&own.now?.name, own.value_for(&marker)?)));
        let bare = marker.clone().without_properties();
        let new = values.fold(bare, |marker, (name, value)| marker.with_given(name, value));
        markers.put(kind.conformed(new))?;
    }
    if old.name == kind.name {
        return Ok(());
    }
    markers.remove_kind(&old.name, None)?;
    follow_rename(markers, &old.name, &kind.name)
}

/// Links that are limited to a kind stay so when it is renamed.
fn follow_rename(markers: &mut Markers, old: &str, new: &str) -> Result<(), MapError> {
    for mut kind in markers.kinds().to_vec() {
        let names = kind.properties.iter_mut().flat_map(|own| &mut own.limits.kinds);
        if names.filter(|name| *name == old).map(|name| new.clone_into(name)).count() > 0 {
            markers.put_kind(kind)?;
        }
    }
    Ok(())
}

/// What becomes of one of a kind's properties.
struct Transfer<'a> {
    was: &'a Property,
    now: Option<&'a Property>,
    /// Words whose spelling was mended, the old one first.
    respelt: Vec<[&'a str; 2]>,
}

impl<'a> Transfer<'a> {
    fn all(old: &'a MarkerKind, new: &'a MarkerKind, renames: &'a [[String; 2]]) -> Vec<Self> {
        let transfer = |was: &'a Property| {
            // A property whose name another has taken was removed before that.
            let name = renames.iter().try_fold(&was.name, |name, [from, to]| {
                if from == name { Some(to) } else { (to != name).then_some(name) }
            });
            let now = name.and_then(|name| new.property(name));
            let respelt = now.map_or_else(Vec::new, |now| respelt(&was.choices, &now.choices));
            Self { was, now, respelt }
        };
        old.properties.iter().map(transfer).collect()
    }

    /// The marker's value afterwards, if it stays.
    fn value_for(&self, marker: &Marker) -> Option<Value> {
        let (now, value) = (self.now?, marker.property(&self.was.name)?);
        match self.respelt.iter().find(|[old, _]| value.as_text() == Some(old)) {
            Some(&[_, new]) => Some(Value::Choice(new.to_owned())),
            None => now.fitted(value),
        }
    }

    fn reset(&self, marker: &Marker) -> Option<Reset> {
        let property = || self.now.unwrap_or(self.was).name.clone();
        let new = self.value_for(marker).or_else(|| Some(self.now?.default.clone()));
        match (marker.property(&self.was.name)?, new) {
            (old, Some(new)) if *old == new => None,
            (old, Some(new)) if old.holds_links() && old.as_links() == new.as_links() => None,
            (Value::Choice(old), Some(Value::Choice(new))) => {
                Some(Reset::Word { property: property(), old: old.clone(), new })
            }
            _ => self.was.given_to(marker).map(|_| Reset::Value { property: property() }),
        }
    }
}

/// Words that were mended where they stood, as `potoin` to `potion`: the old one is gone, and the
/// new one is both new and nearly the same.
fn respelt<'a>(was: &'a [String], now: &'a [String]) -> Vec<[&'a str; 2]> {
    let is_mended = |&(old, new): &(&String, &String)| {
        !now.contains(old) && !was.contains(new) && closest(old, [new.as_str()]).is_some()
    };
    was.iter().zip(now).filter(is_mended).map(|(old, new)| [old.as_str(), new.as_str()]).collect()
}
