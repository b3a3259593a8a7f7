//! Undo and redo, bounded by memory. The last step is kept whatever its size.

use std::collections::VecDeque;

use crate::map::{Edit, Map, MapError, Region};

#[derive(Debug)]
pub(super) struct Step {
    /// Takes the map to the other side of this step.
    pub edit: Edit,
    pub label: String,
    pub region: Region,
}

impl Step {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.label.len() + self.edit.bytes()
    }
}

/// The steps that can be undone and redone.
#[derive(Debug)]
pub struct History {
    done: VecDeque<Step>,
    undone: VecDeque<Step>,
    bytes: usize,
    limit_bytes: usize,
}

impl Default for History {
    fn default() -> Self {
        Self::with_limit(64 << 20)
    }
}

impl History {
    /// A history that forgets its oldest steps to stay within `limit_bytes`.
    pub fn with_limit(limit_bytes: usize) -> Self {
        Self { done: VecDeque::new(), undone: VecDeque::new(), bytes: 0, limit_bytes }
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
        self.done.back()
    }

    pub(super) fn next_redo(&self) -> Option<&Step> {
        self.undone.back()
    }

    pub(super) fn record(&mut self, step: Step) {
        self.bytes -= self.undone.drain(..).map(|step| step.bytes()).sum::<usize>();
        self.bytes += step.bytes();
        self.done.push_back(step);
        self.forget_oldest();
    }

    /// Drops the last step without undoing it.
    pub(super) fn discard_last(&mut self) {
        self.bytes -= self.done.pop_back().map_or(0, |step| step.bytes());
    }

    pub(super) fn undo(&mut self, map: &mut Map) -> Result<Option<&Step>, MapError> {
        let moved = Self::cross(&mut self.done, &mut self.undone, &mut self.bytes, map)?;
        self.forget_oldest();
        Ok(self.undone.back().filter(|_| moved))
    }

    pub(super) fn redo(&mut self, map: &mut Map) -> Result<Option<&Step>, MapError> {
        let moved = Self::cross(&mut self.undone, &mut self.done, &mut self.bytes, map)?;
        self.forget_oldest();
        Ok(self.done.back().filter(|_| moved))
    }

    fn cross(
        from: &mut VecDeque<Step>,
        to: &mut VecDeque<Step>,
        bytes: &mut usize,
        map: &mut Map,
    ) -> Result<bool, MapError> {
        let Some(step) = from.back_mut() else { return Ok(false) };
        let inverse = map.apply(&step.edit)?.inverse;
        *bytes = *bytes - step.edit.bytes() + inverse.bytes();
        step.edit = inverse;
        to.extend(from.pop_back());
        Ok(true)
    }

    fn forget_oldest(&mut self) {
        while self.bytes > self.limit_bytes && self.done.len() > 1 {
            self.bytes -= self.done.pop_front().map_or(0, |step| step.bytes());
        }
    }
}
