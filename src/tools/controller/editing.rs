//! Sends changes to the document, and follows what becomes of them.

use super::Controller;
use crate::edit::{Change, Command, Loss, Manner, MarkerChange, Outcome, Plan, Selection, Target};
use crate::map::TimeOfDay;
use crate::tools::gestures::Recogniser;

/// Something to tell the user.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Notice {
    Undid(String),
    Redid(String),
    NothingToUndo,
    NothingToRedo,
    /// A change was not made, because it would have cut this off.
    Dropped(Loss),
    Failed(String),
}

#[derive(Debug, Default)]
pub(super) struct Editing {
    /// The last change, while it can be amended.
    pub open: Option<Change>,
    /// What the last change would cut off, while it waits for an answer.
    question: Option<Loss>,
    /// The selection to go back to if the answer is no.
    selection_before: Option<Selection>,
    /// What a panel is setting up, and how it last came out.
    draft: Option<(Change, Result<Loss, String>)>,
    /// Whether a panel is open beside the map, so that fingers only move the view.
    is_locked: bool,
    previews_time: bool,
    /// Whether the selection has gone back with the move that is being undone.
    selection_follows: bool,
}

impl Controller {
    /// Carries out a change as one undo step.
    pub fn apply(&mut self, change: Change) {
        self.recognise(Recogniser::spoil);
        self.decline();
        self.send(change, false);
    }

    pub(super) fn send(&mut self, change: Change, amends: bool) {
        if self.editing.question.take().is_none() {
            self.editing.selection_before.clone_from(&self.selecting.selection);
        }
        match &change {
            Change::Place(placement) if placement.manner == Manner::Move => {
                let from = placement.piece.selection();
                let moved =
                    placement.poses.first().map(|pose| from.moved(pose.motion(from.region())));
                self.selecting.selection = moved;
            }
            Change::Markers(MarkerChange::Put(markers)) => {
                self.marking.selected = markers.first().map(|marker| marker.id());
            }
            Change::Blocks(Plan { target: Target::Figure(figure), brush }, _) if amends => {
                self.options.set_height(brush.mode, figure.height);
            }
            _ => {}
        }
        (self.editing.previews_time, self.editing.selection_follows) = (false, false);
        self.editing.open = Some(change.clone());
        self.bench.send(if amends { Command::Amend(change) } else { Command::Commit(change) });
    }

    pub fn undo(&mut self) {
        if self.question().is_some() {
            return self.decline();
        }
        if let Some(Change::Place(placement)) = &self.editing.open
            && placement.manner == Manner::Move
            && !self.is_locked()
        {
            self.selecting.selection = Some(placement.piece.selection().clone());
            self.editing.selection_follows = true;
        }
        self.send_and_close(Command::Undo);
    }

    pub fn redo(&mut self) {
        self.decline();
        self.send_and_close(Command::Redo);
    }

    /// Sends a command after which there is no edit to amend.
    fn send_and_close(&mut self, command: Command) {
        self.recognise(Recogniser::spoil);
        if !self.is_locked() {
            (self.editing.open, self.anchor) = (None, None);
            self.bench.send(command);
        }
    }

    /// What the change that is shown would cut off, if it waits for `accept` or `decline`.
    pub fn question(&self) -> Option<Loss> {
        self.editing.question
    }

    pub fn accept(&mut self) {
        if self.editing.question.take().is_some() {
            self.bench.send(Command::Accept);
        }
    }

    pub fn decline(&mut self) {
        if self.editing.question.take().is_some() {
            self.selecting.selection = self.editing.selection_before.take();
            self.editing.open = None;
            self.bench.send(Command::ClearPreview);
        }
    }

    /// Shows what a panel is setting up. While it `locks` the map, fingers only move the view.
    pub fn set_draft(&mut self, change: Option<Change>, locks: bool) {
        self.editing.is_locked = locks;
        if self.editing.draft.as_ref().map(|(shown, _)| shown) != change.as_ref() {
            self.decline();
            self.bench.cancel_preview();
            self.bench.send(change.clone().map_or(Command::ClearPreview, Command::Preview));
            let last = self.editing.draft.take().map_or(Ok(Loss::default()), |(_, last)| last);
            self.editing.draft = change.map(|change| (change, last));
        }
    }

    pub fn is_locked(&self) -> bool {
        self.editing.is_locked
    }

    /// What the draft would cut off, or why it cannot be done, as last worked out.
    pub fn draft_result(&self) -> Option<&Result<Loss, String>> {
        self.editing.draft.as_ref().map(|(_, result)| result)
    }

    /// Carries out the draft. It asks first only if its panel has had no time to say what is cut.
    pub fn commit_draft(&mut self) {
        let Some((change, _)) = self.editing.draft.take() else { return };
        let was_shown = !self.bench.is_busy();
        self.send(change, false);
        self.editing.open = None;
        if was_shown {
            self.bench.send(Command::Accept);
        }
    }

    /// Shows the map at another time of day, until `set_time`, `interrupt` or the next edit.
    pub fn preview_time(&mut self, hours: f32) {
        self.recognise(Recogniser::spoil);
        self.decline();
        self.editing.previews_time = true;
        self.bench.send(Command::Preview(Change::Time(TimeOfDay::from_hours(hours))));
    }

    /// Sets the time of day, to the nearest minute, as one undo step.
    pub fn set_time(&mut self, hours: f32) {
        self.apply(Change::Time(TimeOfDay::from_hours(hours)));
    }

    pub(super) fn end_time_preview(&mut self) {
        if std::mem::take(&mut self.editing.previews_time) {
            self.bench.send(Command::ClearPreview);
        }
    }

    pub(super) fn note(&mut self, outcome: Outcome) -> Option<Notice> {
        // Any later command has dropped the change that was asked about.
        self.editing.question = None;
        let (region, notice) = match (outcome, &mut self.editing.draft) {
            (Outcome::Previewed { loss, .. }, Some((_, result))) => {
                *result = Ok(loss);
                return None;
            }
            (Outcome::Failed(error), Some((_, result))) => {
                *result = Err(error.to_string());
                return None;
            }
            (Outcome::Previewed { cells, region, loss }, None) => {
                self.preview.as_mut()?.effect = Some((cells, region, loss));
                return None;
            }
            (Outcome::WouldCut(loss), _) => {
                self.editing.question = Some(loss);
                return None;
            }
            (Outcome::Dropped(loss), _) => {
                (self.selecting.selection, self.editing.open) = (None, None);
                return (!loss.is_none()).then_some(Notice::Dropped(loss));
            }
            (Outcome::Cleared, _) => return None,
            (Outcome::Committed { region, .. }, _) => (region, None),
            (Outcome::Undid { label, region }, _) => (region, Some(Notice::Undid(label))),
            (Outcome::Redid { label, region }, _) => (region, Some(Notice::Redid(label))),
            (Outcome::NothingToUndo, _) => return Some(Notice::NothingToUndo),
            (Outcome::NothingToRedo, _) => return Some(Notice::NothingToRedo),
            (Outcome::Failed(error), None) => return Some(Notice::Failed(error.to_string())),
        };
        // The blocks have gone from under the selection.
        if matches!(&notice, Some(Notice::Undid(label) | Notice::Redid(label)) if label == Manner::MOVE_LABEL)
            && !std::mem::take(&mut self.editing.selection_follows)
        {
            self.selecting.selection = None;
        }
        self.rig.note_edit(region);
        notice
    }
}
