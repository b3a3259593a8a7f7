//! The `marker_kinds` and `markers` sections.

use std::collections::HashMap;
use std::fmt::{self, Display, Write};

use glam::IVec3;
use serde::Deserialize;

use super::literals::{color, parse_color, string, triple};
use super::properties::{
    DeclaredProperty, GivenValue, LimitsEntry, Properties, declaration, hint, limits_literal,
    literal, parse_id, write_table,
};
use super::props::{self, PropEntry};
use super::section::{Entry, Named};
use crate::format::MAX_FILE_BYTES;
use crate::format::error::{ContentError, did_you_mean, quoted};
use crate::map::{BlockType, Facing, Marker, MarkerId, MarkerKind, Markers, Region, Role};

#[derive(Deserialize)]
#[serde(rename = "Kind", deny_unknown_fields)]
pub struct KindEntry {
    icon: Option<String>,
    color: Option<String>,
    zone: Option<bool>,
    role: Option<Role>,
    properties: Option<Properties<DeclaredProperty>>,
    limits: Option<Properties<LimitsEntry>>,
    prop: Option<PropEntry>,
}

#[derive(Deserialize)]
#[serde(rename = "Marker", deny_unknown_fields)]
pub struct MarkerEntry {
    kind: String,
    name: Option<String>,
    at: [i32; 3],
    size: Option<[i32; 3]>,
    facing: Option<FacingName>,
    yaw: Option<f64>,
    properties: Option<Properties<GivenValue>>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename = "Facing")]
enum FacingName {
    East,
    West,
    South,
    North,
}

/// `text` is what the sections were parsed from.
pub fn read(
    kinds: &Named<KindEntry>,
    list: &Named<MarkerEntry>,
    version: u32,
    text: &str,
) -> Result<Markers, ContentError> {
    let mut markers = Markers::default();
    let mut seen = HashMap::new();
    for ((name, kind), entry) in kinds.entries(text) {
        if let Some(first) = seen.insert(name, entry.index) {
            return Err(entry.duplicate(first, "marker kind", &quoted(name), "keep one"));
        }
        let kind = read_kind(name, kind, markers.kind(name), entry)?;
        markers.put_kind(kind).map_err(|error| entry.error(&[], error.to_string()))?;
    }

    let (mut seen, mut text_bytes) = (HashMap::new(), 0);
    for ((id, marker), entry) in list.entries(text) {
        let id = parse_id(id).map_err(|cause| entry.error(&[], cause))?;
        if let Some(first) = seen.insert(id, entry.index) {
            let advice = "keep one, or give one another id";
            return Err(entry.duplicate(first, "marker", &format!("the id `{id}`"), advice));
        }
        let marker = read_marker(id, marker, &markers, version, entry)?;
        markers.put(marker).map_err(|error| entry.error(&[], error.to_string()))?;

        // Every marker gets a copy of each default, so a small file could ask for any memory.
        let values = markers.get(id).into_iter().flat_map(Marker::properties);
        let bytes = values.map(|(name, value)| name.len() + value.as_text().map_or(0, str::len));
        text_bytes += bytes.sum::<usize>();
        if text_bytes as u64 > MAX_FILE_BYTES {
            return Err(
                entry.error(&[], "with their defaults, the markers hold over 256 MB of text")
            );
        }
    }
    Ok(markers)
}

/// Absent fields are those of the `builtin` kind that this one overrides, if there is one.
fn read_kind(
    name: &str,
    file: &KindEntry,
    builtin: Option<&MarkerKind>,
    entry: Entry,
) -> Result<MarkerKind, ContentError> {
    let plain = || MarkerKind::new(cut(name), "pin", [0xcc; 3]);
    let mut kind = builtin.cloned().unwrap_or_else(plain);
    kind.icon = file.icon.clone().unwrap_or(kind.icon);
    kind.is_zone = file.zone.unwrap_or(kind.is_zone);
    if let Some(text) = &file.color {
        let Some([r, g, b, 0xff]) = parse_color(text) else {
            let cause = format!("a kind's colour is `#rrggbb`, not {}", quoted(text));
            return Err(entry.error(&["color"], cause));
        };
        kind.color = [r, g, b];
    }
    if let Some(Properties(declared)) = &file.properties {
        kind.properties = declared.iter().map(|(name, how)| how.property(cut(name))).collect();
    }
    match file.role {
        // A person who types a role need not know its properties.
        Some(role) if file.properties.is_none() => kind = kind.with_role(role),
        role => kind.role = role,
    }
    for (index, (name, given)) in file.limits.iter().flat_map(|list| &list.0).enumerate() {
        let Some(place) = kind.properties.iter().position(|own| own.name == *name) else {
            return Err(entry.error_in("limits", index, no_such_property(&kind, name)));
        };
        kind.properties[place].limits = given.limits();
    }
    kind.prop = file.prop.as_ref().map(|prop| props::read(prop, entry)).transpose()?;
    Ok(kind)
}

fn no_such_property(kind: &MarkerKind, name: &str) -> String {
    let hint = hint(name, kind.properties.iter().map(|property| property.name.as_str()));
    format!("the kind `{}` has no property {}{hint}", kind.name, quoted(name))
}

/// An error repeats a name, so one that is too long is cut to just too long.
fn cut(name: &str) -> &str {
    &name[..name.ceil_char_boundary(BlockType::MAX_NAME_BYTES + 1)]
}

