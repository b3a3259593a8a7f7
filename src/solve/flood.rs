//! Spreads through the free space around a leap, to list what it may lead to.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{IVec2, Vec2, Vec3Swizzles};

use super::columns::{HEIGHT, position_of};
use super::leap::Leap;
use super::survey::{Sight, Span, Survey};
use super::way::{Target, Way};
use crate::map::Region;
use crate::play::{CLEARANCE, Ground, STEP};

/// As far as the middles of the eight cells around.
pub const NEXT_CELL: f32 = 1.5;
/// Lengths are counted in these, so that a step is 5 and a diagonal one 7.
const UNIT: f32 = 0.1;
const STEPS: [(i32, i32, u32); 8] =
    [(1, 0, 5), (-1, 0, 5), (0, 1, 5), (0, -1, 5), (1, 1, 7), (1, -1, 7), (-1, 1, 7), (-1, -1, 7)];
/// A place that is more points than this from where a floor begins can be walked to from a nearer.
const LANDING: u8 = 2;

#[derive(Clone, Copy, Default)]
struct Mark {
    flood: u32,
    length: u32,
    /// Itself, where the flood began.
    from: u32,
    /// Points since the floor was last broken.
    on_floor: u8,
    is_walk: bool,
}

#[derive(Default)]
pub struct Surroundings {
    pub ways: Vec<Way>,
    /// Whether there is more around than floor and walls.
    pub has_edge: bool,
    pub has_danger: bool,
}

#[derive(Default)]
pub struct Flood {
    /// Spans that all floods have visited.
    pub visits: u64,
    count: u32,
    marks: Vec<Mark>,
    queue: BinaryHeap<Reverse<(u32, u32)>>,
}

impl Flood {
    /// All within `range`, but for places beyond the next cell that can be walked to.
    pub fn run(
        &mut self,
        survey: &mut Survey,
        sight: Sight,
        leap: &Leap,
        range: f32,
    ) -> Surroundings {
        self.count += 1;
        self.begin(survey, sight, leap);
        let mut found = Surroundings::default();
        let bottom = sight.level.bottom() - HEIGHT;
        let jump = sight.level.map().settings().character.jump() as f32 + CLEARANCE + 0.05;
        while let Some(Reverse((length, index))) = self.queue.pop() {
            let mark = self.marks[index as usize];
            if mark.length != length {
                continue;
            }
            self.visits += 1;
            self.note(survey, sight, leap, index, &mut found);
            let Span { point, gap, is_safe, .. } = survey.spans[index as usize];
            let heights = [5, 7].map(|step| leap.height_after((length + step) as f32 * UNIT));
            // A leap from this floor goes wherever the rest of this one would.
            if mark.on_floor > LANDING && heights[0] <= gap.rest + jump {
                continue;
            }
            for (x, z, step) in STEPS {
                let (length, highest) = (length + step, heights[usize::from(step == 7)]);
                if length as f32 * UNIT > range || highest < bottom {
                    continue;
                }
                for next in survey.spans_at(sight, point + IVec2::new(x, z)) {
                    let known = self.marks.get(next as usize);
                    if known.is_some_and(|it| it.flood == mark.flood && it.length < length) {
                        continue;
                    }
                    let other = &survey.spans[next as usize];
                    let is_swim = gap.is_wet && other.gap.is_wet && mark.is_walk;
                    let ceiling = gap.ceiling.min(other.gap.ceiling);
                    let top = if is_swim { ceiling } else { ceiling.min(highest) };
                    if gap.floor.max(other.gap.floor) > top {
                        continue;
                    }
                    let is_level = (gap.rest - other.gap.rest).abs() <= STEP as f32;
                    let goes_on = is_safe && other.is_safe && (is_level || is_swim);
                    let on_floor = if goes_on { mark.on_floor.saturating_add(1) } else { 0 };
                    let is_walk = goes_on && mark.is_walk;
                    self.offer(next, Mark { length, from: index, on_floor, is_walk, ..mark });
                }
            }
        }
        found
    }

    /// Whether air may join a point to some cells at all, for one who could fly.
    pub fn joins(&mut self, survey: &mut Survey, sight: Sight, from: &Leap, to: Region) -> bool {
        self.count += 1;
        self.begin(survey, sight, from);
        while let Some(Reverse((_, index))) = self.queue.pop() {
            let (mark, Span { point, gap, .. }) =
                (self.marks[index as usize], &survey.spans[index as usize]);
            let (point, gap) = (*point, *gap);
            self.visits += 1;
            // Under the open sky, there is little point in looking further.
            if gap.ceiling.is_infinite()
                || to.contains(position_of(point).extend(gap.rest + 0.01).xzy().floor().as_ivec3())
            {
                self.queue.clear();
                return true;
            }
            for (x, z, _) in &STEPS[..4] {
                for next in survey.spans_at(sight, point + IVec2::new(*x, *z)) {
                    let other = survey.spans[next as usize].gap;
                    if gap.floor.max(other.floor) <= gap.ceiling.min(other.ceiling) {
                        self.offer(next, Mark { length: mark.length + 1, ..mark });
                    }
                }
            }
        }
        false
    }

