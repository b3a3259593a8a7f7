//! Files that come from other apps or go to them.
//! Access is coordinated, so it can wait on a download: call these from `in_background`.

use std::fs;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::ptr;

use dispatch2::{DispatchQoS, DispatchQueue, GlobalQueueIdentifier};
use objc2::AnyThread;
use objc2::rc::{Retained, autoreleasepool};
use objc2_foundation::{
    NSData, NSDataBase64DecodingOptions, NSDataBase64EncodingOptions, NSDataWritingOptions,
    NSError, NSFileCoordinator, NSFileManager, NSFileNoSuchFileError, NSFileWriteNoPermissionError,
    NSFileWriteVolumeReadOnlyError, NSSearchPathDirectory, NSSearchPathDomainMask, NSString, NSURL,
    NSURLBookmarkCreationOptions, NSURLBookmarkResolutionOptions,
};

use super::coordination::{Intent, coordinate};
use crate::format::MAX_FILE_BYTES;
use crate::platform::host::{Destination, IncomingFile, OutgoingFile};
use crate::platform::remembered;
use crate::store::MapKey;
use crate::text::{Text, text};

/// Whose an incoming file is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// Another app's, to be left as it is.
    InPlace,
    /// A copy that iOS made for us, to be deleted.
    Copy,
}

/// How writing to a remembered destination went.
pub enum Rewrite {
    /// With a fresh bookmark, since they go stale when files move.
    Done(Destination),
    /// Nothing was written over this, or over something that cannot be read.
    Changed(Option<Vec<u8>>),
    /// It was deleted, or is no longer open to us.
    OutOfReach,
    Failed(Text),
}

/// Runs `work` on the system's threads, so that a slow provider holds up no meshing or saving.
pub fn in_background(work: impl FnOnce() + Send + 'static) {
    let priority = GlobalQueueIdentifier::QualityOfService(DispatchQoS::UserInitiated);
    DispatchQueue::global_queue(priority).exec_async(|| autoreleasepool(|_| work()));
}

/// The app's Documents folder, which holds the library and which Files shows.
pub fn own_folder() -> Option<PathBuf> {
    NSFileManager::defaultManager()
        .URLsForDirectory_inDomains(
            NSSearchPathDirectory::DocumentDirectory,
            NSSearchPathDomainMask::UserDomainMask,
        )
        .firstObject()?
        .to_file_path()
}

/// The map of the library that `url` names, if it does. Paths cannot be compared: Files may spell
/// both the folder and the accents in a name another way.
pub fn own_map(url: &NSURL) -> Option<MapKey> {
    let identity = |path| fs::metadata(path).ok().map(|file| (file.dev(), file.ino()));
    let wanted = identity(url.to_file_path()?)?;
    let mut entries = fs::read_dir(own_folder()?).ok()?.flatten();
    let entry = entries.find(|entry| identity(entry.path()) == Some(wanted))?;
    MapKey::from_file_name(entry.file_name().to_str()?)
}

pub fn read(url: &NSURL, origin: Origin) -> Result<IncomingFile, Text> {
    let name = file_name(url);
    let _access = Access::start(url);
    let outcome = coordinate(&NSFileCoordinator::new(), url, Intent::Read, read_within_limit);
    if let (Origin::Copy, Some(path)) = (origin, url.to_file_path()) {
        // A copy that stays behind only takes up room.
        fs::remove_file(path).ok();
    }
    match outcome {
        Ok(Ok(bytes)) => Ok(IncomingFile { name, bytes, path: None }),
        Ok(Err(error)) => Err(text!("platform-not-read", name = name, cause = error.to_string())),
        Err(refusal) => Err(describe(refusal.as_deref())),
    }
}

pub fn read_within_limit(url: &NSURL) -> io::Result<Vec<u8>> {
    let path = url.to_file_path().ok_or_else(|| io::Error::other(text!("platform-not-a-file")))?;
    if fs::metadata(&path)?.len() > MAX_FILE_BYTES {
        return Err(io::Error::other(text!("platform-over-limit", limit = MAX_FILE_BYTES >> 20)));
    }
    fs::read(path)
}

/// Writes `file` under its own name, where a picker or a share sheet can take it from.
pub fn stage(file: &OutgoingFile) -> io::Result<Retained<NSURL>> {
    fs::create_dir_all(staging_folder())?;
    let folder = tempfile::tempdir_in(staging_folder())?;
    let path = folder.path().join(&file.name);
    fs::write(&path, &file.bytes)?;
    // Another app may still be reading it after the sheet has closed.
    let _ = folder.keep();
    NSURL::from_file_path(path).ok_or_else(|| io::Error::other(text!("platform-bad-name")))
}

