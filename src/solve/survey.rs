//! The level as spans of free height and places to stand, worked out as a search asks for them.

use std::ops::Range;

use glam::{IVec2, IVec3, Mat3, Vec3, Vec3Swizzles};
use rustc_hash::FxHashMap;

use super::columns::{Gap, HALF_WIDTH, HEIGHT, Stack, columns_at, gaps, position_of};
use crate::collide::{Convex, Solids};
use crate::play::{Character, Course, Ground, HullPose, Level, STEP, Thing, TriggerKind, Works};

/// Blocks around the map that are searched. Endless land goes on beyond them.
const MARGIN: i32 = 4;
/// Points are so far apart that a trigger may be touched from this far beside the nearest.
const SLACK: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PlaceId(pub u32);

/// Somewhere to stand or to float: the middle of a cell, or a point that no middle stands for.
pub struct Place {
    pub feet: Vec3,
    pub is_wet: bool,
    pub is_reached: bool,
    /// `None` until it has been asked for.
    pub needs_a_stop: Option<bool>,
}

pub struct Span {
    pub point: IVec2,
    pub gap: Gap,
    /// Whether the character lives on where it comes to rest.
    pub is_safe: bool,
    /// The triggers that could be touched from it.
    pub triggers: Box<[usize]>,
    /// `None` until it has been asked for.
    place: Option<Option<PlaceId>>,
}

/// The spans above a point with no gate shut, and the gates that reach that point.
struct Column {
    spans: Range<u32>,
    gates: Box<[usize]>,
}

/// A level, and the state of its gates.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub level: &'a Level,
    pub course: &'a Course,
    pub works: &'a Works,
}

pub struct Survey {
    pub spans: Vec<Span>,
    pub places: Vec<Place>,
    /// The gates whose state has been looked at since this was last emptied.
    pub gates_seen: Vec<usize>,
    /// Cells that have been read.
    pub cells_read: u64,
    /// Triggers in the lists of all spans.
    listed: usize,
    corner: IVec2,
    size: IVec2,
    heights: Range<i32>,
    /// For each point, one more than its index among `columns`, or else zero.
    index: Vec<u32>,
    columns: Vec<Column>,
    /// The spans at points where some gates are shut.
    gated: FxHashMap<(IVec2, Vec<usize>), Range<u32>>,
    stacks: FxHashMap<IVec2, Stack>,
    place_ids: FxHashMap<(IVec2, i32), PlaceId>,
    /// What floats, as upright boxes where it starts.
    hulls: Vec<Convex>,
}

impl Survey {
    pub fn new(level: &Level) -> Self {
        let bounds = level.map().bounds();
        let size = (bounds.size().xz() + 2 * MARGIN) * 2;
        let hull = |it: &HullPose| {
            let half = Mat3::from_quat(it.rotation).abs() * it.half_size;
            let half = half.with_y(it.half_size.y);
            Convex { min: it.position - half, max: it.position + half, ..Convex::CELL }
        };
        Self {
            spans: Vec::new(),
            places: Vec::new(),
            gates_seen: Vec::new(),
            cells_read: 0,
            listed: 0,
            corner: (bounds.min().xz() - MARGIN) * 2,
            size,
            heights: level.bottom() as i32..bounds.end().y,
            index: vec![0; size.element_product() as usize],
            columns: Vec::new(),
            gated: FxHashMap::default(),
            stacks: FxHashMap::default(),
            place_ids: FxHashMap::default(),
            hulls: level.hulls().iter().map(hull).collect(),
        }
    }

    pub fn place(&self, id: PlaceId) -> &Place {
        &self.places[id.0 as usize]
    }

    /// About how much memory it takes, with the flood's mark for each span.
    pub fn bytes(&self) -> usize {
        (size_of::<Span>() + 32) * self.spans.len()
            + (size_of::<Column>() + 8) * self.columns.len()
            + 320 * self.stacks.len()
            + 64 * self.places.len()
            + size_of::<usize>() * self.listed
            + size_of_val(&*self.index)
    }

    /// The indices of the spans above a point. Beyond the margin there are none.
    #[inline]
    pub fn spans_at(&mut self, sight: Sight, point: IVec2) -> Range<u32> {
        let local = point - self.corner;
        if local.min_element() < 0 || local.cmpge(self.size).any() {
            return 0..0;
        }
        let slot = (local.y * self.size.x + local.x) as usize;
        if self.index[slot] == 0 {
            self.add_column(sight, point);
            self.index[slot] = self.columns.len() as u32;
        }
        let column = self.index[slot] as usize - 1;
        match self.columns[column].gates.is_empty() {
            true => self.columns[column].spans.clone(),
            false => self.spans_among_gates(sight, point, column),
        }
    }

