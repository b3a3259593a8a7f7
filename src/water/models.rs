//! The crate and the boat, made of boxes. Lengths are sixteenths of a block from the hull's middle.

use glam::{IVec3, Vec3, Vec3Swizzles};

use super::FloatModel;
use crate::map::Face;
use crate::mesh::VoxelQuad;

type Srgb = [u8; 3];

const PLANK: Srgb = [206, 156, 92];
const DARK_PLANK: Srgb = [182, 130, 72];
const TIMBER: Srgb = [128, 84, 46];
const IRON: Srgb = [84, 88, 98];
const RED: Srgb = [200, 62, 48];
const NAVY: Srgb = [40, 74, 120];
const WHITE: Srgb = [244, 238, 222];

impl FloatModel {
    pub fn quads(self) -> Vec<VoxelQuad> {
        let mut boxes = Boxes::default();
        match self {
            Self::Crate => build_crate(&mut boxes),
            Self::Boat => build_boat(&mut boxes),
        }
        boxes.0
    }
}

fn build_crate(boxes: &mut Boxes) {
    for (y, color) in [(-6, DARK_PLANK), (-3, PLANK), (0, DARK_PLANK), (3, PLANK)] {
        boxes.add([-6, y, -6], [6, y + 3, 6], color);
    }
    for [a, b] in [[-7, -7], [-7, 5], [5, -7], [5, 5]] {
        boxes.add([-5, a, b], [5, a + 2, b + 2], TIMBER);
        boxes.add([a, -5, b], [a + 2, 5, b + 2], TIMBER);
        boxes.add([a, b, -5], [a + 2, b + 2, 5], TIMBER);
        for y in [-7, 5] {
            boxes.add([a, y, b], [a + 2, y + 2, b + 2], IRON);
        }
    }
    boxes.add([-1, -7, -5], [1, 7, 5], TIMBER);
}

fn build_boat(boxes: &mut Boxes) {
    // From bow to stern: where each section starts, and half its width.
    const SECTIONS: [(i32, i32); 7] =
        [(-30, 3), (-26, 6), (-21, 9), (-15, 12), (-7, 14), (21, 12), (30, 0)];
    for (index, &[(from, half), (to, next)]) in SECTIONS.array_windows().enumerate() {
        let before = index.checked_sub(1).map_or(0, |before| SECTIONS[before].1);
        if half > 3 {
            boxes.add([3 - half, -6, from], [half - 3, -2, to], NAVY);
        }
        boxes.add([1 - half, -2, from], [half - 1, 2, to], RED);
        boxes.add([-half, 2, from], [half, 5, to], WHITE);
        for x in (-half..half).step_by(2) {
            let color = if x.rem_euclid(8) < 4 { PLANK } else { DARK_PLANK };
            boxes.add([x, 5, from], [x + 2, 6, to], color);
        }
        // The gunwale, with a piece across wherever the hull narrows.
        let top = 9 + i32::from(index < 2) * (2 - index as i32);
        boxes.pair([half - 2, 6, from], [half, top, to], TIMBER);
        for (other, z) in [(before, from), (next, to - 2)] {
            if other < half {
                boxes.pair([(other - 2).max(0), 6, z], [half - 2, top, z + 2], TIMBER);
            }
        }
    }
    boxes.add([-10, 6, 21], [10, 8, 26], TIMBER);
    boxes.add([-1, -5, 30], [1, 11, 33], TIMBER);
    boxes.add([-1, 10, -38], [1, 12, -30], TIMBER);
    boxes.add([-1, 6, -9], [1, 66, -7], TIMBER);
    boxes.add([-1, 16, -7], [1, 18, 25], TIMBER);
    boxes.add([0, 62, -7], [1, 65, 1], RED);
    for step in 0..10 {
        let (y, belly) = (18 + 4 * step, [0, 1, 2, 2, 2, 2, 1, 1, 0, 0][step as usize]);
        let color = if (3..5).contains(&step) { RED } else { WHITE };
        boxes.add([belly - 1, y, -7], [belly + 1, y + 4, 23 - 3 * step], color);
        boxes.add([belly - 1, y - 3, -31 + 2 * step], [belly + 1, y + 1, -11], WHITE);
    }
}

#[derive(Default)]
struct Boxes(Vec<VoxelQuad>);

impl Boxes {
    fn add(&mut self, min: [i32; 3], end: [i32; 3], [red, green, blue]: Srgb) {
        let [min, end] = [min, end].map(|corner| IVec3::from(corner).as_vec3() / 16.0);
        for face in Face::ALL {
            let normal = face.normal().as_vec3();
            let across = normal.yzx();
            let up = normal.cross(across);
            let corners = [across + up, up - across, -across - up, across - up];
            let corners =
                corners.map(|way| Vec3::select((normal + way).cmpgt(Vec3::ZERO), end, min));
            self.0.push(VoxelQuad { corners, face, voxel: [red, green, blue, u8::MAX] });
        }
    }

    /// A box, and its mirror image across the keel.
    fn pair(&mut self, min: [i32; 3], end: [i32; 3], color: Srgb) {
        self.add(min, end, color);
        self.add([-end[0], min[1], min[2]], [-min[0], end[1], end[2]], color);
    }
}
