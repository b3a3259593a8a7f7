//! Places a marker. A drag turns a point, spans a zone, or lays a row of pickups.

use std::collections::HashSet;

use glam::IVec3;

use super::plane::{Cursor, heading};
use super::{Drag, Start};
use crate::edit::{Change, MarkerChange, Mirror};
use crate::map::{Face, Marker, MarkerId, MarkerKind, Region};
use crate::tools::{Ray, Sight};

/// Cells from one pickup of a row to the next.
const SPACING: i32 = 2;
/// How far a new zone reaches out from the face that it is drawn on.
const ZONE_DEPTH: i32 = 2;

#[derive(Clone, Copy, Debug)]
enum Manner {
    Turn,
    /// With the offset cursor, the finger is still looking for the place.
    Aim,
    Span(Face),
    Row,
}

#[derive(Debug)]
struct Placing {
    first: Marker,
    manner: Manner,
    cursor: Cursor,
    mirror: Mirror,
    bounds: Region,
}

pub(super) fn begin(start: &Start) -> Option<Box<dyn Drag>> {
    let Start { sight, options, hit, ahead, .. } = *start;
    let kind = options.marker_kind(sight.map.marker_set())?;
    let manner = match kind.name.as_str() {
        _ if kind.is_zone => Manner::Span(hit.face),
        _ if options.aids.offset_cursor => Manner::Aim,
        MarkerKind::PICKUP => Manner::Row,
        _ => Manner::Turn,
    };
    Some(Box::new(Placing {
        first: Marker::new(MarkerId::random(), &kind.name, hit.front()).with_facing(ahead),
        manner,
        cursor: Cursor::new(hit, hit.front()),
        mirror: options.aids.mirror,
        bounds: sight.map.bounds(),
    }))
}

impl Drag for Placing {
    fn follow(&mut self, sight: Sight, ray: Ray) {
        match self.manner {
            Manner::Aim => {
                self.cursor.cell = sight.pick(ray).map_or(self.cursor.cell, |hit| hit.front())
            }
            _ => self.cursor.follow(sight.map, ray),
        }
    }

    fn change(&self) -> Option<Change> {
        let (first, to) = (self.first.clone(), self.cursor.cell);
        let from = first.region().min();
        let at = |marker: Marker, cell: IVec3| marker.with_region(Region::spanning(cell, cell));
        let markers = match self.manner {
            Manner::Turn => {
                let facing = heading(to - from).unwrap_or(first.facing());
                vec![first.with_facing(facing)]
            }
            Manner::Aim => vec![at(first, to)],
            Manner::Span(face) => {
                let region = Region::spanning(from, to + face.normal() * (ZONE_DEPTH - 1));
                vec![first.with_region(region.intersection(self.bounds))]
            }
            Manner::Row => {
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
        let mut taken = HashSet::new();
        let markers: Vec<_> = mirrored.filter(|marker| taken.insert(marker.region())).collect();
        (!markers.is_empty()).then_some(Change::Markers(MarkerChange::Put(markers)))
    }
}
