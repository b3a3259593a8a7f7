//! The surface of solids as triangles.
//!
//! Level and upright parts are gathered as squares of half a block, plane by plane, and merged into
//! rectangles. That leaves the slopes, and the slanting edges of ramps' sides.

use std::collections::{BTreeMap, HashMap};

use glam::{IVec3, Vec2, Vec3};

use super::Convex;
use crate::map::{CHUNK_SIDE, Chunk, ChunkPos, Face, Form, Shape};

/// Triangles that share their corners, from [`Map::collision_mesh`](crate::Map::collision_mesh).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CollisionMesh {
    vertices: Vec<Vec3>,
    triangles: Vec<[u32; 3]>,
}

impl CollisionMesh {
    /// The corners, each of them once.
    pub fn vertices(&self) -> &[Vec3] {
        &self.vertices
    }

    /// Indices into the vertices, anticlockwise as seen from outside the solid.
    pub fn triangles(&self) -> &[[u32; 3]] {
        &self.triangles
    }
}

#[doc(hidden)]
impl CollisionMesh {
    /// The corners of each triangle.
    pub fn corners(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.triangles.iter().map(|triangle| triangle.map(|index| self.vertices[index as usize]))
    }

    /// The surfaces of chunks as one, in the map's coordinates.
    pub fn joined(parts: &[(ChunkPos, Self)]) -> Self {
        Self::welded(parts.iter().flat_map(|(pos, part)| {
            let origin = pos.origin().as_vec3();
            part.corners().map(move |corners| corners.map(|corner| corner + origin))
        }))
    }

    /// From triangles whose corners are on the grid of half blocks.
    fn welded(triangles: impl IntoIterator<Item = [Vec3; 3]>) -> Self {
        let (mut vertices, mut indices) = (Vec::new(), HashMap::new());
        let mut index_of = |corner: Vec3| {
            *indices.entry((corner * 2.0).as_ivec3()).or_insert_with(|| {
                vertices.push(corner);
                vertices.len() as u32 - 1
            })
        };
        let triangles = triangles.into_iter().map(|corners| corners.map(&mut index_of)).collect();
        Self { vertices, triangles }
    }
}

/// `forms` are the chunk's own cells; `beyond` gives those around it, counted from its corner.
pub(super) fn of_chunk(
    forms: &[Option<Form>],
    pieces: &[Convex],
    beyond: impl Fn(IVec3) -> Option<Form>,
) -> CollisionMesh {
    let inside = ChunkPos(IVec3::ZERO).region();
    let mut surface = Surface::default();
    for (index, form) in forms.iter().enumerate() {
        let (cell, Some(form)) = (Chunk::offset_of(index), *form) else { continue };
        for face in Face::ALL {
            let beside = cell + face.normal();
            let other = inside.index_of(beside).map_or_else(|| beyond(beside), |at| forms[at]);
            if other != Some(Form::CUBE) {
                surface.add_side(cell, form, face, other);
            }
            if form.has_inner_surface(face) && form.shape() != Shape::Ramp {
                surface.add_steps(cell, form, face);
            }
        }
    }
    pieces.iter().for_each(|&piece| surface.add_slope(piece));
    surface.finish()
}

const HALVES: usize = 2 * CHUNK_SIDE;
const QUARTERS: [Vec2; 4] =
    [Vec2::ZERO, Vec2::new(0.5, 0.0), Vec2::new(0.0, 0.5), Vec2::splat(0.5)];

#[derive(Default)]
struct Surface {
    /// By face and by level in half blocks: a word for each row of squares.
    squares: BTreeMap<(usize, usize), [u64; HALVES]>,
    triangles: Vec<[Vec3; 3]>,
}

/// The point at `level` on the face's axis and at `within` on the other two.
fn point(face: Face, level: f32, within: Vec2) -> Vec3 {
    let (mut point, [across, up]) = (Vec3::splat(level), face.plane_axes());
    (point[across], point[up]) = (within.x, within.y);
    point
}

