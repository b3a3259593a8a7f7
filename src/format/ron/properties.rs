//! The `properties` of a marker kind, and their values in a marker.

use std::fmt::{self, Display};

use glam::IVec3;
use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};

use super::literals::{string, strings, triple};
use super::section::Append;
use crate::format::error::{did_you_mean, quoted};
use crate::map::{Limits, MarkerId, MarkerKind, Property, Value};

/// `{ "name": …, … }`, in order and with any duplicates.
pub struct Properties<T>(pub Vec<(String, T)>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Properties<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (mut entries, limit) = (Vec::new(), MarkerKind::PROPERTY_LIMIT);
        let too_many = &format_args!("a marker has at most {limit} properties");
        Append { entries: &mut entries, limit, too_many }.deserialize(deserializer)?;
        Ok(Self(entries))
    }
}

/// A property's type and default, in a kind.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum DeclaredProperty {
    Flag(bool),
    Number(f64),
    Text(String),
    Choice { default: Option<String>, choices: Vec<String> },
    Link,
    Links,
    Path,
}

impl DeclaredProperty {
    pub fn property(&self, name: &str) -> Property {
        match self {
            Self::Flag(flag) => Property::new(name, Value::Flag(*flag)),
            Self::Number(number) => Property::new(name, Value::Number(*number)),
            Self::Text(text) => Property::new(name, Value::Text(text.clone())),
            Self::Link => Property::new(name, Value::Link(None)),
            Self::Links => Property::new(name, Value::Links(Vec::new())),
            Self::Path => Property::new(name, Value::Path(Vec::new())),
            Self::Choice { default, choices } => {
                let word = default.as_ref().or(choices.first()).cloned().unwrap_or_default();
                Property { choices: choices.clone(), ..Property::new(name, Value::Choice(word)) }
            }
        }
    }
}

/// How a kind declares `property`.
pub fn declaration(property: &Property) -> String {
    let default = literal(&property.default);
    match property.default {
        Value::Flag(_) => format!("Flag({default})"),
        Value::Number(_) => format!("Number({default})"),
        Value::Text(_) => format!("Text({default})"),
        Value::Link(_) => "Link".to_owned(),
        Value::Links(_) => "Links".to_owned(),
        Value::Path(_) => "Path".to_owned(),
        Value::Choice(_) => {
            let choices = strings(property.choices.iter().map(String::as_str));
            format!("Choice(default: {default}, choices: {choices})")
        }
    }
}

/// What a kind's `limits` say of one property.
#[derive(Deserialize)]
#[serde(rename = "Limits", deny_unknown_fields)]
pub struct LimitsEntry {
    whole: Option<bool>,
    min: Option<f64>,
    max: Option<f64>,
    required: Option<bool>,
    kinds: Option<Vec<String>>,
}

impl LimitsEntry {
    pub fn limits(&self) -> Limits {
        Limits {
            is_whole: self.whole.unwrap_or(false),
            min: self.min,
            max: self.max,
            is_required: self.required.unwrap_or(false),
            kinds: self.kinds.clone().unwrap_or_default(),
        }
    }
}

/// How a kind gives `limits`, if they limit anything.
pub fn limits_literal(limits: &Limits) -> Option<String> {
    let Limits { is_whole, min, max, is_required, kinds } = limits;
    let fields = [
        is_whole.then(|| "whole: true".to_owned()),
        min.map(|min| format!("min: {:?}", min + 0.0)),
        max.map(|max| format!("max: {:?}", max + 0.0)),
        is_required.then(|| "required: true".to_owned()),
        (!kinds.is_empty())
            .then(|| format!("kinds: {}", strings(kinds.iter().map(String::as_str)))),
    ];
    let fields: Vec<_> = fields.into_iter().flatten().collect();
    (!fields.is_empty()).then(|| format!("({})", fields.join(", ")))
}

