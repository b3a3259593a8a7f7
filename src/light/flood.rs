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

/// The four bits of each cell's level, lowest first.
pub(super) type Planes = [Sheet; 4];

struct Visited {
    pos: SheetPos,
    /// The cells that could be lit and are not yet.
    dark: Sheet,
    /// The cells that the next level is offered to.
    offered: Sheet,
    is_offered: bool,
    levels: Planes,
    seals: Option<Arc<Seals>>,
}

/// Cells that have just been lit, and pass their light on.
struct Front {
    pos: SheetPos,
    cells: Sheet,
    seals: Option<Arc<Seals>>,
}

/// The levels of one kind of light within a box, from the sources that it was given.
pub(super) struct Flood<'a> {
    map: &'a Map,
    /// For sunlight: the cells that the sun falls on are sources, and not flooded.
    skies: Option<&'a Skies>,
    window: Region,
    sheets: Region,
    /// For each of `sheets`, its place in `visited`.
    places: Vec<u32>,
    visited: Vec<Visited>,
    offered: Vec<u32>,
    fronts: Vec<Front>,
}

impl<'a> Flood<'a> {
    /// `window` is within the map's bounds, and not empty.
    pub fn new(map: &'a Map, skies: Option<&'a Skies>, window: Region) -> Self {
        let sheets =
            Region::spanning(SheetPos::of(window.min()).0, SheetPos::of(window.end() - 1).0);
        Self {
            map,
            skies,
            window,
            sheets,
            places: vec![UNVISITED; sheets.volume() as usize],
            visited: Vec::new(),
            offered: Vec::new(),
            fronts: Vec::new(),
        }
    }

    /// The levels in a sheet, unless they are all 0.
    #[inline]
    pub fn levels(&self, pos: SheetPos) -> Option<&Planes> {
        let place = self.places[sheet::index_in(self.sheets, pos.0)?];
        self.visited.get(place as usize).map(|visited| &visited.levels)
    }

    /// Gives `level` to the dark cells that were offered light, and offers the next to those beside.
    pub fn advance(&mut self, level: u8) {
        let mut fronts = std::mem::take(&mut self.fronts);
        for place in self.offered.drain(..) {
            let visited = &mut self.visited[place as usize];
            let cells: Sheet = array::from_fn(|z| visited.offered[z] & visited.dark[z]);
            (visited.offered, visited.is_offered) = (EMPTY, false);
            if sheet::is_empty(&cells) {
                continue;
            }
            visited.dark = sheet::without(&visited.dark, &cells);
            for bit in sheet::ones(level.into()) {
                sheet::add(&mut visited.levels[bit], &cells);
            }
            if level > 1 {
                fronts.push(Front { pos: visited.pos, cells, seals: visited.seals.clone() });
            }
        }
        for Front { pos, cells, seals } in &fronts {
            self.offer_around(*pos, cells, seals.as_deref());
        }
        fronts.clear();
        self.fronts = fronts;
    }

    /// Offers the next level to `cells` themselves.
    pub fn offer(&mut self, pos: SheetPos, cells: &Sheet) {
        if let Some(visited) = self.visit(pos) {
            sheet::add(&mut visited.offered, cells);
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
            if let Some(visited) = self.visit(pos) {
                for (offered, row) in visited.offered.iter_mut().zip(cells) {
                    *offered |= row << 1 | row >> 1;
                }
                for (offered, row) in visited.offered.iter_mut().zip(&cells[1..]) {
                    *offered |= row;
                }
                for (offered, row) in visited.offered[1..].iter_mut().zip(cells) {
                    *offered |= row;
                }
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
        let Some(Visited { offered, seals, .. }) = self.visit(pos) else { return };
        match seals {
            None => sheet::add(offered, cells),
            Some(seals) => {
                sheet::add(offered, &sheet::without(cells, &seals[heading.opposite() as usize]));
            }
        }
    }

    /// The sheet at `pos`, queued for the next level, if it has anything to light.
    #[inline(always)]
    fn visit(&mut self, pos: SheetPos) -> Option<&mut Visited> {
        let index = sheet::index_in(self.sheets, pos.0)?;
        if self.places[index] == UNVISITED {
            self.places[index] = self.survey(pos);
        }
        let place = self.places[index];
        let visited = self.visited.get_mut(place as usize)?;
        if !std::mem::replace(&mut visited.is_offered, true) {
            self.offered.push(place);
        }
        Some(visited)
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
        let levels = [EMPTY; 4];
        self.visited.push(Visited { pos, dark, offered: EMPTY, is_offered: false, levels, seals });
        self.visited.len() as u32 - 1
    }
}
