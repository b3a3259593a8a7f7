//! What all the searches of one map share: its simulation, its survey, and their one budget.

use glam::Vec3;
use rustc_hash::FxHashMap;

use super::budget::{self, Limit, SLICE};
use super::flood::{Flood, NEXT_CELL, Surroundings};
use super::leap::Leap;
use super::survey::{PlaceId, Sight, Survey};
use super::way::{Target, Way};
use crate::map::{Map, Region};
use crate::play::{
    Course, Ground, HullPose, Input, Level, Rules, Run, Start, TICK_RATE, TriggerKind, Works,
};

/// The ways that leaps from one place may go, while these gates are passable or are not.
struct KnownLeaps {
    gates: Vec<(usize, bool)>,
    ways: Vec<Way>,
}

pub struct World {
    pub level: Level,
    pub rules: Rules,
    pub survey: Survey,
    /// For each trigger, whether any move has set it off.
    pub is_touched: Vec<bool>,
    /// Set when a limit has been met. No search goes on after that.
    pub limit: Option<Limit>,
    /// The memory of searches that are kept while others run.
    pub kept_bytes: usize,
    flood: Flood,
    leaps: FxHashMap<PlaceId, Vec<KnownLeaps>>,
    leap_bytes: usize,
    ticks: u64,
    next_pause: u64,
}

impl World {
    pub fn new(map: &Map, start: Start) -> Self {
        let (level, course) = (Level::rewindable(map), Course::of(map));
        Self {
            survey: Survey::new(&level),
            level,
            is_touched: vec![false; course.triggers.len()],
            rules: Rules { course, start, tuning: map.settings().character },
            limit: None,
            kept_bytes: 0,
            flood: Flood::default(),
            leaps: FxHashMap::default(),
            leap_bytes: 0,
            ticks: 0,
            next_pause: 0,
        }
    }

    pub fn course(&self) -> &Course {
        &self.rules.course
    }

    pub fn kind_of(&self, trigger: usize) -> TriggerKind {
        self.rules.course.triggers[trigger].kind
    }

    /// To run so many blocks.
    pub fn ticks_for(&self, blocks: f32) -> u64 {
        (blocks / self.rules.tuning.speed() as f32 * TICK_RATE as f32) as u64
    }

    /// Plays one tick. `acted` is given each trigger that does something.
    pub fn tick(&mut self, run: &mut Run, input: Input, mut acted: impl FnMut(usize)) {
        // Every gate, mover and float is looked at in every tick, and so are the waves and all that is near.
        let near = self.course().near(run.character.feet).count();
        let extra = (self.course().machines.len() + self.level.hulls().len() + near) / 32;
        self.charge(1 + extra + usize::from(self.level.water().level().is_some()));
        run.tick(&mut self.level, &self.rules, input.intent(), |trigger| {
            self.is_touched[trigger] = true;
            acted(trigger);
        });
    }

    /// Counts other work, as the ticks that take as long.
    pub fn charge(&mut self, ticks: usize) {
        self.ticks += ticks as u64;
    }

    /// Whether a search that takes so much memory may go on. It pauses now and then.
    pub async fn may_go_on(&mut self, bytes: usize) -> bool {
        let poses = self.level.past_pose_count();
        let work = self.ticks + self.flood.visits / 8 + self.survey.cells_read / 64 + poses as u64;
        if work >= self.next_pause {
            self.next_pause = work + SLICE;
            budget::pause().await;
        }
        let shared = self.survey.bytes() + self.leap_bytes + poses * size_of::<HullPose>();
        if work > Limit::TICKS {
            self.limit = Some(Limit::Time);
        } else if bytes + shared + self.kept_bytes > Limit::MEGABYTES << 20 {
            self.limit = Some(Limit::Memory);
        }
        self.limit.is_none()
    }

    pub fn leap_from(&self, place: PlaceId) -> Leap {
        let place = self.survey.place(place);
        Leap::standing(place.feet, place.is_wet, self.rules.tuning)
    }

    pub fn flood(&mut self, works: &Works, leap: &Leap, range: f32) -> Surroundings {
        let sight = Sight { level: &self.level, course: &self.rules.course, works };
        self.survey.gates_seen.clear();
        self.flood.run(&mut self.survey, sight, leap, range)
    }

    pub fn air_joins(&mut self, works: &Works, from: PlaceId, to: Region) -> bool {
        let (leap, sight) =
            (self.leap_from(from), Sight { level: &self.level, course: &self.rules.course, works });
        self.flood.joins(&mut self.survey, sight, &leap, to)
    }

    pub fn is_ice(&self, feet: Vec3) -> bool {
        let floor = (feet - Vec3::Y * 0.1).floor().as_ivec3();
        self.level.block_at(floor).is_some_and(|block| block.has_tag("ice"))
    }

    /// Whether a character that ran on past a place could not stop before harm or, on ice, a drop.
    pub fn needs_a_stop(&mut self, works: &Works, place: PlaceId) -> bool {
        let (index, leap) = (place.0 as usize, self.leap_from(place));
        let needs = self.survey.places[index].needs_a_stop.unwrap_or_else(|| {
            let around = self.flood(works, &leap, NEXT_CELL);
            let is_harm = |way: &Way| way.target == Target::Death && way.length < 0.8;
            around.ways.iter().any(is_harm) || around.has_edge && self.is_ice(leap.from)
        });
        self.survey.places[index].needs_a_stop = Some(needs);
        needs
    }

    /// The ways from a place that lead beyond the cells around it.
    pub fn leaps(&mut self, works: &Works, place: PlaceId) -> Vec<Way> {
        let course = &self.rules.course;
        let fits = |known: &&KnownLeaps| {
            known.gates.iter().all(|&(gate, was)| works.is_passable(course, gate) == was)
        };
        if let Some(known) = self.leaps.get(&place).into_iter().flatten().find(fits) {
            return known.ways.clone();
        }
        let leap = self.leap_from(place);
        let mut ways = self.flood(works, &leap, leap.range()).ways;
        ways.retain(|way| way.length > NEXT_CELL);
        let state = |&gate: &usize| (gate, works.is_passable(&self.rules.course, gate));
        let gates = self.survey.gates_seen.iter().map(state).collect();
        // On open hills, nearly every place has a hundred. Those are found again, not kept.
        if self.leap_bytes < (Limit::MEGABYTES << 20) / 8 {
            self.leap_bytes += 256 + size_of_val(&*ways);
            self.leaps.entry(place).or_default().push(KnownLeaps { gates, ways: ways.clone() });
        }
        ways
    }
}
