//! Chunk buffers that are not in use.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use crate::map::{BlockTypes, CHUNK_CELLS, Cell, Chunk, ChunkBuffer};

pub(super) struct Pool {
    free: Mutex<Vec<ChunkBuffer>>,
    allocated: AtomicUsize,
    headroom: Once,
}

impl Pool {
    pub fn new() -> Self {
        Self { free: Mutex::default(), allocated: AtomicUsize::new(0), headroom: Once::new() }
    }

    /// How many buffers it has ever had to allocate.
    pub fn allocated(&self) -> usize {
        self.allocated.load(Relaxed)
    }

    /// The chunk whose every cell `write` sets.
    pub fn make(&self, types: &BlockTypes, write: impl FnOnce(&mut [Cell; CHUNK_CELLS])) -> Chunk {
        let spare = lock(&self.free).pop();
        let mut buffer = spare.unwrap_or_else(|| self.allocate());
        write(buffer.cells_mut());
        let (chunk, unused) = buffer.finish(types);
        lock(&self.free).extend(unused);
        chunk
    }

    /// Keeps the buffers of those chunks that have no other owner.
    pub fn take_back(&self, chunks: impl IntoIterator<Item = Chunk>) {
        lock(&self.free).extend(chunks.into_iter().filter_map(ChunkBuffer::reclaim));
    }

    /// Adds a quarter, the first time. One stretch of land needs more buffers than the next, and
    /// without this the pool would go on growing by a few at each new record.
    pub fn add_headroom(&self) {
        self.headroom.call_once(|| {
            let more: Vec<_> = (0..self.allocated() / 4).map(|_| self.allocate()).collect();
            lock(&self.free).extend(more);
        });
    }

    fn allocate(&self) -> ChunkBuffer {
        self.allocated.fetch_add(1, Relaxed);
        ChunkBuffer::default()
    }
}

/// What these locks guard is sound after any single step, so a panic elsewhere spoils nothing.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
