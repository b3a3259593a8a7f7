//! Markers as nodes, each with a name of its own and the rest in its extras.

use std::collections::{BTreeMap, HashMap, HashSet};

use gltf_json::scene::UnitQuaternion;
use gltf_json::{Extras, Index, Node};
use serde::Serialize;

use super::container::{Container, extras};
use crate::format::ExportError;
use crate::format::exchange::json::{Xyz, facing_name, link_list, path_points};
use crate::map::{Map, Marker, Role, Value};

/// Godot's importer removes or replaces a node whose name ends in `_` or `-` and one of these.
const GODOT_SUFFIXES: [&str; 11] = [
    "noimp",
    "col",
    "convcol",
    "colonly",
    "convcolonly",
    "occ",
    "occonly",
    "navmesh",
    "vehicle",
    "wheel",
    "rigid",
];

/// Of a node's name, which is held several times over. The extras have all of a marker's.
const MOST_NAME_BYTES: usize = 1024;

#[derive(Serialize)]
struct MarkerExtras<'a> {
    kind: &'a str,
    id: String,
    name: &'a str,
    facing: &'static str,
    zone: bool,
    cell: Xyz<i32>,
    size: Xyz<i32>,
    properties: BTreeMap<&'a str, serde_json::Value>,
    links: BTreeMap<&'a str, String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    link_lists: BTreeMap<&'a str, Vec<String>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    paths: BTreeMap<&'a str, Vec<Xyz<i32>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prop_box: Option<[Xyz<f32>; 2]>,
}

/// Adds a node for each marker, in the map's order, with no extras yet.
pub fn add(glb: &mut Container, map: &Map) -> Vec<Index<Node>> {
    let mut names = Names::default();
    let node = |marker: &Marker| {
        glb.root.push(Node {
            name: Some(names.unused(harmless_name(marker))),
            translation: Some(marker.position().to_array()),
            rotation: Some(UnitQuaternion(marker.rotation().to_array())),
            ..Node::default()
        })
    };
    map.markers().map(node).collect()
}

pub fn extras_of(map: &Map, marker: &Marker) -> Result<Extras, ExportError> {
    extras(MarkerExtras {
        kind: marker.kind(),
        id: marker.id().to_string(),
        name: marker.name(),
        facing: facing_name(marker.facing()),
        zone: map.marker_set().is_zone(marker),
        cell: marker.region().min().into(),
        size: marker.region().size().into(),
        properties: plain_values(marker.properties()),
        links: by_name(marker.properties(), |value| Some(value.as_link()?.to_string())),
        link_lists: by_name(marker.properties(), link_list),
        paths: by_name(marker.properties(), path_points),
        role: map.marker_set().role_of(marker).map(Role::name),
        prop_box: map.prop_box(marker).map(|ends| ends.map(Xyz::from)),
    })
}

pub fn plain_values<'a>(
    properties: impl Iterator<Item = (&'a str, &'a Value)>,
) -> BTreeMap<&'a str, serde_json::Value> {
    by_name(properties, json)
}

fn by_name<'a, T>(
    properties: impl Iterator<Item = (&'a str, &'a Value)>,
    read: impl Fn(&Value) -> Option<T>,
) -> BTreeMap<&'a str, T> {
    properties.filter_map(|(name, value)| Some((name, read(value)?))).collect()
}

fn json(value: &Value) -> Option<serde_json::Value> {
    match value {
        Value::Flag(flag) => Some((*flag).into()),
        Value::Number(number) => Some((*number).into()),
        Value::Text(text) | Value::Choice(text) => Some(text.as_str().into()),
        Value::Link(_) | Value::Links(_) | Value::Path(_) => None,
    }
}

/// The builder's name for it, or else its kind, such that Godot takes it for no instruction.
fn harmless_name(marker: &Marker) -> String {
    let name = if marker.name().trim().is_empty() { marker.kind() } else { marker.name() };
    // After a `$`, the words count anywhere in a name.
    let name = name[..name.floor_char_boundary(MOST_NAME_BYTES)].replace('$', "_");
    let stem = name.trim_end_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    let last_word = stem.rsplit_once(|c: char| !c.is_alphanumeric()).map(|(_, word)| word);
    if last_word.is_some_and(|word| GODOT_SUFFIXES.contains(&word)) {
        name + "_marker"
    } else {
        name
    }
}

#[derive(Default)]
struct Names {
    taken: HashSet<String>,
    last_numbers: HashMap<String, usize>,
}

impl Names {
    /// `wanted`, then `wanted_2`, and so on.
    fn unused(&mut self, wanted: String) -> String {
        let number = self.last_numbers.entry(wanted.clone()).or_insert(1);
        let mut name = wanted.clone();
        while !self.taken.insert(name.clone()) {
            *number += 1;
            name = format!("{wanted}_{number}");
        }
        name
    }
}