/// A property's value in a marker. The kind says what a string is: a text, a choice or a link.
pub enum GivenValue {
    Flag(bool),
    Number(f64),
    String(String),
    List(Vec<Self>),
    Nothing,
}

impl GivenValue {
    /// The value where no kind says what it is.
    pub fn plain(&self) -> Option<Value> {
        match self {
            Self::Flag(flag) => Some(Value::Flag(*flag)),
            Self::Number(number) => Some(Value::Number(*number)),
            Self::String(text) => Some(Value::Text(text.clone())),
            Self::List(_) | Self::Nothing => None,
        }
    }

    /// The same, where a list is a path or else links.
    pub fn loose(&self, name: &str) -> Result<Value, String> {
        let like = match self {
            Self::List(items) if matches!(items[..], [Self::List(_), ..]) => {
                Value::Path(Vec::new())
            }
            _ => self.plain().unwrap_or(Value::Links(Vec::new())),
        };
        self.value(&Property::new(name, like))
    }

    /// The value for `property`, or what is wrong with it.
    pub fn value(&self, property: &Property) -> Result<Value, String> {
        let value = self.of_type(property)?;
        let refusal = || format!("{} must be {}", quoted(&property.name), property.expects());
        if property.accepts(&value) { Ok(value) } else { Err(refusal()) }
    }

    fn point(&self) -> Option<IVec3> {
        let Self::List(parts) = self else { return None };
        let [Self::Number(x), Self::Number(y), Self::Number(z)] = parts[..] else { return None };
        let point = glam::DVec3::new(x, y, z);
        (point.round() == point).then(|| point.as_ivec3())
    }

    fn of_type(&self, property: &Property) -> Result<Value, String> {
        let name = quoted(&property.name);
        let no_links = || format!("{name} is a list of links, such as `[\"a1\", \"b2\"]`");
        let no_path = || format!("{name} is a path of whole offsets, such as `[(4, 0, 0)]`");
        match (self, &property.default) {
            (Self::Flag(flag), Value::Flag(_)) => Ok(Value::Flag(*flag)),
            (Self::Number(number), Value::Number(_)) if number.is_finite() => {
                Ok(Value::Number(*number))
            }
            (Self::String(text), Value::Text(_)) => Ok(Value::Text(text.clone())),
            (Self::String(word), Value::Choice(_)) if property.choices.contains(word) => {
                Ok(Value::Choice(word.clone()))
            }
            (Self::String(word), Value::Choice(_)) => {
                let hint = hint(word, property.choices.iter().map(String::as_str));
                Err(format!("{} is no choice of {name}{hint}", quoted(word)))
            }
            (Self::Nothing, Value::Link(_)) => Ok(Value::Link(None)),
            (Self::String(id), Value::Link(_)) if id.is_empty() => Ok(Value::Link(None)),
            (Self::String(id), Value::Link(_)) => parse_id(id).map(|id| Value::Link(Some(id))),
            // So that a kind's `Link` can be made `Links` by hand.
            (Self::Nothing | Self::String(_), Value::Links(_)) => {
                let single = self.of_type(&Property::new(&property.name, Value::Link(None)))?;
                Ok(Value::Links(single.as_links().to_vec()))
            }
            (Self::List(items), Value::Links(_)) => {
                let id = |item: &Self| match item {
                    Self::String(id) => parse_id(id),
                    _ => Err(no_links()),
                };
                items.iter().map(id).collect::<Result<_, _>>().map(Value::Links)
            }
            (Self::List(items), Value::Path(_)) => {
                let points: Option<_> = items.iter().map(Self::point).collect();
                points.map(Value::Path).ok_or_else(no_path)
            }
            (_, Value::Links(_)) => Err(no_links()),
            (_, Value::Path(_)) => Err(no_path()),
            (_, Value::Flag(_)) => Err(format!("{name} is a flag: write `true` or `false`")),
            (_, Value::Number(_)) => Err(format!("{name} is a finite number, with no quotes")),
            (_, Value::Text(_)) => Err(format!("{name} is a text, in double quotes")),
            (_, Value::Choice(_)) => Err(format!("{name} is a choice, in double quotes")),
            (_, Value::Link(_)) => Err(format!("{name} is a link: a marker's id in double quotes")),
        }
    }
}

