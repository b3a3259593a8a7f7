//! Chooses the level and the spawn that an exit leads to.

use egui_phosphor::regular as icons;

use super::parts::{Page, Row};
use crate::editor::state::MapSheet;
use crate::editor::ui::theme;
use crate::map::{Marker, Value};
use crate::store::ProjectEntry;
use crate::text::{Text, text};

pub fn page<'a>(project: &'a ProjectEntry, exit: &'a Marker) -> Page<'a> {
    Page::new(text!("marker-leads-to"), move |kit| {
        for level in &project.levels {
            let spawns = project.doorways.get(level).map_or(&[][..], |it| &it.spawns);
            let usual = spawns.is_empty().then_some("");
            for spawn in spawns.iter().map(String::as_str).chain(usual) {
                let (name, detail) = match (spawn, spawns.is_empty()) {
                    (_, true) => (level.clone(), text!("destination-no-spawn")),
                    ("", _) => (level.clone(), text!("destination-usual-spawn")),
                    _ => (format!("{level} · {spawn}"), text!("destination-spawn", name = spawn)),
                };
                let is_chosen = exit.destination() == [level, spawn];
                let (icon, ink) = if is_chosen {
                    (icons::CHECK, theme::ACCENT)
                } else {
                    (icons::SIGN_IN, theme::TEXT)
                };
                let row = Row::new(icon, Text::verbatim(level)).named(Text::verbatim(name));
                if row.detail(detail).color(ink).pressed(kit) {
                    let values = Marker::DESTINATION.into_iter().zip([level, spawn]);
                    let set = |it: Marker, (name, value): (_, &str)| {
                        it.with_property(name, Value::Text(value.into()))
                    };
                    kit.emit(MapSheet::Marker(values.fold(exit.clone(), set)));
                }
            }
        }
    })
}
