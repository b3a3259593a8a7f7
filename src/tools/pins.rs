//! Where markers are on the screen.

use glam::{Vec2, Vec3};

use super::{Ray, Workspace};
use crate::map::Marker;

/// A marker's icon on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Pin<'a> {
    pub marker: &'a Marker,
    pub at: Vec2,
    pub depth: f32,
}

impl Pin<'_> {
    /// A touch this near to a marker's icon is on it.
    pub(super) const REACH: f32 = 22.0;
    /// In points.
    const LEAST_CLEAR_BLOCK: f32 = 10.0;

    /// Where in the map a marker's icon stands.
    pub fn point(marker: &Marker) -> Vec3 {
        (marker.region().min() + marker.region().end()).as_vec3() / 2.0
    }

    pub fn is_behind_blocks(&self, workspace: &Workspace) -> bool {
        let (ray, middle) = (workspace.camera().ray(self.at), Self::point(self.marker));
        let in_front = |hit: Vec3| hit.distance(ray.origin) < middle.distance(ray.origin);
        // A gate is not hidden by its own blocks.
        let is_own = |cell| {
            workspace
                .shown()
                .marker_set()
                .cells_owned_by(self.marker)
                .is_some_and(|it| it.contains(cell))
        };
        workspace.sight().surface(ray).is_some_and(|hit| in_front(hit.point) && !is_own(hit.cell))
    }

    /// Whether it has a prop that can be made out, and so needs no icon.
    pub fn shows_as_prop(&self, workspace: &Workspace) -> bool {
        self.has_large_prop(workspace) && !self.is_behind_blocks(workspace)
    }

    pub fn has_large_prop(&self, workspace: &Workspace) -> bool {
        // From straight above, a key or a lever is a mere line, and links would seem to come from nowhere.
        let has_role = workspace.shown().marker_set().role_of(self.marker).is_some();
        let least = Self::LEAST_CLEAR_BLOCK
            * if has_role && workspace.camera().flat.is_some() { 3.0 } else { 1.0 };
        workspace.shown().marker_set().prop_of(self.marker).is_some()
            && workspace.camera().focal_length() / self.depth > least
    }
}

/// The markers that the cutaway leaves in front of the camera, with any preview, farthest first.
pub fn pins(workspace: &Workspace) -> Vec<Pin<'_>> {
    let (camera, cut) = (workspace.camera(), workspace.sight().cut);
    let is_shown = |marker: &&Marker| cut.is_none_or(|cut| marker.region().min().y < cut);
    let pin = |marker| {
        let point = Pin::point(marker);
        Some(Pin { marker, at: camera.project(point)?, depth: camera.depth(point) })
    };
    let mut pins: Vec<_> = workspace.shown().markers().filter(is_shown).filter_map(pin).collect();
    pins.sort_by(|a, b| b.depth.total_cmp(&a.depth));
    pins
}

/// The marker of the nearest prop at this point of the screen, unless blocks hide it there.
pub fn prop_under(workspace: &Workspace, at: Vec2) -> Option<&Marker> {
    let (ray, markers) = (workspace.camera().ray(at), workspace.shown().marker_set());
    let wall =
        workspace.sight().surface(ray).map_or(f32::MAX, |hit| hit.point.distance(ray.origin));
    let met = pins(workspace).into_iter().filter_map(|Pin { marker, .. }| {
        let [min, max] = markers.prop_of(marker)?.extent(marker);
        // A key is too thin to hit.
        let half = ((max - min) / 2.0).max(Vec3::splat(0.35));
        let middle = marker.position() + min.midpoint(max);
        Some((entry(ray, [middle - half, middle + half])?, marker))
    });
    met.filter(|&(distance, _)| distance <= wall).min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}

/// The nearest gate or mover at this point of the screen, unless other blocks hide it there.
pub fn zone_under(workspace: &Workspace, at: Vec2) -> Option<&Marker> {
    let (ray, sight) = (workspace.camera().ray(at), workspace.sight());
    let wall = sight.surface(ray).map_or(f32::MAX, |hit| hit.point.distance(ray.origin));
    let met = workspace.map().marker_set().owners().filter_map(|(marker, cells)| {
        let cells = Some(cells.intersection(sight.visible())).filter(|it| !it.is_empty())?;
        Some((entry(ray, [cells.min().as_vec3(), cells.end().as_vec3()])?, marker))
    });
    met.filter(|&(distance, _)| distance <= wall + 0.01)
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|it| it.1)
}

/// Where in the map each point of a marker's path is shown, after its icon.
pub fn path_points(marker: &Marker) -> impl Iterator<Item = Vec3> {
    let points = marker.path().into_iter().flat_map(|(_, points)| points);
    points.map(|offset| Pin::point(marker) + offset.as_vec3())
}

/// How far along the ray enters a box.
fn entry(ray: Ray, corners: [Vec3; 2]) -> Option<f32> {
    let [a, b] = corners.map(|corner| (corner - ray.origin) / ray.direction.normalize());
    let enters = a.min(b).max_element();
    (0.0..=a.max(b).min_element()).contains(&enters).then_some(enters)
}
