//! Keyboard shortcuts. They go by the letter typed, whatever the layout.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::edit::Mode;
use crate::editor::state::{
    Action, Actions, OpenMap, OpenSheet, Outgoing, PlayAction, Playing, Request, Route, Setting,
    Sheet, System,
};
use crate::map::Shape;
use crate::tools::{Aids, Tool, ToolOptions};

pub fn read(
    mut inputs: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    sheet: Res<OpenSheet>,
    playing: Option<Res<Playing>>,
    system: NonSend<System>,
    open: Option<Res<OpenMap>>,
    mut actions: ResMut<Actions>,
) {
    // A modifier that was let go in this same frame was down for the key.
    let is_down =
        |keys: &[KeyCode]| keys.iter().any(|&key| held.pressed(key) || held.just_released(key));
    let command = is_down(&[
        KeyCode::ControlLeft,
        KeyCode::ControlRight,
        KeyCode::SuperLeft,
        KeyCode::SuperRight,
    ]);
    let shift = is_down(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    for input in inputs.read().filter(|input| input.state.is_pressed()) {
        let action = match (&input.logical_key, &open) {
            (Key::BrowserBack, _) if !system.host.reports_back() && !input.repeat => {
                Some(Action::Back)
            }
            (Key::Escape | Key::F5, _) if playing.is_some() => {
                (!input.repeat).then_some(Action::Play(PlayAction::Stop))
            }
            (_, _) if playing.is_some() => None,
            (Key::Escape, _) if sheet.0.is_some() => Some(Action::CloseSheet),
            (Key::Escape, Some(_)) => {
                actions.0.extend([Action::Interrupt, Setting::Deselect.into()]);
                Some(Action::Set(Setting::Picking(false)))
            }
            (_, _) if sheet.0.is_some() => None,
            (Key::Character(typed), _) if command => with_command(&typed.to_lowercase(), shift),
            (Key::Character(typed), Some(open)) => {
                plain(&typed.to_lowercase(), open.controller.options())
            }
            (Key::F5, Some(_)) if !input.repeat => {
                Some(Action::Play(if shift { PlayAction::StartHere } else { PlayAction::Start }))
            }
            (Key::Delete | Key::Backspace, Some(_)) => Some(Setting::Delete.into()),
            (key, Some(_)) if let Some(way) = arrow(key) => Some(Setting::Nudge(way).into()),
            (Key::F3, Some(_)) => Some(Action::ToggleStatistics),
            _ => None,
        };
        actions.0.extend(action);
    }
}

fn arrow(key: &Key) -> Option<IVec3> {
    Some(match key {
        Key::ArrowLeft => IVec3::NEG_X,
        Key::ArrowRight => IVec3::X,
        Key::ArrowUp => IVec3::NEG_Z,
        Key::ArrowDown => IVec3::Z,
        Key::PageUp => IVec3::Y,
        Key::PageDown => IVec3::NEG_Y,
        _ => return None,
    })
}

fn with_command(typed: &str, shift: bool) -> Option<Action> {
    Some(match (typed, shift) {
        ("z", false) => Action::Undo,
        ("z", true) | ("y", _) => Action::Redo,
        ("s", false) => Action::SaveNow,
        ("s", true) => Action::Send(Outgoing::OpenMap, Route::ExportElsewhere),
        ("e", _) => Action::Send(Outgoing::OpenMap, Route::Export),
        ("c", _) => Setting::Copy.into(),
        ("v", _) => Setting::Paste.into(),
        ("d", _) => Setting::Repeat.into(),
        ("o", _) => Action::Pick(Request::OpenFile),
        ("n", _) => Action::Show(Sheet::New),
        _ => return None,
    })
}

fn plain(typed: &str, options: &ToolOptions) -> Option<Action> {
    Some(Action::Set(match typed {
        "b" => Setting::Tool(Tool::Block),
        "d" => Setting::Tool(Tool::Draw),
        "l" => Setting::Tool(Tool::Line),
        "r" => Setting::Tool(Tool::Rectangle),
        "c" => Setting::Tool(Tool::Ellipse),
        "g" => Setting::Tool(Tool::Fill),
        "v" => Setting::Tool(Tool::Select),
        "m" => Setting::Tool(Tool::Marker),
        "w" => Setting::Aids(Aids { work_plane: !options.aids.work_plane, ..options.aids }),
        "x" => Setting::Cutaway(!options.aids.cutaway),
        "[" => Setting::LevelBy(-1),
        "]" => Setting::LevelBy(1),
        "a" => Setting::Mode(Mode::Add),
        "e" => Setting::Mode(Mode::Erase),
        "p" => Setting::Mode(Mode::Paint),
        "i" => Setting::Picking(!options.picking),
        "o" => Setting::Outline(!options.outline),
        "+" | "=" => Setting::HeightBy(1),
        "-" => Setting::HeightBy(-1),
        "s" => Setting::Shape(Shape::ALL[(options.shape as usize + 1) % Shape::ALL.len()]),
        "q" => Setting::Turn,
        "u" => Setting::Flip,
        "n" => return Some(Action::ToggleFullBrightness),
        "f" => return Some(Action::Frame),
        "t" => return Some(Action::ToggleTopView),
        digit => Setting::Block(
            options.recent().nth(digit.parse::<usize>().ok()?.checked_sub(1)?)?.to_owned(),
        ),
    }))
}
