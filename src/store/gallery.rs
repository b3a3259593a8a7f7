//! What Home shows: the list of maps and their pictures, from caches that know when they are stale.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::Cursor;

use glam::IVec3;
use serde::{Deserialize, Serialize};

use super::error::Result;
use super::links::Link;
use super::side::Side;
use super::{FileInfo, Library, MapKey};
use crate::art::{self, Pixels};
use crate::map::Map;

const SUMMARY: &str = "summary.ron";
const THUMBNAIL: &str = "thumbnail.png";
/// The text chunk of a thumbnail that says which version of the map it shows.
const STAMP_KEYWORD: &str = "voxpad 1";

/// One map in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapEntry {
    /// Which map it is, and its name.
    pub key: MapKey,
    /// When it was last saved, in milliseconds since 1970.
    pub modified_ms: u64,
    /// The length of its file.
    pub file_bytes: u64,
    /// `None` if the map has not been read since it last changed; `Library::thumbnail` reads it.
    pub summary: Option<Summary>,
}

/// A map's measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Its cells on each axis.
    pub size: IVec3,
    /// How many of them are not air.
    pub blocks: u64,
}

impl Summary {
    pub fn of(map: &Map) -> Self {
        Self { size: map.bounds().size(), blocks: map.block_count() }
    }
}

/// A map's picture and measures.
pub struct Thumbnail {
    /// The picture.
    pub pixels: Pixels,
    /// The measures.
    pub summary: Summary,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct CachedSummary {
    stamp: String,
    size: [i32; 3],
    blocks: u64,
}

impl Library {
    /// Every map, newest first. It parses none of them.
    pub fn list(&self) -> Result<Vec<MapEntry>> {
        let links = self.links().unwrap_or_default();
        let ids: HashMap<_, _> = links.into_iter().map(|link| (link.digest, link.id)).collect();
        let entry = |(key, file): (MapKey, FileInfo)| {
            let side = ids.get(&Link::digest_of(&key)).map(|&id| self.side_with_id(id));
            let journal = side.as_ref().and_then(|side| side.journal_info().ok()?);
            let stamp = stamp(&file, journal.as_ref());
            MapEntry {
                key,
                modified_ms: file.modified_ms.max(journal.map_or(0, |file| file.modified_ms)),
                file_bytes: file.len,
                summary: side.and_then(|side| self.cached_summary(&side, &stamp)),
            }
        };
        let mut entries: Vec<_> = self.files()?.into_iter().map(entry).collect();
        entries.sort_by_cached_key(|entry| (Reverse(entry.modified_ms), entry.key.clone()));
        Ok(entries)
    }

    /// A picture of a map. The map is read and drawn only if it changed since the last one.
    pub fn thumbnail(&self, key: &MapKey, width: usize, height: usize) -> Result<Thumbnail> {
        // Where nothing can be written, it is drawn every time.
        let side = self.side(key).ok();
        let stamp = self.stamp_now(key, side.as_ref())?;
        let cached = side.as_ref().and_then(|side| {
            let pixels = decode(&side.read(THUMBNAIL).ok()??, &stamp, width, height)?;
            Some(Thumbnail { pixels, summary: self.cached_summary(side, &stamp)? })
        });
        if let Some(cached) = cached {
            return Ok(cached);
        }
        let map = self.load(key)?;
        let (pixels, summary) = (art::thumbnail(&map, width, height), Summary::of(&map));
        if let (Some(side), Ok(png)) = (side, encode(&pixels, &stamp)) {
            let _ = side.write(THUMBNAIL, &png);
            self.cache_summary(&side, stamp, summary);
        }
        Ok(Thumbnail { pixels, summary })
    }

    /// Caches the measures of what is stored now.
    pub(super) fn note_summary(&self, key: &MapKey, side: &Side, summary: Summary) {
        if let Ok(stamp) = self.stamp_now(key, Some(side)) {
            self.cache_summary(side, stamp, summary);
        }
    }

    fn stamp_now(&self, key: &MapKey, side: Option<&Side>) -> Result<String> {
        let journal = side.map(Side::journal_info).transpose()?.flatten();
        Ok(stamp(&self.file_info(key)?, journal.as_ref()))
    }

    fn cached_summary(&self, side: &Side, stamp: &str) -> Option<Summary> {
        let cached: CachedSummary = self.read_note(&side.path(SUMMARY))?;
        (cached.stamp == stamp).then(|| Summary { size: cached.size.into(), blocks: cached.blocks })
    }

    fn cache_summary(&self, side: &Side, stamp: String, summary: Summary) {
        let new = CachedSummary { stamp, size: summary.size.into(), blocks: summary.blocks };
        let _ = self.update_note(&side.path(SUMMARY), |cached| *cached = new);
    }
}

/// Changes whenever the stored map does.
fn stamp(file: &FileInfo, journal: Option<&FileInfo>) -> String {
    format!("{}-{}-{}", file.len, file.modified_ms, journal.map_or(0, |journal| journal.len))
}

fn encode(pixels: &Pixels, stamp: &str) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width as u32, pixels.height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.add_text_chunk(STAMP_KEYWORD.into(), stamp.into())?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.rgba.as_flattened())?;
    writer.finish()?;
    Ok(bytes)
}

fn decode(bytes: &[u8], stamp: &str, width: usize, height: usize) -> Option<Pixels> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let info = reader.info();
    let mut texts = info.uncompressed_latin1_text.iter();
    let fits = texts.any(|text| text.keyword == STAMP_KEYWORD && text.text == stamp)
        && (info.width as usize, info.height as usize) == (width, height)
        && reader.output_color_type() == (png::ColorType::Rgba, png::BitDepth::Eight);
    let mut rgba = fits.then(|| vec![[0; 4]; width * height])?;
    reader.next_frame(rgba.as_flattened_mut()).ok()?;
    Some(Pixels { width, height, rgba })
}