/// How a marker gives `value`.
pub fn literal(value: &Value) -> impl Display {
    fmt::from_fn(move |f| match value {
        Value::Flag(flag) => flag.fmt(f),
        // Adding zero drops the sign of a negative zero, which equals zero.
        Value::Number(number) => write!(f, "{:?}", number + 0.0),
        Value::Text(text) | Value::Choice(text) => string(text).fmt(f),
        Value::Link(Some(id)) => write!(f, "\"{id}\""),
        Value::Link(None) => string("").fmt(f),
        Value::Links(ids) => list(f, ids.iter().map(|id| format!("\"{id}\""))),
        Value::Path(points) => list(f, points.iter().copied().map(triple)),
    })
}

fn list(f: &mut fmt::Formatter<'_>, items: impl Iterator<Item = impl Display>) -> fmt::Result {
    write!(f, "[{}]", items.map(|item| item.to_string()).collect::<Vec<_>>().join(", "))
}

pub fn parse_id(text: &str) -> Result<MarkerId, String> {
    let is_short_hex = text.len() <= 12 && text.bytes().all(|c| c.is_ascii_hexdigit());
    let bits = u64::from_str_radix(text, 16).ok().filter(|_| is_short_hex);
    bits.map(MarkerId::from_bits).ok_or_else(|| {
        format!(
            "a marker's id is 1 to 12 hex digits, such as `a1`, not {}; words go in its `name`",
            quoted(text)
        )
    })
}

/// The end of a message about a `word` that is none of `names`.
pub fn hint<'a>(word: &str, names: impl ExactSizeIterator<Item = &'a str> + Clone) -> String {
    const MOST_SHOWN: usize = 8;
    did_you_mean(word, names.clone()).unwrap_or_else(|| match names.len() {
        0 => "; it has none".to_owned(),
        count => {
            let shown: Vec<_> = names.take(MOST_SHOWN).map(quoted).collect();
            let more = if count > MOST_SHOWN { ", …" } else { "" };
            format!("; expected one of {}{more}", shown.join(", "))
        }
    })
}

impl<'de> Deserialize<'de> for GivenValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(GivenVisitor)
    }
}

struct GivenVisitor;

impl<'de> Visitor<'de> for GivenVisitor {
    type Value = GivenValue;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("`true`, `false`, a number, a list, or text in straight double quotes")
    }

    fn visit_bool<E: Error>(self, flag: bool) -> Result<GivenValue, E> {
        Ok(GivenValue::Flag(flag))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<GivenValue, E> {
        Ok(GivenValue::Number(number as f64))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<GivenValue, E> {
        Ok(GivenValue::Number(number as f64))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<GivenValue, E> {
        Ok(GivenValue::Number(number))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<GivenValue, E> {
        Ok(GivenValue::String(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<GivenValue, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element()? {
            if list.len() == Value::LIST_LIMIT {
                let most = Value::LIST_LIMIT;
                return Err(Error::custom(format_args!("a list has at most {most} entries")));
            }
            list.push(item);
        }
        Ok(GivenValue::List(list))
    }

    fn visit_none<E: Error>(self) -> Result<GivenValue, E> {
        Ok(GivenValue::Nothing)
    }
}

/// `{"name": value, …}`.
pub fn write_table<'a>(
    out: &mut impl fmt::Write,
    entries: impl Iterator<Item = (&'a str, impl Display)>,
) -> fmt::Result {
    out.write_char('{')?;
    for (index, (name, value)) in entries.enumerate() {
        write!(out, "{}{}: {value}", if index > 0 { ", " } else { "" }, string(name))?;
    }
    out.write_char('}')
}
