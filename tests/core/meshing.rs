//! The meshes of single chunks.

use std::collections::HashMap;

use fastrand::Rng;
use voxpad::unstable::light::Lighting;
use voxpad::unstable::map::{Cell, ChunkPos, Edit, Face, Facing, Form, Shape};
use voxpad::unstable::mesh::{ChunkMesh, FacePiece, Layer, Mesher, Quad, Vertex, most_quads};
use voxpad::{IVec3, Map, Region};

use crate::fixtures::*;
use crate::surface::{self, Polygon, quads_of};

const FIRST: ChunkPos = ChunkPos(IVec3::ZERO);

#[derive(Default)]
struct Meshers(Mesher);

impl Meshers {
    fn assert_agree_with_the_oracle(&mut self, map: &Map, case: &str) {
        let lighting = Lighting::new(map);
        for pos in map.chunk_positions() {
            let expected = surface::visible_spots(map, pos.region());
            let mesh = &self.0.mesh_with_coarse(map, &lighting, pos);
            for found in [surface::spots_of_mesh(pos, mesh), surface::coarse_spots(pos, mesh)] {
                assert_eq!(found.symmetric_difference(&expected).next(), None, "{case}, {pos:?}");
            }
            let plain = self.0.mesh(map, &lighting, pos);
            assert!(Layer::ALL.iter().all(|&layer| plain.quads(layer) == mesh.quads(layer)));
            surface::assert_drawn_right(map, &lighting, pos, mesh);
            assert!(mesh.quad_count() <= most_quads(map, pos), "{case}, {pos:?}");
        }
    }
}

fn mesh_of(map: &Map) -> ChunkMesh {
    Mesher::default().mesh(map, &Lighting::new(map), FIRST)
}

fn put(map: &mut Map, from: IVec3, to: IVec3, cell: Cell) {
    map.apply(&Edit::of_cells(Region::spanning(from, to).cells().map(|at| (at, cell)))).unwrap();
}

fn stone(map: &Map, form: Form) -> Cell {
    cell(map, "stone").with_form(form)
}

pub fn any_cell(rng: &mut Rng, map: &Map) -> Cell {
    let names =
        ["air", "air", "air", "stone", "stone", "brick", "lamp", "glass", "water", "leaves"];
    let forms: Vec<_> = Form::all().collect();
    let form = if rng.bool() { Form::CUBE } else { rng.choice(forms).unwrap() };
    cell(map, rng.choice(names).unwrap()).with_form(form)
}

#[test]
fn merged_meshes_have_the_surface_and_the_light_of_unmerged_ones() {
    let mut meshers = Meshers::default();
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed);
        // Some maps fill a chunk from side to side.
        let mut map = match seed {
            0 => empty(at(35, 35, 3)),
            1 => empty(at(3, 35, 35)),
            2 => empty(at(35, 3, 35)),
            _ => around_a_chunk_corner(&mut rng),
        };
        let bounds = map.bounds();
        for step in 0..3 {
            map.apply(&random_edit(&mut rng, &map)).unwrap();
            for _ in 0..3 {
                let [from, to] = [(); 2].map(|()| random_position(&mut rng, bounds));
                let cell = any_cell(&mut rng, &map);
                put(&mut map, from, to, cell);
            }
            let scattered: Vec<_> = (0..bounds.volume() * step * step / 10)
                .map(|_| (random_position(&mut rng, bounds), any_cell(&mut rng, &map)))
                .collect();
            map.apply(&Edit::of_cells(scattered)).unwrap();
            meshers.assert_agree_with_the_oracle(&map, &format!("seed {seed}"));
        }
    }
}

