//! What the tools that drag a figure out from its first corner have in common.

use super::{Tool, ToolInfo, building};
use crate::edit::{Change, Figure, FigureKind, Mode, Plan, Target};
use crate::map::{Face, Facing, Map, Region};
use crate::text::{Text, text};
use crate::tools::drag::{Cursor, Drag, Trace, along, first_cell, heading, towards_wall};
use crate::tools::handle::pulled;
use crate::tools::{
    Adjustment, Bar, BarButton, BarItem, ButtonState, Icon, Preset, Proposal, Ray, Setting, Sight,
    Stepper, ToolOptions, TouchedFace, Workspace,
};

/// The height that walls, cylinders and tubes start with.
const STANDING_HEIGHT: i32 = 4;

pub struct FigureTool {
    pub info: ToolInfo,
    pub kind: FigureKind,
    /// How the switch looks while the figure is whole, and while it is hollow.
    pub hollow: Option<&'static HollowSwitch>,
    pub height: FirstHeight,
    pub presets: &'static [Preset],
}

pub type HollowSwitch = [(Icon, Text); 2];

const SOLID: (Icon, Text) = (Icon("SQUARE_HALF"), text!("bar-solid"));
pub static OUTLINE: HollowSwitch = [SOLID, (Icon("SELECTION"), text!("bar-outline"))];
pub static HOLLOW: HollowSwitch = [SOLID, (Icon("CIRCLE_DASHED"), text!("bar-hollow"))];

/// How high a figure is until it is pulled.
#[derive(Clone, Copy, Debug)]
pub enum FirstHeight {
    /// As the last one was, and at first this high.
    Kept(i32),
    /// It follows from the narrower side.
    OfWidth(fn(i32) -> i32),
}

impl FigureTool {
    pub fn hollow_setting(&self) -> Setting {
        Setting::switch(self.info.name, "hollow")
    }

    /// There is one for each mode: the depth of a doorway is not the height of its wall.
    pub fn height_setting(&self, mode: Mode) -> Setting {
        let usual = match (self.height, mode) {
            (FirstHeight::Kept(usual), Mode::Add) => usual,
            _ => 1,
        };
        Setting::new(self.info.name, mode.name(), usual, [1, Map::MAX_SIDE])
    }

    /// For a preset: chooses the tool, to add figures that stand some blocks high.
    pub fn choose_standing(&self, workspace: &mut Workspace, is_hollow: bool) {
        self.choose(workspace);
        self.set_standing(workspace, true);
        workspace.options.brush.mode = Mode::Add;
        workspace.options.set(self.hollow_setting(), is_hollow);
    }

    /// Whether one of its presets is in use.
    fn standing_setting(&self) -> Setting {
        Setting::switch(self.info.name, "standing")
    }

    /// The presets have a height and a switch of their own, which change places with the tool's.
    fn set_standing(&self, workspace: &mut Workspace, is_standing: bool) {
        let (options, name) = (&mut workspace.options, self.info.name);
        if options.is_on(self.standing_setting()) == is_standing {
            return;
        }
        options.set(self.standing_setting(), is_standing);
        let other_height = Setting::new(name, "other_add", STANDING_HEIGHT, [1, Map::MAX_SIDE]);
        for (own, other) in [
            (self.height_setting(Mode::Add), other_height),
            (self.hollow_setting(), Setting::switch(name, "other_hollow")),
        ] {
            let values = (options.get(own), options.get(other));
            options.set(own, values.1);
            options.set(other, values.0);
        }
        workspace.session.end_step();
    }

    fn next_height(&self, workspace: &Workspace) -> i32 {
        workspace.options.get(self.height_setting(workspace.options.brush.mode))
    }

    /// The last edit, while it is a figure that the dock still describes. Otherwise its handle
    /// would take the drag that was meant to start the next one.
    fn last_figure(&self, workspace: &Workspace) -> Option<Figure> {
        let Some(&Change::Blocks(Plan { target: Target::Figure(figure), brush, .. }, _)) =
            workspace.session.last_change()
        else {
            return None;
        };
        let is_hollow = workspace.options.is_on(self.hollow_setting());
        let is_own = (figure.kind, figure.outline) == (self.kind, is_hollow);
        let takes_shape = self.takes_shape(&workspace.options);
        (is_own && building::is_chosen(workspace, brush, takes_shape)).then_some(figure)
    }

    fn keep_height(&self, workspace: &mut Workspace, height: i32) {
        workspace.options.set(self.height_setting(workspace.options.brush.mode), height);
    }
}

impl Tool for FigureTool {
    fn info(&self) -> &ToolInfo {
        &self.info
    }

