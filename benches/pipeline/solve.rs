//! The route finder: on the Keep, on ten times its area, and on the largest map.

use std::time::Instant;

use voxpad::unstable::map::{Edit, Markers};
use voxpad::unstable::solve::{Finder, Verdict, find};
use voxpad::{IVec3, Map, Marker, MarkerId};

use crate::{ALLOCATOR, LARGEST, Result, race, scenes, time};

const KEEP: &str = include_str!("../../assets/maps/dungeon.voxpad.ron");

pub fn measure() -> Result {
    let keep = Map::from_bytes(KEEP)?;
    let row = ten_keeps(&keep)?;
    for map in [&keep, &row] {
        let findings = find(map).ok_or("no spawn")?;
        let is_whole = findings.limit.is_none() && findings.out_of_reach.is_empty();
        if !is_whole || !matches!(findings.verdict, Verdict::CanBeFinished(_)) {
            return Err("a keep was not searched to its end".into());
        }
        println!("  {} places", findings.reach.len());
    }
    race(("solve", "keep", 12.0), 5, || time(|| find(&row)), || time(|| find(&keep)));
    give_up()
}

/// In a row, each with its guards, pickups and checkpoints. The spawn is in the first, and the
/// goal and the locks are in the last.
fn ten_keeps(keep: &Map) -> Result<Map> {
    let (bounds, step) = (keep.bounds(), keep.bounds().size() * IVec3::X);
    let mut row = keep.resized(bounds.union(bounds.moved(step * 9)))?;
    let mut markers = Markers::clone(keep.marker_set());
    keep.markers().for_each(|marker| _ = markers.remove(marker.id()));
    for copy in 0..10 {
        row.apply(&Edit::of_cells(bounds.cells().map(|at| (at + step * copy, keep.cell(at)))))?;
        let id = |id: MarkerId| id.derived(copy as u64);
        let is_kept = |marker: &&Marker| match marker.kind() {
            "spawn" => copy == 0,
            "goal" | "gate" | "lever" | "key" => copy == 9,
            _ => true,
        };
        for marker in keep.markers().filter(is_kept) {
            let moved = marker
                .clone()
                .with_id(id(marker.id()))
                .with_region(marker.region().moved(step * copy));
            markers.put(moved.with_each_value(|value| value.relinked(|old| Some(id(old)))))?;
        }
    }
    row.apply(&Edit::default().with_markers(markers))?;
    Ok(row)
}

/// With a goal in the sky, so that only a limit ends the search.
fn give_up() -> Result {
    let (mut map, mut markers) = (scenes::hills(LARGEST, 96)?, Markers::default());
    let spawn = IVec3::new(512, scenes::height(96, 512, 512) + 1, 512);
    markers.put(Marker::new(MarkerId::from_bits(1), "spawn", spawn))?;
    markers.put(Marker::new(MarkerId::from_bits(2), "goal", spawn.with_y(120)))?;
    map.apply(&Edit::default().with_markers(markers))?;
    let in_use = || ALLOCATOR.stats().bytes_allocated - ALLOCATOR.stats().bytes_deallocated;
    let (before, start, mut finder) =
        (in_use(), Instant::now(), Finder::new(&map).ok_or("no spawn")?);
    let mut most = 0;
    let findings = loop {
        most = most.max(in_use() - before);
        if let Some(findings) = finder.advance() {
            break findings;
        }
    };
    println!(
        "  largest map: {:?} after {:.1?}, with at most {} MB",
        findings.verdict,
        start.elapsed(),
        most >> 20
    );
    Ok(())
}