#[test]
fn the_masks_for_merging_follow_every_edit() {
    for seed in 0..5 {
        let mut rng = Rng::with_seed(seed);
        let mut map = empty(IVec3::splat(32));
        for step in 0..8 {
            map.apply(&random_edit(&mut rng, &map)).unwrap();
            let ends = [(); 2].map(|()| {
                random_position(&mut rng, Region::spanning(at(-8, -8, -8), at(40, 40, 40)))
            });
            let [from, to] = ends.map(|end| end.clamp(IVec3::ZERO, IVec3::splat(31)));
            let cell = any_cell(&mut rng, &map);
            put(&mut map, from, to, cell);
            for (index, position) in map.bounds().cells().enumerate() {
                for axis in 0..3 {
                    let same = position[axis] > 0
                        && map.cell(position) == map.cell(position - IVec3::AXES[axis]);
                    let row = map.chunk(FIRST).same_as_previous(axis)[index / 32];
                    assert_eq!(row >> position.x & 1 == 1, same, "seed {seed}, step {step}");
                }
            }
        }
    }
}

#[test]
fn a_side_is_hidden_only_where_it_is_wholly_covered() {
    let mut meshers = Meshers::default();
    let kinds = [("stone", "brick"), ("stone", "glass"), ("water", "water"), ("glass", "leaves")];
    for (first, second) in kinds {
        for axis in 0..3 {
            // Each pair stands alone, astride the border between two chunks.
            let [along, across] = Face::along(axis, true).plane_axes().map(|at| IVec3::AXES[at]);
            let out = IVec3::AXES[axis];
            let bounds = Region::spanning(-out, (along + across) * 37);
            let mut map = Map::new(bounds, (**empty(IVec3::ONE).types()).clone()).unwrap();
            let mut cells = Vec::new();
            for (i, near) in (0..).zip(Form::all()) {
                for (j, far) in (0..).zip(Form::all()) {
                    let place = (along * i + across * j) * 2;
                    cells.push((place - out, cell(&map, first).with_form(near)));
                    cells.push((place, cell(&map, second).with_form(far)));
                }
            }
            map.apply(&Edit::of_cells(cells)).unwrap();
            meshers.assert_agree_with_the_oracle(&map, &format!("{first}, {second}, {axis}"));
        }
    }
}

/// The length of edge that is walked one way but not back, and six times the volume enclosed.
fn gaps_and_volume(mesh: &ChunkMesh) -> (usize, i64) {
    let (mut edges, mut volume) = (HashMap::<_, i32>::new(), 0);
    for quad in quads_of(mesh) {
        let [a, b, c, d] = Polygon::of_vertices(FIRST, &quad).corners.map(|corner| corner / 4);
        volume += i64::from(a.dot(b.cross(c)) + a.dot(c.cross(d)));
        for (mut from, to) in [(a, b), (b, c), (c, d), (d, a)] {
            while from != to {
                let next = from + (to - from).signum();
                *edges.entry((from, next)).or_default() += 1;
                *edges.entry((next, from)).or_default() -= 1;
                from = next;
            }
        }
    }
    (edges.values().filter(|&&walks| walks != 0).count(), volume)
}

#[test]
fn a_solid_of_any_form_has_a_closed_mesh_that_faces_outward() {
    for form in Form::all() {
        let eighths = [8, 4, 6, 4][form.shape() as usize];
        // A run along the axis on which the form stays the same.
        let along = if form.facing().direction().x == 0 { IVec3::X } else { IVec3::Z };
        for length in [1, 5] {
            let mut map = empty(IVec3::splat(8));
            let cell = stone(&map, form);
            put(&mut map, IVec3::ONE, IVec3::ONE + along * (length - 1), cell);
            let expected = (0, 6 * eighths * i64::from(length));
            assert_eq!(gaps_and_volume(&mesh_of(&map)), expected, "{form:?}");
        }
    }
    for seed in 0..5 {
        let mut rng = Rng::with_seed(seed);
        let mut map = empty(IVec3::splat(12));
        let cells: Vec<_> = (0..1000).map(|_| random_position(&mut rng, map.bounds())).collect();
        map.apply(&Edit::of_cells(cells.iter().map(|&at| (at, cell(&map, "stone"))))).unwrap();
        assert_eq!(gaps_and_volume(&mesh_of(&map)), (0, 6 * 8 * map.block_count() as i64));
    }
}

