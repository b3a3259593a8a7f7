//! The selected marker, and where markers are on the screen.

use glam::{Vec2, Vec3};

use super::Controller;
use super::activity::Activity;
use crate::edit::{Change, MarkerChange};
use crate::map::{Face, Marker, MarkerId, MarkerKind, Value};
use crate::tools::drag::{Drag, Shift};
use crate::tools::{Hit, Ray, Sight, Tool};

/// A touch this near to a marker's icon is on it.
const REACH: f32 = 22.0;

#[derive(Debug, Default)]
pub(super) struct Marking {
    pub selected: Option<MarkerId>,
    /// The property of the selected marker that the next marker to be touched goes into.
    pub linking: Option<String>,
    /// Whether the last press was on a marker.
    is_dragging: bool,
}

/// A marker's icon on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Pin<'a> {
    pub marker: &'a Marker,
    pub at: Vec2,
    pub depth: f32,
}

impl Pin<'_> {
    /// Where in the map a marker's icon stands.
    pub fn point(marker: &Marker) -> Vec3 {
        (marker.region().min() + marker.region().end()).as_vec3() / 2.0
    }
}

/// Sets a link if the finger lifts where it landed.
#[derive(Debug)]
struct Linking(Option<Change>);

impl Drag for Linking {
    fn follow(&mut self, _: Sight, _: Ray) {
        self.0 = None;
    }

    fn change(&self) -> Option<Change> {
        self.0.clone()
    }
}

impl Controller {
    /// The markers that the cutaway leaves in front of the camera, with any preview, farthest first.
    pub fn pins(&self) -> Vec<Pin<'_>> {
        let (camera, cut) = (self.camera(), self.sight().cut);
        let shown = self
            .bench
            .previewed()
            .markers()
            .filter(|marker| cut.is_none_or(|cut| marker.region().min().y < cut));
        let pin = |marker| {
            let point = Pin::point(marker);
            Some(Pin { marker, at: camera.project(point)?, depth: camera.depth(point) })
        };
        let mut pins: Vec<_> = shown.filter_map(pin).collect();
        pins.sort_by(|a, b| b.depth.total_cmp(&a.depth));
        pins
    }

    /// The selected marker, while the tool for it is chosen.
    pub fn selected_marker(&self) -> Option<&Marker> {
        self.map().marker(self.marking.selected?).filter(|_| self.options.tool == Tool::Marker)
    }

    pub fn select_marker(&mut self, id: Option<MarkerId>) {
        if std::mem::replace(&mut self.marking.selected, id) != id {
            self.editing.open = None;
        }
        self.marking.linking = None;
    }

    /// Whether the marker that is being dragged, or else the next one, belongs on the sea.
    pub(super) fn handles_floats(&self) -> bool {
        let next = self.options.marker_kind(self.map().marker_set()).map(|kind| kind.name.as_str());
        let dragged =
            self.selected_marker().filter(|_| self.marking.is_dragging && self.activity.is_some());
        self.options.tool == Tool::Marker
            && dragged.map(Marker::kind).or(next) == Some(MarkerKind::FLOAT)
    }

    /// The property that waits for a marker to be touched.
    pub fn linking(&self) -> Option<&str> {
        self.marking.linking.as_deref()
    }

    pub fn set_linking(&mut self, property: Option<String>) {
        self.marking.linking = property;
    }

    /// What a press at `at` does, if it is on a marker or a link is waiting for one.
    pub(super) fn touch_marker(&mut self, at: Vec2) -> Option<Activity> {
        let pins = (self.options.tool == Tool::Marker).then(|| self.pins())?;
        let cursor = self.options.aids.cursor(at);
        let distance = |pin: &Pin| pin.at.distance(cursor).min(pin.at.distance(at));
        let nearest = pins.into_iter().rev().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let touched = nearest.filter(|pin| distance(pin) <= REACH).map(|pin| pin.marker.clone());
        self.marking.is_dragging = touched.is_some();
        if let Some(property) = self.marking.linking.take() {
            let linked = self.selected_marker().zip(touched).map(|(from, to)| {
                let linked = from.clone().with_property(property, Value::Link(Some(to.id())));
                Change::Markers(MarkerChange::Put(vec![linked]))
            });
            return Some(Activity::Tool { drag: Box::new(Linking(linked)), amends: false });
        }
        let marker = touched?;
        self.select_marker(Some(marker.id()));
        let (point, climbs) = (Pin::point(&marker), !self.map().marker_set().is_zone(&marker));
        let hit = Hit { cell: point.floor().as_ivec3(), face: Face::Up, point, on_ground: false };
        let drag = Box::new(Shift::new(self.subject()?.0, hit, climbs, self.map().bounds()));
        Some(Activity::Tool { drag, amends: false })
    }
}
