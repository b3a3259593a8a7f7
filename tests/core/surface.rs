//! The plain way to find a map's surface and its light, and the way to read both off a mesh.
//!
//! A surface is known by its spots: eight on each side of a cell, and on each plane within it.
//! Points are in eighths of a block.

use std::collections::HashSet;

use voxpad::unstable::light::Lighting;
use voxpad::unstable::map::{BlockId, Cell, ChunkPos, Face, Shape};
use voxpad::unstable::mesh::{ChunkMesh, Layer, Vertex};
use voxpad::{IVec3, Map, Region, Transparency, Vec3};

/// One in each triangle that a side's diagonals and middle lines cut it into.
const SPOTS: [[i32; 2]; 8] = [[3, 1], [5, 1], [1, 3], [7, 3], [1, 5], [7, 5], [3, 7], [5, 7]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub point: IVec3,
    pub normal: IVec3,
    pub block: BlockId,
}

/// The height of `point` in its cell and its distance towards the facing, both as if upright.
fn upright(cell: Cell, point: IVec3) -> (i32, i32) {
    let y = if cell.is_upside_down() { 8 - point.y } else { point.y };
    (y, 4 + (point - 4).dot(cell.facing().direction()))
}

pub fn holds(cell: Cell, point: IVec3) -> bool {
    let (y, forward) = upright(cell, point);
    !cell.is_air()
        && match cell.shape() {
            Shape::Slab => y <= 4,
            Shape::Stairs => y <= 4 || forward >= 4,
            Shape::Ramp => y <= forward,
            _ => true,
        }
}

fn is_opaque_type(map: &Map, cell: Cell) -> bool {
    map.types().of(cell).is_some_and(|block| block.transparency() == Transparency::Opaque)
}

fn spots_at(face: Face, depth: i32) -> [IVec3; 8] {
    let [across, up] = face.plane_axes().map(|axis| IVec3::AXES[axis]);
    SPOTS.map(|[a, u]| across * a + up * u + IVec3::AXES[face.axis()] * depth)
}

fn spots_on_side(face: Face) -> [IVec3; 8] {
    spots_at(face, if face.is_positive() { 8 } else { 0 })
}

/// Every spot that can be seen on the blocks in `region`.
pub fn visible_spots(map: &Map, region: Region) -> HashSet<Spot> {
    let mut spots = HashSet::new();
    for position in region.intersection(map.bounds()).cells() {
        let cell = map.cell(position);
        let Some(block) = cell.block() else { continue };
        let mut add =
            |point, normal| spots.insert(Spot { point: position * 8 + point, normal, block });
        for face in Face::ALL {
            let (normal, other) = (face.normal(), map.cell(position + face.normal()));
            let touching = || spots_on_side(face).into_iter().filter(|&point| holds(cell, point));
            let hides = is_opaque_type(map, other) || other.block() == Some(block);
            if !(hides && touching().all(|point| holds(other, point - normal * 8))) {
                touching().for_each(|point| _ = add(point, normal));
            }
            for point in spots_at(face, 4).into_iter().filter(|_| cell.shape() != Shape::Ramp) {
                if holds(cell, point - normal) && !holds(cell, point + normal) {
                    add(point, normal);
                }
            }
        }
        if cell.shape() == Shape::Ramp {
            let up = if cell.is_upside_down() { -1 } else { 1 };
            for point in spots_at(Face::Up, 0) {
                let height = 4 + (upright(cell, point).1 - 4) * up;
                add(point.with_y(height), (-cell.facing().direction()).with_y(up));
            }
        }
    }
    spots
}

/// Shade, sun and torch at `corner`, in whole blocks, as seen from the cell `front`.
fn corner_light(map: &Map, light: &Lighting, front: IVec3, face: Face, corner: IVec3) -> IVec3 {
    let is_dark = |position: IVec3| {
        let (cell, point) = (map.cell(position), (corner - position) * 8);
        let other_end = point ^ (IVec3::AXES[face.axis()] * 8);
        is_opaque_type(map, cell)
            && !map.types().model_of(cell).has_boxes()
            && holds(cell, point)
            && (cell.shape() != Shape::Ramp || holds(cell, other_end))
    };
    let [a, b] = face.plane_axes().map(|axis| Face::along(axis, corner[axis] > front[axis]));
    let [dark_a, dark_b] = [a, b].map(|to| seals(map, front, to) || is_dark(front + to.normal()));
    let diagonal = front + a.normal() + b.normal();
    let cells = [
        (front, is_dark(front)),
        (front + a.normal(), dark_a),
        (front + b.normal(), dark_b),
        (diagonal, is_dark(diagonal) || dark_a && dark_b),
    ];
    let levels = |byte: u8| IVec3::new(0, (byte >> 4).into(), (byte & 15).into());
    let sum: IVec3 =
        cells.map(|(at, dark)| if dark { IVec3::X } else { levels(light.at(at)) }).iter().sum();
    sum.with_x(sum.x.min(3))
}

