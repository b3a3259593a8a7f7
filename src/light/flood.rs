//! Spreads one kind of light through a box, a level at a time and a sheet of 1,024 cells at once.
//!
//! Only sheets that light arrives at are ever looked at. The loops are over 32 words with no
//! branches, so they become vector code on any processor.

use std::array;
use std::sync::Arc;

use glam::IVec3;

use super::sheet::{self, EMPTY, Seals, Sheet, SheetPos};
use super::sky::Skies;
use crate::map::{CHUNK_SIDE, Face, Map, Region};

const LAST: usize = CHUNK_SIDE - 1;
const UNVISITED: u32 = u32::MAX;
/// A sheet with no cell that could be lit.
const SHUT: u32 = u32::MAX - 1;
/// Room for this many is set aside, since growing the list copies it. Room not used is not touched.
const SHEETS_RESERVED: usize = 4096;

/// The four bits of each cell's level, lowest first.
pub(super) type Planes = [Sheet; 4];

struct Visited {
    pos: SheetPos,
    is_offered: bool,
    /// Its place in `Flood::levels`, once any of it is lit.
    levels: Option<u32>,
    seals: Option<Arc<Seals>>,
}

/// Apart from `Visited`, and on whole cache lines, since the flood's speed is that of the cache.
#[repr(align(64))]
struct Cells {
    /// Those that could be lit and are not yet.
    dark: Sheet,
    /// Those that the next level is offered to.
    offered: Sheet,
}

/// The levels of one kind of light within a box, from the sources that it was given.
pub(super) struct Flood<'a> {
    map: &'a Map,
    /// For sunlight: the cells that the sun falls on are sources, and not flooded.
    skies: Option<&'a Skies>,
    window: Region,
    sheets: Region,
    /// For each of `sheets`, its place in `visited` and `cells`.
    places: Vec<u32>,
    visited: Vec<Visited>,
    cells: Vec<Cells>,
    levels: Vec<Planes>,
    offered: Vec<u32>,
    /// The cells that have just been lit, and pass their light on.
    fronts: Vec<Sheet>,
}

impl<'a> Flood<'a> {
    /// `window` is within the map's bounds, and not empty.
    pub fn new(map: &'a Map, skies: Option<&'a Skies>, window: Region) -> Self {
        let sheets =
            Region::spanning(SheetPos::of(window.min()).0, SheetPos::of(window.end() - 1).0);
        let reserved = (sheets.volume() as usize).min(SHEETS_RESERVED);
        Self {
            map,
            skies,
            window,
            sheets,
            places: vec![UNVISITED; sheets.volume() as usize],
            visited: Vec::new(),
            cells: Vec::with_capacity(reserved),
            levels: Vec::with_capacity(reserved),
            offered: Vec::new(),
            fronts: Vec::new(),
        }
    }

    /// The levels in a sheet, unless they are all 0.
    #[inline]
    pub fn levels(&self, pos: SheetPos) -> Option<&Planes> {
        let place = self.places[self.sheets.index_of(pos.0)?];
        self.levels.get(self.visited.get(place as usize)?.levels? as usize)
    }

    /// Gives `level` to the dark cells that were offered light, and offers the next to those beside.
    pub fn advance(&mut self, level: u8) {
        let mut fronts = std::mem::take(&mut self.fronts);
        let mut lit = Vec::with_capacity(self.offered.len());
        for place in self.offered.drain(..).map(|place| place as usize) {
            let (visited, cells) = (&mut self.visited[place], &mut self.cells[place]);
            let front: Sheet = array::from_fn(|z| cells.offered[z] & cells.dark[z]);
            (cells.offered, visited.is_offered) = (EMPTY, false);
            if sheet::is_empty(&front) {
                continue;
            }
            cells.dark = sheet::without(&cells.dark, &front);
            let levels = *visited.levels.get_or_insert_with(|| {
                self.levels.push([EMPTY; 4]);
                self.levels.len() as u32 - 1
            });
            for bit in sheet::ones(level.into()) {
                sheet::add(&mut self.levels[levels as usize][bit], &front);
            }
            if level > 1 {
                lit.push(place);
                fronts.push(front);
            }
        }
        for (place, front) in lit.into_iter().zip(&fronts) {
            let (pos, seals) = (self.visited[place].pos, self.visited[place].seals.clone());
            self.offer_around(pos, front, seals.as_deref());
        }
        fronts.clear();
        self.fronts = fronts;
    }

    /// Offers the next level to `cells` themselves.
    pub fn offer(&mut self, pos: SheetPos, cells: &Sheet) {
        if let Some((offered, _)) = self.visit(pos) {
            sheet::add(offered, cells);
        }
    }

