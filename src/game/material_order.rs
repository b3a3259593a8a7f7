//! Registers a material so that it reaches the GPU after the pictures that it names.
//!
//! Bevy leaves that order to chance. A material that comes first waits a frame, and whatever is
//! drawn with it blinks.

use std::hash::Hash;

use bevy::prelude::*;
use bevy::render::erased_render_asset::prepare_erased_assets;
use bevy::render::render_asset::prepare_assets;
use bevy::render::texture::GpuImage;
use bevy::render::{Render, RenderApp};

pub(super) fn plugin<M: Material<Data: PartialEq + Eq + Hash + Clone>>(app: &mut App) {
    app.add_plugins(MaterialPlugin::<M>::default());
    let between = (|| ())
        .after(prepare_assets::<GpuImage>)
        .before(prepare_erased_assets::<MeshMaterial3d<M>>);
    app.sub_app_mut(RenderApp).add_systems(Render, between);
}
