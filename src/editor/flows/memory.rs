//! Asks before a map is made, opened or grown beyond what a phone may have room for.

use bevy::prelude::*;

use crate::editor::state::{Action, Gallery, MapSheet, OpenMap, OpenSheet, Sheet, TooLarge};
use crate::store::{Footprint, MapEntry};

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
    let footprint = Some(Footprint::of_entry(entry)).filter(|needs| !needs.fits_a_phone())?;
    Some(Sheet::TooLarge(Box::new(TooLarge {
        footprint,
        size: entry.summary.map(|summary| summary.size),
        verb: "Open",
        action: Action::Open(entry.key.clone()),
        asker: None,
    })))
}
