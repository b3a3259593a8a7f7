//! New maps: empty ones, and those of generated land, with the picture that follows the sliders.

use std::sync::Arc;

use bevy::prelude::*;

use super::library::{Failure, with_library};
use super::opening;
use crate::art::{self, Pixels};
use crate::editor::runtime::{Agenda, Alarm};
use crate::editor::state::{Generating, LandPicture, Messages, OpenSheet, Sheet};
use crate::map::{Edit, Map, Region, Terrain};
use crate::store::Library;
use crate::workers::{Job, Progress};
use crate::{terrain, water};

const VERB: &str = "make the map";

type Drawn = (Terrain, Arc<Pixels>);

pub fn draw_land(
    sheet: Res<OpenSheet>,
    alarm: Res<Alarm>,
    mut picture: ResMut<LandPicture>,
    mut agenda: ResMut<Agenda>,
    mut job: Local<Option<Job<Drawn>>>,
) {
    if let Some(drawn) = job.as_mut().and_then(Job::poll) {
        (picture.0, *job) = (Some(drawn), None);
    }
    if let Some(Sheet::NewTerrain(land, _)) = sheet.0
        && job.is_none()
        && picture.0.as_ref().is_none_or(|(shown, _)| *shown != land)
    {
        let [width, height] = LandPicture::SIZE;
        *job = Some(Job::spawn(&alarm.waker(), move || {
            (land, Arc::new(terrain::preview(&land, width, height)))
        }));
    }
    if job.is_some() {
        agenda.working();
    }
}

pub fn empty(world: &mut World, name: &'static str, size: IVec3) {
    match Map::new(Region::new(IVec3::ZERO, size), art::builtin_types()) {
        Ok(map) => {
            with_library(world, VERB, move |library| library.create(name, &map), opening::open)
        }
        Err(error) => world.resource_mut::<Messages>().could_not(VERB, error),
    }
}

pub fn land(world: &mut World, land: Terrain, has_sea: bool) {
    let progress = Progress::default();
    world.resource_mut::<Generating>().0 = Some(progress.clone());
    let make = move |library: &Library| {
        let mut map = terrain::generate(&land, land.frame, &progress)?;
        let sea = has_sea.then(|| water::usual_sea(land.sea_level()));
        map.apply(&Edit::default().with_sea(sea))?;
        let name = art::display_name(land.landform.name());
        Ok::<_, Failure>(
            (!progress.is_cancelled()).then(|| library.create(&name, &map)).transpose()?,
        )
    };
    with_library(
        world,
        VERB,
        move |library| Ok(make(library)),
        |world, made| {
            let was_cancelled = world
                .resource_mut::<Generating>()
                .0
                .take()
                .is_some_and(|progress| progress.is_cancelled());
            match made {
                Ok(Some(key)) => opening::open(world, key),
                Err(error) if !was_cancelled => {
                    world.resource_mut::<Messages>().could_not(VERB, error)
                }
                _ => {}
            }
        },
    );
}
