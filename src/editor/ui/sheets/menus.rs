//! The menus of the open map, of Home, and of a map in the gallery.

use egui_phosphor::regular as icons;

use super::rows::Row;
use crate::editor::state::{Action, OpenMap, Outgoing, PlayAction, Route, System};
use crate::editor::ui::kit::Kit;
use crate::editor::ui::theme;
use crate::store::MapKey;

pub fn for_open_map(kit: &mut Kit, open: &OpenMap, statistics: bool) {
    Row::new(icons::CROSSHAIR_SIMPLE, "Play from here")
        .detail("Start in the middle of the view")
        .show(kit, Action::Play(PlayAction::StartHere));
    let send = |route| Action::Send(Outgoing::OpenMap, route);
    match &open.destination {
        Some(to) => {
            Row::new(icons::EXPORT, "Export")
                .detail(&format!("To {}", to.label))
                .show(kit, send(Route::Export));
            Row::new(icons::FOLDER_SIMPLE_PLUS, "Export elsewhere")
                .show(kit, send(Route::ExportElsewhere));
        }
        None => Row::new(icons::EXPORT, "Export")
            .detail("A RON file for your game")
            .show(kit, send(Route::Export)),
    }
    share(kit, Outgoing::OpenMap);
    if let Some(key) = &open.key {
        backups(kit, key);
    }
    open_file(kit);
    let label = if statistics { "Hide statistics" } else { "Show statistics" };
    Row::new(icons::CHART_BAR, label)
        .detail("Blocks, faces, triangles and time")
        .show(kit, Action::ToggleStatistics);
}

pub fn for_home(kit: &mut Kit) {
    let all = Action::Send(Outgoing::AllMaps, Route::ExportElsewhere);
    Row::new(icons::FILE_ZIP, "Export all")
        .detail("One archive, to keep or to move")
        .show(kit, all);
    Row::new(icons::TRASH, "Recently deleted")
        .detail("Kept for 30 days")
        .show(kit, Action::ShowTrash);
    open_file(kit);
}

pub fn for_card(kit: &mut Kit, key: &MapKey) {
    Row::new(icons::TEXT_AA, "Rename").show(kit, Action::AskName(key.clone()));
    Row::new(icons::COPY, "Duplicate").show(kit, Action::Duplicate(key.clone()));
    Row::new(icons::EXPORT, "Export")
        .show(kit, Action::Send(Outgoing::Map(key.clone()), Route::ExportElsewhere));
    share(kit, Outgoing::Map(key.clone()));
    backups(kit, key);
    Row::new(icons::TRASH, "Delete").color(theme::DANGER).show(kit, Action::Delete(key.clone()));
}

fn share(kit: &mut Kit, what: Outgoing) {
    if kit.host.abilities().share {
        Row::new(icons::SHARE_NETWORK, "Share").show(kit, Action::Send(what, Route::Share));
    }
}

fn backups(kit: &mut Kit, key: &MapKey) {
    Row::new(icons::CLOCK_COUNTER_CLOCKWISE, "Backups")
        .detail("Go back to an earlier version")
        .show(kit, Action::ShowBackups(key.clone()));
}

fn open_file(kit: &mut Kit) {
    if System::EDITS_IN_PLACE {
        Row::new(icons::FOLDER_OPEN, "Open a file")
            .detail("Edit it where it is")
            .show(kit, Action::OpenFile);
    }
}
