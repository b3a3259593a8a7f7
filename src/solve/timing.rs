//! Phases: what tells two visits to one spot apart, where the moment or the momentum matters.

use glam::{Vec3, Vec3Swizzles};

use super::world::World;
use crate::map::Region;
use crate::play::{Character, Course, Run, Track};

/// Ticks in one phase of a mover or an enemy, and in one wait.
pub const WAIT: u64 = 12;
/// Ticks between two tries of a move that something got in the way of, and the most tries.
const RETRY: u64 = 24;
const MOST_RETRIES: u64 = 30;
/// Each is looked at for every move of a thorough search.
const MOST_LANES: usize = 1024;
/// Phases below this tell only the way that the character slides.
const SLIDES: u32 = 16;

/// The cells in and beside one leg of a path.
struct Lane {
    cells: Region,
    period: u64,
    /// `None` for an enemy, which keeps the run's own time.
    mover: Option<usize>,
}

pub struct Timing {
    lanes: Vec<Lane>,
    longest_period: u64,
}

impl Timing {
    pub fn of(course: &Course) -> Self {
        let enemies = course.enemies.iter().map(|enemy| (&enemy.track, enemy.cells, None));
        let machines = course.machines.iter().enumerate();
        let movers = machines.filter_map(|(index, it)| Some((it.track()?, it.cells, Some(index))));
        let lanes = |(track, cells, mover): (&Track, Region, _)| {
            let grown = |cells: Region| Region::new(cells.min() - 1, cells.size() + 2);
            let lane = |cells| Lane { cells: grown(cells), period: track.period(), mover };
            track.sweeps(cells).map(lane).collect::<Vec<_>>()
        };
        let lanes: Vec<_> = enemies.chain(movers).flat_map(lanes).take(MOST_LANES).collect();
        Self { longest_period: lanes.iter().map(|lane| lane.period).max().unwrap_or(0), lanes }
    }

    /// Of a visit to `feet`, so many ticks on from `run`.
    pub fn phase(&self, world: &World, run: &Run, later: u64, feet: Vec3) -> u32 {
        if let Some(lane) = self.lane_at(feet) {
            let clock = match lane.mover {
                Some(mover) if !run.works.is_working(mover) => return 0,
                Some(mover) => run.works.clock(mover),
                None => run.ticks,
            };
            return SLIDES + ((clock + later) % lane.period / WAIT) as u32;
        }
        if world.is_ice(feet) { 1 + heading(feet - run.character.feet.as_vec3()) } else { 0 }
    }

    /// Whether waiting leads from this phase to another.
    pub fn is_timed(phase: u32) -> bool {
        phase >= SLIDES
    }

    /// Of a ride on a mover.
    pub fn of_mover(&self, world: &World, run: &Run, mover: usize) -> u32 {
        let period = world.course().machines[mover].track().map_or(1, Track::period);
        (run.works.clock(mover) % period / WAIT) as u32
    }

    /// Of the moment at which a trigger acts, which may be in the air.
    pub fn of_touch(hero: &Character) -> u32 {
        let cell = hero.feet.floor().as_ivec3().as_uvec3() % 64;
        let rise = (hero.velocity.y / 4.0).round().clamp(-2.0, 2.0) + 2.0;
        ((cell.x * 64 + cell.y) * 64 + cell.z) * 128 + rise as u32 * 16 + heading(hero.velocity)
    }

    /// The waits, one after another, that give a move each chance to get past what moves.
    pub fn retries(&self) -> impl Iterator<Item = u64> + use<> {
        let period = self.longest_period;
        let wait = (period / MOST_RETRIES).clamp(RETRY, 4 * RETRY);
        std::iter::repeat_n(wait, (period / wait).min(MOST_RETRIES) as usize)
    }

    fn lane_at(&self, feet: Vec3) -> Option<&Lane> {
        self.lanes.iter().find(|lane| lane.cells.contains(feet.floor().as_ivec3()))
    }
}

/// One of nine: still, or one of eight ways.
fn heading(way: Vec3) -> u32 {
    let side = (way.xz().normalize_or_zero() * 1.3).round() + 1.0;
    (side.x * 3.0 + side.y) as u32
}
