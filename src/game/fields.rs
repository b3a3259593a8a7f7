//! Reads a marker's properties as the fields of a game's own type.

use std::ops::Deref;

use bevy::prelude::*;
use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{self, Deserializer, IntoDeserializer, Visitor};
use serde::{Deserialize, forward_to_deserialize_any};

use super::VoxpadMarker;
use crate::map::Value;

/// The entity that a link leads to, as a field of a type given to
/// [`register_marker`](super::VoxpadAppExt::register_marker). It dereferences to the `Entity`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Linked(Entity);

impl Deref for Linked {
    type Target = Entity;

    fn deref(&self) -> &Entity {
        &self.0
    }
}

impl<'de> Deserialize<'de> for Linked {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        /// Tells a link from a number, which would name some other entity.
        #[derive(Deserialize)]
        #[serde(rename = "link")]
        struct Link(u64);

        let entity = Entity::try_from_bits(Link::deserialize(deserializer)?.0);
        entity.map(Self).ok_or_else(|| de::Error::custom("expected a link"))
    }
}

/// A marker whose properties do not fit the type that was registered for its kind. It is logged as
/// an error and written as a message, and the entity goes without the component.
#[derive(Message, Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct MarkerMismatch(String);

pub(super) fn read<T: de::DeserializeOwned>(marker: &VoxpadMarker) -> Result<T, MarkerMismatch> {
    T::deserialize(Properties(marker)).map_err(|cause| {
        let name =
            if marker.name().is_empty() { String::new() } else { format!(" {:?}", marker.name()) };
        let (kind, id, at) = (marker.kind(), marker.id(), marker.region().min());
        let wanted = std::any::type_name::<T>();
        MarkerMismatch(format!("the {kind}{name} (marker {id} at {at}) is no {wanted}: {cause}"))
    })
}

struct Properties<'a>(&'a VoxpadMarker);

impl<'de> Deserializer<'de> for Properties<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let field = |(name, value): (_, &Value)| {
            let mut links = self.0.all_linked(name).map(Field::Link);
            let field = match value {
                Value::Flag(flag) => Field::Flag(*flag),
                Value::Number(number) => Field::Number(*number),
                Value::Text(text) | Value::Choice(text) => Field::Text(text.clone()),
                Value::Link(_) => links.next().unwrap_or(Field::Unset),
                Value::Links(_) => Field::List(links.collect()),
                Value::Path(points) => {
                    let point = |at: &IVec3| at.as_dvec3().to_array().map(Field::Number).into();
                    Field::List(points.iter().map(point).map(Field::List).collect())
                }
            };
            (name, Named(name, field))
        };
        visitor.visit_map(MapDeserializer::new(self.0.properties().map(field)))
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

enum Field {
    Flag(bool),
    Number(f64),
    Text(String),
    Link(Entity),
    Unset,
    List(Vec<Self>),
}

/// A field with the name of its property, for errors.
struct Named<'a>(&'a str, Field);

impl Named<'_> {
    fn blame(name: &str) -> impl Fn(Error) -> Error {
        move |cause| {
            let (cause, start) = (cause.to_string(), format!("`{name}`: "));
            de::Error::custom(if cause.starts_with(&start) { cause } else { start + &cause })
        }
    }
}

impl IntoDeserializer<'_, Error> for Named<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Named<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let Self(name, field) = self;
        let read = match field {
            Field::Flag(flag) => visitor.visit_bool(flag),
            Field::Number(number) if number as i64 as f64 == number => {
                visitor.visit_i64(number as i64)
            }
            Field::Number(number) => visitor.visit_f64(number),
            Field::Text(text) => visitor.visit_string(text),
            Field::Link(_) => {
                Err(de::Error::invalid_type(de::Unexpected::Other("a link"), &visitor))
            }
            Field::Unset => Err(de::Error::custom("the link is not set")),
            Field::List(items) => SeqDeserializer::new(items.into_iter().map(|it| Named(name, it)))
                .deserialize_any(visitor),
        };
        read.map_err(Self::blame(name))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if matches!(self.1, Field::Unset) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        wanted: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        match (&self.1, wanted) {
            (Field::Link(entity), "link") => {
                visitor.visit_newtype_struct(entity.to_bits().into_deserializer())
            }
            (_, "link") => self.deserialize_any(visitor),
            _ => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self {
            Self(name, Field::Text(word)) => {
                visitor.visit_enum(word.into_deserializer()).map_err(Self::blame(name))
            }
            other => other.deserialize_any(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        seq tuple tuple_struct map struct identifier
    }
}
