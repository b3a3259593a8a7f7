//! Drags the selection or a marker to another place.

use glam::IVec3;

use super::{Cursor, Drag};
use crate::edit::{Change, MarkerChange};
use crate::map::Region;
use crate::tools::{Hit, Ray, Sight};

#[derive(Debug)]
pub(in crate::tools) struct Shift {
    subject: Change,
    from: IVec3,
    cursor: Cursor,
    /// Whether it goes onto whatever is under the finger, or stays on the plane where it began.
    climbs: bool,
    bounds: Region,
}

impl Shift {
    pub fn new(subject: Change, hit: Hit, climbs: bool, bounds: Region) -> Self {
        Self { subject, from: hit.cell, cursor: Cursor::new(hit, hit.cell), climbs, bounds }
    }
}

impl Drag for Shift {
    fn follow(&mut self, sight: Sight, ray: Ray) {
        if self.climbs {
            self.cursor.cell = sight.pick(ray).map_or(self.cursor.cell, Hit::front);
        } else {
            self.cursor.follow(sight.map, ray);
        }
    }

    fn change(&self) -> Option<Change> {
        let by = Some(self.cursor.cell - self.from).filter(|&by| by != IVec3::ZERO)?;
        Some(shifted(self.subject.clone(), by, self.bounds))
    }
}

/// A placement or some markers, moved. Markers stop at the bounds.
pub(in crate::tools) fn shifted(mut change: Change, by: IVec3, bounds: Region) -> Change {
    match &mut change {
        Change::Place(placement) => {
            placement.poses.iter_mut().for_each(|pose| *pose = pose.moved(by))
        }
        Change::Markers(MarkerChange::Put(markers)) => {
            for marker in markers {
                let region = marker.region();
                let by = by.min(bounds.end() - region.end()).max(bounds.min() - region.min());
                *marker = marker.clone().with_region(region.moved(by));
            }
        }
        _ => {}
    }
    change
}
