//! Block types, and the list of them that a map carries.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use unicode_normalization::char::is_combining_mark;

use super::{BlockId, Cell, CellKinds, CustomTiles, Form, MapError, Model, Tile, limits};

/// How much of what is behind a block can be seen.
///
/// ```
/// fn blocks_sight(block: &voxpad::BlockType) -> bool {
///     block.transparency() == voxpad::Transparency::Opaque
/// }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Transparency {
    /// Nothing.
    #[default]
    Opaque,
    /// What shows through its holes, as with leaves.
    Cutout,
    /// Everything, tinted, as with glass and water.
    Translucent,
}

/// What is drawn on a block's faces.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    /// The name of a tile for each face, in the order of `Face::ALL`.
    Tiles([String; 6]),
    /// One sRGB colour with alpha.
    Color([u8; 4]),
}

/// A kind of block, such as `stone`.
///
/// ```no_run
/// # let map = voxpad::Map::load("assets/castle.voxpad.ron")?;
/// for block in map.block_types().filter(|block| block.has_tag("hazard")) {
///     println!("{} hurts, and shines at {}", block.name(), block.light());
/// }
/// # Ok::<(), voxpad::LoadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockType {
    name: String,
    look: Look,
    transparency: Transparency,
    light: u8,
    tags: Vec<String>,
    solid: bool,
    invisible: bool,
    slim: bool,
    model: Model,
}

impl BlockType {
    /// The name that identifies the type in its map.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How much can be seen through it.
    pub fn transparency(&self) -> Transparency {
        self.transparency
    }

    /// How brightly it shines, from 0 to 15.
    pub fn light(&self) -> u8 {
        self.light
    }

    /// Words for the game to act on, such as `hazard`.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.tags.iter().map(String::as_str)
    }

    /// Whether `tag` is among its tags.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags().any(|own| own == tag)
    }

    /// Whether bodies collide with it. Water and torches are not solid.
    pub fn is_solid(&self) -> bool {
        self.solid
    }

    /// Whether only the editor shows it, as with a wall at the edge of a level.
    pub fn is_invisible(&self) -> bool {
        self.invisible
    }
}

#[doc(hidden)]
impl BlockType {
    pub const MAX_LIGHT: u8 = limits::BLOCK_LIGHT;
    pub const MAX_NAME_BYTES: usize = limits::BLOCK_NAME_BYTES;
    pub const SLIM_INSET: f32 = 7.0 / 16.0;

    pub fn new(name: impl Into<String>, look: Look) -> Self {
        Self {
            name: name.into(),
            look,
            transparency: Transparency::Opaque,
            light: 0,
            tags: Vec::new(),
            solid: true,
            invisible: false,
            slim: false,
            model: Model::Block,
        }
    }

    pub fn can_be_named(name: &str) -> bool {
        name != "air" && is_plain_name(name)
    }

    pub fn with_transparency(self, transparency: Transparency) -> Self {
        Self { transparency, ..self }.consistent()
    }

    pub fn with_light(self, light: u8) -> Self {
        Self { light, ..self }
    }

    pub fn with_tags(self, tags: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { tags: tags.into_iter().map(Into::into).collect(), ..self }
    }

    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn with_solid(self, solid: bool) -> Self {
        Self { solid, ..self }
    }

    pub fn with_invisible(self, invisible: bool) -> Self {
        Self { invisible, ..self }.consistent()
    }

    pub fn with_slim(self, slim: bool) -> Self {
        Self { slim, ..self }.consistent()
    }

    /// A model with boxes of its own takes the place of being slim.
    pub fn with_model(self, model: Model) -> Self {
        Self { model, ..self }.consistent()
    }

    pub fn model(&self) -> Model {
        self.model
    }

    /// Whether it is a few sheets with nothing between them, as a torch or a flower is.
    pub fn is_sheets(&self) -> bool {
        self.slim || self.model == Model::Cross
    }

