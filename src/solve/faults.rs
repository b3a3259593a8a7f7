//! Further searches, from what the first one reached: dead ends, pits, and ways around gates.

use glam::{IVec3, Vec3};
use rustc_hash::FxHashMap;

use super::search::{Effort, Node, Search};
use super::survey::PlaceId;
use super::world::World;
use crate::map::{MarkerId, Region};
use crate::play::{Machine, MachineKind, Run, TriggerKind};

/// A gate whose key or switch is behind it, and this near, is a shortcut that is meant.
const SHORTCUT_REACH: f32 = 5.0;
const MOST_PITS: usize = 20;
/// Each is compared with every place.
const MOST_CHECKPOINTS: usize = 64;
/// In blocks, between a checkpoint and a place that counts as its own.
const BESIDE: f32 = 0.7;

/// The checkpoints that have been touched, though no place beside them has been reached.
pub fn remote_checkpoints(world: &World) -> Vec<usize> {
    let is_remote = |&index: &usize| {
        let feet = world.course().triggers[index].place.feet;
        let mut reached = world.survey.places.iter().filter(|place| place.is_reached);
        !reached.any(|place| place.feet.distance(feet) < BESIDE)
    };
    let is_checkpoint = |&index: &usize| world.kind_of(index) == TriggerKind::Checkpoint;
    (0..world.is_touched.len())
        .filter(is_checkpoint)
        .take(MOST_CHECKPOINTS)
        .filter(is_remote)
        .collect()
}

pub fn nearest(points: impl Iterator<Item = Vec3>, to: Vec3) -> Option<Vec3> {
    points.min_by(|a, b| a.distance_squared(to).total_cmp(&b.distance_squared(to)))
}

/// Searches from `run` until `is_enough`, quickly and then thoroughly. Gives the last search, and
/// whether it got there.
async fn seek(
    world: &mut World,
    run: &Run,
    focus: Option<Vec3>,
    is_enough: impl Fn(&Search, &Node) -> bool,
) -> (Search, bool) {
    let has_won = |search: &Search, _: &World, node: Option<&Node>| {
        node.is_none_or(|node| is_enough(search, node))
    };
    let mut search = Search::new(world, run.clone(), Effort::Quick, focus, &[]);
    if search.until(world, has_won).await {
        return (search, true);
    }
    search = Search::new(world, run.clone(), Effort::Thorough, focus, &[]);
    let is_found = search.until(world, has_won).await;
    (search, is_found)
}

/// The checkpoints from which a player who has just died finds no way to the goal.
pub async fn dead_ends(world: &mut World, main: &Search) -> Vec<MarkerId> {
    let Some((last, _)) = main.finish else { return Vec::new() };
    let mut on_route: FxHashMap<PlaceId, Vec<&Node>> = FxHashMap::default();
    let route: Vec<_> = main.back_from(last).collect();
    for &node in &route {
        node.place().into_iter().for_each(|place| on_route.entry(place).or_default().push(node));
    }
    let joins_route = |search: &Search, node: &Node| {
        let there = node.place().and_then(|place| on_route.get(&place));
        there
            .into_iter()
            .flatten()
            .any(|it| search.visits.is_as_good(node.run.works.on(), it.run.works.on()))
    };
    let (mut is_seen, mut found) = (vec![false; world.is_touched.len()], Vec::new());
    for node in &main.nodes {
        let Some(checkpoint) = node.run.checkpoint else { continue };
        if !std::mem::replace(&mut is_seen[checkpoint], true) {
            let mut run = node.run.clone();
            run.respawn(&world.level, &world.rules);
            let can_join = |it: &&Node| main.visits.is_as_good(run.works.on(), it.run.works.on());
            let joins =
                route.iter().copied().filter(can_join).map(|it| it.run.character.feet.as_vec3());
            let focus = nearest(joins, run.character.feet.as_vec3());
            if !seek(world, &run, focus, joins_route).await.1 && world.limit.is_none() {
                found.push(world.course().triggers[checkpoint].marker);
            }
        }
    }
    found
}

/// Which places lead back to the route.
struct Safety {
    /// For each place, those from which one can step to it.
    sources: FxHashMap<PlaceId, Vec<PlaceId>>,
    is_safe: FxHashMap<PlaceId, bool>,
}

impl Safety {
    fn mark_safe(&mut self, places: impl Iterator<Item = PlaceId>) {
        let mut open: Vec<_> = places.collect();
        while let Some(place) = open.pop() {
            if self.is_safe.insert(place, true) != Some(true) {
                open.extend(self.sources.remove(&place).into_iter().flatten());
            }
        }
    }
}

