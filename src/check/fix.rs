//! The remedy for a warning. It holds only what to do, and works out how when it is asked.

use super::{broken_link, buried_marker, no_spawn};
use crate::map::{Edit, Map, MapError, MarkerId, Markers};

/// What would put a warning right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// For its button.
    pub label: String,
    remedy: Remedy,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Remedy {
    AddSpawn,
    MoveOut(MarkerId),
    /// A marker, and the name of its property.
    ClearLink(MarkerId, String),
}

impl Fix {
    pub(super) fn new(label: &str, remedy: Remedy) -> Self {
        Self { label: label.to_owned(), remedy }
    }

    /// The edit that mends `map` as it is now, which may be later than the warning. It is empty if
    /// there is nothing left to mend.
    pub fn edit(&self, map: &Map) -> Result<Edit, MapError> {
        let marker = match &self.remedy {
            Remedy::AddSpawn => no_spawn::new_spawn(map),
            Remedy::MoveOut(id) => buried_marker::moved_out(map, *id),
            Remedy::ClearLink(id, property) => broken_link::cleared(map, *id, property),
        };
        let Some(marker) = marker else { return Ok(Edit::default()) };
        let mut markers = Markers::clone(map.marker_set());
        markers.put(marker)?;
        Ok(Edit::default().with_markers(markers))
    }
}
