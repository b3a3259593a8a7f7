//! A run as someone plays it: the controls, the camera, the clock, the score and the path.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use glam::{Quat, Vec2, Vec3};

use super::{
    Character, Course, Ground, Input, Intent, Person, PlayCamera, PlayState, Route, Rules, Run,
    Scene, Stance, Start, TICK, TICK_RATE, Trail, TriggerKind, Tuning, Works,
};
use crate::map::MarkerId;

/// A swimmer who goes forward while looking further down than this dives.
const DIVING_PITCH: f32 = 0.75;
/// No more than this is caught up with at once.
const LONGEST_ADVANCE: Duration = Duration::from_secs(60);
/// The share of the way to behind the character that the camera turns in a tick of a route.
const FOLLOWING: f32 = 0.035;
const NANOS: u128 = 1_000_000_000;

/// The state of the player's controls.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// To the right and forwards, as the camera sees it. Longer than 1 counts as 1.
    pub stick: Vec2,
    /// Whether jump has been pressed since the last tick, which clears it.
    pub jump: bool,
}

pub struct Playthrough {
    pub controls: Controls,
    pub view: PlayCamera,
    rules: Rules,
    run: Run,
    /// The character a tick ago. What is shown lies between the two.
    before: Character,
    /// For each trigger, the tick in which it first acted, and the one in which it last did.
    acted: Vec<Option<[u64; 2]>>,
    /// Controls that take the place of the player's.
    route: Option<Box<dyn Iterator<Item = Input> + Send + Sync>>,
    deaths: u32,
    trail: Trail,
    /// The tick of the first move, from which the timer runs.
    set_off: Option<u64>,
    /// Time not yet ticked, in billionths of a tick.
    owed: u128,
}

impl Playthrough {
    pub fn new(
        ground: &impl Ground,
        course: Course,
        start: Start,
        tuning: Tuning,
        person: Person,
    ) -> Self {
        let rules = Rules { course, start, tuning };
        let run = Run::new(ground, &rules);
        let mut session = Self {
            controls: Controls::default(),
            view: PlayCamera::new(person, start.heading),
            before: run.character,
            acted: vec![None; rules.course.triggers.len()],
            rules,
            run,
            route: None,
            deaths: 0,
            trail: Trail::default(),
            set_off: None,
            owed: 0,
        };
        session.trail.begin(session.shown_feet());
        session.follow(ground, 0.0);
        session
    }

    /// With the controls of `route` in place of the player's. It must not have begun.
    pub fn along(self, route: &Route) -> Self {
        Self { route: Some(Box::new(route.inputs())), ..self }
    }

    /// Goes on from where `old` was in an earlier version of the map, with what it had collected.
    pub fn after(mut self, old: &Self) -> Self {
        let triggers = &self.rules.course.triggers;
        let same = |index: usize| {
            let marker = old.course().triggers[index].marker;
            triggers.binary_search_by_key(&marker, |trigger| trigger.marker).ok()
        };
        for (was, now) in (0..old.acted.len()).filter_map(|was| Some((was, same(was)?))) {
            self.acted[now] = old.acted[was];
            if old.works().is_on(was) && old.course().triggers[was].kind == triggers[now].kind {
                self.run.works.touch(now, triggers[now].kind, old.ticks());
            }
        }
        let checkpoint = old.checkpoint().and_then(same);
        if old.progress() == PlayState::Running {
            self.run.character = old.run.character;
        }
        let run = Run { ticks: old.ticks(), checkpoint, ..self.run };
        let (view, deaths, set_off) = (old.view, old.deaths, old.set_off);
        Self { before: run.character, run, view, deaths, set_off, controls: old.controls, ..self }
    }

    pub fn follows_route(&self) -> bool {
        self.route.is_some()
    }

    pub fn character(&self) -> &Character {
        &self.run.character
    }

    pub fn course(&self) -> &Course {
        &self.rules.course
    }

    pub fn works(&self) -> &Works {
        &self.run.works
    }

    pub fn start(&self) -> Start {
        self.rules.start
    }

    pub fn tuning(&self) -> Tuning {
        self.rules.tuning
    }

    pub fn set_tuning(&mut self, tuning: Tuning) {
        self.rules.tuning = tuning;
    }

    /// The one among the course's triggers that a death returns to.
    pub fn checkpoint(&self) -> Option<usize> {
        self.run.checkpoint
    }

    pub fn progress(&self) -> PlayState {
        self.run.progress
    }

    pub fn deaths(&self) -> u32 {
        self.deaths
    }

    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    pub fn ticks(&self) -> u64 {
        self.run.ticks
    }

    /// The tick in which one of the course's triggers first acted.
    pub fn reached(&self, trigger: usize) -> Option<u64> {
        self.acted[trigger].map(|[first, _]| first)
    }

    /// The same, but for a switch or a spring the tick in which it last did. A kill zone has none.
    pub fn noticed(&self, trigger: usize) -> Option<u64> {
        let [first, last] = self.acted[trigger]?;
        match self.course().triggers[trigger].kind {
            TriggerKind::Switch { .. } | TriggerKind::Spring { .. } => Some(last),
            TriggerKind::KillZone => None,
            _ => Some(first),
        }
    }

