//! Where a mover or an enemy is on its path.

use glam::{DVec3, IVec3};

use super::TICK_RATE;
use crate::map::{Dial, Marker, Region, Role, Value};

/// Ticks at each end of a path that is run to and fro, in which to get on and off.
const REST: u64 = 30;
/// Offsets are whole numbers of these, so that they are exact in single precision too.
const GRAIN: f64 = 1.0 / 1024.0;

#[derive(Clone, Debug)]
pub struct Track {
    /// Each point of one round, with the tick at which it is reached. It begins and ends at zero.
    stops: Vec<(u64, IVec3)>,
}

impl Track {
    pub fn of(marker: &Marker) -> Self {
        let points = marker.path().map_or(&[][..], |(_, points)| points);
        let (mut stops, speed) = (vec![(0, IVec3::ZERO)], Dial::SPEED.of(marker));
        let mut go = |to: IVec3, rest: u64| {
            let (tick, from) = stops[stops.len() - 1];
            let seconds = (to - from).as_dvec3().length() / speed;
            stops.push((tick + (seconds * f64::from(TICK_RATE)).ceil() as u64 + rest, to));
        };
        if Self::loops(marker) {
            points.iter().for_each(|&point| go(point, 0));
        } else if let Some(&last) = points.last() {
            go(IVec3::ZERO, REST);
            points.iter().for_each(|&point| go(point, 0));
            go(last, REST);
            points.iter().rev().for_each(|&point| go(point, 0));
        }
        go(IVec3::ZERO, 0);
        Self { stops }
    }

    pub fn loops(marker: &Marker) -> bool {
        marker.property(Role::LOOP).and_then(Value::as_flag).unwrap_or(false)
    }

    /// The ticks of one round.
    pub fn period(&self) -> u64 {
        self.stops[self.stops.len() - 1].0.max(1)
    }

    /// From the marker, after running for so many ticks.
    pub fn offset(&self, clock: u64) -> DVec3 {
        let now = clock % self.period();
        let next = self.stops.partition_point(|&(tick, _)| tick <= now);
        let Some(&(end, to)) = self.stops.get(next) else { return DVec3::ZERO };
        let (start, from) = self.stops[next - 1];
        let share = (now - start) as f64 / (end - start) as f64;
        (from.as_dvec3().lerp(to.as_dvec3(), share) / GRAIN).round() * GRAIN
    }

    /// The way that it goes then or, at a rest, next.
    pub fn direction(&self, clock: u64) -> Option<DVec3> {
        let now = clock % self.period();
        let mut legs = self.stops.windows(2).filter(|leg| leg[1].0 > now);
        legs.find_map(|leg| (leg[1].1 - leg[0].1).as_dvec3().with_y(0.0).try_normalize())
    }

    /// For each leg, the box that `cells` stay within.
    pub fn sweeps(&self, cells: Region) -> impl Iterator<Item = Region> {
        self.stops.windows(2).map(move |leg| cells.moved(leg[0].1).union(cells.moved(leg[1].1)))
    }
}
