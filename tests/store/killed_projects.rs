//! A real process that renames a property across a project, or exchanges one with a real folder, and
//! is killed at random moments.

use std::env;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::time::{Duration, Instant};

use voxpad::unstable::store::PlainFolder;
use voxpad::{IVec3, Map};

use crate::game::*;
use crate::killed::{child, library};

const HOME: &str = "VOXPAD_TEST_PROJECT";
const LEVELS: [&str; 4] = ["l1", "l2", "l3", "l4"];

/// Runs `work` in a process that is killed, 200 times. `prepare` and `verify` come before and after.
/// `verify` gives whether the kill had left the work half done, which must be so many times.
fn kill_200_times(
    test: &str,
    work: fn(&Path),
    prepare: fn(&Game, &Path, i32),
    verify: fn(&Game, &Path, i32) -> bool,
) {
    if let Some(home) = env::var_os(HOME) {
        println!("\nbegun");
        work(Path::new(&home));
        return println!("done");
    }
    let home = tempfile::tempdir().unwrap();
    let (home, game) = (home.path(), Game::new(library(&home.path().join("maps")), LEVELS.len()));
    let (mut random, mut longest, mut halfway) = (fastrand::Rng::with_seed(17), Duration::ZERO, 0);
    for round in 0..=200 {
        prepare(&game, home, round);
        let mut process = child(test).env(HOME, home).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
        lines.find(|line| line == "begun").expect("the process starts");
        let start = Instant::now();
        if round == 0 {
            lines.find(|line| line == "done").expect("the process does its work");
            longest = start.elapsed();
        }
        std::thread::sleep(longest.mul_f64(random.f64()));
        process.kill().unwrap();
        process.wait().unwrap();
        let was_halfway = verify(&game, home, round);
        halfway += u32::from(was_halfway);
        // The machine's pace varies, so the delay follows the work's.
        longest = longest.mul_f64(if was_halfway { 1.05 } else { 0.97 });
    }
    println!("{halfway} of 200 kills left the work half done");
    assert!(halfway >= 20);
}

fn found(home: &Path) -> Game {
    Game::found_in(library(&home.join("maps")))
}

#[test]
fn two_hundred_kills_during_a_rename_leave_each_level_old_or_new_and_the_next_start_finishes() {
    let prepare = |game: &Game, _: &Path, round| {
        game.edit("l1", |map| rename_property(map, &format!("p{round}")))
    };
    let verify = |game: &Game, _: &Path, round: i32| {
        let (old, new) = (
            if round == 0 { "loot".into() } else { format!("p{}", round - 1) },
            format!("p{round}"),
        );
        let names = LEVELS.map(|level| property_of(&game.map(level)));
        assert!(names.iter().all(|it| *it == old || *it == new), "round {round}: {names:?}");
        assert_eq!(game.settle(None).problems, []);
        assert!(LEVELS.iter().all(|level| property_of(&game.map(level)) == new), "round {round}");
        names.contains(&old)
    };
    let test = "killed_projects::two_hundred_kills_during_a_rename";
    kill_200_times(test, |home| _ = found(home).settle(None), prepare, verify);
}

fn desk(home: &Path) -> PlainFolder {
    PlainFolder(home.join("desk"))
}

fn mark(map: &mut Map, round: i32, y: i32) {
    map.set_block(IVec3::new(round % 16 - 8, y, round / 16 - 8), "clay").unwrap();
}

#[test]
fn two_hundred_kills_during_an_exchange_leave_each_level_old_or_new_and_the_next_start_finishes() {
    fn there(home: &Path, level: &str) -> std::path::PathBuf {
        desk(home).0.join(format!("{level}.voxpad.ron"))
    }
    let prepare = |game: &Game, home: &Path, round| {
        if round == 0 {
            std::fs::create_dir(desk(home).0).unwrap();
            game.library.link_folder(&game.key, Some(link())).unwrap();
            game.exchange(&desk(home));
        }
        ["l1", "l2"].iter().for_each(|level| game.edit(level, |map| mark(map, round, 5)));
        for path in ["l2", "l3"].map(|level| there(home, level)) {
            let mut map = Map::load(&path).unwrap();
            mark(&mut map, round, 6);
            map.save(path).unwrap();
        }
    };
    let verify = |game: &Game, home: &Path, round: i32| {
        let counts = || {
            LEVELS.map(|it| {
                [game.map(it), Map::load(there(home, it)).unwrap()].map(|map| map.block_count())
            })
        };
        let wanted = [1, 2, 1, 0].map(|sides| [16 + sides * (round as u64 + 1); 2]);
        let left = counts();
        let is_whole = |(found, new): (&u64, &u64)| [*new, new - 1].contains(found);
        assert!(
            left.as_flattened().iter().zip(wanted.as_flattened()).all(is_whole),
            "round {round}: {left:?}"
        );
        let settled = game.exchange(&desk(home));
        assert_eq!(
            (settled.problems, settled.disputed, counts()),
            (vec![], vec![], wanted),
            "round {round}"
        );
        left != wanted
    };
    let test = "killed_projects::two_hundred_kills_during_an_exchange";
    kill_200_times(test, |home| _ = found(home).exchange(&desk(home)), prepare, verify);
}
