//! The light of a whole map, and keeping it in step with edits.

use std::collections::BTreeSet;

use glam::IVec3;

use super::paint::Flooded;
use super::sky::Skies;
use super::{LightChunk, LightField, reach, seen};
use crate::map::{Chunk, ChunkPos, Map, Pages, Region};
use crate::workers::each;

/// How the work of lighting is cut up. The light is the same either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LightPace {
    /// In large steps, on rayon's workers.
    Parallel,
    /// On the calling thread, in steps that are short enough for a frame.
    Gradual,
}

impl LightPace {
    /// Cuts `area` into the boxes that are flooded as one. Small boxes repeat more work at their
    /// borders; large ones take more memory, and may leave workers with nothing to do.
    fn cut(self, area: Region) -> Vec<Region> {
        let pieces = |x, z| reach::pieces(area, IVec3::new(x, 4, z)).collect::<Vec<_>>();
        match self {
            Self::Parallel => [pieces(8, 8), pieces(8, 4)]
                .into_iter()
                .find(|pieces| pieces.len() >= rayon::current_num_threads())
                .unwrap_or_else(|| pieces(4, 4)),
            Self::Gradual => pieces(3, 3),
        }
    }
}

/// The light of every cell of a map. The default is that of no map: full sun everywhere.
#[derive(Clone, Debug)]
pub struct Lighting {
    /// What was lit last.
    map: Option<Map>,
    chunk_range: Region,
    chunks: Pages<LightChunk>,
    skies: Skies,
}

/// An update that is under way. The light is not to be used until it has finished.
#[derive(Debug)]
#[must_use]
pub struct Relight {
    pace: LightPace,
    areas: Vec<Region>,
    /// Whether the old light was thrown away, so that there is nothing to compare with.
    afresh: bool,
    relit: BTreeSet<ChunkPos>,
}

impl Relight {
    pub fn is_finished(&self) -> bool {
        self.areas.is_empty()
    }

    /// Whether it started from nothing, as for another map.
    pub fn is_afresh(&self) -> bool {
        self.afresh
    }

    /// The chunks with a visible face whose light has changed so far.
    pub fn into_relit(self) -> BTreeSet<ChunkPos> {
        self.relit
    }
}

fn all_sunlit(chunk_range: Region) -> Pages<LightChunk> {
    Pages::filled(&LightChunk::SUNLIT, chunk_range.volume() as usize)
}

impl Default for Lighting {
    fn default() -> Self {
        let chunk_range = Region::new(IVec3::ZERO, IVec3::ZERO);
        Self { map: None, chunk_range, chunks: all_sunlit(chunk_range), skies: Skies::none() }
    }
}

impl Lighting {
    /// Lights all of `map`, on rayon's workers.
    pub fn new(map: &Map) -> Self {
        let mut lighting = Self::default();
        lighting.update(map);
        lighting
    }

    /// Brings the light up to date with `map`, and gives the chunks that now look different for it.
    pub fn update(&mut self, map: &Map) -> BTreeSet<ChunkPos> {
        let mut relight = self.begin(map, LightPace::Parallel);
        while !relight.is_finished() {
            self.advance(&mut relight);
        }
        relight.into_relit()
    }

    /// Starts the same, to be carried on by `advance`. Any earlier one must have finished.
    pub fn begin(&mut self, map: &Map, pace: LightPace) -> Relight {
        let old = self.map.replace(map.clone()).filter(|old| reach::comparable(old, map));
        let mut relit = BTreeSet::new();
        let areas = match &old {
            Some(old) => reach::of_changes(old, map, &mut self.skies),
            None => {
                self.chunk_range = map.chunk_range();
                self.chunks = all_sunlit(self.chunk_range);
                self.skies = Skies::over(map, pace == LightPace::Parallel);
                relit.extend(map.chunk_positions().filter(|&pos| map.chunk_face_count(pos) > 0));
                vec![map.bounds()]
            }
        };
        let areas = areas.into_iter().flat_map(|area| pace.cut(area));
        Relight { pace, areas: areas.collect(), afresh: old.is_none(), relit }
    }

    /// Does one step of an update.
    pub fn advance(&mut self, relight: &mut Relight) {
        let Self { map: Some(map), chunk_range, chunks, skies } = self else {
            return relight.areas.clear();
        };
        let (parallel, track) = (relight.pace == LightPace::Parallel, !relight.afresh);
        let at_once = if parallel { rayon::current_num_threads() } else { 1 };
        let areas = relight.areas.split_off(relight.areas.len().saturating_sub(at_once));
        let flood = |area| Flooded::new(map, skies, area, parallel);
        for flooded in each(areas, parallel, flood) {
            let painted = each(ChunkPos::touching(flooded.area()).collect(), parallel, |pos| {
                let index = chunk_range.index_of(pos.0)?;
                let mut chunk = chunks[index].clone();
                let changed = flooded.paint(pos, &mut chunk, track);
                // Putting a chunk back copies its page of the list, so only those that changed are.
                (!track || changed.is_some()).then_some((pos, index, chunk, changed))
            });
            let mut changes = seen::LightChanges::new();
            for (pos, index, chunk, changed) in painted.into_iter().flatten() {
                chunks[index] = chunk;
                changes.extend(changed.map(|cells| (pos, cells)));
            }
            seen::mark(map, &changes, &mut relight.relit);
        }
    }

    /// Lights only `area` of `map`, on this thread, and leaves any light at all in the other cells.
    /// It allocates no chunks when the last map had the same chunk range.
    pub fn light_only(&mut self, map: &Map, area: Region) {
        (self.map, self.chunk_range) = (None, map.chunk_range());
        if self.chunks.len() as u64 != self.chunk_range.volume() {
            self.chunks = all_sunlit(self.chunk_range);
        }
        self.skies = Skies::over(map, false);
        let flooded = Flooded::new(map, &self.skies, area, false);
        for (pos, chunk) in map.chunk_positions().zip(self.chunks.iter_mut()) {
            flooded.paint_over(pos, chunk, map.bounds());
        }
    }

    /// The light as it is now, to keep.
    pub fn field(&self) -> LightField {
        LightField { chunk_range: self.chunk_range, chunks: self.chunks.clone() }
    }

    /// Full sun outside the map.
    #[inline]
    pub fn chunk(&self, pos: ChunkPos) -> &LightChunk {
        static OUTSIDE: LightChunk = LightChunk::SUNLIT;
        self.chunk_range.index_of(pos.0).map_or(&OUTSIDE, |index| &self.chunks[index])
    }

    /// The light of the cell at `position`.
    #[inline]
    pub fn at(&self, position: IVec3) -> u8 {
        self.chunk(ChunkPos::of(position)).at(Chunk::index_of(position))
    }
}

/// Where a mesh takes its light from.
#[derive(Clone, Copy)]
pub enum LightSource<'a> {
    Map(&'a Lighting),
    /// The same in every chunk, for blocks that move.
    Even(&'a LightChunk),
}

impl<'a> LightSource<'a> {
    #[inline]
    pub fn chunk(self, pos: ChunkPos) -> &'a LightChunk {
        match self {
            Self::Map(lighting) => lighting.chunk(pos),
            Self::Even(chunk) => chunk,
        }
    }
}
