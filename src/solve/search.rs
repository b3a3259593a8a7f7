//! One search outwards from a state of the run.
//!
//! A move is played only if it is aimed at something new, so the cost follows the area reached.
//! Walking comes before leaping.

use std::ops::Range;

use glam::{DVec3, Vec3};
use rustc_hash::FxHashMap;

use super::agenda::Agenda;
use super::boarding::Deck;
use super::flood::NEXT_CELL;
use super::leap::Leap;
use super::pilot::{Attempt, Outcome};
use super::styles::{self, Style};
use super::survey::PlaceId;
use super::timing::{Timing, WAIT};
use super::unvisited::Unvisited;
use super::visits::{HoldingId, Spot, State, Visits};
use super::way::{Target, Way};
use super::world::World;
use crate::play::{Input, Route, Run, TriggerKind};

/// Ticks by which a hop or a drop to the next cell is put off, since walking there is quicker to try.
const HOP_DELAY: u64 = 150;
/// Ticks by which leaps are put off, and more for each block of their length.
const LEAP_DELAY: u64 = 1200;
const DELAY_PER_BLOCK: f32 = 240.0;
/// The phase under which a visit in any phase is noted too.
const ANY_PHASE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// What a player would try.
    Quick,
    /// Odd jumps, exact timing and switches turned off again, as well.
    Thorough,
}

/// A state that the run has really been in.
pub struct Node {
    pub run: Run,
    pub spot: Spot,
    phase: u32,
    state: State,
    parent: Option<usize>,
    /// The controls from its parent.
    inputs: Range<usize>,
}

impl Node {
    pub fn place(&self) -> Option<PlaceId> {
        if let Spot::Place(place) = self.spot { Some(place) } else { None }
    }
}

enum Task {
    /// Go along a way, after waiting so many ticks.
    Go(u64, Way),
    /// List the leaps, and the ways onto movers.
    Leap {
        is_at_edge: bool,
    },
    Wait(u64),
}

pub struct Search {
    pub nodes: Vec<Node>,
    pub visits: Visits,
    /// The first controls that reached a goal, after those to a node.
    pub finish: Option<(usize, Vec<Input>)>,
    /// From place to place, where geometry says that one could step.
    pub steps: Vec<[PlaceId; 2]>,
    effort: Effort,
    /// Each task with its node.
    agenda: Agenda<(usize, Task)>,
    decks: Vec<Deck>,
    timing: Timing,
    unvisited: Unvisited,
    inputs: Vec<Input>,
    /// How many ways to each target have been tried in vain.
    tries: FxHashMap<(Target, HoldingId), u32>,
}

impl Search {
    /// `remembered` are the checkpoints that are worth dying to return to.
    pub fn new(
        world: &mut World,
        run: Run,
        effort: Effort,
        focus: Option<Vec3>,
        remembered: &[usize],
    ) -> Self {
        let mut search = Self {
            nodes: Vec::new(),
            visits: Visits::new(world.course(), effort == Effort::Quick, remembered),
            finish: None,
            steps: Vec::new(),
            effort,
            agenda: Agenda::new(world.course(), focus),
            decks: Deck::all(world),
            timing: Timing::of(world.course()),
            unvisited: Unvisited::default(),
            inputs: Vec::new(),
            tries: FxHashMap::default(),
        };
        world.charge(16 + world.course().triggers.len() / 64);
        search.add(
            world,
            None,
            Attempt { run, inputs: Vec::new() },
            Spot::Revived(None),
            ANY_PHASE,
        );
        search
    }

    /// Goes on until `is_enough` holds for the newest node, or for the goal as `None`. Gives false
    /// if nothing is left to try, or a limit is met.
    pub async fn until(
        &mut self,
        world: &mut World,
        mut is_enough: impl FnMut(&Self, &World, Option<&Node>) -> bool,
    ) -> bool {
        while world.may_go_on(self.bytes()).await {
            let Some((node, task)) = self.agenda.pop() else { break };
            let (known, had_finished) = (self.nodes.len(), self.finish.is_some());
            match task {
                Task::Go(wait, way) => self.go(world, node, wait, &way),
                Task::Leap { is_at_edge } => self.list_leaps(world, node, is_at_edge),
                Task::Wait(ticks) => self.wait(world, node, ticks),
            }
            let goal = (self.finish.is_some() && !had_finished).then_some(None);
            let mut news = self.nodes[known..].iter().map(Some).chain(goal);
            if news.any(|node| is_enough(self, world, node)) {
                return true;
            }
        }
        false
    }

