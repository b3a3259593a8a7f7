//! Where a search has been, and in what state.

use rustc_hash::FxHashMap;

use super::survey::PlaceId;
use crate::play::{Course, MachineKind, Run, TriggerKind};

/// Arriving with no more than this many ticks more on the timers is nothing new.
const TIMER_GRAIN: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Place(PlaceId),
    Deck {
        mover: usize,
        top: usize,
    },
    /// Anywhere on a mover.
    Aboard(usize),
    /// At a trigger that has just acted, perhaps in the air.
    Trigger(usize),
    /// Back at a checkpoint, or at the start.
    Revived(Option<usize>),
}

/// Names a set of keys that are held and switches that are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HoldingId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub holding: HoldingId,
    /// The ticks that are left on the timers.
    pub time_left: u64,
}

pub struct Visits {
    /// For each trigger, whether having it on is taken to do no harm.
    only_helps: Vec<bool>,
    /// For each trigger, whether it is a checkpoint that counts as held.
    is_remembered: Vec<bool>,
    holdings: Vec<Vec<usize>>,
    ids: FxHashMap<Vec<usize>, HoldingId>,
    /// A spot is visited anew in each of its phases.
    states: FxHashMap<(Spot, u32), Vec<State>>,
}

impl Visits {
    /// With `trusts_toggles`, one that only opens gates is never worth turning off.
    pub fn new(course: &Course, trusts_toggles: bool, remembered: &[usize]) -> Self {
        let is_toggle = |it: usize| course.triggers[it].kind == TriggerKind::Switch { holds: None };
        let helps = |it: usize| {
            trusts_toggles && is_toggle(it) || course.triggers[it].kind == TriggerKind::Key
        };
        let mut only_helps: Vec<_> = (0..course.triggers.len()).map(helps).collect();
        for machine in &course.machines {
            let toggles = machine.workers.iter().copied().filter(|&it| is_toggle(it));
            let shuts = matches!(machine.kind, MachineKind::Gate { starts_open: true });
            if shuts || toggles.clone().count() > 1 {
                toggles.for_each(|toggle| only_helps[toggle] = false);
            }
        }
        let mut is_remembered = vec![false; only_helps.len()];
        remembered.iter().for_each(|&checkpoint| is_remembered[checkpoint] = true);
        let (ids, states) = (FxHashMap::default(), FxHashMap::default());
        Self { only_helps, is_remembered, holdings: Vec::new(), ids, states }
    }

    pub fn bytes(&self) -> usize {
        self.states.capacity() * size_of::<((Spot, u32), Vec<State>)>() + 48 * self.states.len()
    }

    pub fn state_of(&mut self, run: &Run) -> State {
        let checkpoint = run.checkpoint.filter(|&it| self.is_remembered[it]);
        let held: Vec<_> = run.works.on().iter().copied().chain(checkpoint).collect();
        let holding = *self.ids.entry(held).or_insert_with_key(|held| {
            self.holdings.push(held.clone());
            HoldingId(self.holdings.len() as u32 - 1)
        });
        let time_left = run.works.timers().iter().map(|(_, last)| last - run.ticks).sum();
        State { holding, time_left }
    }

    /// Whether the spot has not been visited in this state, nor in a better one.
    pub fn is_new(&self, spot: Spot, phase: u32, state: State) -> bool {
        !self.states_at(spot, phase).iter().any(|&old| self.covers(old, state))
    }

    /// Whether it has been visited in a better state since.
    pub fn is_outdone(&self, spot: Spot, phase: u32, state: State) -> bool {
        self.states_at(spot, phase).iter().any(|&old| old != state && self.covers(old, state))
    }

    /// Notes a visit, and gives whether it is new.
    pub fn add(&mut self, spot: Spot, phase: u32, state: State) -> bool {
        let is_new = self.is_new(spot, phase, state);
        if is_new {
            let states = self.states.entry((spot, phase)).or_default();
            states.retain(|old| old.holding != state.holding);
            states.reserve_exact(1);
            states.push(state);
        }
        is_new
    }

    /// Whether holding `more` is at least as good as holding `less`.
    pub fn is_as_good(&self, more: &[usize], less: &[usize]) -> bool {
        less.iter().all(|it| more.contains(it))
            && more.iter().all(|it| self.only_helps[*it] || less.contains(it))
    }

    fn states_at(&self, spot: Spot, phase: u32) -> &[State] {
        self.states.get(&(spot, phase)).map_or(&[], Vec::as_slice)
    }

    fn covers(&self, old: State, new: State) -> bool {
        let [more, less] = [old, new].map(|it| &self.holdings[it.holding.0 as usize]);
        (old.holding == new.holding || self.is_as_good(more, less))
            && old.time_left + TIMER_GRAIN >= new.time_left
    }
}
