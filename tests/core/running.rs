//! How the character moves.

use fastrand::Rng;
use glam::DVec3;
use voxpad::unstable::map::Edit;
use voxpad::unstable::play::{Character, Intent, Stance, TICK, Tuning};
use voxpad::{Facing, Form, Map, Shape, Vec3};

use crate::colliding::{random_vector, rubble};
use crate::fixtures::{at, cell, empty, fill};

const EAST: Intent = Intent { run: Vec3::X, ..Intent::NONE };
const LEAP: Intent = Intent { jump: true, ..EAST };

/// A strip along X whose top is at 1.
fn strip(block: &str) -> Map {
    let mut map = empty(at(96, 24, 3));
    fill(&mut map, at(0, 0, 0), at(95, 0, 2), block);
    map
}

fn standing(x: f64, y: f64) -> Character {
    Character::standing(DVec3::new(x, y, 1.5), 0.0)
}

fn run(map: &Map, runner: &mut Character, ticks: u32, intent: Intent) {
    (0..ticks).for_each(|_| runner.tick(map, Tuning::default(), intent));
}

/// Up from x = 4 and down again by x = 16.
fn hill(block: &str, shape: Shape) -> Map {
    let mut map = strip("stone");
    for x in 4..16 {
        let (y, facing) = if x < 10 { (x - 3, Facing::East) } else { (16 - x, Facing::West) };
        fill(&mut map, at(x, 0, 0), at(x, y - 1, 2), "stone");
        let top = cell(&map, block).with_form(Form::new(shape, facing, false));
        map.apply(&Edit::of_cells((0..3).map(|z| (at(x, y, z), top)))).unwrap();
    }
    map
}

#[test]
fn it_walks_over_ramps_and_stairs_at_full_speed_and_never_leaves_the_ground() {
    for shape in [Shape::Ramp, Shape::Stairs] {
        let map = hill("planks", shape);
        for speed in [2, 6, 7, 16] {
            let (mut runner, mut highest) = (standing(1.0, 1.0), 0.0_f64);
            runner.velocity.x = speed as f32;
            for _ in 0..18 * 60 / speed {
                let before = runner.feet.x;
                runner.tick(&map, Tuning::new(speed, 2), EAST);
                let lost = f64::from(speed as f32 * TICK) - (runner.feet.x - before);
                assert!(
                    lost.abs() < 0.003 && runner.is_on_ground(),
                    "{shape:?} at {speed}: {runner:?}"
                );
                highest = highest.max(runner.feet.y);
            }
            assert!((highest - 7.0).abs() < 0.003 && (runner.feet.y - 1.0).abs() < 1e-6);
        }
    }
}

#[test]
fn a_slab_is_a_step_but_a_block_or_a_low_roof_is_a_wall() {
    let slab = Form::new(Shape::Slab, Facing::East, false);
    for (form, roof, passes) in [(slab, 4, true), (slab, 3, false), (Form::CUBE, 9, false)] {
        let (mut map, mut runner) = (strip("stone"), standing(1.0, 1.0));
        map.apply(&Edit::of_cells([(at(4, 1, 1), cell(&map, "brick").with_form(form))])).unwrap();
        fill(&mut map, at(0, roof, 1), at(8, roof, 1), "stone");
        run(&map, &mut runner, 60, EAST);
        assert_eq!(runner.feet.x > 4.0, passes, "{runner:?}");
    }
}

#[test]
fn a_jump_gets_onto_a_ledge_of_its_height_and_no_higher() {
    for jump in Tuning::JUMPS {
        for extra in [0, 1] {
            let (mut map, mut runner) = (strip("stone"), standing(3.7, 1.0));
            fill(&mut map, at(4, 1, 0), at(40, jump + extra, 2), "stone");
            (0..120).for_each(|_| runner.tick(&map, Tuning::new(6, jump), LEAP));
            assert_eq!(runner.feet.x > 4.0, extra == 0, "{jump}");
        }
    }
}

