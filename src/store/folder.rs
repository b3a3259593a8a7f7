//! A folder that another app keeps in step, and the one way in which it is read and written.
//!
//! A provider may block for ever and a browser cannot block at all, so the store never touches such
//! a folder. It makes a [`Visit`], the platform carries that out, and the store takes the [`Found`].

use std::task::{Context, Poll, Waker};

use super::FileInfo;
use crate::format::{MAX_FILE_BYTES, is_project_member};
use crate::text::{Text, text};

/// The files directly in one folder. An error is a cause, worded for the end of a sentence.
#[allow(async_fn_in_trait, reason = "a browser's futures are not `Send`")]
pub trait Folder {
    /// Its files, without folders. A time or a length that is not known is 0. A folder that is gone,
    /// or still loading, is an error and never an empty list.
    async fn list(&self) -> Result<Vec<FileInfo>, Text>;

    /// One of the files that `list` gave.
    async fn read(&self, name: &str) -> Result<Vec<u8>, Text>;

    /// Makes or replaces the file with exactly this name, in one step where the system can.
    async fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Text>;

    async fn remove(&self, name: &str) -> Result<(), Text>;
}

/// What to do in a folder: change some files, and then see what is there.
#[derive(Clone, Debug, Default)]
pub struct Visit {
    pub writes: Vec<FolderWrite>,
    /// Files that need not be read if they are still listed like this.
    pub known: Vec<FileInfo>,
    /// Whether the user has just asked for it, so that the system may ask for their leave.
    pub may_ask: bool,
}

/// It is left undone, with no error, unless the file is still as `expected`.
#[derive(Clone, Debug)]
pub struct FolderWrite {
    pub name: String,
    /// `None` for no file, here and below.
    pub expected: Option<Vec<u8>>,
    pub bytes: Option<Vec<u8>>,
}

/// The project's files, as a visit left them.
#[derive(Clone, Debug, Default)]
pub struct Found {
    pub files: Vec<FoundFile>,
    /// Each file that could not be written, with the cause.
    pub refusals: Vec<(String, Text)>,
    /// Those that were left alone, since they were not as expected.
    pub passed_over: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct FoundFile {
    pub info: FileInfo,
    /// `None` if it is one of the known.
    pub bytes: Option<Result<Vec<u8>, Text>>,
}

impl Visit {
    pub async fn make(mut self, folder: &impl Folder) -> Result<Found, Text> {
        let (mut listed, mut found) = (folder.list().await?, Found::default());
        for write in &self.writes {
            self.known.retain(|file| file.name != write.name);
            match write.make(folder, &listed).await {
                Ok(true) => {}
                Ok(false) => found.passed_over.push(write.name.clone()),
                Err(cause) => found.refusals.push((write.name.clone(), cause)),
            }
        }
        if !self.writes.is_empty() {
            listed = folder.list().await?;
        }
        for info in listed.into_iter().filter(|file| is_project_member(&file.name)) {
            let is_known = info.modified_ms != 0 && self.known.contains(&info);
            let bytes = if is_known { None } else { Some(read(folder, &info).await) };
            found.files.push(FoundFile { info, bytes });
        }
        Ok(found)
    }

    /// The same for a folder whose calls block, and so never wait as futures.
    pub fn make_blocking(self, folder: &impl Folder) -> Result<Found, Text> {
        match std::pin::pin!(self.make(folder)).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(found) => found,
            Poll::Pending => unreachable!("a blocking folder answers within each call"),
        }
    }
}

impl FolderWrite {
    /// Gives whether it was made.
    async fn make(&self, folder: &impl Folder, listed: &[FileInfo]) -> Result<bool, Text> {
        let there = match listed.iter().find(|file| file.name == self.name) {
            Some(file) => Some(read(folder, file).await?),
            None => None,
        };
        match &self.bytes {
            _ if there != self.expected => Ok(false),
            Some(bytes) => folder.write(&self.name, bytes).await.map(|()| true),
            None => folder.remove(&self.name).await.map(|()| true),
        }
    }
}

async fn read(folder: &impl Folder, file: &FileInfo) -> Result<Vec<u8>, Text> {
    if file.len > MAX_FILE_BYTES {
        return Err(text!("platform-over-limit", limit = MAX_FILE_BYTES >> 20));
    }
    folder.read(&file.name).await
}