fn seals(map: &Map, position: IVec3, face: Face) -> bool {
    let cell = map.cell(position);
    let is_filled = |&point: &IVec3| match map.types().model_of(cell).has_boxes() {
        true => {
            // Just inside the side, and nearer to its edges than any model's margin.
            let near = ((point - 4).as_vec3() / 6.2).clamp(Vec3::splat(-0.49), Vec3::splat(0.49));
            map.types().lone_solid(cell).drawn().holds(near + 0.5)
        }
        false => holds(cell, point),
    };
    is_opaque_type(map, cell) && spots_on_side(face).iter().all(is_filled)
}

/// The face whose plane axes a surface with this normal is laid out on.
fn face_of(normal: IVec3) -> Face {
    let axis = [1, 0, 2].into_iter().find(|&axis| normal[axis] != 0).unwrap();
    Face::along(axis, normal[axis] > 0)
}

/// What an unmerged mesh holds at `point`, in sixteenths, on a surface of the block at `position`.
fn light_at(map: &Map, light: &Lighting, position: IVec3, normal: IVec3, point: IVec3) -> IVec3 {
    // A plant's sheets are lit as the top of their cell is.
    let is_sheet = normal.x != 0 && normal.z != 0;
    let (face, local) = (if is_sheet { Face::Up } else { face_of(normal) }, point - position * 16);
    let (out, is_slope) = (face.normal(), !is_sheet && normal != face.normal());
    let is_inside =
        is_sheet || is_slope || local[face.axis()] != 16 * i32::from(face.is_positive());
    let [across, up] = face.plane_axes();
    let mut sum = IVec3::ZERO;
    for (a, u) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let offset = out.max(IVec3::ZERO) + IVec3::AXES[across] * a + IVec3::AXES[up] * u;
        let corner = position + offset;
        let value = if is_slope && (2 * offset - 1).dot(normal.with_y(0)) < 0 {
            if seals(map, position + out, face.opposite()) {
                IVec3::new(3, 0, 0)
            } else {
                corner_light(map, light, position + out, face, corner + out)
            }
        } else if is_inside {
            corner_light(map, light, position, face, corner)
        } else {
            corner_light(map, light, position + out, face, corner)
        };
        sum += value * (16 - (16 * a - local[across]).abs()) * (16 - (16 * u - local[up]).abs());
    }
    // A quad holds shade in quarters, and light in whole sums that are rounded up.
    ((sum / 64 + 3) & !3).with_x(sum.x / 64)
}

/// A rectangle or a triangle, in the map's coordinates.
pub struct Polygon {
    pub corners: [IVec3; 4],
    pub normal: IVec3,
    pub block: BlockId,
}

impl Polygon {
    pub fn of_vertices(pos: ChunkPos, quad: &[Vertex; 4]) -> Self {
        let (normal, block) = (quad[0].normal(), quad[0].block().unwrap());
        assert!(quad.iter().all(|at| at.normal() == normal && at.block() == Some(block)));
        let corners = quad.map(|vertex| (vertex.position() * 8.0).as_ivec3() + pos.origin() * 8);
        Self { corners, normal, block }
    }

    fn bounds(&self) -> (IVec3, IVec3) {
        let [a, b, c, d] = self.corners;
        (a.min(b).min(c).min(d), a.max(b).max(c).max(d))
    }

    /// Its spots, each with its cell. Checks that it is flat, and wound outward.
    fn spots(&self) -> Vec<(IVec3, Spot)> {
        let Self { corners: [a, b, c, d], normal, block } = *self;
        let turns = [(b - a).cross(c - a), (c - a).cross(d - a)].map(IVec3::signum);
        let outward = |turn| turn == normal || turn == IVec3::ZERO;
        assert!(turns.into_iter().all(outward) && turns.contains(&normal), "wound outward");

        let (face, (min, max)) = (face_of(normal), self.bounds());
        let [across, up] = face.plane_axes();
        let mut spots = Vec::new();
        for u in min[up] >> 3..(max[up] + 7) >> 3 {
            for v in min[across] >> 3..(max[across] + 7) >> 3 {
                for mut point in spots_at(face, 0) {
                    point += IVec3::AXES[across] * v * 8 + IVec3::AXES[up] * u * 8;
                    point[face.axis()] = (a - point).dot(normal) * normal[face.axis()];
                    let inside = |(from, to): (IVec3, IVec3)| {
                        (to - from).cross(point - from).dot(normal) >= 0
                    };
                    if [(a, b), (b, c), (c, d), (d, a)].into_iter().all(inside) {
                        let cell = (point * 2 - face.normal()) >> 4;
                        spots.push((cell, Spot { point, normal, block }));
                    }
                }
            }
        }
        spots
    }
}

