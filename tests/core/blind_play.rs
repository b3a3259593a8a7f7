//! Two players who know nothing of geometry, as oracles for the route finder.

use std::collections::{HashSet, VecDeque};

use fastrand::Rng;
use voxpad::unstable::play::{
    Course, Ground, Input, Level, PlayState, Route, Rules, Run, Stance, Start,
};
use voxpad::{Map, Vec3};

fn begin(map: &Map) -> (Level, Rules, Run) {
    let (level, start) = (Level::rewindable(map), Start::at_spawn(map).unwrap());
    let rules = Rules { course: Course::of(map), start, tuning: map.settings().character };
    let run = Run::new(&level, &rules);
    (level, rules, run)
}

fn has_finished(run: &Run) -> bool {
    matches!(run.progress, PlayState::Finished { .. })
}

pub fn replays_to_the_goal(map: &Map, route: &Route) -> bool {
    let ((_, rules, mut run), mut level) = (begin(map), Level::new(map));
    route.inputs().for_each(|input| run.tick(&mut level, &rules, input.intent(), drop));
    has_finished(&run)
}

/// Mashes the controls, mostly eastwards, through any number of deaths.
pub fn random_play_finishes(map: &Map, seed: u64, ticks: u64) -> bool {
    let ((mut level, rules, mut run), mut rng) = (begin(map), Rng::with_seed(seed));
    while run.ticks < ticks && !has_finished(&run) {
        let angle = (rng.f32() - 0.5) * [0.0, 1.5, 6.3][rng.usize(..3)];
        let mut input = Input::running(Vec3::new(angle.cos(), 0.0, angle.sin()));
        (input.jump, input.dive) = (rng.bool(), rng.bool());
        for _ in 0..rng.u32(1..24) {
            run.tick(&mut level, &rules, input.intent(), drop);
            input.jump = false;
        }
    }
    has_finished(&run)
}

/// Tries every control from every state, where states that round alike count as one.
pub fn exhaustive_search_finishes(map: &Map) -> bool {
    const TICKS_HELD: u32 = 4;
    let (mut level, rules, run) = begin(map);
    let (mut seen, mut open) = (HashSet::new(), VecDeque::from([run]));
    let ways =
        [0.0, 1.0, -1.0].into_iter().flat_map(|x| [0.0, 1.0, -1.0].map(|z| Vec3::new(x, 0.0, z)));
    while let Some(from) = open.pop_front() {
        let is_swimming = from.character.stance == Stance::Swimming;
        let may_jump = from.character.velocity.y.abs() < 4.0;
        let buttons = [(true, false, false), (may_jump, true, false), (is_swimming, false, true)];
        for (_, jump, dive) in buttons.into_iter().filter(|button| button.0) {
            for way in ways.clone() {
                let mut run = from.clone();
                for tick in 0..TICKS_HELD {
                    let input = Input { jump: jump && tick == 0, dive, ..Input::running(way) };
                    run.tick(&mut level, &rules, input.intent(), drop);
                }
                if has_finished(&run) {
                    return true;
                }
                let hero = run.character;
                let place = (hero.feet * 2.5).round().as_ivec3();
                let pace = (hero.velocity / Vec3::new(rules.tuning.speed() as f32, 6.0, f32::MAX))
                    .round()
                    .as_ivec3();
                let timers = run.works.timers().iter().map(|(_, last)| (last - run.ticks) / 4);
                let state = (
                    place,
                    pace,
                    hero.is_on_ground(),
                    timers.collect::<Vec<_>>(),
                    run.works.on().to_vec(),
                );
                let is_alive =
                    run.progress == PlayState::Running && hero.feet.y as f32 > level.bottom();
                if is_alive && seen.insert(state) {
                    open.push_back(run);
                }
            }
        }
    }
    false
}
