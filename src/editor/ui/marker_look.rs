//! How kinds of marker look. Maps store the icons' names, so a name keeps its meaning.

use std::sync::Arc;

use bevy_egui::egui::{Color32, Id, Pos2, Rect, Stroke, Vec2};
use egui_phosphor::regular as icons;

use super::kit::Kit;
use super::{theme, words};
use crate::art;
use crate::map::{Marker, MarkerKind, Voxels};
use crate::text::Text;

/// In pixels.
const PICTURE_SIDE: usize = 112;

pub const ICONS: [(&str, &str); 25] = [
    ("pin", icons::MAP_PIN),
    ("person", icons::PERSON),
    ("flag", icons::FLAG_PENNANT),
    ("trophy", icons::TROPHY),
    ("coin", icons::COIN),
    ("skull", icons::SKULL),
    ("boat", icons::SAILBOAT),
    ("lever", icons::TOGGLE_LEFT),
    ("door", icons::DOOR),
    ("chest", icons::TREASURE_CHEST),
    ("ghost", icons::GHOST),
    ("sign", icons::SIGNPOST),
    ("bolt", icons::LIGHTNING),
    ("key", icons::KEY),
    ("heart", icons::HEART),
    ("star", icons::STAR),
    ("sound", icons::SPEAKER_HIGH),
    ("camera", icons::VIDEO_CAMERA),
    ("fire", icons::FIRE),
    ("portal", icons::SPIRAL),
    ("speech", icons::CHAT_CIRCLE),
    ("gate", icons::GARAGE),
    ("arrows", icons::ARROWS_LEFT_RIGHT),
    ("spring", icons::ARROW_FAT_LINES_UP),
    ("timer", icons::TIMER),
];

pub fn color(kind: &MarkerKind) -> Color32 {
    let [r, g, b] = kind.color;
    Color32::from_rgb(r, g, b)
}

/// A disc in the kind's colour, with its icon if there is room.
pub fn badge(kit: &Kit, centre: Pos2, radius: f32, kind: &MarkerKind, opacity: f32) {
    let rim = Stroke::new(1.5, theme::BACKGROUND.gamma_multiply(opacity));
    kit.painter().circle(centre, radius, color(kind).gamma_multiply(opacity), rim);
    if radius >= 8.0 {
        let (_, icon) = ICONS.into_iter().find(|(name, _)| *name == kind.icon).unwrap_or(ICONS[0]);
        // Whole sizes only, since each takes room in the font's texture.
        kit.icon(centre, icon, (radius * 1.3).round(), rim.color);
    }
}

/// Its prop, or else its badge.
pub fn picture(kit: &mut Kit, centre: Pos2, radius: f32, kind: &MarkerKind) {
    match &kind.prop {
        Some(prop) => model(kit, centre, 2.4 * radius, &prop.model),
        None => badge(kit, centre, radius, kind, 1.0),
    }
}

pub fn model(kit: &mut Kit, centre: Pos2, side: f32, model: &Arc<Voxels>) {
    // A model never changes in place. The rest tells apart two that had the same address.
    let samples: Vec<_> = model.cells().iter().step_by(model.cells().len() / 61 + 1).collect();
    let id = Id::new((Arc::as_ptr(model) as usize, model.face_count(), samples));
    let rect = Rect::from_center_size(centre, Vec2::splat(side));
    kit.picture(rect, 0.0, id, || art::prop_icon(model, PICTURE_SIDE));
}

/// Its own name, or else its kind's.
pub fn title(marker: &Marker) -> Text {
    if marker.name().is_empty() {
        words::name(marker.kind())
    } else {
        Text::verbatim(marker.name())
    }
}
