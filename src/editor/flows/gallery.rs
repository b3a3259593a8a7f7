//! What Home does to the user's maps.

use std::sync::Arc;

use bevy::prelude::*;

use super::library::with_library;
use crate::editor::runtime::Errands;
use crate::editor::state::{
    Action, Card, Gallery, Messages, OpenMap, OpenSheet, Sheet, THUMBNAIL_SIZE,
};
use crate::store::{MapKey, Trashed};

pub fn refresh(world: &mut World) {
    with_library(
        world,
        "list your maps",
        |library| Ok(library.list()),
        |world, listed| {
            let entries = listed.unwrap_or_else(|error| {
                world.resource_mut::<Messages>().could_not("list your maps", error);
                Vec::new()
            });
            let mut gallery = world.resource_mut::<Gallery>();
            let old = gallery.cards.take().unwrap_or_default();
            let card = |entry| {
                let picture = old
                    .iter()
                    .find(|card| card.entry == entry)
                    .and_then(|card| card.picture.clone());
                Card { entry, picture }
            };
            gallery.cards = Some(entries.into_iter().map(card).collect());
        },
    );
}

/// Draws one missing picture at a time, so that a tap never waits behind them all.
pub fn draw_next(world: &mut World) {
    if world.contains_resource::<OpenMap>() || !world.resource::<Errands>().is_idle() {
        return;
    }
    let mut cards = world.resource::<Gallery>().cards.iter().flatten();
    let Some(key) = cards.find(|card| card.picture.is_none()).map(|card| card.entry.key.clone())
    else {
        return;
    };
    let ([width, height], wanted) = (THUMBNAIL_SIZE, key.clone());
    with_library(
        world,
        "draw the map",
        move |library| Ok(library.thumbnail(&wanted, width, height).ok()),
        move |world, drawn| {
            let mut gallery = world.resource_mut::<Gallery>();
            if let Some(card) =
                gallery.cards.iter_mut().flatten().find(|card| card.entry.key == key)
            {
                card.entry.summary = drawn.as_ref().map(|drawn| drawn.summary);
                card.picture = Some(drawn.map(|drawn| Arc::new(drawn.pixels)).ok_or(()));
            }
        },
    );
}

pub fn rename(world: &mut World, key: MapKey, wish: String) {
    let wished = wish.trim().to_owned();
    if wished.is_empty() {
        return world.resource_mut::<Messages>().toast("A map needs a name");
    }
    with_library(
        world,
        "rename the map",
        move |library| library.rename(&key, &wish),
        move |world, key| {
            if key.name() != wished {
                world.resource_mut::<Messages>().toast(format!("Named “{key}” instead"));
            }
            refresh(world);
        },
    );
}

pub fn duplicate(world: &mut World, key: MapKey) {
    with_library(
        world,
        "duplicate the map",
        move |library| library.duplicate(&key),
        |world, _| refresh(world),
    );
}

pub fn delete(world: &mut World, key: MapKey) {
    with_library(
        world,
        "delete the map",
        move |library| library.delete(&key),
        |world, item| {
            world.resource_mut::<Messages>().offer(
                format!("Deleted “{}”", item.name()),
                "Undo",
                Action::Undelete(item),
            );
            refresh(world);
        },
    );
}

pub fn undelete(world: &mut World, item: Trashed) {
    with_library(
        world,
        "bring the map back",
        move |library| library.undelete(&item),
        |world, key| {
            world.resource_mut::<Messages>().toast(format!("“{key}” is back"));
            refresh(world);
        },
    );
}

pub fn purge(world: &mut World, item: Trashed) {
    with_library(
        world,
        "delete the map",
        move |library| library.purge(&item),
        |world, ()| show_trash(world),
    );
}

pub fn show_trash(world: &mut World) {
    with_library(
        world,
        "list the deleted maps",
        |library| library.trash(),
        |world, items| {
            world.resource_mut::<OpenSheet>().0 = Some(Sheet::Trash(items));
        },
    );
}

pub fn show_backups(world: &mut World, key: MapKey) {
    with_library(
        world,
        "list the backups",
        move |library| Ok((library.backups(&key)?, key)),
        |world, (backups, key)| {
            world.resource_mut::<OpenSheet>().0 = Some(Sheet::Backups(key, backups));
        },
    );
}
