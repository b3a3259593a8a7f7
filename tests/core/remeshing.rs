use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use fastrand::Rng;
use glam::Vec3;
use voxpad::Map;
use voxpad::unstable::map::ChunkPos;
use voxpad::unstable::mesh::{Budget, ChunkMesh, Remesher};
use voxpad::unstable::workers::Waker;

use crate::fixtures::*;
use crate::oracle;

/// Stands in for the renderer.
struct Screen {
    remesher: Remesher<ChunkMesh>,
    meshes: BTreeMap<ChunkPos, ChunkMesh>,
    budget: Budget,
    focus: Vec3,
    wakes: Arc<AtomicUsize>,
}

impl Screen {
    fn new(budget: Budget) -> Self {
        let wakes = Arc::new(AtomicUsize::new(0));
        let counter = wakes.clone();
        let waker = Waker::new(move || _ = counter.fetch_add(1, Ordering::SeqCst));
        Self {
            remesher: Remesher::new(ChunkMesh::clone, waker),
            meshes: BTreeMap::new(),
            budget,
            focus: Vec3::ZERO,
            wakes,
        }
    }

    /// The chunks that changed in this frame.
    fn frame(&mut self, map: &Map) -> Vec<ChunkPos> {
        let mut changed = Vec::new();
        self.remesher.update(map, self.focus, &self.budget, |change| {
            changed.push(change.pos);
            match change.mesh {
                Some(mesh) => self.meshes.insert(change.pos, mesh),
                None => self.meshes.remove(&change.pos),
            };
        });
        assert!(
            self.meshes.values().map(ChunkMesh::gpu_bytes).sum::<usize>() <= self.budget.gpu_bytes
        );
        changed
    }

    /// Runs frames as a sleeping loop would, only when woken. Gives the changes of each that had any.
    fn settle(&mut self, map: &Map) -> Vec<Vec<ChunkPos>> {
        let mut frames = vec![self.frame(map)];
        while !self.remesher.is_settled(map) {
            let woken = (0..30_000).any(|_| {
                self.wakes.swap(0, Ordering::SeqCst) > 0 || {
                    std::thread::sleep(Duration::from_millis(1));
                    false
                }
            });
            assert!(woken, "there is work left, but nothing woke the loop");
            frames.push(self.frame(map));
        }
        frames.retain(|changed| !changed.is_empty());
        frames
    }
}

fn starved() -> Budget {
    Budget { upload_bytes: 1, frame_time: Duration::ZERO, ..Budget::default() }
}

fn floor(chunks: i32) -> Map {
    let mut map = empty(at(32 * chunks, 32, 32 * chunks));
    fill(&mut map, at(0, 4, 0), at(32 * chunks - 1, 4, 32 * chunks - 1), "grass");
    map
}

#[test]
fn after_a_burst_of_edits_the_settled_meshes_equal_a_rebuild() {
    for seed in 0..24 {
        let mut rng = Rng::with_seed(seed);
        let mut screen = Screen::new(Budget { use_workers: seed % 2 == 0, ..starved() });
        let mut map = around_a_chunk_corner(&mut rng);
        let mut earlier = vec![map.clone()];
        for _ in 0..40 {
            // Going back to a clone is what a cancelled preview does.
            if rng.u8(..5) == 0 {
                map = rng.choice(&earlier).unwrap().clone();
            }
            map.apply(&random_edit(&mut rng, &map)).unwrap();
            earlier.push(map.clone());
            screen.frame(&map);
        }
        screen.settle(&map);
        assert!(screen.meshes == oracle::rebuild(&map), "seed {seed}");
        let quads: usize = screen.meshes.values().map(ChunkMesh::quad_count).sum();
        assert_eq!(screen.remesher.stats().triangles, 2 * quads);
    }
}

#[test]
fn a_block_remeshes_its_chunk_and_on_a_border_the_neighbour_in_the_same_frame() {
    let mut map = floor(3);
    let mut screen = Screen::new(starved());
    screen.settle(&map);
    let chunk = |x, z| ChunkPos(at(x, 0, z));
    for (position, block, expected) in [
        (at(48, 5, 48), "stone", vec![chunk(1, 1)]),
        (at(63, 5, 48), "stone", vec![chunk(1, 1), chunk(2, 1)]),
        (at(32, 4, 40), "air", vec![chunk(0, 1), chunk(1, 1)]),
        // Nothing in the next chunk can see these.
        (at(63, 20, 48), "stone", vec![chunk(1, 1)]),
        (at(63, 4, 40), "sand", vec![chunk(1, 1)]),
    ] {
        fill(&mut map, position, position, block);
        assert_eq!(screen.settle(&map), std::slice::from_ref(&expected), "{position}");
        assert_eq!(screen.remesher.stats().last_chunks, expected.len());
    }
}

#[test]
fn a_large_map_arrives_within_the_budget_and_nearest_first() {
    let map = floor(10);
    let mut screen = Screen::new(starved());
    screen.focus = Vec3::new(200.0, 16.0, 90.0);
    let frames = screen.settle(&map);
    assert!(frames[0].len() == 1, "the budget allows one chunk a frame");
    let distances: Vec<_> = frames
        .concat()
        .iter()
        .map(|pos| (pos.origin().as_vec3() + 16.0).distance(screen.focus))
        .collect();
    assert!(distances.len() == 100 && distances.is_sorted());
}

#[test]
fn an_idle_frame_does_nothing() {
    let map = floor(2);
    let mut screen = Screen::new(Budget { use_workers: false, ..Budget::default() });
    screen.settle(&map);
    let (stats, wakes) = (screen.remesher.stats(), screen.wakes.load(Ordering::SeqCst));
    screen.focus = Vec3::splat(500.0);
    assert_eq!(screen.frame(&map), []);
    assert_eq!((screen.remesher.stats(), screen.wakes.load(Ordering::SeqCst)), (stats, wakes));
}

#[test]
fn meshes_stay_within_the_memory_budget_and_follow_the_camera() {
    let mut map = empty(at(320, 32, 32));
    // Lone blocks do not merge, so every chunk takes the same memory.
    for x in (0..320).step_by(4) {
        fill(&mut map, at(x, 0, 0), at(x, 0, 0), "stone");
    }
    let mut screen =
        Screen::new(Budget { gpu_bytes: 3 * ChunkMesh::gpu_bytes_for(8 * 6), ..Budget::default() });
    for (focus, expected) in [(0.0, [0, 1, 2]), (320.0, [7, 8, 9]), (176.0, [4, 5, 6])] {
        screen.focus = Vec3::X * focus;
        screen.settle(&map);
        assert_eq!(screen.meshes.keys().map(|pos| pos.0.x).collect::<Vec<_>>(), expected);
        assert_eq!(screen.remesher.stats().left_out, 7);
    }
}

#[test]
fn another_map_replaces_every_mesh() {
    let mut screen = Screen::new(Budget::default());
    screen.settle(&floor(3));
    let smaller = floor(1);
    screen.settle(&smaller);
    assert!(screen.meshes == oracle::rebuild(&smaller));
}
