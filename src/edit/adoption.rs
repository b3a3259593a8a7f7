//! Brings the block types and marker kinds that a piece uses into the map that it is put in.

use crate::art;
use crate::map::{
    BlockId, BlockType, BlockTypes, CustomTiles, Look, MapError, MarkerKind, Markers, Tile, Value,
};

/// The type in `types` for `block`, which is one of `from`. It is added if none is like it.
pub(crate) fn adopt_type(
    types: &mut BlockTypes,
    block: &BlockType,
    from: &BlockTypes,
) -> Result<BlockId, MapError> {
    // A built-in tree takes the map's own leaves, however the user has changed them.
    if let Some(id) = types.find(block.name()).filter(|_| art::as_builtin(block).is_some()) {
        return Ok(id);
    }
    let mut block = block.clone();
    if let Look::Tiles(mut names) = block.look().clone() {
        for name in names.iter_mut().filter(|name| CustomTiles::is_custom(name)) {
            let tile = from.tiles().get(name).ok_or_else(|| MapError::UnknownTile(name.clone()))?;
            *name = adopt_tile(types, name, tile)?;
        }
        block = block.with_look(Look::Tiles(names));
    }
    for name in numbered(block.name()) {
        let named = block.clone().with_name(name);
        match types.find(named.name()) {
            Some(id) if types.get(id) == Some(&named) => return Ok(id),
            Some(_) => {}
            None => return types.add(named),
        }
    }
    Err(MapError::TooManyBlockTypes)
}

fn adopt_tile(types: &mut BlockTypes, name: &str, tile: &Tile) -> Result<String, MapError> {
    let (sheet, place) = name.rsplit_once(':').unwrap_or((name, ""));
    let fits = |name: &String| types.tiles().get(name).is_none_or(|own| own == tile);
    let name = numbered(sheet).map(|sheet| format!("{sheet}:{place}")).find(fits);
    let name = name.ok_or(MapError::TooManyTiles)?;
    if types.tiles().get(&name).is_none() {
        types.put_tile(&name, tile.clone())?;
    }
    Ok(name)
}

/// Adds `kind`, or gives the kind of that name the properties and choices that it lacks.
pub(crate) fn adopt_kind(markers: &mut Markers, kind: &MarkerKind) -> Result<(), MapError> {
    let mut merged = markers.kind(&kind.name).unwrap_or(kind).clone();
    for property in &kind.properties {
        match merged.properties.iter_mut().find(|own| own.name == property.name) {
            Some(own) if matches!(own.default, Value::Choice(_)) => {
                let new = property.choices.iter().filter(|word| !own.choices.contains(word));
                let new: Vec<_> = new.cloned().collect();
                own.choices.extend(new);
            }
            Some(_) => {}
            None => merged.properties.push(property.clone()),
        }
    }
    if markers.kind(&kind.name) == Some(&merged) { Ok(()) } else { markers.put_kind(merged) }
}

/// `name`, then `name_2`, `name_3` and so on.
pub fn numbered(name: &str) -> impl Iterator<Item = String> {
    let stem = &name[..name.floor_char_boundary(BlockType::MAX_NAME_BYTES - 5)];
    std::iter::once(name.to_owned()).chain((2..9999).map(move |number| format!("{stem}_{number}")))
}
