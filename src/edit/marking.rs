//! Changes to markers and to their kinds.

use super::Effect;
use crate::map::{Edit, Map, MapError, Marker, MarkerId, MarkerKind, Markers, Value};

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

impl MarkerChange {
    pub fn new_kind(kind: MarkerKind) -> Self {
        Self::PutKind { replaces: None, kind, renames: Vec::new() }
    }

    pub(super) fn effect(&self, map: &Map) -> Result<Effect, MapError> {
        let mut markers = Markers::clone(map.marker_set());
        let mut place = None;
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
    for marker in own {
        let values = old.properties.iter().filter_map(|was| {
            let name = renames
                .iter()
                .fold(&was.name, |name, [from, to]| if from == name { to } else { name });
            let (now, value) = (kind.property(name)?, marker.property(&was.name)?);
            // A word that is gone from a list of the same length was spelt anew.
            let is_respelt = !now.accepts(value) && now.choices.len() == was.choices.len();
            let place =
                was.choices.iter().position(|word| is_respelt && value.as_text() == Some(word));
            Some((
                name.clone(),
                place.map_or(value.clone(), |place| Value::Choice(now.choices[place].clone())),
            ))
        });
        markers.put(kind.conformed(marker.clone().with_properties(values.collect())))?;
    }
    if old.name == kind.name { Ok(()) } else { markers.remove_kind(&old.name, None) }
}
