//! Import, and the zip of all maps and stamps. An entry's path gives only a name, and whether it is
//! a stamp; never a place.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use rawzip::{
    CompressionMethod, ZipArchive, ZipArchiveWriter, ZipFileHeaderRecord, ZipSliceArchive,
};

use super::error::Result;
use super::name::{Taken, with_suffix};
use super::stored::{Standing, parse, rebuild, serialise};
use super::{Library, MapKey, StoreError, Summary, stamps};
use crate::format::MAX_FILE_BYTES;

const MAX_ENTRIES: usize = 10_000;
const MAX_UNPACKED_BYTES: u64 = 2 << 30;

/// What an import did.
#[derive(Clone, Debug, Default)]
pub struct Imported {
    /// The new maps.
    pub added: Vec<MapKey>,
    /// The names of the new stamps.
    pub stamps: Vec<String>,
    /// For each entry of an archive that was left out, its name and why.
    pub problems: Vec<String>,
}

/// A zip of the whole library.
#[derive(Clone, Debug)]
pub struct Archive {
    /// The zip file.
    pub bytes: Vec<u8>,
    /// How many maps it holds.
    pub maps: usize,
    /// How many stamps it holds.
    pub stamps: usize,
    /// What was left out and why, and a warning if it is too large to import.
    pub problems: Vec<String>,
}

impl Library {
    /// Adds a map, or every map and stamp in a zip, beside those that are there. It replaces none.
    pub fn import(&self, file_name: &str, bytes: &[u8]) -> Result<Imported> {
        if bytes.starts_with(b"PK") {
            return self.import_zip(file_name, bytes);
        }
        let added = vec![self.import_map(last_part(file_name), bytes)?];
        Ok(Imported { added, ..Imported::default() })
    }

    pub(super) fn import_map(&self, name: &str, bytes: &[u8]) -> Result<MapKey> {
        let summary = Summary::of(&parse(bytes, name)?);
        self.add(name, bytes, Some(summary))
    }

    fn import_zip(&self, file_name: &str, bytes: &[u8]) -> Result<Imported> {
        let archive = ZipArchive::from_slice(bytes).map_err(|error| {
            StoreError::damaged(format!("{file_name} is damaged or cut short: {error}"))
        })?;
        let mut imported = Imported::default();
        let mut budget = Budget { packed: bytes.len() as u64, unpacked: MAX_UNPACKED_BYTES };
        for (index, entry) in archive.entries().enumerate() {
            let entry = match entry {
                Ok(entry) if index < MAX_ENTRIES => entry,
                other => {
                    let cause = other.err().map(|error| error.to_string());
                    let cause = cause.unwrap_or_else(|| format!("over {MAX_ENTRIES} entries"));
                    imported.problems.push(format!("the rest of {file_name}: {cause}"));
                    break;
                }
            };
            let path = String::from_utf8_lossy(entry.file_path().as_bytes());
            let name = last_part(&path);
            // Folders, and what a Mac adds to the zips that it makes.
            if name.is_empty() || name.starts_with("._") || name == ".DS_Store" {
                continue;
            }
            let unpacked = unpack(&archive, &entry, name, &mut budget);
            let outcome = unpacked.map_err(Into::into).and_then(|bytes| {
                if path.rsplit(['/', '\\']).nth(1) == Some(stamps::FOLDER) {
                    parse(&bytes, &format!("{}/{name}", stamps::FOLDER))?;
                    self.add_stamp(name, &bytes).map(|name| imported.stamps.push(name))
                } else {
                    self.import_map(name, &bytes).map(|key| imported.added.push(key))
                }
            });
            match outcome {
                Ok(()) => {}
                Err(StoreError::Damaged { cause, .. }) => imported.problems.push(cause),
                Err(error) => imported.problems.push(format!("{name}: {error}")),
            }
        }
        if imported.added.is_empty() && imported.stamps.is_empty() && imported.problems.is_empty() {
            return Err(StoreError::damaged(format!("{file_name} holds no maps")));
        }
        Ok(imported)
    }