    /// Offers the next level to the six neighbours of `cells`. `seals` are the sides through which
    /// light cannot leave them, and may be `None` only if the sheet holds no shapes.
    pub fn offer_around(&mut self, pos: SheetPos, cells: &Sheet, seals: Option<&Seals>) {
        self.offer_sideways(pos, cells, seals);
        for face in [Face::Up, Face::Down] {
            let next = SheetPos(pos.0 + face.normal());
            match seals {
                None => self.enter(next, face, cells),
                Some(seals) => {
                    self.enter(next, face, &sheet::without(cells, &seals[face as usize]))
                }
            }
        }
    }

    /// The same for the four neighbours at the same height.
    pub fn offer_sideways(&mut self, pos: SheetPos, cells: &Sheet, seals: Option<&Seals>) {
        let Some(seals) = seals else {
            if let Some((offered, _)) = self.visit(pos) {
                // One pass: a second, one word along, would wait on the stores of the first.
                let beside = array::from_fn(|z| {
                    let north = if z > 0 { cells[z - 1] } else { 0 };
                    let south = if z < LAST { cells[z + 1] } else { 0 };
                    cells[z] << 1 | cells[z] >> 1 | north | south
                });
                sheet::add(offered, &beside);
            }
            return self.cross_edges(pos, [cells; 4]);
        };
        let [east, west, south, north] = [Face::East, Face::West, Face::South, Face::North]
            .map(|face| sheet::without(cells, &seals[face as usize]));
        self.enter(pos, Face::East, &east.map(|row| row << 1));
        self.enter(pos, Face::West, &west.map(|row| row >> 1));
        self.enter(pos, Face::South, &array::from_fn(|z| if z > 0 { south[z - 1] } else { 0 }));
        self.enter(pos, Face::North, &array::from_fn(|z| if z < LAST { north[z + 1] } else { 0 }));
        self.cross_edges(pos, [&east, &west, &south, &north]);
    }

    /// Passes on the light that leaves a sheet for the next chunk, in each direction.
    #[inline(always)]
    fn cross_edges(&mut self, pos: SheetPos, [east, west, south, north]: [&Sheet; 4]) {
        let beside = |step: IVec3| SheetPos(pos.0 + step);
        let one_row = |z: usize, row: u32| {
            let mut sheet = EMPTY;
            sheet[z] = row;
            sheet
        };
        if sheet::columns(east) >> LAST != 0 {
            self.enter(beside(IVec3::X), Face::East, &array::from_fn(|z| east[z] >> LAST));
        }
        if sheet::columns(west) << LAST != 0 {
            self.enter(beside(IVec3::NEG_X), Face::West, &array::from_fn(|z| west[z] << LAST));
        }
        if south[LAST] != 0 {
            self.enter(beside(IVec3::Z), Face::South, &one_row(0, south[LAST]));
        }
        if north[0] != 0 {
            self.enter(beside(IVec3::NEG_Z), Face::North, &one_row(LAST, north[0]));
        }
    }

    /// Offers light that is travelling towards `heading` to `cells`.
    #[inline(always)]
    fn enter(&mut self, pos: SheetPos, heading: Face, cells: &Sheet) {
        let Some((offered, seals)) = self.visit(pos) else { return };
        match seals {
            None => sheet::add(offered, cells),
            Some(seals) => {
                sheet::add(offered, &sheet::without(cells, &seals[heading.opposite() as usize]));
            }
        }
    }

    /// Queues the sheet at `pos` for the next level, if it has anything to light. Gives what it has
    /// been offered, and the sides that it seals.
    #[inline(always)]
    fn visit(&mut self, pos: SheetPos) -> Option<(&mut Sheet, Option<&Seals>)> {
        let index = self.sheets.index_of(pos.0)?;
        if self.places[index] == UNVISITED {
            self.places[index] = self.survey(pos);
        }
        let place = self.places[index];
        let visited = self.visited.get_mut(place as usize)?;
        if !std::mem::replace(&mut visited.is_offered, true) {
            self.offered.push(place);
        }
        Some((&mut self.cells[place as usize].offered, visited.seals.as_deref()))
    }

    #[inline(never)]
    fn survey(&mut self, pos: SheetPos) -> u32 {
        let chunk = self.map.chunk(pos.chunk());
        let mut dark = sheet::without(&pos.within(self.window), pos.part_of(chunk.opaque()));
        if let Some(skies) = self.skies {
            dark = sheet::without(&dark, skies.sunlit(pos));
        }
        if sheet::is_empty(&dark) {
            return SHUT;
        }
        let seals = pos.sealed_by_shapes(chunk, self.map.types()).map(Arc::from);
        self.visited.push(Visited { pos, is_offered: false, levels: None, seals });
        self.cells.push(Cells { dark, offered: EMPTY });
        self.visited.len() as u32 - 1
    }
}
