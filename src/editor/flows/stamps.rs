//! The stamps that all maps share: listing them, keeping new ones, and taking one in hand.

use std::sync::Arc;

use bevy::prelude::*;

use super::editing::Editing;
use super::gallery;
use super::library::{JobError, LibraryJobs, say, stem};
use crate::edit::{Piece, Selection, prefab_stamp};
use crate::editor::runtime::{BackgroundJobs, Followup};
use crate::editor::state::{Intent, Messages, OpenMap, StampCard, Stamps};
use crate::map::{BlockTypes, Map, Markers, Prefabs};
use crate::platform::IncomingFile;
use crate::store::{Library, Trashed};
use crate::text::{Text, text};
use crate::tools::tool::{select, stamp};
use crate::{art, format, tools};

/// In pixels.
const PICTURE_SIDE: usize = 160;

/// Lists the stamps, and draws those that have no picture yet.
pub fn refresh(known: Res<Stamps>, mut library: LibraryJobs) {
    let known = known.0.clone();
    library.run(text!("stamp-list-failed"), move |library| {
        let card = |name: &str, is_builtin, load: &dyn Fn() -> Option<Map>| {
            let old = known.iter().find(|it| {
                it.prefab.is_none() && (it.name.as_str(), it.is_builtin) == (name, is_builtin)
            });
            let draw = || load().map(|stamp| Arc::new(art::stamp_icon(&stamp, PICTURE_SIDE)));
            let picture = old.map_or_else(draw, |old| old.picture.clone());
            StampCard { name: name.to_owned(), is_builtin, prefab: None, picture }
        };
        let own = library.stamps()?.into_iter();
        let own = own.map(|name| card(&name, false, &|| library.load_stamp(&name).ok()));
        let builtin = art::builtin_stamps().into_iter();
        let builtin = builtin.map(|(name, stamp)| card(name, true, &|| Some(stamp.clone())));
        let show = |In(cards): In<Vec<StampCard>>, mut stamps: ResMut<Stamps>| {
            stamps.0.retain(|card| card.prefab.is_some());
            stamps.0.extend(cards);
        };
        Ok(Followup::new(show, own.chain(builtin).collect()))
    });
}

#[derive(Default)]
pub struct DrawnPrefabs {
    prefabs: Prefabs,
    types: Arc<BlockTypes>,
    kinds: Markers,
}

/// Gives each prefab of the open map a card, with the map's own blocks and kinds.
pub fn follow_prefabs(
    open: If<Res<OpenMap>>,
    mut jobs: ResMut<BackgroundJobs>,
    mut drawn: Local<DrawnPrefabs>,
) {
    let (map, prefabs) = (open.map(), &open.map().settings().prefabs);
    let has_same_look =
        || drawn.types == *map.types() && drawn.kinds.kinds() == map.marker_set().kinds();
    if drawn.prefabs == *prefabs && (prefabs.is_empty() || has_same_look()) {
        return;
    }
    let (types, kinds) = (map.types().clone(), map.marker_set().only_kinds());
    *drawn = DrawnPrefabs { prefabs: prefabs.clone(), types, kinds };
    let map = map.clone();
    jobs.run(move || {
        let card = |(name, _): (&str, _)| {
            let stamp = prefab_stamp(&map, name)?;
            let picture = Some(Arc::new(art::stamp_icon(&stamp, PICTURE_SIDE)));
            Some(StampCard {
                name: name.to_owned(),
                is_builtin: false,
                prefab: Some(Arc::new(stamp)),
                picture,
            })
        };
        let show = |In(cards): In<Vec<StampCard>>, mut stamps: ResMut<Stamps>| {
            stamps.0.retain(|card| card.prefab.is_none());
            stamps.0.splice(..0, cards);
        };
        Followup::new(show, map.settings().prefabs.iter().filter_map(card).collect())
    });
}

pub fn make_prefab(mut editing: Editing, mut messages: ResMut<Messages>) {
    if let Some(name) = editing.workspace().and_then(tools::make_prefab) {
        messages.offer(
            text!("prefab-made", name = &name),
            text!("stamp-name"),
            Intent::ask_prefab_name(&name),
        );
    }
}

