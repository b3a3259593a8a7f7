//! Markers: the places in a level that a game acts on.

use std::collections::{BTreeMap, BTreeSet};

use glam::{IVec3, Quat, Vec3};

use super::{Facing, MarkerId, Region, Value, Yaw};

/// A point with a facing, such as a spawn, or a box, such as a kill zone.
///
/// ```no_run
/// let map = voxpad::Map::load("assets/castle.voxpad.ron")?;
/// for coin in map.markers().filter(|marker| marker.kind() == "pickup") {
///     let worth = coin.property("value").and_then(voxpad::Value::as_number);
///     println!("{worth:?} at {}", coin.position());
/// }
/// # Ok::<(), voxpad::LoadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marker {
    id: MarkerId,
    kind: String,
    name: String,
    region: Region,
    yaw: Yaw,
    properties: BTreeMap<String, Value>,
    /// The properties that were given the very value that is their default, and so do not follow it.
    pinned: BTreeSet<String>,
}

impl Marker {
    /// What links refer to it by.
    pub fn id(&self) -> MarkerId {
        self.id
    }

    /// The name of its kind: `spawn`, `checkpoint`, `goal`, `pickup`, `kill_zone`, `float`, or one
    /// of the builder's own.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// The name that the builder gave it, which may be empty and need not be unique.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The cells that it covers: one, unless it is a zone.
    pub fn region(&self) -> Region {
        self.region
    }

    /// The middle of the bottom of its region, where a character's feet go.
    pub fn position(&self) -> Vec3 {
        let (min, end) = (self.region.min().as_vec3(), self.region.end().as_vec3());
        min.midpoint(end).with_y(min.y)
    }

    /// The way that it looks, to the nearest quarter turn.
    pub fn facing(&self) -> Facing {
        self.yaw.nearest_facing()
    }

    /// The turn that takes −Z, which is forward in Bevy and Godot, to exactly the way that it looks.
    pub fn rotation(&self) -> Quat {
        self.yaw.rotation()
    }

    /// The value of one of its kind's properties.
    pub fn property(&self, name: &str) -> Option<&Value> {
        self.properties.get(name)
    }

    /// Every property, in the order of their names.
    pub fn properties(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.properties.iter().map(|(name, value)| (name.as_str(), value))
    }
}

#[doc(hidden)]
impl Marker {
    /// The properties of an exit.
    pub const DESTINATION: [&str; 2] = ["level", "spawn"];

    /// A marker of one cell that faces north. Adding it to a map fills in its properties.
    pub fn new(id: MarkerId, kind: impl Into<String>, cell: IVec3) -> Self {
        Self {
            id,
            kind: kind.into(),
            name: String::new(),
            region: Region::spanning(cell, cell),
            yaw: Yaw::default(),
            properties: BTreeMap::new(),
            pinned: BTreeSet::new(),
        }
    }

    pub fn with_id(self, id: MarkerId) -> Self {
        Self { id, ..self }
    }

    pub fn with_kind(self, kind: impl Into<String>) -> Self {
        Self { kind: kind.into(), ..self }
    }

    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub fn with_region(self, region: Region) -> Self {
        Self { region, ..self }
    }

    pub fn with_facing(self, facing: Facing) -> Self {
        self.with_yaw(facing.into())
    }

    pub fn yaw(&self) -> Yaw {
        self.yaw
    }

    pub fn with_yaw(self, yaw: Yaw) -> Self {
        Self { yaw, ..self }
    }

    pub fn with_property(mut self, name: impl Into<String>, value: Value) -> Self {
        self.properties.insert(name.into(), value);
        self
    }

    /// As `with_property`, but the value stays the marker's own even if it is the default.
    pub fn with_given(mut self, name: impl Into<String>, value: Value) -> Self {
        let name = name.into();
        self.pinned.insert(name.clone());
        self.with_property(name, value)
    }

    /// In a map, it then follows its kind's default.
    pub fn without_property(mut self, name: &str) -> Self {
        self.properties.remove(name);
        self.pinned.remove(name);
        self
    }

    pub fn without_properties(self) -> Self {
        Self { properties: BTreeMap::new(), pinned: BTreeSet::new(), ..self }
    }

    pub fn pinned(&self) -> &BTreeSet<String> {
        &self.pinned
    }

    /// The links that are set, by property. A list gives each of its own.
    pub fn links(&self) -> impl Iterator<Item = (&str, MarkerId)> {
        self.properties()
            .flat_map(|(name, value)| value.as_links().iter().map(move |&id| (name, id)))
    }

    /// Its first path, with that property's name.
    pub fn path(&self) -> Option<(&str, &[IVec3])> {
        self.properties().find_map(|(name, value)| Some((name, value.as_path()?)))
    }

    /// The names of the level and of the spawn that it leads to as an exit. Either may be empty.
    pub fn destination(&self) -> [&str; 2] {
        Self::DESTINATION.map(|name| self.property(name).and_then(Value::as_text).unwrap_or(""))
    }

    pub fn with_each_value(mut self, new: impl Fn(&Value) -> Value) -> Self {
        self.properties.values_mut().for_each(|value| *value = new(value));
        self
    }
}
