//! Lines and labels over the map: the box of a preview, its size, and the handle that pulls it.

use bevy::math::{IVec3, Vec2, Vec3};
use bevy_egui::egui::{Align, Color32, Pos2, Rect, Shape, Stroke, pos2, vec2};

use super::kit::Kit;
use super::theme::{self, Type};
use super::words;
use crate::edit::Target;
use crate::editor::state::{Control, Layout, TARGET};
use crate::map::{Face, Region};
use crate::tools::{Camera, Controller, Handle, Preview};

/// A label's middle stands between these distances above the finger: clear of the thumb, and of the
/// figure if it can be.
const LABEL_LIFT: (f32, f32) = (76.0, 200.0);

fn point(at: Vec2) -> Pos2 {
    pos2(at.x, at.y)
}

pub fn show(kit: &mut Kit, layout: &Layout, controller: &Controller, hover: Option<Vec2>) {
    let camera = controller.camera();
    if let Some(cell) = controller.aim(hover) {
        draw_box(kit, camera, Region::spanning(cell, cell), Color32::WHITE);
    }
    if let Some(preview) = controller.preview() {
        draw_preview(kit, layout, camera, preview, controller.map().bounds());
    }
    if let Some((figure, handle)) = controller.handle() {
        if controller.preview().is_none() {
            let shown = figure.region().intersection(controller.map().bounds());
            draw_box(kit, camera, shown, Color32::from_white_alpha(130));
        }
        draw_handle(kit, handle);
    }
}

fn draw_preview(
    kit: &mut Kit,
    layout: &Layout,
    camera: &Camera,
    preview: &Preview,
    bounds: Region,
) {
    let color = theme::mode_color(preview.plan.brush.mode);
    let changed =
        preview.effect.map_or_else(|| "…".into(), |(cells, _)| words::count(cells, "block"));
    let cell = |cell: Option<&IVec3>| cell.map(|&cell| Region::spanning(cell, cell));
    let (region, label) = match &preview.plan.target {
        Target::Figure(figure) => (Some(figure.region()), words::size(figure.size())),
        Target::Cells(cells) => (cell(cells.last()), changed),
        Target::Path(path) => (cell(path.last().map(|(last, _)| last)), changed),
        Target::Flood(_) => (preview.effect.map(|(_, region)| region), changed),
    };
    let clipped =
        region.is_some_and(|region| !region.is_empty() && region.intersection(bounds) != region);
    if let Some(region) = region {
        if clipped {
            draw_box(kit, camera, region, theme::ACCENT);
        }
        draw_box(kit, camera, region.intersection(bounds), color);
    }

    let (label, ink) = if clipped {
        (format!("{label}  ·  clipped"), theme::ACCENT)
    } else {
        (label, theme::TEXT)
    };
    let style = Type::strong(16.0, ink);
    let size = vec2(kit.text_width(&label, &style) + 26.0, 34.0);
    let room = layout.safe.shrink2(size / 2.0 + vec2(4.0, 4.0));
    let corners = region.iter().flat_map(|region| region.corners());
    let top = corners
        .filter_map(|corner| camera.project(corner.as_vec3()))
        .fold(f32::MAX, |top, at| top.min(at.y));
    let lift = (preview.finger.y - top + size.y).clamp(LABEL_LIFT.0, LABEL_LIFT.1);
    let rect = Rect::from_center_size(
        (point(preview.finger) - vec2(0.0, lift)).max(room.min).min(room.max),
        size,
    );
    kit.painter().add(theme::SHADOW.as_shape(rect, size.y / 2.0));
    kit.painter().rect_filled(rect, size.y / 2.0, theme::PANEL);
    kit.text(rect, Align::Center, &label, style);
}

/// The twelve edges; those on the far side are faint.
fn draw_box(kit: &Kit, camera: &Camera, region: Region, color: Color32) {
    if region.is_empty() {
        return;
    }
    let sides = [region.min().as_vec3(), region.end().as_vec3()];
    let faces_eye =
        |axis: usize, side: usize| (camera.eye[axis] > sides[side][axis]) == (side == 1);
    for along in 0..3 {
        let [a, b] = Face::along(along, true).plane_axes();
        for (side_a, side_b) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let ends = sides.map(|mut end: Vec3| {
                (end[a], end[b]) = (sides[side_a][a], sides[side_b][b]);
                end
            });
            let Some(line) = camera.project_line(ends[0], ends[1]).map(|line| line.map(point))
            else {
                continue;
            };
            if faces_eye(a, side_a) || faces_eye(b, side_b) {
                kit.painter()
                    .line_segment(line, Stroke::new(3.5, Color32::from_black_alpha(color.a() / 4)));
                kit.painter().line_segment(line, Stroke::new(1.75, color));
            } else {
                kit.painter().line_segment(line, Stroke::new(1.0, color.gamma_multiply(0.4)));
            }
        }
    }
}

/// Its touches go to the tools, not to egui.
fn draw_handle(kit: &mut Kit, handle: Handle) {
    let (foot, knob) = (point(handle.foot), point(handle.knob));
    let rect = Rect::from_center_size(knob, vec2(TARGET, TARGET));
    kit.surface.controls.push(Control { label: "Height handle".into(), rect, selected: false });
    let painter = kit.painter();
    painter.line_segment([foot, knob], Stroke::new(2.5, theme::ACCENT));
    painter.circle_filled(foot, 3.5, theme::ACCENT);
    painter.add(theme::SHADOW.as_shape(rect.shrink(6.0), 16.0));
    painter.circle(knob, 15.0, theme::ACCENT, Stroke::new(2.0, Color32::WHITE));
    let way = (knob - foot).normalized();
    for way in [way, -way] {
        let arrow = [way * 3.5 + way.rot90() * 4.5, way * 8.0, way * 3.5 - way.rot90() * 4.5]
            .map(|offset| knob + offset);
        painter.add(Shape::line(arrow.into(), Stroke::new(2.0, theme::BACKGROUND)));
    }
}
