//! The `renames` of a project, and of each of its levels.

use std::fmt::{self, Write};

use super::literals::string;
use super::scan;
use super::scan::PathStep::{Field, Item};
use crate::format::error::{ContentError, quoted};
use crate::format::names::is_level_name;
use crate::map::{Rename, Renames};

pub fn read(list: &[Rename], text: &str) -> Result<Renames, ContentError> {
    for (index, rename) in list.iter().enumerate() {
        let cause = match rename {
            _ if index == Rename::LIMIT => format!("there are at most {index} renames"),
            Rename::Level(old, new) if !is_level_name(old) || !is_level_name(new) => {
                format!("{} or {} cannot name a level", quoted(old), quoted(new))
            }
            _ => continue,
        };
        return Err(ContentError::at(
            text,
            scan::offset(text, &[Field("renames"), Item(index)]),
            cause,
        ));
    }
    Ok(list.into())
}

pub fn write(out: &mut impl Write, renames: &[Rename]) -> fmt::Result {
    writeln!(out, "    renames: [")?;
    renames.iter().try_for_each(|rename| writeln!(out, "        {},", rename_literal(rename)))?;
    writeln!(out, "    ],")
}

/// As in a file.
pub fn rename_literal(rename: &Rename) -> String {
    let (word, names): (_, &[&String]) = match rename {
        Rename::Block(a, b) => ("Block", &[a, b]),
        Rename::Kind(a, b) => ("Kind", &[a, b]),
        Rename::Property(kind, a, b) => ("Property", &[kind, a, b]),
        Rename::Prefab(a, b) => ("Prefab", &[a, b]),
        Rename::Level(a, b) => ("Level", &[a, b]),
        Rename::DeleteBlock(a, b) => ("DeleteBlock", &[a, b]),
        Rename::DeleteKind(a, b) => ("DeleteKind", &[a, b]),
        Rename::DeleteProperty(kind, a) => ("DeleteProperty", &[kind, a]),
        Rename::DeletePrefab(a) => ("DeletePrefab", &[a]),
    };
    let names: Vec<_> = names.iter().map(|name| string(name).to_string()).collect();
    format!("{word}({})", names.join(", "))
}
