//! The values of properties.

use glam::IVec3;

use super::MarkerId;

/// What one property of a marker holds.
///
/// ```
/// let value = voxpad::Value::Number(5.0);
/// assert_eq!((value.as_number(), value.as_text()), (Some(5.0), None));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// On or off.
    Flag(bool),
    /// A finite number.
    Number(f64),
    /// Any text.
    Text(String),
    /// One of the words that the marker's kind lists.
    Choice(String),
    /// Another marker, or none yet. The marker may have been deleted since.
    Link(Option<MarkerId>),
    /// Any number of other markers, each once.
    Links(Vec<MarkerId>),
    /// The points of a path after its first, which is the marker itself. Each is an offset from the
    /// marker, in blocks.
    Path(Vec<IVec3>),
}

// A map holds no NaN.
impl Eq for Value {}

impl Value {
    /// The flag, if it is one.
    pub fn as_flag(&self) -> Option<bool> {
        if let Self::Flag(flag) = self { Some(*flag) } else { None }
    }

    /// The number, if it is one.
    pub fn as_number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// The text or the choice, if it is either.
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) | Self::Choice(text) = self { Some(text) } else { None }
    }

    /// The marker that is linked to, if it is a link and is set.
    pub fn as_link(&self) -> Option<MarkerId> {
        if let Self::Link(link) = self { *link } else { None }
    }

    /// The markers that a link or a list of links leads to. Any other value gives none.
    pub fn as_links(&self) -> &[MarkerId] {
        match self {
            Self::Link(link) => link.as_slice(),
            Self::Links(links) => links,
            _ => &[],
        }
    }

    /// The offsets of a path, if it is one.
    pub fn as_path(&self) -> Option<&[IVec3]> {
        if let Self::Path(points) = self { Some(points) } else { None }
    }
}

#[doc(hidden)]
impl Value {
    pub const LIST_LIMIT: usize = 256;

    pub fn holds_links(&self) -> bool {
        matches!(self, Self::Link(_) | Self::Links(_))
    }

    /// The same value, with each of its links replaced or dropped.
    pub fn relinked(&self, new: impl Fn(MarkerId) -> Option<MarkerId>) -> Self {
        match self {
            Self::Link(link) => Self::Link(link.and_then(new)),
            Self::Links(old) => {
                let mut links = Vec::new();
                for id in old.iter().copied().filter_map(new) {
                    links.extend((!links.contains(&id)).then_some(id));
                }
                Self::Links(links)
            }
            other => other.clone(),
        }
    }
}
