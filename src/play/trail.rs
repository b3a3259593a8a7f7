//! The path that was run.
//!
//! Invariant: it never holds more than `Trail::MOST_POINTS`. A long run is thinned, not cut short;
//! only the oldest of very many lives are forgotten.

use std::collections::VecDeque;

use glam::Vec3;

/// One life: from a start or a checkpoint, to a death or to now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stretch {
    /// Never empty.
    pub points: Vec<Vec3>,
    /// For a life that has ended, the index of the last point where it had a foothold.
    pub fell_from: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    stretches: VecDeque<Stretch>,
    spacing: f32,
    /// The index, in the last stretch, of the last point with a foothold.
    foothold: usize,
}

impl Default for Trail {
    fn default() -> Self {
        Self { stretches: VecDeque::new(), spacing: 0.3, foothold: 0 }
    }
}

impl Trail {
    pub const MOST_POINTS: usize = 4096;
    const MOST_LIVES: usize = 100;

    /// Oldest first.
    pub fn stretches(&self) -> impl DoubleEndedIterator<Item = &Stretch> {
        self.stretches.iter()
    }

    pub fn point_count(&self) -> usize {
        self.stretches.iter().map(|stretch| stretch.points.len()).sum()
    }

    /// Begins a new stretch.
    pub fn begin(&mut self, at: Vec3) {
        if self.stretches.len() == Self::MOST_LIVES {
            self.stretches.pop_front();
        }
        self.stretches.push_back(Stretch::default());
        self.foothold = 0;
        self.push(at);
    }

    /// Notes a point, unless it is close to the last.
    pub fn pass(&mut self, at: Vec3, has_foothold: bool) {
        let last = self.stretches.back().and_then(|stretch| stretch.points.last());
        if last.is_some_and(|last| last.distance(at) >= self.spacing) {
            self.push(at);
        }
        if let Some(stretch) = self.stretches.back().filter(|_| has_foothold) {
            self.foothold = stretch.points.len() - 1;
        }
    }

    /// Ends the stretch in a death.
    pub fn fall(&mut self, at: Vec3) {
        self.push(at);
        if let Some(stretch) = self.stretches.back_mut() {
            stretch.fell_from = Some(self.foothold);
        }
    }

    fn push(&mut self, at: Vec3) {
        if self.point_count() >= Self::MOST_POINTS {
            self.spacing *= 1.5;
            self.foothold /= 2;
            for Stretch { points, fell_from } in &mut self.stretches {
                *fell_from = fell_from.map(|index| index / 2);
                let last = points.pop();
                *points = points.iter().copied().step_by(2).chain(last).collect();
            }
        }
        if let Some(stretch) = self.stretches.back_mut() {
            stretch.points.push(at);
        }
    }
}
