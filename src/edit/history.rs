//! Undo and redo, bounded by memory. The last step is kept whatever its size.

use std::collections::VecDeque;
use std::sync::Arc;

use super::step::{Step, next_id};
use crate::map::{Map, MapError};

type Steps = VecDeque<Arc<Step>>;

/// The steps that can be undone and redone. Clones share them.
#[derive(Clone, Debug)]
pub struct History {
    done: Steps,
    undone: Steps,
    bytes: usize,
    limit_bytes: usize,
    revision: u64,
}

impl Default for History {
    fn default() -> Self {
        Self::with_limit(64 << 20)
    }
}

impl History {
    /// How many steps of undo, and how many of redo, outlive the app.
    pub const KEPT_STEPS: usize = 100;

    /// A history that forgets its oldest steps to stay within `limit_bytes`.
    pub fn with_limit(limit_bytes: usize) -> Self {
        Self { done: Steps::new(), undone: Steps::new(), bytes: 0, limit_bytes, revision: 0 }
    }

    /// From the steps to undo and those to redo, each with the next one last.
    pub(crate) fn of_sides(sides: [Vec<Arc<Step>>; 2]) -> Self {
        let bytes = sides.iter().flatten().map(|step| step.bytes()).sum();
        let revision = if bytes == 0 { 0 } else { next_id() };
        let [done, undone] = sides.map(Steps::from);
        Self { done, undone, bytes, revision, ..Self::default() }
    }

    /// The steps to undo and those to redo that outlive the app, each with the next one first.
    pub(crate) fn sides(&self) -> [impl DoubleEndedIterator<Item = &Arc<Step>>; 2] {
        [&self.done, &self.undone].map(|side| side.iter().rev().take(Self::KEPT_STEPS))
    }

    /// A snapshot of those steps, which is cheap however long the history is.
    pub(crate) fn recent(&self) -> Self {
        let [done, undone] = self.sides().map(|side| side.rev().cloned().collect());
        Self { done, undone, ..*self }
    }

    /// Changes whenever the steps do.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// For a map that has been added to behind its back, which only steps of undo still fit.
    pub fn drop_redo(&mut self) {
        self.bytes -= self.undone.drain(..).map(|step| step.bytes()).sum::<usize>();
    }

    /// How many steps can be undone.
    pub fn undo_count(&self) -> usize {
        self.done.len()
    }

    /// How many steps can be redone.
    pub fn redo_count(&self) -> usize {
        self.undone.len()
    }

    /// About how much memory the steps take.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub(super) fn next_undo(&self) -> Option<&Step> {
        self.done.back().map(Arc::as_ref)
    }

    pub(super) fn next_redo(&self) -> Option<&Step> {
        self.undone.back().map(Arc::as_ref)
    }

    pub(super) fn record(&mut self, step: Step) {
        self.drop_redo();
        self.bytes += step.bytes();
        self.done.push_back(Arc::new(step));
        self.changed();
    }

    /// Drops the last step without undoing it.
    pub(super) fn discard_last(&mut self) {
        self.bytes -= self.done.pop_back().map_or(0, |step| step.bytes());
        self.changed();
    }

    pub(super) fn undo(&mut self, map: &mut Map) -> Result<Option<&Step>, MapError> {
        let moved = Self::cross(&mut self.done, &mut self.undone, &mut self.bytes, map)?;
        self.changed();
        Ok(self.next_redo().filter(|_| moved))
    }

    pub(super) fn redo(&mut self, map: &mut Map) -> Result<Option<&Step>, MapError> {
        let moved = Self::cross(&mut self.undone, &mut self.done, &mut self.bytes, map)?;
        self.changed();
        Ok(self.next_undo().filter(|_| moved))
    }

    fn cross(
        from: &mut Steps,
        to: &mut Steps,
        bytes: &mut usize,
        map: &mut Map,
    ) -> Result<bool, MapError> {
        let Some(step) = from.back().cloned() else { return Ok(false) };
        let Some(edit) = step.edit_for(map) else {
            // Those beyond a step that cannot be read are out of reach.
            *bytes -= from.drain(..).map(|step| step.bytes()).sum::<usize>();
            return Ok(false);
        };
        let back = Step::new(map.apply(&edit)?.inverse, step.kind.clone(), step.region);
        *bytes = *bytes - step.bytes() + back.bytes();
        from.pop_back();
        to.push_back(Arc::new(back));
        Ok(true)
    }

    fn changed(&mut self) {
        self.revision = next_id();
        while self.bytes > self.limit_bytes && self.done.len() > 1 {
            self.bytes -= self.done.pop_front().map_or(0, |step| step.bytes());
        }
    }
}
