//! Changes to block types and custom tiles.

use std::sync::Arc;

use super::Effect;
use super::rename_record::settings_after;
use crate::art;
use crate::map::{BlockId, BlockType, BlockTypes, Edit, Map, MapError, Model, Rename};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypeChange {
    /// A new type, or a new name and definition for the type that it `replaces`.
    Put { replaces: Option<BlockId>, block: Box<BlockType> },
    /// Its blocks become `successor`s, or air.
    Remove { id: BlockId, successor: Option<BlockId> },
    /// The map's types with other tiles, and perhaps more types at the end.
    Tiles(Arc<BlockTypes>),
    /// Whether stairs and ramps make corners. Switching it on also gives built-in types that were
    /// stored before they had a model, such as grass and logs, that model.
    Joining(bool),
}

impl TypeChange {
    pub(super) fn effect(&self, map: &Map) -> Result<Effect, MapError> {
        let old = map.types();
        let edit = match self {
            Self::Put { replaces: None, block } => {
                let mut types = BlockTypes::clone(old);
                types.add(BlockType::clone(block))?;
                Edit::default().with_more_types(types)
            }
            Self::Put { replaces: Some(replaced), block } => {
                let list = old.iter().map(|(id, own)| if id == *replaced { block } else { own });
                let was = old.get(*replaced).map(BlockType::name).filter(|&it| it != block.name());
                let rename = was.map(|was| Rename::Block(was.into(), block.name().into()));
                swap_for(map.retyped(old.with_list(list.cloned())?, Some)?, rename)?
            }
            Self::Remove { id: removed, successor } => {
                let kept = old.iter().filter(|(id, _)| id != removed);
                let types = old.with_list(kept.map(|(_, block)| block.clone()))?;
                let renumbered = |id: BlockId| {
                    let id = if id == *removed { (*successor)? } else { id };
                    types.find(old.get(id)?.name())
                };
                let name = |id: Option<BlockId>| {
                    id.and_then(|id| old.get(id)).map_or("air", BlockType::name).into()
                };
                let rename = Rename::DeleteBlock(name(Some(*removed)), name(*successor));
                swap_for(map.retyped(types.clone(), renumbered)?, Some(rename))?
            }
            &Self::Joining(is_on) => {
                let renewed = |own: &BlockType| {
                    let is_due = is_on && own.model() == Model::Block;
                    art::as_builtin(own)
                        .filter(|it| is_due && !it.model().has_boxes())
                        .unwrap_or(own.clone())
                };
                let types = old.with_list(map.block_types().map(renewed))?.with_joining(is_on);
                Edit::of_map(map.retyped(types, Some)?)
            }
            Self::Tiles(types) if !types.extends(old) => return Err(MapError::UnrelatedTypes),
            Self::Tiles(types) => Edit::default().with_more_types(BlockTypes::clone(types)),
        };
        Ok(Effect::of(edit))
    }

    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Put { .. } => "block-type",
            Self::Remove { .. } => "delete-block-type",
            Self::Tiles(_) => "tiles",
            Self::Joining(_) => "joining",
        }
    }
}

fn swap_for(mut map: Map, rename: Option<Rename>) -> Result<Edit, MapError> {
    map.apply(&Edit::default().with_settings(settings_after(&map, rename.as_slice())?))?;
    Ok(Edit::of_map(map))
}

/// The built-in types that a map lacks. They join it one at a time, when the user picks them, so
/// that its file gains no line unasked and a deleted type stays deleted.
pub fn offered_blocks(types: &BlockTypes) -> Vec<BlockType> {
    art::builtin_blocks().into_iter().filter(|block| types.find(block.name()).is_none()).collect()
}

/// Gives a map with no block types the first built-in one, so that there is something to draw with.
pub fn supply_first_type(map: &mut Map) {
    if map.types().is_empty()
        && let Some(block) = art::builtin_blocks().into_iter().next()
    {
        map.add_block_type(block).expect("an empty list has room for a built-in type");
    }
}
