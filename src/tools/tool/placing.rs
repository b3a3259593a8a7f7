//! The drag that puts down new markers.

use std::collections::HashSet;

use glam::IVec3;

use crate::edit::{Change, MarkerChange, Mirror};
use crate::map::{Marker, Region, Yaw};
use crate::tools::drag::{Cursor, Drag, heading};
use crate::tools::{EditNotice, Proposal, Ray, Sight, Workspace};

/// Cells from one pickup of a row to the next.
const SPACING: i32 = 2;
/// In degrees.
const SPIN_STEP: f64 = 15.0;

fn yaw_along(step: IVec3) -> Option<Yaw> {
    heading(step)?;
    let degrees = f64::from(step.x).atan2(f64::from(-step.z)).to_degrees();
    Yaw::from_degrees((degrees / SPIN_STEP).round() * SPIN_STEP)
}

/// What the rest of the drag does.
#[derive(Clone, Copy, Debug)]
pub enum DragPurpose {
    Turn,
    /// As `Turn`, in finer steps.
    Spin,
    /// With the offset cursor, the finger is still looking for the place.
    Aim,
    /// With the way from its first layer to its last.
    Span(IVec3),
    Row,
}

#[derive(Debug)]
pub struct PlaceDrag {
    pub first: Marker,
    pub purpose: DragPurpose,
    pub cursor: Cursor,
    pub mirror: Mirror,
    pub bounds: Region,
    /// The places that have a marker of this kind already.
    pub taken: HashSet<Region>,
    /// Whether the first marker would be above the cutaway.
    pub is_hidden: bool,
}

impl Drag for PlaceDrag {
    fn follow(&mut self, sight: Sight, ray: Ray) {
        match self.purpose {
            DragPurpose::Aim => {
                self.cursor.cell = sight.pick(ray).map_or(self.cursor.cell, |hit| hit.front());
                self.is_hidden = !sight.shows(self.cursor.cell);
            }
            _ => self.cursor.follow(sight.map, ray),
        }
    }

    fn proposal(&self) -> Option<Proposal> {
        let (first, to) = (self.first.clone(), self.cursor.cell);
        let from = first.region().min();
        let at = |marker: Marker, cell: IVec3| marker.with_region(Region::spanning(cell, cell));
        let markers = match self.purpose {
            DragPurpose::Turn => {
                let facing = heading(to - from).unwrap_or(first.facing());
                vec![first.with_facing(facing)]
            }
            DragPurpose::Spin => {
                let yaw = yaw_along(to - from).unwrap_or(first.yaw());
                vec![first.with_yaw(yaw)]
            }
            DragPurpose::Aim => vec![at(first, to)],
            DragPurpose::Span(depth) => {
                let region = Region::spanning(from, to + depth);
                vec![first.with_region(region.intersection(self.bounds))]
            }
            DragPurpose::Row => {
                let length = (to - from).abs().max_element();
                let step = (to - from).as_vec3() / length.max(1) as f32;
                let one = |far: i32| {
                    let cell = from + (step * far as f32).round().as_ivec3();
                    at(first.clone().with_id(first.id().derived(far as u64 + 8)), cell)
                };
                (0..=length).step_by(SPACING as usize).map(one).collect()
            }
        };
        let fits =
            |marker: &&Marker| !marker.region().is_empty() && self.bounds.holds(marker.region());
        let mirrored =
            markers.iter().filter(fits).flat_map(|one| self.mirror.markers(one, self.bounds));
        let mut taken = self.taken.clone();
        let markers: Vec<_> = mirrored.filter(|marker| taken.insert(marker.region())).collect();
        let puts_any = !markers.is_empty() && !self.is_hidden;
        puts_any.then_some(Change::Markers(MarkerChange::Put(markers)).into())
    }

    fn lift(&self, workspace: &mut Workspace) {
        if self.is_hidden {
            workspace.session.tell(EditNotice::Hidden);
        }
    }
}
