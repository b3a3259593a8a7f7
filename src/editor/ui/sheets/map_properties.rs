//! The map's character, and its own properties.

use egui_phosphor::regular as icons;

use super::parts::{Page, fields, rows, value_field};
use crate::edit::numbered;
use crate::editor::state::{Intent, MapSheet, Prompt, TARGET};
use crate::editor::ui::kit::{Button, Kit};
use crate::editor::ui::{theme, words};
use crate::map::{MapError, MapProperties, Property, Tuning, Value};
use crate::text::{Text, text};

pub fn page(character: Tuning, properties: &MapProperties) -> Page<'_> {
    Page::new(text!("map-properties"), move |kit| {
        let [left, right] = fields::parts(kit);
        let (speed, jump) = (character.speed(), character.jump());
        let faster = kit.stepper(left, &text!("play-speed"), &Text::verbatim(speed));
        let higher = kit.stepper(right, &text!("play-jump"), &Text::verbatim(jump));
        if faster.or(higher).is_some() {
            let tuned = Tuning::new(speed + faster.unwrap_or(0), jump + higher.unwrap_or(0));
            kit.emit(MapSheet::Properties(tuned, properties.clone()));
        }
        rows::note(kit, &text!("play-reach", gap = character.reach(), rise = jump));
        properties
            .iter()
            .for_each(|(name, value)| property(kit, character, properties, name, value));

        fields::heading(kit, &text!("kind-add-a-property"));
        let names = [text!("kind-flag"), text!("kind-number"), text!("kind-text")];
        if let Some(index) = fields::chips(kit, &names, |_| false) {
            let values = [Value::Flag(false), Value::Number(0.0), Value::Text(String::new())];
            let name =
                numbered(["flag", "number", "text"][index]).find(|it| properties.get(it).is_none());
            let added = changed(character, properties, |all| {
                all.put(&name.unwrap_or_default(), values[index].clone())
            });
            kit.emit_all(added.ok());
        }
    })
}

/// What shows the sheet again with its properties changed.
fn changed(
    character: Tuning,
    properties: &MapProperties,
    change: impl FnOnce(&mut MapProperties) -> Result<(), MapError>,
) -> Result<Intent, Text> {
    let mut properties = properties.clone();
    change(&mut properties).map_err(Text::verbatim)?;
    Ok(MapSheet::Properties(character, properties).into())
}

fn property(kit: &mut Kit, character: Tuning, all: &MapProperties, name: &str, value: &Value) {
    kit.next(6.0);
    let rect = fields::labelled(kit, &text!("name"));
    let (field, end) = rect.split_left_right_at_x(rect.max.x - TARGET);
    if fields::text(kit, field, &text!("kind-rename", name = name), name) {
        let (all, old, value) = (all.clone(), name.to_owned(), value.clone());
        let rename = move |typed: String| match words::as_name(&typed) {
            new if new != old && all.get(&new).is_some() => Err(text!("map-property-taken")),
            new => changed(character, &all, |all| {
                all.remove(&old).map_or(Ok(()), |_| all.put(&new, value.clone()))
            }),
        };
        kit.emit(Intent::Ask(Prompt::checked(text!("kind-property-name"), name, rename)));
    }
    if kit.pressed(
        end,
        Button::icon(icons::TRASH, text!("kind-remove", name = name)).ink(theme::DANGER),
    ) {
        let mut rest = all.clone();
        rest.remove(name);
        kit.emit(MapSheet::Properties(character, rest));
    }
    let (all, own) = (all.clone(), Property::new(name, value.clone()));
    let name = own.name.clone();
    let set = move |value| {
        let unchanged = || MapSheet::Properties(character, all.clone()).into();
        changed(character, &all, |all| all.put(&name, value)).unwrap_or_else(|_| unchanged())
    };
    value_field::show(kit, words::name(&own.name), ("", &own), value, set);
}
