//! Keeps a map's materials in step with its block types, its light and the cutaway.
//!
//! A mesh holds type numbers, and outlives the list that gave them. So each numbering that is still on
//! screen has a table of its own, whose rows follow the map's present types by name.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::material::{ChunkMaterial, SharedTextures, Style};
use super::textures::{self, TileSet};
use crate::map::{BlockType, BlockTypes};
use crate::mesh::Layer;
use crate::workers::{Job, Waker};

/// What meshes are drawn with, for each layer.
pub(super) type LayerMaterials = [Handle<ChunkMaterial>; 3];

#[derive(SystemParam)]
pub(super) struct LookAssets<'w> {
    shared: Res<'w, SharedTextures>,
    images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<ChunkMaterial>>,
}

/// The materials of one map.
pub(super) struct Looks {
    types: Arc<BlockTypes>,
    style: Style,
    /// The types that the game draws itself.
    pub hidden: Vec<String>,
    custom: TileSet,
    custom_array: Handle<Image>,
    /// Types that wait for their tiles.
    next: Option<(Arc<BlockTypes>, Job<Image>)>,
    /// The newest is last.
    numberings: Vec<Numbering>,
}

struct Numbering {
    rows: Vec<BlockType>,
    hidden: Vec<String>,
    materials: LayerMaterials,
}

impl Numbering {
    fn fits(&self, types: &BlockTypes) -> bool {
        self.rows.iter().zip(types.iter()).all(|(row, (_, block))| row.name() == block.name())
    }

    fn is_in_use(&self) -> bool {
        let is_shared = |handle: &Handle<_>| match handle {
            Handle::Strong(handle) => Arc::strong_count(handle) > 1,
            Handle::Uuid(..) => true,
        };
        self.materials.iter().any(is_shared)
    }
}

impl LookAssets<'_> {
    fn change(&mut self, numbering: &Numbering, change: impl Fn(&mut ChunkMaterial)) {
        for handle in &numbering.materials {
            if let Some(mut material) = self.materials.get_mut(handle) {
                change(&mut material);
            }
        }
    }

    fn retable(&mut self, numbering: &Numbering, custom: &TileSet, array: &Handle<Image>) {
        let is_hidden = |row: &BlockType| numbering.hidden.iter().any(|name| name == row.name());
        let row =
            |row: &BlockType| row.clone().with_invisible(row.is_invisible() || is_hidden(row));
        let rows: Vec<_> = numbering.rows.iter().map(row).collect();
        let table = self.images.add(textures::type_table(&rows, custom));
        self.change(numbering, |material| {
            (material.types, material.custom_tiles) = (table.clone(), array.clone());
            material.custom_side = custom.side();
        });
    }
}

impl Looks {
    pub fn new(style: Style, hidden: Vec<String>, assets: &LookAssets) -> Self {
        Self {
            types: Arc::default(),
            style,
            hidden,
            custom: TileSet::default(),
            custom_array: assets.shared.tiles.clone(),
            next: None,
            numberings: Vec::new(),
        }
    }

    pub fn restyle(&mut self, style: Style, assets: &mut LookAssets) {
        if std::mem::replace(&mut self.style, style) != style {
            for numbering in &self.numberings {
                assets.change(numbering, |material| material.style = style);
            }
        }
    }

    /// Call once a frame. False while a worker prepares custom tiles: new meshes are to wait.
    pub fn follow(
        &mut self,
        types: &Arc<BlockTypes>,
        waker: &Waker,
        assets: &mut LookAssets,
    ) -> bool {
        if let Some((waiting, job)) = &mut self.next {
            let Some(array) = job.poll() else { return false };
            let (waiting, array) = (waiting.clone(), assets.images.add(array));
            self.next = None;
            self.adopt(waiting, Some(array), assets);
        }
        if !Arc::ptr_eq(&self.types, types) {
            let custom = TileSet::used_by(types);
            if custom == self.custom {
                self.adopt(types.clone(), None, assets);
            } else if custom.is_empty() {
                self.adopt(types.clone(), Some(assets.shared.tiles.clone()), assets);
            } else {
                self.next = Some((types.clone(), Job::spawn(waker, move || custom.to_array())));
            }
        }
        if let Some(newest) = self.numberings.pop() {
            self.numberings.retain(Numbering::is_in_use);
            self.numberings.push(newest);
        }
        self.next.is_none()
    }

    /// Whether the materials show these types.
    pub fn is_settled(&self, types: &Arc<BlockTypes>) -> bool {
        self.next.is_none() && (Arc::ptr_eq(&self.types, types) || self.types == *types)
    }

    /// The materials for meshes that were made with the types `meshed`.
    pub fn materials_for(
        &mut self,
        meshed: &BlockTypes,
        assets: &mut LookAssets,
    ) -> LayerMaterials {
        let fitting = self.numberings.iter().rposition(|numbering| numbering.fits(meshed));
        let mut numbering = match fitting {
            Some(at) => self.numberings.remove(at),
            None => self.empty_numbering(assets),
        };
        if meshed.len() > numbering.rows.len() {
            let added = meshed.iter().skip(numbering.rows.len());
            numbering.rows.extend(added.map(|(_, block)| present(&self.types, block).clone()));
            assets.retable(&numbering, &self.custom, &self.custom_array);
        }
        let layers = numbering.materials.clone();
        self.numberings.push(numbering);
        layers
    }

    fn empty_numbering(&self, assets: &mut LookAssets) -> Numbering {
        let materials = Layer::ALL.map(|layer| {
            assets.materials.add(ChunkMaterial {
                tiles: assets.shared.tiles.clone(),
                types: Handle::default(),
                custom_tiles: self.custom_array.clone(),
                pieces: assets.shared.pieces.clone(),
                custom_side: self.custom.side(),
                layer,
                style: self.style,
            })
        });
        Numbering { rows: Vec::new(), hidden: self.hidden.clone(), materials }
    }

    /// `array` holds the custom tiles of `types`, if those differ from the last ones.
    fn adopt(
        &mut self,
        types: Arc<BlockTypes>,
        array: Option<Handle<Image>>,
        assets: &mut LookAssets,
    ) {
        let has_new_tiles = array.is_some();
        if let Some(array) = array {
            (self.custom, self.custom_array) = (TileSet::used_by(&types), array);
        }
        for numbering in &mut self.numberings {
            if has_new_tiles || numbering.rows.iter().any(|row| present(&types, row) != row) {
                numbering.rows =
                    numbering.rows.iter().map(|row| present(&types, row).clone()).collect();
                assets.retable(numbering, &self.custom, &self.custom_array);
            }
        }
        self.types = types;
    }
}

/// What `block` has become in `types`; itself, if it is gone.
fn present<'a>(types: &'a BlockTypes, block: &'a BlockType) -> &'a BlockType {
    types.find(block.name()).and_then(|id| types.get(id)).unwrap_or(block)
}
