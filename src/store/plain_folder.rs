//! A linked folder that has a path.

use std::fs;
use std::path::PathBuf;

use super::{DiskStorage, FileInfo, Folder, Storage};
use crate::format::{read_file, write_atomically};
use crate::text::{Text, text};

pub struct PlainFolder(pub PathBuf);

impl Folder for PlainFolder {
    async fn list(&self) -> Result<Vec<FileInfo>, Text> {
        if !self.0.is_dir() {
            return Err(text!("store-folder-gone"));
        }
        DiskStorage::new(self.0.clone()).list("").map_err(Text::verbatim)
    }

    async fn read(&self, name: &str) -> Result<Vec<u8>, Text> {
        read_file(self.0.join(name)).map_err(|error| Text::verbatim(error.cause()))
    }

    async fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        write_atomically(&self.0.join(name), bytes).map_err(Text::verbatim)
    }

    async fn remove(&self, name: &str) -> Result<(), Text> {
        fs::remove_file(self.0.join(name)).map_err(Text::verbatim)
    }
}
