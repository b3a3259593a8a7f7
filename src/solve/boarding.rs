//! The ways onto movers, and about on them.

use glam::{IVec3, Vec3, Vec3Swizzles};

use super::leap::Leap;
use super::way::{Target, Way};
use super::world::World;
use crate::collide::Solids;
use crate::map::Region;
use crate::play::{Ground, Machine, Run, STEP, TICK_RATE};

/// The moments that are looked at, in waiting for a mover.
const MOMENTS: u64 = 120;

/// Where one can stand on one of the course's movers.
pub struct Deck {
    pub mover: usize,
    /// As it was built.
    tops: Vec<Vec3>,
    swept: Region,
    period: u64,
}

impl Deck {
    pub fn all(world: &World) -> Vec<Self> {
        let deck = |(mover, machine): (usize, &Machine)| {
            let (track, blocks) = (machine.track()?, &world.level.piece(machine.marker)?.blocks);
            let top = |cell: IVec3| {
                let parts = blocks.solid_at(cell)?.hull().pieces().iter();
                let height = parts.map(|part| part.max.y).fold(0.0, f32::max);
                let is_free = (1..=2).all(|up| blocks.solid_at(cell + IVec3::Y * up).is_none());
                is_free.then(|| cell.as_vec3() + Vec3::new(0.5, height, 0.5))
            };
            let tops = machine.cells.cells().filter_map(top).collect();
            let swept = track.sweeps(machine.cells).fold(machine.cells, Region::union);
            Some(Self { mover, tops, swept, period: track.period() })
        };
        world.course().machines.iter().enumerate().filter_map(deck).collect()
    }

    /// Whether a leap could ever meet it.
    pub fn comes_near(&self, leap: &Leap) -> bool {
        let (min, end) = (self.swept.min().as_vec3(), self.swept.end().as_vec3());
        let distance = leap.from.xz().clamp(min.xz(), end.xz()).distance(leap.from.xz());
        distance <= leap.range() && leap.height_after(distance) > min.y
    }

    /// To the tops beside one.
    pub fn steps_from(&self, top: usize) -> impl Iterator<Item = Way> {
        let from = self.tops[top];
        self.tops.iter().enumerate().filter_map(move |(other, &aim)| {
            let (length, is_walk) =
                (aim.xz().distance(from.xz()), (aim.y - from.y).abs() <= STEP as f32);
            let target = Target::Deck { mover: self.mover, top: other };
            (other != top && length < 1.5).then(|| Way::straight(target, aim, length, is_walk))
        })
    }

    /// Ways on board, each with the ticks to wait for it, the shortest first. The character may be
    /// `riding` another mover meanwhile.
    pub fn ways_on(
        &self,
        world: &mut World,
        run: &Run,
        leap: &Leap,
        riding: Option<&Self>,
    ) -> Vec<(u64, Way)> {
        let moves = |deck: &&Self| run.works.is_working(deck.mover) && !leap.is_airborne;
        let periods = [Some(self), riding].into_iter().flatten().filter(moves).map(|it| it.period);
        // Two movers may need some rounds to come together.
        let horizon = periods.clone().max().unwrap_or(1) * periods.count().pow(2).max(1) as u64;
        let waits = (0..horizon).step_by((horizon / MOMENTS).max(8) as usize);
        world.charge(waits.clone().count() * (8 + self.tops.len()) / 128);
        let offset =
            |mover, later: u64| run.works.offset(world.course(), mover, later as i64).as_vec3();
        let flight = u64::from(TICK_RATE) / 2;
        let way = |wait: u64| {
            let carried = riding.map(|deck| offset(deck.mover, wait) - offset(deck.mover, 0));
            let from = leap.from + carried.unwrap_or_default() - offset(self.mover, wait + flight);
            let lengths = self.tops.iter().map(|top| top.xz().distance(from.xz())).enumerate();
            let can_land = |&(top, length): &(usize, f32)| {
                leap.height_after(length) - leap.from.y > self.tops[top].y - from.y
            };
            let (top, length) = lengths.filter(can_land).min_by(|a, b| a.1.total_cmp(&b.1))?;
            let length = length + (self.tops[top].y - from.y).abs() / 2.0;
            let target = Target::Deck { mover: self.mover, top };
            Some((wait, Way::straight(target, self.tops[top], length, false)))
        };
        let mut ways: Vec<_> = waits.filter_map(way).collect();
        ways.sort_by(|a, b| a.1.length.total_cmp(&b.1.length));
        ways
    }
}
