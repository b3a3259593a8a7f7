//! The document, its history, and the workbench that runs its commands.

use fastrand::Rng;
use voxpad::unstable::edit::{
    Brush, Change, Command, Document, History, Mode, Outcome, Plan, Target, Workbench,
};
use voxpad::unstable::workers::Waker;
use voxpad::{IVec3, Map, Region};

use crate::fixtures::*;

fn plan(map: &Map, mode: Mode, block: &str, cells: impl IntoIterator<Item = IVec3>) -> Change {
    Change::from(Plan {
        ceiling: None,
        target: Target::Cells(cells.into_iter().collect()),
        brush: Brush::new(mode, cell(map, block)),
    })
}

#[test]
fn undo_and_redo_walk_through_every_earlier_map() {
    for seed in 0..30 {
        let mut rng = Rng::with_seed(seed);
        let mut document = Document::new(around_a_chunk_corner(&mut rng), History::default());
        let mut maps = vec![document.map().clone()];
        for _ in 0..12 {
            let before = document.map().clone();
            document.run(Command::Commit(random_plan(&mut rng, &before).into()));
            for _ in 0..rng.u8(..3) {
                let amended = random_plan(&mut rng, &before);
                let mut expected = before.clone();
                expected
                    .apply(&amended.edit(&before, Default::default(), &Default::default()).0)
                    .unwrap();
                document.run(Command::Amend(amended.into()));
                assert_eq!(document.map(), &expected, "seed {seed}");
            }
            if *document.map() != before {
                maps.push(document.map().clone());
            }
        }
        for expected in maps.iter().rev().skip(1) {
            document.run(Command::Undo);
            assert_eq!(document.map(), expected, "seed {seed}");
        }
        assert_eq!(document.run(Command::Undo), Outcome::NothingToUndo);
        for expected in &maps[1..] {
            document.run(Command::Redo);
            assert_eq!(document.map(), expected, "seed {seed}");
        }
        assert_eq!(document.run(Command::Redo), Outcome::NothingToRedo);
    }
}

#[test]
fn add_fills_only_air_and_paint_changes_only_blocks() {
    let mut map = empty(at(2, 1, 1));
    fill(&mut map, at(0, 0, 0), at(0, 0, 0), "stone");
    for (mode, expected) in [
        (Mode::Add, ["stone", "brick"]),
        (Mode::Paint, ["brick", "air"]),
        (Mode::Erase, ["air", "air"]),
    ] {
        let mut document = Document::new(map.clone(), History::default());
        document.run(Command::Commit(plan(
            &map,
            mode,
            "brick",
            [at(0, 0, 0), at(1, 0, 0), at(2, 0, 0)],
        )));
        assert_eq!(
            [0, 1].map(|x| document.map().cell(at(x, 0, 0))),
            expected.map(|name| cell(&map, name))
        );
    }
}

#[test]
fn history_is_bounded_by_memory_and_always_keeps_the_last_step() {
    const LIMIT: usize = 1 << 20;
    let map = empty(at(128, 32, 128));
    let mut document = Document::new(map.clone(), History::with_limit(LIMIT));
    for cell in map.bounds().cells().take(1400) {
        document.run(Command::Commit(plan(&map, Mode::Add, "stone", [cell])));
    }
    assert_eq!(document.history().undo_count(), 1400, "small steps are not counted out");
    for cell in map.bounds().cells().skip(1400).take(1400) {
        document.run(Command::Commit(plan(&map, Mode::Add, "stone", [cell])));
        assert!(document.history().bytes() <= LIMIT);
    }
    assert!(document.history().undo_count() < 3000);

    let before = document.map().clone();
    let scattered = map.bounds().cells().filter(|cell| cell.x % 2 == 0);
    document.run(Command::Commit(plan(&map, Mode::Add, "brick", scattered)));
    assert!(document.history().bytes() > LIMIT && document.history().undo_count() == 1);
    document.run(Command::Undo);
    assert_eq!(document.map(), &before);
}

#[test]
fn an_edit_that_changes_nothing_keeps_the_redo_steps() {
    let map = empty(at(4, 4, 4));
    let mut document = Document::new(map.clone(), History::default());
    document.run(Command::Commit(plan(&map, Mode::Add, "stone", [IVec3::ZERO])));
    document.run(Command::Undo);
    document.run(Command::Commit(plan(&map, Mode::Erase, "stone", [IVec3::ONE])));
    assert_eq!((document.history().undo_count(), document.history().redo_count()), (0, 1));
    document.run(Command::Commit(plan(&map, Mode::Add, "stone", [IVec3::ONE])));
    assert_eq!((document.history().undo_count(), document.history().redo_count()), (1, 0));
}

#[test]
fn commands_sent_while_a_worker_is_busy_run_in_order() {
    // With the pool's only thread calling, the first large command holds up all the others.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    for seed in 0..10 {
        let mut rng = Rng::with_seed(seed);
        let map = empty(at(70, 20, 70));
        let mut plain = Document::new(map.clone(), History::default());
        let mut bench =
            Workbench::new(Document::new(map.clone(), History::default()), Waker::default());
        let commands = [(); 40].map(|()| {
            let plan = random_plan(&mut rng, &map).into();
            match rng.u8(..8) {
                0 => Command::Undo,
                1 => Command::Redo,
                2 => Command::Amend(plan),
                3 | 4 => Command::Preview(plan),
                _ => Command::Commit(plan),
            }
        });
        for command in commands.clone() {
            plain.run(command);
        }
        pool.install(|| commands.into_iter().for_each(|command| bench.send(command)));
        bench.finish();
        assert_eq!(
            (bench.map(), bench.previewed()),
            (plain.map(), plain.previewed()),
            "seed {seed}"
        );
    }
}

#[test]
fn a_large_edit_is_not_made_on_the_calling_thread() {
    // With the pool's only thread calling, nothing that it spawns can run yet.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let map = empty(at(64, 8, 64));
    let mut bench =
        Workbench::new(Document::new(map.clone(), History::default()), Waker::default());
    pool.install(|| {
        bench.send(Command::Commit(plan(&map, Mode::Add, "stone", [IVec3::ZERO])));
        bench.send(Command::Commit(plan(
            &map,
            Mode::Add,
            "stone",
            Region::new(IVec3::ZERO, at(64, 8, 64)).cells(),
        )));
        assert!(bench.is_busy() && bench.map().block_count() == 1);
    });
    bench.finish();
    assert_eq!(bench.map().block_count(), 64 * 8 * 64);
}
