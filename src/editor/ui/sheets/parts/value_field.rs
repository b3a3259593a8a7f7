//! The control for a property's value.

use egui_phosphor::regular as icons;

use super::fields;
use crate::editor::state::{Intent, Prompt, TARGET};
use crate::editor::ui::kit::{Button, Kit};
use crate::editor::ui::{theme, words};
use crate::map::{Property, Value};
use crate::text::{Text, text};
use crate::tools::{check_number, parse_number};

/// For a value of any type but a link or a path. `set` makes the intent for a new value.
pub fn show(
    kit: &mut Kit,
    name: Text,
    (kind, property): (&str, &Property),
    value: &Value,
    set: impl Fn(Value) -> Intent + Send + Sync + 'static,
) {
    match value {
        Value::Flag(is_on) => {
            let thrown = fields::switch(kit, &name, *is_on);
            kit.emit_all(thrown.then(|| set(Value::Flag(!is_on))));
        }
        &Value::Number(number) => {
            let rect = fields::labelled(kit, &name);
            let (stepper, pencil) = rect.split_left_right_at_x(rect.max.x - TARGET);
            let is_fine =
                property.default.as_number().is_some_and(|default| default.fract() != 0.0);
            if let Some(way) = kit.stepper(stepper, &name, &words::decimal(number)) {
                let next = number + f64::from(way) * if is_fine { 0.05 } else { 1.0 };
                let next = property.limits.nearest((next * 1e6).round() / 1e6);
                let next = check_number(kind, property, next);
                kit.emit_all(next.ok().map(Value::Number).map(&set));
            }
            let button = Button::icon(icons::PENCIL_SIMPLE, text!("value-type", name = &name));
            if kit.pressed(pencil, button.ink(theme::MUTED)) {
                let (kind, property) = (kind.to_owned(), property.clone());
                let parse = move |text: String| {
                    let number =
                        parse_number(&text).and_then(|it| check_number(&kind, &property, it));
                    number.map(Value::Number).map(&set).map_err(Text::verbatim)
                };
                kit.emit(Intent::Ask(Prompt::checked(name, &number.to_string(), parse)));
            }
        }
        Value::Text(text) => {
            let rect = fields::labelled(kit, &name);
            if fields::text(kit, rect, &name, text) {
                kit.emit(Intent::Ask(Prompt::new(name, text, move |text| set(Value::Text(text)))));
            }
        }
        Value::Choice(word) => {
            fields::heading(kit, &name);
            let labels: Vec<_> =
                property.choices.iter().map(|choice| words::name(choice)).collect();
            let chosen = fields::chips(kit, &labels, |index| property.choices[index] == *word);
            kit.emit_all(chosen.map(|index| set(Value::Choice(property.choices[index].clone()))));
        }
        Value::Link(_) | Value::Links(_) | Value::Path(_) => {}
    }
}
