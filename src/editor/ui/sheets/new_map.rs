//! The ways to start a map.

use bevy::math::IVec3;
use egui_phosphor::regular as icons;

use super::new_terrain;
use super::parts::{Page, Row};
use crate::editor::state::{Intent, MapRequest, ProjectIntent, Sheet};
use crate::editor::ui::kit::Kit;
use crate::editor::ui::words;
use crate::text::text;

/// `levels` counts those of the project that it goes into.
pub fn page(levels: Option<usize>) -> Page<'static> {
    let presets = [
        (icons::CUBE, text!("new-map-sketch"), IVec3::new(32, 32, 32)),
        (icons::STEPS, text!("new-map-platformer"), IVec3::new(128, 32, 32)),
        (icons::CASTLE_TURRET, text!("new-map-dungeon"), IVec3::new(64, 24, 64)),
        (icons::ISLAND, text!("new-map-island"), IVec3::new(192, 64, 192)),
    ];
    let title = levels.map_or(text!("action-new-map"), |_| text!("home-new-level"));
    Page::new(title, move |kit| {
        for (icon, name, size) in presets {
            let called = levels
                .map_or(name.clone(), |count| text!("project-level-name", number = count + 1));
            let create = MapRequest::Create { name: called.to_string(), size };
            Row::new(icon, name)
                .detail(text!("new-map-empty", size = words::size(size.into())))
                .show(kit, Intent::Load(create));
        }
        Row::new(icons::MOUNTAINS, text!("new-map-from-terrain"))
            .detail(text!("new-map-terrain-detail"))
            .show(kit, new_terrain::first());
        Row::new(icons::RULER, text!("new-map-choose-a-size"))
            .show(kit, Sheet::Size(IVec3::new(64, 32, 64)));
        if levels.is_none() {
            projects(kit);
        }
    })
}

fn projects(kit: &mut Kit) {
    let name = text!("project-first-name").to_string();
    Row::new(icons::STACK_PLUS, text!("project-new"))
        .detail(text!("project-new-detail"))
        .choose(kit, Intent::ask_project_name(&name, |name| ProjectIntent::Create(name, None)));
    if kit.host.abilities().folders {
        Row::new(icons::FOLDER_SIMPLE, text!("project-from-folder"))
            .detail(text!("project-from-folder-detail"))
            .choose(kit, ProjectIntent::PickFolder);
    }
}
