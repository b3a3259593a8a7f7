//! The state of a course's keys, switches, gates and movers.

use glam::DVec3;

use super::course::meets;
use super::{Course, Machine, MachineKind, TriggerKind};
use crate::collide::Body;

/// A key opens a gate from this far.
const KEY_REACH: f64 = 0.15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct MachineState {
    /// A mover's ticks of running, or the tick in which a gate last opened or shut.
    clock: u64,
    /// Whether a gate is open, or a mover runs.
    is_on: bool,
    is_unlocked: bool,
    is_jammed: bool,
}

/// Triggers and machines are named by their places in the course's lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Works {
    /// The keys that are held and the switches that are on, in order.
    on: Vec<usize>,
    /// The last tick of each switch that holds.
    timers: Vec<(usize, u64)>,
    /// The toggles that are being touched. Each must be left before it acts again.
    touching: Vec<usize>,
    machines: Vec<MachineState>,
}

impl Works {
    pub fn new(course: &Course) -> Self {
        let state = |machine: &Machine| {
            let is_on = match machine.kind {
                MachineKind::Gate { starts_open } => starts_open,
                MachineKind::Mover(_) => machine.workers.is_empty(),
            };
            MachineState { is_on, ..MachineState::default() }
        };
        let machines = course.machines.iter().map(state).collect();
        Self { on: Vec::new(), timers: Vec::new(), touching: Vec::new(), machines }
    }

    /// The keys that are held and the switches that are on.
    pub fn on(&self) -> &[usize] {
        &self.on
    }

    pub fn is_on(&self, trigger: usize) -> bool {
        self.on.binary_search(&trigger).is_ok()
    }

    /// The switches that hold, each with its last tick.
    pub fn timers(&self) -> &[(usize, u64)] {
        &self.timers
    }

    /// Whether a gate is open, or a mover runs.
    pub fn is_working(&self, machine: usize) -> bool {
        self.machines[machine].is_on
    }

    /// Whether a gate is open, or would be at a touch.
    pub fn is_passable(&self, course: &Course, gate: usize) -> bool {
        let state = self.machines[gate];
        state.is_on || !state.is_jammed && self.holds_key(course, &course.machines[gate])
    }

    /// A mover's ticks of running, or the tick in which a gate last opened or shut.
    pub fn clock(&self, machine: usize) -> u64 {
        self.machines[machine].clock
    }

    /// How far a mover is from where it was built, so many ticks from now if no switch changes.
    pub fn offset(&self, course: &Course, machine: usize, later: i64) -> DVec3 {
        let MachineState { clock, is_on, .. } = self.machines[machine];
        let clock = clock.saturating_add_signed(if is_on { later } else { 0 });
        course.machines[machine].track().map_or(DVec3::ZERO, |track| track.offset(clock))
    }

    /// Shuts a gate for good, to find out whether it matters.
    pub fn jam(&mut self, gate: usize) {
        self.machines[gate] = MachineState { is_jammed: true, ..MachineState::default() };
    }

    /// About how much memory it takes beyond its own size.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.on) + size_of_val(&*self.timers) + size_of_val(&*self.machines) + 32
    }

    /// Takes note that a key or a switch is touched, and gives whether that changed it.
    pub(super) fn touch(&mut self, trigger: usize, kind: TriggerKind, tick: u64) -> bool {
        let was_on = self.is_on(trigger);
        let is_on = match kind {
            TriggerKind::Switch { holds: Some(ticks) } => {
                self.timers.retain(|&(own, _)| own != trigger);
                self.timers.push((trigger, tick + ticks));
                true
            }
            TriggerKind::Switch { .. } if self.touching.contains(&trigger) => was_on,
            TriggerKind::Switch { .. } => {
                self.touching.push(trigger);
                !was_on
            }
            _ => true,
        };
        match (self.on.binary_search(&trigger), is_on) {
            (Ok(place), false) => _ = self.on.remove(place),
            (Err(place), true) => self.on.insert(place, trigger),
            _ => {}
        }
        is_on != was_on
    }

    /// Lets time pass. `body` is the character's.
    pub(super) fn advance(&mut self, course: &Course, body: Body, tick: u64) {
        self.touching.retain(|&toggle| course.triggers[toggle].touches(body));
        for (switch, _) in self.timers.extract_if(.., |&mut (_, last)| last < tick) {
            self.on.retain(|&own| own != switch);
        }
        for (index, machine) in course.machines.iter().enumerate() {
            let (has_key, is_switched) =
                (self.holds_key(course, machine), self.switches(course, machine));
            let state = &mut self.machines[index];
            let is_within = |reach: f64| {
                let (min, end) = (machine.cells.min().as_dvec3(), machine.cells.end().as_dvec3());
                meets(body, min - reach, end + reach)
            };
            match machine.kind {
                _ if state.is_jammed => {}
                MachineKind::Gate { starts_open } => {
                    state.is_unlocked |= has_key && is_within(KEY_REACH);
                    // It does not shut on the character.
                    let is_held = || state.is_on && is_within(-body.skin);
                    let is_open = state.is_unlocked || is_switched != starts_open || is_held();
                    if std::mem::replace(&mut state.is_on, is_open) != is_open {
                        state.clock = tick;
                    }
                }
                MachineKind::Mover(_) => {
                    state.is_on = machine.workers.is_empty() || has_key || is_switched;
                    state.clock += u64::from(state.is_on);
                }
            }
        }
    }

    fn holds_key(&self, course: &Course, machine: &Machine) -> bool {
        let is_key = |worker: usize| course.triggers[worker].kind == TriggerKind::Key;
        machine.workers.iter().any(|&worker| is_key(worker) && self.is_on(worker))
    }

    /// Each toggle undoes another, and any switch that holds is enough.
    fn switches(&self, course: &Course, machine: &Machine) -> bool {
        let mut is_toggled = false;
        for &worker in machine.workers.iter().filter(|&&worker| self.is_on(worker)) {
            match course.triggers[worker].kind {
                TriggerKind::Switch { holds: Some(_) } => return true,
                TriggerKind::Switch { holds: None } => is_toggled ^= true,
                _ => {}
            }
        }
        is_toggled
    }
}