impl Surface {
    /// What `other`, across the side, leaves bare.
    fn add_side(&mut self, cell: IVec3, form: Form, face: Face, other: Option<Form>) {
        let level = f32::from(face.is_positive());
        let is_bare = |within: Vec2| {
            form.holds_point(point(face, level, within))
                && !other.is_some_and(|other| other.holds_point(point(face, 1.0 - level, within)))
        };
        for quarter in QUARTERS {
            // The side's diagonal cuts each quarter in two, from the middle to a corner.
            let (middle, corner) = (Vec2::splat(0.5), quarter * 2.0);
            let halves = [corner.with_x(0.5), corner.with_y(0.5)].map(|tip| [middle, corner, tip]);
            let bare = halves.map(|[a, b, c]| is_bare((a + b + c) / 3.0));
            if bare == [true; 2] {
                self.add_square(face, cell.as_vec3() + point(face, level, quarter));
            } else if let Some(half) = bare.iter().position(|&bare| bare) {
                let corners = halves[half].map(|at| cell.as_vec3() + point(face, level, at));
                self.add_triangle(corners, face.normal());
            }
        }
    }

    /// The surfaces of slabs and stairs that run through the middle of the cell.
    fn add_steps(&mut self, cell: IVec3, form: Form, face: Face) {
        let out = face.normal().as_vec3() / 4.0;
        for quarter in QUARTERS {
            let middle = point(face, 0.5, quarter + 0.25);
            if form.holds_point(middle - out) && !form.holds_point(middle + out) {
                self.add_square(face, cell.as_vec3() + point(face, 0.5, quarter));
            }
        }
    }

    fn add_slope(&mut self, piece: Convex) {
        let Some(slope) = piece.slope else { return };
        let is_on_it = |corner: &Vec3| slope.as_vec3().dot(corner - piece.centre()) == 0.0;
        if let [a, b, c, d] = piece.corners().filter(is_on_it).collect::<Vec<_>>()[..] {
            self.add_quad([a, b, c, d], slope);
        }
    }

    fn add_square(&mut self, face: Face, lowest: Vec3) {
        let (halves, [across, up]) = ((lowest * 2.0).as_usizevec3(), face.plane_axes());
        let rows = self.squares.entry((face as usize, halves[face.axis()])).or_insert([0; HALVES]);
        rows[halves[up]] |= 1 << halves[across];
    }

    /// The first and last corners are opposite.
    fn add_quad(&mut self, [a, b, c, d]: [Vec3; 4], outward: IVec3) {
        self.add_triangle([a, b, d], outward);
        self.add_triangle([a, c, d], outward);
    }

    fn add_triangle(&mut self, [a, b, c]: [Vec3; 3], outward: IVec3) {
        let is_anticlockwise = (b - a).cross(c - a).dot(outward.as_vec3()) > 0.0;
        self.triangles.push(if is_anticlockwise { [a, b, c] } else { [a, c, b] });
    }

    fn finish(mut self) -> CollisionMesh {
        for ((face, level), mut rows) in std::mem::take(&mut self.squares) {
            let face = Face::ALL[face];
            for row in 0..HALVES {
                while rows[row] != 0 {
                    let start = rows[row].trailing_zeros();
                    let width = (rows[row] >> start).trailing_ones();
                    let bits = (u64::MAX >> (u64::BITS - width)) << start;
                    let height = rows[row..].iter().take_while(|&row| row & bits == bits).count();
                    rows[row..][..height].iter_mut().for_each(|row| *row &= !bits);
                    let lowest = Vec2::new(start as f32, row as f32);
                    let size = Vec2::new(width as f32, height as f32);
                    let corner =
                        |at: Vec2| point(face, level as f32, lowest + size * at * 2.0) / 2.0;
                    self.add_quad(QUARTERS.map(corner), face.normal());
                }
            }
        }
        CollisionMesh::welded(self.triangles)
    }
}