/// It blocks.
pub fn load(library: &Library, card: &StampCard) -> Result<Map, JobError> {
    if let Some(stamp) = &card.prefab {
        return Ok(Map::clone(stamp));
    }
    let mut builtin = art::builtin_stamps().into_iter();
    let builtin = builtin.find(|(name, _)| card.is_builtin && *name == card.name);
    Ok(builtin.map_or_else(|| library.load_stamp(&card.name), |(_, stamp)| Ok(stamp))?)
}

pub fn take(In(card): In<StampCard>, mut library: LibraryJobs) {
    library.run(text!("stamp-open-failed"), move |library| {
        let stamp = load(library, &card)?;
        Ok(Followup::new(hold, (card.name, stamp)))
    });
}

fn hold(In((name, map)): In<(String, Map)>, mut editing: Editing) {
    if let Some(workspace) = editing.workspace() {
        stamp::hold(workspace, Some(name), Piece::of_stamp(map));
    }
}

pub fn save_selection(mut editing: Editing, mut library: LibraryJobs) {
    let Some(piece) = editing.workspace().and_then(select::selected_piece) else { return };
    library.run(text!("stamp-save-failed"), move |library| {
        if piece.is_blank() {
            return Ok(say(text!("draft-empty-selection")));
        }
        save(library, &text!("stamp-first-name").to_string(), &piece, Vec::new())
    });
}

pub fn import(In(file): In<IncomingFile>, mut library: LibraryJobs) {
    library.run(text!("stamp-import-failed"), move |library| {
        let format::ImportedMap { map, notes } = format::import(&file.bytes, &file.name)?;
        let all = Some(Selection::everything(&map)).filter(|all| !all.region().is_empty());
        let all = all.ok_or_else(|| text!("stamp-empty-file", file = &file.name))?;
        save(library, &stem(&file.name), &Piece::copied(&map, all), notes)
    });
}

/// Keeps a stamp, with notes on how it was made, and takes it in hand. It blocks.
fn save(
    library: &Library,
    wish: &str,
    piece: &Piece,
    notes: Vec<Text>,
) -> Result<Followup, JobError> {
    let stamp = piece.to_stamp()?;
    let name = library.save_stamp(wish, &stamp)?;
    let told = Followup::new(saved, (name.clone(), notes));
    Ok(told.then(Followup::new(hold, (name, stamp))).then(Followup::of(refresh)))
}

fn saved(
    In((name, notes)): In<(String, Vec<Text>)>,
    mut messages: ResMut<Messages>,
    mut editing: Editing,
) {
    offer_a_name(&mut messages, &name);
    messages.note(&notes);
    if let Some(workspace) = editing.workspace() {
        workspace.options.set(stamp::SCATTER, false);
    }
}

fn offer_a_name(messages: &mut Messages, name: &str) {
    let words = text!("stamp-saved", name = name);
    messages.offer(words, text!("stamp-name"), Intent::ask_stamp_name(name));
}

pub fn rename(In((name, wish)): In<(String, String)>, mut library: LibraryJobs) {
    library.run(text!("stamp-rename-failed"), move |library| {
        let new = library.rename_stamp(&name, &wish)?;
        Ok(Followup::new(renamed, (name, new)).then(Followup::of(refresh)))
    });
}

fn renamed(
    In((old, new)): In<(String, String)>,
    mut messages: ResMut<Messages>,
    mut editing: Editing,
) {
    // The toast that offered to name it may still be there, with the old name.
    offer_a_name(&mut messages, &new);
    let held = editing.workspace().and_then(|workspace| workspace.held.as_mut()?.name.as_mut());
    if let Some(name) = held.filter(|name| **name == old) {
        *name = new;
    }
}

pub fn delete(In(name): In<String>, mut library: LibraryJobs) {
    library.run(text!("stamp-delete-failed"), move |library| {
        let item = library.delete_stamp(&name)?;
        let told = Followup::new(gallery::offer_back, item);
        Ok(told.then(Followup::new(let_go, name)).then(Followup::of(refresh)))
    });
}

fn let_go(In(name): In<String>, mut editing: Editing) {
    if let Some(workspace) = editing.workspace() {
        stamp::let_go(workspace, &name);
    }
}

pub fn undelete(In(item): In<Trashed>, mut library: LibraryJobs) {
    library.run(text!("stamp-undelete-failed"), move |library| {
        let name = library.undelete_stamp(&item)?;
        let words = text!("stamp-is-back", name = name);
        Ok(say(words).then(Followup::of(refresh)))
    });
}