    fn begin(&mut self, survey: &mut Survey, sight: Sight, leap: &Leap) {
        let (at, y) = (leap.from.xz() * 2.0, leap.from.y);
        let [low, high] = [at.floor(), at.ceil()].map(|end| end.as_ivec2());
        for point in [low, high, low.with_x(high.x), high.with_x(low.x)] {
            for index in survey.spans_at(sight, point) {
                let span = &survey.spans[index as usize];
                if (span.gap.floor - STEP as f32..=span.gap.ceiling + 0.01).contains(&y) {
                    let is_at_rest = span.gap.is_wet || (span.gap.rest - y).abs() <= STEP as f32;
                    let length = (position_of(point).distance(leap.from.xz()) / UNIT) as u32;
                    let is_walk = is_at_rest && span.is_safe && !leap.is_airborne;
                    self.offer(
                        index,
                        Mark { flood: self.count, length, from: index, on_floor: 0, is_walk },
                    );
                }
            }
        }
    }

    #[inline]
    fn offer(&mut self, span: u32, mark: Mark) {
        if self.marks.len() <= span as usize {
            self.marks.resize(span as usize + 1, Mark::default());
        }
        let old = &mut self.marks[span as usize];
        if old.flood != mark.flood || mark.length < old.length {
            *old = mark;
            self.queue.push(Reverse((mark.length, span)));
        } else if mark.length == old.length && mark.is_walk && !old.is_walk {
            *old = mark;
        }
    }

    fn note(
        &self,
        survey: &mut Survey,
        sight: Sight,
        leap: &Leap,
        index: u32,
        found: &mut Surroundings,
    ) {
        let mark = self.marks[index as usize];
        let distance = mark.length as f32 * UNIT;
        let is_wanted = distance <= NEXT_CELL || !mark.is_walk && mark.on_floor <= LANDING;
        let place = is_wanted.then(|| survey.place_of(sight, index)).flatten();
        let span = &survey.spans[index as usize];
        let (at, gap) = (position_of(span.point), span.gap);
        found.has_edge |= !mark.is_walk;
        if let Some(place) = place {
            found.ways.push(self.way(survey, index, Target::Place(place), at, gap.rest));
        } else if !span.is_safe && !std::mem::replace(&mut found.has_danger, true) {
            let beyond = at + (at - leap.from.xz()).normalize_or_zero() / 4.0;
            let depth = gap.rest.max(sight.level.bottom());
            found.ways.push(self.way(survey, index, Target::Death, beyond, depth));
        }
        for &own in &span.triggers {
            let (trigger, target) = (&sight.course.triggers[own], Target::Trigger(own));
            let lowest = trigger.min.y - HEIGHT;
            let is_high_enough =
                lowest <= leap.height_after(distance) || gap.is_wet && lowest <= gap.rest;
            if is_high_enough && found.ways.iter().all(|way| way.target != target) {
                let y = leap.from.y.min(trigger.max.y - 0.15).max(lowest + 0.05);
                let aim = at.clamp(trigger.min.xz(), trigger.max.xz());
                found.ways.push(self.way(survey, index, target, aim, y));
            }
        }
    }

    fn way(&self, survey: &Survey, end: u32, target: Target, aim: Vec2, y: f32) -> Way {
        let Mark { length, is_walk, .. } = self.marks[end as usize];
        let back = |&index: &u32| Some(self.marks[index as usize].from).filter(|&it| it != index);
        let path = || std::iter::successors(Some(end), back).map(|it| &survey.spans[it as usize]);
        let mut way = Way::straight(target, aim.extend(y).xzy(), length as f32 * UNIT, is_walk);
        let mut first = survey.spans[end as usize].point;
        for span in path() {
            (first, way.ceiling) = (span.point, way.ceiling.min(span.gap.ceiling));
        }
        let across = (survey.spans[end as usize].point - first).abs();
        let shortest = 5 * across.max_element() + 2 * across.min_element();
        if length > shortest as u32 + 1 {
            let points: Vec<_> = path().map(|span| span.point).collect();
            let bends = points.windows(3).rev().filter(|it| it[0] - it[1] != it[1] - it[2]);
            way.corners = bends.map(|it| position_of(it[1])).collect();
        }
        way
    }
}
