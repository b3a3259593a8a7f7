//! Each action once: its label, its icon, its keys, when it is enabled, and what it does.

use glam::IVec3;

use super::tool::select::Repeat;
use super::tool::{self, Focus, stamp};
use super::{
    Action, Adjustment, BarItem, HeldStamp, Icon, Rig, Router, Tone, ToolCommand, prefabs,
};
use crate::edit::Mode;
use crate::map::Shape;
use crate::text::{Text, text};

pub struct ActionInfo {
    pub label: Text,
    pub icon: Option<Icon>,
    /// Such as `Ctrl+Shift+Z`. On a Mac, Cmd stands for Ctrl.
    pub keys: &'static [&'static str],
    pub tone: Tone,
    /// Whether its button can be pressed. Its key works regardless, so its effect must be harmless.
    pub is_enabled: fn(&Router) -> bool,
    /// Whether its button is lit.
    pub is_on: fn(&Router) -> bool,
    pub effect: ActionEffect,
}

#[derive(Clone, Copy)]
pub enum ActionEffect {
    Run(fn(&mut Router)),
    /// It goes to the chosen tool.
    Adjust(Adjustment),
    /// It takes a sheet, a file or the renderer, so the app carries it out.
    App,
}

impl Action {
    #[rustfmt::skip]
    pub fn info(self) -> ActionInfo {
        use ActionEffect::{Adjust, App, Run};
        let nudge = |way| Adjust(Adjustment::Nudge(way));
        match self {
            Self::Undo => does(text!("action-undo"), Run(Router::undo))
                .icon(Icon("ARROW_U_UP_LEFT")).keys(&["Ctrl+Z"])
                .enabled(|it| it.workspace().session.bench().can_undo()),
            Self::Redo => does(text!("action-redo"), Run(Router::redo))
                .icon(Icon("ARROW_U_UP_RIGHT")).keys(&["Ctrl+Shift+Z", "Ctrl+Y"])
                .enabled(|it| it.workspace().session.bench().can_redo()),
            Self::LetGo => does(text!("action-let-go"), Run(let_go)).keys(&["Esc"]),
            Self::Accept => does(text!("action-cut-off"), Run(|it| it.edit().session.accept())),
            Self::Decline => does(text!("action-cancel"), Run(|it| it.edit().session.refuse())),

            Self::Add => does(text!("action-add"), Run(|it| set_mode(it, Mode::Add)))
                .keys(&["A"]).tone(Tone::Adds).on(|it| has_mode(it, Mode::Add)),
            Self::Erase => does(text!("action-erase"), Run(|it| set_mode(it, Mode::Erase)))
                .keys(&["E"]).tone(Tone::Removes).on(|it| has_mode(it, Mode::Erase)),
            Self::Paint => does(text!("action-paint"), Run(|it| set_mode(it, Mode::Paint)))
                .keys(&["P"]).tone(Tone::Paints).on(|it| has_mode(it, Mode::Paint)),
            Self::Pick => does(text!("action-pick"), Run(|it| it.edit().options.brush.picking ^= true))
                .icon(Icon("EYEDROPPER")).keys(&["I"])
                .on(|it| it.workspace().options.brush.picking),
            Self::NextShape => does(text!("action-next-shape"), Run(next_shape)).keys(&["S"]),
            Self::Lie => does(text!("action-lie"), Run(|it| it.edit().options.brush.lying ^= true))
                .icon(Icon("ARROWS_HORIZONTAL")).on(|it| it.workspace().options.brush.lying),
            Self::Deeper => does(text!("action-deeper"), Run(deepen)).icon(Icon("STACK_PLUS")),
            Self::Switch => does(text!("action-solid-or-hollow"), Run(throw_switch)).keys(&["O"]),
            Self::More => does(text!("action-step-up"), Run(|it| step(it, true))).keys(&["+", "="]),
            Self::Less => does(text!("action-step-down"), Run(|it| step(it, false))).keys(&["-"]),

            Self::Turn => does(text!("action-turn"), Adjust(Adjustment::Turn))
                .icon(Icon("ARROW_CLOCKWISE")).keys(&["Q"]).enabled(can_turn),
            Self::Flip => does(text!("action-flip"), Adjust(Adjustment::Flip))
                .icon(Icon("FLIP_HORIZONTAL")).keys(&["U"]).enabled(can_turn),
            Self::FlipDepth => does(text!("action-flip-depth"), Run(flip_depth))
                .icon(Icon("FLIP_HORIZONTAL")),
            Self::FlipUpsideDown => does(text!("action-flip-upside-down"), Adjust(Adjustment::FlipAlong(1)))
                .icon(Icon("FLIP_VERTICAL")),
            Self::Left => does(text!("action-left"), nudge(IVec3::NEG_X)).keys(&["Left"]),
            Self::Away => does(text!("action-away"), nudge(IVec3::NEG_Z)).keys(&["Up"]),
            Self::Closer => does(text!("action-closer"), nudge(IVec3::Z)).keys(&["Down"]),
            Self::Right => does(text!("action-right"), nudge(IVec3::X)).keys(&["Right"]),
            Self::Up => does(text!("action-up"), nudge(IVec3::Y)).icon(Icon("ARROW_LINE_UP")).keys(&["Page Up"]),
            Self::Down => does(text!("action-down"), nudge(IVec3::NEG_Y))
                .icon(Icon("ARROW_LINE_DOWN")).keys(&["Page Down"]),

            Self::Copy => does(text!("action-copy"), Adjust(Adjustment::Copy)).icon(Icon("COPY")).keys(&["Ctrl+C"]),
            Self::Paste => does(text!("action-paste"), Run(|it| stamp::paste(it.edit())))
                .icon(Icon("CLIPBOARD")).keys(&["Ctrl+V"])
                .enabled(|it| it.workspace().clipboard.is_some()),
            Self::Repeat => does(text!("action-repeat"), Adjust(Adjustment::Repeat))
                .icon(Icon("CARDS_THREE")).keys(&["Ctrl+D"])
                .on(|it| Repeat::of(it.workspace()).is_some()),
            Self::Delete => does(text!("action-delete"), Adjust(Adjustment::Delete))
                .icon(Icon("TRASH")).keys(&["Delete", "Backspace"]).tone(Tone::Removes),
            Self::FillSelection => does(text!("action-fill-it"), Adjust(Adjustment::Fill))
                .icon(Icon("PAINT_BUCKET")),
            Self::Deselect => does(text!("action-deselect"), Adjust(Adjustment::Deselect)).icon(Icon("X")),

            Self::KeepLinked => does(text!("action-link"), Run(|it| stamp::toggle_link(it.edit())))
                .icon(Icon("LINK_SIMPLE")).on(|it| it.workspace().held.as_ref().is_some_and(HeldStamp::is_prefab)),
            Self::UpdateCopies => does(text!("action-update-copies"), Run(|it| prefabs::finish_rework(it.edit()))),
            Self::LeaveCopies => does(text!("action-only-this-copy"), Run(|it| it.edit().rework = None)),

            Self::Frame => does(text!("action-frame-all"), Run(frame)).icon(Icon("CORNERS_OUT")).keys(&["F"]),
            Self::TopView => does(text!("action-top-view"), Run(|it| it.steer(Rig::toggle_top_view)))
                .icon(Icon("MAP_TRIFOLD")).keys(&["T"]).on(|it| it.workspace().rig.is_top_view()),
            Self::WorkPlane => does(text!("action-plane"), Run(|it| it.edit().options.aids.work_plane ^= true))
                .icon(Icon("GRID_FOUR")).keys(&["W"]).on(|it| it.workspace().options.aids.work_plane),
            Self::Cutaway => does(text!("action-cutaway"), Run(toggle_cutaway))
                .icon(Icon("SCISSORS")).keys(&["X"]).on(|it| it.workspace().options.aids.cutaway),
            Self::MirrorX => does(text!("action-mirror-x"), Run(|it| toggle_mirror(it, 0)))
                .icon(Icon("FLIP_HORIZONTAL")).on(|it| has_mirror(it, 0)),
            Self::MirrorZ => does(text!("action-mirror-z"), Run(|it| toggle_mirror(it, 2)))
                .icon(Icon("FLIP_VERTICAL")).on(|it| has_mirror(it, 2)),
            Self::OffsetCursor => does(text!("action-cursor"), Run(|it| it.edit().options.aids.offset_cursor ^= true))
                .icon(Icon("CROSSHAIR")).on(|it| it.workspace().options.aids.offset_cursor),
            Self::LevelUp => does(text!("action-level-more"), Run(|it| move_level(it, 1)))
                .icon(Icon("CARET_UP")).keys(&["]"]),
            Self::LevelDown => does(text!("action-level-less"), Run(|it| move_level(it, -1)))
                .icon(Icon("CARET_DOWN")).keys(&["["]),

            Self::SelectionMenu => does(text!("action-more"), App).icon(Icon("DOTS_THREE_OUTLINE")),
            Self::EditMarker => does(text!("action-edit"), App).icon(Icon("SLIDERS_HORIZONTAL")),
            Self::FullBrightness => does(text!("action-full-brightness"), App).keys(&["N"]),
            Self::Statistics => does(text!("action-show-statistics"), App).icon(Icon("CHART_BAR")).keys(&["F3"]),
            Self::Play => does(text!("action-play"), App).icon(Icon("PLAY")).keys(&["F5"]),
            Self::PlayHere => does(text!("action-play-from-here"), App)
                .icon(Icon("CROSSHAIR_SIMPLE")).keys(&["Shift+F5"]),
            Self::Save => does(text!("action-try-now"), App).keys(&["Ctrl+S"]),
            Self::Export => does(text!("action-export"), App).icon(Icon("EXPORT")).keys(&["Ctrl+E"]),
            Self::ExportElsewhere => does(text!("action-export-elsewhere"), App)
                .icon(Icon("FOLDER_SIMPLE_PLUS")).keys(&["Ctrl+Shift+S"]),
            Self::OpenFile => does(text!("action-open-a-file"), App).icon(Icon("FOLDER_OPEN")).keys(&["Ctrl+O"]),
            Self::NewMap => does(text!("action-new-map"), App).icon(Icon("PLUS")).keys(&["Ctrl+N"]),
        }
    }
}