fn spots_of(polygons: impl Iterator<Item = Polygon>) -> HashSet<Spot> {
    let mut spots = HashSet::new();
    for (_, spot) in polygons.flat_map(|polygon| polygon.spots()) {
        assert!(spots.insert(spot), "{spot:?} is covered twice");
    }
    spots
}

pub fn quads_of(mesh: &ChunkMesh) -> impl Iterator<Item = [Vertex; 4]> {
    Layer::ALL.into_iter().flat_map(|layer| mesh.quads(layer)).map(|quad| quad.vertices())
}

pub fn spots_of_mesh(pos: ChunkPos, mesh: &ChunkMesh) -> HashSet<Spot> {
    spots_of(quads_of(mesh).map(|quad| Polygon::of_vertices(pos, &quad)))
}

pub fn coarse_spots(pos: ChunkPos, mesh: &ChunkMesh) -> HashSet<Spot> {
    let quads = Layer::ALL.into_iter().flat_map(|layer| mesh.coarse_quads(layer));
    spots_of(quads.map(|quad| Polygon::of_vertices(pos, &quad.vertices())))
}

/// Checks a quad's light and shade, as the GPU would blend them, wherever an unmerged mesh would
/// have a vertex; and its layer.
pub fn assert_drawn_right(map: &Map, light: &Lighting, pos: ChunkPos, mesh: &ChunkMesh) {
    for layer in Layer::ALL {
        for quad in mesh.quads(layer) {
            assert!(!quad.is_cap());
            let is_cube_side = quad.0[1] >> 16 < 6;
            let quad = &quad.vertices();
            let [a, b, c, d] =
                quad.map(|at| (at.sun() + at.torch()) as i32 - 4 * at.shade() as i32);
            // The diagonal joins the corners that are most alike, or else the lighter ones.
            assert!(!is_cube_side || (a.abs_diff(c), b + d) <= (b.abs_diff(d), a + c));
            let polygon = Polygon::of_vertices(pos, quad);
            assert_eq!(layer, Layer::of(map.types().get(polygon.block).unwrap().transparency()));
            let (axes, (min, max)) = (face_of(polygon.normal).plane_axes(), polygon.bounds());
            let mut cells: Vec<_> = polygon.spots().into_iter().map(|(cell, _)| cell).collect();
            cells.dedup();
            for cell in cells {
                for corner in polygon.corners {
                    let point = corner.clamp(cell * 8, cell * 8 + 8);
                    let expected = light_at(map, light, cell, polygon.normal, point * 2);
                    for shown in blends_at(quad, polygon.corners, axes, point) {
                        assert_eq!(shown, expected, "at {point} of {cell}, in {min} to {max}");
                    }
                }
            }
        }
    }
}

/// Checks the light and the shade of every vertex, models' included.
pub fn assert_vertices_lit_right(map: &Map, light: &Lighting, pos: ChunkPos, mesh: &ChunkMesh) {
    for quad in Layer::ALL.into_iter().flat_map(|layer| mesh.quads(layer)) {
        for vertex in quad.vertices() {
            let point = (vertex.position() * 16.0).as_ivec3();
            let cell =
                (point / 16).clamp(quad.cell(), quad.cell() + quad.size() - 1) + pos.origin();
            let expected = light_at(map, light, cell, vertex.normal(), point + pos.origin() * 16);
            let shown = [vertex.shade(), vertex.sun(), vertex.torch()].map(|level| level as i32);
            assert_eq!(shown, expected.to_array(), "{:?} at {cell}", map.solid_in(cell));
        }
    }
}

/// The light at `point` in each of the quad's triangles that holds it.
fn blends_at(quad: &[Vertex; 4], at: [IVec3; 4], axes: [usize; 2], point: IVec3) -> Vec<IVec3> {
    let values = quad.map(|at| IVec3::new(at.shade() as i32, at.sun() as i32, at.torch() as i32));
    let area = |from: usize, to: usize| {
        let (from, to) = (at[from] - point, at[to] - point);
        from[axes[0]] * to[axes[1]] - from[axes[1]] * to[axes[0]]
    };
    let mut blends = Vec::new();
    for [a, b, c] in [[0, 1, 2], [0, 2, 3]] {
        let weights = [area(b, c), area(c, a), area(a, b)];
        let total: i32 = weights.iter().sum();
        if total != 0 && weights.iter().all(|weight| weight.signum() != -total.signum()) {
            let sum = values[a] * weights[0] + values[b] * weights[1] + values[c] * weights[2];
            assert_eq!(sum % total, IVec3::ZERO, "a merged quad smears no light");
            blends.push(sum / total);
        }
    }
    assert!(!blends.is_empty(), "{point} is in the quad");
    blends
}
