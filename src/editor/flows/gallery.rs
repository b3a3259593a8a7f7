//! What Home does to the user's maps.

use bevy::prelude::*;

use super::library::{LibraryJobs, fail, say};
use super::sheets;
use crate::editor::runtime::Followup;
use crate::editor::state::{
    BackupCard, Card, Gallery, Intent, Messages, OpenMap, OpenSheet, Picture, Projects, Sheet,
    THUMBNAIL_SIZE,
};
use crate::store::{Backup, Library, MapEntry, MapKey, ProjectEntry, ProjectKey, Summary, Trashed};
use crate::text::text;

/// In pixels.
const BACKUP_PICTURE_SIDE: usize = 144;

pub fn refresh(library: &mut LibraryJobs) {
    library.run_infallible(listed);
}

/// Lists the maps, on a worker, for Home to show.
pub fn listed(library: &Library) -> Followup {
    match library.list().and_then(|entries| Ok((entries, library.projects()?))) {
        Ok((entries, projects)) => {
            Followup::new(show_cards, entries).then(Followup::new(show_projects, projects))
        }
        Err(error) => {
            fail(text!("map-list-failed"), error).then(Followup::new(show_cards, Vec::new()))
        }
    }
}

/// One that is new to this run may have work left from the last. Whatever was done to the maps may
/// concern the one that is shown.
pub fn show_projects(In(all): In<Vec<ProjectEntry>>, mut projects: ResMut<Projects>) {
    let is_due =
        |key: &ProjectKey| projects.get(key).is_none() || projects.shown.as_ref() == Some(key);
    let due: Vec<_> = all.iter().map(|it| it.key.clone()).filter(is_due).collect();
    projects.due.extend(due);
    projects.all = all;
}

fn show_cards(In(entries): In<Vec<MapEntry>>, mut gallery: ResMut<Gallery>) {
    let old = gallery.cards.take().unwrap_or_default();
    let card = |entry| {
        // One that was skipped may be drawn now, if the map has been opened since.
        let known = |card: &&Card| card.entry == entry && card.picture != Picture::Skipped;
        let picture = old.iter().find(known).map(|card| card.picture.clone());
        Card { entry, picture: picture.unwrap_or_default() }
    };
    gallery.cards = Some(entries.into_iter().map(card).collect());
}

/// Draws one missing picture at a time, so that a tap never waits behind them all.
pub fn draw_next(
    sheet: Res<OpenSheet>,
    (gallery, projects): (Res<Gallery>, Res<Projects>),
    open: Option<Res<OpenMap>>,
    mut library: LibraryJobs,
) {
    if !library.is_idle() {
        return;
    }
    let is_in_sight = |key: &MapKey| {
        key.project() == projects.shown
            || projects.of(Some(key)).is_some_and(|it| it.place_of(key) == 0)
    };
    let mut cards =
        gallery.cards.iter().flatten().filter(|it| open.is_none() && is_in_sight(&it.entry.key));
    if let Some(Sheet::Backups(key, cards)) = &sheet.0
        && let Some(card) = cards.iter().find(|card| card.picture == Picture::Awaited)
    {
        let (key, backup) = (key.clone(), card.backup);
        library.run_infallible(move |library| {
            let picture = library.backup_picture(&key, &backup, BACKUP_PICTURE_SIDE).into();
            Followup::new(show_backup_picture, (key, backup, picture))
        });
    } else if let Some(card) = cards.find(|card| card.picture == Picture::Awaited) {
        let ([width, height], key) = (THUMBNAIL_SIZE, card.entry.key.clone());
        library.run_infallible(move |library| {
            let drawn = library.thumbnail(&key, width, height);
            let summary = drawn.as_ref().ok().map(|drawn| drawn.summary);
            Followup::new(show_card_picture, (key, summary, drawn.map(|it| it.pixels).into()))
        });
    }
}

fn show_card_picture(
    In((key, summary, picture)): In<(MapKey, Option<Summary>, Picture)>,
    mut gallery: ResMut<Gallery>,
) {
    if let Some(card) = gallery.cards.iter_mut().flatten().find(|card| card.entry.key == key) {
        (card.entry.summary, card.picture) = (summary.or(card.entry.summary), picture);
    }
}

fn show_backup_picture(
    In((key, backup, picture)): In<(MapKey, Backup, Picture)>,
    mut sheet: ResMut<OpenSheet>,
) {
    if let Some(Sheet::Backups(shown, cards)) = &mut sheet.0
        && *shown == key
        && let Some(card) = cards.iter_mut().find(|card| card.backup == backup)
    {
        card.picture = picture;
    }
}

pub fn rename(
    In((key, wish)): In<(MapKey, String)>,
    mut messages: ResMut<Messages>,
    mut library: LibraryJobs,
) {
    if wish.trim().is_empty() {
        return messages.toast(text!("map-needs-name"));
    }
    library.run(text!("map-rename-failed"), move |library| {
        let name = library.rename(&key, &wish)?.name();
        if name == wish.trim() {
            return Ok(listed(library));
        }
        Ok(say(text!("map-named-instead", name = name)).then(listed(library)))
    });
}

pub fn duplicate(In(key): In<MapKey>, mut library: LibraryJobs) {
    library.run(text!("map-duplicate-failed"), move |library| {
        let name = library.duplicate(&key)?.name();
        Ok(say(text!("map-duplicated", name = name)).then(listed(library)))
    });
}

pub fn delete(In(key): In<MapKey>, mut library: LibraryJobs) {
    library.run(text!("map-delete-failed"), move |library| {
        Ok(Followup::new(offer_back, library.delete(&key)?).then(listed(library)))
    });
}

/// Says that a map or a stamp was deleted.
pub fn offer_back(In(item): In<Trashed>, mut messages: ResMut<Messages>) {
    let words = text!("map-deleted", name = item.name());
    messages.offer(words, text!("action-undo"), Intent::Undelete(item));
}

pub fn undelete(In(item): In<Trashed>, mut library: LibraryJobs) {
    library.run(text!("map-undelete-failed"), move |library| {
        let key = library.undelete(&item)?;
        let show =
            |In(key): In<MapKey>, mut projects: ResMut<Projects>| projects.shown = key.project();
        let told = say(text!("map-is-back", name = key.name()));
        Ok(told.then(Followup::new(show, key)).then(listed(library)))
    });
}

pub fn purge(In(item): In<Trashed>, mut library: LibraryJobs) {
    library.run(text!("map-purge-failed"), move |library| {
        library.purge(&item)?;
        Ok(Followup::of(show_trash))
    });
}

pub fn show_trash(mut library: LibraryJobs) {
    library.run(text!("map-trash-failed"), |library| {
        Ok(Followup::new(sheets::show, Sheet::Trash(library.trash()?)))
    });
}

pub fn show_backups(In(key): In<MapKey>, mut library: LibraryJobs) {
    library.run(text!("map-backups-failed"), move |library| {
        let card = |backup| BackupCard { backup, picture: Picture::Awaited };
        let cards = library.backups(&key)?.into_iter().map(card).collect();
        Ok(Followup::new(sheets::show, Sheet::Backups(key, cards)))
    });
}
