//! Keeps the merged shapes of a changing map, and rebuilds on workers those that an edit touches.
//!
//! Invariant: the shapes are always those of one whole snapshot. One rebuild runs at a time, so an
//! old result cannot replace a new one.

use std::collections::{BTreeMap, BTreeSet};

use super::{ChunkShape, Solids};
use crate::map::{ChunkPos, Face, Map};
use crate::workers::{self, HAS_THREADS, Job, Waker};

/// What a physics engine makes of each chunk that holds a solid.
pub struct ShapeCache<T> {
    convert: fn(ChunkPos, ChunkShape) -> T,
    shapes: BTreeMap<ChunkPos, T>,
    built_from: Option<Map>,
    job: Option<Job<Rebuilt<T>>>,
}

struct Rebuilt<T> {
    map: Map,
    shapes: Vec<(ChunkPos, Option<T>)>,
}

impl<T: Send + 'static> ShapeCache<T> {
    /// `convert` runs on the workers too.
    pub fn new(convert: fn(ChunkPos, ChunkShape) -> T) -> Self {
        Self { convert, shapes: BTreeMap::new(), built_from: None, job: None }
    }

    pub fn get(&self, pos: ChunkPos) -> Option<&T> {
        self.shapes.get(&pos)
    }

    pub fn iter(&self) -> impl Iterator<Item = (ChunkPos, &T)> {
        self.shapes.iter().map(|(&pos, shape)| (pos, shape))
    }

    /// Whether the shapes are known to be those of `map`.
    pub fn is_current(&self, map: &Map) -> bool {
        self.built_from.as_ref().is_some_and(|built| {
            built.revision() == map.revision()
                || is_comparable(built, map) && map.chunks_changed_from(built).next().is_none()
        })
    }

    /// Takes in a finished rebuild and starts the next. Gives the chunks that changed or went.
    pub fn update(&mut self, map: &Map, waker: &Waker) -> BTreeSet<ChunkPos> {
        let mut changed = BTreeSet::new();
        if let Some(rebuilt) = self.job.as_mut().and_then(Job::poll) {
            self.job = None;
            self.adopt(rebuilt, &mut changed);
        }
        if self.job.is_none() && !self.is_current(map) {
            let (old, map, convert) = (self.built_from.clone(), map.clone(), self.convert);
            self.job = Some(Job::spawn(waker, move || rebuild(old.as_ref(), map, convert)));
        }
        changed
    }

    /// Waits until the shapes are those of `map`. Gives the chunks that changed or went.
    pub fn settle(&mut self, map: &Map) -> BTreeSet<ChunkPos> {
        let mut changed = BTreeSet::new();
        if let Some(rebuilt) = self.job.take().and_then(Job::wait) {
            self.adopt(rebuilt, &mut changed);
        }
        if !self.is_current(map) {
            let rebuilt = rebuild(self.built_from.as_ref(), map.clone(), self.convert);
            self.adopt(rebuilt, &mut changed);
        }
        changed
    }

    fn adopt(&mut self, rebuilt: Rebuilt<T>, changed: &mut BTreeSet<ChunkPos>) {
        for (pos, shape) in rebuilt.shapes {
            let old = self.shapes.remove(&pos);
            if old.is_some() || shape.is_some() {
                changed.insert(pos);
            }
            self.shapes.extend(shape.map(|shape| (pos, shape)));
        }
        self.built_from = Some(rebuilt.map);
    }
}

/// Whether equal cells mean equal solids in the two maps.
fn is_comparable(a: &Map, b: &Map) -> bool {
    a.bounds() == b.bounds()
        && a.block_types().zip(b.block_types()).all(|(a, b)| a.is_solid() == b.is_solid())
}

fn rebuild<T: Send>(
    old: Option<&Map>,
    map: Map,
    convert: fn(ChunkPos, ChunkShape) -> T,
) -> Rebuilt<T> {
    let used = |map: &Map, pos: ChunkPos| map.chunk(pos).block_count() > 0;
    let dirty: BTreeSet<ChunkPos> = match old {
        None => map.chunk_positions().collect(),
        Some(old) => {
            let suspects: BTreeSet<_> = if is_comparable(old, &map) {
                map.chunks_changed_from(old).collect()
            } else {
                let all = old.chunk_positions().chain(map.chunk_positions());
                all.filter(|&pos| used(old, pos) || used(&map, pos)).collect()
            };
            let suspects = suspects.into_iter().collect();
            let touched = workers::each(suspects, HAS_THREADS, |pos| touched(old, &map, pos));
            touched.into_iter().flatten().collect()
        }
    };
    let shapes = workers::each(dirty.into_iter().collect(), HAS_THREADS, |pos| {
        let shape = used(&map, pos).then(|| ChunkShape::of(&map, pos));
        (pos, shape.filter(|shape| !shape.pieces.is_empty()).map(|shape| convert(pos, shape)))
    });
    Rebuilt { map, shapes }
}

/// The chunk, if its solids differ, and those around it that hold a solid beside a difference.
fn touched(old: &Map, new: &Map, pos: ChunkPos) -> BTreeSet<ChunkPos> {
    let mut chunks = BTreeSet::new();
    for cell in pos.region().cells().filter(|&cell| old.solid_at(cell) != new.solid_at(cell)) {
        chunks.insert(pos);
        let outside = Face::ALL.map(|face| cell + face.normal()).into_iter();
        let outside = outside.filter(|&at| ChunkPos::of(at) != pos && new.solid_at(at).is_some());
        chunks.extend(outside.map(ChunkPos::of));
    }
    chunks
}