/// The floor of each part of the level that does not lead back to the route, even by dying.
pub async fn pits(world: &mut World, main: &Search) -> Vec<Region> {
    let Some((last, _)) = main.finish.as_ref().filter(|_| world.limit.is_none()) else {
        return Vec::new();
    };
    let mut safety = Safety { sources: FxHashMap::default(), is_safe: FxHashMap::default() };
    main.steps.iter().for_each(|&[from, to]| safety.sources.entry(to).or_default().push(from));
    safety.mark_safe(main.back_from(*last).filter_map(Node::place));
    let mut pits = Vec::new();
    // The latest visits hold the most.
    for node in main.nodes.iter().rev() {
        let Some(place) = node.place().filter(|it| !safety.is_safe.contains_key(it)) else {
            continue;
        };
        let is_out = |_: &Search, it: &Node| {
            it.place().is_some_and(|it| safety.is_safe.get(&it) == Some(&true))
        };
        let (search, has_way_out) = seek(world, &node.run, None, is_out).await;
        if has_way_out {
            let end = search.finish.as_ref().map_or(search.nodes.len() - 1, |(node, _)| *node);
            safety.mark_safe(search.back_from(end).filter_map(Node::place).chain([place]));
        } else if world.limit.is_some() || pits.len() == MOST_PITS {
            break;
        } else {
            let places: Vec<_> =
                search.nodes.iter().filter_map(Node::place).chain([place]).collect();
            let is_known = places.iter().any(|it| safety.is_safe.contains_key(it));
            safety.is_safe.extend(places.iter().map(|&it| (it, false)));
            let cells = places.iter().map(|&it| cell_of(world.survey.place(it).feet));
            let floor = cells.map(|cell| Region::spanning(cell, cell)).reduce(Region::union);
            pits.extend(floor.filter(|_| !is_known));
        }
    }
    pits
}

fn cell_of(feet: Vec3) -> IVec3 {
    (feet + Vec3::Y * 0.01).floor().as_ivec3()
}

/// The gates that start shut, and can be walked, jumped or swum around.
pub async fn bypassed_gates(world: &mut World, main: &Search) -> Vec<MarkerId> {
    let mut found = Vec::new();
    for gate in 0..world.course().machines.len() {
        let machine = world.course().machines[gate].clone();
        if matches!(machine.kind, MachineKind::Gate { starts_open: false })
            && is_bypassed(world, main, gate, &machine).await
        {
            found.push(machine.marker);
        }
    }
    found
}

async fn is_bypassed(world: &mut World, main: &Search, gate: usize, machine: &Machine) -> bool {
    let (min, size) = (machine.cells.min(), machine.cells.size());
    // A gate is passed across its thickness. One that lies flat has no two sides to stand on.
    let axes = [0, 2].into_iter().filter(|&axis| size[axis] == size.min_element());
    let sides = axes.flat_map(|axis| {
        let (across, slab) = (IVec3::AXES[axis], size - IVec3::AXES[axis] * (size[axis] - 1));
        let [a, b] = [min - across, min + across * size].map(|corner| Region::new(corner, slab));
        [[a, b], [b, a]]
    });
    let sides: Vec<_> = sides.collect();
    let is_in = |node: &Node, side: Region| {
        node.place().is_some() && side.contains(cell_of(node.run.character.feet.as_vec3()))
    };
    world.charge(main.nodes.len() / 64);
    let approach = |node| Some((node, sides.iter().find(|[near, _]| is_in(node, *near))?));
    let Some((node, &[near, far])) = main.nodes.iter().find_map(approach) else { return false };

    let [near_middle, far_middle] = [near, far].map(|it| (it.min() + it.end()).as_vec3() / 2.0);
    let openers = machine.workers.iter().map(|&it| world.course().triggers[it].place.feet);
    let is_behind = |opener: &Vec3| opener.distance(far_middle) < opener.distance(near_middle);
    if openers.filter(is_behind).any(|opener| opener.distance(far_middle) < SHORTCUT_REACH) {
        return false;
    }
    let mut run = node.run.clone();
    run.works.jam(gate);
    // Most gates shut off a room, which is quicker seen from inside than by a search of all outside.
    if let Some(inside) = main.nodes.iter().rev().find(|node| is_in(node, far)) {
        let mut works = inside.run.works.clone();
        works.jam(gate);
        if inside.place().is_some_and(|place| !world.air_joins(&works, place, near)) {
            return false;
        }
    }
    let mut search = Search::new(world, run, Effort::Quick, Some(far_middle), &[]);
    search.until(world, |_, _, node| node.is_some_and(|node| is_in(node, far))).await
}
