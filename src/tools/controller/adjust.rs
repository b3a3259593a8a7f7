//! What buttons and sliders do to the map: amend the last edit, and set the time of day.

use super::Controller;
use crate::edit::{Brush, Command, Figure, Mode, Plan, Target};
use crate::map::{Facing, TimeOfDay};
use crate::tools::ToolOptions;
use crate::tools::gestures::Recogniser;
use crate::tools::handle::pulled;

impl Controller {
    /// The stepper: sets the height of the next figure, and amends the last if it is still open.
    pub fn set_height(&mut self, height: i32) {
        self.recognise(Recogniser::spoil);
        let (mode, bounds) = (self.options.mode, self.map().bounds());
        match self.open_figure() {
            Some((figure, brush)) => self.amend_figure(pulled(figure, height, bounds), brush),
            None => self.options.set_height(mode, height.clamp(1, bounds.size().max_element())),
        }
    }

    /// Turns the brush a quarter clockwise, and with it what it has just placed.
    pub fn turn(&mut self) {
        self.options.turn();
        self.amend_placed(Plan::turned);
    }

    /// Turns the brush upside down or back, and with it what it has just placed.
    pub fn flip(&mut self) {
        let upside_down = !self.options.upside_down;
        self.options.upside_down = upside_down;
        self.amend_placed(|plan| plan.flipped(upside_down));
    }

    /// The way that stairs or a ramp would rise if the ground were tapped now.
    pub fn next_facing(&self) -> Facing {
        (0..self.options.turns()).fold(self.camera().ahead(), |facing, _| facing.turned())
    }

    /// The same as the viewer sees it, with north for straight ahead: the facing for an icon.
    pub fn next_facing_in_view(&self) -> Facing {
        (0..self.options.turns()).fold(Facing::North, |facing, _| facing.turned())
    }

    /// Shows the map at another time of day, until `set_time`, `interrupt` or the next edit.
    pub fn preview_time(&mut self, hours: f32) {
        self.recognise(Recogniser::spoil);
        self.previews_time = true;
        self.bench.send(Command::PreviewTime(TimeOfDay::from_hours(hours)));
    }

    /// Sets the time of day, to the nearest minute, as one undo step.
    pub fn set_time(&mut self, hours: f32) {
        self.previews_time = false;
        self.send_and_close(Command::SetTime(TimeOfDay::from_hours(hours)));
    }

    /// The last edit, while it is a figure that the dock still describes. Otherwise its handle
    /// would take the drag that was meant to start the next one.
    pub(super) fn open_figure(&self) -> Option<(Figure, Brush)> {
        let Some(Plan { target: Target::Figure(figure), brush }) = self.open_plan else {
            return None;
        };
        let ToolOptions { tool, outline, picking, .. } = self.options;
        let same_tool = (Some(figure.kind), figure.outline) == (tool.figure(), outline) && !picking;
        (same_tool && self.is_chosen(brush)).then_some((figure, brush))
    }

    /// Once another block, shape or mode is chosen, the buttons are setting up the next edit.
    fn is_chosen(&self, brush: Brush) -> bool {
        let kind = |brush: Brush| (brush.mode, brush.cell.block(), brush.cell.shape());
        kind(brush) == kind(self.options.brush(self.map().types(), Facing::default()))
    }

    pub(super) fn amend_figure(&mut self, figure: Figure, brush: Brush) {
        self.options.set_height(brush.mode, figure.height);
        self.amend(Plan { target: Target::Figure(figure), brush });
    }

    fn amend_placed(&mut self, change: impl FnOnce(Plan) -> Plan) {
        self.recognise(Recogniser::spoil);
        let placed = |plan: &Plan| plan.brush.mode == Mode::Add && self.is_chosen(plan.brush);
        let changed = self.open_plan.clone().filter(placed).map(change);
        if let Some(plan) = changed.filter(|plan| Some(plan) != self.open_plan.as_ref()) {
            self.amend(plan);
        }
    }

    fn amend(&mut self, plan: Plan) {
        self.open_plan = Some(plan.clone());
        self.bench.send(Command::Amend(plan));
    }
}