/// With none of its properties.
fn bare_marker(id: MarkerId, file: &MarkerEntry, entry: Entry) -> Result<Marker, ContentError> {
    let facing = match file.facing {
        Some(FacingName::East) => Facing::East,
        Some(FacingName::West) => Facing::West,
        Some(FacingName::South) => Facing::South,
        Some(FacingName::North) | None => Facing::North,
    };
    let yaw = match file.yaw {
        Some(_) if file.facing.is_some() => Err("give `facing` or `yaw`, and not both".to_owned()),
        Some(degrees) => props::yaw(degrees),
        None => Ok(facing.into()),
    };
    let (at, size) = (IVec3::from(file.at), file.size.map_or(IVec3::ONE, IVec3::from));
    Ok(Marker::new(id, &file.kind, at)
        .with_name(file.name.as_deref().unwrap_or_default())
        .with_region(Region::new(at, size))
        .with_yaw(yaw.map_err(|cause| entry.error(&["yaw"], cause))?))
}

/// A marker of the prefab at `entry`, which is read with no kind.
pub fn read_loose(id: &str, file: &MarkerEntry, entry: Entry) -> Result<Marker, ContentError> {
    let fault = |cause: String| entry.error(&["markers"], cause);
    let mut marker = bare_marker(parse_id(id).map_err(fault)?, file, entry)?;
    for (name, given) in file.properties.iter().flat_map(|list| &list.0) {
        marker = marker.with_given(name, given.loose(name).map_err(fault)?);
    }
    Ok(marker)
}

fn read_marker(
    id: MarkerId,
    file: &MarkerEntry,
    markers: &Markers,
    version: u32,
    entry: Entry,
) -> Result<Marker, ContentError> {
    let kind = markers.kind(&file.kind).ok_or_else(|| {
        let hint = did_you_mean(&file.kind, markers.kinds().iter().map(|kind| kind.name.as_str()))
            .unwrap_or_else(|| "; add it to `marker_kinds`".to_owned());
        entry.error(&["kind"], format!("unknown marker kind {}{hint}", quoted(&file.kind)))
    })?;
    let mut marker = bare_marker(id, file, entry)?;
    for (index, (name, given)) in file.properties.iter().flat_map(|list| &list.0).enumerate() {
        let fault = |cause| entry.error_in("properties", index, cause);
        let property = kind.property(name).ok_or_else(|| fault(no_such_property(kind, name)))?;
        if marker.property(name).is_some() {
            return Err(fault(format!("the property `{name}` is given twice")));
        }
        let value = given.value(property).map_err(fault)?;
        marker = match lists_defaults(version) {
            true => marker.with_property(name, value),
            false => marker.with_given(name, value),
        };
    }
    Ok(marker)
}

/// Before version 3, a marker's line holds every value, given or not.
fn lists_defaults(version: u32) -> bool {
    version < 3
}

pub fn write_kinds(out: &mut impl Write, markers: &Markers) -> fmt::Result {
    let builtin = MarkerKind::builtin();
    for kind in markers.kinds().iter().filter(|kind| !builtin.contains(kind)) {
        let (name, icon, [r, g, b]) = (string(&kind.name), string(&kind.icon), kind.color);
        let (color, zone) = (color([r, g, b, 0xff]), kind.is_zone);
        write!(out, "        {name}: (icon: {icon}, color: {color}, zone: {zone}")?;
        kind.role.iter().try_for_each(|role| write!(out, ", role: {role:?}"))?;
        let declared = kind.properties.iter().map(|own| (own.name.as_str(), declaration(own)));
        out.write_str(", properties: ")?;
        write_table(out, declared)?;
        let limits = kind.properties.iter();
        let limits =
            limits.filter_map(|own| Some((own.name.as_str(), limits_literal(&own.limits)?)));
        write_if_any(out, "limits", limits)?;
        kind.prop.iter().try_for_each(|prop| props::write(out, prop))?;
        writeln!(out, "),")?;
    }
    Ok(())
}

pub fn write_markers(out: &mut impl Write, markers: &Markers, version: u32) -> fmt::Result {
    for marker in markers.iter() {
        let kind = markers.kind(marker.kind()).filter(|_| !lists_defaults(version));
        write_marker(out, marker, markers.is_zone(marker), kind)?;
    }
    Ok(())
}

/// Values that only follow the defaults of `kind` are left out.
pub fn write_marker(
    out: &mut impl Write,
    marker: &Marker,
    has_size: bool,
    kind: Option<&MarkerKind>,
) -> fmt::Result {
    write!(out, "        \"{}\": (kind: {}", marker.id(), string(marker.kind()))?;
    if !marker.name().is_empty() {
        write!(out, ", name: {}", string(marker.name()))?;
    }
    write!(out, ", at: {}", triple(marker.region().min()))?;
    if has_size {
        write!(out, ", size: {}", triple(marker.region().size()))?;
    }
    let facing = match marker.facing() {
        Facing::East => FacingName::East,
        Facing::West => FacingName::West,
        Facing::South => FacingName::South,
        Facing::North => FacingName::North,
    };
    match marker.yaw() {
        yaw if yaw.is_square() => write!(out, ", facing: {facing:?}")?,
        yaw => write!(out, ", yaw: {:?}", yaw.degrees())?,
    }
    let is_listed = |&(name, _): &(&str, _)| {
        kind.and_then(|kind| kind.property(name)).is_none_or(|it| it.given_to(marker).is_some())
    };
    let values = marker.properties().filter(is_listed);
    write_if_any(out, "properties", values.map(|(name, value)| (name, literal(value))))?;
    writeln!(out, "),")
}

fn write_if_any<'a>(
    out: &mut impl Write,
    field: &str,
    entries: impl Iterator<Item = (&'a str, impl Display)>,
) -> fmt::Result {
    let mut entries = entries.peekable();
    if entries.peek().is_none() {
        return Ok(());
    }
    write!(out, ", {field}: ")?;
    write_table(out, entries)
}