impl ToolCommand {
    /// The action or the tool that has this key.
    pub fn for_key(key: &str) -> Option<Self> {
        let action = Action::ALL.iter().find(|action| action.info().keys.contains(&key));
        let tool = tool::ALL.iter().map(|tool| tool.info()).find(|tool| tool.key == Some(key));
        action.copied().map(Self::Do).or(tool.map(|tool| Self::Choose(tool.name)))
    }

    pub fn run(self, router: &mut Router) {
        match self {
            Self::Do(action) => match action.info().effect {
                ActionEffect::Run(run) => run(router),
                ActionEffect::Adjust(adjustment) => router.adjust(adjustment),
                ActionEffect::App => {}
            },
            Self::Choose(name) => tool::named(name).iter().for_each(|it| it.choose(router.edit())),
            Self::Preset(preset) => (preset.choose)(router.edit()),
            Self::Set(setting, value) => {
                let options = &mut router.edit().options;
                options.set(setting, value);
                options.brush.picking = false;
                router.tool().follow_settings(router.edit());
            }
            Self::Adjust(adjustment) => router.adjust(adjustment),
            Self::Block(name, shown) => router.edit().options.brush.choose_block(&name, shown),
            Self::StartMixing => {
                let workspace = router.edit();
                workspace.options.brush.start_mixing(workspace.session.map().types());
            }
            Self::Weigh(name, weight) => router.edit().options.brush.weigh(&name, weight),
            Self::Shape(shape) => {
                let brush = &mut router.edit().options.brush;
                (brush.shape, brush.picking) = (shape, false);
                brush.forget_pick();
            }
            Self::MarkerKind(name) => {
                router.edit().options.marker_kind = name;
                router.edit().select_marker(None);
            }
            Self::Link(property) => {
                let workspace = router.edit();
                (workspace.linking, workspace.path_point) = (property, None);
            }
            Self::Level(level) => router.edit().options.aids.level = level,
            Self::Rework(copy) => prefabs::begin_rework(router.edit(), copy),
            Self::RenamePrefab(old, new) => prefabs::rename_prefab(router.edit(), old, new),
            Self::DeletePrefab(name) => prefabs::delete_prefab(router.edit(), name),
            Self::Apply(change) => router.edit().session.apply(change),
            Self::Preview(change) => router.edit().session.preview_slider(change),
            Self::Interrupt => router.interrupt(),
        }
    }
}