    pub fn look(&self) -> &Look {
        &self.look
    }

    /// Whether its four sides are drawn `SLIM_INSET` inside its cell, as for a torch or a flower.
    pub fn is_slim(&self) -> bool {
        self.slim
    }

    /// The custom tiles on its faces, with repeats.
    pub fn custom_tiles(&self) -> impl Iterator<Item = &str> {
        let names = if let Look::Tiles(names) = &self.look { &names[..] } else { &[] };
        names.iter().map(String::as_str).filter(|name| CustomTiles::is_custom(name))
    }

    /// A block that does not fill its cell for the eye must not hide its neighbours.
    fn consistent(self) -> Self {
        let slim = self.slim && !self.model.has_boxes();
        let transparency = match self.transparency {
            _ if self.invisible => Transparency::Translucent,
            Transparency::Opaque if slim => Transparency::Cutout,
            _ if self.model == Model::Cross => Transparency::Cutout,
            other => other,
        };
        Self { transparency, slim, ..self }
    }
}

/// Names stand bare in the rows of a file, between spaces, `*` and `/`.
pub(super) fn is_plain_name(name: &str) -> bool {
    (1..=BlockType::MAX_NAME_BYTES).contains(&name.len())
        && name.char_indices().all(|(at, c)| {
            c.is_alphanumeric() || "_-.:#".contains(c) || at > 0 && is_within_word(c)
        })
}

/// Whether some script spells words with `c`, though it cannot begin one: an accent or a tone mark,
/// the joiners of Persian and Sinhala, or the middle dot of Catalan and of Japanese.
pub fn is_within_word(c: char) -> bool {
    is_combining_mark(c) || matches!(c, '\u{200c}' | '\u{200d}' | '·' | '・')
}

/// A map's block types, in order, each with its own name, and the custom tiles for them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BlockTypes {
    list: Vec<BlockType>,
    ids: HashMap<String, BlockId>,
    tiles: Arc<CustomTiles>,
    tiles_in_use: BTreeSet<String>,
    is_joining: bool,
    kinds: CellKinds,
}

impl BlockTypes {
    /// Appends a type, or says what is wrong with it.
    pub fn add(&mut self, block: BlockType) -> Result<BlockId, MapError> {
        let name = &block.name;
        if !BlockType::can_be_named(name) {
            return Err(MapError::BadBlockName(block.name));
        }
        if self.ids.contains_key(name) {
            return Err(MapError::DuplicateBlockName(block.name));
        }
        if block.light > BlockType::MAX_LIGHT {
            return Err(MapError::TooBright { name: block.name, light: block.light });
        }
        let id = BlockId::from_index(self.list.len()).ok_or(MapError::TooManyBlockTypes)?;
        if let Some(tile) = block.custom_tiles().find(|tile| self.tiles.get(tile).is_none()) {
            return Err(MapError::UnknownTile(tile.to_owned()));
        }
        let unused = block.custom_tiles().filter(|&tile| !self.tiles_in_use.contains(tile));
        let unused: BTreeSet<_> = unused.map(str::to_owned).collect();
        if self.tiles_in_use.len() + unused.len() > CustomTiles::IN_USE_LIMIT {
            return Err(MapError::TooManyTilesInUse);
        }
        self.tiles_in_use.extend(unused);
        self.ids.insert(block.name.clone(), id);
        self.kinds.add(id, block.model, block.transparency == Transparency::Opaque);
        self.list.push(block);
        Ok(id)
    }

    /// The same tiles with another list of types.
    pub fn with_list(&self, list: impl IntoIterator<Item = BlockType>) -> Result<Self, MapError> {
        let mut types =
            Self { tiles: self.tiles.clone(), is_joining: self.is_joining, ..Self::default() };
        list.into_iter().try_for_each(|block| types.add(block).map(drop))?;
        Ok(types)
    }

