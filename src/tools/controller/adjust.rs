//! What the buttons do to the last edit, or to what is selected: pull, turn, flip and nudge it.

use glam::IVec3;

use super::Controller;
use crate::edit::{
    Brush, Change, Figure, Manner, MarkerChange, Mode, Orientation, Piece, Placement, Plan, Pose,
    Target,
};
use crate::map::{Facing, Region};
use crate::tools::drag::shifted;
use crate::tools::gestures::Recogniser;
use crate::tools::handle::pulled;
use crate::tools::{Repeat, Tool};

impl Controller {
    /// The height that the stepper shows: the open figure's, or else the next one's.
    pub fn height(&self) -> i32 {
        self.open_figure().map_or(self.options.height(), |figure| figure.height)
    }

    /// The stepper: sets the height of the next figure, and amends the last if it is still open.
    pub fn set_height(&mut self, height: i32) {
        self.recognise(Recogniser::spoil);
        let (mode, bounds) = (self.options.mode, self.map().bounds());
        let region = self.open_figure().map(|figure| pulled(figure, height, bounds).region());
        match region.and_then(|region| self.fitted_to(region)) {
            Some((change, amends)) => self.send(change, amends),
            None => self.options.set_height(mode, height.clamp(1, bounds.size().max_element())),
        }
    }

    /// Turns a quarter clockwise: the brush or stamp and what it has just placed, or what is selected.
    pub fn turn(&mut self) {
        if self.options.tool.uses_brush() {
            self.options.turn();
            self.amend_placed(Plan::turned);
        } else {
            self.reorient(Orientation::default().turned());
        }
    }

    /// Flips the same: a brush upside down, and anything else from left to right as it is seen.
    pub fn flip(&mut self) {
        if self.options.tool.uses_brush() {
            let upside_down = !self.options.upside_down;
            self.options.upside_down = upside_down;
            self.amend_placed(|plan| plan.flipped(upside_down));
        } else {
            self.flip_along(self.camera().ahead().turned().face().axis());
        }
    }

    pub fn flip_along(&mut self, axis: usize) {
        self.reorient(Orientation::default().flipped(axis));
    }

    /// Whether there is something for `nudge` to move.
    pub fn can_nudge(&self) -> bool {
        match self.options.tool {
            Tool::Select => self.selection().is_some(),
            _ => self.subject().is_some(),
        }
    }

    /// Moves by one cell. `way` is as the user sees it: +X is right and −Z is away.
    pub fn nudge(&mut self, way: IVec3) {
        self.recognise(Recogniser::spoil);
        let by = self.camera().way_on_map(way);
        if let Some(repeat) = self.repeat() {
            self.set_repeat(Repeat { offset: repeat.offset + by, ..repeat });
        } else if let Some((subject, amends)) = self.subject() {
            self.send(shifted(subject, by, self.map().bounds()), amends);
        }
    }

    /// The facing that stairs or a ramp would get, with north for straight ahead: for an icon.
    pub fn next_facing_in_view(&self) -> Facing {
        (0..self.options.turns()).fold(Facing::North, |facing, _| facing.turned())
    }

    /// What is in hand as a change that leaves it where it is, and whether that amends the last.
    pub(super) fn subject(&self) -> Option<(Change, bool)> {
        match (self.options.tool, &self.editing.open) {
            (Tool::Select, Some(open @ Change::Place(placement)))
                if placement.manner == Manner::Move =>
            {
                Some((open.clone(), true))
            }
            (Tool::Select, _) => {
                let selection = self.selection()?.clone();
                let poses = vec![Pose::filling(selection.region())];
                Some((
                    Change::Place(Placement::new(Piece::in_place(selection), Manner::Move, poses)),
                    false,
                ))
            }
            (Tool::Stamp, Some(open @ Change::Place(placement))) => {
                let is_held = self.held().is_some_and(|held| held.piece == placement.piece);
                (is_held && placement.manner != Manner::Scatter).then(|| (open.clone(), true))
            }
            (Tool::Marker, open) => {
                let marker = self.selected_marker()?;
                let is_open = matches!(open, Some(Change::Markers(MarkerChange::Put(put))) if put.len() == 1 && put[0].id() == marker.id());
                Some((Change::Markers(MarkerChange::Put(vec![marker.clone()])), is_open))
            }
            _ => None,
        }
    }

    /// The change that gives the open figure or the selected zone this box.
    pub(super) fn fitted_to(&self, region: Region) -> Option<(Change, bool)> {
        let (mut change, amends) = match self.open_figure() {
            Some(_) => (self.editing.open.clone()?, true),
            None => self.subject()?,
        };
        match &mut change {
            Change::Blocks(Plan { target: Target::Figure(figure), .. }, _) => {
                figure.height = region.size()[figure.pull.axis()];
            }
            Change::Markers(MarkerChange::Put(zones)) => {
                zones.iter_mut().for_each(|zone| *zone = zone.clone().with_region(region));
            }
            _ => return None,
        }
        Some((change, amends))
    }

    /// The last edit, while it is a figure that the dock still describes. Otherwise its handle
    /// would take the drag that was meant to start the next one.
    pub(super) fn open_figure(&self) -> Option<Figure> {
        let Some(Change::Blocks(Plan { target: Target::Figure(figure), brush }, _)) =
            self.editing.open
        else {
            return None;
        };
        let options = &self.options;
        let same_tool =
            (Some(figure.kind), figure.outline) == (options.tool.figure(), options.is_hollow());
        (same_tool && !options.picking && self.is_chosen(brush)).then_some(figure)
    }

    /// Once another block, shape or mode is chosen, the buttons are setting up the next edit.
    fn is_chosen(&self, brush: Brush) -> bool {
        let kind = |brush: Brush| (brush.mode, brush.cell.block(), brush.cell.shape());
        kind(brush) == kind(self.options.brush(self.map().types(), Facing::default()))
    }

    fn amend_placed(&mut self, change: impl FnOnce(Plan) -> Plan) {
        self.recognise(Recogniser::spoil);
        if let Some(Change::Blocks(plan, mirror)) = self.editing.open.clone()
            && plan.brush.mode == Mode::Add
            && self.is_chosen(plan.brush)
        {
            let changed = change(plan.clone());
            if changed != plan {
                self.send(Change::Blocks(changed, mirror), true);
            }
        }
    }

    fn reorient(&mut self, by: Orientation) {
        self.recognise(Recogniser::spoil);
        if let Some(held) =
            self.selecting.held.as_mut().filter(|_| self.options.tool == Tool::Stamp)
        {
            held.orientation = held.orientation.then(by);
        }
        let Some((mut subject, amends)) = self.subject() else { return };
        match &mut subject {
            Change::Place(placement) => {
                placement
                    .poses
                    .iter_mut()
                    .for_each(|pose| *pose = pose.oriented(pose.orientation.then(by)));
            }
            Change::Markers(MarkerChange::Put(markers)) => {
                for marker in markers {
                    *marker = marker.clone().with_facing(by.facing(marker.facing()));
                }
            }
            _ => {}
        }
        self.send(subject, amends);
    }
}
