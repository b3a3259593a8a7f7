//! Keeps what is on screen in step with a map, meshing only the chunks whose revision changed.
//!
//! One batch is under way at a time, made from a snapshot. So results arrive in order, an older
//! mesh never replaces a newer one, and a drag that never pauses still shows progress.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use glam::Vec3;
use rayon::prelude::*;
use web_time::Instant;

use super::plan::{Plan, Shown, plan};
use super::{ChunkMesh, Mesher};
use crate::map::{ChunkPos, Map};
use crate::workers::{HAS_THREADS, Job, Waker};

/// A batch up to this size is shown whole, whatever the budget, so that a small edit leaves no hole.
const TOGETHER_CHUNKS: usize = 27;
const TOGETHER_BYTES: usize = 8 << 20;

/// Limits on the work and memory that meshes may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// Vertices and indices on the GPU.
    pub gpu_bytes: usize,
    /// Bytes handed over in one frame. The renderer copies them later, where no clock here sees it.
    pub upload_bytes: usize,
    /// The calling thread's time in one frame.
    pub frame_time: Duration,
    /// Whether to mesh on rayon's workers; if not, it is done within `frame_time`.
    pub use_workers: bool,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            gpu_bytes: 256 << 20,
            upload_bytes: 4 << 20,
            frame_time: Duration::from_millis(if HAS_THREADS { 2 } else { 6 }),
            use_workers: HAS_THREADS,
        }
    }
}

/// A chunk's new mesh, or `None` if it is to have none.
#[derive(Debug)]
pub struct MeshChange<T> {
    pub pos: ChunkPos,
    pub mesh: Option<T>,
}

/// Figures for the statistics overlay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RemeshStats {
    /// Chunks that have a mesh.
    pub chunks: usize,
    pub triangles: usize,
    pub gpu_bytes: usize,
    /// Chunks with faces that are not drawn, for lack of memory.
    pub left_out: usize,
    /// Chunks meshed for the latest change.
    pub last_chunks: usize,
    /// The time that meshing them took.
    pub last_time: Duration,
    /// Chunks meshed since the start.
    pub total_chunks: u64,
}

struct Meshed<T> {
    pos: ChunkPos,
    result: Option<(T, Shown)>,
}

struct Batch<T> {
    chunks: VecDeque<Meshed<T>>,
    time: Duration,
}

enum Stage<T> {
    Idle,
    OnWorkers(Job<Batch<T>>),
    ByFrames { map: Map, todo: VecDeque<ChunkPos>, batch: Batch<T> },
    Handing(VecDeque<Meshed<T>>),
}

/// The dirty-chunk queue. `T` is a mesh as the renderer wants it.
pub struct Remesher<T> {
    convert: fn(&ChunkMesh) -> T,
    waker: Waker,
    shown: HashMap<ChunkPos, Shown>,
    stage: Stage<T>,
    /// The map's revision, the focus and the memory budget that the last complete plan was for.
    planned: Option<(u64, ChunkPos, usize)>,
    /// The revision that `stats.last_chunks` counts for.
    counted: u64,
    stats: RemeshStats,
}

