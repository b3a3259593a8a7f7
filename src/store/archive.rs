//! Import, and the zip of all maps and stamps. An entry's path gives only a name, and whether it is
//! a stamp or a level of a project in the zip; never a place.

use std::collections::HashMap;
use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{
    CompressionMethod, ZipArchive, ZipArchiveWriter, ZipFileHeaderRecord, ZipSliceArchive,
};

use super::error::Result;
use super::fingerprint::Fingerprint;
use super::name::{TakenNames, with_suffix};
use super::stored::{JournalState, parse_outside, rebuild, serialise};
use super::{Library, MapEntry, MapKey, ProjectKey, StoreError, Summary, stamps};
use crate::format::{MAX_FILE_BYTES, PROJECT_FILE};
use crate::text::{Text, text};

const MAX_ENTRIES: usize = 10_000;
const MAX_UNPACKED_BYTES: u64 = 2 << 30;

/// What an import did.
#[derive(Clone, Debug, Default)]
pub struct ImportReport {
    /// The new maps.
    pub added: Vec<MapKey>,
    /// The names of the new stamps.
    pub stamps: Vec<String>,
    /// How many maps and stamps of an archive were left out because the library has them already.
    pub already_there: usize,
    /// For each entry of an archive that was left out, its name and why.
    pub problems: Vec<Text>,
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
    pub problems: Vec<Text>,
}

/// Whether `bytes` begin as a zip does.
pub fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK")
}

impl Library {
    /// Adds a map, or every map and stamp in a zip, beside those that are there. It replaces none.
    /// From a zip it takes none that the library has already, under whatever name.
    pub fn import(&self, file_name: &str, bytes: &[u8]) -> Result<ImportReport> {
        self.import_into(None, file_name, bytes)
    }

    /// The same, where a single map goes into `project`.
    pub fn import_into(
        &self,
        project: Option<&ProjectKey>,
        file_name: &str,
        bytes: &[u8],
    ) -> Result<ImportReport> {
        if is_archive(bytes) {
            return self.import_zip(file_name, bytes);
        }
        let added = vec![self.import_map(project, last_part(file_name), bytes)?];
        // The map is stored. Without this, a later version of the file is only not merged.
        let _ = self.note_travelled(&added[0], bytes);
        Ok(ImportReport { added, ..ImportReport::default() })
    }

    pub(super) fn import_map(
        &self,
        project: Option<&ProjectKey>,
        name: &str,
        bytes: &[u8],
    ) -> Result<MapKey> {
        let summary = Summary::of(&parse_outside(bytes, name)?);
        self.add_in(project, name, bytes, Some(summary))
    }

    fn import_zip(&self, file_name: &str, bytes: &[u8]) -> Result<ImportReport> {
        let archive = ZipArchive::from_slice(bytes).map_err(|error| {
            StoreError::damaged(text!(
                "store-zip-damaged",
                name = file_name,
                cause = error.to_string()
            ))
        })?;
        let mut imported = ImportReport::default();
        let mut budget = UnpackBudget { packed: bytes.len() as u64, unpacked: MAX_UNPACKED_BYTES };
        let (maps, stamps) = (self.existing_maps(None)?, self.existing_stamps()?);
        let projects = self.import_projects(&archive, &mut budget, &mut imported.problems)?;
        for (index, entry) in archive.entries().enumerate() {
            let entry = match entry {
                Ok(entry) if index < MAX_ENTRIES => entry,
                other => {
                    let too_many = || text!("store-zip-too-many", most = MAX_ENTRIES);
                    let cause = other.err().map_or_else(too_many, Text::verbatim);
                    imported.problems.push(text!(
                        "store-zip-rest",
                        name = file_name,
                        cause = cause
                    ));
                    break;
                }
            };
            let path = String::from_utf8_lossy(entry.file_path().as_bytes());
            let name = last_part(&path);
            // Folders, and what a Mac adds to the zips that it makes.
            if name.is_empty()
                || name.starts_with("._")
                || name == ".DS_Store"
                || name == PROJECT_FILE
            {
                continue;
            }
            let unpacked = unpack(&archive, &entry, name, &mut budget);
            let outcome = unpacked.and_then(|bytes| {
                let is_stamp = path.rsplit(['/', '\\']).nth(1) == Some(stamps::FOLDER);
                let home = projects.get(&path[..path.len() - name.len()]);
                let is_stamp = is_stamp && home.is_none();
                let existing =
                    home.map_or(if is_stamp { &stamps } else { &maps }, |(_, levels)| levels);
                if existing.holds(&bytes) {
                    imported.already_there += 1;
                } else if is_stamp {
                    parse_outside(&bytes, &format!("{}/{name}", stamps::FOLDER))?;
                    imported.stamps.push(self.add_stamp(name, &bytes)?);
                } else {
                    let key = self.import_map(home.map(|(key, _)| key), name, &bytes)?;
                    date_of(&entry).into_iter().for_each(|date| self.note_date(&key, date));
                    imported.added.push(key);
                }
                Ok(())
            });
            match outcome {
                Ok(()) => {}
                Err(StoreError::Damaged { cause, .. }) => imported.problems.push(cause),
                Err(error) => imported.problems.push(text!(
                    "store-problem",
                    name = name,
                    cause = error.text()
                )),
            }
        }
        let ImportReport { added, stamps, already_there, problems } = &imported;
        if added.len() + stamps.len() + already_there + problems.len() + projects.len() == 0 {
            return Err(StoreError::damaged(text!("store-zip-empty", name = file_name)));
        }
        Ok(imported)
    }

