//! How each file of a linked folder stands to the version that was last exchanged.

use std::collections::BTreeMap;

use super::error::Result;
use super::exchanged::{Exchanged, Kept};
use super::{FileInfo, FolderWrite, Found, FoundFile};
use crate::text::{Text, text};

pub(super) enum There {
    /// It is the base.
    Unchanged,
    /// A write of ours was cut short, and left this.
    Torn(Vec<u8>),
    Changed(Vec<u8>),
    Unreadable(Text),
}

pub(super) struct FolderState<'a> {
    pub exchanged: Exchanged<'a>,
    pub files: BTreeMap<String, There>,
    listed: Vec<FileInfo>,
}

impl<'a> FolderState<'a> {
    pub fn of(exchanged: Exchanged<'a>, found: Found) -> Result<Self> {
        found.passed_over.iter().try_for_each(|name| exchanged.forget(Kept::Sent, name))?;
        let mut state = Self { exchanged, files: BTreeMap::new(), listed: Vec::new() };
        for FoundFile { info, bytes } in found.files {
            let there = match bytes {
                None => There::Unchanged,
                Some(Ok(bytes)) => state.recognise(&info.name, bytes)?,
                Some(Err(cause)) => {
                    There::Unreadable(text!("store-problem", name = &info.name, cause = cause))
                }
            };
            state.files.insert(info.name.clone(), there);
            state.listed.push(info);
        }
        Ok(state)
    }

    fn recognise(&self, name: &str, bytes: Vec<u8>) -> Result<There> {
        let sent = self.exchanged.get(Kept::Sent, name)?;
        let there = match &sent {
            Some(sent) if *sent == bytes => {
                self.exchanged.set(Kept::Base, name, &bytes)?;
                There::Unchanged
            }
            _ if self.base(name)?.as_ref() == Some(&bytes) => There::Unchanged,
            Some(sent) if sent.starts_with(&bytes) => return Ok(There::Torn(bytes)),
            _ => There::Changed(bytes),
        };
        if sent.is_some() {
            self.exchanged.forget(Kept::Sent, name)?;
        }
        Ok(there)
    }

    pub fn base(&self, name: &str) -> Result<Option<Vec<u8>>> {
        Ok(self.exchanged.get(Kept::Base, name)?)
    }

    /// Notes that all that the folder's file says is now stored on our side.
    pub fn took_in(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.exchanged.set(Kept::Base, name, bytes)?;
        self.files.insert(name.to_owned(), There::Unchanged);
        Ok(())
    }

    /// What makes the file `bytes`. `None` if it is so already, or has changes that we lack.
    pub fn write(&self, name: &str, bytes: Option<Vec<u8>>) -> Result<Option<FolderWrite>> {
        let expected = match self.files.get(name) {
            None => None,
            Some(There::Unchanged) => self.base(name)?,
            Some(There::Torn(part)) => Some(part.clone()),
            Some(There::Changed(_) | There::Unreadable(_)) => return Ok(None),
        };
        if expected == bytes {
            return Ok(None);
        }
        bytes.iter().try_for_each(|bytes| self.exchanged.set(Kept::Sent, name, bytes))?;
        Ok(Some(FolderWrite { name: name.to_owned(), expected, bytes }))
    }

    pub fn is_unchanged(&self, name: &str) -> bool {
        matches!(self.files.get(name), Some(There::Unchanged))
    }

    /// The files that the next visit need not read.
    pub fn known(&self) -> Vec<FileInfo> {
        self.listed.iter().filter(|it| self.is_unchanged(&it.name)).cloned().collect()
    }
}
