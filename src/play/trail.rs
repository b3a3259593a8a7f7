//! The path that was run.
//!
//! Invariant: it never holds more than `Trail::MOST_POINTS`. A long run is thinned, not cut short;
//! only the oldest of very many lives are forgotten.

use std::collections::VecDeque;

use glam::Vec3;

/// One life: from a start or a checkpoint, to a death or to now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stretch {
    pub points: Vec<Vec3>,
    /// For a life that has ended, the last place where it stood.
    pub fell_from: Option<Vec3>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    stretches: VecDeque<Stretch>,
    spacing: f32,
}

impl Default for Trail {
    fn default() -> Self {
        Self { stretches: VecDeque::new(), spacing: 0.3 }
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
        self.push(at);
    }

    /// Notes a point, unless it is close to the last.
    pub fn pass(&mut self, at: Vec3) {
        let last = self.stretches.back().and_then(|stretch| stretch.points.last());
        if last.is_some_and(|last| last.distance(at) >= self.spacing) {
            self.push(at);
        }
    }

    /// Ends the stretch in a death.
    pub fn fall(&mut self, from: Vec3, at: Vec3) {
        self.push(at);
        if let Some(stretch) = self.stretches.back_mut() {
            stretch.fell_from = Some(from);
        }
    }

    fn push(&mut self, at: Vec3) {
        if self.point_count() >= Self::MOST_POINTS {
            self.spacing *= 1.5;
            for Stretch { points, .. } in &mut self.stretches {
                let last = points.pop();
                *points = points.iter().copied().step_by(2).chain(last).collect();
            }
        }
        if let Some(stretch) = self.stretches.back_mut() {
            stretch.points.push(at);
        }
    }
}