fn does(label: Text, effect: ActionEffect) -> ActionInfo {
    let (is_enabled, is_on) = (|_: &Router| true, |_: &Router| false);
    ActionInfo { label, icon: None, keys: &[], tone: Tone::Accent, is_enabled, is_on, effect }
}

impl ActionInfo {
    fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    fn keys(self, keys: &'static [&'static str]) -> Self {
        Self { keys, ..self }
    }

    fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    fn enabled(self, is_enabled: fn(&Router) -> bool) -> Self {
        Self { is_enabled, ..self }
    }

    fn on(self, is_on: fn(&Router) -> bool) -> Self {
        Self { is_on, ..self }
    }
}

fn let_go(router: &mut Router) {
    router.interrupt();
    router.adjust(Adjustment::Deselect);
    router.edit().options.brush.picking = false;
}

fn set_mode(router: &mut Router, mode: Mode) {
    let brush = &mut router.edit().options.brush;
    (brush.mode, brush.picking) = (mode, false);
}

fn has_mode(router: &Router, mode: Mode) -> bool {
    router.workspace().options.brush.mode == mode
}

fn next_shape(router: &mut Router) {
    let next = router.workspace().options.brush.shape as usize + 1;
    ToolCommand::Shape(Shape::ALL[next % Shape::ALL.len()]).run(router);
}