impl<T: Send + 'static> Remesher<T> {
    /// `convert` runs on the workers. `waker` fires when `update` has something to do.
    pub fn new(convert: fn(&ChunkMesh) -> T, waker: Waker) -> Self {
        Self {
            convert,
            waker,
            shown: HashMap::new(),
            stage: Stage::Idle,
            planned: None,
            counted: 0,
            stats: RemeshStats::default(),
        }
    }

    /// Call once a frame. Hands finished meshes to `show`, and starts on the next, nearest to `focus`.
    pub fn update(
        &mut self,
        map: &Map,
        focus: Vec3,
        budget: &Budget,
        mut show: impl FnMut(MeshChange<T>),
    ) {
        let deadline = Instant::now() + budget.frame_time;
        self.start_if_stale(map, focus, budget);
        self.collect(deadline);
        self.hand_over(deadline, budget.upload_bytes, &mut show);
        self.start_if_stale(map, focus, budget);
        if matches!(self.stage, Stage::ByFrames { .. } | Stage::Handing(_)) {
            self.waker.wake();
        }
    }

    /// Whether everything that the budget allows of `map` has been handed over.
    pub fn is_settled(&self, map: &Map) -> bool {
        matches!(self.stage, Stage::Idle)
            && self.planned.is_some_and(|(revision, ..)| revision == map.revision())
    }

    pub fn stats(&self) -> RemeshStats {
        self.stats
    }

    fn start_if_stale(&mut self, map: &Map, focus: Vec3, budget: &Budget) {
        let focus_chunk = ChunkPos::of(focus.as_ivec3());
        let up_to_date = self.planned.is_some_and(|(revision, chunk, bytes)| {
            revision == map.revision()
                && bytes == budget.gpu_bytes
                && (self.stats.left_out == 0 || chunk == focus_chunk)
        });
        if up_to_date || !matches!(self.stage, Stage::Idle) {
            return;
        }
        let Plan { mesh, remove, left_out, unfinished } =
            plan(map, &self.shown, focus, budget.gpu_bytes);
        self.planned = (!unfinished).then_some((map.revision(), focus_chunk, budget.gpu_bytes));
        self.stats.left_out = left_out;
        if mesh.is_empty() && remove.is_empty() {
            return;
        }
        if self.counted != map.revision() {
            self.counted = map.revision();
            (self.stats.last_chunks, self.stats.last_time) = (0, Duration::ZERO);
        }
        // Removals go first, to make room.
        let chunks = remove.into_iter().map(|pos| Meshed { pos, result: None }).collect();
        let mut batch = Batch { chunks, time: Duration::ZERO };
        let (map, convert) = (map.clone(), self.convert);
        self.stage = if budget.use_workers {
            Stage::OnWorkers(Job::spawn(&self.waker, move || {
                let start = Instant::now();
                batch
                    .chunks
                    .par_extend(mesh.into_par_iter().map(|pos| mesh_chunk(&map, pos, convert)));
                Batch { time: start.elapsed(), ..batch }
            }))
        } else {
            Stage::ByFrames { map, todo: mesh.into(), batch }
        };
    }

    fn collect(&mut self, deadline: Instant) {
        let finished = match &mut self.stage {
            Stage::OnWorkers(job) => job.poll(),
            Stage::ByFrames { map, todo, batch } => {
                let start = Instant::now();
                while let Some(pos) = todo.pop_front() {
                    batch.chunks.push_back(mesh_chunk(map, pos, self.convert));
                    if Instant::now() >= deadline {
                        break;
                    }
                }
                batch.time += start.elapsed();
                todo.is_empty()
                    .then(|| Batch { chunks: std::mem::take(&mut batch.chunks), time: batch.time })
            }
            Stage::Idle | Stage::Handing(_) => None,
        };
        if let Some(Batch { chunks, time }) = finished {
            let meshed = chunks.iter().filter(|chunk| chunk.result.is_some()).count();
            self.stats.last_chunks += meshed;
            self.stats.total_chunks += meshed as u64;
            self.stats.last_time += time;
            self.stage = Stage::Handing(chunks);
        }
    }

    fn hand_over(
        &mut self,
        deadline: Instant,
        upload_bytes: usize,
        show: &mut impl FnMut(MeshChange<T>),
    ) {
        let Stage::Handing(chunks) = &mut self.stage else { return };
        let waiting: usize =
            chunks.iter().flat_map(|chunk| &chunk.result).map(|(_, shown)| shown.bytes).sum();
        let together = chunks.len() <= TOGETHER_CHUNKS && waiting <= TOGETHER_BYTES;
        let mut uploaded = 0;
        while let Some(Meshed { pos, result }) = chunks.pop_front() {
            if let Some(old) = self.shown.remove(&pos) {
                self.stats.gpu_bytes -= old.bytes;
                self.stats.triangles -= 2 * old.quads;
            }
            let mesh = result.map(|(mesh, shown)| {
                self.shown.insert(pos, shown);
                self.stats.gpu_bytes += shown.bytes;
                self.stats.triangles += 2 * shown.quads;
                uploaded += shown.bytes;
                mesh
            });
            show(MeshChange { pos, mesh });
            if !together && (uploaded >= upload_bytes || Instant::now() >= deadline) {
                break;
            }
        }
        self.stats.chunks = self.shown.len();
        if chunks.is_empty() {
            self.stage = Stage::Idle;
        }
    }
}

fn mesh_chunk<T>(map: &Map, pos: ChunkPos, convert: fn(&ChunkMesh) -> T) -> Meshed<T> {
    thread_local! {
        static MESHER: RefCell<Mesher> = RefCell::default();
    }
    MESHER.with_borrow_mut(|mesher| {
        let mesh = mesher.mesh(
            map,
            &crate::light::Lighting::new(
                &Map::new(
                    crate::map::Region::new(glam::IVec3::ZERO, glam::IVec3::ONE),
                    Default::default(),
                )
                .expect("one cell fits"),
            ),
            pos,
        );
        let shown = Shown {
            revision: map.chunk_revision(pos),
            bytes: mesh.gpu_bytes(),
            quads: mesh.quad_count(),
        };
        Meshed { pos, result: Some((convert(mesh), shown)) }
    })
}