#[test]
fn a_box_of_one_type_is_six_quads() {
    for (from, to) in [(at(0, 0, 0), at(31, 31, 31)), (at(3, 4, 5), at(20, 4, 31))] {
        let mut map = empty(IVec3::splat(32));
        fill(&mut map, from, to, "stone");
        // In even light, so that it has no shadow beneath it.
        assert_eq!(Mesher::default().mesh(&map, &Lighting::default(), FIRST).quad_count(), 6);
    }
    let mut map = empty(IVec3::splat(32));
    fill(&mut map, at(0, 0, 0), at(31, 31, 31), "stone");
    assert_eq!(mesh_of(&map).quad_count(), 6);
}

#[test]
fn floors_of_slabs_and_runs_of_stairs_and_ramps_merge() {
    for (shape, to, quads) in [
        (Shape::Slab, at(31, 0, 31), 6),
        (Shape::Stairs, at(0, 0, 31), 8),
        (Shape::Ramp, at(0, 0, 31), 5),
    ] {
        let mut map = empty(IVec3::splat(32));
        let cell = stone(&map, Form::new(shape, Facing::East, false));
        put(&mut map, IVec3::ZERO, to, cell);
        // The two ends of a step are lighter than its middle.
        let lit = if shape == Shape::Stairs { 14 } else { quads };
        assert_eq!(mesh_of(&map).quad_count(), lit, "{shape:?}");
    }
}

#[test]
fn no_light_comes_through_a_roof_of_any_form() {
    for form in Form::all() {
        for sunk in [false, true] {
            // A room whose roof is level with the top of its walls, or sunk between them.
            let mut map = empty(at(9, 9, 9));
            let roof = stone(&map, form);
            fill(&mut map, at(1, 1, 1), at(7, if sunk { 6 } else { 4 }, 7), "stone");
            fill(&mut map, at(2, 2, 2), at(6, 6, 6), "air");
            put(&mut map, at(2, 4, 2), at(6, 4, 6), roof);
            // The plane that the roof seals.
            let seal = if form.is_upside_down() { 5.0 } else { 4.0 };
            let mesh = mesh_of(&map);
            let inside = quads_of(&mesh).filter(|quad| {
                let middle = quad.iter().map(|vertex| vertex.position()).sum::<glam::Vec3>() / 4.0;
                let ahead = middle + quad[0].normal().as_vec3() / 100.0;
                ahead.min_element() > 2.0 && ahead.max_element() < 7.0 && ahead.y < seal
            });
            let suns: Vec<_> = inside.flatten().map(|vertex| vertex.sun()).collect();
            assert_eq!(suns.iter().max(), Some(&0), "{form:?}");
            assert!(quads_of(&mesh).flatten().any(|vertex| vertex.sun() == 240));
        }
    }
}

#[test]
fn a_long_slope_and_the_floor_at_its_foot_are_evenly_lit() {
    let mut map = empty(at(10, 10, 4));
    let ramp = stone(&map, Form::new(Shape::Ramp, Facing::East, false));
    fill(&mut map, at(0, 0, 0), at(9, 0, 3), "stone");
    for step in 1..6 {
        put(&mut map, at(step + 2, step, 0), at(step + 2, step, 3), ramp);
        fill(&mut map, at(step + 3, step, 0), at(9, step, 3), "stone");
    }
    let mesh = mesh_of(&map);
    let upward: Vec<_> = quads_of(&mesh).filter(|quad| quad[0].normal().y > 0).collect();
    // The five slopes, the top, and the floor, which is cut up where the first ramps end.
    assert_eq!(upward.len(), 5 + 1 + 4);
    assert!(upward.into_iter().flatten().all(|vertex| (vertex.shade(), vertex.sun()) == (0, 240)));
}

