//! Small levels with roles in them, built by hand or from a seed.

use fastrand::Rng;
use voxpad::unstable::map::{Edit, MarkerKind, Markers, Role, Tuning};
use voxpad::{Facing, Form, IVec3, Map, Marker, MarkerId, Region, Shape, Value};

use crate::fixtures::{at, empty, fill, fill_with_form};

/// An empty map with a kind for each role. Gates and movers are zones.
pub fn stage(size: IVec3) -> Map {
    let (mut map, mut markers) = (empty(size), Markers::default());
    for role in Role::ALL {
        let kind = MarkerKind::new(role.name(), "pin", [200; 3]).with_role(role);
        markers.put_kind(MarkerKind { is_zone: role.owns_blocks(), ..kind }).unwrap();
    }
    map.apply(&Edit::default().with_markers(markers)).unwrap();
    map
}

/// A floor whose top is at 2, with a spawn at its west end and a goal at its east end.
pub fn corridor(length: i32, width: i32) -> Map {
    let mut map = stage(at(length, 14, width));
    fill(&mut map, at(0, 0, 0), at(length - 1, 1, width - 1), "stone");
    put(&mut map, point("spawn", at(0, 2, width / 2)).with_facing(Facing::East));
    put(&mut map, point("goal", at(length - 1, 2, width / 2)));
    map
}

/// The same between walls that cannot be climbed.
pub fn passage(length: i32, width: i32) -> Map {
    let mut map = corridor(length, width)
        .resized(Region::new(at(-1, 0, -1), at(length + 2, 14, width + 2)))
        .unwrap();
    for z in [-1, width] {
        fill(&mut map, at(-1, 0, z), at(length, 13, z), "brick");
    }
    for x in [-1, length] {
        fill(&mut map, at(x, 0, 0), at(x, 13, width - 1), "brick");
    }
    map
}

pub fn point(kind: &str, cell: IVec3) -> Marker {
    Marker::new(MarkerId::from_bits(0), kind, cell)
}

pub fn zone(kind: &str, from: IVec3, to: IVec3) -> Marker {
    point(kind, from).with_region(Region::spanning(from, to))
}

pub fn opening(marker: Marker, targets: &[MarkerId]) -> Marker {
    marker.with_property("opens", Value::Links(targets.to_vec()))
}

pub fn along(marker: Marker, path: &[IVec3]) -> Marker {
    marker.with_property("path", Value::Path(path.to_vec()))
}

/// Numbers the markers in the order that they are added.
pub fn put(map: &mut Map, marker: Marker) -> MarkerId {
    let mut markers = Markers::clone(map.marker_set());
    let id = MarkerId::from_bits(markers.iter().len() as u64 + 1);
    markers.put(marker.with_id(id)).unwrap();
    map.apply(&Edit::default().with_markers(markers)).unwrap();
    id
}

/// A strip of obstacles over the void, each near to the most that the character can do.
pub fn seeded(seed: u64) -> Map {
    let rng = &mut Rng::with_seed(seed);
    let width = rng.i32(1..=4);
    let mut map = stage(at(48, 16, width));
    // Without walls, there are jumps around the outside of things.
    if rng.u8(..3) > 0 {
        map = map.resized(Region::new(at(0, 0, -1), at(48, 16, width + 2))).unwrap();
        [-1, width].into_iter().for_each(|z| fill(&mut map, at(0, 0, z), at(47, 15, z), "brick"));
    }
    let mut strip = Strip { map, x: 0, y: 5, width };
    let tuning = Tuning::new(rng.i32(3..=8), rng.i32(1..=3));
    strip.map.apply(&Edit::default().with_character(tuning)).unwrap();
    put(&mut strip.map, point("spawn", at(0, 5, rng.i32(0..width))));
    strip.floor(2, "stone");
    for _ in 0..rng.i32(1..=3) {
        strip.obstacle(rng, tuning);
    }
    strip.floor(3, "stone");
    let goal = at(strip.x - 1, strip.y + rng.i32(0..=2) * rng.i32(0..=2), rng.i32(0..width));
    put(&mut strip.map, point("goal", goal));
    strip.map
}

struct Strip {
    map: Map,
    /// Where the next part begins, and the height of the feet there.
    x: i32,
    y: i32,
    width: i32,
}

