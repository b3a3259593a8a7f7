//! A real process that saves to a real disk, and is killed at random moments.
//!
//! The process is this test again, with `MAP_PATH` set. `VOXPAD_TEST_RUNNER` names a command to run
//! it with, such as an emulator.

use std::collections::BTreeMap;
use std::env;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Instant;

use voxpad::Map;
use voxpad::unstable::store::{DiskStorage, Library, MapKey};

use crate::support::*;

const TEST: &str = "killed::a_process_killed_200_times_leaves_the_acknowledged_version_or_the_next";
const MAP_PATH: &str = "VOXPAD_TEST_SAVE";
const ACKNOWLEDGED: &str = "acknowledged ";

pub fn library(folder: &Path) -> Library {
    Library::new(Arc::new(DiskStorage::new(folder.into())))
}

/// Each version has one more block, so the count names it. Some repaint enough to force a fold.
fn advance(map: &mut Map) {
    let version = map.block_count();
    let is_large = version >= LARGE_BLOCKS as u64;
    if is_large && version.is_multiple_of(3) {
        scatter(map, version, 6000);
    }
    add_block(map);
}

fn keep_saving(folder: &Path, key: &MapKey) {
    let library = library(folder);
    // Bounded, so that it ends even if the test that started it was itself killed.
    for _ in 0..100 {
        let mut editor = Editor::open(&library, key);
        println!("{ACKNOWLEDGED}{}", editor.map.block_count());
        for _ in 0..6 {
            editor.save(advance);
            println!("{ACKNOWLEDGED}{}", editor.map.block_count());
        }
        editor.close();
    }
}

/// This program again, for the one test whose name begins so.
pub fn child(test: &str) -> Command {
    let runner = env::var("VOXPAD_TEST_RUNNER").unwrap_or_default();
    let mut words: Vec<_> = runner.split_whitespace().map(Into::into).collect();
    words.push(env::current_exe().unwrap());
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).args([test, "--nocapture"]).stdout(Stdio::piped());
    command
}

#[test]
fn a_process_killed_200_times_leaves_the_acknowledged_version_or_the_next() {
    if let Some(path) = env::var_os(MAP_PATH) {
        let path = Path::new(&path);
        let key = MapKey::from_file_name(path.file_name().unwrap().to_str().unwrap()).unwrap();
        return keep_saving(path.parent().unwrap(), &key);
    }
    let folder = tempfile::tempdir().unwrap();
    let library = library(folder.path());
    let mut roomy = empty_map(voxpad::IVec3::splat(24));
    add_block(&mut roomy);
    let mut maps = [roomy, large_map()].map(|map| (library.create("Map", &map).unwrap(), map));
    let mut random = fastrand::Rng::with_seed(389);
    let mut outcomes = BTreeMap::<u64, u32>::new();

    for round in 0..200 {
        let (key, expected) = &mut maps[usize::from(round % 4 != 0)];
        let mut child = child(TEST).env(MAP_PATH, folder.path().join(key.path())).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut versions =
            lines.filter_map(|line| line.split_once(ACKNOWLEDGED)?.1.parse::<u64>().ok());
        let mut acknowledged = versions.next().expect("the process opens the map");
        // The delay is scaled to the pace of its saves, so that kills land inside them anywhere.
        let (start, saves) = (Instant::now(), random.u32(1..8));
        for _ in 0..saves {
            acknowledged = versions.next().expect("the process saves");
        }
        std::thread::sleep((start.elapsed() / saves).mul_f64(2.0 * random.f64()));
        child.kill().unwrap();
        child.wait().unwrap();
        acknowledged = versions.last().unwrap_or(acknowledged);

        let editor = Editor::open(&library, key);
        assert_eq!(editor.notices, [], "round {round}");
        let found = editor.map.block_count();
        assert!([acknowledged, acknowledged + 1].contains(&found), "round {round}");
        while expected.block_count() < found {
            advance(expected);
        }
        assert_eq!(editor.map, *expected, "round {round}");
        *outcomes.entry(found - acknowledged).or_default() += 1;
    }
    println!("kills by versions found beyond the acknowledged one: {outcomes:?}");
    assert_eq!(names(&library), ["Map", "Map 2"]);
}
