//! The sea at rest as a flat sheet, with the height of its bed for an engine to make waves over.

use glam::{IVec2, Vec2, Vec3};
use gltf_json::{Index, Node};

use super::container::{Container, DrawnVertex};
use super::materials::{self, Materials};
use super::part::Part;
use super::props::quad_triangles;
use crate::format::ExportError;
use crate::light::{CornerLight, Daylight};
use crate::water::Water;

/// In linear RGB.
const COLOR: Vec3 = Vec3::new(0.03, 0.30, 0.45);
const ALPHA: f32 = 0.75;
/// Keeps the sheet out of the plane of the tops of slabs and cubes.
const SINK: f32 = 1.0 / 64.0;

/// Adds the node, if the map has a sea. It has no mesh if no column is flooded.
pub fn add(
    glb: &mut Container,
    water: &Water,
    style: Materials,
) -> Result<Option<Index<Node>>, ExportError> {
    let Some(swell) = water.swell() else { return Ok(None) };
    let (bounds, level) = (water.map().bounds(), swell.level());
    let daylight = Daylight::at(water.map().time_of_day());
    let open = CornerLight { shade: 0, sun: 240, torch: 0, glow: 0.0 };
    let light = if style == Materials::Baked { open.color(Vec3::Y, &daylight) } else { Vec3::ONE };
    let color = (COLOR * light).extend(ALPHA);
    // All land that no wave reaches counts as one height, which keeps the runs long.
    let dry = (level + swell.reach()).ceil() as i32;
    let (mut beds, mut corners) = (Vec::new(), Vec::new());
    for z in bounds.min().z..bounds.end().z {
        let bed = |x| water.bed_at(IVec2::new(x, z)).map_or(dry, |bed| bed.min(dry));
        let row: Vec<_> = (bounds.min().x..bounds.end().x).map(|x| (x, bed(x))).collect();
        beds.extend(row.chunk_by(|a, b| a.1 == b.1).flat_map(|run| [run.len() as i32, run[0].1]));
        let is_wet = |&(_, bed): &(i32, i32)| (bed as f32) < level;
        for run in row.chunk_by(|a, b| is_wet(a) == is_wet(b)).filter(|run| is_wet(&run[0])) {
            let (west, east) = (run[0].0, run[0].0 + run.len() as i32);
            corners.extend([(west, z), (west, z + 1), (east, z + 1), (east, z)].map(|(x, z)| {
                let position = Vec3::new(x as f32, level - SINK, z as f32);
                DrawnVertex { position, normal: Vec3::Y, uv: Vec2::ZERO, color }
            }));
        }
        glb.buffer.check_room(2 * size_of_val(&*corners))?;
    }
    let name = "sea".to_owned();
    let node = if corners.is_empty() {
        glb.root.push(Node { name: Some(name), ..Node::default() })
    } else {
        let material = materials::of_sea(glb, style);
        let primitive = glb.primitive(&corners, &quad_triangles(corners.len()), material)?;
        glb.mesh_node(name, vec![primitive])
    };
    Part::Sea { beds }.mark(glb, node, None).map(Some)
}
