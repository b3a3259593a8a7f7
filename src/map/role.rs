//! Roles: what the markers of a kind do in a run.

use serde::Deserialize;

use super::{Limits, Marker, Property, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Role {
    /// Is picked up. The gates that it links to then open at a touch, and its movers run.
    Key,
    /// Toggles all that it links to, or holds it for a time.
    Switch,
    /// Solid until it is opened.
    Gate,
    /// Follows a path, and carries what stands on it.
    Mover,
    /// Follows a path, and kills at a touch.
    Enemy,
    Spring,
    /// Ends the run, and leads to a spawn in another level.
    Exit,
}

/// A number that a role reads from its markers.
pub struct Dial {
    pub name: &'static str,
    default: f64,
    range: [f64; 2],
}

impl Dial {
    /// How long a switch holds. At zero it toggles.
    pub const SECONDS: Self = Self { name: "seconds", default: 0.0, range: [0.0, 600.0] };
    /// In blocks a second.
    pub const SPEED: Self = Self { name: "speed", default: 2.0, range: [0.5, 16.0] };
    /// The highest ledge that a spring throws the character onto.
    pub const HEIGHT: Self = Self { name: "height", default: 6.0, range: [1.0, 32.0] };

    /// A kind may have changed or removed the property.
    pub fn of(&self, marker: &Marker) -> f64 {
        let number = marker.property(self.name).and_then(Value::as_number);
        number.unwrap_or(self.default).clamp(self.range[0], self.range[1])
    }

    fn property(&self) -> Property {
        Property::new(self.name, Value::Number(self.default))
            .within(Limits::between(self.range[0], self.range[1]))
    }
}

impl Role {
    pub const ALL: [Self; 7] =
        [Self::Key, Self::Switch, Self::Gate, Self::Mover, Self::Enemy, Self::Spring, Self::Exit];
    /// The flag of a gate that starts open.
    pub const OPEN: &str = "open";
    /// The flag of a path that closes on itself, and is not run to and fro.
    pub const LOOP: &str = "loop";

    /// As in exported files.
    pub fn name(self) -> &'static str {
        ["key", "switch", "gate", "mover", "enemy", "spring", "exit"][self as usize]
    }

    /// The role that a kind's name speaks of, as `iron_door` does of a gate.
    pub fn suggested_for(kind: &str) -> Option<Self> {
        let role_of = |word: &str| match word.to_ascii_lowercase().as_str() {
            "key" => Some(Self::Key),
            "switch" | "lever" | "plate" | "button" => Some(Self::Switch),
            "gate" | "door" | "portcullis" => Some(Self::Gate),
            "mover" | "platform" | "lift" | "elevator" => Some(Self::Mover),
            "enemy" | "guard" | "monster" => Some(Self::Enemy),
            "spring" | "trampoline" => Some(Self::Spring),
            "exit" => Some(Self::Exit),
            _ => None,
        };
        kind.rsplit(|c: char| !c.is_alphabetic()).find_map(role_of)
    }

    /// Whether its markers work others through their links.
    pub fn works_others(self) -> bool {
        matches!(self, Self::Key | Self::Switch)
    }

    /// Whether its markers take the blocks in them out of the map. These are what links can work.
    pub fn owns_blocks(self) -> bool {
        matches!(self, Self::Gate | Self::Mover)
    }

    /// What it reads. Links and paths count under any name.
    pub fn properties(self) -> Vec<Property> {
        let opens = Property::new("opens", Value::Links(Vec::new()));
        let flag = |name| Property::new(name, Value::Flag(false));
        let path = Property::new("path", Value::Path(Vec::new()));
        match self {
            Self::Key => vec![opens],
            Self::Switch => vec![opens, Dial::SECONDS.property()],
            Self::Gate => vec![flag(Self::OPEN)],
            Self::Mover | Self::Enemy => vec![path, Dial::SPEED.property(), flag(Self::LOOP)],
            Self::Spring => vec![Dial::HEIGHT.property()],
            Self::Exit => {
                Marker::DESTINATION.map(|it| Property::new(it, Value::Text(String::new()))).into()
            }
        }
    }
}
