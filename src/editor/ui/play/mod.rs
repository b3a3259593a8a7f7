//! What is drawn over a play-test, in place of the editor's panels, and the path that it leaves.

mod bar;
mod figures;
mod path;
mod result;
mod thumbs;

use bevy_egui::egui::{Color32, Rect};

pub use path::{show_path, show_path_buttons};

use super::kit::Kit;
use super::theme;
use crate::editor::play::{Pad, Thumbs};
use crate::editor::state::{GAP, Layout, PlayPanel, Playing};
use crate::play::PlayState;

const UNDER_WATER: Color32 = Color32::from_rgba_premultiplied(8, 44, 78, 110);

/// Gives the room that is left for messages.
pub fn show(
    kit: &mut Kit,
    layout: &Layout,
    playing: &Playing,
    panel: &PlayPanel,
    thumbs: &Thumbs,
) -> Rect {
    let (session, pad) = (&playing.session, Pad::new(layout));
    kit.drawn.shields_map = true;
    if playing.level.is_wet(session.view.eye) {
        kit.painter().rect_filled(layout.screen, 0.0, UNDER_WATER);
    }
    if let PlayState::Dead { tick, .. } = session.progress() {
        let flash = 0.35 * (1.0 - session.since(tick) / 0.6).max(0.0);
        kit.painter().rect_filled(layout.screen, 0.0, theme::DANGER.gamma_multiply(flash));
    }
    let below_bar = bar::show(kit, layout, playing, panel);
    match session.progress() {
        PlayState::Finished { .. } => result::show(kit, layout, session),
        _ if session.follows_route() => {}
        _ => thumbs::show(kit, pad, thumbs),
    }
    layout.safe.shrink(GAP).with_min_y(below_bar).with_max_y(pad.stick.min.y.max(below_bar))
}
