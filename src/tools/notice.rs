//! What the session has to tell the user.

use crate::edit::{ChangeKind, Loss};
use crate::text::{Text, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditNotice {
    Undid(ChangeKind),
    Redid(ChangeKind),
    NothingToUndo,
    NothingToRedo,
    Copied,
    CopiesUpdated,
    /// The copies of a repeat took the place of this many blocks.
    Replaced(u64),
    /// Nothing was put down, because the cutaway would hide all of it.
    Hidden,
    LinkToItself,
    LinkMissed,
    LinkRefused,
    /// A change was not made, because it would have cut this off.
    Dropped(Loss),
    /// A roof, stairs or an opening found nothing to fit.
    NoPlace(ChangeKind),
    Failed(String),
}

impl EditNotice {
    pub fn text(&self) -> Text {
        match self {
            Self::Undid(kind) => text!("notice-undid", change = words_for(kind)),
            Self::Redid(kind) => text!("notice-redid", change = words_for(kind)),
            Self::NothingToUndo => text!("notice-nothing-to-undo"),
            Self::NothingToRedo => text!("notice-nothing-to-redo"),
            Self::Copied => text!("notice-copied"),
            Self::CopiesUpdated => text!("notice-copies-updated"),
            Self::Replaced(count) => text!("notice-replaced", count = *count),
            Self::Hidden => text!("notice-hidden"),
            Self::LinkToItself => text!("notice-link-to-itself"),
            Self::LinkMissed => text!("notice-link-missed"),
            Self::LinkRefused => text!("notice-link-refused"),
            Self::Dropped(_) => text!("notice-dropped"),
            Self::NoPlace(kind) => text!("notice-no-place", kind = &*kind.name),
            Self::Failed(cause) => text!("notice-failed", cause = cause),
        }
    }
}

fn words_for(ChangeKind { name, mode }: &ChangeKind) -> Text {
    text!("change-in-mode", mode = mode.name(), change = text!("change-name", kind = &**name))
}
