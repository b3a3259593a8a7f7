//! A map with its history and its preview.
//!
//! A preview is the plan carried out on a clone of the map. Committing the same plan adopts that
//! clone, so the edit cannot differ from what was shown, and nothing is meshed twice.

use glam::IVec3;

use super::history::Step;
use super::{History, Plan};
use crate::map::{Edit, Map, MapError, Region, TimeOfDay};

/// Something to do to a document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Shows a plan without changing the map.
    Preview(Plan),
    /// Shows a plan in place of the last one committed.
    PreviewAmend(Plan),
    /// Shows the map as it is.
    ClearPreview,
    /// Carries out a plan as one undo step.
    Commit(Plan),
    /// Carries out a plan in place of the last one committed, in the same undo step.
    Amend(Plan),
    /// Shows the map at another time of day.
    PreviewTime(TimeOfDay),
    /// Sets the time of day as one undo step.
    SetTime(TimeOfDay),
    Undo,
    Redo,
}

/// What a command did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Outcome {
    Previewed { cells: u64, region: Region },
    Cleared,
    Committed { cells: u64, region: Region },
    Undid { label: String, region: Region },
    Redid { label: String, region: Region },
    NothingToUndo,
    NothingToRedo,
    Failed(MapError),
}

#[derive(Debug)]
struct Draft {
    /// `None` for a change of the time of day.
    plan: Option<Plan>,
    replaces_last: bool,
    map: Map,
    step: Step,
}

/// The state that commands act on.
#[derive(Debug)]
pub struct Document {
    map: Map,
    history: History,
    draft: Option<Draft>,
    /// Whether the last plan committed is the last undo step. One that changed nothing has none.
    last_step_is_open: bool,
}

impl Document {
    pub fn new(map: Map, history: History) -> Self {
        Self { map, history, draft: None, last_step_is_open: false }
    }

    /// The map, without any preview.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The map as it would be with the preview committed.
    pub fn previewed(&self) -> &Map {
        self.draft.as_ref().map_or(&self.map, |draft| &draft.map)
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn run(&mut self, command: Command) -> Outcome {
        let earlier = self.draft.take();
        let result = match command {
            Command::Preview(plan) => {
                self.draft(plan, false, earlier).map(|draft| self.show(draft))
            }
            Command::PreviewAmend(plan) => {
                self.draft(plan, true, earlier).map(|draft| self.show(draft))
            }
            Command::ClearPreview => Ok(Outcome::Cleared),
            Command::Commit(plan) => {
                self.draft(plan, false, earlier).map(|draft| self.adopt(draft))
            }
            Command::Amend(plan) => self.draft(plan, true, earlier).map(|draft| self.adopt(draft)),
            Command::PreviewTime(time) => self.draft_time(time).map(|draft| self.show(draft)),
            Command::SetTime(time) => self.draft_time(time).map(|draft| self.adopt(draft)),
            Command::Undo => {
                self.last_step_is_open = false;
                let undid =
                    |step: &Step| Outcome::Undid { label: step.label.clone(), region: step.region };
                self.history
                    .undo(&mut self.map)
                    .map(|step| step.map_or(Outcome::NothingToUndo, undid))
            }
            Command::Redo => {
                self.last_step_is_open = false;
                let redid =
                    |step: &Step| Outcome::Redid { label: step.label.clone(), region: step.region };
                self.history
                    .redo(&mut self.map)
                    .map(|step| step.map_or(Outcome::NothingToRedo, redid))
            }
        };
        result.unwrap_or_else(Outcome::Failed)
    }

    /// The most cells that `command` can look at.
    pub fn most_cells(&self, command: &Command) -> u64 {
        let of_step = |step: Option<&Step>| step.map_or(0, |step| step.edit.cell_count());
        let of_plan = |plan: &Plan, amend: bool| match &self.draft {
            Some(draft) if self.is_draft_of(draft, plan, amend) => 0,
            _ => {
                plan.most_cells(self.map.bounds())
                    + of_step(self.history.next_undo().filter(|_| amend))
            }
        };
        match command {
            Command::Preview(plan) | Command::Commit(plan) => of_plan(plan, false),
            Command::PreviewAmend(plan) | Command::Amend(plan) => of_plan(plan, true),
            Command::ClearPreview | Command::PreviewTime(_) | Command::SetTime(_) => 0,
            Command::Undo => of_step(self.history.next_undo()),
            Command::Redo => of_step(self.history.next_redo()),
        }
    }

    fn is_draft_of(&self, draft: &Draft, plan: &Plan, amend: bool) -> bool {
        draft.plan.as_ref() == Some(plan)
            && draft.replaces_last == (amend && self.last_step_is_open)
    }

    fn draft(&self, plan: Plan, amend: bool, earlier: Option<Draft>) -> Result<Draft, MapError> {
        if let Some(draft) = earlier.filter(|draft| self.is_draft_of(draft, &plan, amend)) {
            return Ok(draft);
        }
        let mut map = self.map.clone();
        let replaces_last = amend && self.last_step_is_open;
        if let Some(last) = self.history.next_undo().filter(|_| replaces_last) {
            map.apply(&last.edit)?;
        }
        let (edit, region) = plan.edit(&map);
        let step = Step { edit: map.apply(&edit)?.inverse, label: plan.label(), region };
        Ok(Draft { plan: Some(plan), replaces_last, map, step })
    }

    fn draft_time(&self, time: TimeOfDay) -> Result<Draft, MapError> {
        let mut map = self.map.clone();
        let edit = map.apply(&Edit::of_time(time))?.inverse;
        let region = Region::new(map.bounds().min(), IVec3::ZERO);
        let step = Step { edit, label: "time of day".to_owned(), region };
        Ok(Draft { plan: None, replaces_last: false, map, step })
    }

    fn show(&mut self, draft: Draft) -> Outcome {
        let outcome =
            Outcome::Previewed { cells: draft.step.edit.cell_count(), region: draft.step.region };
        self.draft = Some(draft);
        outcome
    }

    fn adopt(&mut self, Draft { plan, replaces_last, map, step }: Draft) -> Outcome {
        let outcome = Outcome::Committed { cells: step.edit.cell_count(), region: step.region };
        if replaces_last {
            self.history.discard_last();
        }
        self.map = map;
        self.last_step_is_open = plan.is_some() && !step.edit.is_empty();
        if !step.edit.is_empty() {
            self.history.record(step);
        }
        outcome
    }
}