    fn bar(&self, workspace: &Workspace) -> Bar {
        let (options, setting) = (&workspace.options, self.hollow_setting());
        let (is_hollow, adds) = (options.is_on(setting), options.brush.mode == Mode::Add);
        // Only adding makes a shell.
        let switch = self.hollow.filter(|_| adds || self.kind.shell.is_none()).map(|faces| {
            let (icon, label) = faces[usize::from(is_hollow)].clone();
            BarButton::setting((Some(icon), label), (setting, !is_hollow), ButtonState::Off)
        });
        let pulled = workspace.session.drag_preview().and_then(|it| match it.proposal.change {
            Change::Blocks(Plan { target: Target::Figure(figure), .. }, _)
                if it.proposal.amends =>
            {
                Some(figure)
            }
            _ => None,
        });
        let height = match (pulled.or_else(|| self.last_figure(workspace)), self.height) {
            (Some(figure), _) => Some(figure.height),
            (None, FirstHeight::Kept(_)) => Some(self.next_height(workspace)),
            (None, FirstHeight::OfWidth(_)) => None,
        };
        let stepper = height.map(|value| Stepper {
            label: if adds { text!("bar-height") } else { text!("bar-depth") },
            value,
            less: Adjustment::Height(value - 1).into(),
            more: Adjustment::Height(value + 1).into(),
        });
        let hint = BarItem::Hint(text!("bar-drag-it-out"), text!("bar-height-follows"));
        let end = stepper.map_or(hint, BarItem::Stepper);
        building::bar(workspace, switch.map(BarItem::Switch).into_iter().chain([end]).collect())
    }

    fn begin(&self, workspace: &Workspace, hit: TouchedFace) -> Option<Box<dyn Drag>> {
        let (mut from, pull) = first_cell(hit, workspace.options.brush.mode);
        // A shell's floor takes the place of the one that it is drawn on, so that there is no step.
        if self.kind.shell.is_some() && pull == Face::Up && !hit.on_ground {
            from = hit.cell;
        }
        let (outline, height) =
            (workspace.options.is_on(self.hollow_setting()), self.next_height(workspace));
        let trace = FigureTrace {
            figure: Figure { kind: self.kind, outline, from, to: from, pull, height },
            height: self.height,
            cursor: Cursor::new(hit, from),
            wall: towards_wall(hit.face),
            takes_shape: self.takes_shape(&workspace.options),
        };
        Some(along(trace, workspace))
    }

    fn adjust(&self, workspace: &mut Workspace, adjustment: Adjustment) {
        let Adjustment::Height(height) = adjustment else {
            return building::adjust(workspace, adjustment);
        };
        let bounds = workspace.map().bounds();
        match self.last_figure(workspace) {
            Some(figure) => self.resize(workspace, pulled(figure, height, bounds).region()),
            None => self.keep_height(workspace, height.clamp(1, bounds.size().max_element())),
        }
    }

    fn presets(&self) -> &[Preset] {
        self.presets
    }

    fn uses_brush(&self) -> bool {
        true
    }

    fn takes_shape(&self, options: &ToolOptions) -> bool {
        let is_flat = matches!(self.height, FirstHeight::Kept(1));
        is_flat && !options.is_on(self.standing_setting())
    }

    fn leave_preset(&self, workspace: &mut Workspace) {
        self.set_standing(workspace, false);
    }

    fn has_two_corners(&self, _: &Workspace) -> bool {
        true
    }

    fn resizable(&self, workspace: &Workspace) -> Option<(Region, Option<Face>)> {
        self.last_figure(workspace).map(|figure| (figure.region(), Some(figure.pull)))
    }

    fn resized(&self, workspace: &Workspace, region: Region) -> Option<Proposal> {
        let figure = self.last_figure(workspace)?;
        let mut change = workspace.session.last_change()?.clone();
        if let Change::Blocks(plan, _) = &mut change {
            let height = region.size()[figure.pull.axis()];
            plan.target = Target::Figure(Figure { height, ..figure });
        }
        Some(Proposal { change, amends: true })
    }

    fn resize(&self, workspace: &mut Workspace, region: Region) {
        let last = self.last_figure(workspace);
        if let Some((figure, proposal)) = last.zip(self.resized(workspace, region)) {
            self.keep_height(workspace, region.size()[figure.pull.axis()]);
            workspace.session.commit(proposal);
        }
    }
}

#[derive(Debug)]
struct FigureTrace {
    figure: Figure,
    height: FirstHeight,
    cursor: Cursor,
    wall: Option<Facing>,
    takes_shape: bool,
}

impl Trace for FigureTrace {
    fn follow(&mut self, sight: Sight, ray: Ray) {
        self.cursor.follow(sight.map, ray);
        self.figure.to = self.cursor.cell;
    }

    fn target(&self) -> Option<Target> {
        let [across, up, kept] = self.figure.size();
        let height = match self.height {
            FirstHeight::Kept(_) => kept,
            FirstHeight::OfWidth(of_width) => of_width(across.min(up)),
        };
        Some(Target::Figure(Figure { height, ..self.figure }))
    }

    fn facing(&self) -> Option<Facing> {
        self.wall.or(heading(self.figure.to - self.figure.from))
    }

    fn is_on_wall(&self) -> bool {
        self.wall.is_some()
    }

    fn takes_shape(&self) -> bool {
        self.takes_shape
    }
}
