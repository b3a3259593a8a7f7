//! The selection, what was copied, and the stamp in hand.

use glam::IVec3;

use super::Controller;
use crate::edit::{
    Change, Manner, MarkerChange, Orientation, Piece, Placement, Pose, Selection, Treatment,
};
use crate::map::{Face, Facing, Map, Region};
use crate::tools::Tool;
use crate::workers::Job;

/// The gap that copies start with.
const FIRST_GAP: i32 = 2;
const MOST_COPIES: i32 = 256;
/// In cells.
const LARGEST_STEP: u64 = 1024;

/// What the stamp tool puts down.
#[derive(Clone, Debug)]
pub struct Held {
    /// `None` for what was copied.
    pub name: Option<String>,
    pub piece: Piece,
    pub orientation: Orientation,
}

/// Copies of the selection in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub count: i32,
    /// From each to the next.
    pub offset: IVec3,
}

#[derive(Debug, Default)]
pub(super) struct Selecting {
    pub selection: Option<Selection>,
    /// Finding a selection can mean looking at the whole map.
    pub job: Option<Job<Selection>>,
    pub held: Option<Held>,
    copied: Option<Piece>,
}

impl Selecting {
    pub fn poll(&mut self) {
        if let Some(found) = self.job.as_mut().and_then(Job::poll) {
            (self.selection, self.job) = (Some(found), None);
        }
    }
}

impl Controller {
    /// The selection, while the tool for it is chosen.
    pub fn selection(&self) -> Option<&Selection> {
        self.selecting.selection.as_ref().filter(|_| self.options.tool == Tool::Select)
    }

    pub fn select(&mut self, selection: Option<Selection>) {
        self.decline();
        self.selecting.selection = selection.filter(|selection| !selection.region().is_empty());
        (self.selecting.job, self.editing.open) = (None, None);
    }

    /// Lets go of the selection or the marker, whichever the tool has.
    pub fn deselect(&mut self) {
        match self.options.tool {
            Tool::Select => self.select(None),
            Tool::Marker => self.select_marker(None),
            _ => {}
        }
    }

    pub(super) fn select_connected(&mut self, start: IVec3) {
        self.select(None);
        if !self.map().cell(start).is_air() {
            self.search(move |map, visible| Selection::connected(map, start, visible));
        }
    }

    pub(super) fn select_around(&mut self, drawn: Option<Region>, face: Face) {
        self.select(None);
        if let Some(drawn) = drawn.filter(|drawn| !drawn.is_empty()) {
            self.search(move |map, visible| Selection::around(map, drawn, face, visible));
        }
    }

    fn search(&mut self, find: impl FnOnce(&Map, Region) -> Selection + Send + 'static) {
        let (map, visible) = (self.map().clone(), self.sight().visible());
        self.selecting.job = Some(Job::spawn(self.bench.waker(), move || find(&map, visible)));
    }

    /// Frames the selection or the selected marker; from there, or with neither, every block.
    pub fn frame(&mut self) {
        let marker = self.selected_marker().map(|marker| marker.region());
        let wanted = self.selection().map(Selection::region).or(marker);
        match wanted.filter(|&region| !self.rig.is_framing(region)) {
            Some(region) => self.rig.frame(region),
            None => self.steer(|rig, sight| rig.frame_all(sight)),
        }
    }

    /// The selection, once every edit is in the map.
    pub fn selected_piece(&mut self) -> Option<Piece> {
        self.finish();
        Some(Piece::copied(self.map(), self.selection()?.clone()))
    }

    /// Whether there was something to copy.
    pub fn copy(&mut self) -> bool {
        self.selected_piece().map(|piece| self.selecting.copied = Some(piece)).is_some()
    }

    pub fn can_paste(&self) -> bool {
        self.selecting.copied.is_some()
    }

