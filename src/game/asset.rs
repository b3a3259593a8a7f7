//! Makes [`Map`] a Bevy asset.

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AsyncReadExt, LoadContext, UntypedAssetId, VisitAssetDependencies};
use bevy::prelude::*;

use crate::format;
use crate::map::Map;

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Map>().register_asset_loader(MapLoader);
}

impl Asset for Map {}

impl VisitAssetDependencies for Map {
    fn visit_dependencies(&self, _visit: &mut impl FnMut(UntypedAssetId)) {}
}

impl TypePath for Map {
    fn type_path() -> &'static str {
        "voxpad::Map"
    }

    fn short_type_path() -> &'static str {
        "Map"
    }
}

#[derive(TypePath)]
struct MapLoader;

impl AssetLoader for MapLoader {
    type Asset = Map;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> Result<Map> {
        // A reader does not tell its length. One byte over the limit is enough to be refused.
        let mut bytes = Vec::new();
        AsyncReadExt::read_to_end(&mut reader.take(format::MAX_FILE_BYTES + 1), &mut bytes).await?;
        Ok(format::read(&bytes, &context.path().to_string())?)
    }

    fn extensions(&self) -> &[&str] {
        &[format::EXTENSION]
    }
}
