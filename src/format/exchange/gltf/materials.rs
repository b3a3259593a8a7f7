//! A material for each tile. Each has a texture of its own, so merged quads repeat it and nothing
//! bleeds. Baked ones are unlit, since the vertices hold the light.

use std::collections::BTreeMap;

use gltf_json::extensions::material as extension;
use gltf_json::image::MimeType;
use gltf_json::material::{AlphaMode, PbrBaseColorFactor, PbrMetallicRoughness, StrengthFactor};
use gltf_json::texture::{Info, MagFilter, MinFilter, Sampler};
use gltf_json::validation::Checked::Valid;
use gltf_json::{Image, Index, Material, Texture};
use serde::Serialize;

use super::container::Container;
use crate::art;
use crate::format::ExportError;
use crate::format::exchange::picture;
use crate::map::BlockTypes;
use crate::mesh::Layer;

const UNLIT: &str = "KHR_materials_unlit";

/// Where the light on a level comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Materials {
    /// The vertices hold the editor's light, and an engine's lights change nothing.
    #[default]
    Baked,
    /// An engine's lights fall on it. The vertices hold only the shade in corners.
    Lit,
}

/// Makes each material and texture when it is first needed.
pub struct GlbMaterials<'a> {
    types: &'a BlockTypes,
    materials: BTreeMap<(usize, Option<&'a str>, Materials), Index<Material>>,
    textures: BTreeMap<&'a str, Index<Texture>>,
}

impl<'a> GlbMaterials<'a> {
    pub fn new(types: &'a BlockTypes) -> Self {
        Self { types, materials: BTreeMap::new(), textures: BTreeMap::new() }
    }

    /// With no tile, the one that all plain colours share.
    pub fn get(
        &mut self,
        glb: &mut Container,
        layer: Layer,
        tile: Option<&'a str>,
        style: Materials,
    ) -> Result<Index<Material>, ExportError> {
        if let Some(&material) = self.materials.get(&(layer as usize, tile, style)) {
            return Ok(material);
        }
        let (mode, suffix) = match layer {
            Layer::Opaque => (AlphaMode::Opaque, ""),
            Layer::Cutout => (AlphaMode::Mask, "_cutout"),
            Layer::Translucent => (AlphaMode::Blend, "_translucent"),
        };
        let mut material = matte(glb, format!("{}{suffix}", tile.unwrap_or("plain")), mode, style);
        // Leaves hide the sides between them, so their holes show the far side from within.
        material.double_sided = layer == Layer::Cutout;
        if let Some(index) = tile.map(|tile| self.texture(glb, tile)).transpose()?.flatten() {
            let texture = Info { index, tex_coord: 0, extensions: None, extras: None };
            material.pbr_metallic_roughness.base_color_texture = Some(texture);
        }
        let material = glb.root.push(material);
        self.materials.insert((layer as usize, tile, style), material);
        Ok(material)
    }

    /// `None` for a tile that this version does not have.
    fn texture(
        &mut self,
        glb: &mut Container,
        tile: &'a str,
    ) -> Result<Option<Index<Texture>>, ExportError> {
        if let Some(&texture) = self.textures.get(tile) {
            return Ok(Some(texture));
        }
        let Some(pixels) = art::tile_picture(self.types, tile) else { return Ok(None) };
        let view = glb.view(picture::encode(&pixels)?.into_iter().map(|byte| [byte]), None)?;
        // Importers make files of the pictures, and `:` cannot stand in a file's name.
        let name = Some(tile.replace(|c: char| !c.is_alphanumeric(), "_"));
        let source = glb.root.push(Image {
            buffer_view: Some(view),
            mime_type: Some(MimeType("image/png".to_owned())),
            name: name.clone(),
            uri: None,
            extensions: None,
            extras: None,
        });
        if glb.root.samplers.is_empty() {
            // Some importers take crispness from the filter for far away, so both are nearest.
            glb.root.push(Sampler {
                mag_filter: Some(Valid(MagFilter::Nearest)),
                min_filter: Some(Valid(MinFilter::NearestMipmapLinear)),
                ..Sampler::default()
            });
        }
        let sampler = Some(Index::new(0));
        let texture =
            glb.root.push(Texture { name, sampler, source, extensions: None, extras: None });
        self.textures.insert(tile, texture);
        Ok(Some(texture))
    }
}

/// Adds a material with no texture, unless the file has it already.
fn shared(glb: &mut Container, material: Material) -> Index<Material> {
    let is_same = |other: &Material| {
        other.name == material.name
            && other.extensions.is_some() == material.extensions.is_some()
            && other.pbr_metallic_roughness.base_color_texture.is_none()
    };
    match glb.root.materials.iter().position(is_same) {
        Some(index) => Index::new(index as u32),
        None => glb.root.push(material),
    }
}

pub fn of_props(glb: &mut Container, style: Materials) -> Index<Material> {
    let material = matte(glb, "props".to_owned(), AlphaMode::Opaque, style);
    shared(glb, material)
}

pub fn of_sea(glb: &mut Container, style: Materials) -> Index<Material> {
    let material = matte(glb, "sea".to_owned(), AlphaMode::Blend, style);
    glb.root.push(Material { double_sided: true, ..material })
}

/// A material whose every pixel is cut out, so that it neither shows nor hides anything.
pub fn unseen(glb: &mut Container) -> Index<Material> {
    let mut material = matte(glb, "unseen".to_owned(), AlphaMode::Mask, Materials::Baked);
    material.pbr_metallic_roughness.base_color_factor = PbrBaseColorFactor([1.0, 1.0, 1.0, 0.0]);
    shared(glb, material)
}

fn matte(glb: &mut Container, name: String, mode: AlphaMode, style: Materials) -> Material {
    let is_unlit = style == Materials::Baked;
    if is_unlit {
        glb.root.extensions_used = vec![UNLIT.to_owned()];
    }
    #[allow(clippy::needless_update, reason = "a game may turn on more of gltf-json's extensions")]
    let extensions = extension::Material { unlit: Some(extension::Unlit {}), ..Default::default() };
    Material {
        name: Some(name),
        alpha_mode: Valid(mode),
        pbr_metallic_roughness: PbrMetallicRoughness {
            metallic_factor: StrengthFactor(0.0),
            ..PbrMetallicRoughness::default()
        },
        extensions: is_unlit.then_some(extensions),
        ..Material::default()
    }
}