    /// The exit that the run has ended at. One that it began in leads nowhere, or two of them could
    /// lead to each other for ever.
    pub fn exit(&self) -> Option<MarkerId> {
        let PlayState::Finished { tick: tick @ 2.. } = self.progress() else { return None };
        let mut triggers = self.course().triggers.iter().enumerate();
        let found = triggers
            .find(|(index, it)| it.kind == TriggerKind::Exit && self.reached(*index) == Some(tick));
        found.map(|(_, exit)| exit.marker)
    }

    /// The worth of the pickups that have been collected, and of all of them.
    pub fn score(&self) -> (f64, f64) {
        let triggers = self.course().triggers.iter().zip(&self.acted);
        triggers.fold((0.0, 0.0), |(collected, all), (trigger, acted)| match trigger.kind {
            TriggerKind::Pickup { value } => {
                (collected + acted.map_or(0.0, |_| value), all + value)
            }
            _ => (collected, all),
        })
    }

    /// Seconds from the first move until now, or until the goal.
    pub fn timer(&self) -> f32 {
        let end =
            if let PlayState::Finished { tick } = self.progress() { tick } else { self.ticks() };
        self.set_off.map_or(0.0, |set_off| end.saturating_sub(set_off) as f32 * TICK)
    }

    /// Seconds since a tick, for animations. Tick 0 is the start.
    pub fn since(&self, tick: u64) -> f32 {
        (self.ticks().saturating_sub(tick) as f32 + self.part_tick()) * TICK
    }

    /// Where to draw the feet, between ticks and with steps smoothed.
    pub fn shown_feet(&self) -> Vec3 {
        let [from, to] =
            [self.before, self.run.character].map(|it| it.feet.as_vec3() + Vec3::Y * it.lag);
        from.lerp(to, self.part_tick())
    }

    /// How far from its marker to draw one of the course's movers.
    pub fn shown_offset(&self, machine: usize) -> Vec3 {
        let [from, to] = [-1, 0].map(|tick| self.works().offset(self.course(), machine, tick));
        from.as_vec3().lerp(to.as_vec3(), self.part_tick())
    }

    /// The same for one of its enemies.
    pub fn shown_enemy_offset(&self, enemy: usize) -> Vec3 {
        let track = &self.course().enemies[enemy].track;
        let [from, to] = [1, 0].map(|ago| track.offset(self.ticks().saturating_sub(ago)));
        from.as_vec3().lerp(to.as_vec3(), self.part_tick())
    }

    /// Runs the ticks that fit into the time that has passed, and moves the camera.
    pub fn advance(&mut self, ground: &mut impl Ground, passed: Duration) {
        self.owed += passed.min(LONGEST_ADVANCE).as_nanos() * u128::from(TICK_RATE);
        while self.owed >= NANOS {
            self.owed -= NANOS;
            self.before = self.run.character;
            self.tick(ground);
        }
        self.follow(ground, passed.as_secs_f32());
    }

    fn follow(&mut self, ground: &impl Ground, seconds: f32) {
        let scene = Scene::new(ground, &self.rules.course, &self.run.works);
        self.view.follow(&scene, &self.run.character, self.shown_feet(), seconds);
    }

    fn part_tick(&self) -> f32 {
        self.owed as f32 / NANOS as f32
    }

    fn next_intent(&mut self) -> Intent {
        let (stick, jump) = (self.controls.stick, std::mem::take(&mut self.controls.jump));
        if let Some(route) = &mut self.route {
            let behind = (self.run.character.heading - self.view.yaw + PI).rem_euclid(TAU) - PI;
            self.view.yaw += behind * FOLLOWING;
            return route.next().unwrap_or_default().intent();
        }
        let stick = stick.clamp_length_max(1.0);
        Intent {
            run: Quat::from_rotation_y(self.view.yaw) * Vec3::new(stick.x, 0.0, -stick.y),
            jump,
            dive: stick.y > 0.5 && self.view.pitch > DIVING_PITCH,
        }
    }

    fn tick(&mut self, ground: &mut impl Ground) {
        let (intent, was, now) = (self.next_intent(), self.progress(), self.ticks() + 1);
        self.run.tick(ground, &self.rules, intent, |trigger| {
            self.acted[trigger].get_or_insert([now; 2])[1] = now;
        });
        let feet = self.run.character.feet.as_vec3();
        match (was, self.progress()) {
            (PlayState::Running, progress) => {
                if intent != Intent::NONE {
                    self.set_off.get_or_insert(now);
                }
                self.trail.pass(feet, self.run.character.stance != Stance::Airborne);
                if let PlayState::Dead { .. } = progress {
                    self.deaths += 1;
                    self.trail.fall(feet);
                }
            }
            (PlayState::Dead { .. }, PlayState::Running) => {
                // A checkpoint's facing is seldom chosen with care, so the camera keeps its direction.
                match self.run.checkpoint {
                    Some(_) => self.run.character.heading = self.view.yaw,
                    None => self.view.yaw = self.run.character.heading,
                }
                self.before = self.run.character;
                self.trail.begin(feet);
            }
            _ => {}
        }
    }
}
