//! Makes [`Map`] and [`Project`] Bevy assets.

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AsyncReadExt, LoadContext, UntypedAssetId, VisitAssetDependencies};
use bevy::prelude::*;

use crate::format;
use crate::map::{Map, Project};

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Map>().register_asset_loader(MapLoader);
    app.init_asset::<Project>().register_asset_loader(ProjectLoader);
}

/// The two are the core's own types, which know nothing of Bevy's derives.
macro_rules! asset {
    ($name:ident) => {
        impl Asset for $name {}

        impl VisitAssetDependencies for $name {
            fn visit_dependencies(&self, _visit: &mut impl FnMut(UntypedAssetId)) {}
        }

        impl TypePath for $name {
            fn type_path() -> &'static str {
                concat!("voxpad::", stringify!($name))
            }

            fn short_type_path() -> &'static str {
                stringify!($name)
            }
        }
    };
}

asset!(Map);
asset!(Project);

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
        Ok(format::read(&read_all(reader).await?, &context.path().to_string())?)
    }

    fn extensions(&self) -> &[&str] {
        &[format::EXTENSION]
    }
}

#[derive(TypePath)]
struct ProjectLoader;

impl AssetLoader for ProjectLoader {
    type Asset = Project;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> Result<Project> {
        Ok(format::read_project(&read_all(reader).await?, &context.path().to_string())?)
    }

    fn extensions(&self) -> &[&str] {
        &["project.ron"]
    }
}

/// A reader does not tell its length. One byte over the limit is enough to be refused.
async fn read_all(reader: &mut dyn Reader) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    AsyncReadExt::read_to_end(&mut reader.take(format::MAX_FILE_BYTES + 1), &mut bytes).await?;
    Ok(bytes)
}
