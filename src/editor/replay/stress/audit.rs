//! Compares the settled app with what is worked out afresh from its map.

use std::collections::HashMap;

use bevy::mesh::VertexAttributeValues;
use bevy::prelude::*;

use crate::editor::state::{Maps, OpenMap, OpenSheet};
use crate::game::DrawnChunks;
use crate::light::Lighting;
use crate::map::{Map, MapBuilder, MapError};
use crate::mesh::{Layer, Mesher};
use crate::store::SaveStatus;

/// The packed vertices of every mesh, copied before the renderer takes them away.
#[derive(Resource, Default)]
pub struct Uploads(HashMap<AssetId<Mesh>, Vec<[u32; 2]>>);

pub fn note_uploads(meshes: Res<Assets<Mesh>>, mut uploads: ResMut<Uploads>) {
    uploads.0.retain(|&id, _| meshes.contains(id));
    for (id, mesh) in meshes.iter() {
        for (_, values) in mesh.try_attributes().into_iter().flatten() {
            if let VertexAttributeValues::Uint32x2(vertices) = values {
                uploads.0.insert(id, vertices.clone());
            }
        }
    }
}

pub fn require(holds: bool, otherwise: &str) -> Result<(), String> {
    holds.then_some(()).ok_or_else(|| otherwise.to_owned())
}

/// Call it with no finger down, once the app has settled and saved.
pub fn run(world: &mut World) -> Result<(), String> {
    let mut all_drawn = world.query::<&DrawnChunks>();
    let drawn = all_drawn.single(world).map_err(|error| error.to_string())?;
    let open = world.resource::<OpenMap>();
    let (controller, shown) = (&open.controller, open.controller.bench().previewed());

    require(!controller.is_touched(), "a finger that has lifted still counts")?;
    let may_preview = world.resource::<OpenSheet>().0.is_some() || controller.question().is_some();
    let previews = controller.draft_result().is_some() || shown != controller.map();
    require(controller.preview().is_none(), "a finger's preview is left")?;
    require(may_preview || !previews, "a preview is left")?;

    recounted(controller.map())?;
    compare_drawing(&recounted(shown)?, drawn, world.resource())?;

    require(open.status == SaveStatus::Saved, &format!("the status is {:?}", open.status))?;
    let key = open.key.as_ref().ok_or("the map is not one of the library's")?;
    let saved = world.resource::<Maps>().0.load(key).map_err(|error| error.to_string())?;
    require(saved == *controller.map(), "the saved map differs")
}

/// The blocks of `map` in a new one, provided that they count the same there.
fn recounted(map: &Map) -> Result<Map, String> {
    let copy = || -> Result<Map, MapError> {
        let mut builder = MapBuilder::new(map.bounds(), (**map.types()).clone())?;
        for position in map.bounds().cells() {
            builder.fill_row(position, 1, map.cell(position))?;
        }
        Ok(builder.finish())
    };
    let fresh = copy().map_err(|error| error.to_string())?;
    let counts = |map: &Map| {
        let by_chunk: Vec<_> = map.chunk_positions().map(|pos| map.chunk_face_count(pos)).collect();
        (map.block_count(), map.face_count(), by_chunk)
    };
    require(counts(map) == counts(&fresh), "the counts differ from a recount").map(|()| fresh)
}

fn compare_drawing(map: &Map, drawn: &DrawnChunks, uploads: &Uploads) -> Result<(), String> {
    let (lighting, light) = (Lighting::new(map), drawn.light().ok_or("there is no light")?);
    if let Some(cell) = map.bounds().cells().find(|&cell| light.at(cell) != lighting.at(cell)) {
        return Err(format!("the light at {cell} differs from a relight"));
    }
    let (mut mesher, mut parts) = (Mesher::default(), drawn.meshes());
    for pos in map.chunk_positions() {
        let mesh = mesher.mesh(map, &lighting, pos);
        for layer in Layer::ALL {
            let rebuilt = mesh.quads(layer).as_flattened().iter().map(|vertex| &vertex.0);
            let uploaded = parts.remove(&(pos, layer)).and_then(|id| uploads.0.get(&id));
            if !uploaded.into_iter().flatten().eq(rebuilt) {
                return Err(format!("the {layer:?} mesh of {pos:?} differs from a rebuild"));
            }
        }
    }
    require(parts.is_empty(), "a mesh is left outside the map")
}
