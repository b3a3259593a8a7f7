//! One thing that two versions of a map disagree on.

use crate::map::{MarkerId, Region};
use crate::text::{Text, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub subject: Subject,
    /// Ours, then theirs.
    pub sides: [Holding; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    pub words: Text,
    pub place: Option<Region>,
    pub marker: Option<MarkerId>,
}

/// What one version has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holding {
    Nothing,
    /// Something that takes more than a few words.
    Something,
    Value(String),
}

impl From<Text> for Subject {
    fn from(words: Text) -> Self {
        Self { words, place: None, marker: None }
    }
}

impl Subject {
    pub(super) fn part(&self, part: Text) -> Self {
        Self { words: text!("merge-part", whole = &self.words, part = part), ..*self }
    }
}

impl Holding {
    pub fn text(&self) -> Text {
        match self {
            Self::Nothing => text!("merge-holds-nothing"),
            Self::Something => text!("merge-holds-something"),
            Self::Value(value) => Text::verbatim(value),
        }
    }
}

impl Conflict {
    /// As a change from our version to theirs.
    pub fn as_change(&self) -> Text {
        let subject = &self.subject.words;
        match &self.sides {
            [Holding::Nothing, _] => text!("merge-added", subject = subject),
            [_, Holding::Nothing] => text!("merge-removed", subject = subject),
            [Holding::Value(old), Holding::Value(new)] if old != new => {
                text!("merge-became", subject = subject, old = old, new = new)
            }
            _ => text!("merge-changed", subject = subject),
        }
    }
}
