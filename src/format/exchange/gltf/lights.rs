//! The sun, the sky and the lamps, for an engine to make its own lights of.

use std::collections::BTreeMap;

use glam::{IVec3, Vec3};
use gltf_json::{Index, Node};
use serde::Serialize;

use super::container::Container;
use super::part::Part;
use crate::format::ExportError;
use crate::format::exchange::json::Xyz;
use crate::light::Daylight;
use crate::map::{Chunk, ChunkPos, Face, Map};

/// The blocks that shine in a cube of this side share a lamp, so that lava needs few.
const CLUSTER: i32 = 4;
/// Ample for a lamp's node in memory.
const LAMP_SCRATCH: usize = 2 * size_of::<Node>() + 64;
/// The least that one takes in the file.
const LAMP_BYTES: usize = 64;

#[derive(Serialize)]
pub struct DaylightData {
    towards_sun: Xyz<f32>,
    sun: [f32; 3],
    ambient: [f32; 3],
    zenith: [f32; 3],
    horizon: [f32; 3],
}

impl DaylightData {
    pub fn at(hours: f32) -> Self {
        let Daylight { towards_sun, sun, ambient, zenith, horizon, cloud: _ } = Daylight::at(hours);
        let [sun, ambient, zenith, horizon] = [sun, ambient, zenith, horizon].map(Into::into);
        Self { towards_sun: towards_sun.into(), sun, ambient, zenith, horizon }
    }
}

/// Adds a node for each lamp, if there are any.
pub fn add_lamps(glb: &mut Container, map: &Map) -> Result<Option<Index<Node>>, ExportError> {
    let mut nodes = Vec::new();
    for pos in map.used_chunks() {
        glb.buffer.check(nodes.len() * LAMP_BYTES)?;
        glb.buffer.check_room(nodes.len() * LAMP_SCRATCH)?;
        for (cell, light) in clusters(map, pos).values().filter_map(|cells| chief(cells)) {
            let node = glb.root.push(Node {
                name: Some(format!("lamp_{}", nodes.len())),
                translation: Some((cell.as_vec3() + 0.5).to_array()),
                ..Node::default()
            });
            nodes.push(Part::Lamp { light }.mark(glb, node, None)?);
        }
    }
    Ok(glb.group("lamps", nodes))
}

/// The cells that shine and are not buried, each with its light.
fn clusters(map: &Map, pos: ChunkPos) -> BTreeMap<[i32; 3], Vec<(IVec3, u8)>> {
    let (types, mut clusters) = (map.types(), BTreeMap::<_, Vec<_>>::new());
    let is_open = |cell| Face::ALL.iter().any(|it| !types.is_opaque(map.cell(cell + it.normal())));
    for run in map.chunk(pos).runs().into_iter().filter(|run| types.light_of(run.cell) > 0) {
        let cells = run.indices().map(|index| pos.origin() + Chunk::offset_of(index));
        for cell in cells.filter(|&cell: &IVec3| is_open(cell)) {
            let cluster = cell.div_euclid(IVec3::splat(CLUSTER)).to_array();
            clusters.entry(cluster).or_default().push((cell, types.light_of(run.cell)));
        }
    }
    clusters
}

/// The brightest, and of those the nearest to the middle of them all.
fn chief(cells: &[(IVec3, u8)]) -> Option<(IVec3, u8)> {
    let middle = cells.iter().map(|(cell, _)| cell.as_vec3()).sum::<Vec3>() / cells.len() as f32;
    let distance = |cell: IVec3| cell.as_vec3().distance(middle);
    cells.iter().copied().min_by(|a, b| b.1.cmp(&a.1).then(distance(a.0).total_cmp(&distance(b.0))))
}
