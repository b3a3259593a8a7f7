//! A visit and what it found, in the words of `Folders.java`.

use crate::store::{FileInfo, FolderWrite, Found, Visit};

pub fn parse(steps: &[&str]) -> Visit {
    let contents = |text: &str| (text != "-").then(|| text.into());
    let mut visit = Visit::default();
    for step in steps {
        match *step.split(',').collect::<Vec<_>>() {
            ["write", name, expected, bytes] => visit.writes.push(FolderWrite {
                name: name.into(),
                expected: contents(expected),
                bytes: contents(bytes),
            }),
            ["known", name, len, time] => visit.known.push(FileInfo {
                name: name.into(),
                len: len.parse().unwrap(),
                modified_ms: time.parse().unwrap(),
            }),
            _ => panic!("no such step: {step}"),
        }
    }
    visit
}

pub fn describe(found: Found) -> String {
    let refusals = found.refusals.iter().map(|(name, cause)| format!("refused {name}: {cause}"));
    let files = found.files.iter().map(|file| {
        let contents = match &file.bytes {
            None => "known".into(),
            Some(Ok(bytes)) => String::from_utf8_lossy(bytes).into_owned(),
            Some(Err(cause)) => format!("unread: {cause}"),
        };
        format!("{},{},{},{contents}", file.info.name, file.info.len, file.info.modified_ms)
    });
    refusals.chain(files).collect::<Vec<_>>().join("|")
}
