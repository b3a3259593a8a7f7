//! A project's menu, and the question before it is deleted.

use egui_phosphor::regular as icons;

use super::parts::{Page, Row, rows};
use crate::editor::state::{Intent, ProjectIntent, Sheet};
use crate::editor::ui::theme;
use crate::store::ProjectEntry;
use crate::text::{Text, text};

pub fn page(project: &ProjectEntry) -> Page<'_> {
    Page::new(Text::verbatim(&project.name), move |kit| {
        let key = || project.key.clone();
        if kit.host.abilities().folders {
            let (label, detail) = match &project.link {
                Some(_) => (text!("project-link-another"), text!("project-link-another-detail")),
                None => (text!("project-link"), text!("project-link-detail")),
            };
            if Row::new(icons::FOLDER_SIMPLE, label).detail(detail).pressed(kit) {
                kit.close_and(ProjectIntent::Show(Some(key())));
                kit.emit(ProjectIntent::PickFolder);
            }
        }
        if let Some(link) = &project.link {
            Row::new(icons::LINK_BREAK, text!("project-unlink"))
                .detail(text!("project-unlink-detail", folder = &link.label))
                .choose(kit, ProjectIntent::Unlink(key()));
        }
        let own = key();
        let rename = Intent::ask_project_name(&project.name, move |name| {
            ProjectIntent::Rename(own.clone(), name)
        });
        Row::new(icons::TEXT_AA, text!("rename")).choose(kit, rename);
        Row::new(icons::TRASH, text!("project-delete"))
            .color(theme::DANGER)
            .show(kit, Sheet::DeleteProject(key()));
    })
}

pub fn deleting(project: &ProjectEntry) -> Page<'_> {
    Page::new(text!("delete-stamp-title", name = &project.name), move |kit| {
        rows::note(kit, &text!("project-delete-effect", count = project.levels.len()));
        rows::destroying(kit, text!("project-delete"), ProjectIntent::Delete(project.key.clone()));
    })
}