    /// Every map, with all its saved edits, and every stamp, as one zip that `import` reads.
    pub fn export_all(&self) -> Result<Archive> {
        let (mut bytes, mut maps, mut problems) = (Vec::new(), 0, Vec::new());
        let mut zip = ZipArchiveWriter::new(&mut bytes);
        let (mut taken, mut unpacked) = (Taken::default(), 0);
        let mut files = self.files()?;
        files.sort_by(|a, b| a.0.cmp(&b.0));
        for (key, _) in files {
            let versions = self.versions(&key).unwrap_or_else(|error| {
                problems.push(format!("{key}: {error}"));
                Vec::new()
            });
            for (wish, file) in versions {
                let name = taken.free(&wish);
                taken.insert(&name);
                pack(&mut zip, MapKey::named(&name).file_name(), &file)
                    .map_err(io::Error::other)?;
                maps += 1;
                unpacked += file.len() as u64;
            }
        }
        let mut stamps = 0;
        // Oldest first, so that they come back in the same order.
        for stamp in self.stamp_files()?.iter().rev() {
            match self.read_stamp(stamp) {
                Ok(file) => {
                    pack(&mut zip, &stamps::path_of(&stamp.name), &file)
                        .map_err(io::Error::other)?;
                    stamps += 1;
                    unpacked += file.len() as u64;
                }
                Err(error) => problems.push(format!("the stamp {}: {error}", stamp.name)),
            }
        }
        zip.finish().map_err(io::Error::other)?;
        if bytes.len() as u64 > MAX_FILE_BYTES
            || unpacked > MAX_UNPACKED_BYTES
            || maps + stamps > MAX_ENTRIES
        {
            problems.push("the archive is too large to import whole: unzip it first".into());
        }
        Ok(Archive { bytes, maps, stamps, problems })
    }

    /// A map's name and file; and those of its edits that still wait to be recovered.
    fn versions(&self, key: &MapKey) -> Result<Vec<(String, Vec<u8>)>> {
        let stored = self.read(key)?;
        let mut versions = Vec::new();
        if let Standing::Orphaned(journal) = stored.standing()
            && let Some(side) = self.existing_side(key)?
            && let Some(map) = rebuild(&side, &journal)?
        {
            let name = with_suffix(&key.name(), "recovered");
            versions.push((name, serialise(&map, key.file_name())?));
        }
        versions.insert(0, (key.name(), stored.into_bytes()?));
        Ok(versions)
    }
}

/// What is left to read of an archive.
struct Budget {
    /// Entries that claim more than the file's length between them overlap, as a bomb's do.
    packed: u64,
    unpacked: u64,
}

fn unpack(
    archive: &ZipSliceArchive<&[u8]>,
    header: &ZipFileHeaderRecord,
    name: &str,
    budget: &mut Budget,
) -> io::Result<Vec<u8>> {
    let refuse = |cause: &str| io::Error::other(cause);
    let len = header.uncompressed_size_hint();
    if !name.to_ascii_lowercase().ends_with(".ron") {
        return Err(refuse("it is not a .ron file"));
    }
    if len > MAX_FILE_BYTES {
        return Err(refuse(&StoreError::TooLarge("it".into()).to_string()));
    }
    let entry = archive.get_entry(header.wayfinder()).map_err(io::Error::other)?;
    let packed = budget.packed.checked_sub(entry.data().len() as u64);
    budget.packed = packed.ok_or_else(|| refuse("it overlaps another entry"))?;
    let unpacked = budget.unpacked.checked_sub(len);
    budget.unpacked = unpacked.ok_or_else(|| refuse("the archive unpacks to over 2 GB"))?;
    let reader: Box<dyn Read> = match header.compression_method() {
        CompressionMethod::STORE => Box::new(entry.data()),
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.data())),
        _ => return Err(refuse("it is packed by a method other than deflate")),
    };
    let mut bytes = Vec::new();
    reader.take(len + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 != len || crc32fast::hash(&bytes) != header.crc32() {
        return Err(refuse("it is damaged or encrypted"));
    }
    Ok(bytes)
}

fn pack(
    zip: &mut ZipArchiveWriter<&mut Vec<u8>>,
    name: &str,
    bytes: &[u8],
) -> Result<(), rawzip::Error> {
    let (mut entry, config) =
        zip.new_file(name).compression_method(CompressionMethod::DEFLATE).start()?;
    let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
    writer.write_all(bytes)?;
    let (encoder, descriptor) = writer.finish()?;
    encoder.finish()?;
    entry.finish(descriptor).map(drop)
}

fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
