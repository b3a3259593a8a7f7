//! Works the controls, to take the character along one way.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::styles::{Jump, Style};
use super::way::{Target, Way};
use super::world::World;
use crate::play::{
    COYOTE_TICKS, Character, Death, Input, PlayState, Run, Stance, TICK, TriggerKind, Tuning,
};

/// How near to its aim, or to a corner, is there.
const NEAR: f32 = 0.2;
const LONGEST_MOVE: u32 = 1800;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Arrived,
    /// The trigger that was aimed at has acted, or a spring has.
    Touched(usize),
    Finished,
    Respawned,
    /// It might have gone otherwise at another moment.
    Mistimed,
    Failed,
}

/// A run that is being played on, with the controls since it was taken up.
#[derive(Clone)]
pub struct Attempt {
    pub run: Run,
    pub inputs: Vec<Input>,
}

impl Attempt {
    /// Lets go of the controls. Gives `None` if nothing came of that.
    pub fn wait(&mut self, world: &mut World, ticks: u64) -> Option<Outcome> {
        (0..ticks).find_map(|_| self.tick(world, Input::default(), None))
    }

    /// Tries each style after the first of `waits`, and again after the next while timing was at fault.
    pub fn first_success(
        mut self,
        world: &mut World,
        way: &Way,
        styles: &[Style],
        waits: impl Iterator<Item = u64>,
    ) -> Option<(Outcome, Self)> {
        for ticks in waits {
            let mut is_mistimed = false;
            if self.wait(world, ticks).is_some() {
                break;
            }
            for &style in styles {
                let mut attempt = self.clone();
                match attempt.go(world, way, style) {
                    Outcome::Mistimed => is_mistimed = true,
                    Outcome::Failed => {}
                    outcome => return Some((outcome, attempt)),
                }
            }
            if !is_mistimed || self.run.character.stance == Stance::Airborne {
                break;
            }
        }
        None
    }

    fn go(&mut self, world: &mut World, way: &Way, style: Style) -> Outcome {
        if let Some(outcome) = style.run_up.and_then(|offset| self.run_up(world, offset)) {
            return outcome;
        }
        let corners = if style.follows_corners { &way.corners[..] } else { &[] };
        let mut flight = Flight { way, style, corners, ticks: 0, aloft: 0, has_jumped: false };
        let (mut nearest, mut stalled) = (f32::INFINITY, 0);
        while flight.ticks < LONGEST_MOVE {
            let (aim, drift) = self.aim(world, way);
            let (hero, corners) = (self.run.character, flight.corners.len());
            if flight.has_arrived(&hero, aim) {
                return Outcome::Arrived;
            }
            let input = flight.input(&hero, aim, drift, world.rules.tuning);
            if let Some(outcome) = self.tick(world, input, Some(way.target)) {
                return outcome;
            }
            let hero = &self.run.character;
            flight.follow(hero);

            let next = flight.corners.first().map_or(aim, |corner| corner.extend(aim.y).xzy());
            let distance = hero.feet.as_vec3().distance(next);
            let gains = distance < nearest - 0.02 || corners != flight.corners.len();
            (nearest, stalled) = if gains { (distance, 0) } else { (nearest, stalled + 1) };
            let patience = match hero.stance {
                Stance::Standing => 14,
                Stance::Sliding => 100,
                Stance::Swimming => 60,
                Stance::Airborne if way.target == Target::Death => LONGEST_MOVE,
                Stance::Airborne if flight.has_fallen_short(hero, aim) => break,
                Stance::Airborne => LONGEST_MOVE,
            };
            if stalled > patience {
                break;
            }
        }
        if self.is_near_mover(world) { Outcome::Mistimed } else { Outcome::Failed }
    }

    fn run_up(&mut self, world: &mut World, offset: Vec2) -> Option<Outcome> {
        let to = self.run.character.feet.as_vec3().xz() + offset;
        for _ in 0..40 {
            let hero = &self.run.character;
            let rest = to - hero.feet.as_vec3().xz();
            if rest.length() < 0.04 || hero.stance == Stance::Airborne {
                break;
            }
            let input = Input::running(steering(hero, world.rules.tuning, rest, true));
            if let Some(outcome) = self.tick(world, input, None) {
                return Some(outcome);
            }
        }
        None
    }

    /// Where the aim is now, and how fast it moves.
    fn aim(&self, world: &World, way: &Way) -> (Vec3, Vec3) {
        let Target::Deck { mover, .. } = way.target else { return (way.aim, Vec3::ZERO) };
        let [now, next] =
            [0, 1].map(|it| self.run.works.offset(world.course(), mover, it).as_vec3());
        (way.aim + now, (next - now) / TICK)
    }

    fn has_met_walker(&self, world: &World) -> bool {
        let mut walkers = world.course().enemies.iter().filter(|enemy| enemy.track.period() > 1);
        walkers.any(|enemy| enemy.touches(self.run.character.body(), self.run.ticks))
    }

    fn is_near_mover(&self, world: &World) -> bool {
        let (course, feet) = (world.course(), self.run.character.feet);
        course.machines.iter().enumerate().any(|(index, machine)| {
            let is_near = || {
                let at = feet - self.run.works.offset(course, index, 0);
                let (min, end) = (machine.cells.min().as_dvec3(), machine.cells.end().as_dvec3());
                at.clamp(min, end).distance(at) < 2.0
            };
            machine.track().is_some() && self.run.works.is_working(index) && is_near()
        })
    }

