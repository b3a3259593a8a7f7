//! The remedy for a warning. It holds only what to do, and works out how when it is asked.

use std::fmt;
use std::sync::Arc;

use crate::map::{Edit, Map, MapError, Marker, MarkerId, Markers};
use crate::text::Text;

type Mend = dyn Fn(&Map) -> Result<Edit, MapError> + Send + Sync;

/// What would put a warning right.
#[derive(Clone)]
pub struct Fix {
    /// For its button.
    pub label: Text,
    subject: String,
    mend: Arc<Mend>,
}

impl Fix {
    /// `subject` names what is mended, and so tells this fix from others with its label.
    pub(super) fn new(
        label: Text,
        subject: impl fmt::Display,
        mend: impl Fn(&Map) -> Result<Edit, MapError> + Send + Sync + 'static,
    ) -> Self {
        Self { label, subject: subject.to_string(), mend: Arc::new(mend) }
    }

    pub(super) fn labelled(self, label: Text) -> Self {
        Self { label, ..self }
    }

    /// The edit that mends `map` as it is now, which may be later than the warning. It is empty if
    /// there is nothing left to mend.
    pub fn edit(&self, map: &Map) -> Result<Edit, MapError> {
        (self.mend)(map)
    }
}

impl PartialEq for Fix {
    fn eq(&self, other: &Self) -> bool {
        self.label == other.label && self.subject == other.subject
    }
}

impl Eq for Fix {}

impl fmt::Debug for Fix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Fix").field(&self.label).field(&self.subject).finish()
    }
}

/// The edit that deletes a marker, if it is still there.
pub(super) fn remove_marker(map: &Map, id: MarkerId) -> Result<Edit, MapError> {
    let mut markers = Markers::clone(map.marker_set());
    Ok(markers.remove(id).map(|_| Edit::default().with_markers(markers)).unwrap_or_default())
}

/// The edit that adds or replaces `marker`; an empty one for `None`.
pub(super) fn put_marker(map: &Map, marker: Option<Marker>) -> Result<Edit, MapError> {
    let Some(marker) = marker else { return Ok(Edit::default()) };
    let mut markers = Markers::clone(map.marker_set());
    markers.put(marker)?;
    Ok(Edit::default().with_markers(markers))
}