    /// Takes what was copied in hand, for the next touch to put down.
    pub fn paste(&mut self) {
        if let Some(piece) = self.selecting.copied.clone() {
            self.options.scatter = false;
            self.hold(None, piece);
        }
    }

    pub fn hold(&mut self, name: Option<String>, piece: Piece) {
        self.choose_tool(Tool::Stamp);
        self.editing.open = None;
        self.selecting.held = Some(Held { name, piece, orientation: Orientation::default() });
    }

    /// Follows a change of name in the stamp library.
    pub fn rename_held(&mut self, old: &str, new: String) {
        if let Some(held) =
            self.selecting.held.as_mut().filter(|held| held.name.as_deref() == Some(old))
        {
            held.name = Some(new);
        }
    }

    pub fn held(&self) -> Option<&Held> {
        self.selecting.held.as_ref()
    }

    /// Deletes the selection or the selected marker.
    pub fn delete(&mut self) {
        self.decline();
        if let Some(marker) = self.selected_marker() {
            self.apply(Change::Markers(MarkerChange::Remove(marker.id())));
        } else if let Some(selection) = self.selection().cloned() {
            self.apply(Change::Selected(selection, Treatment::Delete));
            self.select(None);
        }
    }

    /// Fills the selection with the chosen block.
    pub fn fill(&mut self) {
        self.decline();
        if let Some(selection) = self.selection().cloned() {
            let cell = self.options.brush(self.map().types(), self.camera().ahead()).cell;
            self.apply(Change::Selected(selection, Treatment::Fill(cell)));
        }
    }

    /// The row of copies that the buttons are setting up.
    pub fn repeat(&self) -> Option<Repeat> {
        let (Some(Change::Place(placement)), selection) = (&self.editing.open, self.selection()?)
        else {
            return None;
        };
        let (from, first) = (selection.region(), placement.poses.first()?);
        let is_repeat = placement.manner == Manner::Paste
            && placement.piece == Piece::in_place(selection.clone());
        let offset = first.motion(from).region(from).min() - from.min();
        is_repeat.then_some(Repeat { count: placement.poses.len() as i32, offset })
    }

    /// Makes one copy; or, during a repeat, ends it.
    pub fn toggle_repeat(&mut self) {
        let was_repeating = self.repeat().is_some();
        self.decline();
        match self.selection().filter(|_| !was_repeating) {
            Some(selection) => {
                self.set_repeat(Repeat { count: 1, offset: first_offset(selection, self.map()) })
            }
            None => self.editing.open = None,
        }
    }

    pub fn set_repeat(&mut self, Repeat { count, offset }: Repeat) {
        let Some(selection) = self.selection().cloned() else { return };
        let own = Pose::filling(selection.region());
        let poses =
            (1..=count.clamp(1, MOST_COPIES)).map(|copy| own.moved(offset * copy)).collect();
        let placement = Placement::new(Piece::in_place(selection), Manner::Paste, poses);
        self.send(Change::Place(placement), self.repeat().is_some());
    }
}

/// A step of stairs or of a ramp goes on upwards. Anything else goes where there is most room.
fn first_offset(selection: &Selection, map: &Map) -> IVec3 {
    let (region, bounds) = (selection.region(), map.bounds());
    if region.size().y == 1 && region.volume() <= LARGEST_STEP {
        let forms: Vec<_> = selection.blocks(map).map(|(_, cell)| cell.form()).collect();
        if let Some(form) = forms
            .first()
            .filter(|first| first.shape().has_facing() && forms.iter().all(|form| form == *first))
        {
            return form.facing().direction() * region.size() + IVec3::Y;
        }
    }
    let room = |way: &IVec3| {
        way.dot(bounds.end() - region.end()).max(way.dot(bounds.min() - region.min()))
    };
    let way = Facing::ALL.map(Facing::direction).into_iter().rev().max_by_key(room);
    way.unwrap_or(IVec3::X) * (region.size() + FIRST_GAP)
}