    /// Gives what has come of the move, if that is decided.
    fn tick(&mut self, world: &mut World, input: Input, target: Option<Target>) -> Option<Outcome> {
        let mut acted = Vec::new();
        self.inputs.push(input);
        world.tick(&mut self.run, input, |trigger| acted.push(trigger));
        match self.run.progress {
            PlayState::Finished { .. } => Some(Outcome::Finished),
            PlayState::Dead { .. } if target == Some(Target::Death) => {
                while self.run.progress != PlayState::Running {
                    self.inputs.push(Input::default());
                    world.tick(&mut self.run, Input::default(), drop);
                }
                Some(Outcome::Respawned)
            }
            PlayState::Dead { cause: Death::Crushed, .. } => Some(Outcome::Mistimed),
            PlayState::Dead { cause: Death::Enemy, .. } if self.has_met_walker(world) => {
                Some(Outcome::Mistimed)
            }
            PlayState::Dead { .. } => Some(Outcome::Failed),
            PlayState::Running => {
                let ends_move = |&trigger: &usize| {
                    target == Some(Target::Trigger(trigger))
                        || matches!(world.kind_of(trigger), TriggerKind::Spring { .. })
                };
                acted.into_iter().find(ends_move).map(Outcome::Touched)
            }
        }
    }
}

/// How far a move has come.
struct Flight<'a> {
    way: &'a Way,
    style: Style,
    /// Those that are still ahead.
    corners: &'a [Vec2],
    ticks: u32,
    /// Ticks in the air so far.
    aloft: u32,
    has_jumped: bool,
}

impl Flight<'_> {
    fn has_arrived(&self, hero: &Character, aim: Vec3) -> bool {
        let rest = aim - hero.feet.as_vec3();
        let (is_level, near) = match hero.stance {
            Stance::Airborne => return false,
            // Waves lift it, and it bobs.
            Stance::Swimming => (rest.y.abs() < 1.0 && hero.velocity.y.abs() < 3.0, 1.5 * NEAR),
            _ => (rest.y.abs() < 0.6, NEAR),
        };
        matches!(self.way.target, Target::Place(_) | Target::Deck { .. })
            && is_level
            && rest.xz().length() < near
            && (!self.style.stops || hero.velocity.xz().length() < 1.5)
    }

    fn has_fallen_short(&self, hero: &Character, aim: Vec3) -> bool {
        (self.has_jumped || self.aloft > COYOTE_TICKS)
            && hero.velocity.y < 0.0
            && (hero.feet.y as f32) < aim.y - 1.2
    }

    fn input(&self, hero: &Character, aim: Vec3, drift: Vec3, tuning: Tuning) -> Input {
        let (feet, style) = (hero.feet.as_vec3(), self.style);
        let is_aloft = hero.stance == Stance::Airborne;
        let veer = if self.aloft < style.veers_for { style.veer } else { 0.0 };
        let rest = self.corners.first().copied().unwrap_or(aim.xz()) - feet.xz();
        let rest = if veer == 0.0 { rest } else { Vec2::from_angle(veer).rotate(rest) };
        let stops = self.corners.is_empty() && (style.stops || is_aloft || !self.way.is_walk);
        let holds_back =
            (hero.velocity.y > 0.0 || self.ticks == 0) && aim.y - feet.y > style.steers_within;
        let mut run = if holds_back { Vec3::ZERO } else { steering(hero, tuning, rest, stops) };
        if is_aloft {
            run += drift.with_y(0.0) / tuning.speed() as f32;
        }
        let is_blocked = self.ticks > 8 && !is_aloft && hero.velocity.xz().length() < 0.3;
        let jump = match style.jump {
            Jump::Never => false,
            Jump::After(ticks) => self.ticks >= ticks && (!is_aloft || self.aloft < 6),
            Jump::Late(ticks) => {
                self.aloft == ticks || is_blocked || hero.stance == Stance::Swimming
            }
        };
        let ceiling = if rest.length() > NEAR { self.way.ceiling - 0.1 } else { f32::INFINITY };
        let is_sunk =
            matches!(self.way.target, Target::Trigger(_) | Target::Death) && aim.y < feet.y;
        let dive = hero.stance == Stance::Swimming && (is_sunk || feet.y > ceiling);
        Input { jump: jump && !self.has_jumped && !dive, dive, ..Input::running(run) }
    }

    fn follow(&mut self, hero: &Character) {
        let is_aloft = hero.stance == Stance::Airborne;
        self.ticks += 1;
        self.aloft += u32::from(is_aloft);
        self.has_jumped |= is_aloft && hero.velocity.y > 0.0;
        // A corner is turned early enough for the turn to be round.
        let reach = NEAR + hero.velocity.xz().length() * 1.5 * TICK;
        while self.corners.first().is_some_and(|it| it.distance(hero.feet.as_vec3().xz()) < reach) {
            self.corners = &self.corners[1..];
        }
    }
}

/// The stick that covers `rest`, at full speed or so as to stop there.
fn steering(hero: &Character, tuning: Tuning, rest: Vec2, stops: bool) -> Vec3 {
    let ((share, agility), speed) = (hero.stance.handling(), tuning.speed() as f32);
    let distance = rest.length();
    let safe = (1.6 * agility * speed * distance).sqrt().min(distance / (2.0 * TICK));
    let tilt = if stops { (safe / (speed * share)).min(1.0) } else { 1.0 };
    (rest.normalize_or_zero() * tilt).extend(0.0).xzy()
}
