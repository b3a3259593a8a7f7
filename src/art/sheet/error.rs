//! Why a tile sheet is refused.

use super::TileSheet;
use super::cut::SMALLEST_SIDE;
use crate::map::{CustomTiles, MapError, Tile};

/// Why a picture cannot be read or cut into tiles. The map is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum SheetError {
    #[error("this is not a PNG picture")]
    NotPng,
    #[error("this is a {0} picture: save it as PNG first")]
    OtherFormat(&'static str),
    #[error("the picture is cut off: its file ends early")]
    CutOff,
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    #[error("the file has {} MB, but a tile sheet has at most {} MB", .0.div_ceil(1 << 20), TileSheet::MAX_BYTES >> 20)]
    HugeFile(usize),
    #[error(
        "the picture has {width} × {height} pixels, but a tile sheet has at most {side} on a side, \
         and as many in all as {square} × {square}",
        side = TileSheet::MAX_SIDE,
        square = TileSheet::MAX_PIXELS.isqrt()
    )]
    HugePicture { width: usize, height: usize },
    #[error(
        "{width} × {height} pixels do not divide into square tiles of {SMALLEST_SIDE} to {most}: \
         save the sheet with no margin and no gaps",
        most = Tile::MAX_SIDE
    )]
    NoTileSize { width: usize, height: usize },
    #[error("{width} × {height} pixels do not divide into tiles of {side} × {side}")]
    Indivisible { width: usize, height: usize, side: usize },
    #[error("{width} × {height} pixels do not divide into six columns of square tiles")]
    NotSixColumns { width: usize, height: usize },
    #[error("a tile has 1 to {most} pixels on a side, not {0}", most = Tile::MAX_SIDE)]
    BadSide(usize),
    #[error("every tile of the sheet is clear")]
    Empty,
    #[error("the map would have {0} tiles, but it holds at most {most}", most = CustomTiles::LIMIT)]
    TooManyTiles(usize),
    #[error(
        "the map's block types would use {0} tiles, but they can use at most {most}",
        most = CustomTiles::IN_USE_LIMIT
    )]
    TooManyInUse(usize),
    #[error(transparent)]
    Map(#[from] MapError),
}
