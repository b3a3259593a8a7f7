//! Taps out the path of the selected marker, and drags its points.

use glam::{IVec3, Vec2, Vec3};

use crate::edit::{Change, MarkerChange};
use crate::map::{Face, Marker, Role, Value};
use crate::play::Track;
use crate::tools::drag::Drag;
use crate::tools::{Adjustment, Pin, Proposal, Ray, Sight, Workspace, path_points};

#[derive(Debug)]
pub struct PathDrag {
    marker: Marker,
    /// Which point. One past the last is a new one.
    index: usize,
    offset: Option<IVec3>,
    /// Whether points go onto what is under the finger. A zone's stay level, to cross a pit.
    walks: bool,
}

impl PathDrag {
    /// For a touch on one of the points or, while the path is being tapped out, anywhere.
    pub fn grab(workspace: &mut Workspace, at: Vec2) -> Option<Self> {
        let marker = workspace.session.marker()?.clone();
        let (name, points) = marker.path()?;
        let (is_tapping, count) = (workspace.linking.as_deref() == Some(name), points.len());
        let (camera, cursor) = (*workspace.camera(), workspace.options.aids.cursor(at));
        let distance =
            |point: Vec3| camera.project(point).map(|it| it.distance(at).min(it.distance(cursor)));
        let near =
            path_points(&marker).enumerate().filter_map(|(index, it)| Some((index, distance(it)?)));
        let near =
            near.filter(|&(_, far)| far <= 0.8 * Pin::REACH).min_by(|a, b| a.1.total_cmp(&b.1));
        let walks = !workspace.map().marker_set().is_zone(&marker);
        let index = near.map(|(index, _)| index).or(is_tapping.then_some(count))?;
        let mut drag = Self { marker, index, offset: None, walks };
        workspace.path_point = Some(index);
        let is_on_marker =
            distance(Pin::point(&drag.marker)).is_some_and(|far| far <= 0.8 * Pin::REACH);
        match near {
            None if is_on_marker => drag.offset = Some(IVec3::ZERO),
            None => drag.follow(workspace.sight(), camera.ray(cursor)),
            Some(_) => {}
        }
        if drag.closes_loop() {
            (workspace.linking, workspace.path_point) = (None, None);
        }
        Some(drag)
    }

    fn points(&self) -> &[IVec3] {
        self.marker.path().map_or(&[], |(_, points)| points)
    }

    /// A new point on the marker itself, after two others or more, ends the path as a loop.
    fn closes_loop(&self) -> bool {
        self.offset == Some(IVec3::ZERO) && self.index == self.points().len() && self.index >= 2
    }
}

impl Drag for PathDrag {
    fn follow(&mut self, sight: Sight, ray: Ray) {
        let (points, region) = (self.points(), self.marker.region());
        let height = points.get(self.index).or(points.last()).map_or(0, |point| point.y);
        let floor = sight.pick(ray).filter(|hit| self.walks && hit.face == Face::Up);
        let level = || {
            let from = Pin::point(&self.marker) + Vec3::Y * height as f32;
            Some((ray.crossing(1, from.y)? - from).round().as_ivec3().with_y(height))
        };
        let bounds = sight.map.bounds();
        let within = |offset: IVec3| {
            offset.min(bounds.end() - region.end()).max(bounds.min() - region.min())
        };
        let offset = floor.map(|hit| hit.front() - region.min()).or_else(level);
        self.offset = offset.map(within).or(self.offset);
    }

    fn proposal(&self) -> Option<Proposal> {
        let (offset, mut points) = (self.offset?, self.points().to_vec());
        if self.closes_loop() {
            let can_loop =
                self.marker.property(Role::LOOP).is_some_and(|it| it.as_flag().is_some());
            let looped = || self.marker.clone().with_property(Role::LOOP, Value::Flag(true));
            return (can_loop && !Track::loops(&self.marker)).then(|| put(looped()).into());
        }
        let before = self.index.checked_sub(1).map_or(IVec3::ZERO, |index| points[index]);
        if offset == before || points.get(self.index) == Some(&offset) {
            return None;
        }
        points.splice(self.index..(self.index + 1).min(points.len()), [offset]);
        Some(put(with_path(&self.marker, points)?).into())
    }
}

/// Nudges or deletes the point in hand, and gives whether there was one. While a path is being
/// tapped out, a nudge with none starts one, as for a lift.
pub fn adjust(workspace: &mut Workspace, adjustment: Adjustment) -> bool {
    let Some(marker) = workspace.session.marker().cloned() else { return false };
    let Some((name, points)) = marker.path() else { return false };
    let (is_tapping, mut points) = (workspace.linking.as_deref() == Some(name), points.to_vec());
    let chosen = workspace.path_point.filter(|&index| index < points.len());
    match (adjustment, chosen) {
        (Adjustment::Nudge(way), Some(index)) => {
            points[index] += workspace.camera().way_on_map(way)
        }
        (Adjustment::Nudge(way), None) if is_tapping => {
            workspace.path_point = Some(points.len());
            points.push(
                points.last().copied().unwrap_or_default() + workspace.camera().way_on_map(way),
            );
        }
        (Adjustment::Delete, Some(index)) => {
            points.remove(index);
            workspace.path_point = index.checked_sub(1).filter(|_| is_tapping);
        }
        (Adjustment::Delete, None) if is_tapping => _ = points.pop(),
        _ => return false,
    }
    with_path(&marker, points).into_iter().for_each(|new| workspace.session.apply(put(new)));
    true
}

fn with_path(marker: &Marker, points: Vec<IVec3>) -> Option<Marker> {
    Some(marker.clone().with_property(marker.path()?.0, Value::Path(points)))
}

fn put(marker: Marker) -> Change {
    Change::Markers(MarkerChange::Put(vec![marker]))
}
