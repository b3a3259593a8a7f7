//! Kinds of marker: what each looks like, and the typed properties that its markers have.

use std::collections::HashSet;

use glam::IVec3;

use super::block::is_plain_name;
use super::{MapError, Marker, Prop, Property, Region, Role, Value};

/// A kind of marker, such as `spawn`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkerKind {
    pub name: String,
    /// Whether its markers are boxes, not points.
    pub is_zone: bool,
    /// The editor's name for a picture. One that it does not know shows as a pin.
    pub icon: String,
    /// sRGB.
    pub color: [u8; 3],
    pub properties: Vec<Property>,
    /// The model that its markers show.
    pub prop: Option<Prop>,
    pub role: Option<Role>,
}

impl MarkerKind {
    pub const SPAWN: &str = "spawn";
    pub const CHECKPOINT: &str = "checkpoint";
    pub const GOAL: &str = "goal";
    pub const PICKUP: &str = "pickup";
    pub const KILL_ZONE: &str = "kill_zone";
    pub const FLOAT: &str = "float";
    pub const PROPERTY_LIMIT: usize = 64;

    /// A kind of point with no properties.
    pub fn new(name: impl Into<String>, icon: &str, color: [u8; 3]) -> Self {
        let (name, icon) = (name.into(), icon.to_owned());
        Self { name, is_zone: false, icon, color, properties: Vec::new(), prop: None, role: None }
    }

    pub fn with(mut self, property: Property) -> Self {
        self.properties.push(property);
        self
    }

    /// With this role, and those of its properties that the kind lacks. A key's or a switch's
    /// single links become lists.
    pub fn with_role(mut self, role: Role) -> Self {
        for own in self.properties.iter_mut().filter(|_| role.works_others()) {
            if own.default.holds_links() {
                own.default = Value::Links(Vec::new());
            }
        }
        for wanted in role.properties() {
            let serves = |own: &Property| {
                own.name == wanted.name || !wanted.has_default() && own.default == wanted.default
            };
            if !self.properties.iter().any(serves) {
                self.properties.push(wanted);
            }
        }
        Self { role: Some(role), ..self }
    }

    /// The cells whose blocks a gate or a mover takes. A gate that is a point is as high as a door.
    pub fn cells_owned_by(&self, marker: &Marker) -> Option<Region> {
        let role = self.role.filter(|role| role.owns_blocks())?;
        let is_door = role == Role::Gate && !self.is_zone;
        let door = Region::new(marker.region().min(), IVec3::new(1, 2, 1));
        Some(if is_door { door } else { marker.region() })
    }

    /// The kinds that every map has. Files leave them out, so they never change.
    pub fn builtin() -> [Self; 6] {
        [
            Self::new(Self::SPAWN, "person", [0x3e, 0xcf, 0x8e]),
            Self::new(Self::CHECKPOINT, "flag", [0x4d, 0xa8, 0xff]),
            Self::new(Self::GOAL, "trophy", [0xc0, 0x84, 0xfc]),
            Self::new(Self::PICKUP, "coin", [0xff, 0xc5, 0x3d])
                .with(Property::new("value", Value::Number(1.0))),
            Self { is_zone: true, ..Self::new(Self::KILL_ZONE, "skull", [0xff, 0x5c, 0x5c]) },
            Self::new(Self::FLOAT, "boat", [0x4f, 0xd1, 0xd9])
                .with(Property::choice("model", &["crate", "boat"]))
                .with(Property::new("density", Value::Number(0.5))),
        ]
    }

    /// Whether it has the name of a built-in kind. Such a kind can be changed, but not removed.
    pub fn is_builtin(&self) -> bool {
        Self::builtin().iter().any(|kind| kind.name == self.name)
    }

    /// A zone has no one place for a prop, and a float has its hull.
    pub fn can_have_prop(&self) -> bool {
        !self.is_zone && self.name != Self::FLOAT
    }

    pub fn property(&self, name: &str) -> Option<&Property> {
        self.properties.iter().find(|property| property.name == name)
    }

    /// `marker` as one of this kind: it keeps the values that fit, and takes defaults for the rest.
    pub fn conformed(&self, marker: Marker) -> Marker {
        let min = marker.region().min();
        let region = if self.is_zone { marker.region() } else { Region::spanning(min, min) };
        let mut new = marker.clone().without_properties().with_kind(&self.name).with_region(region);
        for property @ Property { name, default, .. } in &self.properties {
            let is_pinned = property.has_default() && marker.pinned().contains(name);
            new = match marker.property(name).and_then(|value| property.fitted(value)) {
                Some(value) if is_pinned && value == *default => new.with_given(name, value),
                kept => new.with_property(name, kept.unwrap_or_else(|| default.clone())),
            };
        }
        new
    }

    /// One of its markers, with only the values that it has been given.
    pub fn stripped(&self, marker: &Marker) -> Marker {
        let given =
            self.properties.iter().filter_map(|own| Some((&own.name, own.given_to(marker)?)));
        let bare = marker.clone().without_properties();
        given.fold(bare, |marker, (name, value)| marker.with_given(name, value.clone()))
    }

    pub(super) fn check(&self) -> Result<(), MapError> {
        let fail = |cause: String| Err(MapError::BadMarkerKind { kind: self.name.clone(), cause });
        if !is_plain_name(&self.name) {
            return fail(format!("that cannot name a kind: {}", Property::NAMES));
        } else if self.properties.len() > Self::PROPERTY_LIMIT {
            return fail(format!("a kind has at most {} properties", Self::PROPERTY_LIMIT));
        } else if self.prop.is_some() && !self.can_have_prop() {
            return fail("a zone or a float cannot have a prop".to_owned());
        } else if self.prop.as_ref().is_some_and(|prop| prop.is_solid) && self.is_builtin() {
            return fail("a built-in kind is walked into, so its prop cannot be solid".to_owned());
        } else if self.role.is_some() && self.is_builtin() {
            return fail("a built-in kind has its own rule, and takes no role".to_owned());
        } else if let Some(cause) = self.prop.as_ref().and_then(Prop::fault) {
            return fail(cause);
        }
        let mut names = HashSet::new();
        for property @ Property { name, .. } in &self.properties {
            if let Some(cause) = property.fault() {
                return fail(cause);
            } else if !names.insert(name) {
                return fail(format!("there are two properties named {name:?}"));
            }
        }
        Ok(())
    }
}