    /// Whether stairs and ramps take corners from their neighbours. Maps from before they could do
    /// not, until their builder asks.
    pub fn is_joining(&self) -> bool {
        self.is_joining
    }

    pub fn with_joining(self, is_joining: bool) -> Self {
        Self { is_joining, ..self }
    }

    pub fn tiles(&self) -> &Arc<CustomTiles> {
        &self.tiles
    }

    /// The names of the custom tiles that some type has on a face, in order.
    pub fn tiles_in_use(&self) -> impl ExactSizeIterator<Item = &str> {
        self.tiles_in_use.iter().map(String::as_str)
    }

    /// Adds a custom tile, or gives the one with its name a new picture.
    pub fn put_tile(&mut self, name: impl Into<String>, tile: Tile) -> Result<(), MapError> {
        Arc::make_mut(&mut self.tiles).put(name.into(), tile)
    }

    pub fn drop_unused_tiles(&mut self) {
        Arc::make_mut(&mut self.tiles).retain(|name| self.tiles_in_use.contains(name));
    }

    /// Whether its list begins with all of `other`'s, so that `other`'s cells mean the same in it.
    pub fn extends(&self, other: &Self) -> bool {
        self.is_joining == other.is_joining && self.list.starts_with(&other.list)
    }

    /// The type with this id.
    pub fn get(&self, id: BlockId) -> Option<&BlockType> {
        self.list.get(id.index())
    }

    /// The id of the type with this name.
    pub fn find(&self, name: &str) -> Option<BlockId> {
        self.ids.get(name).copied()
    }

    /// The type of the block in `cell`.
    pub fn of(&self, cell: Cell) -> Option<&BlockType> {
        self.get(cell.block()?)
    }

    /// Every type, in order.
    pub fn iter(&self) -> impl Iterator<Item = (BlockId, &BlockType)> {
        (0..).map_while(BlockId::from_index).zip(&self.list)
    }

    /// The number of types.
    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    #[inline(always)]
    pub(crate) fn kinds(&self) -> &CellKinds {
        &self.kinds
    }

    #[inline]
    pub fn model_of(&self, cell: Cell) -> Model {
        self.of(cell).map_or(Model::Block, BlockType::model)
    }

    /// Whether `cell` is a block that fills its cell.
    #[inline]
    pub fn is_cube(&self, cell: Cell) -> bool {
        cell.is_cube() && !self.model_of(cell).has_boxes()
    }

    /// Whether `cell` is a block that does not.
    #[inline]
    pub fn is_shaped(&self, cell: Cell) -> bool {
        cell.is_shaped() || self.model_of(cell).has_boxes()
    }

    /// `cell` in what its own model can keep of `form`.
    pub fn fitted(&self, cell: Cell, form: Form) -> Cell {
        cell.with_form(self.model_of(cell).fitted(form))
    }

    /// Whether `cell` hides all that is behind it: a whole cube of an opaque type.
    #[inline]
    pub fn is_opaque(&self, cell: Cell) -> bool {
        self.is_cube(cell) && self.is_opaque_type(cell)
    }

    /// Whether `cell` is of an opaque type, whatever its shape.
    #[inline]
    pub fn is_opaque_type(&self, cell: Cell) -> bool {
        self.of(cell).is_some_and(|block| block.transparency == Transparency::Opaque)
    }

    /// Whether `cell` holds a block that bodies pass through.
    #[inline]
    pub fn is_passable(&self, cell: Cell) -> bool {
        self.of(cell).is_some_and(|block| !block.solid)
    }

    /// Whether `cell` is a cube whose sides are bare while it is covered.
    #[inline]
    pub fn is_turf(&self, cell: Cell) -> bool {
        self.model_of(cell) == Model::Turf && cell.form() == Form::CUBE
    }

    /// How brightly `cell` shines.
    #[inline]
    pub fn light_of(&self, cell: Cell) -> u8 {
        self.of(cell).map_or(0, BlockType::light)
    }
}