#[test]
fn a_gap_as_long_as_the_reach_is_cleared_and_one_block_more_is_not() {
    for (speed, jump) in [(6, 2), (2, 1), (3, 8), (5, 1), (8, 3), (11, 2), (16, 8)] {
        let tuning = Tuning::new(speed, jump);
        let clears = |gap: i32| {
            let mut map = strip("stone");
            fill(&mut map, at(8, 0, 0), at(7 + gap, 0, 2), "air");
            // From each of several places within one tick's travel, and at every moment near the edge.
            let tries = (0..6).flat_map(|place| (0..14).map(move |moment| (place, moment)));
            tries.into_iter().any(|(place, moment)| {
                let travel = f64::from(speed as f32 * TICK);
                let mut runner = standing(8.297 - travel * (3.0 + f64::from(place) / 6.0), 1.0);
                runner.velocity.x = speed as f32;
                for tick in 0..200 {
                    runner.tick(&map, tuning, if tick == moment { LEAP } else { EAST });
                    if runner.feet.y < 0.0 || runner.is_on_ground() && runner.feet.x > 8.5 {
                        break;
                    }
                }
                runner.is_on_ground()
            })
        };
        assert!(clears(tuning.reach()) && !clears(tuning.reach() + 1), "{tuning:?}");
    }
    assert_eq!(Tuning::default().reach(), 5);
}

#[test]
fn a_jump_just_after_the_edge_or_just_before_landing_counts() {
    let mut map = strip("stone");
    fill(&mut map, at(0, 1, 0), at(3, 8, 2), "stone");
    let mut runner = standing(3.0, 9.0);
    while runner.is_on_ground() {
        run(&map, &mut runner, 1, EAST);
    }
    let falling: Vec<_> = std::iter::from_fn(|| {
        run(&map, &mut runner, 1, EAST);
        (!runner.is_on_ground()).then_some(runner)
    })
    .collect();
    for (tick, jumps) in
        [(3, true), (9, false), (falling.len() - 12, false), (falling.len() - 4, true)]
    {
        let mut runner = falling[tick];
        run(&map, &mut runner, 1, LEAP);
        run(&map, &mut runner, 14, EAST);
        assert_eq!(runner.velocity.y > 0.0, jumps, "in tick {tick}");
    }
}

#[test]
fn it_glides_on_ice_and_slips_down_a_ramp_of_it() {
    for (block, is_slippery) in [("stone", false), ("ice", true)] {
        let (map, mut runner) = (strip(block), standing(1.0, 1.0));
        run(&map, &mut runner, 120, EAST);
        let let_go = runner.feet.x;
        run(&map, &mut runner, 120, Intent::NONE);
        let glide = runner.feet.x - let_go;
        assert!(if is_slippery { glide > 2.5 } else { glide < 0.4 }, "{glide}");
        let mut runner = standing(7.2, 4.5);
        run(&hill(block, Shape::Ramp), &mut runner, 180, Intent::NONE);
        assert_eq!(runner.feet.x < 4.0, is_slippery, "{runner:?}");
    }
}

#[test]
fn it_floats_in_a_pool_dives_and_climbs_out() {
    let (mut map, mut runner) = (strip("stone"), standing(2.0, 14.0));
    fill(&mut map, at(6, 1, 0), at(40, 9, 2), "stone");
    fill(&mut map, at(0, 1, 0), at(5, 8, 2), "water");
    for (intent, height) in
        [(Intent::NONE, 7.9), (Intent { dive: true, ..Intent::NONE }, 1.0), (EAST, 7.9)]
    {
        run(&map, &mut runner, 300, intent);
        assert!(runner.stance == Stance::Swimming && (runner.feet.y - height).abs() < 0.05);
    }
    runner.tick(&map, Tuning::new(6, 1), LEAP);
    run(&map, &mut runner, 60, EAST);
    assert!(runner.is_on_ground() && (runner.feet.y - 10.0).abs() < 1e-6, "{runner:?}");
}

#[test]
fn no_controls_take_it_into_a_solid() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..40 {
        let (map, mut runner) = (rubble(&mut rng, 150), standing(0.5, 4.0));
        let tuning = Tuning::new(rng.i32(Tuning::SPEEDS), rng.i32(1..3));
        for _ in 0..30 {
            let way = random_vector(&mut rng, 3.0) - runner.feet.as_vec3();
            let intent =
                Intent { run: way.with_y(0.0).normalize(), jump: rng.bool(), dive: rng.bool() };
            for _ in 0..10 {
                runner.tick(&map, tuning, intent);
                assert_eq!(runner.body().overlapped(&map).next(), None, "{runner:?}");
            }
        }
    }
}

#[test]
fn the_manual_gives_the_reach_that_is_simulated() {
    for speed in [4, 6, 8, 12] {
        let [low, usual, high] = [1, 2, 4].map(|jump| Tuning::new(speed, jump).reach());
        let row = format!("| Speed {speed} | {low} | {usual} | {high} |");
        assert!(include_str!("../../docs/play.md").contains(&row), "{row}");
    }
}
