//! Measures light, and the whole way from a file or an edit to vertices, on large maps.
//! `docs/performance.md` gives the method. Name targets as arguments to run only those.

mod plain_light;
mod scenes;
mod screen;
mod solve;
mod walk;
mod waves;

use std::alloc::System;
use std::hint::black_box;
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuilder};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use voxpad::unstable::edit::{Brush, Change, Command, Figure, Mode, Plan, Target};
use voxpad::unstable::format;
use voxpad::unstable::light::Lighting;
use voxpad::unstable::map::Face;
use voxpad::unstable::tools::tool;
use voxpad::{IVec3, Map, Region};

use plain_light::PlainLight;
use screen::Screen;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;
/// Measures one target, given `land`.
type Measure = fn(&Map) -> Result;

const LARGEST: IVec3 = IVec3::new(1024, 128, 1024);
/// Four vertices of position and texture place in floats, and six 32-bit indices.
const PLAIN_BYTES_PER_FACE: u64 = 104;

fn main() -> Result {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let land = scenes::land(256, 256)?;
    println!("land: {} faces", land.face_count());
    let targets: [(_, Measure); _] = [
        ("light", light),
        ("workers", workers),
        ("edit", |_| edit()),
        ("gpu-bytes", gpu_bytes),
        ("memory", |_| memory()),
        ("growth", growth),
        ("merge", merge),
        ("frame", frame),
        ("hitch", |_| walk::hitch()),
        ("pool", |_| walk::pool()),
        ("waves", |_| waves::measure()),
        ("solve", |_| solve::measure()),
    ];
    for (name, measure) in targets {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            measure(&land)?;
        }
    }
    Ok(())
}

fn pool(threads: usize) -> Result<ThreadPool> {
    Ok(ThreadPoolBuilder::new().num_threads(threads).build()?)
}

/// How long `work` takes, without dropping what it makes.
fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    let _made = black_box(work());
    start.elapsed()
}

/// Prints the ratio of two best times. They take turns, so that a noisy moment hurts both alike.
fn race(
    (id, scene, limit): (&str, &str, f64),
    rounds: usize,
    mut ours: impl FnMut() -> Duration,
    mut other: impl FnMut() -> Duration,
) {
    let best = |(a, b): (Duration, Duration), _| (a.min(ours()), b.min(other()));
    let (ours, other) = (0..rounds).fold((Duration::MAX, Duration::MAX), best);
    println!("  {ours:.2?} against {other:.2?}");
    println!("target {id} {scene} {:.4} {limit}", ours.div_duration_f64(other));
}

fn light(land: &Map) -> Result {
    let plain = PlainLight::of(land);
    let (mut ours, mut theirs) = (Lighting::new(land), plain.light());
    if let Some(at) = land.bounds().cells().find(|&at| ours.at(at) != theirs[plain.index(at)]) {
        return Err(format!("the two ways of lighting differ at {at}").into());
    }
    // Each result is kept until the next is made, so that the allocator has memory to reuse.
    let light_ours = || time(|| std::mem::replace(&mut ours, Lighting::new(land)));
    let light_theirs = || time(|| std::mem::replace(&mut theirs, plain.light()));
    pool(1)?.install(|| race(("light", "land", 0.1), 200, light_ours, light_theirs));
    Ok(())
}

fn show(map: Map) -> Screen {
    let mut screen = Screen::new(map);
    screen.settle();
    screen
}

fn workers(land: &Map) -> Result {
    let (one, two) = (pool(1)?, pool(2)?);
    let on = |pool: &ThreadPool| pool.install(|| time(|| show(land.clone())));
    // Many rounds, since both cores must be undisturbed at once.
    race(("workers", "land", 0.6), 500, || on(&two), || on(&one));
    Ok(())
}

fn edit() -> Result {
    let (large, small) = (scenes::hills(LARGEST, 96)?, scenes::hills(IVec3::new(96, 128, 96), 96)?);
    let target = Target::Cells(vec![IVec3::new(48, scenes::height(96, 48, 48) + 1, 48)]);
    pool(1)?.install(|| {
        let mut screens = [show(large.clone()), show(small)];
        for (scene, block) in [("block", "stone"), ("torch", scenes::TORCH)] {
            let brush = Brush::new(Mode::Add, scenes::cube(&large, block)?);
            let plan = Change::from(Plan::new(target.clone(), brush));
            let place = |screen: &mut Screen| {
                let before = screen.settle().total_chunks;
                let time = time(|| {
                    screen.send(Command::Commit(plan.clone()));
                    screen.settle()
                });
                assert_eq!(screen.settle().total_chunks, before + 1, "both mesh the same chunk");
                screen.send(Command::Undo);
                screen.settle();
                time
            };
            let [large, small] = &mut screens;
            race(("edit", scene, 1.15), 500, || place(large), || place(small));
        }
        Ok(())
    })
}

