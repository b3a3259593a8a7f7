//! Reads and writes the files behind `content:` addresses. Everything here blocks.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::os::fd::BorrowedFd;
use std::path::Path;
use std::time::Duration;

use jni::JValue;
use jni::objects::JObject;

use super::intents::{GRANT_READ, GRANT_WRITE};
use super::java::{Activity, Cause, Java, Outcome};
use crate::format::MAX_FILE_BYTES;
use crate::platform::{Destination, HostEvent, IncomingFile, OutgoingFile};
use crate::store::{DiskStorage, Storage};

/// `ShareProvider` serves this folder of the cache at this address.
const SHARED_FOLDER: &str = "shared";
const SHARED_ADDRESS: &str = "content://app.voxpad.shared/";

/// How long another app has to read what was shared with it.
const SHARED_LIFE: Duration = Duration::from_secs(24 * 60 * 60);

pub fn read(activity: &Activity, uri: &str) -> Result<IncomingFile, String> {
    let mut name = String::from("that file");
    let bytes = activity.attach(|java, activity| {
        let document = Document::new(java, activity, uri)?;
        name = document.name(java).unwrap_or_else(|| "Imported".into());
        document.open(java, "r")?.transfer(java, read_within_limit)
    });
    match bytes {
        Ok(bytes) => Ok(IncomingFile { name, bytes, path: None }),
        Err(cause) => Err(format!("Could not read {name}: {cause}")),
    }
}

fn read_within_limit(file: File) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    // A provider may hand over a pipe, which has no length until it has been read.
    if file.metadata()?.len() > MAX_FILE_BYTES
        || file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES
    {
        return Err(Cause(format!("it is larger than {} MB", MAX_FILE_BYTES >> 20)));
    }
    Ok(bytes)
}

/// Writes to a place that the user has just picked, and keeps the right to write there again.
pub fn write_new(activity: &Activity, uri: &str, file: &OutgoingFile) -> HostEvent {
    let destination = activity.attach(|java, activity| {
        let document = Document::new(java, activity, uri)?;
        document.open_empty(java)?.transfer(java, |out| write_all(out, &file.bytes))?;
        let label = document.name(java).unwrap_or_else(|| file.name.clone());
        Ok(document.keep_access(java).ok().map(|()| Destination { token: uri.to_owned(), label }))
    });
    exported(destination, &file.name)
}

/// Writes to a remembered place. `None` if it has gone, or is no longer open to us.
pub fn write_again(
    activity: &Activity,
    destination: &Destination,
    file: &OutgoingFile,
) -> Option<HostEvent> {
    let mut opened = false;
    let written = activity.attach(|java, activity| {
        let descriptor = Document::new(java, activity, &destination.token)?.open_empty(java)?;
        opened = true;
        descriptor.transfer(java, |out| write_all(out, &file.bytes))?;
        Ok(Some(destination.clone()))
    });
    opened.then(|| exported(written, &destination.label))
}

fn exported(outcome: Outcome<Option<Destination>>, name: &str) -> HostEvent {
    match outcome {
        Ok(destination) => HostEvent::Exported(destination),
        Err(cause) => HostEvent::Failed(format!("Could not write {name}: {cause}")),
    }
}

fn write_all(mut out: File, bytes: &[u8]) -> Outcome<()> {
    out.write_all(bytes)?;
    match out.sync_all() {
        // Pipes, and some providers' files, cannot be synced.
        Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
            Ok(())
        }
        synced => Ok(synced?),
    }
}

/// Puts `file` where other apps can be allowed to read it, and gives its address.
pub fn stage(activity: &Activity, file: &OutgoingFile) -> Outcome<String> {
    activity.attach(|java, activity| {
        let cache =
            java.get(activity, "Landroid/content/Context;->getCacheDir()Ljava/io/File;", &[])?;
        let cache = java
            .get_text(&cache, "Ljava/io/File;->getPath()Ljava/lang/String;", &[])?
            .ok_or_else(|| Cause("the app has no cache folder".into()))?;
        let folder = Path::new(&cache).join(SHARED_FOLDER);
        remove_stale_files(&folder);
        DiskStorage::new(folder).write(&file.name, &file.bytes)?;

        let name = java.string(&file.name)?;
        let encoded = java.make(
            "Landroid/net/Uri;->encode(Ljava/lang/String;)Ljava/lang/String;",
            &[(&name).into()],
        )?;
        let encoded =
            java.get_text(&encoded, "Ljava/lang/Object;->toString()Ljava/lang/String;", &[])?;
        Ok(format!("{SHARED_ADDRESS}{}", encoded.unwrap_or_default()))
    })
}

fn remove_stale_files(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let modified = entry.metadata().and_then(|about| about.modified());
        if modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > SHARED_LIFE)) {
            // If it stays, Android clears it with the rest of the cache.
            let _ = fs::remove_file(entry.path());
        }
    }
}

