//! Changes to markers and to their kinds.

use std::mem::discriminant;

use super::Effect;
use crate::map::{Edit, Map, MapError, Marker, MarkerId, MarkerKind, Markers};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MarkerChange {
    /// Adds markers, or replaces those with their ids.
    Put(Vec<Marker>),
    Remove(MarkerId),
    /// A new kind, or a new name and definition for the kind that it `replaces`.
    PutKind {
        replaces: Option<String>,
        kind: MarkerKind,
    },
    /// Its markers become `successor`s, or go with it.
    RemoveKind {
        name: String,
        successor: Option<String>,
    },
}

impl MarkerChange {
    pub(super) fn effect(&self, map: &Map) -> Result<Effect, MapError> {
        let mut markers = Markers::clone(map.marker_set());
        let mut place = None;
        match self {
            Self::Put(list) => {
                list.iter().try_for_each(|marker| markers.put(marker.clone()))?;
                place = list.first().map(Marker::region);
            }
            Self::Remove(id) => place = markers.remove(*id).map(|marker| marker.region()),
            Self::PutKind { replaces, kind } => put_kind(&mut markers, replaces.as_deref(), kind)?,
            Self::RemoveKind { name, successor } => {
                markers.remove_kind(name, successor.as_deref())?
            }
        }
        let edit = Edit::default().with_markers(markers);
        Ok(match place {
            Some(region) => Effect::within(edit, region),
            None => Effect::of(edit),
        })
    }

    pub(super) fn label(&self) -> &'static str {
        match self {
            Self::Put(list) if list.len() > 1 => "markers",
            Self::Put(_) => "marker",
            Self::Remove(_) => "delete marker",
            Self::PutKind { .. } => "marker kind",
            Self::RemoveKind { .. } => "delete marker kind",
        }
    }
}

fn put_kind(
    markers: &mut Markers,
    replaces: Option<&str>,
    kind: &MarkerKind,
) -> Result<(), MapError> {
    if replaces != Some(&kind.name) && markers.kind(&kind.name).is_some() {
        let cause = "the map already has a kind of that name".to_owned();
        return Err(MapError::BadMarkerKind { kind: kind.name.clone(), cause });
    }
    let Some(old) = replaces.and_then(|name| markers.kind(name)).cloned() else {
        return markers.put_kind(kind.clone());
    };
    // A property that is gone, and a new one of its type, are taken for a change of name.
    let mut gone: Vec<_> =
        old.properties.iter().filter(|own| kind.property(&own.name).is_none()).collect();
    let mut renamed = Vec::new();
    for new in kind.properties.iter().filter(|new| old.property(&new.name).is_none()) {
        let alike =
            gone.iter().position(|own| discriminant(&own.default) == discriminant(&new.default));
        renamed.extend(alike.map(|index| (&gone.remove(index).name, &new.name)));
    }
    let own: Vec<_> = markers.iter().filter(|marker| marker.kind() == old.name).cloned().collect();
    markers.put_kind(kind.clone())?;
    for mut marker in own {
        for &(from, to) in &renamed {
            if let Some(value) = marker.property(from).cloned() {
                marker = marker.with_property(to, value);
            }
        }
        markers.put(kind.conformed(marker))?;
    }
    if old.name == kind.name { Ok(()) } else { markers.remove_kind(&old.name, None) }
}