    /// A node, and those that led to it.
    pub fn back_from(&self, node: usize) -> impl Iterator<Item = &Node> {
        let nodes = std::iter::successors(Some(node), |&it| self.nodes[it].parent);
        nodes.map(|it| &self.nodes[it])
    }

    pub fn route(&self) -> Option<Route> {
        let (node, last) = self.finish.as_ref()?;
        let legs: Vec<_> =
            self.back_from(*node).map(|it| &self.inputs[it.inputs.clone()]).collect();
        Some(Route::of(legs.into_iter().rev().flatten().chain(last).copied()))
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        let node = size_of::<Node>() + self.nodes.last().map_or(0, |it| it.run.works.bytes());
        node * self.nodes.capacity()
            + self.agenda.bytes()
            + size_of_val(&*self.inputs)
            + size_of_val(&*self.steps)
            + 40 * self.tries.capacity()
            + self.visits.bytes()
            + self.unvisited.bytes()
    }

    fn add(
        &mut self,
        world: &mut World,
        parent: Option<usize>,
        done: Attempt,
        spot: Spot,
        phase: u32,
    ) {
        let state = self.visits.state_of(&done.run);
        if !self.visits.add(spot, phase, state) {
            return;
        }
        let (node, first) = (self.nodes.len(), self.inputs.len());
        self.inputs.extend(done.inputs);
        let inputs = first..self.inputs.len();
        self.nodes.push(Node { run: done.run, spot, phase, state, parent, inputs });
        let is_at_edge = match spot {
            Spot::Place(place) => self.list_steps(world, node, place),
            Spot::Deck { mover, top } => {
                self.visits.add(Spot::Aboard(mover), ANY_PHASE, state);
                self.visits.add(spot, ANY_PHASE, state);
                let steps: Vec<_> =
                    self.deck(mover).into_iter().flat_map(|it| it.steps_from(top)).collect();
                steps.into_iter().for_each(|way| self.offer(world, node, 0, way, false));
                self.plan(world, node, WAIT, None, Task::Wait(WAIT));
                true
            }
            _ => return self.list_leaps(world, node, true),
        };
        let leap = self.leap(world, node);
        if is_at_edge || self.decks.iter().any(|deck| deck.comes_near(&leap)) {
            self.plan(world, node, self.leap_delay(node, 0.0), None, Task::Leap { is_at_edge });
        }
    }

    /// Gives whether the place is at an edge.
    fn list_steps(&mut self, world: &mut World, node: usize, place: PlaceId) -> bool {
        let Node { ref run, phase, state, .. } = self.nodes[node];
        let around = world.flood(&run.works, &world.leap_from(place), NEXT_CELL);
        let was_reached =
            std::mem::replace(&mut world.survey.places[place.0 as usize].is_reached, true);
        let is_news = !was_reached || !world.survey.gates_seen.is_empty();
        for way in around.ways {
            if let (Target::Place(to), true) = (way.target, is_news) {
                self.steps.push([place, to]);
            }
            let is_leap = way.target == Target::Death;
            self.offer(world, node, 0, way, is_leap);
        }
        if self.effort == Effort::Thorough {
            let waits =
                [(state.time_left > 0, state.time_left + 1), (Timing::is_timed(phase), WAIT)];
            for (_, ticks) in waits.into_iter().filter(|(is_worth_it, _)| *is_worth_it) {
                self.plan(world, node, ticks, None, Task::Wait(ticks));
            }
        }
        around.has_edge
    }

