//! The shapes as plain triangles, which know nothing of the library's tables.

use std::sync::LazyLock;

use glam::{Vec2, Vec3};
use voxpad::unstable::map::Face;
use voxpad::{Form, IVec3, Map, Region, Shape, Transparency};

pub type Triangle = [Vec3; 3];

/// The surface of the solid in the cell at zero, wound to look outward.
pub fn triangles(form: Form) -> Vec<Triangle> {
    // Anticlockwise, as distance towards the facing and height. All of it is in sight of the first.
    let profile: &[(f32, f32)] = match form.shape() {
        Shape::Cube => &[(1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)],
        Shape::Slab => &[(1.0, 0.0), (1.0, 0.5), (0.0, 0.5), (0.0, 0.0)],
        Shape::Stairs => &[(1.0, 0.0), (1.0, 1.0), (0.5, 1.0), (0.5, 0.5), (0.0, 0.5), (0.0, 0.0)],
        Shape::Ramp => &[(1.0, 0.0), (1.0, 1.0), (0.0, 0.0)],
        other => panic!("no triangles for {other:?}"),
    };
    let ahead = form.facing().direction().as_vec3();
    let up = if form.is_upside_down() { Vec3::NEG_Y } else { Vec3::Y };
    let at = |index: usize, side: f32| {
        let (t, y) = profile[index % profile.len()];
        0.5 + ahead * (t - 0.5) + up * (y - 0.5) + ahead.cross(up) * side / 2.0
    };
    let ends = (1..profile.len() - 1)
        .flat_map(|i| [[0, i, i + 1].map(|i| at(i, 1.0)), [0, i + 1, i].map(|i| at(i, -1.0))]);
    let rim = (0..profile.len()).flat_map(|i| {
        let [a, b, c, d] = [at(i, -1.0), at(i + 1, -1.0), at(i + 1, 1.0), at(i, 1.0)];
        [[a, b, c], [a, c, d]]
    });
    ends.chain(rim).collect()
}

pub fn normal([a, b, c]: Triangle) -> Vec3 {
    (b - a).cross(c - a).normalize()
}

/// The way that a triangle looks. A slope looks up, or down.
pub fn face_of(triangle: Triangle) -> Face {
    let normal = normal(triangle);
    let axis = if normal.y == 0.0 { normal.abs().max_position() } else { 1 };
    Face::along(axis, normal[axis] > 0.0)
}

/// How far along the ray it strikes the front of the triangle.
pub fn strike(triangle: Triangle, origin: Vec3, direction: Vec3) -> Option<f32> {
    let ([a, b, c], normal) = (triangle, normal(triangle));
    let distance = (a - origin).dot(normal) / direction.dot(normal);
    let point = origin + direction * distance;
    let within = [(a, b), (b, c), (c, a)].map(|(p, q)| (q - p).cross(point - p).dot(normal) >= 0.0);
    (direction.dot(normal) < 0.0 && distance >= 0.0 && within == [true; 3]).then_some(distance)
}

/// What probes find of one form from one direction.
#[derive(Clone, Copy, Default)]
pub struct Probed {
    /// One bit for each of 8 × 8 points on the cell's side that the solid touches.
    pub touched: u64,
    pub has_inner_surface: bool,
}

pub fn probed(form: Form, face: Face) -> Probed {
    static ALL: LazyLock<Vec<(Form, [Probed; 6])>> = LazyLock::new(|| {
        Form::all().map(|form| (form, Face::ALL.map(|face| probe(form, face)))).collect()
    });
    ALL.iter().find(|(own, _)| *own == form).unwrap().1[face as usize]
}

fn probe(form: Form, face: Face) -> Probed {
    let (normal, [across, up]) = (face.normal().as_vec3(), face.plane_axes());
    let mut found = Probed::default();
    for bit in 0..64 {
        let spot = Vec2::new((bit % 8) as f32 + 0.37, (bit / 8) as f32 + 0.55) / 8.0;
        let mut origin = 0.5 + normal * 1.5;
        (origin[across], origin[up]) = (spot.x, spot.y);
        for triangle in triangles(form).into_iter().filter(|&triangle| face_of(triangle) == face) {
            match strike(triangle, origin, -normal) {
                Some(..1.001) => found.touched |= 1 << bit,
                Some(_) => found.has_inner_surface = true,
                None => {}
            }
        }
    }
    found
}

/// Whether some point of the block's surface on that side of its cell is left uncovered.
pub fn shows_side(map: &Map, cell: IVec3, face: Face) -> bool {
    let touched = |cell, face| map.form_at(cell).map_or(0, |form| probed(form, face).touched);
    let front = cell + face.normal();
    let hides = map.block_at(front).is_some_and(|other| {
        let stands_apart = other.is_slim() && face.axis() != 1;
        other.transparency() == Transparency::Opaque
            || Some(other) == map.block_at(cell) && !stands_apart
    });
    touched(cell, face) & !(if hides { touched(front, face.opposite()) } else { 0 }) != 0
}

/// The same, or whether a surface inside the cell looks that way.
pub fn shows_anything(map: &Map, cell: IVec3, face: Face) -> bool {
    let shows = |form| probed(form, face).has_inner_surface || shows_side(map, cell, face);
    map.form_at(cell).is_some_and(shows)
}

/// The directions in which the blocks of `region` have something to show.
pub fn count_faces(map: &Map, region: Region) -> usize {
    let sides = |cell| Face::ALL.into_iter().filter(move |&face| shows_anything(map, cell, face));
    region.intersection(map.bounds()).cells().flat_map(sides).count()
}
