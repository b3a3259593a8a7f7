//! The typed properties that a kind of marker declares.

use std::mem::discriminant;

use super::block::is_plain_name;
use super::{Marker, Value, limits};

/// One property of a kind. Its default gives its type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Property {
    pub name: String,
    pub default: Value,
    /// The words of a choice; empty for any other type.
    pub choices: Vec<String>,
    pub limits: Limits,
}

/// What a property asks of its values, beyond their type.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Limits {
    pub is_whole: bool,
    pub min: Option<f64>,
    pub max: Option<f64>,
    /// The level check warns of a marker that has not been given a value.
    pub is_required: bool,
    /// The kinds that a link may lead to, or none for any. The level check warns of others.
    pub kinds: Vec<String>,
}

// A map holds no NaN.
impl Eq for Limits {}

impl Limits {
    pub fn between(min: f64, max: f64) -> Self {
        Self { min: Some(min), max: Some(max), ..Self::default() }
    }

    /// The allowed number that is nearest to this one.
    pub fn nearest(&self, number: f64) -> f64 {
        let (min, max) = (self.min.unwrap_or(f64::MIN), self.max.unwrap_or(f64::MAX));
        match self.is_whole {
            true => number.round().max(min.ceil()).min(max.floor()),
            false => number.max(min).min(max),
        }
    }

    pub fn allows_link_to(&self, kind: &str) -> bool {
        self.kinds.is_empty() || self.kinds.iter().any(|own| own == kind)
    }

    fn allows(&self, number: f64) -> bool {
        number.is_finite()
            && (!self.is_whole || number.fract() == 0.0)
            && self.min.is_none_or(|min| number >= min)
            && self.max.is_none_or(|max| number <= max)
    }
}

impl Property {
    pub const CHOICE_LIMIT: usize = 1024;
    pub(super) const NAMES: &str = "use 1 to 128 letters, digits or `_-.:#`";

    pub fn new(name: impl Into<String>, default: Value) -> Self {
        Self { name: name.into(), default, choices: Vec::new(), limits: Limits::default() }
    }

    /// A choice whose default is its first word.
    pub fn choice(name: impl Into<String>, words: &[&str]) -> Self {
        let choices: Vec<String> = words.iter().map(|&word| word.to_owned()).collect();
        let default = Value::Choice(choices.first().cloned().unwrap_or_default());
        Self { choices, ..Self::new(name, default) }
    }

    pub fn within(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    pub fn accepts(&self, value: &Value) -> bool {
        let is_near = |point: &glam::IVec3| {
            point.min_element() >= -limits::MAP_SIDE && point.max_element() <= limits::MAP_SIDE
        };
        discriminant(value) == discriminant(&self.default)
            && match value {
                Value::Number(number) => self.limits.allows(*number),
                Value::Choice(word) => self.choices.contains(word),
                Value::Links(ids) => {
                    ids.len() <= Value::LIST_LIMIT && value.relinked(Some) == *value
                }
                Value::Path(points) => {
                    points.len() <= Value::LIST_LIMIT && points.iter().all(is_near)
                }
                _ => true,
            }
    }

    /// The accepted value that is nearest to this one, if any is like it.
    pub fn fitted(&self, value: &Value) -> Option<Value> {
        let near = match (value, &self.default) {
            (Value::Number(number), _) => Value::Number(self.limits.nearest(*number)),
            (Value::Link(link), Value::Links(_)) => Value::Links(link.as_slice().to_vec()),
            (Value::Links(links), Value::Link(_)) => Value::Link(links.first().copied()),
            _ => value.clone(),
        };
        self.accepts(&near).then_some(near)
    }

    /// The marker's value, unless that only follows the default.
    pub fn given_to<'a>(&self, marker: &'a Marker) -> Option<&'a Value> {
        let is_own =
            |value: &&Value| **value != self.default || marker.pinned().contains(&self.name);
        marker.property(&self.name).filter(is_own)
    }

    /// Links and paths always start empty.
    pub fn has_default(&self) -> bool {
        !matches!(self.default, Value::Link(_) | Value::Links(_) | Value::Path(_))
    }

    /// What it accepts, for a message.
    pub fn expects(&self) -> String {
        let (most, reach) = (Value::LIST_LIMIT, limits::MAP_SIDE);
        match self.default {
            Value::Flag(_) => "a flag".to_owned(),
            Value::Number(_) => {
                let number =
                    if self.limits.is_whole { "a whole number" } else { "a finite number" };
                match (self.limits.min, self.limits.max) {
                    (Some(min), Some(max)) => format!("{number} from {min} to {max}"),
                    (Some(min), None) => format!("{number} from {min} up"),
                    (None, Some(max)) => format!("{number} up to {max}"),
                    (None, None) => number.to_owned(),
                }
            }
            Value::Text(_) => "a text".to_owned(),
            Value::Choice(_) => format!("one of {:?}", self.choices),
            Value::Link(_) => "a link".to_owned(),
            Value::Links(_) => format!("a list of up to {most} different markers"),
            Value::Path(_) => format!("a path of up to {most} points within {reach} blocks"),
        }
    }

    /// What is wrong with it, if anything.
    pub(super) fn fault(&self) -> Option<String> {
        let Self { name, default, choices, limits } = self;
        let mut ends = limits.min.into_iter().chain(limits.max);
        let limits_numbers = limits.is_whole || ends.clone().next().is_some();
        Some(if !is_plain_name(name) {
            format!("{name:?} cannot name a property: {}", Self::NAMES)
        } else if choices.len() > Self::CHOICE_LIMIT {
            format!("{name:?} can have at most {} choices", Self::CHOICE_LIMIT)
        } else if !ends.all(f64::is_finite) {
            format!("the range of {name:?} must be finite")
        } else if !self.accepts(default) {
            format!("the default of {name:?} must be {}", self.expects())
        } else if !default.as_links().is_empty()
            || default.as_path().is_some_and(|it| !it.is_empty())
        {
            format!("the link or path {name:?} cannot have a default")
        } else if !choices.is_empty() && !matches!(default, Value::Choice(_)) {
            format!("{name:?} lists choices, but is no choice")
        } else if limits_numbers && default.as_number().is_none() {
            format!("{name:?} has the limits of a number, but is none")
        } else if !limits.kinds.is_empty() && !default.holds_links() {
            format!("{name:?} lists kinds, but is no link")
        } else if limits.kinds.len() > limits::MARKER_KINDS
            || !limits.kinds.iter().all(|kind| is_plain_name(kind))
        {
            format!("the `kinds` of {name:?} must be names of kinds")
        } else {
            return None;
        })
    }
}