struct Document<'local> {
    resolver: JObject<'local>,
    uri: JObject<'local>,
}

impl<'local> Document<'local> {
    fn new(java: &mut Java<'_, 'local>, activity: &JObject, uri: &str) -> Outcome<Self> {
        let method =
            "Landroid/content/Context;->getContentResolver()Landroid/content/ContentResolver;";
        Ok(Self { resolver: java.get(activity, method, &[])?, uri: java.parse_uri(uri)? })
    }

    /// What its provider calls it, or else the end of its address.
    fn name(&self, java: &mut Java) -> Option<String> {
        let name = self.display_name(java).ok().flatten().or_else(|| {
            let method = "Landroid/net/Uri;->getLastPathSegment()Ljava/lang/String;";
            java.get_text(&self.uri, method, &[]).ok()?
        })?;
        name.rsplit('/').next().filter(|name| !name.is_empty()).map(str::to_owned)
    }

    fn display_name(&self, java: &mut Java) -> Outcome<Option<String>> {
        let (column, nothing) = (java.string("_display_name")?, JObject::null());
        let all = JValue::from(&nothing);
        let cursor = java.get(
            &self.resolver,
            "Landroid/content/ContentResolver;->query(Landroid/net/Uri;[Ljava/lang/String;Landroid/os/Bundle;Landroid/os/CancellationSignal;)Landroid/database/Cursor;",
            &[(&self.uri).into(), all, all, all],
        )?;
        let mut first_row = || {
            java.call(&cursor, "Landroid/database/Cursor;->moveToFirst()Z", &[])?;
            let method = "Landroid/database/Cursor;->getColumnIndexOrThrow(Ljava/lang/String;)I";
            let index = java.call(&cursor, method, &[(&column).into()])?.i()?;
            let method = "Landroid/database/Cursor;->getString(I)Ljava/lang/String;";
            java.get_text(&cursor, method, &[JValue::Int(index)])
        };
        let name = first_row();
        java.call(&cursor, "Landroid/database/Cursor;->close()V", &[])?;
        name
    }

    fn open(&self, java: &mut Java<'_, 'local>, mode: &str) -> Outcome<Descriptor<'local>> {
        let mode = java.string(mode)?;
        let descriptor = java.get(
            &self.resolver,
            "Landroid/content/ContentResolver;->openFileDescriptor(Landroid/net/Uri;Ljava/lang/String;)Landroid/os/ParcelFileDescriptor;",
            &[(&self.uri).into(), (&mode).into()],
        )?;
        if descriptor.is_null() {
            return Err(Cause("the app that holds it did not answer".into()));
        }
        Ok(Descriptor(descriptor))
    }

    /// Opens it for writing, with nothing left of what it held.
    fn open_empty(&self, java: &mut Java<'_, 'local>) -> Outcome<Descriptor<'local>> {
        self.open(java, "wt").or_else(|refusal| {
            // Some providers know only "w", which leaves the tail of a longer file in place.
            let descriptor = self.open(java, "w").map_err(|_| refusal)?;
            let file = descriptor.duplicate(java)?;
            if file.metadata()?.len() > 0 {
                file.set_len(0)?;
            }
            Ok(descriptor)
        })
    }

    fn keep_access(&self, java: &mut Java) -> Outcome<()> {
        java.call(
            &self.resolver,
            "Landroid/content/ContentResolver;->takePersistableUriPermission(Landroid/net/Uri;I)V",
            &[(&self.uri).into(), JValue::Int(GRANT_READ | GRANT_WRITE)],
        )?;
        Ok(())
    }
}

/// An open `ParcelFileDescriptor`.
struct Descriptor<'local>(JObject<'local>);

impl Descriptor<'_> {
    /// Lets `work` read or write the file, then closes it, which tells its provider to take over.
    fn transfer<T>(self, java: &mut Java, work: impl FnOnce(File) -> Outcome<T>) -> Outcome<T> {
        let outcome = self.duplicate(java).and_then(work).and_then(|result| {
            // A provider that gives up in the middle of a pipe looks like the end of the file.
            java.call(&self.0, "Landroid/os/ParcelFileDescriptor;->checkError()V", &[])?;
            Ok(result)
        });
        let closed = java.call(&self.0, "Landroid/os/ParcelFileDescriptor;->close()V", &[]);
        outcome.and_then(|result| closed.map(|_| result))
    }

    #[allow(unsafe_code)]
    fn duplicate(&self, java: &mut Java) -> Outcome<File> {
        let number = java.call(&self.0, "Landroid/os/ParcelFileDescriptor;->getFd()I", &[])?.i()?;
        if number < 0 {
            return Err(Cause("the app that holds it closed it".into()));
        }
        // SAFETY: the Java object owns the descriptor, and keeps it open until `transfer` closes it.
        Ok(unsafe { BorrowedFd::borrow_raw(number) }.try_clone_to_owned()?.into())
    }
}
