//! Times the mesher beside other crates, on one thread. `docs/performance.md` gives the method.

mod collider;
mod contenders;
mod scenes;
mod shapes;

use std::hint::black_box;
use std::time::{Duration, Instant};

use contenders::Run;
use scenes::Scene;

const LEAST_ROUNDS: usize = 200;
/// On a shared machine, a shorter race can fall wholly within a noisy spell.
const LEAST_TIME: Duration = Duration::from_secs(3);

/// Each one's best time and its quads. They take turns, so that a noisy moment hurts all alike.
fn race<const N: usize>(mut runs: [Run; N]) -> [(Duration, usize); N] {
    let (mut best, started) = ([(Duration::MAX, 0); N], Instant::now());
    for _ in (0..).take_while(|&round| round < LEAST_ROUNDS || started.elapsed() < LEAST_TIME) {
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

type Peer = (&'static str, fn(&Scene) -> Run);

const PEERS: [Peer; 3] = [
    ("block-mesh", contenders::block_mesh),
    ("block-mesh-bgm", contenders::block_mesh_bgm),
    ("binary-greedy-meshing", contenders::binary_greedy_meshing),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for scene in Scene::all() {
        let (name, map) = (scene.name, contenders::map_of(&scene)?);
        println!("{name}: {} faces", map.face_count());
        collider::measure(name, &map, PEERS.map(|(_, set_up)| set_up(&scene)));
        let [a, b, c] = PEERS.map(|(_, set_up)| set_up(&scene));
        let results @ [ours, peers @ ..] = race([contenders::ours(map.clone()), a, b, c]);
        let names = ["voxpad, lit"].into_iter().chain(PEERS.map(|peer| peer.0));
        for (name, (time, quads)) in names.zip(results) {
            println!("  {name:<24}{:>8.1} µs{quads:>8} quads", time.as_secs_f64() * 1e6);
        }

        let fastest = (0..PEERS.len()).min_by_key(|&peer| peers[peer].0).ok_or("no peers")?;
        let (peer, set_up) = PEERS[fastest];
        let by_chunks: usize = scene.chunks().map(|chunk| set_up(&chunk)()).sum();
        println!("  {peer} makes {by_chunks} quads from the same chunks");
        println!("target drawable {name} {:.2} 1.25", ours.0.div_duration_f64(peers[fastest].0));
        let quads = contenders::our_coarse_quads(&map);
        println!("target quad-count {name} {:.3} 1.05", quads as f64 / by_chunks as f64);
        println!("target vertices {name} {:.2} 0.5", ours.0.div_duration_f64(peers[0].0));
    }
    match shapes::mansion()? {
        Some(maps) => {
            let [(shaped, quads), (cubes, cube_quads)] = race(maps.map(contenders::ours));
            println!("mansion: {shaped:?} and {quads} quads, as cubes {cubes:?} and {cube_quads}");
            println!("target shapes mansion {:.2} 2.0", shaped.div_duration_f64(cubes));
        }
        None => println!("Skipped: shapes, since VOXPAD_SAMPLES names no folder."),
    }
    Ok(())
}
