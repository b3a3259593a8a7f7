//! The markers that the rules act on.

use std::collections::HashMap;

use glam::{DVec3, IVec2, IVec3, Vec3, Vec3Swizzles};

use super::{Start, TICK_RATE, Track};
use crate::collide::Body;
use crate::map::{Dial, Map, Marker, MarkerId, MarkerKind, Region, Role, Value};

/// The side of the squares of columns that things are filed under.
const SQUARE: i32 = 8;
/// A thing is filed wherever a character within this many blocks of it could be.
const NEAR: i32 = 3;
/// A thing that would be filed more often than this is looked at everywhere.
const MOST_SQUARES: u64 = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TriggerKind {
    Pickup {
        value: f64,
    },
    Checkpoint,
    Goal,
    /// A goal that leads on.
    Exit,
    KillZone,
    Key,
    /// It toggles, or else holds for so many ticks after the last touch.
    Switch {
        holds: Option<u64>,
    },
    Spring {
        height: f32,
    },
}

impl TriggerKind {
    pub fn is_finish(self) -> bool {
        matches!(self, Self::Goal | Self::Exit)
    }
}

/// Something that acts when the character touches it.
#[derive(Clone, Debug)]
pub struct Trigger {
    pub kind: TriggerKind,
    pub marker: MarkerId,
    /// Its marker's position and facing.
    pub place: Start,
    pub min: Vec3,
    pub max: Vec3,
}

impl Trigger {
    fn of(marker: &Marker, role: Option<Role>) -> Option<Self> {
        let value = marker.property("value").and_then(Value::as_number).unwrap_or(1.0);
        // How far to the side and above its cells it is felt. A flag is hard to run past or over.
        let (kind, beside, above) = match (marker.kind(), role) {
            (MarkerKind::PICKUP, _) => (TriggerKind::Pickup { value }, 0.1, 0.1),
            (MarkerKind::CHECKPOINT, _) => (TriggerKind::Checkpoint, 1.0, 2.0),
            (MarkerKind::GOAL, _) => (TriggerKind::Goal, 0.25, 1.5),
            (MarkerKind::KILL_ZONE, _) => (TriggerKind::KillZone, -0.05, -0.05),
            (_, Some(Role::Exit)) => (TriggerKind::Exit, -0.1, 1.0),
            (_, Some(Role::Key)) => (TriggerKind::Key, 0.1, 0.1),
            (_, Some(Role::Switch)) => {
                let ticks = (Dial::SECONDS.of(marker) * f64::from(TICK_RATE)).ceil() as u64;
                (TriggerKind::Switch { holds: (ticks > 0).then_some(ticks) }, 0.05, 0.1)
            }
            (_, Some(Role::Spring)) => {
                (TriggerKind::Spring { height: Dial::HEIGHT.of(marker) as f32 }, -0.15, -0.7)
            }
            _ => return None,
        };
        Some(Self {
            kind,
            marker: marker.id(),
            place: Start::of(marker),
            min: marker.region().min().as_vec3() - Vec3::new(beside, -0.05, beside),
            max: marker.region().end().as_vec3() + Vec3::new(beside, above, beside),
        })
    }

    pub fn touches(&self, body: Body) -> bool {
        meets(body, self.min.as_dvec3(), self.max.as_dvec3())
    }
}

/// Whether a body overlaps the box between two corners.
pub(super) fn meets(body: Body, min: DVec3, max: DVec3) -> bool {
    (body.centre + body.half_size).cmpgt(min).all()
        && (body.centre - body.half_size).cmplt(max).all()
}

#[derive(Clone, Debug)]
pub enum MachineKind {
    Gate { starts_open: bool },
    Mover(Track),
}

/// A gate or a mover.
#[derive(Clone, Debug)]
pub struct Machine {
    pub kind: MachineKind,
    pub marker: MarkerId,
    pub cells: Region,
    /// The keys and switches that link to it, among the triggers.
    pub workers: Vec<usize>,
}

