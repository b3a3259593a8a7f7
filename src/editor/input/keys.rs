//! Keyboard shortcuts. They go by the letter typed, whatever the layout. A letter that is not Latin
//! goes by its key's place on a US keyboard.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::editor::state::{
    Intent, Intents, Layout, OpenMap, OpenPrompt, OpenSheet, Platform, PlayAction, Playing,
};
use crate::tools::ToolCommand;

const COMMAND_KEYS: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];

pub fn read(
    mut inputs: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    (sheet, prompt): (Res<OpenSheet>, Res<OpenPrompt>),
    playing: Option<Res<Playing>>,
    platform: NonSend<Platform>,
    (open, layout): (Option<Res<OpenMap>>, Res<Layout>),
    mut intents: ResMut<Intents>,
) {
    // A modifier that was let go in this same frame was down for the key.
    let is_down =
        |keys: &[KeyCode]| keys.iter().any(|&key| held.pressed(key) || held.just_released(key));
    let (command, shift) =
        (is_down(&COMMAND_KEYS), is_down(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]));
    let is_covered = sheet.0.is_some() || prompt.0.is_some();
    for input in inputs.read().filter(|input| input.state.is_pressed()) {
        let intent = match (&in_latin(input), &open) {
            (Key::BrowserBack | Key::F5, _) if input.repeat => None,
            (Key::BrowserBack, _) if !platform.host.reports_back() => Some(Intent::Back),
            (Key::Escape | Key::F5, _) if playing.is_some() => Some(Intent::Play(PlayAction::Stop)),
            (Key::Escape, _) if is_covered => Some(Intent::CloseSheet),
            _ if is_covered || playing.is_some() || (open.is_none() && !command) => None,
            (Key::Character(typed), Some(open))
                if !command && let Ok(place @ 1..) = typed.parse::<usize>() =>
            {
                let block = open.workspace().options.brush.recent().nth(place - 1);
                block.map(|name| ToolCommand::Block(name.into(), layout.recent_blocks()).into())
            }
            (key, _) => command_for(key, command, shift).map(Intent::from),
        };
        intents.0.extend(intent);
    }
}

fn in_latin(input: &KeyboardInput) -> Key {
    // Greek follows the last of Unicode's Latin letters.
    let is_foreign = |typed: &str| typed.chars().any(|it| it.is_alphabetic() && it >= '\u{370}');
    match (&input.logical_key, format!("{:?}", input.key_code).strip_prefix("Key")) {
        (Key::Character(typed), Some(letter)) if is_foreign(typed) => Key::Character(letter.into()),
        (key, _) => key.clone(),
    }
}

/// Shift counts only where the table has the key with it.
fn command_for(key: &Key, command: bool, shift: bool) -> Option<ToolCommand> {
    let name = match key {
        Key::Character(typed) => &typed.to_uppercase(),
        Key::ArrowLeft => "Left",
        Key::ArrowRight => "Right",
        Key::ArrowUp => "Up",
        Key::ArrowDown => "Down",
        Key::PageUp => "Page Up",
        Key::PageDown => "Page Down",
        Key::Escape => "Esc",
        named => &format!("{named:?}"),
    };
    let ctrl = if command && matches!(key, Key::Character(_)) { "Ctrl+" } else { "" };
    let shifted = shift.then(|| ToolCommand::for_key(&format!("{ctrl}Shift+{name}"))).flatten();
    shifted.or_else(|| ToolCommand::for_key(&format!("{ctrl}{name}")))
}
