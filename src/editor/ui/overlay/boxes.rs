//! The boxes around linked copies, and around conflicts.

use bevy_egui::egui::{Align, Color32, Rect, Vec2};
use egui_phosphor::regular as icons;

use super::lines::{draw_box, point};
use crate::edit::linked_copies;
use crate::editor::state::{MapSheet, OpenMap, Sheet};
use crate::editor::ui::kit::Kit;
use crate::editor::ui::shown::ShownState;
use crate::editor::ui::theme::{self, TextStyle};
use crate::editor::ui::words;
use crate::map::Region;
use crate::tools::tool::{Tool, select};
use crate::tools::{Camera, Palette, Router};

/// More would hide the map.
const MOST_BOXES: usize = 64;

/// Only for the tools that can act on them, and while one is being edited for all.
pub fn show_copies(kit: &mut Kit, router: &Router) {
    let (workspace, tool) = (router.workspace(), router.tool());
    let (camera, reworked) = (workspace.camera(), workspace.reworked_copy());
    if reworked.is_none()
        && tool.palette() != Palette::Stamps
        && tool.info().name != select::TOOL.info().name
    {
        return;
    }
    let is_shown = |region: &Region| workspace.sight().shows(region.min());
    let mut copies: Vec<_> = linked_copies(workspace.shown())
        .filter(|(copy, region)| {
            is_shown(region) && reworked.is_none_or(|it| it.prefab == copy.prefab)
        })
        .collect();
    let distance = |region: &Region| region.min().as_vec3().distance_squared(camera.eye);
    copies.sort_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1)));
    for (copy, region) in copies.into_iter().take(MOST_BOXES) {
        let color =
            if reworked.is_some_and(|it| it.id == copy.id) { theme::ACCENT } else { theme::PAINT };
        draw_box(kit, camera, region, color.gamma_multiply(0.8));
        if let Some(tag) = tag(kit, camera, region, color) {
            kit.icon(tag.center(), icons::LINK_SIMPLE, 13.0, theme::BACKGROUND);
        }
    }
}

/// Each has the number that it has in the sheet.
pub fn show_conflicts(kit: &mut Kit, shown: &ShownState, open: &OpenMap) {
    let merging = match &shown.sheet.0 {
        Some(Sheet::Map(MapSheet::Conflicts(merging, _))) => Some(merging),
        _ => shown.projects.dispute(open.key.as_ref()),
    };
    let (camera, conflicts) =
        (open.workspace().camera(), merging.map_or(&[][..], |it| &it.conflicts));
    for (number, conflict) in (1..).zip(conflicts).take(MOST_BOXES) {
        let Some(region) = conflict.subject.place else { continue };
        draw_box(kit, camera, region, theme::DANGER);
        if let Some(tag) = tag(kit, camera, region, theme::DANGER) {
            kit.text(
                tag,
                Align::Center,
                &words::number(number),
                TextStyle::strong(12.0, theme::BACKGROUND),
            );
        }
    }
}

/// A disc above a box, to put a sign on.
fn tag(kit: &Kit, camera: &Camera, region: Region, color: Color32) -> Option<Rect> {
    let top = (region.min() + region.end()).as_vec3().with_y(2.0 * region.end().y as f32) / 2.0;
    let centre = point(camera.project(top)?) + Vec2::UP * 14.0;
    kit.painter().circle_filled(centre, 10.0, color);
    Some(Rect::from_center_size(centre, Vec2::splat(20.0)))
}
