//! A file that is imported under the name of a map that is there already.

use super::error::Result;
use super::map_folder::MapFolder;
use super::name::{TakenNames, clean};
use super::stored::{parse, parse_outside};
use super::{Library, MapKey, ProjectKey};
use crate::edit::Incoming;

/// The map as it last went out or came in, which is what a file that comes back was made from.
const TRAVELLED: &str = "travelled.ron.gz";

#[derive(Clone, Debug)]
pub struct Namesake {
    pub key: MapKey,
    pub is_equal: bool,
    pub can_merge: bool,
}

impl Library {
    /// The map that has the name which this file would get. It fails if the file does not load.
    pub fn namesake(
        &self,
        project: Option<&ProjectKey>,
        file_name: &str,
        bytes: &[u8],
    ) -> Result<Option<Namesake>> {
        let mut wanted = TakenNames::default();
        wanted.insert(&clean(file_name));
        let Some((key, _)) =
            self.files_in(project)?.into_iter().find(|(key, _)| wanted.contains(&key.name()))
        else {
            return Ok(None);
        };
        let (theirs, ours) = (parse_outside(bytes, file_name)?, self.load(&key).ok());
        let can_merge = ours.is_some() && travelled(&self.folder(&key)?)?.is_some();
        Ok(Some(Namesake { key, is_equal: ours == Some(theirs), can_merge }))
    }

    /// Notes that this version of a map has left the app, or has been taken in whole.
    pub fn note_travelled(&self, key: &MapKey, bytes: &[u8]) -> Result<()> {
        Ok(self.folder(key)?.write_gzip(TRAVELLED, bytes)?)
    }

    /// Replaces a closed map, after backing up what it is now.
    pub fn replace_by_import(&self, key: &MapKey, bytes: &[u8]) -> Result<()> {
        let claim = self.claim(key)?;
        parse_outside(bytes, key.file_name())?;
        self.preserve(&claim, key)?;
        self.replace(&claim, key, bytes)?;
        self.note_travelled(key, bytes)
    }

    /// What to merge into the map, after backing up both versions.
    pub fn incoming(&self, key: &MapKey, bytes: &[u8]) -> Result<Incoming> {
        let theirs = parse_outside(bytes, key.file_name())?;
        let base =
            travelled(&self.folder(key)?)?.map(|base| parse(&base, TRAVELLED)).transpose()?;
        self.back_up_both(key, &self.load(key)?, (bytes, &theirs))?;
        Ok(Incoming { base, theirs })
    }
}

fn travelled(folder: &MapFolder) -> Result<Option<Vec<u8>>> {
    Ok(folder.read_gzip(TRAVELLED)?)
}
