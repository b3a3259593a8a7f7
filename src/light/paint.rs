//! Turns the masks that the floods give into a byte for each cell.

use super::flood::{Flood, Planes};
use super::sheet::{self, FULL, SIDE, Sheet, SheetPos};
use super::sky::Skies;
use super::{FULL_SUN, LightChunk, REACH, sources};
use crate::map::{CHUNK_CELLS, CHUNK_ROWS, CHUNK_SIDE, ChunkPos, Map, Region, Rows};

/// Byte `i` of entry `n` is bit `i` of `n`.
static BYTE_PER_BIT: [u64; 256] = {
    let mut table = [0; 256];
    let mut n = 1;
    while n < 256 {
        table[n] = table[n >> 1] << 8 | n as u64 & 1;
        n += 1;
    }
    table
};

/// The light of a box of cells, worked out but not yet written.
pub(super) struct Flooded<'a> {
    area: Region,
    skies: &'a Skies,
    sun: Flood<'a>,
    torches: Flood<'a>,
}

/// The light of one sheet.
struct Masks<'a> {
    sunlit: &'a Sheet,
    sun: Option<&'a Planes>,
    torches: Option<&'a Planes>,
}

impl<'a> Flooded<'a> {
    /// Floods all that can light `area`, which is within the bounds.
    pub fn new(map: &'a Map, skies: &'a Skies, area: Region, in_parallel: bool) -> Self {
        let window = sheet::grown(area, REACH).intersection(map.bounds());
        let (sun, torches) =
            (|| sources::sun(map, skies, window), || sources::torches(map, window));
        let (sun, torches) =
            if in_parallel { rayon::join(sun, torches) } else { (sun(), torches()) };
        Self { area, skies, sun, torches }
    }

    pub fn area(&self) -> Region {
        self.area
    }

    /// Writes the area's part of the chunk at `pos`. With `track`, gives the cells that changed.
    pub fn paint(&self, pos: ChunkPos, chunk: &mut LightChunk, track: bool) -> Option<Box<Rows>> {
        let part = self.area.intersection(pos.region());
        let sheets = (part.min().y..part.end().y).map(|y| SheetPos(pos.0.with_y(y)));
        if !track && part == pos.region() {
            self.paint_afresh(sheets, chunk);
            return None;
        }
        let (min, end) = (part.min() - pos.origin(), part.end() - pos.origin());
        let mut changed: Option<Box<Rows>> = None;
        let mut new = [0; CHUNK_ROWS];
        for at in sheets {
            let masks = self.masks(at);
            if chunk.uniform().is_some() && chunk.uniform() == masks.uniform() {
                continue;
            }
            masks.write(&mut new);
            for z in min.z as usize..end.z as usize {
                let (row, xs) = (at.layer() * CHUNK_SIDE + z, min.x as usize..end.x as usize);
                let new = &new[z * CHUNK_SIDE..][xs.clone()];
                let old = chunk.row(row);
                if old[xs.clone()] == *new {
                    continue;
                }
                chunk.cells_mut()[row * CHUNK_SIDE..][xs.clone()].copy_from_slice(new);
                let bits = &mut changed.get_or_insert_with(|| Box::new([0; CHUNK_ROWS]))[row];
                if track {
                    *bits = xs.zip(new).map(|(x, &new)| u32::from(old[x] != new) << x).sum();
                }
            }
        }
        if changed.is_some() {
            chunk.compact();
        }
        changed.filter(|_| track)
    }

    /// Writes whole sheets into the cells that the chunk has. Only the area's part is right, and
    /// what is above or below `bounds`.
    pub fn paint_over(&self, pos: ChunkPos, chunk: &mut LightChunk, bounds: Region) {
        for (y, cells) in (pos.origin().y..).zip(chunk.cells_mut().as_chunks_mut().0) {
            if (bounds.min().y..bounds.end().y).contains(&y) {
                self.masks(SheetPos(pos.0.with_y(y))).write(cells);
            } else {
                cells.fill(FULL_SUN);
            }
        }
    }

    fn paint_afresh(&self, sheets: impl Iterator<Item = SheetPos>, chunk: &mut LightChunk) {
        let masks: Vec<_> = sheets.map(|at| self.masks(at)).collect();
        let first = masks[0].uniform();
        if let Some(light) = first.filter(|_| masks.iter().all(|masks| masks.uniform() == first)) {
            return *chunk = LightChunk::filled(light);
        }
        // A sheet at a time, so that the chunk's memory is written once and never cleared first.
        let (mut cells, mut sheet) = (Vec::with_capacity(CHUNK_CELLS), [0; CHUNK_ROWS]);
        for masks in masks {
            match masks.uniform() {
                Some(light) => cells.resize(cells.len() + CHUNK_ROWS, light),
                None => {
                    masks.write(&mut sheet);
                    cells.extend_from_slice(&sheet);
                }
            }
        }
        *chunk = LightChunk::of(cells);
    }

    fn masks(&self, at: SheetPos) -> Masks<'_> {
        let (sun, torches) = (self.sun.levels(at), self.torches.levels(at));
        Masks { sunlit: self.skies.sunlit(at), sun, torches }
    }
}

impl Masks<'_> {
    fn uniform(&self) -> Option<u8> {
        if self.sun.is_some() || self.torches.is_some() {
            None
        } else if sheet::is_empty(self.sunlit) {
            Some(0)
        } else {
            sheet::is_empty(&sheet::without(&FULL, self.sunlit)).then_some(FULL_SUN)
        }
    }

    fn write(&self, cells: &mut [u8; CHUNK_ROWS]) {
        if let Some(light) = self.uniform() {
            return cells.fill(light);
        }
        let bytes = |row: u32| row.to_le_bytes().map(|bits| BYTE_PER_BIT[usize::from(bits)]);
        for (z, row) in cells.as_chunks_mut::<{ SIDE as usize }>().0.iter_mut().enumerate() {
            let mut words = match self.sunlit[z] {
                0 => [0; 4],
                sunlit => bytes(sunlit).map(|word| word * u64::from(FULL_SUN)),
            };
            for (planes, shift) in [(self.torches, 0), (self.sun, 4)] {
                let Some(planes) = planes else { continue };
                let rows = [planes[0][z], planes[1][z], planes[2][z], planes[3][z]];
                if rows == [0; 4] {
                    continue;
                }
                for (bit, row) in rows.into_iter().enumerate() {
                    for (word, ones) in words.iter_mut().zip(bytes(row)) {
                        *word |= ones << (shift + bit);
                    }
                }
            }
            row.copy_from_slice(words.map(u64::to_le_bytes).as_flattened());
        }
    }
}
