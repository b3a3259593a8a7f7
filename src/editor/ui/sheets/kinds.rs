//! The map's kinds of marker, and those that are ready to add.

use egui_phosphor::regular as icons;

use super::parts::{Page, fields, kind_grid};
use crate::art;
use crate::edit::{Change, MarkerChange};
use crate::editor::state::{Intent, KindDraft, MapSheet};
use crate::editor::ui::kit::Button;
use crate::editor::ui::theme;
use crate::map::MarkerKind;
use crate::platform::Purpose;
use crate::text::text;
use crate::tools::tool::{Tool, marker};
use crate::tools::{ToolCommand, Workspace};

pub fn page(workspace: &Workspace) -> Page<'_> {
    let markers = workspace.map().marker_set();
    let chosen = workspace.options.next_marker_kind(markers);
    Page::new(text!("kinds-title"), move |kit| {
        let [new, import, edit] = fields::parts(kit);
        let button = |icon, label| Button::wide(icon, label).fill(theme::WELL);
        let blank = MapSheet::Kind(KindDraft::blank(markers));
        kit.button(new, button(icons::PLUS, text!("kinds-new")), blank);
        let from_file = button(icons::TRAY_ARROW_DOWN, text!("kinds-import"));
        kit.button(import, from_file, Intent::Pick(Purpose::Prop));
        if let Some(kind) = chosen {
            let replaces = Some(kind.name.clone());
            let sheet =
                MapSheet::Kind(KindDraft { replaces, kind: kind.clone(), renames: Vec::new() });
            kit.button(edit, button(icons::PENCIL_SIMPLE, text!("kinds-edit")), sheet);
        }
        fields::heading(kit, &text!("kinds-in-this-map"));
        let own =
            kind_grid::show(kit, markers.kinds().iter(), chosen.map(|kind| kind.name.as_str()));
        let mut absent = art::ready_kinds();
        absent.retain(|kind| markers.kind(&kind.name).is_none());
        if !absent.is_empty() {
            fields::heading(kit, &text!("kinds-ready-to-add"));
        }
        let added = kind_grid::show(kit, absent.iter(), None);
        let add = |kind: &MarkerKind| Change::Markers(MarkerChange::new_kind(kind.clone()));
        kit.emit_all(added.map(add).map(ToolCommand::Apply));
        if let Some(kind) = own.or(added) {
            kit.close_and(ToolCommand::Choose(marker::TOOL.info().name));
            kit.emit(ToolCommand::MarkerKind(kind.name.clone()));
        }
    })
}