impl Strip {
    /// Across the whole width, from `ahead` blocks on.
    fn band(&mut self, ahead: i32, length: i32, [low, high]: [i32; 2], block: &str) {
        let (from, to) = (self.x + ahead, self.x + ahead + length - 1);
        fill(&mut self.map, at(from, low.min(15), 0), at(to, high.min(15), self.width - 1), block);
    }

    fn floor(&mut self, length: i32, block: &str) {
        self.band(0, length, [0, self.y - 1], block);
        self.x += length;
    }

    fn climb(&mut self, by: i32) {
        self.y = (self.y + by).clamp(2, 11);
    }

    fn obstacle(&mut self, rng: &mut Rng, tuning: Tuning) {
        let (gap, y, z) = (rng.i32(2..=tuning.reach().min(7) + 1), self.y, rng.i32(0..self.width));
        match rng.u8(..10) {
            0 => {
                self.x += gap;
                self.climb(rng.i32(-3..=tuning.jump()));
            }
            1 => {
                let roof = y + rng.i32(2..=3);
                self.band(rng.i32(-2..=1), rng.i32(1..=gap + 2), [roof, 15], "brick");
                self.x += rng.i32(1..=gap);
                self.climb(rng.i32(-2..=1));
            }
            2 => {
                self.climb(-rng.i32(1..=4));
                self.floor(rng.i32(1..=3), "stone");
                self.climb(rng.i32(1..=tuning.jump() + 1));
            }
            3 => {
                let (depth, length) = (rng.i32(1..=3).min(y - 1), rng.i32(3..=6));
                self.band(0, length, [0, 0], "stone");
                self.band(0, length, [1, y - 1], "water");
                if rng.bool() {
                    self.band(1, length - 2, [y - depth + 1, 15], "brick");
                }
                self.x += length;
                self.climb(rng.i32(0..=2));
            }
            4 => {
                self.floor(rng.i32(1..=4), "ice");
                self.x += gap;
                self.floor(rng.i32(1..=2), "ice");
            }
            5 => {
                let block = if rng.u8(..3) == 0 { "ice" } else { "stone" };
                let form =
                    Form::new([Shape::Ramp, Shape::Stairs][rng.usize(..2)], Facing::East, false);
                for _ in 0..rng.i32(1..=2) {
                    let (from, to) = (at(self.x, self.y, 0), at(self.x, self.y, self.width - 1));
                    fill_with_form(&mut self.map, from, to, block, form);
                    self.floor(1, "stone");
                    self.climb(1);
                }
                self.x += gap;
            }
            6 => {
                self.x += gap - 1;
                self.climb(rng.i32(-1..=1));
                let block = ["stone", "ice", "fence"][rng.usize(..3)];
                fill(&mut self.map, at(self.x, 0, z), at(self.x, self.y - 1, z), block);
                self.x += rng.i32(2..=gap + 1);
            }
            7 => {
                let length = rng.i32(3..=7);
                let door = at(self.x + length - 1, y, 0);
                self.band(length - 1, 1, [y + 2, 15], "brick");
                let gate = put(&mut self.map, zone("gate", door, door + at(0, 1, self.width - 1)));
                let seconds =
                    f64::from(length - 3) / f64::from(tuning.speed()) + rng.f64() * 0.4 - 0.1;
                let plate = point("switch", at(self.x, y, z));
                let plate = plate.with_property("seconds", Value::Number(seconds.max(0.05)));
                put(&mut self.map, opening(plate, &[gate]));
                self.floor(length, "stone");
            }
            8 => {
                self.floor(gap, "stone");
                self.band(-gap, gap, [y - 1, y - 1], "lava");
            }
            _ => {
                self.floor(4, "stone");
                for _ in 0..rng.i32(2..=4) * self.width {
                    let cell =
                        at(self.x - rng.i32(1..=4), y + rng.i32(0..4), rng.i32(0..self.width));
                    let shape = [Shape::Cube, Shape::Slab, Shape::Ramp][rng.usize(..3)];
                    let form = Form::new(shape, Facing::ALL[rng.usize(..4)], rng.bool());
                    fill_with_form(&mut self.map, cell, cell, "stone", form);
                }
            }
        }
        self.floor(rng.i32(1..=2), "stone");
    }
}
