//! The values that a builder gives to a map as a whole, such as its music or its par time.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{MapError, MarkerKind, Property, Value};

/// Flags, numbers and texts, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MapProperties(Arc<BTreeMap<String, Value>>);

impl MapProperties {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a property, or gives the one with its name another value.
    pub fn put(&mut self, name: &str, value: Value) -> Result<(), MapError> {
        let most = MarkerKind::PROPERTY_LIMIT;
        let fault = if !matches!(value, Value::Flag(_) | Value::Number(_) | Value::Text(_)) {
            Some(format!("{name:?} must be a flag, a number or a text"))
        } else if self.0.len() >= most && self.get(name).is_none() {
            Some(format!("there are at most {most}"))
        } else {
            Property::new(name, value.clone()).fault()
        };
        fault.map_or(Ok(()), |cause| Err(MapError::BadMapProperty(cause)))?;
        Arc::make_mut(&mut self.0).insert(name.to_owned(), value);
        Ok(())
    }

    pub fn remove(&mut self, name: &str) -> Option<Value> {
        Arc::make_mut(&mut self.0).remove(name)
    }
}
