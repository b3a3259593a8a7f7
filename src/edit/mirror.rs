//! The live mirror.

use serde::{Deserialize, Serialize};

use crate::map::CellTransform;
use crate::map::{Map, Marker, Region};

/// Upright planes across X and Z. Each is given by twice its coordinate, so that it can run
/// through the middle of a cell as well as between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mirror {
    x: Option<i32>,
    z: Option<i32>,
}

impl Mirror {
    pub const AXES: [usize; 2] = [0, 2];

    /// Twice the coordinate of the plane across `axis`, if that one is on.
    pub fn plane(self, axis: usize) -> Option<i32> {
        // It is stored with the view, so it may hold anything.
        let reach = 4 * Map::MAX_ORIGIN;
        [self.x, None, self.z][axis].map(|twice| twice.clamp(-reach, reach))
    }

    /// With the plane across `axis` off, or else through the middle of `region`.
    pub fn toggled(mut self, axis: usize, region: Region) -> Self {
        let plane = if axis == 0 { &mut self.x } else { &mut self.z };
        *plane = plane.is_none().then(|| (region.min() + region.end())[axis]);
        self
    }

    /// One, two or four transforms. The one that moves nothing is last, so that it wins an overlap.
    pub fn images(self) -> Vec<CellTransform> {
        let mut images = vec![CellTransform::default()];
        for axis in Self::AXES {
            if let Some(twice) = self.plane(axis) {
                let reflect =
                    |image: &CellTransform| image.then(CellTransform::reflection(axis, twice));
                images = images.iter().map(reflect).chain(images.iter().copied()).collect();
            }
        }
        images
    }

    /// `marker`, and its images that lie elsewhere within `bounds`.
    pub fn markers(self, marker: &Marker, bounds: Region) -> Vec<Marker> {
        let mut markers = vec![marker.clone()];
        for (salt, image) in (0..).zip(self.images()) {
            let region = image.region(marker.region());
            if bounds.holds(region) && markers.iter().all(|other| other.region() != region) {
                markers.push(image.marker(marker).with_id(marker.id().derived(salt)));
            }
        }
        markers
    }
}