fn gpu_bytes(land: &Map) -> Result {
    let ours = Screen::new(land.clone()).settle().gpu_bytes;
    let plain = land.face_count() * PLAIN_BYTES_PER_FACE;
    println!("  {ours} bytes against {plain}");
    println!("target gpu-bytes land {:.3} 0.3", ours as f64 / plain as f64);
    Ok(())
}

fn memory() -> Result {
    let in_use = || {
        let stats = ALLOCATOR.stats();
        stats.bytes_allocated - stats.bytes_deallocated
    };
    let before = in_use();
    let map = scenes::hills(LARGEST, 96)?;
    let _lighting = Lighting::new(&map);
    let (bytes, cells) = (in_use() - before, map.bounds().volume());
    println!("  {bytes} bytes for {cells} cells");
    println!("target memory hills1024 {:.3} 1.0", bytes as f64 / cells as f64);
    Ok(())
}

fn growth(land: &Map) -> Result {
    let (large, small) = (format::write(&scenes::land(1024, 640)?), format::write(land));
    let open = |file: &[u8]| time(|| show(Map::from_bytes(file).expect("it was just written")));
    pool(1)?.install(|| race(("growth", "land", 12.0), 12, || open(&large), || open(&small)));
    Ok(())
}

/// As `voxpad merge` does it, from three files to one. Each side has edited every column of chunks.
fn merge(land: &Map) -> Result {
    let versions = |base: &Map| -> Result<[Vec<u8>; 3]> {
        let mut sides = [base.clone(), base.clone()];
        let columns = Region::new(IVec3::ZERO, (base.bounds().size() / 32).with_y(1));
        for column in columns.cells().map(|it| it * 32) {
            for (side, map) in (0..).zip(&mut sides) {
                let tunnel =
                    Region::new(column + IVec3::new(8 * side, 20, 4), IVec3::new(9, 20, 4));
                map.fill(tunnel, ["air", "brick"][side as usize])?;
            }
        }
        Ok([base, &sides[0], &sides[1]].map(format::write))
    };
    let (large, small) = (versions(&scenes::land(1024, 640)?)?, versions(land)?);
    let run = |files: &[Vec<u8>; 3]| {
        time(|| {
            let [base, ours, theirs] =
                files.each_ref().map(|it| Map::from_bytes(it).expect("it was just written"));
            let merged = voxpad::unstable::edit::merge(Some(&base), &ours, &theirs, &|_| false)
                .expect("it fits");
            (format::write(&merged.result), merged.conflicts)
        })
    };
    pool(1)?.install(|| race(("merge", "land", 12.0), 12, || run(&large), || run(&small)));
    Ok(())
}

fn frame(land: &Map) -> Result {
    // Through the hilltops, so that it adds blocks, buries faces and shades valleys.
    let (from, to) = (IVec3::new(64, 38, 64), IVec3::new(191, 38, 191));
    let figure = Figure {
        kind: tool::ellipse::TOOL.kind,
        outline: false,
        from,
        to,
        pull: Face::Up,
        height: 8,
    };
    let brush = Brush::new(Mode::Add, scenes::cube(land, "brick")?);
    let plan = Change::from(Plan::new(Target::Figure(figure), brush));
    let worst_frame = || {
        let mut screen = show(land.clone());
        let mut worst = Duration::ZERO;
        for command in [Command::Preview(plan.clone()), Command::Commit(plan.clone())] {
            let (mut command, mut is_shown) = (Some(command), false);
            while !is_shown {
                std::thread::sleep(Duration::from_millis(4));
                worst = worst.max(time(|| {
                    command.take().into_iter().for_each(|command| screen.send(command));
                    is_shown = screen.frame();
                }));
            }
        }
        worst
    };
    let one = pool(1)?;
    let all_at_once = || {
        one.install(|| {
            let mut screen = show(land.clone());
            time(|| {
                screen.send(Command::Commit(plan.clone()));
                screen.settle()
            })
        })
    };
    race(("frame", "land", 0.1), 20, worst_frame, all_at_once);
    Ok(())
}