impl Machine {
    pub fn track(&self) -> Option<&Track> {
        if let MachineKind::Mover(track) = &self.kind { Some(track) } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct Enemy {
    pub marker: MarkerId,
    pub cells: Region,
    pub track: Track,
}

impl Enemy {
    /// It is a little smaller than its cells, so that a near miss is one.
    pub fn touches(&self, body: Body, tick: u64) -> bool {
        let (offset, slack) = (self.track.offset(tick), DVec3::new(0.2, 0.0, 0.2));
        let (min, end) = (self.cells.min().as_dvec3(), self.cells.end().as_dvec3());
        meets(body, min + offset + slack, end + offset - slack.with_y(0.4))
    }
}

/// An index into one of a course's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Thing {
    Trigger(usize),
    Machine(usize),
    Enemy(usize),
}

#[derive(Clone, Debug, Default)]
pub struct Course {
    /// Each of the three is in the order of its markers' ids.
    pub triggers: Vec<Trigger>,
    pub machines: Vec<Machine>,
    pub enemies: Vec<Enemy>,
    squares: HashMap<IVec2, Vec<Thing>>,
    everywhere: Vec<Thing>,
}

impl Course {
    pub fn of(map: &Map) -> Self {
        let (mut course, markers) = (Self::default(), map.marker_set());
        for (marker, cells) in markers.owners() {
            let starts_open = marker.property(Role::OPEN).and_then(Value::as_flag) == Some(true);
            let kind = match markers.role_of(marker) {
                Some(Role::Gate) => MachineKind::Gate { starts_open },
                _ => MachineKind::Mover(Track::of(marker)),
            };
            let machine = Machine { kind, marker: marker.id(), cells, workers: Vec::new() };
            let swept = machine.track().map(|track| track.sweeps(cells).fold(cells, Region::union));
            course.file(Thing::Machine(course.machines.len()), swept.unwrap_or(cells));
            course.machines.push(machine);
        }
        for marker in markers.iter() {
            let role = markers.role_of(marker);
            if let Some(trigger) = Trigger::of(marker, role) {
                let works = role.is_some_and(Role::works_others);
                course.add_trigger(trigger, marker, works);
            } else if role == Some(Role::Enemy) {
                let tall = Region::new(marker.region().min(), IVec3::new(1, 2, 1));
                let cells = if markers.is_zone(marker) { marker.region() } else { tall };
                let track = Track::of(marker);
                let swept = track.sweeps(cells).fold(cells, Region::union);
                course.file(Thing::Enemy(course.enemies.len()), swept);
                course.enemies.push(Enemy { marker: marker.id(), cells, track });
            }
        }
        course
    }

    /// The same with no enemy, and no trigger but the kill zones.
    pub fn of_kill_zones(map: &Map) -> Self {
        let mut course = Self::of(map);
        let Self { triggers, squares, everywhere, .. } = &mut course;
        let stays = |thing: &Thing| match *thing {
            Thing::Trigger(index) => triggers[index].kind == TriggerKind::KillZone,
            Thing::Machine(_) => true,
            Thing::Enemy(_) => false,
        };
        squares.values_mut().chain([everywhere]).for_each(|things| things.retain(stays));
        course
    }

    /// All that a character whose feet are here could meet within a tick, and maybe more.
    pub fn near(&self, feet: DVec3) -> impl Iterator<Item = Thing> + Clone {
        let square = feet.floor().as_ivec3().xz().div_euclid(IVec2::splat(SQUARE));
        self.squares.get(&square).into_iter().flatten().chain(&self.everywhere).copied()
    }

    pub fn machine_of(&self, marker: MarkerId) -> Option<usize> {
        self.machines.binary_search_by_key(&marker, |machine| machine.marker).ok()
    }

    fn add_trigger(&mut self, trigger: Trigger, marker: &Marker, works_others: bool) {
        let index = self.triggers.len();
        for (_, target) in marker.links().filter(|_| works_others) {
            let Some(machine) = self.machine_of(target) else { continue };
            let workers = &mut self.machines[machine].workers;
            workers.extend((workers.last() != Some(&index)).then_some(index));
        }
        self.file(Thing::Trigger(index), marker.region());
        self.triggers.push(trigger);
    }

    fn file(&mut self, thing: Thing, cells: Region) {
        let square = |cell: IVec3| cell.div_euclid(IVec3::splat(SQUARE)).with_y(0);
        let squares = Region::spanning(square(cells.min() - NEAR), square(cells.end() + NEAR));
        if squares.volume() > MOST_SQUARES {
            return self.everywhere.push(thing);
        }
        squares.cells().for_each(|at| self.squares.entry(at.xz()).or_default().push(thing));
    }
}
