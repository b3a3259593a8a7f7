//! Asks before a map is made, opened or grown beyond what a phone may have room for.

use std::path::Path;

use bevy::prelude::*;

use crate::editor::state::{
    Action, Gallery, MapSheet, OpenMap, OpenSheet, Sheet, THUMBNAIL_SIZE, TooLarge,
};
use crate::map::Map;
use crate::store::{Footprint, Library, MapEntry, MapKey, Summary};

/// `action`, or the sheet that asks whether to go on with it.
pub fn screen(world: &World, action: Action) -> Action {
    let sheet = &world.resource::<OpenSheet>().0;
    let (verb, size) = match &action {
        Action::Open(key) => {
            let mut cards = world.resource::<Gallery>().cards.iter().flatten();
            let card = cards.find(|card| card.entry.key == *key);
            return card.and_then(|card| before_opening(&card.entry)).map_or(action, Action::Show);
        }
        Action::Create { size, .. } => ("Create", *size),
        Action::CreateLand(land, _) => ("Create", land.frame.size()),
        // A resize is previewed as it is set up, so it asks at the step that crosses the line.
        Action::Show(Sheet::Map(MapSheet::Resize(bounds, _))) => {
            let before = match sheet {
                Some(Sheet::Map(MapSheet::Resize(before, _))) => Some(*before),
                _ => world.get_resource::<OpenMap>().map(|open| open.controller.map().bounds()),
            };
            if before.is_none_or(|before| !Footprint::of_size(before.size()).fits_a_phone()) {
                return action;
            }
            ("Resize", bounds.size())
        }
        _ => return action,
    };
    match Footprint::of_size(size) {
        footprint if footprint.fits_a_phone() => action,
        footprint => Action::Show(Sheet::TooLarge(Box::new(TooLarge {
            footprint,
            size: Some(size),
            verb,
            action,
            asker: sheet.clone(),
        }))),
    }
}

/// The sheet that asks whether to open this map, if it may not fit.
pub fn before_opening(entry: &MapEntry) -> Option<Sheet> {
    ask_to_open(entry.file_bytes, entry.summary, Action::Open(entry.key.clone()))
}

/// The same for the map that was open when the last run ended. It blocks.
pub fn before_reopening(library: &Library, key: &MapKey) -> Option<Sheet> {
    let mut entry = library.list().ok()?.into_iter().find(|entry| entry.key == *key)?;
    // After an edit only the file's length is known, which says too much. Home would measure it.
    if entry.summary.is_none() && !Footprint::of_entry(&entry).fits_a_phone() {
        let [width, height] = THUMBNAIL_SIZE;
        entry.summary = library.thumbnail(key, width, height).ok().map(|drawn| drawn.summary);
    }
    before_opening(&entry)
}

/// The same for a file to edit in place, which has been read but not yet lit or meshed. It blocks.
pub fn before_opening_file(path: &Path, map: &Map) -> Option<Sheet> {
    let file_bytes = path.metadata().map_or(0, |file| file.len());
    ask_to_open(file_bytes, Some(Summary::of(map)), Action::OpenFile(path.to_owned()))
}

fn ask_to_open(file_bytes: u64, summary: Option<Summary>, action: Action) -> Option<Sheet> {
    let footprint = Footprint::of_file(file_bytes, summary);
    let size = summary.map(|summary| summary.size);
    let asked = TooLarge { footprint, size, verb: "Open", action, asker: None };
    (!footprint.fits_a_phone()).then(|| Sheet::TooLarge(Box::new(asked)))
}
