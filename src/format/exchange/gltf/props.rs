//! Props: a mesh for each kind, which a child of each of its markers shows, and the solid ones' boxes.

use std::collections::HashMap;

use glam::{Vec2, Vec3, Vec4};
use gltf_json::scene::UnitQuaternion;
use gltf_json::{Index, Mesh, Node};

use super::container::{Container, DrawnVertex};
use super::materials::{self, Materials};
use super::paint;
use crate::format::ExportError;
use crate::light::{CornerLight, Daylight};
use crate::map::{Map, Voxels};
use crate::mesh::{VoxelQuad, voxel_quads};

/// Gives each of `marker_nodes`, which are in the map's order, its prop.
pub fn add(
    glb: &mut Container,
    map: &Map,
    marker_nodes: &[Index<Node>],
    style: Materials,
) -> Result<(), ExportError> {
    let mut meshes = HashMap::new();
    let daylight = Daylight::at(map.time_of_day());
    for (marker, parent) in map.markers().zip(marker_nodes) {
        let Some(prop) = map.marker_set().prop_of(marker) else { continue };
        if !meshes.contains_key(marker.kind()) {
            let name = format!("{}_prop", marker.kind());
            meshes.insert(
                marker.kind(),
                mesh(glb, name, &voxel_quads(&prop.model), style, &daylight)?,
            );
        }
        let child = glb.root.push(Node {
            name: Some("prop".to_owned()),
            mesh: Some(meshes[marker.kind()]),
            translation: Some(prop.offset.to_array()),
            rotation: Some(UnitQuaternion(prop.rotation().to_array())),
            scale: Some([prop.scale; 3]),
            ..Node::default()
        });
        glb.root.nodes[parent.value()].children = Some(vec![child]);
    }
    Ok(())
}

/// Many markers share it, so it has the light of the open sky, and none from the sun's side.
pub fn mesh(
    glb: &mut Container,
    name: String,
    quads: &[VoxelQuad],
    style: Materials,
    daylight: &Daylight,
) -> Result<Index<Mesh>, ExportError> {
    let daylight = Daylight { towards_sun: Vec3::Y, ..*daylight };
    let glows = |quad: &VoxelQuad| quad.voxel[3] == Voxels::GLOWS;
    let style_of = |quad: &VoxelQuad| if glows(quad) { Materials::Baked } else { style };
    let corners = |quad: &VoxelQuad| {
        let (normal, glow) = (quad.face.normal().as_vec3(), f32::from(glows(quad)));
        let open = CornerLight { shade: 0, sun: 240, torch: 0, glow };
        let light = match style_of(quad) {
            Materials::Baked => open.color(normal, &daylight),
            Materials::Lit => Vec3::ONE,
        };
        let color = (paint::linear(quad.voxel) * light).extend(1.0).min(Vec4::ONE);
        quad.corners.map(|position| DrawnVertex { position, normal, uv: Vec2::ZERO, color })
    };
    let mut primitives = Vec::new();
    for style in [Materials::Baked, Materials::Lit] {
        let own = quads.iter().filter(|quad| style_of(quad) == style);
        let corners: Vec<_> = own.flat_map(corners).collect();
        if !corners.is_empty() {
            let material = materials::of_props(glb, style);
            primitives.push(glb.primitive(&corners, &quad_triangles(corners.len()), material)?);
        }
    }
    Ok(glb.mesh(name, primitives))
}

pub fn quad_triangles(corners: usize) -> Vec<[u32; 3]> {
    let firsts = (0..corners as u32).step_by(4);
    firsts.flat_map(|it| [[it, it + 1, it + 2], [it, it + 2, it + 3]]).collect()
}

/// Adds one unseen node with the boxes of all solid props, if there are any. Godot's importer makes
/// a static body of it.
pub fn add_collision(glb: &mut Container, map: &Map) -> Result<Option<Index<Node>>, ExportError> {
    /// Each digit is a corner, with a bit for each axis on which it is high.
    const SIDES: [u8; 24] =
        [1, 3, 7, 5, 0, 4, 6, 2, 2, 6, 7, 3, 0, 1, 5, 4, 4, 5, 7, 6, 0, 2, 3, 1];
    let corners = |ends: [Vec3; 2]| {
        SIDES
            .map(|bits| Vec3::from([0, 1, 2].map(|axis| ends[usize::from(bits >> axis & 1)][axis])))
    };
    let corners: Vec<_> =
        map.markers().filter_map(|it| map.prop_box(it)).flat_map(corners).collect();
    if corners.is_empty() {
        return Ok(None);
    }
    let (triangles, material) = (quad_triangles(corners.len()), materials::unseen(glb));
    let primitive = glb.bare_primitive(corners.into_iter(), &triangles, material)?;
    Ok(Some(glb.mesh_node("props-colonly".to_owned(), vec![primitive])))
}
