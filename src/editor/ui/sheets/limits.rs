//! What one property of a kind asks of its values.

use super::parts::{Page, fields, rows};
use crate::editor::state::{Intent, KindDraft, MapSheet, Prompt};
use crate::editor::ui::kit::Kit;
use crate::editor::ui::words;
use crate::map::{Limits, Markers, Value};
use crate::text::{Text, text};
use crate::tools::parse_number;

pub fn page<'a>(markers: &'a Markers, draft: &'a KindDraft, index: usize) -> Option<Page<'a>> {
    let property = draft.kind.properties.get(index)?;
    let limits = &property.limits;
    Some(Page::new(words::name(&property.name), move |kit| {
        if fields::switch(kit, &text!("limits-required"), limits.is_required) {
            kit.emit(limited(
                draft,
                index,
                Limits { is_required: !limits.is_required, ..limits.clone() },
            ));
        }
        rows::note(kit, &text!("limits-required-detail"));
        if property.default.as_number().is_some() {
            if fields::switch(kit, &text!("limits-whole"), limits.is_whole) {
                kit.emit(limited(
                    draft,
                    index,
                    Limits { is_whole: !limits.is_whole, ..limits.clone() },
                ));
            }
            end(kit, draft, index, text!("limits-least"), |it| &mut it.min);
            end(kit, draft, index, text!("limits-most"), |it| &mut it.max);
        } else if property.default.holds_links() {
            kinds(kit, markers, draft, index);
        }
    }))
}

/// Shows the draft again with these limits, and a default that is within them.
fn limited(draft: &KindDraft, index: usize, limits: Limits) -> Intent {
    let mut draft = draft.clone();
    let property = &mut draft.kind.properties[index];
    if let Value::Number(default) = &mut property.default {
        *default = limits.nearest(*default);
    }
    property.limits = limits;
    MapSheet::Limits(draft, index).into()
}

/// One end of a range. Typing nothing takes it away.
fn end(
    kit: &mut Kit,
    draft: &KindDraft,
    index: usize,
    name: Text,
    end: fn(&mut Limits) -> &mut Option<f64>,
) {
    let mut limits = draft.kind.properties[index].limits.clone();
    let shown = end(&mut limits).map(|number| number.to_string()).unwrap_or_default();
    let rect = fields::labelled(kit, &name);
    if fields::text(kit, rect, &name, &shown) {
        let draft = draft.clone();
        let parse = move |typed: String| {
            let (mut limits, typed) =
                (limits.clone(), Some(typed.trim()).filter(|it| !it.is_empty()));
            *end(&mut limits) = typed.map(parse_number).transpose().map_err(Text::verbatim)?;
            match limits.min.zip(limits.max) {
                Some((min, max)) if min > max => Err(text!("limits-crossed")),
                _ => Ok(limited(&draft, index, limits)),
            }
        };
        kit.emit(Intent::Ask(Prompt::checked(name, &shown, parse)));
    }
}

fn kinds(kit: &mut Kit, markers: &Markers, draft: &KindDraft, index: usize) {
    fields::heading(kit, &text!("limits-kinds"));
    let (all, mut limits) = (markers.kinds(), draft.kind.properties[index].limits.clone());
    let names: Vec<_> = all.iter().map(|kind| words::name(&kind.name)).collect();
    if let Some(pressed) = fields::chips(kit, &names, |it| limits.kinds.contains(&all[it].name)) {
        let name = &all[pressed].name;
        if limits.kinds.extract_if(.., |own| own == name).count() == 0 {
            limits.kinds.push(name.clone());
        }
        // A kind that has been deleted has no chip to turn off.
        limits.kinds.retain(|own| markers.kind(own).is_some());
        kit.emit(limited(draft, index, limits));
    }
}
