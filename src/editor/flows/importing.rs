//! Takes in a file that was picked, dropped or handed over, whatever it turns out to be.

use std::path::Path;

use bevy::prelude::*;

use super::library::{Failure, stem, try_with_library};
use super::{drafts, gallery, memory, opening, stamps};
use crate::editor::state::{Messages, OpenMap, OpenSheet};
use crate::format::{self, FileKind};
use crate::platform::IncomingFile;
use crate::store::{Imported, Library};

/// Whether it is of another program. Phones often lose a file's name, so its content counts too.
fn is_foreign(file: &IncomingFile) -> bool {
    const GZIP: &[u8] = &[0x1f, 0x8b];
    FileKind::of(Path::new(&file.name))
        .is_some_and(|kind| kind.read.is_some() && kind.extension != "ron")
        || [b"VOX ", GZIP].iter().any(|start| file.bytes.starts_with(start))
}

pub fn open(world: &mut World, file: IncomingFile) {
    let is_map = !file.bytes.starts_with(b"PK") && !is_foreign(&file);
    match file.path.clone() {
        _ if file.bytes.starts_with(b"\x89PNG") && world.contains_resource::<OpenMap>() => {
            drafts::read_tile_sheet(world, file)
        }
        Some(path) if is_map => opening::open_file(world, path),
        _ => import(world, file, true),
    }
}

pub fn import(world: &mut World, file: IncomingFile, then_open: bool) {
    let work = move |library: &Library| -> Result<_, Failure> {
        if !is_foreign(&file) {
            return Ok((library.import(&file.name, &file.bytes)?, Vec::new()));
        }
        let format::Imported { map, notes } = format::import(&file.bytes, &file.name)?;
        Ok((Imported { added: vec![library.create(&stem(&file.name), &map)?], ..default() }, notes))
    };
    let work = move |library: &Library| {
        let (imported, notes) = work(library)?;
        let mut entries = library.list().unwrap_or_default().into_iter();
        let entry = entries.find(|entry| imported.added == [entry.key.clone()]);
        Ok((imported, notes, entry))
    };
    try_with_library(world, "import", work, move |world, (imported, notes, entry)| {
        let mut messages = world.resource_mut::<Messages>();
        messages.errors_of("Not everything was imported", &imported.problems);
        messages.note(&notes);
        match &imported.added[..] {
            [] => {}
            [_] if let Some(warning) = entry.as_ref().and_then(memory::before_opening) => {
                world.resource_mut::<OpenSheet>().0 = Some(warning)
            }
            [key] if then_open => opening::open(world, key.clone()),
            [key] => messages.toast(format!("Imported “{key}”")),
            keys => messages.toast(format!("Imported {} maps", keys.len())),
        }
        gallery::refresh(world);
        if !imported.stamps.is_empty() {
            stamps::refresh(world);
        }
    });
}
