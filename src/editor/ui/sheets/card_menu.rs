//! The menu of a map in the gallery.

use egui_phosphor::regular as icons;

use super::parts::{Page, Row, fields, menu_rows};
use crate::editor::state::{Intent, Outgoing, ProjectIntent, Route, Sheet};
use crate::editor::ui::kit::Kit;
use crate::editor::ui::theme;
use crate::store::{MapKey, ProjectEntry};
use crate::text::{Text, text};
use crate::tools::Action;

pub fn page<'a>(key: &'a MapKey, project: Option<&'a ProjectEntry>) -> Page<'a> {
    Page::new(Text::verbatim(key.name()), move |kit| {
        project.into_iter().for_each(|project| order(kit, key, project));
        Row::new(icons::TEXT_AA, text!("rename")).choose(kit, Intent::ask_map_name(key));
        Row::new(icons::COPY, text!("menu-duplicate")).choose(kit, Intent::Duplicate(key.clone()));
        Row::of(Action::Export)
            .choose(kit, Intent::Send(Outgoing::Map(key.clone()), Route::ExportOnce));
        menu_rows::share(kit, Outgoing::Map(key.clone()));
        menu_rows::backups(kit, key);
        match project {
            Some(_) => Row::new(icons::STACK_MINUS, text!("project-leave"))
                .choose(kit, ProjectIntent::Move(key.clone(), None)),
            None => Row::new(icons::STACK_PLUS, text!("project-join"))
                .show(kit, Sheet::Join(key.clone())),
        }
        Row::of(Action::Delete).color(theme::DANGER).choose(kit, Intent::Delete(key.clone()));
    })
}

fn order(kit: &mut Kit, key: &MapKey, project: &ProjectEntry) {
    let (place, count) = (project.place_of(key), project.levels.len());
    let (name, line) = (text!("project-place"), fields::line(kit));
    let way =
        kit.stepper(line, &name, &text!("project-place-of", place = place + 1, count = count));
    let to = way.and_then(|way| place.checked_add_signed(way as isize)).filter(|&to| to < count);
    kit.emit_all(to.map(|to| ProjectIntent::Reorder(key.clone(), to)));
}
