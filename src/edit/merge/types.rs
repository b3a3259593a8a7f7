//! Merges block types and custom tiles.

use super::conflict::Subject;
use super::referee::{Referee, Sides, merged_set, opaque, shown};
use crate::map::{BlockId, BlockType, BlockTypes, Map, MapError};
use crate::text::text;

pub struct MergedTypes {
    /// Ours in their places, and then theirs.
    pub all: BlockTypes,
    /// Those among them that a side has deleted. One stays if the other side has built with it.
    pub deleted: Vec<BlockId>,
}

pub fn merged_types(
    referee: &mut Referee,
    sides: Sides<&BlockTypes>,
) -> Result<MergedTypes, MapError> {
    let [_, ours, theirs] = sides;
    let lists = sides.map(|it| it.iter().map(|(_, block)| (block.name(), block.clone())).collect());
    let kept =
        referee.keyed(lists, |name, _| text!("merge-block", name = *name).into(), merged_type);
    let tiles = sides.map(|it| it.tiles().iter().collect());
    let tiles =
        referee.keyed(tiles, |name, _| text!("merge-tile", name = *name).into(), Referee::whole);

    let is_joining =
        referee.pick(sides.map(BlockTypes::is_joining), || text!("merge-joining"), shown);
    let (mut all, mut deleted) = (BlockTypes::default().with_joining(is_joining), Vec::new());
    tiles.into_iter().try_for_each(|(name, tile)| all.put_tile(name, tile.clone()))?;
    let only_theirs = theirs.iter().filter(|(_, block)| ours.find(block.name()).is_none());
    for (_, own) in ours.iter().chain(only_theirs) {
        let merged = kept.iter().find(|(name, _)| *name == own.name()).map(|(_, block)| block);
        let block = merged.unwrap_or(own).clone();
        for name in block.custom_tiles() {
            let known = [&all, ours, theirs].into_iter().find_map(|it| it.tiles().get(name));
            known.cloned().into_iter().try_for_each(|tile| all.put_tile(name, tile))?;
        }
        let id = all.add(block)?;
        deleted.extend(merged.is_none().then_some(id));
    }
    Ok(MergedTypes { all, deleted })
}

/// `map` without those of the `deleted` types that no cell and no prefab has.
pub fn without_unused(map: Map, deleted: &[BlockId]) -> Result<Map, MapError> {
    if deleted.is_empty() {
        return Ok(map);
    }
    let (old, mut is_used) = (map.types(), vec![false; map.types().len() + 1]);
    for cell in map.used_chunks().flat_map(|pos| map.chunk(pos).cells_and_index_mask().0) {
        is_used[usize::from(cell.type_bits())] = true;
    }
    let in_prefabs = map.settings().prefabs.iter().flat_map(|(_, it)| it.blocks().values());
    in_prefabs
        .filter_map(|block| old.find(&block.name))
        .for_each(|id| is_used[id.index() + 1] = true);
    let kept = old.iter().filter(|(id, _)| is_used[id.index() + 1] || !deleted.contains(id));
    let types = old.with_list(kept.map(|(_, block)| block.clone()))?;
    map.retyped(types.clone(), |id| types.find(old.get(id)?.name()))
}

fn merged_type(referee: &mut Referee, subject: Subject, sides: Sides<&BlockType>) -> BlockType {
    let part = |words| || subject.part(words);
    let tags = sides.map(|it| it.tags().collect::<Vec<_>>());
    let tags = match referee.verdict(&tags) {
        None if referee.has_base() => merged_set(tags.each_ref().map(Vec::as_slice)),
        _ => referee.pick(tags, part(text!("merge-tags")), |it| shown(&format!("{it:?}"))),
    };
    // These four limit one another, so they go together.
    let form = |it: &BlockType| (it.transparency(), it.is_invisible(), it.model(), it.is_slim());
    let (transparency, is_invisible, model, is_slim) =
        referee.pick(sides.map(form), part(text!("merge-model")), opaque);
    let look = referee.pick(sides.map(BlockType::look), part(text!("merge-look")), opaque);
    BlockType::new(sides[1].name(), look.clone())
        .with_transparency(transparency)
        .with_invisible(is_invisible)
        .with_model(model)
        .with_slim(is_slim)
        .with_tags(tags)
        .with_light(referee.pick(sides.map(BlockType::light), part(text!("merge-light")), shown))
        .with_solid(referee.pick(sides.map(BlockType::is_solid), part(text!("merge-solid")), shown))
}
