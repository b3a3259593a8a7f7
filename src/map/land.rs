//! The settings of generated terrain. The `terrain` module makes blocks of them.

use super::Region;

/// The overall shape of the land.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Landform {
    #[default]
    Hills,
    Mountains,
    Island,
    Plains,
    Caves,
}

impl Landform {
    pub const ALL: [Self; 5] =
        [Self::Hills, Self::Mountains, Self::Island, Self::Plains, Self::Caves];

    /// One word in lower case.
    pub fn name(self) -> &'static str {
        ["hills", "mountains", "island", "plains", "caves"][self as usize]
    }
}

/// All that terrain depends on. Whole numbers, so that they are stored exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Terrain {
    /// Of the generator.
    pub version: u32,
    pub seed: u32,
    pub landform: Landform,
    /// The bounds that it was made for: its floor, its height and an island's size. They stay when
    /// the map is resized.
    pub frame: Region,
    /// Beaches lie at this height, in the game's coordinates.
    pub shore: i32,
    /// From 0 to 100, as are the next three.
    pub height: u8,
    pub scale: u8,
    pub roughness: u8,
    pub trees: u8,
    /// Whether it goes on around the map.
    pub endless: bool,
}

impl Terrain {
    /// The newest generator.
    pub const VERSION: u32 = 1;

    /// The top of the range of `height`, `scale`, `roughness` and `trees`.
    pub const MAX_SETTING: u8 = 100;

    /// Where a sea suits it: lapping at the beaches, clear of any block's top.
    pub fn sea_level(&self) -> f32 {
        self.shore as f32 - 0.25
    }

    pub fn new(landform: Landform, seed: u32, frame: Region) -> Self {
        Self {
            version: Self::VERSION,
            seed,
            landform,
            frame,
            shore: frame.min().y + frame.size().y / 4,
            height: 50,
            scale: 50,
            roughness: 50,
            trees: 40,
            endless: false,
        }
    }
}
