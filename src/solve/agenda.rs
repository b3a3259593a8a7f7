//! The order in which a search does its tasks: first those whose run holds the most, and of those
//! the one that could be at what it seeks soonest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{Vec3, Vec3Swizzles};

use super::world::World;
use crate::play::{Course, Run, TriggerKind};

/// How much more the distance to a key or a toggle counts than the distance that has been come.
const LOCK_PULL: f32 = 2.0;
const MOST_LOCKS: usize = 32;

pub struct Agenda<T> {
    /// What it leans towards, once it holds all that it can.
    focus: Option<Vec3>,
    /// Some of the keys and toggles, and where they are.
    locks: Vec<(usize, Vec3)>,
    /// Those that are done leave a gap, which `free` lists.
    tasks: Vec<Option<T>>,
    free: Vec<usize>,
    queue: BinaryHeap<(usize, Reverse<u64>, usize)>,
}

impl<T> Agenda<T> {
    pub fn new(course: &Course, focus: Option<Vec3>) -> Self {
        let is_lock = |kind| matches!(kind, TriggerKind::Key | TriggerKind::Switch { holds: None });
        let locks = course.triggers.iter().enumerate().filter(|(_, it)| is_lock(it.kind));
        let locks = locks.map(|(index, it)| (index, it.place.feet)).take(MOST_LOCKS).collect();
        Self { focus, locks, tasks: Vec::new(), free: Vec::new(), queue: BinaryHeap::new() }
    }

    pub fn bytes(&self) -> usize {
        (size_of::<Option<T>>() + 32) * self.tasks.capacity()
    }

    /// A task that takes `run` to `end` in so many ticks.
    pub fn push(&mut self, world: &World, run: &Run, (ticks, end): (u64, Vec3), task: T) {
        // All that is searched before a key is taken has to be searched again with it.
        let locks = self.locks.iter().filter(|(lock, _)| !run.works.is_on(*lock));
        let distance = |to: Vec3| to.xz().distance(end.xz());
        let to_lock = locks.map(|&(_, at)| LOCK_PULL * distance(at)).min_by(f32::total_cmp);
        let left = world.ticks_for(to_lock.or(self.focus.map(distance)).unwrap_or(0.0));
        let slot = self.free.pop().unwrap_or(self.tasks.len());
        self.tasks.resize_with(self.tasks.len().max(slot + 1), || None);
        self.tasks[slot] = Some(task);
        self.queue.push((run.works.on().len(), Reverse(run.ticks + ticks + left), slot));
    }

    pub fn pop(&mut self) -> Option<T> {
        let (.., slot) = self.queue.pop()?;
        self.free.push(slot);
        self.tasks[slot].take()
    }
}
