//! The crates and boats of `float` markers, each where it lies when a run starts.

use std::collections::hash_map::{Entry, HashMap};

use gltf_json::{Index, Node};

use super::container::Container;
use super::materials::Materials;
use super::part::Part;
use super::props;
use crate::format::ExportError;
use crate::light::Daylight;
use crate::water::{Float, FloatModel, Water};

/// Gives each float among `marker_nodes`, which are in the map's order, a child at its hull's middle.
pub fn add(
    glb: &mut Container,
    water: &Water,
    marker_nodes: &[Index<Node>],
    style: Materials,
) -> Result<(), ExportError> {
    let (map, mut meshes) = (water.map(), HashMap::new());
    let daylight = Daylight::at(map.time_of_day());
    for (marker, parent) in map.markers().zip(marker_nodes) {
        let Some(model) = FloatModel::of(marker) else { continue };
        if let Entry::Vacant(slot) = meshes.entry(model) {
            let name = if model == FloatModel::Boat { "boat" } else { "crate" }.to_owned();
            slot.insert(props::mesh(glb, name, &model.quads(), style, &daylight)?);
        }
        let hull = model.hull(marker);
        let offset = Float::at_rest(marker, hull, water).position - marker.position();
        let child = glb.root.push(Node {
            name: Some("hull".to_owned()),
            mesh: Some(meshes[&model]),
            translation: Some((marker.rotation().inverse() * offset).to_array()),
            ..Node::default()
        });
        Part::Float { size: hull.size().into(), density: hull.density() }.mark(glb, child, None)?;
        glb.root.nodes[parent.value()].children.get_or_insert_default().push(child);
    }
    Ok(())
}