    fn list_leaps(&mut self, world: &mut World, node: usize, is_at_edge: bool) {
        let (leap, Node { run, spot, phase, state, .. }) =
            (self.leap(world, node), &self.nodes[node]);
        if self.visits.is_outdone(*spot, *phase, *state) {
            return;
        }
        let mut unvisited = std::mem::take(&mut self.unvisited);
        let is_wanted = |world: &World, target| {
            self.wants(world, node, 0, &Way::straight(target, leap.from, 0.0, false)).is_some()
        };
        // Against a timer, or with phases, a place that is not wanted now may be later.
        let is_plain = self.effort == Effort::Quick && state.time_left == 0;
        let has_ways = is_at_edge
            && (!is_plain
                || unvisited.has_any_within(world, (&run.works, state.holding), &leap, is_wanted));
        self.unvisited = unvisited;
        let mut ways: Vec<_> = match *spot {
            Spot::Place(_) | Spot::Deck { .. } if !has_ways => Vec::new(),
            Spot::Place(place) => world.leaps(&run.works, place),
            _ => world.flood(&run.works, &leap, leap.range()).ways,
        }
        .into_iter()
        .map(|way| (0, way))
        .collect();
        let riding = if let Spot::Deck { mover, .. } = *spot { self.deck(mover) } else { None };
        for deck in self.decks.iter().filter(|deck| riding.is_none_or(|it| it.mover != deck.mover))
        {
            if deck.comes_near(&leap)
                && self.visits.is_new(Spot::Aboard(deck.mover), ANY_PHASE, *state)
            {
                let most = if self.effort == Effort::Quick { 1 } else { 6 };
                ways.extend(deck.ways_on(world, run, &leap, riding).into_iter().take(most));
            }
        }
        for (wait, way) in ways {
            let is_leap = !way.is_walk;
            self.offer(world, node, wait, way, is_leap);
        }
    }

    fn offer(&mut self, world: &World, node: usize, wait: u64, way: Way, is_leap: bool) {
        if self.wants(world, node, wait, &way).is_some() {
            let most = if is_leap { u64::MAX } else { HOP_DELAY * u64::from(!way.is_walk) };
            let delay = self.leap_delay(node, way.length).min(most);
            let ticks = delay + wait + world.ticks_for(way.length);
            self.plan(world, node, ticks, Some(way.aim), Task::Go(wait, way));
        }
    }

    /// Queues a task that will have taken so many ticks more, and ends at `aim` or where it is.
    fn plan(&mut self, world: &World, node: usize, ticks: u64, aim: Option<Vec3>, task: Task) {
        let run = &self.nodes[node].run;
        let end = aim.unwrap_or(run.character.feet.as_vec3());
        self.agenda.push(world, run, (ticks, end), (node, task));
    }

    /// Against a timer, the quickest way counts, whatever it is.
    fn leap_delay(&self, node: usize, length: f32) -> u64 {
        let is_hurried = self.nodes[node].state.time_left > 0;
        if is_hurried { 0 } else { LEAP_DELAY + (length * DELAY_PER_BLOCK) as u64 }
    }

    /// The phase in which a way would arrive, if it is worth trying.
    fn wants(&self, world: &World, node: usize, wait: u64, way: &Way) -> Option<u32> {
        let Node { ref run, spot: from, state, .. } = self.nodes[node];
        let (ticks, is_quick) = (wait + world.ticks_for(way.length), self.effort == Effort::Quick);
        let timers = run.works.timers().len() as u64;
        let then = State { time_left: state.time_left.saturating_sub(ticks * timers), ..state };
        let (spot, phase) = match way.target {
            Target::Place(place) if is_quick => (Spot::Place(place), 0),
            Target::Place(place) => {
                (Spot::Place(place), self.timing.phase(world, run, ticks, way.aim))
            }
            Target::Deck { mover, top } => match from {
                Spot::Deck { mover: own, .. } if own == mover => {
                    (Spot::Deck { mover, top }, ANY_PHASE)
                }
                _ => (Spot::Aboard(mover), ANY_PHASE),
            },
            Target::Death => (Spot::Revived(run.checkpoint), 0),
            Target::Trigger(trigger) => (Spot::Trigger(trigger), 0),
        };
        let is_wanted = match way.target {
            Target::Trigger(trigger) => match world.kind_of(trigger) {
                TriggerKind::Goal => self.finish.is_none(),
                TriggerKind::Pickup { .. } => !world.is_touched[trigger],
                TriggerKind::Exit => self.finish.is_none() || !world.is_touched[trigger],
                TriggerKind::Checkpoint if is_quick => !world.is_touched[trigger],
                TriggerKind::Checkpoint => run.checkpoint != Some(trigger),
                TriggerKind::Switch { holds: None } => !is_quick || !self.is_settled(run, trigger),
                _ => !run.works.is_on(trigger),
            },
            _ => self.visits.is_new(spot, phase, then),
        };
        let has_tries = || {
            let most = if is_quick { 10 } else { 120 };
            self.tries.get(&(way.target, state.holding)).is_none_or(|&tries| tries < most)
        };
        (is_wanted && has_tries()).then_some(phase)
    }

