//! Times the mesher beside other crates, on one thread. `docs/performance.md` gives the method.

mod contenders;
mod scenes;

use std::hint::black_box;
use std::time::{Duration, Instant};

use contenders::Run;
use scenes::Scene;

const ROUNDS: usize = 200;

/// Each one's best time and its quads. They take turns, so that a noisy moment hurts all alike.
fn race<const N: usize>(mut runs: [Run; N]) -> [(Duration, usize); N] {
    let mut best = [(Duration::MAX, 0); N];
    for _ in 0..ROUNDS {
        for (run, best) in runs.iter_mut().zip(&mut best) {
            // The first run warms the caches.
            black_box(run());
            let start = Instant::now();
            let quads = black_box(run());
            *best = (best.0.min(start.elapsed()), quads);
        }
    }
    best
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for scene in Scene::all() {
        let map = contenders::map_of(&scene)?;
        println!("{}: {} faces", scene.name, map.face_count());
        let names = [
            "voxpad, vertices",
            "block-mesh, quads",
            "block-mesh-bgm, quads",
            "binary-greedy-meshing, quads",
        ];
        let results = race([
            contenders::ours(map),
            contenders::block_mesh(&scene),
            contenders::block_mesh_bgm(&scene),
            contenders::binary_greedy_meshing(&scene),
        ]);
        for (name, (time, quads)) in names.iter().zip(results) {
            println!("  {name:<30}{:>8.0} µs{quads:>8} quads", time.as_secs_f64() * 1e6);
        }
        println!(
            "target vertices {} {:.2} 0.5",
            scene.name,
            results[0].0.div_duration_f64(results[1].0)
        );
    }
    Ok(())
}
