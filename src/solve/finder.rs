//! The searches that make up a map's findings, and the way to run them a little at a time.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use glam::Vec3;

use super::faults::{self, nearest};
use super::search::{Effort, Node, Search};
use super::world::World;
use super::{Findings, Verdict};
use crate::map::Map;
use crate::play::{
    CHEST, Course, FLOATING_DEPTH, Level, Person, PlayState, Playthrough, Route, Run, Start, TICK,
    Trail, TriggerKind,
};

/// The findings for `map`, if it has a spawn. This can take seconds, so call it on a worker.
pub fn find(map: &Map) -> Option<Findings> {
    let mut finder = Finder::new(map)?;
    std::iter::repeat_with(|| finder.advance()).flatten().next()
}

/// A search that can be put down between its steps, or dropped.
pub struct Finder(Pin<Box<dyn Future<Output = Findings> + Send + Sync>>);

impl Finder {
    /// `None` for a map with no spawn. No work is done yet.
    pub fn new(map: &Map) -> Option<Self> {
        let (map, start) = (map.clone(), Start::at_spawn(map)?);
        Some(Self(Box::pin(async move { investigate(&mut World::new(&map, start)).await })))
    }

    /// Works for a few milliseconds. Once it has given its findings, it must not be called again.
    pub fn advance(&mut self) -> Option<Findings> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(findings) => Some(findings),
            Poll::Pending => None,
        }
    }
}

async fn investigate(world: &mut World) -> Findings {
    let start = world.rules.start.feet;
    let goals = world.course().triggers.iter().filter(|it| it.kind.is_finish());
    let goal = nearest(goals.map(|goal| goal.place.feet), start);
    let run = Run::new(&world.level, &world.rules);

    let mut search = Search::new(world, run.clone(), Effort::Quick, goal, &[]);
    search.until(world, |_, _, _| false).await;
    let lacks_goal = goal.is_some() && search.finish.is_none();
    if lacks_goal || untouched(world).next().is_some() {
        world.kept_bytes = search.bytes();
        let remote = faults::remote_checkpoints(world);
        let mut thorough = Search::new(world, run, Effort::Thorough, goal, &remote);
        let has_all = |search: &Search, world: &World, _: Option<&Node>| {
            (!lacks_goal || search.finish.is_some()) && untouched(world).next().is_none()
        };
        thorough.until(world, has_all).await;
        if lacks_goal {
            thorough.steps.append(&mut search.steps);
            search = thorough;
        }
    }
    world.kept_bytes = search.bytes();

    let reach = reach(world);
    let missed = untouched(world).map(|index| world.course().triggers[index].marker);
    let proved = search.route().and_then(|route| Some((replay(world, &route)?, route)));
    let (trail, verdict) = match (proved, goal, world.limit) {
        (Some((trail, route)), ..) => (trail, Verdict::CanBeFinished(route)),
        (_, None, _) => (Trail::default(), Verdict::NoGoal),
        (_, _, Some(limit)) => (Trail::default(), Verdict::GaveUp(limit)),
        _ => (Trail::default(), Verdict::NoRoute),
    };
    let unmet = goal.filter(|_| verdict == Verdict::NoRoute);
    Findings {
        furthest: unmet.and_then(|goal| nearest(reach.iter().copied(), goal)),
        out_of_reach: missed.filter(|_| world.limit.is_none()).collect(),
        dead_ends: faults::dead_ends(world, &search).await,
        pits: faults::pits(world, &search).await,
        bypassed: faults::bypassed_gates(world, &search).await,
        limit: world.limit,
        verdict,
        trail,
        reach,
    }
}

/// The triggers that a player is meant to get to, and that no move has.
fn untouched(world: &World) -> impl Iterator<Item = usize> {
    let is_meant = |kind| {
        !matches!(kind, TriggerKind::Goal | TriggerKind::KillZone | TriggerKind::Spring { .. })
    };
    (0..world.is_touched.len())
        .filter(move |&it| !world.is_touched[it] && is_meant(world.kind_of(it)))
}

fn reach(world: &World) -> Vec<Vec3> {
    let reached = world.survey.places.iter().filter(|place| place.is_reached);
    let afloat = Vec3::Y * (CHEST + FLOATING_DEPTH);
    reached.map(|place| if place.is_wet { place.feet + afloat } else { place.feet }).collect()
}

/// Plays `route` as the play-test does, from nothing. Gives its path if it ends at a goal.
fn replay(world: &World, route: &Route) -> Option<Trail> {
    let (map, rules) = (world.level.map(), &world.rules);
    let mut level = Level::new(map);
    let session =
        Playthrough::new(&level, Course::of(map), rules.start, rules.tuning, Person::First);
    let mut session = session.along(route);
    while session.ticks() < route.ticks() {
        session.advance(&mut level, Duration::from_secs_f32(8.0 * TICK));
    }
    matches!(session.progress(), PlayState::Finished { .. }).then(|| session.trail().clone())
}