    /// A project for each folder that has a project file, by that folder's path, with its levels.
    fn import_projects(
        &self,
        archive: &ZipSliceArchive<&[u8]>,
        budget: &mut UnpackBudget,
        problems: &mut Vec<Text>,
    ) -> Result<HashMap<String, (ProjectKey, ExistingFiles<'_>)>> {
        let mut projects = HashMap::new();
        for entry in archive.entries().take(MAX_ENTRIES).map_while(Result::ok) {
            let path = String::from_utf8_lossy(entry.file_path().as_bytes());
            let Some(folder) =
                path.strip_suffix(PROJECT_FILE).filter(|_| last_part(&path) == PROJECT_FILE)
            else {
                continue;
            };
            match unpack(archive, &entry, PROJECT_FILE, budget)
                .and_then(|file| self.import_project(&file, &path))
            {
                Ok(key) => {
                    _ = projects
                        .insert(folder.to_owned(), (key.clone(), self.existing_maps(Some(&key))?))
                }
                Err(error) => problems.push(error.text()),
            }
        }
        Ok(projects)
    }

    fn existing_maps(&self, project: Option<&ProjectKey>) -> Result<ExistingFiles<'_>> {
        let keys = self.files_in(project)?.into_iter().map(|(key, _)| key);
        Ok(ExistingFiles::of(keys.map(|key| move || self.export(&key))))
    }

    fn existing_stamps(&self) -> Result<ExistingFiles<'_>> {
        let stamps = self.stamp_files()?.into_iter();
        Ok(ExistingFiles::of(stamps.map(|stamp| move || self.read_stamp(&stamp))))
    }

    /// Every map, with all its saved edits, and every stamp, as one zip that `import` reads.
    pub fn export_all(&self) -> Result<Archive> {
        let (mut bytes, mut maps, mut problems) = (Vec::new(), 0, Vec::new());
        let mut zip = ZipArchiveWriter::new(&mut bytes);
        let (mut taken, mut unpacked) = (TakenNames::default(), 0);
        let mut entries = self.list()?;
        entries.sort_by(|a, b| a.key.cmp(&b.key));
        for MapEntry { key, modified_ms, .. } in entries {
            let versions = self.versions(&key).unwrap_or_else(|error| {
                problems.push(text!("store-problem", name = key.name(), cause = error.text()));
                Vec::new()
            });
            for (index, (wish, file)) in versions.into_iter().enumerate() {
                let mut place = key.clone();
                if key.project().is_none() || index > 0 {
                    place = MapKey::named(&taken.free(&wish));
                    taken.insert(&place.name());
                }
                pack(&mut zip, place.path(), &file, modified_ms).map_err(io::Error::other)?;
                maps += 1;
                unpacked += file.len() as u64;
            }
        }
        for project in self.projects()? {
            let path = project.key.path_of(PROJECT_FILE);
            match self.storage.read(&path) {
                Ok(file) => {
                    pack(&mut zip, &path, &file, self.now_ms()).map_err(io::Error::other)?
                }
                Err(error) => problems.push(StoreError::refused(&project.name, error).text()),
            }
        }
        let mut stamps = 0;
        // Oldest first, so that they come back in the same order.
        for stamp in self.stamp_files()?.iter().rev() {
            match self.read_stamp(stamp) {
                Ok(file) => {
                    pack(&mut zip, &stamps::path_of(&stamp.name), &file, stamp.info.modified_ms)
                        .map_err(io::Error::other)?;
                    stamps += 1;
                    unpacked += file.len() as u64;
                }
                Err(error) => problems.push(text!(
                    "store-stamp-problem",
                    name = &stamp.name,
                    cause = error.text()
                )),
            }
        }
        zip.finish().map_err(io::Error::other)?;
        if bytes.len() as u64 > MAX_FILE_BYTES
            || unpacked > MAX_UNPACKED_BYTES
            || maps + stamps > MAX_ENTRIES
        {
            problems.push(text!("store-zip-too-large"));
        }
        Ok(Archive { bytes, maps, stamps, problems })
    }

    /// A map's name and file; and those of its edits that still wait to be recovered.
    fn versions(&self, key: &MapKey) -> Result<Vec<(String, Vec<u8>)>> {
        let stored = self.read(key)?;
        let mut versions = Vec::new();
        if let JournalState::Orphaned(journal) = stored.journal_state()
            && let Some(folder) = self.existing_folder(key)?
            && let Some(map) = rebuild(&folder, &journal)?
        {
            let name = with_suffix(&key.name(), "recovered");
            versions.push((name, serialise(&map, key.file_name())?));
        }
        versions.insert(0, (key.name(), stored.into_bytes()?));
        Ok(versions)
    }
}

