//! Makes a map follow renames that were made elsewhere. A name that it lacks is passed over.

use super::rename_record::settings_after;
use super::{MarkerChange, TypeChange};
use crate::map::{Edit, Map, MapError, Marker, MarkerKind, Rename, Renames, Role, Value};

/// The entries of `list` beyond those that `other` has too, in order.
pub fn renames_beyond<'a>(list: &'a [Rename], other: &[Rename]) -> Vec<&'a Rename> {
    let common = list.iter().zip(other).take_while(|(a, b)| a == b).count();
    let mut unmatched: Vec<_> = other[common..].iter().collect();
    let is_new = |rename: &&Rename| {
        let twin = unmatched.iter().position(|it| it == rename);
        twin.map(|index| unmatched.remove(index)).is_none()
    };
    list[common..].iter().filter(is_new).collect()
}

/// `map` with exactly these renames: it takes back those that only it has, and makes the rest.
pub fn caught_up(map: &Map, wanted: &Renames) -> Result<Map, MapError> {
    let (own, mut map) = (map.settings().renames.clone().unwrap_or_default(), map.clone());
    for rename in renames_beyond(&own, wanted).into_iter().rev().filter_map(Rename::inverse) {
        make_rename(&mut map, &rename)?;
    }
    for rename in renames_beyond(wanted, &own) {
        make_rename(&mut map, rename)?;
    }
    map.apply(&Edit::default().with_renames(Some(wanted.clone())))?;
    Ok(map)
}

/// It leaves the map's own list of renames as it is.
pub fn make_rename(map: &mut Map, rename: &Rename) -> Result<(), MapError> {
    let list = map.settings().renames.clone();
    let edit = match (type_change(map, rename), marker_change(map, rename)) {
        (Some(change), _) => change.effect(map)?.edit,
        (_, Some(change)) => change.effect(map)?.edit,
        _ => Edit::default().with_settings(settings_after(map, std::slice::from_ref(rename))?),
    };
    map.apply(&edit)?;
    map.apply(&Edit::default().with_renames(list)).map(drop)
}

/// A successor that the map lacks is the old type under the new name, until the project defines it.
fn type_change(map: &Map, rename: &Rename) -> Option<TypeChange> {
    let (Rename::Block(old, new) | Rename::DeleteBlock(old, new)) = rename else { return None };
    let (id, successor) = (map.types().find(old).filter(|_| old != new)?, map.types().find(new));
    if successor.is_some() || new.is_empty() || new == "air" {
        return Some(TypeChange::Remove { id, successor });
    }
    let block = Box::new(map.types().get(id)?.clone().with_name(new));
    Some(TypeChange::Put { replaces: Some(id), block })
}

fn marker_change(map: &Map, rename: &Rename) -> Option<MarkerChange> {
    let markers = map.marker_set();
    let put = |old: &String, kind, renames| MarkerChange::PutKind {
        replaces: Some(old.clone()),
        kind,
        renames,
    };
    Some(match rename {
        Rename::Kind(old, new) | Rename::DeleteKind(old, new) => {
            let kind = markers.kind(old).filter(|_| old != new)?;
            if new.is_empty() || markers.kind(new).is_some() {
                let successor = Some(new.clone()).filter(|name| !name.is_empty());
                return Some(MarkerChange::RemoveKind { name: old.clone(), successor });
            }
            put(old, MarkerKind { name: new.clone(), ..kind.clone() }, Vec::new())
        }
        Rename::Property(name, old, new) => {
            let mut kind = markers.kind(name)?.clone();
            kind.properties.retain(|own| own.name != *new);
            kind.properties.iter_mut().find(|own| own.name == *old)?.name.clone_from(new);
            put(name, kind, vec![[old.clone(), new.clone()]])
        }
        Rename::DeleteProperty(name, old) => {
            let mut kind = markers.kind(name)?.clone();
            kind.properties.retain(|own| own.name != *old);
            put(name, kind, Vec::new())
        }
        Rename::Level(old, new) => {
            let leads_there = |it: &&Marker| {
                markers.role_of(it) == Some(Role::Exit) && it.destination()[0] == old
            };
            let [level, _] = Marker::DESTINATION;
            let moved = |it: &Marker| it.clone().with_property(level, Value::Text(new.clone()));
            MarkerChange::Put(markers.iter().filter(leads_there).map(moved).collect())
        }
        _ => return None,
    })
}