    /// Whether a toggle is on, and could only be worse off.
    fn is_settled(&self, run: &Run, toggle: usize) -> bool {
        run.works.is_on(toggle) && self.visits.is_as_good(&[toggle], &[])
    }

    fn go(&mut self, world: &mut World, node: usize, wait: u64, way: &Way) {
        world.charge(1);
        let Some(phase) = self.wants(world, node, wait, way) else { return };
        let key = (way.target, self.nodes[node].state.holding);
        let styles = self.styles(world, node, way, self.tries.get(&key).copied().unwrap_or(0));
        let from = Attempt { run: self.nodes[node].run.clone(), inputs: Vec::new() };
        let waits = std::iter::once(wait).chain(self.timing.retries());
        let cost = match from.first_success(world, way, &styles, waits) {
            None => 1,
            Some((Outcome::Finished, done)) => {
                self.finish.get_or_insert((node, done.inputs));
                4
            }
            Some((outcome, done)) => {
                let run = &done.run;
                let (spot, phase) = match (outcome, way.target) {
                    (Outcome::Touched(it), _) => {
                        (Spot::Trigger(it), Timing::of_touch(&run.character))
                    }
                    (Outcome::Arrived, Target::Place(place)) => (Spot::Place(place), phase),
                    (Outcome::Arrived, Target::Deck { mover, top }) => {
                        (Spot::Deck { mover, top }, self.timing.of_mover(world, run, mover))
                    }
                    _ => (Spot::Revived(run.checkpoint), 0),
                };
                // One that ends elsewhere, or holding something else, leaves its target wanted.
                let is_as_meant = outcome == Outcome::Arrived
                    && run.works.on() == self.nodes[node].run.works.on();
                self.add(world, Some(node), done, spot, phase);
                if is_as_meant { return } else { 3 }
            }
        };
        *self.tries.entry(key).or_default() += cost;
    }

    fn styles(&self, world: &mut World, node: usize, way: &Way, tries: u32) -> Vec<Style> {
        let (leap, run) = (self.leap(world, node), &self.nodes[node].run);
        let stops = match way.target {
            Target::Place(place) => world.needs_a_stop(&run.works, place),
            Target::Deck { .. } => true,
            _ => false,
        };
        let is_hurried = self.effort == Effort::Thorough && self.nodes[node].state.time_left > 0;
        let mut styles = styles::usual(way, &leap, stops && !is_hurried);
        if self.effort == Effort::Thorough {
            styles::add_unusual(&mut styles, &leap, tries, node as u64);
        }
        styles
    }

    fn wait(&mut self, world: &mut World, node: usize, ticks: u64) {
        let Node { ref run, spot, .. } = self.nodes[node];
        let mut attempt = Attempt { run: run.clone(), inputs: Vec::new() };
        let outcome = attempt.wait(world, ticks);
        let (before, feet) = (run.character.feet, attempt.run.character.feet);
        let (carried, phase) = match spot {
            Spot::Deck { mover, .. } => {
                let [from, to] =
                    [run, &attempt.run].map(|it| it.works.offset(world.course(), mover, 0));
                (to - from, self.timing.of_mover(world, &attempt.run, mover))
            }
            _ => (DVec3::ZERO, self.timing.phase(world, &attempt.run, 0, feet.as_vec3())),
        };
        match outcome {
            Some(Outcome::Finished) => _ = self.finish.get_or_insert((node, attempt.inputs)),
            None if feet.distance(before + carried) < 0.6 => {
                self.add(world, Some(node), attempt, spot, phase)
            }
            _ => {}
        }
    }

    fn leap(&self, world: &World, node: usize) -> Leap {
        let node = &self.nodes[node];
        let own = || Leap::of(&node.run.character, world.rules.tuning);
        node.place().map_or_else(own, |place| world.leap_from(place))
    }

    fn deck(&self, mover: usize) -> Option<&Deck> {
        self.decks.iter().find(|deck| deck.mover == mover)
    }
}
