//! Merges markers and their kinds.

use super::conflict::{Holding, Subject};
use super::one_marker::{holding_of, merged_marker, subject_of};
use super::referee::{Referee, Sides, merged_set, opaque, presence, shown};
use crate::format::value_literal;
use crate::map::{MapError, Marker, MarkerKind, Markers, Property, Role};
use crate::text::text;

pub fn merged_markers(referee: &mut Referee, sides: Sides<&Markers>) -> Result<Markers, MapError> {
    let kinds =
        sides.map(|it| it.kinds().iter().map(|kind| (kind.name.clone(), kind.clone())).collect());
    let subject = |name: &String, _: &_| text!("merge-kind", name = name).into();
    let mut merged = Markers::default();
    for (_, kind) in referee.keyed(kinds, subject, merged_kind) {
        merged.put_kind(kind)?;
    }
    let given = |side: &Markers| {
        side.iter().filter_map(|it| Some((it.id(), side.kind(it.kind())?.stripped(it)))).collect()
    };
    for (_, marker) in referee.keyed(sides.map(given), |_, it| subject_of(it), merged_marker) {
        make_room(referee, &mut merged, &marker, sides)?;
        if let Some(kind) = merged.kind(marker.kind()) {
            merged.put(kind.conformed(marker))?;
        }
    }
    Ok(merged)
}

/// One side may have used a kind or a property that the other deleted or narrowed.
fn make_room(
    referee: &mut Referee,
    merged: &mut Markers,
    marker: &Marker,
    [base, ours, theirs]: Sides<&Markers>,
) -> Result<(), MapError> {
    let known = || [ours, theirs].into_iter().find_map(|side| side.kind(marker.kind()));
    let Some(mut kind) = merged.kind(marker.kind()).or_else(known).cloned() else { return Ok(()) };
    for (name, value) in marker.properties() {
        let has_it = |side: &Markers| {
            side.get(marker.id()).is_some_and(|it| it.property(name) == Some(value))
        };
        let fits = kind.property(name).is_some_and(|own| own.accepts(value));
        if fits || has_it(base) || !referee.has_base() {
            continue;
        }
        let (giver, is_theirs) = if has_it(ours) { (ours, false) } else { (theirs, true) };
        let mut sides = [holding_of(&Some(value)), Holding::Nothing];
        sides.rotate_left(usize::from(is_theirs));
        let subject = subject_of(marker).part(text!("merge-property", name = name));
        let needed = giver.kind(marker.kind()).and_then(|kind| kind.property(name));
        if let Some(needed) = needed.filter(|_| referee.dispute(subject, sides) == is_theirs) {
            kind.properties.retain(|own| own.name != name);
            kind.properties.push(needed.clone());
        }
    }
    if merged.kind(&kind.name) == Some(&kind) { Ok(()) } else { merged.put_kind(kind) }
}

fn merged_kind(referee: &mut Referee, subject: Subject, sides: Sides<&MarkerKind>) -> MarkerKind {
    let part = |words| || subject.part(words);
    let role = |role: &Option<Role>| role.map_or(Holding::Nothing, |role| shown(&role.name()));
    let properties =
        sides.map(|it| it.properties.iter().map(|own| (own.name.clone(), own.clone())).collect());
    let property = |name: &String, _: &_| subject.part(text!("merge-property", name = name));
    let kind = MarkerKind {
        name: sides[1].name.clone(),
        is_zone: referee.pick(sides.map(|it| it.is_zone), part(text!("merge-zone")), shown),
        icon: referee.pick(sides.map(|it| &it.icon), part(text!("merge-icon")), shown).clone(),
        color: referee.pick(sides.map(|it| it.color), part(text!("merge-color")), opaque),
        prop: referee
            .pick(sides.map(|it| &it.prop), part(text!("merge-prop")), |it| presence(it))
            .clone(),
        role: referee.pick(sides.map(|it| it.role), part(text!("merge-role")), role),
        properties: referee
            .keyed(properties, property, merged_property)
            .into_iter()
            .map(|it| it.1)
            .collect(),
    };
    // Two sound changes may not go together, as a zone and a prop do not.
    if Markers::default().put_kind(kind.clone()).is_ok() {
        kind
    } else {
        referee.whole(subject, sides)
    }
}

fn merged_property(referee: &mut Referee, subject: Subject, sides: Sides<&Property>) -> Property {
    let part = |words| || subject.part(words);
    let (choices, defaults) = (sides.map(|it| &it.choices[..]), sides.map(|it| &it.default));
    Property {
        name: sides[1].name.clone(),
        default: referee
            .pick(defaults, part(text!("merge-default")), |it| shown(&value_literal(it)))
            .clone(),
        choices: match referee.verdict(&choices) {
            None if referee.has_base() => merged_set(choices),
            _ => referee
                .pick(choices, part(text!("merge-choices")), |it| shown(&it.join(", ")))
                .to_vec(),
        },
        limits: referee
            .pick(sides.map(|it| &it.limits), part(text!("merge-limits")), opaque)
            .clone(),
    }
}
