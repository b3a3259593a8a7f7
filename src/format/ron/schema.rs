//! What a file of format 1 holds. These types follow the file, never the map in memory.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, Visitor};

use crate::map::{BlockId, Face, MapError};

/// The name of an empty cell.
pub const AIR: &str = "air";

#[derive(Deserialize)]
#[serde(rename = "Map", deny_unknown_fields)]
pub struct MapFile<'a> {
    /// Its value is checked before parsing.
    #[serde(rename = "version")]
    _version: u32,
    pub origin: Option<[i32; 3]>,
    pub size: [i32; 3],
    pub time_of_day: Option<String>,
    #[serde(default)]
    pub blocks: Blocks,
    #[serde(default, borrow)]
    pub rows: Vec<Row<'a>>,
}

/// Block types by name. A list, because a map type would lose their order and hide duplicates.
#[derive(Default)]
pub struct Blocks(pub Vec<(String, Block)>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Block {
    pub tiles: Option<Tiles>,
    pub color: Option<String>,
    pub transparency: Option<Transparency>,
    pub light: Option<u8>,
    pub tags: Option<Vec<String>>,
}

#[derive(Clone, Copy, Deserialize)]
pub enum Transparency {
    Opaque,
    Cutout,
    Translucent,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tiles {
    all: Option<String>,
    sides: Option<String>,
    east: Option<String>,
    west: Option<String>,
    up: Option<String>,
    down: Option<String>,
    south: Option<String>,
    north: Option<String>,
}

impl Tiles {
    /// Each field that is present, with its tile.
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let Self { all, sides, east, west, up, down, south, north } = self;
        let faces = Face::ALL.map(face_field).into_iter().zip([east, west, up, down, south, north]);
        [("all", all), ("sides", sides)]
            .into_iter()
            .chain(faces)
            .filter_map(|(field, tile)| Some((field, tile.as_deref()?)))
    }

    /// The tile on `face`: the narrowest field wins.
    pub fn on(&self, face: Face) -> Option<&str> {
        let own = self.fields().find(|&(field, _)| field == face_field(face));
        let side = self.sides.as_deref().filter(|_| !matches!(face, Face::Up | Face::Down));
        own.map(|(_, tile)| tile).or(side).or(self.all.as_deref())
    }
}

/// The field of `Tiles` for one face.
pub fn face_field(face: Face) -> &'static str {
    match face {
        Face::East => "east",
        Face::West => "west",
        Face::Up => "up",
        Face::Down => "down",
        Face::South => "south",
        Face::North => "north",
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row<'a> {
    pub y: i32,
    pub z: i32,
    pub x: i32,
    #[serde(borrow)]
    pub cells: Cow<'a, str>,
}

impl<'de> Deserialize<'de> for Blocks {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Blocks {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("block types by name")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some(name) = entries.next_key()? {
            // Here and not later, since a type takes far more room in memory than in the file.
            if self.0.len() == BlockId::LIMIT {
                return Err(Error::custom(MapError::TooManyBlockTypes));
            }
            self.0.push((name, entries.next_value()?));
        }
        Ok(self)
    }
}
