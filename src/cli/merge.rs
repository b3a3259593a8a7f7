//! `voxpad merge`: a merge driver for git.

use std::path::{Path, PathBuf};

use super::output::{CommandError, complain};
use super::target::replace;
use super::versions::{Version, place_of};
use crate::edit::{self, Conflict, Merged};
use crate::format;

#[derive(clap::Args)]
pub struct Merge {
    /// What both versions came from; an empty file if both sides added the map
    base: PathBuf,
    /// Our version, which the result is written over
    ours: PathBuf,
    /// Their version
    theirs: PathBuf,
    /// Where both sides changed one thing differently, keep theirs
    #[arg(long)]
    prefer_theirs: bool,
    /// What to call the file in messages
    #[arg(long, value_name = "PATH", allow_hyphen_values = true)]
    name: Option<String>,
}

impl Merge {
    pub fn run(self) -> Result<(), CommandError> {
        let name = self.name.clone().unwrap_or_else(|| self.ours.display().to_string());
        let read = |path: &Path, side: &str| {
            let called = self.name.as_ref().map(|name| format!("{name} ({side})"));
            Version::read(path, called.unwrap_or_else(|| path.display().to_string()))
        };
        let base = Some(read(&self.base, "base")?).filter(|base| !base.bytes.is_empty());
        let (ours, theirs) = (read(&self.ours, "ours")?, read(&self.theirs, "theirs")?);
        let Merged { result, conflicts } = self.merged(base, &ours, &theirs, &name)?;
        if let Some(bytes) = result {
            replace(&self.ours, &bytes)?;
            if bytes != theirs.bytes
                && [ours, theirs].iter().any(|it| format::has_comments(&it.bytes))
            {
                complain(format_args!("{name}: warning: comments are left out of the result"));
            }
        }
        let kept = if self.prefer_theirs { "theirs" } else { "ours" };
        for Conflict { subject, sides: [ours, theirs] } in &conflicts {
            let (words, place, ours, theirs) =
                (&subject.words, place_of(subject), ours.text(), theirs.text());
            complain(format_args!(
                "{name}: conflict: {words}{place}: ours {ours}, theirs {theirs}; kept {kept}"
            ));
        }
        if conflicts.is_empty() { Ok(()) } else { Err(CommandError::Reported) }
    }

    /// The new file, unless ours is the result already.
    fn merged(
        &self,
        base: Option<Version>,
        ours: &Version,
        theirs: &Version,
        name: &str,
    ) -> Result<Merged<Option<Vec<u8>>>, CommandError> {
        let refused = |cause: &dyn std::error::Error| {
            CommandError::BadFile(format!("{name}: cannot merge: {cause}"))
        };
        let choose = |_: &Conflict| self.prefer_theirs;
        if format::is_project(&ours.bytes) {
            let read = |it: &Version| it.parse(format::read_project);
            let (base, own, other) =
                (base.as_ref().map(read).transpose()?, read(ours)?, read(theirs)?);
            let Merged { result, conflicts } =
                edit::merge_projects(base.as_ref(), &own, &other, &choose)
                    .map_err(|it| refused(&it))?;
            let bytes = || {
                if result == other { theirs.bytes.clone() } else { format::write_project(&result) }
            };
            return Ok(Merged { result: (result != own).then(bytes), conflicts });
        }
        let read = |it: &Version| it.parse(format::read);
        let (base, own, other) = (base.as_ref().map(read).transpose()?, read(ours)?, read(theirs)?);
        let Merged { result, conflicts } =
            edit::merge(base.as_ref(), &own, &other, &choose).map_err(|it| refused(&it))?;
        let bytes =
            || if result == other { Ok(theirs.bytes.clone()) } else { format::try_write(&result) };
        Ok(Merged {
            result: (result != own).then(bytes).transpose().map_err(|it| refused(&it))?,
            conflicts,
        })
    }
}
