//! Carries out a sheet's draft, and starts the sheets that need a worker first.

use std::sync::Arc;

use bevy::prelude::*;

use super::editing::{self, Editing};
use super::library::{fail, say};
use super::map_jobs::MapJobs;
use super::{merging, sheets};
use crate::art::{SheetLayout, TileSheet};
use crate::edit::{Change, Selection, TypeChange};
use crate::editor::runtime::{BackgroundJobs, Followup};
use crate::editor::state::{
    Cutting, Layout, MapSheet, OpenMap, OpenSheet, Replacing, Sheet, TypeDraft,
};
use crate::map::BlockId;
use crate::platform::IncomingFile;
use crate::text::text;
use crate::tools::ToolCommand;
use crate::tools::tool::{Focus, Tool, marker};

/// Carries out the open sheet's draft, and takes up what it made.
pub fn finish(
    mut open: ResMut<OpenSheet>,
    mut editing: Editing,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    let (Some(sheet), Some(workspace)) = (open.0.take(), editing.workspace()) else { return };
    if let Some(draft) = sheet.draft() {
        workspace.session.commit_draft(draft);
    }
    let mut take_up =
        |name: &str| workspace.options.brush.choose_block(name, layout.recent_blocks());
    match sheet {
        Sheet::Map(MapSheet::Conflicts(merging, _)) => {
            commands.queue(Followup::new(merging::merged, merging))
        }
        Sheet::Map(MapSheet::Kind(draft) | MapSheet::Props(draft)) => {
            marker::TOOL.choose(workspace);
            workspace.options.marker_kind = draft.kind.name;
            workspace.select_marker(None);
        }
        Sheet::Map(MapSheet::Type(draft) | MapSheet::Tiles(draft, _) | MapSheet::Models(draft)) => {
            take_up(draft.block.name())
        }
        Sheet::Map(MapSheet::TileSheet(Cutting { result: Ok(imported), layout, .. })) => {
            if let Some(block) = imported.new_blocks.first().and_then(|&id| imported.types.get(id))
            {
                take_up(block.name());
            } else if let (SheetLayout::Grid { .. }, 1.., Some(tile)) =
                (layout, imported.added, imported.tiles.first())
            {
                // Loose tiles are of no use until a block has them.
                let draft = TypeDraft::new(&imported.types, tile);
                open.0 = Some(Sheet::Map(MapSheet::Tiles(draft, None)));
            }
        }
        _ => {}
    }
}

fn show(sheet: MapSheet) -> Followup {
    Followup::new(sheets::show, Sheet::Map(sheet))
}

pub fn edit_marker(open: Option<Res<OpenMap>>, mut commands: Commands) {
    if let Some(Focus::Marker(marker)) = open.as_ref().and_then(|open| open.router.focus()) {
        commands.queue(show(MapSheet::Marker(marker.clone())));
    }
}

pub fn ask_replacement(mut jobs: MapJobs) {
    let Some(Focus::Blocks(selection)) = jobs.open.as_ref().and_then(|open| open.router.focus())
    else {
        return;
    };
    let selection = selection.clone();
    jobs.run(move |map| {
        let (census, selection) = (selection.census(map), selection.clone());
        match census.first() {
            Some(&(from, _)) => {
                show(MapSheet::Replace(Replacing { selection, census, from, to: None }))
            }
            None => say(text!("draft-empty-selection")),
        }
    });
}

/// Deletes a block type, and first asks what replaces it if it is in use, or may be in other levels.
pub fn delete_type(In(id): In<BlockId>, mut jobs: MapJobs) {
    let Some(block) = jobs.open.as_ref().and_then(|open| open.map().types().get(id)) else {
        return;
    };
    // An edit that lands meanwhile may give it another number.
    let name = block.name().to_owned();
    jobs.run(move |map| {
        let Some(id) = map.types().find(&name) else { return Followup::none() };
        let census = Selection::of_box(map.bounds()).census(map);
        match census.into_iter().find(|&(own, _)| own == id) {
            Some((_, count)) => show(MapSheet::DeleteType(id, count, None)),
            None if map.settings().renames.is_some() => show(MapSheet::DeleteType(id, 0, None)),
            None => {
                let change = Change::Types(TypeChange::Remove { id, successor: None });
                Followup::new(editing::run, ToolCommand::Apply(change))
            }
        }
    });
}

pub fn read_tile_sheet(
    In(file): In<IncomingFile>,
    open: Option<Res<OpenMap>>,
    mut jobs: ResMut<BackgroundJobs>,
) {
    let Some(types) = open.map(|open| open.map().types().clone()) else { return };
    jobs.run(move || match TileSheet::decode(&file.bytes, &file.name) {
        Ok(sheet) => {
            let sheet = sheet.recognised_in(&types);
            let best = sheet.layouts().first().copied().unwrap_or(SheetLayout::Blocks);
            Followup::new(cut_tile_sheet, (Arc::new(sheet), best))
        }
        Err(error) => fail(text!("draft-tiles-failed", file = &file.name), error),
    });
}

pub fn cut_tile_sheet(In((sheet, layout)): In<(Arc<TileSheet>, SheetLayout)>, mut jobs: MapJobs) {
    jobs.run(move |map| {
        let result = sheet.import(layout, map.types()).map(Arc::new).map_err(|it| it.text());
        show(MapSheet::TileSheet(Cutting { sheet: sheet.clone(), layout, result }))
    });
}
