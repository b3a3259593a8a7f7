//! A linked folder: one that the user picked in Files. Its token is a bookmark.

use std::collections::BTreeMap;
use std::time::Duration;

use dispatch2::{DispatchQoS, DispatchQueue, DispatchTime, GlobalQueueIdentifier};
use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2_foundation::{
    NSArray, NSError, NSFileCoordinator, NSFileManager, NSString, NSURL, NSUserCancelledError,
};
use objc2_ui_kit::UIDocumentPickerViewController;
use objc2_uniform_type_identifiers::UTTypeFolder;
use unicode_normalization::UnicodeNormalization;

use super::coordination::{Intent, coordinate};
use super::documents::{self, Access};
use super::picker;
use super::reply::Reply;
use crate::platform::host::{Destination, HostEvent, Outbox};
use crate::store::{DiskStorage, FileInfo, Folder, Storage, Visit};
use crate::text::{Text, text};

/// How long to wait for a file's turn, its download included.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn pick(reply: Reply, main: MainThreadMarker) {
    // SAFETY: the framework sets this constant as it loads.
    let types = NSArray::from_slice(&[unsafe { UTTypeFolder }]);
    let dialog = UIDocumentPickerViewController::initForOpeningContentTypes_asCopy(
        main.alloc(),
        &types,
        false,
    );
    picker::show(&dialog, reply, |url| match documents::bookmark(url) {
        Some(token) => {
            HostEvent::FolderPicked(Destination { token, label: documents::file_name(url) })
        }
        None => HostEvent::Failed(text!("platform-ios-folder-not-kept")),
    });
}

pub fn visit(folder: Destination, visit: Visit, outbox: Outbox) {
    documents::in_background(move || {
        let url = documents::resolve(&folder).ok_or_else(|| text!("store-folder-gone"));
        let found = url.and_then(|url| {
            // The folder's scope covers the files in it.
            let _access = Access::start(&url);
            visit.make_blocking(&PickedFolder(&url))
        });
        outbox.send(HostEvent::Visited(found));
    });
}

struct PickedFolder<'a>(&'a NSURL);

impl PickedFolder<'_> {
    fn file(&self, name: &str) -> Result<Retained<NSURL>, Text> {
        let url = self.0.URLByAppendingPathComponent_isDirectory(&NSString::from_str(name), false);
        url.ok_or_else(|| text!("platform-bad-name"))
    }
}

impl Folder for PickedFolder<'_> {
    async fn list(&self) -> Result<Vec<FileInfo>, Text> {
        in_turn(self.0, Intent::Read, |folder| {
            let path = folder.to_file_path().filter(|path| path.is_dir());
            let path = path.ok_or_else(|| text!("store-folder-gone"))?;
            DiskStorage::new(path).list("").map(as_shown).map_err(Text::verbatim)
        })
    }

    async fn read(&self, name: &str) -> Result<Vec<u8>, Text> {
        in_turn(&*self.file(name)?, Intent::Read, |file| {
            documents::read_within_limit(file).map_err(Text::verbatim)
        })
    }

    async fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        in_turn(&*self.file(name)?, Intent::Write, |file| {
            documents::replace(file, bytes).map_err(cause)
        })
    }

    async fn remove(&self, name: &str) -> Result<(), Text> {
        in_turn(&*self.file(name)?, Intent::Delete, |file| {
            NSFileManager::defaultManager().removeItemAtURL_error(file).map_err(cause)
        })
    }
}

/// The files as the user sees them. One that is only in the cloud may be on disk as `.NAME.icloud`,
/// whose length and time are not the file's.
fn as_shown(on_disk: Vec<FileInfo>) -> Vec<FileInfo> {
    let mut files = BTreeMap::new();
    for file in on_disk {
        // Foundation takes the accents of a name apart as it writes. It finds the file by either form.
        let name: String = file.name.nfc().collect();
        match name.strip_prefix('.').and_then(|rest| rest.strip_suffix(".icloud")) {
            Some(real) => drop(files.entry(real.to_owned()).or_insert((0, 0))),
            None => drop(files.insert(name, (file.len, file.modified_ms))),
        }
    }
    files
        .into_iter()
        .map(|(name, (len, modified_ms))| FileInfo { name, len, modified_ms })
        .collect()
}

/// Gives up on a turn that does not come, since no other visit starts until this one has ended.
fn in_turn<T>(
    url: &NSURL,
    intent: Intent,
    work: impl Fn(&NSURL) -> Result<T, Text>,
) -> Result<T, Text> {
    let coordinator = NSFileCoordinator::new();
    let waiting = Waiting(coordinator.clone());
    let queue = GlobalQueueIdentifier::QualityOfService(DispatchQoS::Utility);
    if let Ok(limit) = DispatchTime::try_from(PATIENCE) {
        // It stops only a wait, never `work`, and does nothing once that has run.
        let _ = DispatchQueue::global_queue(queue).after(limit, move || waiting.cancel());
    }
    coordinate(&coordinator, url, intent, work)
        .unwrap_or_else(|refusal| Err(refusal.map_or_else(|| text!("platform-ios-refused"), cause)))
}

struct Waiting(Retained<NSFileCoordinator>);

// SAFETY: it is only cancelled and released, which any thread may do.
unsafe impl Send for Waiting {}

impl Waiting {
    fn cancel(self) {
        self.0.cancel();
    }
}

fn cause(error: Retained<NSError>) -> Text {
    if error.code() == NSUserCancelledError {
        return text!("platform-stalled", seconds = PATIENCE.as_secs());
    }
    // The sentence that it ends has a full stop of its own.
    Text::verbatim(error.localizedDescription().to_string().trim_end_matches('.'))
}