    /// The place that a span's rest is, if it is one.
    pub fn place_of(&mut self, sight: Sight, span: u32) -> Option<PlaceId> {
        let Span { point, gap, is_safe, place, .. } = self.spans[span as usize];
        if let Some(known) = place {
            return known;
        }
        let mut middles = columns_at(point).map(|column| column * 2 + 1).filter(|&it| it != point);
        // The top of a ramp that ends in the air is higher than any middle, and is a place too.
        let stands_for_it = |other: &Span| {
            other.is_safe && (-0.1..=STEP as f32).contains(&(other.gap.rest - gap.rest))
        };
        let is_place = is_safe
            && !middles.any(|middle| {
                self.spans_at(sight, middle).any(|it| stands_for_it(&self.spans[it as usize]))
            });
        let place = is_place.then(|| {
            *self.place_ids.entry((point, (gap.rest * 8.0).round() as i32)).or_insert_with(|| {
                let feet = position_of(point).extend(gap.rest).xzy();
                self.places.push(Place {
                    feet,
                    is_wet: gap.is_wet,
                    is_reached: false,
                    needs_a_stop: None,
                });
                PlaceId(self.places.len() as u32 - 1)
            })
        });
        self.spans[span as usize].place = Some(place);
        place
    }

    fn add_column(&mut self, sight: Sight, point: IVec2) {
        let near = sight.course.near(position_of(point).extend(0.0).xzy().as_dvec3());
        let gate = |thing| {
            let Thing::Machine(index) = thing else { return None };
            let (machine, mut columns) = (&sight.course.machines[index], columns_at(point));
            let y = machine.cells.min().y;
            let is_here = columns.any(|it| machine.cells.contains(IVec3::new(it.x, y, it.y)));
            (is_here && machine.track().is_none()).then_some(index)
        };
        let (gates, spans) = (near.filter_map(gate).collect(), self.add_spans(sight, point, &[]));
        self.columns.push(Column { spans, gates });
    }

    fn spans_among_gates(&mut self, sight: Sight, point: IVec2, column: usize) -> Range<u32> {
        let Column { spans, gates } = &self.columns[column];
        for gate in gates {
            self.gates_seen.extend((!self.gates_seen.contains(gate)).then_some(gate));
        }
        let is_shut = |gate: &usize| !sight.works.is_passable(sight.course, *gate);
        let key: (_, Vec<_>) = (point, gates.iter().copied().filter(is_shut).collect());
        if key.1.is_empty() {
            return spans.clone();
        }
        self.gated.get(&key).cloned().unwrap_or_else(|| {
            let spans = self.add_spans(sight, point, &key.1);
            self.gated.insert(key, spans.clone());
            spans
        })
    }

    fn add_spans(&mut self, sight: Sight, point: IVec2, shut: &[usize]) -> Range<u32> {
        let (Sight { level, course, .. }, at) = (sight, position_of(point));
        let mut gates = Stack::default();
        for column in columns_at(point) {
            self.stacks.entry(column).or_insert_with(|| {
                self.cells_read += self.heights.len() as u64;
                Stack::of(level, column, self.heights.clone())
            });
            for piece in shut.iter().filter_map(|&it| level.piece(course.machines[it].marker)) {
                let cells = piece.blocks.bounds();
                for cell in (cells.min().y..cells.end().y).map(|y| column.extend(y).xzy()) {
                    piece.blocks.solid_at(cell).into_iter().for_each(|it| gates.add(cell, it));
                }
            }
        }
        self.cells_read += 32 + self.hulls.len() as u64;
        let stacks: Vec<_> = columns_at(point).map(|column| &self.stacks[&column]).collect();
        let solids =
            stacks.iter().flat_map(|it| &it.solids).chain(&gates.solids).chain(&self.hulls);
        // The chest is in the last of the columns.
        let pools = stacks.last().map_or(&[][..], |stack| &stack.pools);
        let has_hazard = stacks.iter().any(|stack| stack.has_hazard);
        let first = self.spans.len() as u32;
        for gap in gaps(level, at, solids, pools) {
            let resting = Character::standing(at.extend(gap.rest).xzy().as_dvec3(), 0.0);
            let mut is_safe =
                gap.rest.is_finite() && !(has_hazard && resting.touches_hazard(level));
            let mut triggers = Vec::new();
            for thing in course.near(resting.feet.with_y(0.0)) {
                self.cells_read += 1;
                let Thing::Trigger(index) = thing else { continue };
                let trigger = &course.triggers[index];
                let beside =
                    (at.clamp(trigger.min.xz(), trigger.max.xz()) - at).abs().max_element();
                if trigger.kind == TriggerKind::KillZone {
                    is_safe &= !trigger.touches(resting.body());
                } else if beside < HALF_WIDTH + SLACK
                    && trigger.max.y > gap.floor
                    && trigger.min.y - HEIGHT < gap.ceiling
                {
                    triggers.push(index);
                }
            }
            self.listed += triggers.len();
            self.spans.push(Span { point, gap, is_safe, triggers: triggers.into(), place: None });
        }
        first..self.spans.len() as u32
    }
}