/// After the deepest comes the thinnest.
fn deepen(router: &mut Router) {
    let brush = &mut router.edit().options.brush;
    brush.layers = brush.layers % 8 + 1;
}

/// Presses the switch in the chosen tool's bar.
fn throw_switch(router: &mut Router) {
    for item in router.tool().bar(router.workspace()).into_items() {
        if let BarItem::Switch(button) = item {
            button.command().run(router);
        }
    }
}

/// Presses one end of the stepper in the chosen tool's bar.
fn step(router: &mut Router, up: bool) {
    for item in router.tool().bar(router.workspace()).into_items() {
        if let BarItem::Stepper(stepper) = item {
            (if up { stepper.more } else { stepper.less }).run(router);
        }
    }
}

fn can_turn(router: &Router) -> bool {
    router.tool().can_turn(router.workspace())
}

fn flip_depth(router: &mut Router) {
    router.adjust(Adjustment::FlipAlong(router.workspace().camera().ahead().face().axis()));
}

/// Frames what is selected; from there, or with nothing selected, every block.
fn frame(router: &mut Router) {
    let selected = router.focus().map(Focus::region);
    router.steer(|rig, sight| match selected.filter(|&region| !rig.is_framing(region)) {
        Some(region) => rig.frame(region),
        None => rig.frame_all(sight),
    });
}

fn toggle_cutaway(router: &mut Router) {
    let workspace = router.edit();
    let (map, aids) = (workspace.session.map(), &mut workspace.options.aids);
    aids.cutaway ^= true;
    // At the very bottom it would show only the floor, and no walls.
    if aids.cutaway && !aids.work_plane && aids.level_in(map) == map.bounds().min().y {
        aids.level = map.bounds().min().y + 2;
    }
}

/// A new mirror stands in the middle of the selected blocks, or else of the map.
fn toggle_mirror(router: &mut Router, axis: usize) {
    let around = match router.focus() {
        Some(Focus::Blocks(selection)) => selection.region(),
        _ => router.workspace().map().bounds(),
    };
    let aids = &mut router.edit().options.aids;
    aids.mirror = aids.mirror.toggled(axis, around);
}

fn has_mirror(router: &Router, axis: usize) -> bool {
    router.workspace().options.aids.mirror.plane(axis).is_some()
}

fn move_level(router: &mut Router, by: i32) {
    let workspace = router.edit();
    workspace.options.aids.level = workspace.options.aids.level_in(workspace.map()) + by;
}
