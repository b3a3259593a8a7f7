//! Markers over the map: their icons, their facings, their zones and their links.

use bevy::math::Vec3;
use bevy_egui::egui::{Color32, Pos2, Shape, Stroke};

use super::lines::{draw_box, point};
use crate::editor::state::Layout;
use crate::editor::ui::kit::Kit;
use crate::editor::ui::marker_look;
use crate::map::Marker;
use crate::play::Track;
use crate::tools::tool::Focus;
use crate::tools::{Camera, Palette, Pin, Router, Workspace, path_points, pins};

/// Only so many are drawn, the nearest.
const MOST_DRAWN: usize = 500;
/// Only so many are looked for behind blocks.
const MOST_TRACED: usize = 100;
/// A marker behind blocks shows through them, faintly.
const HIDDEN_OPACITY: f32 = 0.4;

pub fn show(kit: &mut Kit, layout: &Layout, router: &Router) {
    let workspace = router.workspace();
    let (camera, map) = (workspace.camera(), workspace.shown());
    let mut pins = pins(workspace);
    let is_wide = |pin: &Pin| pin.marker.region().volume() > 1 || pin.marker.path().is_some();
    pins.retain(|pin| layout.screen.expand(200.0).contains(point(pin.at)) || is_wide(pin));
    let pins = &pins[pins.len().saturating_sub(MOST_DRAWN)..];
    let is_marking = router.tool().palette() == Palette::MarkerKinds;
    let least_radius = if is_marking { 10.0 } else { 4.5 };
    let radius = |depth: f32| (0.5 * camera.focal_length() / depth).clamp(least_radius, 15.0);
    let kind_of = |marker: &Marker| map.marker_set().kind(marker.kind());

    let traced_from = pins.len().saturating_sub(MOST_TRACED);
    let seen = pins.iter().enumerate().filter_map(|(index, pin)| {
        let is_hidden = index >= traced_from && pin.is_behind_blocks(workspace);
        Some((pin, kind_of(pin.marker)?, is_hidden))
    });
    let seen: Vec<_> = seen.collect();

    // Behind blocks, lines are clutter, unless markers are being worked on.
    for &(pin, kind, _) in seen.iter().filter(|&&(_, kind, is_hidden)| {
        is_marking || !is_hidden || kind.is_zone && kind.role.is_none()
    }) {
        if let Some(cells) =
            kind.cells_owned_by(pin.marker).or(kind.is_zone.then(|| pin.marker.region()))
        {
            draw_box(kit, camera, cells, marker_look::color(kind));
        }
        let is_selected =
            matches!(router.focus(), Some(Focus::Marker(own)) if own.id() == pin.marker.id());
        draw_path(kit, workspace, pin.marker, marker_look::color(kind), is_selected);
        for target in pin.marker.links().filter_map(|(_, id)| map.marker(id)).map(Pin::point) {
            if let Some(line) = camera.project_line(Pin::point(pin.marker), target) {
                draw_link(
                    kit,
                    line.map(point),
                    radius(camera.depth(target)),
                    marker_look::color(kind),
                );
            }
        }
    }
    for (pin, kind, is_hidden) in seen {
        let is_selected =
            matches!(router.focus(), Some(Focus::Marker(own)) if own.id() == pin.marker.id());
        let opacity = if is_hidden && !is_selected { HIDDEN_OPACITY } else { 1.0 };
        let (at, radius) = (point(pin.at), radius(pin.depth));
        if is_selected && !kind.is_zone {
            draw_box(kit, camera, pin.marker.region(), Color32::WHITE);
        }
        // A prop speaks for itself, unless markers are being worked on and it cannot be made out.
        if kind.prop.is_some() && (!is_marking || pin.has_large_prop(workspace) && !is_hidden) {
            continue;
        }
        if is_selected {
            kit.painter().circle_filled(at, radius + 3.5, Color32::WHITE);
        }
        if !kind.is_zone && (is_selected || kind.name != crate::map::MarkerKind::PICKUP) {
            draw_facing(kit, camera, pin, radius, marker_look::color(kind).gamma_multiply(opacity));
        }
        marker_look::badge(kit, at, radius, kind, opacity);
    }
}

/// Dashes from point to point. The selected marker's points are knobs, and its zone is shown at each.
fn draw_path(kit: &Kit, workspace: &Workspace, marker: &Marker, color: Color32, is_selected: bool) {
    let (Some((_, offsets)), camera) = (marker.path(), workspace.camera()) else { return };
    let home = Pin::point(marker);
    let points: Vec<_> = [home]
        .into_iter()
        .chain(path_points(marker))
        .chain(Track::loops(marker).then_some(home))
        .collect();
    for line in points.windows(2).filter_map(|leg| camera.project_line(leg[0], leg[1])) {
        let line = line.map(point);
        kit.painter().line_segment(line, Stroke::new(4.0, Color32::from_black_alpha(90)));
        // A leg that passes the camera is any length on the screen.
        let dash = (line[0].distance(line[1]) / 100.0).max(6.0);
        kit.painter().extend(Shape::dashed_line(&line, Stroke::new(2.25, color), dash, 0.6 * dash));
    }
    for (index, (at, &offset)) in path_points(marker).zip(offsets).enumerate() {
        if is_selected && marker.region().volume() > 1 {
            draw_box(kit, camera, marker.region().moved(offset), color.gamma_multiply(0.5));
        }
        let fill =
            if is_selected && workspace.path_point == Some(index) { Color32::WHITE } else { color };
        let (radius, rim) = if is_selected { (9.0, Color32::WHITE) } else { (3.5, Color32::BLACK) };
        camera.project(at).into_iter().for_each(|at| {
            _ = kit.painter().circle(point(at), radius, fill, Stroke::new(1.5, rim))
        });
    }
}

/// A beak on the icon, the way that the marker looks.
fn draw_facing(kit: &Kit, camera: &Camera, pin: &Pin, radius: f32, color: Color32) {
    let ahead = Pin::point(pin.marker) + pin.marker.rotation() * Vec3::NEG_Z * 0.1;
    let Some(way) = camera.project(ahead).map(|ahead| (point(ahead) - point(pin.at)).normalized())
    else {
        return;
    };
    let corners = [
        way * radius * 1.75,
        (way * 0.6 - way.rot90() * 0.7) * radius,
        (way * 0.6 + way.rot90() * 0.7) * radius,
    ];
    let rim = Stroke::new(1.5, Color32::from_black_alpha(color.a() / 4 * 3));
    kit.painter().add(Shape::convex_polygon(
        corners.map(|corner| point(pin.at) + corner).into(),
        color,
        rim,
    ));
}

/// An arrow that stops `short` of its end.
fn draw_link(kit: &Kit, [from, to]: [Pos2; 2], short: f32, color: Color32) {
    let way = (to - from).normalized();
    let tip = to - way * (short + 2.0);
    let head = [tip - way * 9.0 + way.rot90() * 5.5, tip, tip - way * 9.0 - way.rot90() * 5.5];
    for stroke in [Stroke::new(4.5, Color32::from_black_alpha(110)), Stroke::new(2.25, color)] {
        kit.painter().line_segment([from, tip], stroke);
        kit.painter().add(Shape::line(head.into(), stroke));
    }
}