#[test]
fn coarse_quads_keep_the_mean_shade_and_keep_sunless_faces_apart() {
    let mut map = empty(IVec3::splat(32));
    fill(&mut map, at(0, 0, 0), at(31, 0, 31), "stone");
    fill(&mut map, at(4, 1, 4), at(4, 1, 4), "brick");
    // A sealed hut on the same floor.
    fill(&mut map, at(16, 1, 16), at(24, 5, 24), "brick");
    fill(&mut map, at(17, 1, 17), at(23, 4, 23), "air");
    let mesh = Mesher::default().mesh_with_coarse(&map, &Lighting::new(&map), FIRST);
    let floor = |quads: &[Quad]| -> Vec<Quad> {
        let is_floor = |quad: &&Quad| quad.cell().y == 0 && quad.piece().normal == IVec3::Y;
        quads.iter().filter(is_floor).copied().collect()
    };
    let (fine, coarse) =
        (floor(mesh.quads(Layer::Opaque)), floor(mesh.coarse_quads(Layer::Opaque)));
    assert!(3 * coarse.len() < fine.len());
    let area = |quad: &Quad| quad.size().element_product() as u32;
    let hut = Region::spanning(at(17, 0, 17), at(23, 0, 23));
    for quad in &coarse {
        // In the open, the cells that are not dark all have full sun.
        let full = |vertex: &Vertex| vertex.sun() >= 15 * (16 - vertex.shade());
        let is_inside = hut.contains(quad.cell());
        assert_eq!((quad.is_sunless(), quad.vertices().iter().all(full)), (is_inside, !is_inside));
    }
    let shade = |quads: &[Quad]| -> u32 {
        let indoors = quads.iter().filter(|quad| quad.is_sunless());
        indoors
            .map(|quad| area(quad) * quad.vertices().map(Vertex::shade).iter().sum::<u32>())
            .sum()
    };
    // Each corner is rounded to a whole quarter.
    assert!(shade(&coarse) > 0 && shade(&fine).abs_diff(shade(&coarse)) <= 4 * 49 / 2);
}

#[test]
fn a_lone_dark_corner_keeps_to_its_own_triangle() {
    let mut map = empty(at(5, 4, 5));
    fill(&mut map, at(0, 0, 0), at(4, 0, 4), "stone");
    fill(&mut map, at(2, 1, 2), at(2, 1, 2), "stone");
    let mesh = mesh_of(&map);
    let shaded = |quad: [Vertex; 4]| quad.map(|vertex| vertex.shade() > 0);
    let lone: Vec<_> =
        quads_of(&mesh).map(shaded).filter(|at| at.iter().filter(|&&is| is).count() == 1).collect();
    assert_eq!(lone.len(), 4);
    assert!(lone.iter().all(|shaded| !shaded[0] && !shaded[2]));
}

#[test]
fn a_checkerboard_chunk_is_meshed_whole() {
    let mut map = empty(IVec3::splat(32));
    let stone = cell(&map, "stone");
    let black = map.bounds().cells().filter(|cell| cell.element_sum() % 2 == 0);
    map.apply(&Edit::of_cells(black.map(|cell| (cell, stone)))).unwrap();
    assert_eq!(map.face_count(), 98_304);
    let mesh = mesh_of(&map);
    assert_eq!((mesh.quad_count(), gaps_and_volume(&mesh)), (98_304, (0, 6 * 8 * 16_384)));
}

#[test]
fn a_quad_has_the_bits_that_the_shader_reads() {
    assert_eq!(size_of::<Quad>(), 16);
    let normals: Vec<_> = FacePiece::all().iter().map(|piece| piece.normal).collect();
    assert_eq!(normals[..6], Face::ALL.map(Face::normal));

    let mut map = empty(IVec3::splat(32));
    fill(&mut map, at(3, 4, 5), at(9, 4, 7), "stone");
    let mesh = mesh_of(&map);
    let top = mesh.quads(Layer::Opaque).iter().find(|quad| quad.piece().normal == IVec3::Y);
    let (block, sunlit) = (u32::from(cell(&map, "stone").type_bits()), 60 << 2 | 60 << 18);
    let place = 3 | 5 << 5 | 4 << 10 | 6 << 15 | 2 << 20;
    assert_eq!(top, Some(&Quad([place, block | 2 << 16, sunlit, sunlit])));

    let light = 2 | 33 << 2 | 3 << 8 | 7 << 10;
    let [first, ..] = Quad([place | 1 << 30, block | 2 << 16, light << 16, 0]).vertices();
    assert_eq!((first.shade(), first.sun(), first.torch()), (11, 132, 28));
    let corner = at(3, 4, 5) + FacePiece::all()[2].corners[1] / 16 * at(7, 1, 3);
    assert_eq!(first.position(), corner.as_vec3());
}
