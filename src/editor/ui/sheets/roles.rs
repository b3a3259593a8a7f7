//! Chooses what the markers of a kind do in a run.

use egui_phosphor::regular as icons;

use super::parts::{Page, Row};
use crate::editor::state::{KindDraft, MapSheet};
use crate::editor::ui::theme;
use crate::map::{MarkerKind, Role};
use crate::text::text;

pub fn page(draft: &KindDraft) -> Page<'_> {
    Page::new(text!("kind-role"), move |kit| {
        for role in Role::ALL.map(Some).into_iter().chain([None]) {
            let (name, is_chosen) = (role.map_or("none", Role::name), role == draft.kind.role);
            let icon = if is_chosen { icons::CHECK } else { icon(role) };
            let row = Row::new(icon, text!("role-name", role = name))
                .detail(text!("role-detail", role = name));
            if row.color(if is_chosen { theme::ACCENT } else { theme::TEXT }).pressed(kit) {
                kit.emit(MapSheet::Kind(KindDraft {
                    kind: recast(&draft.kind, role),
                    ..draft.clone()
                }));
            }
        }
    })
}

pub fn icon(role: Option<Role>) -> &'static str {
    match role {
        Some(Role::Key) => icons::KEY,
        Some(Role::Switch) => icons::TOGGLE_LEFT,
        Some(Role::Gate) => icons::GARAGE,
        Some(Role::Mover) => icons::ARROWS_LEFT_RIGHT,
        Some(Role::Enemy) => icons::SKULL,
        Some(Role::Spring) => icons::ARROW_FAT_LINES_UP,
        Some(Role::Exit) => icons::SIGN_OUT,
        None => icons::MASK_HAPPY,
    }
}

/// The properties that its last role brought go with that, unless they have been changed.
fn recast(kind: &MarkerKind, role: Option<Role>) -> MarkerKind {
    let brought =
        kind.role.filter(|&old| Some(old) != role).map(Role::properties).unwrap_or_default();
    let properties = kind.properties.iter().filter(|own| !brought.contains(own)).cloned().collect();
    role.into_iter()
        .fold(MarkerKind { role: None, properties, ..kind.clone() }, MarkerKind::with_role)
}