type ReadFile<'a> = Box<dyn Fn() -> Result<Vec<u8>> + 'a>;

/// Files of the library, of which only one is in memory at a time.
struct ExistingFiles<'a>(Vec<(Fingerprint, ReadFile<'a>)>);

impl<'a> ExistingFiles<'a> {
    fn of(files: impl Iterator<Item = impl Fn() -> Result<Vec<u8>> + 'a>) -> Self {
        let known = |read: ReadFile<'a>| Some((Fingerprint::of(&read().ok()?), read));
        Self(files.filter_map(|read| known(Box::new(read))).collect())
    }

    fn holds(&self, bytes: &[u8]) -> bool {
        let wanted = Fingerprint::of(bytes);
        let mut likely = self.0.iter().filter(|(found, _)| *found == wanted);
        likely.any(|(_, read)| read().is_ok_and(|file| file == bytes))
    }
}

/// In milliseconds since 1970. A time with no zone counts as UTC.
fn date_of(entry: &ZipFileHeaderRecord) -> Option<u64> {
    // An entry with no date reads as 1980, where a zip's calendar starts.
    let at = Some(entry.last_modified()).filter(|at| at.year() > 1980)?;
    let (hour, minute, second) = (at.hour(), at.minute(), at.second());
    let utc =
        UtcDateTime::from_components(at.year(), at.month(), at.day(), hour, minute, second, 0);
    u64::try_from(utc?.to_unix()).ok()?.checked_mul(1000)
}

/// What is left to read of an archive.
struct UnpackBudget {
    /// Entries that claim more than the file's length between them overlap, as a bomb's do.
    packed: u64,
    unpacked: u64,
}

fn unpack(
    archive: &ZipSliceArchive<&[u8]>,
    header: &ZipFileHeaderRecord,
    name: &str,
    budget: &mut UnpackBudget,
) -> Result<Vec<u8>> {
    let refuse =
        |cause: Text| StoreError::damaged(text!("store-problem", name = name, cause = cause));
    let len = header.uncompressed_size_hint();
    if !name.to_ascii_lowercase().ends_with(".ron") {
        return Err(refuse(text!("store-entry-not-ron")));
    }
    if len > MAX_FILE_BYTES {
        return Err(refuse(text!("store-entry-too-large", limit = MAX_FILE_BYTES >> 20)));
    }
    let entry = archive.get_entry(header.wayfinder()).map_err(io::Error::other)?;
    let packed = budget.packed.checked_sub(entry.data().len() as u64);
    budget.packed = packed.ok_or_else(|| refuse(text!("store-entry-overlaps")))?;
    let unpacked = budget.unpacked.checked_sub(len);
    budget.unpacked = unpacked.ok_or_else(|| {
        refuse(text!("store-zip-unpacks-too-large", limit = MAX_UNPACKED_BYTES >> 30))
    })?;
    let reader: Box<dyn Read> = match header.compression_method() {
        CompressionMethod::STORE => Box::new(entry.data()),
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.data())),
        _ => return Err(refuse(text!("store-entry-method"))),
    };
    let mut bytes = Vec::new();
    reader.take(len + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 != len || crc32fast::hash(&bytes) != header.crc32() {
        return Err(refuse(text!("store-entry-damaged")));
    }
    Ok(bytes)
}

fn pack(
    zip: &mut ZipArchiveWriter<&mut Vec<u8>>,
    name: &str,
    bytes: &[u8],
    modified_ms: u64,
) -> Result<(), rawzip::Error> {
    let file =
        zip.new_file(name).last_modified(UtcDateTime::from_unix((modified_ms / 1000) as i64));
    let (mut entry, config) = file.compression_method(CompressionMethod::DEFLATE).start()?;
    let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
    writer.write_all(bytes)?;
    let (encoder, descriptor) = writer.finish()?;
    encoder.finish()?;
    entry.finish(descriptor).map(drop)
}

fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
