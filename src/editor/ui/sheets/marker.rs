//! One marker's name and properties.

use egui_phosphor::regular as icons;

use super::parts::{Page, Row, fields, prop_fields, rows, value_field};
use crate::edit::{Change, MarkerChange};
use crate::editor::state::{Intent, MapSheet, Prompt, TARGET};
use crate::editor::ui::kit::{Button, Kit};
use crate::editor::ui::{marker_look, theme, words};
use crate::map::{Map, Marker, MarkerId, Property, Role, Value};
use crate::text::text;
use crate::tools::ToolCommand;

pub fn page<'a>(map: &'a Map, marker: &'a Marker, is_level: bool) -> Page<'a> {
    Page::new(words::name(marker.kind()), move |kit| {
        let rect = fields::labelled(kit, &text!("name"));
        if fields::text(kit, rect, &text!("name"), marker.name()) {
            let old = marker.clone();
            let rename =
                move |name: String| MapSheet::Marker(old.clone().with_name(name.trim())).into();
            kit.emit(Intent::Ask(Prompt::new(text!("name"), marker.name(), rename)));
        }
        offer_role(kit, map, marker);
        let has_prop = map.marker_set().prop_of(marker).is_some();
        if has_prop {
            let line = fields::line(kit);
            let yaw = prop_fields::yaw(kit, line, marker.yaw());
            kit.emit_all(yaw.map(|yaw| MapSheet::Marker(marker.clone().with_yaw(yaw))));
        }
        let properties =
            map.marker_set().kind(marker.kind()).map_or(&[][..], |kind| &kind.properties);
        let is_exit = map.marker_set().role_of(marker) == Some(Role::Exit);
        let is_picked =
            |it: &Property| is_exit && is_level && Marker::DESTINATION.contains(&&*it.name);
        if properties.iter().any(is_picked) {
            destination(kit, marker);
        } else if is_exit && !is_level {
            rows::note(kit, &text!("marker-exit-needs-project"));
        }
        for property in properties.iter().filter(|it| !is_picked(it)) {
            let (old, name) = (marker.clone(), property.name.clone());
            let set =
                move |value| Intent::from(MapSheet::Marker(old.clone().with_given(&name, value)));
            match marker.property(&property.name).unwrap_or(&property.default) {
                value if !property.has_default() => pointed(kit, map, property, value, set),
                value => value_field::show(
                    kit,
                    words::name(&property.name),
                    (marker.kind(), property),
                    value,
                    set,
                ),
            }
        }
        own_values(kit, marker, properties.iter().filter(|it| !is_picked(it)));
        if properties.is_empty() && !has_prop {
            rows::note(kit, &text!("marker-no-properties"));
        }
    })
}

fn destination(kit: &mut Kit, exit: &Marker) {
    let (name, [level, spawn]) = (text!("marker-leads-to"), exit.destination());
    let shown = if spawn.is_empty() { level.to_owned() } else { format!("{level} · {spawn}") };
    let rect = fields::labelled(kit, &name);
    if fields::text(kit, rect, &name, &shown) {
        kit.emit(MapSheet::Destination(exit.clone()));
    }
}

/// For a kind whose name speaks of a role that it does not have.
fn offer_role(kit: &mut Kit, map: &Map, marker: &Marker) {
    let kind = map.marker_set().kind(marker.kind()).filter(|kind| kind.role.is_none());
    let Some((kind, role)) = kind.zip(Role::suggested_for(marker.kind())) else { return };
    let label = text!("marker-give-role", role = role.name());
    let row = Row::new(icons::MAGIC_WAND, label).detail(text!("role-detail", role = role.name()));
    if row.color(theme::ACCENT).pressed(kit) {
        let (replaces, kind) = (Some(kind.name.clone()), kind.clone().with_role(role));
        let change = MarkerChange::PutKind { replaces, kind, renames: Vec::new() };
        kit.emit_all([Intent::Done, ToolCommand::Apply(Change::Markers(change)).into()]);
    }
}

/// A link, a list of links or a path, which are set by pointing at the map.
fn pointed(
    kit: &mut Kit,
    map: &Map,
    property: &Property,
    value: &Value,
    set: impl Fn(Value) -> Intent,
) {
    let name = words::name(&property.name);
    let rect = fields::labelled(kit, &name);
    let (field, end) = rect.split_left_right_at_x(rect.max.x - TARGET);
    let title = |&id: &MarkerId| {
        map.marker(id).map_or(text!("marker-deleted"), marker_look::title).to_string()
    };
    let (shown, icon) = match value.as_path() {
        Some([]) => (String::new(), icons::ERASER),
        Some(points) => (text!("marker-points", count = points.len()).to_string(), icons::ERASER),
        None => {
            (value.as_links().iter().map(title).collect::<Vec<_>>().join(", "), icons::LINK_BREAK)
        }
    };
    if fields::text(kit, field, &name, &shown) {
        kit.emit_all([Intent::Done, ToolCommand::Link(Some(property.name.clone())).into()]);
    }
    let clear = Button::icon(icon, text!("marker-clear", name = name));
    kit.button(end, clear.enabled(*value != property.default), set(property.default.clone()));
}

/// The values that it has been given, each of which a tap lets follow the kind's default again.
fn own_values<'a>(kit: &mut Kit, marker: &Marker, properties: impl Iterator<Item = &'a Property>) {
    let own: Vec<_> =
        properties.filter(|it| it.has_default() && it.given_to(marker).is_some()).collect();
    if !own.is_empty() {
        fields::heading(kit, &text!("marker-own-values"));
        let label = |it: &&Property| text!("marker-reset", name = words::name(&it.name));
        let pressed = fields::chips(kit, &own.iter().map(label).collect::<Vec<_>>(), |_| false);
        kit.emit_all(
            pressed
                .map(|index| MapSheet::Marker(marker.clone().without_property(&own[index].name))),
        );
    }
}
