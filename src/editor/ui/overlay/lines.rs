//! Boxes of the map, drawn on the screen.

use bevy::math::{Vec2, Vec3};
use bevy_egui::egui::{Color32, Pos2, Stroke, pos2};

use crate::editor::ui::kit::Kit;
use crate::map::{Face, Region};
use crate::tools::Camera;

pub fn point(at: Vec2) -> Pos2 {
    pos2(at.x, at.y)
}

/// The twelve edges; those on the far side are faint.
pub fn draw_box(kit: &Kit, camera: &Camera, region: Region, color: Color32) {
    if region.is_empty() {
        return;
    }
    let sides = [region.min().as_vec3(), region.end().as_vec3()];
    let faces_eye = |axis: usize, side: usize| match camera.flat {
        Some(_) => (axis, side) == (1, 1),
        None => (camera.eye[axis] > sides[side][axis]) == (side == 1),
    };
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