/// Deletes what earlier runs staged. Whatever stays, iOS clears in time.
pub fn clear_staged() {
    fs::remove_dir_all(staging_folder()).ok();
}

fn staging_folder() -> PathBuf {
    std::env::temp_dir().join("outgoing")
}

/// A bookmark to `url`, which holds `bytes`. It outlasts a restart, if its provider gives one.
pub fn remember(url: &NSURL, bytes: &[u8]) -> Option<Destination> {
    Some(remembered::destination(&bookmark(url)?, file_name(url), Some(bytes)))
}

/// What `resolve` takes.
pub fn bookmark(url: &NSURL) -> Option<String> {
    let _access = Access::start(url);
    let bookmark = url.bookmarkDataWithOptions_includingResourceValuesForKeys_relativeToURL_error(
        NSURLBookmarkCreationOptions::MinimalBookmark,
        None,
        None,
    );
    let token = bookmark.ok()?.base64EncodedStringWithOptions(NSDataBase64EncodingOptions::empty());
    Some(token.to_string())
}

/// Replaces the file at `known` in one step, unless someone else has changed it.
pub fn rewrite(known: &Destination, file: &OutgoingFile) -> Rewrite {
    let Some(url) = resolve(known) else { return Rewrite::OutOfReach };
    let _access = Access::start(&url);
    let outcome = coordinate(&NSFileCoordinator::new(), &url, Intent::Write, |current| {
        let found = read_within_limit(current);
        let has_gone = found.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::NotFound);
        if !has_gone && remembered::has_changed(known, found.as_deref().ok(), file) {
            return Err(found.ok());
        }
        drop(found);
        Ok(replace(current, &file.bytes))
    });
    let written = match outcome {
        Ok(Ok(written)) => written.map_err(Some),
        Ok(Err(found)) => return Rewrite::Changed(found),
        Err(refusal) => Err(refusal),
    };
    let closed_to_us =
        [NSFileNoSuchFileError, NSFileWriteNoPermissionError, NSFileWriteVolumeReadOnlyError];
    match written {
        Ok(()) => Rewrite::Done(remember(&url, &file.bytes).unwrap_or_else(|| {
            remembered::destination(
                remembered::place(known),
                known.label.clone(),
                Some(&file.bytes),
            )
        })),
        Err(Some(error)) if closed_to_us.contains(&error.code()) => Rewrite::OutOfReach,
        Err(error) => Rewrite::Failed(describe(error.as_deref())),
    }
}

/// Writes in one step. The caller coordinates it.
pub fn replace(url: &NSURL, bytes: &[u8]) -> Result<(), Retained<NSError>> {
    NSData::with_bytes(bytes).writeToURL_options_error(url, NSDataWritingOptions::Atomic)
}

pub fn resolve(destination: &Destination) -> Option<Retained<NSURL>> {
    let bookmark = NSData::initWithBase64EncodedString_options(
        NSData::alloc(),
        &NSString::from_str(remembered::place(destination)),
        NSDataBase64DecodingOptions::empty(),
    )?;
    // SAFETY: the pointer for staleness may be null.
    let url = unsafe {
        NSURL::URLByResolvingBookmarkData_options_relativeToURL_bookmarkDataIsStale_error(
            &bookmark,
            NSURLBookmarkResolutionOptions::WithoutUI,
            None,
            ptr::null_mut(),
        )
    }
    .ok()?;
    // A bookmark follows its file even into "Recently Deleted".
    let deleted = url.to_file_path()?.iter().any(|part| part == ".Trash" || part == ".Trashes");
    (!deleted).then_some(url)
}

pub fn file_name(url: &NSURL) -> String {
    url.lastPathComponent()
        .map_or_else(|| text!("platform-the-file").to_string(), |name| name.to_string())
}

fn describe(error: Option<&NSError>) -> Text {
    error.map_or_else(
        || text!("platform-ios-no-access"),
        |error| Text::verbatim(error.localizedDescription()),
    )
}

/// Leave to use a file outside the sandbox, for as long as this lives. Files inside need none.
pub struct Access<'a>(&'a NSURL);

impl<'a> Access<'a> {
    pub fn start(url: &'a NSURL) -> Option<Self> {
        // SAFETY: `Drop` balances every call that succeeds.
        unsafe { url.startAccessingSecurityScopedResource() }.then(|| Self(url))
    }
}

impl Drop for Access<'_> {
    fn drop(&mut self) {
        // SAFETY: `start` succeeded for this URL.
        unsafe { self.0.stopAccessingSecurityScopedResource() }
    }
}
