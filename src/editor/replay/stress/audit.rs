//! Compares the settled app with what is worked out afresh from its map.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::editor::state::{Maps, OpenMap, OpenSheet, Playing};
use crate::game::{DrawnChunks, ShownMeshes};
use crate::light::Lighting;
use crate::map::{ChunkPos, Map, MapBuilder, MapError};
use crate::mesh::{Mesher, Quad};
use crate::store::SaveStatus;

/// The quads of every chunk, copied before the renderer takes them away.
#[derive(Resource, Default)]
pub struct Uploads(HashMap<ChunkPos, Vec<Quad>>);

pub fn note_uploads(shown: Single<&ShownMeshes, With<DrawnChunks>>, mut uploads: ResMut<Uploads>) {
    let mut known = std::mem::take(&mut uploads.0);
    uploads.0.extend(shown.waiting_quads().map(|(pos, quads)| {
        (pos, known.remove(&pos).filter(|_| quads.is_empty()).unwrap_or(quads))
    }));
}

pub fn require(holds: bool, otherwise: &str) -> Result<(), String> {
    holds.then_some(()).ok_or_else(|| otherwise.to_owned())
}

/// Call it with no finger down, once the app has settled and saved.
pub fn run(world: &mut World) -> Result<(), String> {
    let mut all_drawn = world.query::<&DrawnChunks>();
    let drawn = all_drawn.single(world).map_err(|error| error.to_string())?;
    let open = world.resource::<OpenMap>();
    let (session, shown) = (open.session(), open.workspace().shown());

    require(!open.router.is_touched(), "a finger that has lifted still counts")?;
    let may_preview = world.resource::<OpenSheet>().0.is_some() || session.question().is_some();
    let previews = session.draft_result().is_some() || shown != session.map();
    require(session.drag_preview().is_none(), "a finger's preview is left")?;
    require(may_preview || !previews, "a preview is left")?;

    recounted(session.map())?;
    // In a run, gates and movers are drawn apart.
    let fixed = world.get_resource::<Playing>().map_or(shown, |run| &run.level.parted().fixed);
    compare_drawing(&recounted(fixed)?, drawn, world.resource())?;

    require(open.status == SaveStatus::Saved, &format!("the status is {:?}", open.status))?;
    let key = open.key.as_ref().ok_or("the map is not one of the library's")?;
    let saved = world.resource::<Maps>().0.load(key).map_err(|error| error.to_string())?;
    require(saved == *session.map(), "the saved map differs")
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
    let (mut mesher, mut parts) = (Mesher::default(), uploads.0.clone());
    for pos in map.chunk_positions() {
        let (rebuilt, _) = mesher.mesh(map, &lighting, pos).into_parts();
        if parts.remove(&pos).unwrap_or_default() != rebuilt {
            return Err(format!("the mesh of {pos:?} differs from a rebuild"));
        }
    }
    require(parts.is_empty(), "a mesh is left outside the map")
}
