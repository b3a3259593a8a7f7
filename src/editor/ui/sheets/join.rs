//! Chooses the project that a loose map joins.

use egui_phosphor::regular as icons;

use super::parts::{Page, Row, rows};
use crate::editor::state::{Intent, ProjectIntent};
use crate::store::{MapKey, ProjectEntry};
use crate::text::{Text, text};

pub fn page<'a>(map: &'a MapKey, projects: &'a [ProjectEntry]) -> Page<'a> {
    Page::new(text!("project-join"), move |kit| {
        rows::note(kit, &text!("project-join-effect"));
        for project in projects {
            Row::new(icons::STACK, Text::verbatim(&project.name))
                .detail(text!("project-levels", count = project.levels.len()))
                .choose(kit, ProjectIntent::Move(map.clone(), Some(project.key.clone())));
        }
        let (first, name) = (map.clone(), text!("project-first-name").to_string());
        let create = Intent::ask_project_name(&name, move |name| {
            ProjectIntent::Create(name, Some(first.clone()))
        });
        Row::new(icons::STACK_PLUS, text!("project-new")).choose(kit, create);
    })
}
