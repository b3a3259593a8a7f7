//! The rules, one tick at a time. The play-test, games and the route finder all run this.

use glam::DVec3;

use super::{
    Character, Course, Ground, Intent, Scene, Stance, Start, TICK_RATE, Thing, TriggerKind, Tuning,
    Works,
};
use crate::collide::Body;

/// From a death until the character is back.
const RESPAWN_TICKS: u64 = 42;
/// How far below the bottom of the world a fall ends.
const ABYSS: f32 = 6.0;
/// Feet that are this near above a mover ride on it.
const RIDING_GAP: f64 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Death {
    Hazard,
    KillZone,
    Fall,
    Enemy,
    Crushed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayState {
    Running,
    Dead { cause: Death, tick: u64 },
    Finished { tick: u64 },
}

/// What stays the same through a run.
#[derive(Clone, Debug)]
pub struct Rules {
    pub course: Course,
    pub start: Start,
    pub tuning: Tuning,
}

/// All that decides what happens next. A death undoes nothing in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub character: Character,
    pub works: Works,
    pub progress: PlayState,
    /// The one among the course's triggers that a death returns to.
    pub checkpoint: Option<usize>,
    pub ticks: u64,
}

impl Run {
    pub fn new(ground: &impl Ground, rules: &Rules) -> Self {
        let works = Works::new(&rules.course);
        let character = rules.start.character(&Scene::new(ground, &rules.course, &works));
        Self { character, works, progress: PlayState::Running, checkpoint: None, ticks: 0 }
    }

    /// `acted` is given each trigger that does something, by its place in the course's list.
    pub fn tick(
        &mut self,
        ground: &mut impl Ground,
        rules: &Rules,
        intent: Intent,
        acted: impl FnMut(usize),
    ) {
        self.ticks += 1;
        ground.set_time(self.ticks as f64 / f64::from(TICK_RATE));
        self.works.advance(&rules.course, self.character.body(), self.ticks);
        let near = rules.course.near(self.character.feet);
        let scene = Scene::among(ground, &rules.course, &self.works, near.clone());
        match self.progress {
            PlayState::Running => {
                let crushed = self.meet_movers(&scene, &rules.course);
                self.character.tick(&scene, rules.tuning, intent);
                let met = self.meet(near, &rules.course, acted);
                let death = met.or(crushed).or_else(|| self.harm(&scene));
                if let Some(cause) = death.filter(|_| self.progress == PlayState::Running) {
                    self.progress = PlayState::Dead { cause, tick: self.ticks };
                }
            }
            PlayState::Dead { tick, .. } if self.ticks >= tick + RESPAWN_TICKS => {
                self.respawn(ground, rules)
            }
            PlayState::Dead { .. } => {}
            // It comes to rest, unless the goal hangs over the void.
            PlayState::Finished { tick } => {
                if self.ticks < tick + RESPAWN_TICKS || self.character.stance != Stance::Airborne {
                    self.meet_movers(&scene, &rules.course);
                    self.character.tick(&scene, rules.tuning, Intent::NONE);
                }
            }
        }
    }

    /// Puts the character at its checkpoint, or else at the start.
    pub fn respawn(&mut self, ground: &impl Ground, rules: &Rules) {
        let place = self.checkpoint.map_or(rules.start, |index| rules.course.triggers[index].place);
        self.character = place.character(&Scene::new(ground, &rules.course, &self.works));
        self.progress = PlayState::Running;
    }

    /// Lets the movers that have just moved carry or push the character.
    fn meet_movers(&mut self, scene: &Scene<impl Ground>, course: &Course) -> Option<Death> {
        let (mut is_carried, mut death) = (false, None);
        for &(index, placed) in &scene.pieces {
            let moved = placed.offset - self.works.offset(course, index, -1);
            if moved == DVec3::ZERO {
                continue;
            }
            let is_in = |character: &Character, shift: DVec3| {
                let body = character.body();
                Body { centre: body.centre + shift, ..body }.overlapped(&placed).next().is_some()
            };
            let rides = !is_carried
                && self.character.is_on_ground()
                && is_in(&self.character, moved - DVec3::Y * RIDING_GAP);
            if rides || is_in(&self.character, DVec3::ZERO) {
                is_carried |= rides;
                self.character.shove(&scene.without(index), moved);
                death = death.or(is_in(&self.character, DVec3::ZERO).then_some(Death::Crushed));
            }
        }
        death
    }

    fn meet(
        &mut self,
        things: impl Iterator<Item = Thing>,
        course: &Course,
        mut acted: impl FnMut(usize),
    ) -> Option<Death> {
        let (body, mut death) = (self.character.body(), None);
        for thing in things {
            match thing {
                Thing::Enemy(index) if course.enemies[index].touches(body, self.ticks) => {
                    death = Some(Death::Enemy);
                }
                Thing::Trigger(index) if course.triggers[index].touches(body) => {
                    let trigger = &course.triggers[index];
                    match trigger.kind {
                        TriggerKind::Pickup { .. } => {}
                        TriggerKind::Checkpoint => self.checkpoint = Some(index),
                        TriggerKind::Goal | TriggerKind::Exit => {
                            self.progress = PlayState::Finished { tick: self.ticks }
                        }
                        TriggerKind::KillZone => death = Some(Death::KillZone),
                        TriggerKind::Spring { height } if self.character.velocity.y <= 0.0 => {
                            self.character.launch(trigger.place.feet.y + height);
                        }
                        TriggerKind::Spring { .. } => continue,
                        kind if self.works.touch(index, kind, self.ticks) => {}
                        _ => continue,
                    }
                    acted(index);
                }
                _ => {}
            }
        }
        death
    }

    fn harm(&self, ground: &impl Ground) -> Option<Death> {
        if self.character.touches_hazard(ground) {
            return Some(Death::Hazard);
        }
        ((self.character.feet.y as f32) < ground.bottom() - ABYSS).then_some(Death::Fall)
    }
}
