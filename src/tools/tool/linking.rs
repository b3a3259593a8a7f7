//! Links the selected marker to the one that the finger lifts on. One that a list has leaves it.

use std::collections::HashSet;

use glam::Vec2;

use crate::edit::{Change, MarkerChange};
use crate::map::{Marker, MarkerId, Property, Value};
use crate::tools::drag::Drag;
use crate::tools::{Camera, EditNotice, Pin, Proposal, Ray, Sight, Workspace, pins, zone_under};

#[derive(Debug)]
pub struct LinkDrag {
    from: Marker,
    property: Property,
    camera: Camera,
    /// From the finger to the offset cursor. Either can point at a marker.
    offset: Vec2,
    /// Where the markers are on the screen, the nearest to the camera first.
    pins: Vec<(MarkerId, Vec2)>,
    /// Those among them whose kind the property does not allow.
    refused: HashSet<MarkerId>,
    target: Option<(MarkerId, Vec2)>,
}

impl LinkDrag {
    pub fn new(workspace: &Workspace, property: &str, at: Vec2) -> Option<Self> {
        let (from, map) = (workspace.session.marker()?.clone(), workspace.map());
        let property = map.marker_set().kind(from.kind())?.property(property)?.clone();
        let refused = map.markers().filter(|it| !property.limits.allows_link_to(it.kind()));
        // A gate is touched anywhere on its blocks.
        let zone =
            zone_under(workspace, at).map(|zone| (zone.id(), at + Vec2::Y * 0.9 * Pin::REACH));
        let mut drag = Self {
            from,
            refused: refused.map(Marker::id).collect(),
            property,
            camera: *workspace.camera(),
            offset: workspace.options.aids.cursor(Vec2::ZERO),
            pins: pins(workspace)
                .iter()
                .rev()
                .map(|pin| (pin.marker.id(), pin.at))
                .chain(zone)
                .collect(),
            target: None,
        };
        drag.aim(at);
        Some(drag)
    }

    fn aim(&mut self, finger: Vec2) {
        let distance = |at: Vec2| at.distance(finger).min(at.distance(finger + self.offset));
        // Any other marker goes before the one that the link starts from.
        let rank = |&(id, at): &(MarkerId, Vec2)| (id == self.from.id(), distance(at) as u32);
        let reached = self.pins.iter().copied().filter(|&(_, at)| distance(at) <= Pin::REACH);
        // A finger that has found a marker may slide some way off it.
        let held = self.target.filter(|&(_, at)| distance(at) <= 2.0 * Pin::REACH);
        self.target = reached.chain(held).min_by_key(rank);
    }
}

impl Drag for LinkDrag {
    fn follow(&mut self, _: Sight, ray: Ray) {
        // Any point well along the ray is under the cursor.
        if let Some(cursor) = self.camera.project(ray.at(100.0)) {
            self.aim(cursor - self.offset);
        }
    }

    fn proposal(&self) -> Option<Proposal> {
        let (to, _) =
            self.target.filter(|(id, _)| *id != self.from.id() && !self.refused.contains(id))?;
        let value = match self.from.property(&self.property.name)? {
            old @ Value::Links(ids) if ids.contains(&to) => {
                old.relinked(|id| (id != to).then_some(id))
            }
            Value::Links(ids) => Value::Links([&ids[..], &[to]].concat()),
            _ => Value::Link(Some(to)),
        };
        let linked = self.from.clone().with_property(&self.property.name, value);
        Some(Change::Markers(MarkerChange::Put(vec![linked])).into())
    }

    fn lift(&self, workspace: &mut Workspace) {
        if let Some((id, _)) = self.target {
            workspace.linking = Some(self.property.name.clone());
            let is_itself = id == self.from.id();
            workspace.session.tell(if is_itself {
                EditNotice::LinkToItself
            } else {
                EditNotice::LinkRefused
            });
        } else {
            workspace.session.tell(EditNotice::LinkMissed);
        }
    }
}
